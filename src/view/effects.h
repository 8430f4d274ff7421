// Sparks, blood, smoke, tracers, marks, flashes and tints. They are born of events (reactions.c),
// have random numbers of their own, and never reach back into the world.
// Times are in the world's tics, so they slow down with it.
#pragma once
#include "core/random.h"
#include "render/renderer.h"
#include "view/art.h"

enum { SPECKS_MAX = 512, PUFFS_MAX = 64, MARKS_MAX = 128, TRACERS_MAX = 24, SHOVES_MAX = 128 };

// A particle on a fixed arc, so that it looks the same at any frame rate.
typedef struct {
    Particle at_birth;
    Vec2 drift; // tiles a tic
    float rise;
    int born, life;
} Speck;

// A kind of burst of specks.
typedef struct {
    int count;
    Rgb colour;
    float size, speed;
    int life;
    bool bright;
    float width; // of the place that they start from
} Burst;

// A strip that plays once where it stands.
typedef struct {
    Strip pictures;
    Sprite sprite;
    int born, life;
} Puff;

typedef struct {
    Panel panel;
    Point tile; // the wall that it is on
} Mark;

typedef struct {
    Particle from, to;
    int born, life;
} Tracer;

typedef struct {
    Lamp lamp;
    int born, life;
} Flash;

// How far a body slides from where the rules leave it, and how high it is thrown on the way.
typedef struct {
    uint32_t actor;
    Vec2 way;
    float height;
    int born;
} Shove;

enum { THROE_TICS = 17 }; // from one blast to the next

// The blasts that run over a dying boss.
typedef struct {
    uint32_t actor;
    Vec2 position;
    float size;
    int next, end;
    bool is_last; // of its forms
} Throes;

// Starts zeroed. Each list is a ring, in which the newest replaces the oldest.
typedef struct {
    Random random;
    int now;
    Speck specks[SPECKS_MAX];
    Puff puffs[PUFFS_MAX];
    Mark marks[MARKS_MAX];
    Tracer tracers[TRACERS_MAX];
    Flash flashes[FLASHES_MAX];
    Shove shoves[SHOVES_MAX];
    Throes throes;
    float shake;                                                             // from 0 to 1
    unsigned speck_count, puff_count, mark_count, tracer_count, shove_count; // ever made
    float hurt, pickup, teleport; // the strength of each tint
} Effects;

void effects_add_burst(Effects *effects, const Burst *burst, Vec2 position, float height);
void effects_add_puff(Effects *effects, Strip pictures, Sprite sprite, int life);
void effects_add_mark(Effects *effects, Panel panel, Point wall);
void effects_add_tracer(Effects *effects, Tracer tracer);
void effects_add_flash(Effects *effects, Flash flash, Vec2 position);

// After each step of the world; in reactions.c.
void effects_step(Effects *effects, const World *world, const Events *events, const Art *art);

// Its part for enemies with roles, for deaths and for bosses; in fight_reactions.c.
void effects_step_fights(Effects *effects, const World *world, const Events *events,
                         const Art *art);

// `lag_tics` is how far the picture is behind the world's last move.
void effects_light(const Effects *effects, float lag_tics, Scene *scene);
void effects_draw(const Effects *effects, float lag_tics, const Stage *stage, Renderer *renderer);

void effects_move_body(const Effects *effects, uint32_t actor, float lag_tics, Sprite *sprite);

// A square just proud of a face, around a point on it.
Panel panel_on_face(const SpriteTexture *texture, Vec2 position, Direction face, float height,
                    float size);

static inline float in_tiles(int32_t units)
{
    return (float)units / TILE_UNITS;
}

static inline Vec2 tiles_of(Point position)
{
    return (Vec2){in_tiles(position.x), in_tiles(position.y)};
}

static inline float radians_of(int32_t angle)
{
    return (float)angle * (3.14159265F / HALF_TURN);
}
