// Sparks, blood, tracers, bullet marks, flashes and tints. They are born of events, have random
// numbers of their own, and never reach back into the world. Times are in tics.
#pragma once
#include "core/random.h"
#include "render/renderer.h"
#include "view/art.h"

enum { SPECKS_MAX = 384, MARKS_MAX = 96, TRACERS_MAX = 8 };

// A particle on a fixed arc, so that it looks the same at any frame rate.
typedef struct {
    Particle at_birth;
    Vec2 drift; // tiles a tic
    float rise;
    int born, life;
} Speck;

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

// Starts zeroed. Each list is a ring, in which the newest replaces the oldest.
typedef struct {
    Random random;
    int now;
    Speck specks[SPECKS_MAX];
    Mark marks[MARKS_MAX];
    Tracer tracers[TRACERS_MAX];
    Flash flashes[FLASHES_MAX];
    unsigned speck_count, mark_count, tracer_count, flash_count; // ever made
    float hurt, pickup;                                          // the strength of each tint
} Effects;

void effects_step(Effects *effects, const World *world, const Events *events, const Stage *stage,
                  const Art *art);

// `lag_tics` is how far the picture is behind the last step.
void effects_light(const Effects *effects, float lag_tics, Scene *scene);
void effects_draw(const Effects *effects, float lag_tics, const Stage *stage, Renderer *renderer);

static inline Vec2 tiles_of(Point position)
{
    return (Vec2){(float)position.x / TILE_UNITS, (float)position.y / TILE_UNITS};
}

static inline float radians_of(int32_t angle)
{
    return (float)angle * (3.14159265F / HALF_TURN);
}
