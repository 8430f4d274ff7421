// The light on a stage, as a grid of four cells to a tile that is read with smooth blending.
// Lamps are baked in, with shadows and dark corners, a patch at a time as it comes into view, so a
// large map costs no more than a small one. Flashes are added for one frame and taken out again.
#pragma once
#include "render/stage.h"

enum {
    LIGHT_CELLS_PER_TILE = 4,
    LIGHT_SUBCELLS = 256,
    LIGHT_UNITS_PER_TILE = LIGHT_CELLS_PER_TILE * LIGHT_SUBCELLS,
    LIGHT_ONE = 128, // in a cell's byte, so light can be twice as bright as the texture
    LIGHT_PATCH_TILES = 4,
    LAMP_MAX_RADIUS = 12,
    FLASH_MAX_RADIUS = 6,
    FLASHES_MAX = 6,
};

typedef struct {
    Vec2 position;
    Rgb colour;
    float radius;
    bool flickers;
    bool off;    // after changing this, call light_map_forget
    int32_t tag; // for its owner to know it by
} Lamp;

typedef struct {
    int x, y, width, height;
} CellBox;

typedef struct {
    const Stage *stage;
    Rgb ambient, daylight;

    uint32_t *cells; // blue, green, red, and from 0 to 127 the share that flickers
    int pitch;
    int last_x, last_y; // in LIGHT_UNITS_PER_TILE: the furthest that can be read
    uint8_t *patches;   // how far each is baked
    int far_bakes_left; // in this frame
    int patches_across;

    Lamp *lamps; // sorted by district
    int lamp_count;
    int *district_ends; // where each district's lamps end
    int districts_across, districts_down;

    CellBox flashed[FLASHES_MAX];
    int flash_count;
    uint32_t *saved_cells;
} LightMap;

// The stage must outlive the map. False if memory runs out; it is safe to free even then.
bool light_map_create(LightMap *out, const Stage *stage, const Lamp *lamps, int lamp_count,
                      Rgb ambient, Rgb daylight);
void light_map_free(LightMap *map);

// Bakes whatever is not yet baked within so many tiles.
void light_map_prepare(LightMap *map, int x, int y, int tiles);

// For a tile that is in view but far off. Only a few of these are baked in each frame, and the rest
// have plain ambient light until their turn, so stepping out onto a vast plain does not stall.
void light_map_prepare_far(LightMap *map, int x, int y);

// Call when a wall or a lamp has come or gone.
void light_map_forget(LightMap *map, int x, int y);

void light_map_add_flash(LightMap *map, Lamp flash);

// Takes the flashes out again.
void light_map_end_frame(LightMap *map);

typedef float Floats4 __attribute__((vector_size(16)));
typedef int32_t Ints4 __attribute__((vector_size(16)));

// Blue, green and red where no lamp reaches.
Floats4 light_map_unlit(const LightMap *map, bool under_sky);

static inline Floats4 light_cell_channels(const uint32_t *cell)
{
    // Each channel stays at its place in the word; LIGHT_CHANNEL_SCALES brings them level.
    static const Ints4 masks = {0xFF, 0xFF00, 0xFF0000, 0x7F000000};
    return __builtin_convertvector(masks & (int32_t)*cell, Floats4);
}
#define LIGHT_CHANNEL_SCALES                                                                       \
    ((Floats4){1.0F / LIGHT_ONE, 1.0F / LIGHT_ONE / 256, 1.0F / LIGHT_ONE / 65536, 0})

// Blue, green and red at a position in LIGHT_UNITS_PER_TILE. `flicker`, from 0 to 1, is how far
// flames have sunk at this moment.
static inline Floats4 light_map_read(const LightMap *map, int x, int y, float flicker)
{
    x = clamp_int(x - LIGHT_SUBCELLS / 2, 0, map->last_x);
    y = clamp_int(y - LIGHT_SUBCELLS / 2, 0, map->last_y);
    const uint32_t *cell = map->cells + (y >> 8) * map->pitch + (x >> 8);
    float across = (float)(x & 0xFF) * (1.0F / LIGHT_SUBCELLS);
    float down = (float)(y & 0xFF) * (1.0F / LIGHT_SUBCELLS);
    Floats4 upper = light_cell_channels(cell);
    Floats4 lower = light_cell_channels(cell + map->pitch);
    upper += (light_cell_channels(cell + 1) - upper) * across;
    lower += (light_cell_channels(cell + map->pitch + 1) - lower) * across;
    Floats4 light = upper + (lower - upper) * down;
    return light * LIGHT_CHANNEL_SCALES * (1 - light[3] * (flicker * (1.0F / 0x7F000000)));
}
