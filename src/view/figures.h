// Items, actors and projectiles as sprites: which picture each shows, and where it is between two
// steps.
#pragma once
#include "view/effects.h"
#include "view/view.h"

typedef struct {
    uint32_t id;
    Point position;
} Footprint;

// Where the actors were one step ago, by rising id.
typedef struct {
    Footprint *list;
    int count;
} Footprints;

// The list must have room for the world's capacity.
void footprints_take(Footprints *footprints, const World *world);

// NULL if the art lacks it.
const SpriteTexture *actor_picture(const Art *art, const Actor *actor, Vec2 position, Vec2 eye);

void figures_draw_items(Renderer *renderer, const Art *art, const Stage *stage, const World *world,
                        int tics);
void figures_draw_actors(Renderer *renderer, const Art *art, const World *world,
                         const Footprints *before, const Effects *effects, float lag, Vec2 eye);
void figures_draw_projectiles(Renderer *renderer, const Art *art, const World *world, float lag,
                              Vec2 eye);
void figures_draw_ghost(Renderer *renderer, const Art *art, const GhostFigure *ghost, float lag,
                        Vec2 eye, int tics);
void figures_draw_cutaway(Renderer *renderer, const Cutaway *cutaway);
