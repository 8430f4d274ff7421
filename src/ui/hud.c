#include "ui/hud.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "assets/looks.h"
#include "assets/recolour.h"
#include "core/text/text.h"
#include "ui/gauges.h"
#include "ui/hud_bar.h"

enum {
    MESSAGE_TICS = 3 * TICS_PER_SECOND,
    MESSAGE_FADE_TICS = 24,
    WINCE_TICS = 30,
    LOCK_TICS = 2 * TICS_PER_SECOND,
    LOCK_DEGREES = 25,

    ICON_MOST_SIDE = 4 * ICON_SIDE,
    SCORE_ROOM = 120,
    SPEECH_BOTTOM = 52,
    SPEECH_BOTTOM_OVER_METER = HUD_MARGIN + 2 * (ICON_SIDE + 2),

    FACE_WINCE = 3,
    FACE_GRIN = 4,
    FACE_MOODS = 5,
    FACE_STATES = 5,
};

static const char *const icon_names[ICON_COUNT] = {
    [ICON_HEALTH] = "ui/icon-health",
    [ICON_FACE] = "ui/face",
    [ICON_LIVES] = "ui/icon-lives",
    [ICON_BULLET_TIME] = "ui/icon-hourglass",
};

bool hud_load(Hud *out, Assets *assets, Error *error)
{
    *out = (Hud){.screens = assets_read_classic_screens(assets)};
    for (Icon icon = 0; icon < ICON_COUNT; icon++)
        assets_picture(assets, icon_names[icon], &out->icons[icon]);
    return font_load(&out->font, assets, error);
}

static void free_content_icons(Hud *hud)
{
    for (int lock = 0; lock < COUNT_OF(hud->keys); lock++)
        image_free(&hud->keys[lock]);
    for (int kind = 0; kind < COUNT_OF(hud->rounds); kind++)
        image_free(&hud->rounds[kind]);
}

static void load_icon(Image *out, Assets *assets, const Content *content, DefType type, int kind)
{
    KindAsset icon = looks_picture(own_files_of(assets), content, type, kind, "");
    Error ignored;
    if (assets_picture(assets, icon.name.text, out) && image_shrink(out, ICON_MOST_SIDE, &ignored))
        recolour_image(*out, &icon.recolour);
}

void hud_use_content(Hud *hud, Assets *assets, const Content *content)
{
    hud->boss_names = assets_classic_game(assets);
    free_content_icons(hud);
    for (int lock = LOCK_NONE + 1; lock < content_count(content, DEF_LOCK); lock++)
        if (lock_has_key(content, lock))
            load_icon(&hud->keys[lock], assets, content, DEF_LOCK, lock);
    for (int kind = 0; kind < content_count(content, DEF_AMMUNITION); kind++)
        load_icon(&hud->rounds[kind], assets, content, DEF_AMMUNITION, kind);
}

void hud_free(Hud *hud)
{
    free_content_icons(hud);
    for (Icon icon = 0; icon < ICON_COUNT; icon++)
        image_free(&hud->icons[icon]);
    font_free(&hud->font);
    classic_screens_free(hud->screens);
    hud->screens = NULL;
}

int ui_scale(Image target)
{
    return max_int(min_int(target.height / 360, target.width / 480), 1);
}

int hud_scale(const Hud *hud, Image target)
{
    int scale = ui_scale(target);
    int most = max_int(min_int(target.height / 240, target.width / 320), 1);
    return clamp_int(scale + hud->options.size * max_int(scale / 3, 1), 1, most);
}

void hud_say(Hud *hud, const char *format, ...)
{
    HudMessage message = {.tics_left = MESSAGE_TICS};
    va_list values;
    va_start(values, format);
    text_format_list(message.text, sizeof message.text, format, values);
    va_end(values);
    if (strcmp(message.text, hud->messages[0].text) != 0)
        memmove(hud->messages + 1, hud->messages, (HUD_MESSAGES - 1) * sizeof message);
    hud->messages[0] = message;
}

void hud_clear(Hud *hud)
{
    memset(hud->messages, 0, sizeof hud->messages);
    hud->wince_tics = hud->lock_tics = 0;
    hud->feedback = (Feedback){0};
    hud->boss = (BossBar){0};
    hud->killer = (Killer){0};
    hud->bar_face = (BarFace){0};
    hud->speech.count = 0;
}

static void announce_pickup(Hud *hud, const Content *content, int kind)
{
    const ItemDef *def = item_def(content, kind);
    Name name = name_for_reading(def->head.name);
    int ammunition = def->rounds.ammunition;
    if (def->points)
        hud_say(hud, "%s: %d points", name.text, def->points);
    else if (item_health_limit(def))
        hud_say(hud, "%s: +%d health", name.text, def->heals);
    else if (item_is_ammunition(def))
        hud_say(hud, "%d %s", def->rounds.count,
                ammunition == RANKED_AMMUNITION
                    ? "rounds"
                    : name_in_sentence(content_name(content, DEF_AMMUNITION, ammunition)).text);
    else if (def->slows_time)
        hud_say(hud, "%s: bullet time is full", name.text);
    else
        hud_say(hud, "%s", name.text);
}

static bool finds_a_secret(const Content *content, const Event *event)
{
    return event->type == EVENT_PUSHWALL_MOVES ||
           (event->type == EVENT_PICKUP && item_def(content, event->subject)->secret);
}

static void follow_boss(Hud *hud, const World *world)
{
    boss_bar_step(&hud->boss, world);
    const char *title =
        hud->boss_names && hud->boss.stages
            ? classic_enemy_title(hud->boss_names,
                                  content_name(world->content, DEF_ENEMY, hud->boss.kind))
            : NULL;
    if (title)
        hud->boss.name = name_of(title);
}

// Its words are for as long as the player stands at the door, and has nothing better to look at.
static bool has_left_lock(const Hud *hud, const Player *player)
{
    int32_t turn = wrap_int(player->angle - hud->lock_angle + HALF_TURN, FULL_TURN) - HALF_TURN;
    return abs(turn) > LOCK_DEGREES * DEGREE ||
           point_distance(player->position, hud->lock_place) > TILE_UNITS;
}

void hud_step(Hud *hud, const World *world, const Events *events)
{
    const Content *content = world->content;
    hud->wince_tics = max_int(hud->wince_tics - world->step_tics, 0);
    hud->lock_tics =
        has_left_lock(hud, &world->player) ? 0 : max_int(hud->lock_tics - world->step_tics, 0);
    feedback_step(&hud->feedback, world, events);
    killer_step(&hud->killer, world, events);
    if (hud->screens)
        bar_face_step(&hud->bar_face, world, events);
    follow_boss(hud, world);
    for (int i = 0; i < HUD_MESSAGES; i++)
        hud->messages[i].tics_left = max_int(hud->messages[i].tics_left - world->step_tics, 0);
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (event->type == EVENT_PLAYER_HURT)
            hud->wince_tics = WINCE_TICS;
        else if (finds_a_secret(content, event))
            hud_say(hud, "A secret: %d of %d", world->found.secrets, world->total.secrets);
        else if (event->type == EVENT_PICKUP)
            announce_pickup(hud, content, event->subject);
        else if (event->type == EVENT_RUNS_DRY)
            hud_say(hud, "%s: empty",
                    name_for_reading(content_name(content, DEF_WEAPON, event->subject)).text);
        else if (event->type == EVENT_EXTRA_LIFE)
            hud_say(hud, "An extra life");
        if (event->type == EVENT_PLAYER_ATTACKS || event->type == EVENT_PLAYER_HURT)
            hud->lock_tics = 0;
        if (event->type == EVENT_DOOR_LOCKED || event->type == EVENT_DOOR_BARRED) {
            hud->refusing_lock = event->subject;
            hud->lock_tics = LOCK_TICS;
            hud->lock_place = world->player.position;
            hud->lock_angle = world->player.angle;
        }
    }
}

static int face_frame(const Hud *hud, const Player *player)
{
    int health = player->inventory.health;
    int mood = player->face_pause ? FACE_GRIN : player->face_glance;
    if (health == 0)
        return FACE_STATES * FACE_MOODS;
    return (MAX_HEALTH - health) * FACE_STATES / MAX_HEALTH * FACE_MOODS +
           (hud->wince_tics ? FACE_WINCE : mood);
}

void hud_draw_face(const Hud *hud, const Player *player, Rect rect, int scale, Image target)
{
    Image faces = hud->icons[ICON_FACE];
    if (!faces.pixels)
        return;
    paint_rect(target, rect, 0xFF1A1C28);
    paint_image(target, rect,
                image_frame(faces, min_int(face_frame(hud, player), image_frame_count(faces) - 1)),
                UINT32_MAX);
    paint_frame(target, rect, scale, 0xFF5C6070);
}

static void draw_lock(const Hud *hud, const Content *content, int scale, Image target)
{
    const LockDef *def = lock_def(content, hud->refusing_lock);
    char usual[2 * DEFINITION_TEXT_SIZE];
    text_format(usual, sizeof usual, "This door needs the %s key",
                name_in_sentence(def->head.name).text);
    const char *text = def->message[0] ? def->message : usual;
    text = hud->refusing_lock == LOCK_NONE ? "This door is barred" : text;
    TextStyle style = text_style(&hud->font, scale, INK_PLAIN, ALIGN_CENTRE);
    int room = target.width - 4 * HUD_MARGIN * scale;
    int width = min_int(text_width(style, text), room) + 16 * scale;
    Rect box = {(target.width - width) / 2, target.height * 2 / 3, width,
                (FONT_HEIGHT + 4) * scale};
    paint_rect(target, box, 0xB8000000);
    paint_text_within(target, style, target.width / 2, box.y + 2 * scale, room, text);
    int side = ICON_SIDE * scale;
    paint_image(target, (Rect){(target.width - side) / 2, box.y - side - 2 * scale, side, side},
                hud->keys[hud->refusing_lock], UINT32_MAX);
}

static void draw_feedback(const Hud *hud, const World *world, int scale, Image target)
{
    const Player *player = &world->player;
    crosshair_draw(hud->options.crosshair, (Point){target.width / 2, target.height / 2}, scale,
                   target);
    if (!hud->options.no_hit_marker)
        feedback_draw_hit(&hud->feedback, scale, target);
    feedback_draw_wounds(&hud->feedback, player, scale, target);
    boss_bar_draw(&hud->boss, &hud->font, scale, target);
    if (hud->lock_tics)
        draw_lock(hud, world->content, scale, target);
    if (hud->options.captions)
        feedback_draw_captions(
            &hud->feedback, player, &hud->font, scale,
            (Point){HUD_MARGIN * scale, target.height - (2 * HUD_MARGIN + 2 * ICON_SIDE) * scale},
            target);
}

// They share so many lines, the newest first. A boss's bar takes one.
static void draw_messages(const Hud *hud, int top, int scale, Image target)
{
    int room = max_int(target.width - (2 * HUD_MARGIN + SCORE_ROOM) * scale, target.width / 2);
    int lines = HUD_MESSAGES - (hud->boss.stages > 0);
    top = hud->boss.stages ? BOSS_BAR_BOTTOM * scale : top;
    int bottom = top + lines * FONT_HEIGHT * scale;
    for (int i = 0; i < HUD_MESSAGES && hud->messages[i].tics_left > 0; i++) {
        const HudMessage *message = &hud->messages[i];
        TextStyle style = text_style(&hud->font, scale, INK_PLAIN, ALIGN_LEFT);
        if (bottom - top < LINE_HEIGHT * scale)
            return;
        style.colour =
            with_alpha(i ? INK_SOFT : INK_PLAIN, 255 * message->tics_left / MESSAGE_FADE_TICS);
        int width = min_int(text_width(style, message->text), room);
        int height =
            paint_paragraph_within((Image){0}, style, 0, 0, room, bottom - top, message->text);
        paint_rect(target, (Rect){(HUD_MARGIN - 3) * scale, top, width + 6 * scale, height + scale},
                   with_alpha(HUD_PLATE, (int)(style.colour >> 25)));
        paint_paragraph_within(target, style, HUD_MARGIN * scale, top, room, height, message->text);
        top += height + scale;
    }
}

// On a plate, as snow and pale skies would swallow the letters.
static void draw_score(const Hud *hud, const Inventory *inventory, int top, int scale, Image target)
{
    char score[24];
    char lives[24] = "";
    text_format(score, sizeof score, "Score %d", inventory->score);
    if (!hud->hides_lives)
        text_format(lives, sizeof lives, "Lives %d", inventory->lives);
    TextStyle style = text_style(&hud->font, scale, INK_GOLD, ALIGN_RIGHT);
    int right = target.width - HUD_MARGIN * scale;
    int width = max_int(text_width(style, score), text_width(style, lives));
    paint_rect(target,
               (Rect){right - width - 3 * scale, top, width + 6 * scale,
                      (hud->hides_lives ? 1 : 2) * FONT_HEIGHT * scale},
               HUD_PLATE);
    paint_text(target, style, right, top, "%s", score);
    paint_text(target, text_style(&hud->font, scale, INK_PLAIN, ALIGN_RIGHT), right,
               top + FONT_HEIGHT * scale, "%s", lives);
}

void hud_draw(const Hud *hud, const World *world, Image target)
{
    const Inventory *inventory = &world->player.inventory;
    int scale = hud_scale(hud, target);
    int top = (HUD_MARGIN - 3) * scale;
    Image view = hud_view(hud, target);
    if (hud_has_bar(hud)) {
        hud_draw_surround(hud, world, target);
        gauges_draw_beyond_bar(hud, world, scale, view);
    } else {
        gauges_draw(hud, world, scale, target);
        draw_score(hud, inventory, top, scale, target);
    }
    draw_messages(hud, top, scale, view);
    int foot =
        inventory->slows_time && !hud_has_bar(hud) ? SPEECH_BOTTOM_OVER_METER : SPEECH_BOTTOM;
    speech_draw(&hud->speech, &hud->font, view.height - foot * scale, scale, view);
    if (world->outcome == OUTCOME_NONE)
        draw_feedback(hud, world, scale, view);
}
