// The renderer's stage and light for a level, kept in step with the world.
#pragma once
#include "render/renderer.h"
#include "view/art.h"
#include "view/storeys.h"

// The timing of a texture that was animated in Tiled.
typedef struct {
    int frame_count;               // 0 for any other texture
    int ends_ms[LEVEL_MAX_FRAMES]; // of each frame, from the start of the first
} FrameTimes;

// A tile that triggers can change.
typedef struct {
    Point tile;
    uint16_t floor; // as the stage has it at the start: of a wall, its top
} ScriptedTile;

typedef struct {
    const Level *level;
    const Art *art;
    Stage stage;
    Storeys storeys;   // which the stage points to
    LightMap light;    // empty in the classic look
    Pushwall pushwall; // as the stage last showed it
    Point *cracked;    // the tiles that were so at the start
    int cracked_count;
    ScriptedTile *scripted;
    int scripted_count;
    int32_t firings;         // as in ScriptState, when those were last looked at
    FrameTimes *frame_times; // by TextureId
    int tics;                // as last animated
} Scenery;

// The level and the art must outlive it, and it must not move in memory. False if memory runs out;
// it is safe to free even then.
bool scenery_create(Scenery *out, const Level *level, const Art *art, const World *world,
                    Look look);
void scenery_free(Scenery *scenery);

// After one step.
void scenery_follow(Scenery *scenery, const World *world, const Events *events);

// After any other change of world.
void scenery_match(Scenery *scenery, const World *world);

// For one frame: `lag` is how far, in steps, the picture is behind the world.
void scenery_animate(Scenery *scenery, const World *world, float lag, int tics);
void scenery_draw_decorations(const Scenery *scenery, Renderer *renderer);

// Over floors that hurt, unless they glow with a picture of the mapper's.
void scenery_draw_flames(const Scenery *scenery, const World *world, Renderer *renderer);

// What is left of cracked walls.
void scenery_draw_rubble(const Scenery *scenery, Renderer *renderer);
