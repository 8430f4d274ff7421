// What stands still between frames: a grid of shapes, and the textures that they wear.
// The renderer knows no rule of the game. Whoever owns the stage opens its doors and moves its
// wall. Lengths are in tiles, x east and y south; a wall is one tile high.
#pragma once
#include "render/texture.h"

typedef struct {
    float x, y;
} Vec2;

// 1 shows a texture as it was drawn.
typedef struct {
    float red, green, blue;
} Rgb;

typedef enum {
    SHAPE_OPEN,
    SHAPE_WALL,
    SHAPE_DOOR,    // a slab across the middle, which slides south or east
    SHAPE_GRATE,   // a see-through picture across the middle
    SHAPE_SLIDING, // partly covered by Stage.sliding_corner's block
} Shape;

enum { SURFACE_SKY = UINT16_MAX };

typedef struct {
    uint8_t shape;    // Shape
    bool faces_north; // a door or grate that is walked through north-south
    uint16_t surface; // an index into Stage.surfaces
    uint16_t opening; // of a door, in 65536ths
    uint16_t seen;    // the renderer's own: the frame in which a ray last came here
} StageTile;

typedef struct {
    uint16_t floor, ceiling; // indices into Stage.surfaces; the ceiling may be SURFACE_SKY
} StageFlats;

// A texture in each form that the stage uses it in. Animation is a matter of changing these.
typedef struct {
    const WallTexture *walls[2]; // facing north or south, and east or west
    const FlatTexture *floor, *ceiling;
    const SpriteTexture *grate;
} Surface;

typedef struct {
    int width, height;
    StageTile *tiles;  // in reading order
    StageFlats *flats; // the same
    Surface *surfaces;
    uint16_t door_frame; // the surface on the walls to either side of a door
    uint16_t outside;    // and that beyond the edge of the map
    int flat_size_log2;
    Vec2 sliding_corner; // the north-west one
    Image sky;           // as assets give it
    uint16_t stamp;      // the renderer's own: the latest frame, for StageTile.seen
} Stage;

static inline bool stage_contains(const Stage *stage, int x, int y)
{
    return (unsigned)x < (unsigned)stage->width && (unsigned)y < (unsigned)stage->height;
}

static inline StageTile *stage_tile(const Stage *stage, int x, int y)
{
    return &stage->tiles[y * stage->width + x];
}

static inline Rgb rgb_of(uint32_t colour)
{
    return (Rgb){(float)(colour >> 16 & 0xFF) / 255, (float)(colour >> 8 & 0xFF) / 255,
                 (float)(colour & 0xFF) / 255};
}

static inline Rgb rgb_scale(Rgb colour, float factor)
{
    return (Rgb){colour.red * factor, colour.green * factor, colour.blue * factor};
}

static inline Rgb rgb_add(Rgb a, Rgb b)
{
    return (Rgb){a.red + b.red, a.green + b.green, a.blue + b.blue};
}
