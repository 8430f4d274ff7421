#include "ui/classic/status_bar.h"

#include <string.h>

enum {
    NUMBERS_TOP = 176,
    DIGIT_WIDTH = 8,
    HEALTH_A_FACE = 16,
    GLANCES = 3,
    NAME_ROOM = 60,
    NAME_INK = 15,
    NAME_LINE = 10,
};

// A missile that strikes is gone by the end of the step, unlike an enemy that shoots.
static bool is_an_actors_place(const World *world, Point position)
{
    for (int i = 0; i < world->actors.count; i++)
        if (point_equals(world_actors(world)[i].position, position))
            return true;
    return false;
}

static bool syringe_is_near(const World *world)
{
    for (const Actor *actor = world_actors(world), *end = actor + world->actors.count; actor < end;
         actor++)
        if (actor->sequence == SEQUENCE_FLIGHT &&
            point_distance(actor->position, world->player.position) < 2 * TILE_UNITS &&
            classic_missile_is_syringe(actor_def(world->content, actor->kind)->head.name))
            return true;
    return false;
}

void bar_face_step(BarFace *face, const World *world, const Events *events)
{
    const Player *player = &world->player;
    bool is_paused = player->face_pause > 0;
    if (is_paused ? !face->was_paused : !face->was_paused && player->face_counter == 0)
        face->grins = is_paused;
    face->was_paused = is_paused;
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        face->grins &= event->type != EVENT_PLAYER_HURT;
        if (event->type == EVENT_PLAYER_DIES)
            face->is_grey = face->syringe_is_near && !is_an_actors_place(world, event->position);
    }
    face->syringe_is_near = syringe_is_near(world);
}

static ClassicPicture face_picture(const ClassicScreens *screens, const StatusBar *bar)
{
    const Player *player = &bar->world->player;
    int health = player->inventory.health;
    ClassicPicture grey = classic_picture(screens, PICTURE_GREY_FACE, 0);
    if (health <= 0)
        return bar->face.is_grey && grey.width ? grey
                                               : classic_picture(screens, PICTURE_DEAD_FACE, 0);
    if (bar->face.grins)
        return classic_picture(screens, PICTURE_GRIN, 0);
    ClassicPicture mood =
        player->face_mood == MOOD_WINCING
            ? classic_picture(screens, PICTURE_WINCE, 0)
            : classic_picture(screens, PICTURE_BORED_FACE, player->face_mood - MOOD_BORED);
    if (mood.width)
        return mood;
    int state = max_int(MAX_HEALTH - health, 0) / HEALTH_A_FACE;
    // The world starts with the middle glance, which looks ahead only in our own art.
    bool has_glanced = player->face_counter < bar->world->clock_tics;
    return classic_picture(screens, PICTURE_FACE,
                           GLANCES * state + (has_glanced ? player->face_glance : 0));
}

// One that is too long keeps its last digits.
static void draw_number(Canvas *canvas, int x, int digits, int value)
{
    for (int place = digits - 1; place >= 0; place--, value /= 10) {
        int picture = value > 0 || place == digits - 1 ? 1 + value % 10 : 0;
        canvas_picture(canvas, x + place * DIGIT_WIDTH, NUMBERS_TOP,
                       classic_picture(canvas->screens, PICTURE_DIGIT, picture));
    }
}

// For a weapon that the 1992 game has no picture of: a word to a line.
static void draw_weapon_name(Canvas *canvas, Rect box, const char *name)
{
    Name words = name_for_reading(name);
    char *second = strchr(words.text, ' ');
    if (second)
        *second++ = '\0';
    const char *lines[] = {words.text, second ? second : ""};
    canvas_fill(canvas, box, canvas->rows[box.y][box.x]);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Bytes text = bytes_of_text(lines[i]);
        while (canvas_text_width(canvas->screens, text) > NAME_ROOM)
            text.size--;
        canvas_text(canvas, box.x + (box.width - canvas_text_width(canvas->screens, text)) / 2,
                    box.y + (second ? 2 : 7) + i * NAME_LINE, NAME_INK, text);
    }
}

void status_bar_draw(Canvas *canvas, const StatusBar *bar)
{
    static const Rect weapon = {256, 168, 48, 24};
    const ClassicScreens *screens = canvas->screens;
    const Content *content = bar->world->content;
    const Inventory *inventory = &bar->world->player.inventory;
    int rounds = inventory->rounds[weapon_def(content, inventory->weapon)->ammunition];
    canvas_picture(canvas, 0, CLASSIC_BAR_TOP, classic_picture(screens, PICTURE_STATUS_BAR, 0));
    draw_number(canvas, 16, 2, bar->floor);
    draw_number(canvas, 48, 6, bar->score);
    draw_number(canvas, 112, 1, max_int(inventory->lives, 0));
    canvas_picture(canvas, 136, 164, face_picture(screens, bar));
    draw_number(canvas, 168, 3, inventory->health);
    draw_number(canvas, 216, 2, min_int(rounds, 99));
    for (int lock = 1; lock <= BAR_LOCKS; lock++)
        canvas_picture(
            canvas, 240, 148 + 16 * lock,
            classic_picture(screens, PICTURE_KEY, inventory_has_key(inventory, lock) ? lock : 0));
    if (weapon_is_ranked(inventory->weapon))
        canvas_picture(canvas, weapon.x, weapon.y,
                       classic_picture(screens, PICTURE_WEAPON, inventory->weapon));
    else
        draw_weapon_name(canvas, weapon, content_name(content, DEF_WEAPON, inventory->weapon));
}
