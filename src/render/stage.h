// What stands still between frames: a grid of shapes, and the textures that they wear.
// The renderer knows no rule of the game. Whoever owns the stage opens its doors and moves its
// wall. Lengths are in tiles, x east and y south; a storey is one tile high.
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

enum { SURFACE_SKY = UINT16_MAX, SURFACE_NONE = UINT16_MAX };

// Heights are in hundredths of a storey.
enum { STAGE_STOREY = 100, STAGE_EYE = 50, STAGE_OPEN_SKY = UINT16_MAX };

// A tile is solid from the floor to `top` if it is a wall. Any other shape is a storey high, with
// wall from there to `top`, if that is higher. Above them it is solid from `ceiling` to `roof`.
typedef struct {
    uint16_t top;
    uint16_t ceiling; // above the eye and no lower than `top`; or STAGE_OPEN_SKY
    uint16_t roof;    // no lower than `ceiling`
} StageHeights;

typedef enum { SIDE_EAST, SIDE_NORTH, SIDE_WEST, SIDE_SOUTH, TILE_SIDES } TileSide;

// The surfaces on a tile's sides.
typedef struct {
    uint16_t lower[TILE_SIDES]; // on the first storey, or SURFACE_NONE for the tile's own
    uint16_t upper[TILE_SIDES]; // on all else
    uint16_t outside;           // where that shows over the roof of the next tile
} StageFaces;

typedef struct {
    uint8_t shape;    // Shape
    bool faces_north; // a door or grate that is walked through north-south
    uint16_t surface; // an index into Stage.surfaces
    uint16_t opening; // of a door, in 65536ths
    uint16_t seen;    // the renderer's own: the frame in which a ray last came here
} StageTile;

typedef struct {
    // Indices into Stage.surfaces. A wall's floor is its top. On a flat stage, and only there, the
    // ceiling may be SURFACE_SKY.
    uint16_t floor, ceiling;
} StageFlats;

// A texture in each form that the stage uses it in. Animation is a matter of changing these.
typedef struct {
    const WallTexture *walls[WALL_ENDS][2]; // facing north or south, and east or west
    const FlatTexture *floor, *ceiling;
    const SpriteTexture *grate;
} Surface;

typedef struct {
    int width, height;
    StageTile *tiles;      // in reading order
    StageFlats *flats;     // the same
    StageHeights *heights; // the same; NULL on a flat stage, where all is a storey high
    StageFaces *faces;     // the same; may be NULL on a flat stage
    int tallest;           // no top, roof or sprite is higher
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

static inline bool stage_heights_equal(const StageHeights *a, const StageHeights *b)
{
    return a->top == b->top && a->ceiling == b->ceiling && a->roof == b->roof;
}

static inline bool stage_is_under_sky(const Stage *stage, int x, int y)
{
    int index = y * stage->width + x;
    return stage->heights ? stage->heights[index].ceiling == STAGE_OPEN_SKY
                          : stage->flats[index].ceiling == SURFACE_SKY;
}

// In storeys, the height of whatever is overhead at a place: that of STAGE_OPEN_SKY for nothing.
static inline float stage_headroom(const Stage *stage, Vec2 place)
{
    int x = clamp_int((int)place.x, 0, stage->width - 1);
    int y = clamp_int((int)place.y, 0, stage->height - 1);
    if (!stage->heights)
        return stage_is_under_sky(stage, x, y) ? (float)STAGE_OPEN_SKY / STAGE_STOREY : 1;
    StageHeights heights = stage->heights[y * stage->width + x];
    bool lintel = heights.top > STAGE_STOREY && stage_tile(stage, x, y)->shape != SHAPE_WALL;
    return lintel ? 1 : (float)heights.ceiling / STAGE_STOREY;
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
