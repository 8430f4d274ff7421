#include "view/warnings.h"

#include <math.h>

#include "sim/roles.h"
#include "view/effects.h"

#define LINE_HEIGHT 0.36F // under the eye, from which a line at eye height would be a point
#define LINE_CLEAR_TILES 0.25F
#define LEAST_APPARENT_SIZE 0.004F // of the distance, so that a far mark is still seen

enum { MOST_LINE_DOTS = 160, GLINT_TICS = 22, GLINT_DOTS = 4, STARS = 5, DUST_MOTES = 14 };

static float distance_between(Vec2 a, Vec2 b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

// The dots close up toward the eye, where gaps would show.
static void draw_line(Renderer *renderer, Vec2 from, Vec2 to, bool is_fixed, Vec2 eye)
{
    float length = distance_between(from, to);
    Particle dot = {from, LINE_HEIGHT, 0, is_fixed ? (Rgb){1, 0.95F, 0.75F} : (Rgb){1, 0.1F, 0.06F},
                    true};
    float along = 0.3F;
    for (int i = 0; i < MOST_LINE_DOTS && along < length; i++) {
        dot.position = (Vec2){from.x + (to.x - from.x) * along / length,
                              from.y + (to.y - from.y) * along / length};
        float distance = distance_between(dot.position, eye);
        dot.size = fmaxf(0.008F, LEAST_APPARENT_SIZE * distance) * (is_fixed ? 1.6F : 1);
        if (distance > LINE_CLEAR_TILES)
            renderer_add_particle(renderer, &dot);
        along += fmaxf(0.035F * distance, 0.015F);
    }
}

// A four-pointed star, which swells and shrinks as `part` runs from 0 to 1.
static void draw_glint(Renderer *renderer, Vec2 position, float height, float part, Vec2 eye)
{
    float distance = fmaxf(distance_between(position, eye), 0.5F);
    Vec2 ahead = {(position.x - eye.x) / distance, (position.y - eye.y) / distance};
    Vec2 centre = {position.x - 0.3F * ahead.x, position.y - 0.3F * ahead.y};
    float size = fmaxf(0.018F, LEAST_APPARENT_SIZE * distance) * 4 * part * (1 - part);
    for (int i = -GLINT_DOTS; i <= GLINT_DOTS; i++) {
        float out = size * (float)i;
        Particle dot = {
            centre, height + out, size * (2 - 0.3F * fabsf((float)i)), {1, 1, 0.85F}, true};
        renderer_add_particle(renderer, &dot);
        dot.position = (Vec2){centre.x - out * ahead.y, centre.y + out * ahead.x};
        dot.height = height;
        renderer_add_particle(renderer, &dot);
    }
}

static void draw_stars(Renderer *renderer, Vec2 position, float size, float tics)
{
    for (int i = 0; i < STARS; i++) {
        float angle = 0.09F * tics + radians_of(FULL_TURN * i / STARS);
        Vec2 place = {position.x + 0.24F * size * cosf(angle),
                      position.y + 0.24F * size * sinf(angle)};
        renderer_add_particle(renderer, &(Particle){place,
                                                    size * (0.82F + 0.03F * sinf(2 * angle)),
                                                    0.035F * size,
                                                    {1, 0.9F, 0.25F},
                                                    true});
    }
}

static void draw_dust(Renderer *renderer, const Actor *actor, float size, float tics)
{
    Vec2 position = tiles_of(actor->position);
    for (int i = 0; i < DUST_MOTES; i++) {
        float part = fmodf(0.05F * tics + (float)i / DUST_MOTES, 1);
        float angle = radians_of(actor->heading) + 1.3F * sinf(2.4F * (float)i);
        float back = size * (0.3F + 0.7F * part);
        Vec2 place = {position.x - back * cosf(angle), position.y + back * sinf(angle)};
        renderer_add_particle(renderer, &(Particle){place,
                                                    size * (0.03F + 0.25F * part),
                                                    0.06F * size * (1 - part),
                                                    {0.6F, 0.55F, 0.47F},
                                                    false});
    }
}

void warnings_draw(Renderer *renderer, const World *world, Vec2 eye, float tics)
{
    for (const Actor *actor = world_actors(world), *end = actor + world->actors.count; actor < end;
         actor++) {
        if (actor->sequence != SEQUENCE_ATTACK && actor->sequence < SEQUENCE_SECOND_ATTACK)
            continue;
        const ActorDef *def = actor_def(world->content, actor->kind);
        Vec2 position = tiles_of(actor->position);
        float size = in_tiles(def->size);
        Point from;
        Point to;
        if (enemy_aim_line(world, actor, &from, &to))
            draw_line(renderer, tiles_of(from), tiles_of(to), actor->aim_fixed, eye);
        if (!def->warns || actor_is_worn(actor) || !renderer_sees_within(renderer, position, size))
            continue;
        int begun = actor_phase(world->content, actor)->tics - actor->timer;
        if (actor->sequence == SEQUENCE_DAZED)
            draw_stars(renderer, position, size, tics);
        else if (actor->sequence == SEQUENCE_CHARGE)
            draw_dust(renderer, actor, size, tics);
        else if (actor->phase == 0 && begun > 0 && begun < GLINT_TICS)
            draw_glint(renderer, position, 0.9F * size, (float)begun / GLINT_TICS, eye);
    }
}
