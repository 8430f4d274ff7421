// Turns a scene into pixels. A frame goes in three steps, none of which allocates:
//   renderer_begin    casts the rays, and so learns which tiles can be seen
//   renderer_add_...  takes the sprites that stand there
//   renderer_draw     writes every pixel of the target
// docs/performance.md explains the design. Heights are in storeys, from the floor.
#pragma once
#include "render/light_map.h"

typedef struct Renderer Renderer;

// All give the same pixels.
typedef enum {
    KERNEL_REFERENCE,
    KERNEL_PORTABLE,
    KERNEL_SSE2,
    KERNEL_AVX2,
    KERNEL_AVX512,
    KERNEL_COUNT
} Kernel;

// Threads that someone else owns. `run` calls job(context, index, worker) once for each index, with
// workers numbered from 0 to worker_count - 1, and returns when all are done.
typedef void Job(void *context, int index, int worker);
typedef struct {
    void *pool;
    int worker_count;
    void (*wake)(void *pool); // a hint that `run` is about to be called
    void (*run)(void *pool, Job *job, void *context, int count);
} Workers;

typedef struct {
    double x, y;   // of the eye, which is half a storey high
    float angle;   // in radians: 0 east, anticlockwise
    float fov;     // horizontal, in radians
    float stretch; // everything is drawn taller by this part of its height
} Camera;

typedef struct {
    Stage *stage;
    LightMap *light; // NULL for the classic look: flat floor and ceiling, no light and no fog
    Camera camera;
    int width, height;
    uint32_t flat_floor, flat_ceiling;
    Rgb fog;
    float fog_tiles; // at which half is lost; 0 for none
    float flicker;   // 0 to 1: how far flames have sunk
    Rgb tint;        // laid over everything that does not glow
    float tint_strength;
    Lamp flashes[FLASHES_MAX];
    int flash_count;
} Scene;

// An upright picture that faces the eye.
typedef struct {
    const SpriteTexture *texture;
    Vec2 position;
    float middle; // the height of its centre
    float size;   // its height
    float shadow; // the width of its shadow on the floor; 0 for none
    bool bright;  // unlit, as if all of it glowed; like a flame, it is not cut off by its ceiling
    float nearer; // draws it as if it stood this much nearer to the eye
    float chain;  // its top row of texels goes on up for so many storeys
} Sprite;

// An upright picture between two points, such as a mark on a wall.
typedef struct {
    const SpriteTexture *texture;
    Vec2 from, to;
    float bottom, top;
} Panel;

// A square of one colour.
typedef struct {
    Vec2 position;
    float height, size;
    Rgb colour;
    bool bright;
} Particle;

// Without workers, it draws on the calling thread. NULL if memory runs out.
Renderer *renderer_create(const Workers *workers);
void renderer_free(Renderer *renderer);

// The fastest is chosen at first. False, and no change, if this machine cannot run the kernel.
bool renderer_use_kernel(Renderer *renderer, Kernel kernel);
const char *renderer_kernel_name(const Renderer *renderer);

// See render/brightness.h. It starts neutral, which costs nothing.
void renderer_set_brightness(Renderer *renderer, int percent);

// Allocates only when the size has changed, and is false if that fails.
bool renderer_begin(Renderer *renderer, const Scene *scene);

// The tiles that can be seen all lie in this box: a quick way to rule out most of a large map.
typedef struct {
    int low_x, low_y, high_x, high_y;
} TileRange;

TileRange renderer_seen_range(const Renderer *renderer);

static inline bool range_is_near(TileRange range, int x, int y)
{
    return x >= range.low_x - 1 && x <= range.high_x + 1 && y >= range.low_y - 1 &&
           y <= range.high_y + 1;
}

#define SPRITE_REACH 0.49F // tiles from its position, for one that is a tile wide

// Whether anything within so many tiles of the position might show.
bool renderer_sees_within(const Renderer *renderer, Vec2 position, float tiles);

static inline bool renderer_sees(const Renderer *renderer, Vec2 position)
{
    return renderer_sees_within(renderer, position, SPRITE_REACH);
}

void renderer_add_sprite(Renderer *renderer, const Sprite *sprite);

// A pale, unlit figure that the scene shows through. The opacity runs from 0 to 1.
void renderer_add_ghost(Renderer *renderer, const Sprite *sprite, float opacity);

void renderer_add_panel(Renderer *renderer, const Panel *panel);
void renderer_add_particle(Renderer *renderer, const Particle *particle);

// A streak of particles like the first, as far as the second.
void renderer_add_tracer(Renderer *renderer, const Particle *from, const Particle *to);

// In front of everything, centred and as tall as the view. The offset is in heights of the view.
void renderer_add_weapon(Renderer *renderer, const SpriteTexture *texture, Vec2 offset);

// The target must have the scene's size. The top byte of each pixel means nothing.
void renderer_draw(Renderer *renderer, Image target);
