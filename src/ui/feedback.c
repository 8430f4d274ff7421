#include "ui/feedback.h"

#include <math.h>
#include <string.h>

#include "core/text/text.h"

#define RADIANS_A_DEGREE 0.01745329F
#define MOST_SHAKE_DEGREES 0.7F
#define SHAKE_TICS 22.0F

enum {
    HIT_TICS = 14,
    WOUND_TICS = 60,
    CAPTION_TICS = 180,
    CAPTION_REACH_TILES = 24,
    BLAST_REACH_TILES = 7,
    WOUND_RADIUS = 52,
    BOSS_BAR_WIDTH = 200,
};

static const struct {
    const char *text; // after the subject's name, if it has one
    bool is_named;
    DefType subject;
    bool carries; // it is heard however far off it is
} caption_defs[EVENT_TYPE_COUNT] = {
    [EVENT_DOOR_OPENS] = {.text = "A door opens"},
    [EVENT_DOOR_CLOSES] = {.text = "A door closes"},
    [EVENT_PUSHWALL_MOVES] = {.text = "Stone grinds"},
    [EVENT_ENEMY_ALERTED] = {" raises the alarm", true, DEF_ENEMY},
    [EVENT_ENEMY_ATTACKS] = {" attacks", true, DEF_ENEMY},
    [EVENT_ENEMY_CRIES] = {" dies", true, DEF_ENEMY},
    [EVENT_MISSILE_LAUNCHED] = {.text = "Something is thrown"},
    [EVENT_PROJECTILE_FIRED] = {" hisses", true, DEF_PROJECTILE},
    [EVENT_BLAST] = {.text = "A blast"},
    [EVENT_WALL_BREAKS] = {.text = "A wall crumbles"},
    [EVENT_BELL_RUNG] = {.text = "A bell tolls"},
    [EVENT_GATE_OPENS] = {"A gate opens", .carries = true},
    [EVENT_GATE_CLOSES] = {"Bars fall", .carries = true},
    [EVENT_SPAWN] = {.text = "Something appears"},
    [EVENT_VANISH] = {.text = "Something vanishes"},
    [EVENT_WALL_REMOVED] = {"A wall crumbles", .carries = true},
    [EVENT_TURNED_ON] = {.text = "Something is lit"},
    [EVENT_TURNED_OFF] = {.text = "Something goes out"},
};

static void add_caption(Feedback *feedback, const Content *content, const Event *event)
{
    bool named = caption_defs[event->type].is_named;
    DefType type = caption_defs[event->type].subject;
    if (!caption_defs[event->type].text || (named && !content_has(content, type, event->subject)) ||
        (event->type == EVENT_ENEMY_ALERTED && actor_def(content, event->subject)->silent))
        return;
    Caption caption = {.source = event->position, .tics_left = CAPTION_TICS};
    text_format(caption.text, sizeof caption.text, "%s%s",
                named ? name_for_reading(content_name(content, type, event->subject)).text : "",
                caption_defs[event->type].text);
    int place = 0;
    while (place < FEEDBACK_CAPTIONS - 1 &&
           strcmp(feedback->captions[place].text, caption.text) != 0)
        place++;
    memmove(feedback->captions + 1, feedback->captions, (size_t)place * sizeof caption);
    feedback->captions[0] = caption;
}

static void take_event(Feedback *feedback, const World *world, const Event *event)
{
    int tiles = point_distance(world->player.position, event->position) / TILE_UNITS;
    if (tiles <= CAPTION_REACH_TILES || caption_defs[event->type].carries)
        add_caption(feedback, world->content, event);
    if (event->type == EVENT_ENEMY_HIT) {
        feedback->hit_tics = HIT_TICS;
        feedback->hit_killed = world->found.kills > feedback->kills;
    } else if (event->type == EVENT_PLAYER_HURT) {
        if (!point_equals(event->position, world->player.position)) { // else it is the floor
            memmove(feedback->wounds + 1, feedback->wounds, (FEEDBACK_WOUNDS - 1) * sizeof(Wound));
            feedback->wounds[0] = (Wound){event->position, WOUND_TICS};
        }
        feedback->jolt = fmaxf(feedback->jolt, fminf(0.45F + (float)event->amount / 50, 1));
    } else if (event->type == EVENT_BLAST ||
               (event->type == EVENT_MISSILE_LANDS &&
                actor_def(world->content, event->subject)->bursts_into != NO_KIND)) {
        feedback->jolt = fmaxf(feedback->jolt, 1 - (float)tiles / BLAST_REACH_TILES);
    }
}

// Of several in the fight, the mightiest.
static void find_boss(Feedback *feedback, const World *world)
{
    int most = 0;
    feedback->boss_health = 0;
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        const ActorDef *def = actor_def(world->content, actor->kind);
        int full = def->health[world->difficulty];
        if (!def->boss || !actor->shootable || actor->sequence < SEQUENCE_CHASE ||
            actor->hit_points <= 0 || full <= most)
            continue;
        most = full;
        text_format(feedback->boss_name.text, sizeof feedback->boss_name.text, "The %s",
                    name_for_reading(def->head.name).text);
        feedback->boss_kind = actor->kind;
        feedback->boss_health = fminf((float)actor->hit_points / (float)full, 1);
    }
}

void feedback_step(Feedback *feedback, const World *world, const Events *events)
{
    int tics = world->step_tics;
    feedback->jolt = 0;
    feedback->hit_tics = max_int(feedback->hit_tics - tics, 0);
    for (int i = 0; i < FEEDBACK_WOUNDS; i++)
        feedback->wounds[i].tics_left = max_int(feedback->wounds[i].tics_left - tics, 0);
    for (int i = 0; i < FEEDBACK_CAPTIONS; i++)
        feedback->captions[i].tics_left = max_int(feedback->captions[i].tics_left - tics, 0);
    for (int i = 0; i < events->count; i++)
        take_event(feedback, world, &events->list[i]);
    feedback->shake = fmaxf(feedback->shake - (float)tics / SHAKE_TICS, feedback->jolt);
    feedback->kills = world->found.kills;
    find_boss(feedback, world);
}

float feedback_shake_turn(const Feedback *feedback, float tics)
{
    return feedback->shake * feedback->shake * MOST_SHAKE_DEGREES * DEGREE * sinf(tics * 1.1F);
}

// From the middle of the screen; angles are in degrees, anticlockwise from straight up.
typedef struct {
    float degrees, radius;
} Polar;

static void paint_stroke(Image target, Polar from, Polar to, float thickness, uint32_t colour)
{
    float x = (float)target.width / 2;
    float y = (float)target.height / 2;
    float a = from.degrees * RADIANS_A_DEGREE;
    float b = to.degrees * RADIANS_A_DEGREE;
    paint_line(target, x - from.radius * sinf(a), y - from.radius * cosf(a),
               x - to.radius * sinf(b), y - to.radius * cosf(b), thickness, colour);
}

void feedback_draw_hit(const Feedback *feedback, int scale, Image target)
{
    float size = (float)scale;
    float reach = (feedback->hit_killed ? 15.0F : 11.0F) * size;
    int alpha = 2 * 255 * feedback->hit_tics / HIT_TICS;
    for (int arm = 0; alpha > 0 && arm < 4; arm++) {
        Polar inner = {45.0F + 90.0F * (float)arm, 7 * size};
        Polar outer = {inner.degrees, reach};
        paint_stroke(target, inner, outer, 2.6F * size, with_alpha(0, alpha / 4));
        paint_stroke(target, inner, outer, 1.3F * size,
                     with_alpha(feedback->hit_killed ? INK_ALARM : INK_BRIGHT, alpha));
    }
}

// From -180 to 180; positive is to the left.
static int degrees_off(const Player *player, Point source)
{
    int32_t turn = fixed_bearing(player->position, source) - player->angle;
    return wrap_int(turn + HALF_TURN, FULL_TURN) / DEGREE - 180;
}

void feedback_draw_wounds(const Feedback *feedback, const Player *player, int scale, Image target)
{
    float size = (float)scale;
    for (const Wound *wound = feedback->wounds;
         wound < feedback->wounds + FEEDBACK_WOUNDS && wound->tics_left > 0; wound++) {
        Polar tip = {(float)degrees_off(player, wound->source), (WOUND_RADIUS + 9) * size};
        int alpha = min_int(2 * 255 * wound->tics_left / WOUND_TICS, 255);
        for (int pass = 0; pass < 4; pass++) {
            Polar wing = {tip.degrees + (pass % 2 ? 13.0F : -13.0F), WOUND_RADIUS * size};
            paint_stroke(target, tip, wing, (pass < 2 ? 6.0F : 2.4F) * size,
                         pass < 2 ? with_alpha(0x900C08, alpha) : with_alpha(WOUND_INK, alpha));
        }
    }
}

void feedback_draw_boss(const Feedback *feedback, const Font *font, int scale, Image target)
{
    if (feedback->boss_health <= 0)
        return;
    Rect bar = {(target.width - BOSS_BAR_WIDTH * scale) / 2, 24 * scale, BOSS_BAR_WIDTH * scale,
                6 * scale};
    paint_text(target, text_style(font, scale, INK_PLAIN, ALIGN_CENTRE), target.width / 2,
               5 * scale, "%s", feedback->boss_name.text);
    paint_rect(target, rect_inset(bar, -2 * scale), 0xFF0A0A10);
    paint_frame(target, rect_inset(bar, -2 * scale), scale, 0xFF8A91A6);
    bar.width = (int)ceilf((float)bar.width * feedback->boss_health);
    paint_rect(target, bar, 0xFFB82420);
    bar.height = 2 * scale;
    paint_rect(target, bar, 0xFFF05838);
}

void feedback_draw_captions(const Feedback *feedback, const Player *player, const Font *font,
                            int scale, Point corner, Image target)
{
    static const char *const ways[] = {"behind", "right", "ahead", "left", "behind"};
    TextStyle style = {font, scale, with_alpha(INK_PLAIN, 255), ALIGN_LEFT, false};
    for (int i = 0; i < FEEDBACK_CAPTIONS && feedback->captions[i].tics_left > 0; i++) {
        const Caption *caption = &feedback->captions[i];
        char text[sizeof caption->text + 24];
        text_format(text, sizeof text, "%s (%s)", caption->text,
                    ways[(degrees_off(player, caption->source) + 225) / 90]);
        Rect box = {corner.x, corner.y - (i + 1) * (FONT_HEIGHT + 1) * scale,
                    text_width(style, text) + 8 * scale, FONT_HEIGHT * scale};
        paint_rect(target, box, 0xB8000000);
        paint_text(target, style, box.x + 4 * scale, box.y, "%s", text);
    }
}
