#include "ui/feedback.h"

#include <math.h>
#include <string.h>

#include "core/text/text.h"
#include "view/aim.h"

#define RADIANS_A_DEGREE 0.01745329F
#define MOST_SHAKE_DEGREES 0.7F
#define SHAKE_TICS 22.0F

enum {
    HIT_TICS = 14,
    WOUND_TICS = 90,
    DAMAGE_TICS = 90,
    SAME_BURST_TICS = 16,
    CAPTION_TICS = 180,
    CAPTION_REACH_TILES = 24,
    BLAST_REACH_TILES = 7,
    WOUND_RADIUS = 60,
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
    [EVENT_ENEMY_ALERTED] = {" raises the alarm", true, .subject = DEF_ENEMY},
    [EVENT_ENEMY_ATTACKS] = {" attacks", true, .subject = DEF_ENEMY},
    [EVENT_ENEMY_CRIES] = {" dies", true, .subject = DEF_ENEMY},
    [EVENT_MISSILE_LAUNCHED] = {.text = "Something is thrown"},
    [EVENT_PROJECTILE_FIRED] = {" hisses", true, .subject = DEF_PROJECTILE},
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

// One attacker keeps one arrow, so that his fire does not crowd out another's.
static void add_wound(Feedback *feedback, const Event *event)
{
    int place = 0;
    while (place < FEEDBACK_WOUNDS - 1 &&
           point_distance(feedback->wounds[place].source, event->position) > TILE_UNITS / 2)
        place++;
    memmove(feedback->wounds + 1, feedback->wounds, (size_t)place * sizeof(Wound));
    feedback->wounds[0] = (Wound){event->position, event->amount, WOUND_TICS};
}

// The pellets of a shot, or the rounds of a burst, add up to one number.
static void add_damage(Feedback *feedback, const Content *content, const Event *event)
{
    DamageMark *oldest = feedback->damages;
    for (DamageMark *damage = oldest; damage < feedback->damages + FEEDBACK_DAMAGES; damage++) {
        if (damage->tics_left > DAMAGE_TICS - SAME_BURST_TICS &&
            point_distance(damage->position, event->position) < TILE_UNITS / 2) {
            damage->amount += event->amount;
            damage->tics_left = DAMAGE_TICS;
            return;
        }
        oldest = damage->tics_left < oldest->tics_left ? damage : oldest;
    }
    float height = 0.85F * (float)actor_def(content, event->subject)->size / TILE_UNITS;
    *oldest = (DamageMark){event->position, height, event->amount, DAMAGE_TICS};
}

static void take_event(Feedback *feedback, const World *world, const Event *event)
{
    int tiles = point_distance(world->player.position, event->position) / TILE_UNITS;
    if (tiles <= CAPTION_REACH_TILES || caption_defs[event->type].carries)
        add_caption(feedback, world->content, event);
    if (event->type == EVENT_ENEMY_HIT) {
        feedback->hit_tics = HIT_TICS;
        feedback->hit_killed = world->found.kills > feedback->kills;
        if (enemy_is_target(actor_def(world->content, event->subject)))
            add_damage(feedback, world->content, event);
    } else if (event->type == EVENT_PLAYER_HURT) {
        if (!point_equals(event->position, world->player.position)) // else it is the floor
            add_wound(feedback, event);
        feedback->jolt = fmaxf(feedback->jolt, fminf(0.45F + (float)event->amount / 50, 1));
    } else if (event->type == EVENT_BLAST ||
               (event->type == EVENT_MISSILE_LANDS &&
                actor_def(world->content, event->subject)->bursts_into != NO_KIND)) {
        feedback->jolt = fmaxf(feedback->jolt, 1 - (float)tiles / BLAST_REACH_TILES);
    }
}

void feedback_step(Feedback *feedback, const World *world, const Events *events)
{
    int tics = world->step_tics;
    feedback->jolt = 0;
    feedback->hit_tics = max_int(feedback->hit_tics - tics, 0);
    for (int i = 0; i < FEEDBACK_WOUNDS; i++)
        feedback->wounds[i].tics_left = max_int(feedback->wounds[i].tics_left - tics, 0);
    for (int i = 0; i < FEEDBACK_DAMAGES; i++)
        feedback->damages[i].tics_left = max_int(feedback->damages[i].tics_left - tics, 0);
    for (int i = 0; i < FEEDBACK_CAPTIONS; i++)
        feedback->captions[i].tics_left = max_int(feedback->captions[i].tics_left - tics, 0);
    for (int i = 0; i < events->count; i++)
        take_event(feedback, world, &events->list[i]);
    feedback->shake = fmaxf(feedback->shake - (float)tics / SHAKE_TICS, feedback->jolt);
    feedback->kills = world->found.kills;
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

// An arc with a point. A place is `out` toward the source and `across` to the side, in the
// interface's pixels; this gives how far inside the shape it lies.
static float depth_in_arrow(float out, float across, float half_width)
{
    float beyond = sqrtf(out * out + across * across) - WOUND_RADIUS;
    float part = across / half_width;
    float thickness = fmaxf(6 * (1 - part * part), 18 - 1.2F * fabsf(across));
    return fminf(beyond, thickness - beyond);
}

static void draw_wound(const Wound *wound, float radians, int scale, Image target)
{
    enum { REACH = 44 };
    Vec2 way = {-sinf(radians), -cosf(radians)};
    Point middle = {(int)(way.x * WOUND_RADIUS), (int)(way.y * WOUND_RADIUS)};
    float half_width = (float)min_int(24 + wound->amount / 2, REACH - 6);
    int alpha = min_int(3 * 255 * wound->tics_left / WOUND_TICS, 255);
    for (int y = middle.y - REACH; y <= middle.y + REACH; y++) {
        for (int x = middle.x - REACH; x <= middle.x + REACH; x++) {
            float out = (float)x * way.x + (float)y * way.y;
            float depth = depth_in_arrow(out, (float)x * way.y - (float)y * way.x, half_width);
            uint32_t ink = depth < 0 ? 0x200404 : depth < 1.1F ? WOUND_INK : 0xE82414;
            if (out > 0 && depth > -1)
                paint_rect(target,
                           (Rect){target.width / 2 + x * scale, target.height / 2 + y * scale,
                                  scale, scale},
                           with_alpha(ink, alpha));
        }
    }
}

void feedback_draw_wounds(const Feedback *feedback, const Player *player, int scale, Image target)
{
    for (int i = FEEDBACK_WOUNDS - 1; i >= 0; i--) {
        const Wound *wound = &feedback->wounds[i];
        if (wound->tics_left > 0)
            draw_wound(wound, (float)degrees_off(player, wound->source) * RADIANS_A_DEGREE, scale,
                       target);
    }
}

void feedback_draw_damage(const Feedback *feedback, Camera camera, const Font *font, int scale,
                          Image target)
{
    int half = target.width / 2;
    for (const DamageMark *damage = feedback->damages;
         damage < feedback->damages + FEEDBACK_DAMAGES; damage++) {
        Vec2 place = {(float)damage->position.x / TILE_UNITS,
                      (float)damage->position.y / TILE_UNITS};
        Vec2 spot;
        if (damage->tics_left <= 0 || !aim_project(camera, place, damage->height, &spot) ||
            fabsf(spot.x) > 1)
            continue;
        int age = DAMAGE_TICS - damage->tics_left;
        int head = target.height / 2 - (int)(fminf(spot.y, 1) * (float)half);
        TextStyle style = text_style(font, scale, 0, ALIGN_CENTRE);
        style.colour = with_alpha(DAMAGE_INK, 3 * 255 * damage->tics_left / DAMAGE_TICS);
        // Close up the head is off the screen, and the number must still have room to rise.
        int top = max_int(head - FONT_HEIGHT * scale, target.height / 5) - age * scale / 2;
        paint_text(target, style, half + (int)(spot.x * (float)half), top, "%d", damage->amount);
    }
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
