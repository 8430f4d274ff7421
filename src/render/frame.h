// The plan of one frame: what each column, floor row and overlay shows, in the numbers that decide
// every pixel. Casting and projecting fill it in; the reference and the kernels only read it.
//
// A "row" counts outward from the horizon, and stands for the screen row that far below it and the
// one that far above. A storey of wall, its floor and its ceiling are the same shape both ways, so
// they are planned and drawn together, as the Columns. All that height adds lies over them as
// Patches, of which a flat stage has none.
#pragma once
#include <stdalign.h>

#include "render/renderer.h"

enum {
    GROUP = 16,    // columns; the arrays below are padded to whole groups
    BAND_ROWS = 8, // the rows that one job draws, on each side of the horizon

    WALL_FRACTION = 22,
    FLAT_FRACTION = 13,
    FLAT_MAX_STEP = (3 << FLAT_FRACTION) / 7, // so that 8 pixels fit in 4 texels, and 16 in 8
    SPRITE_FRACTION = 16,

    FLAT_MOST_CHUNK_LOG2 = 7,
    PATCHES_PER_GROUP = 128,

    GAIN_ONE = 256,
    FADE_ONE = 1 << 16,
    KNOT_FRACTION = 6,  // more bits than a gain, for stepping between knots
    LIGHT_RUN_LOG2 = 2, // pixels of a row that share a gain
    FOG_STEPS = 1024,
    FOG_STEPS_PER_HALF = 128,
};

#define SKY_DEPTH 1e9F

// A side of the horizon.
typedef enum { BELOW, ABOVE, SIDES } Side;

// For blue, green, red and the unused byte.
typedef struct {
    uint16_t channels[4];
} Gain;

// A texel that does not glow is multiplied by the gain, and has the haze of fog and tint added.
typedef struct {
    Gain gain;
    uint32_t haze;
} Shade;

// What the air does over some distance.
typedef struct {
    float clarity;
    uint32_t haze;
} Air;

// The columns of wall in one group.
typedef struct {
    const uint32_t *texels[GROUP]; // the middle of its column of the texture
    uint32_t steps[GROUP];         // texels a row, never above one
    Gain gains[GROUP];
    uint32_t hazes[GROUP];
    alignas(IMAGE_ALIGNMENT) uint32_t longest_step;
} WallGroup;

// The ground: in each column, the first storey of the nearest wall that has one. Beyond its rows
// are the floor, and a ceiling one storey up.
typedef struct {
    int32_t *rows; // that the wall covers
    float *depths;
    int32_t *sky_texels;

    // By group.
    WallGroup *walls;
    int32_t *least_rows, *most_rows;
    int32_t *ceiling_rows; // from this row on, patches hide that ceiling
} Columns;

typedef enum { PATCH_WALL, PATCH_FLAT, PATCH_SKY } PatchKind;

typedef struct {
    PatchKind kind;
    Side side;
    int height; // of a flat: a ceiling, or the top of a wall
} PatchLook;

// Some rows of each column in a group. No two patches share a pixel.
typedef struct {
    int32_t first_rows[GROUP], end_rows[GROUP];
    float depths[GROUP]; // of a flat, at its far end: it hides only what is beyond that
    PatchLook look;
    int x;
    int whole_first, whole_end; // the rows that it covers in every column
    int left, right; // how far off in the list the same flat goes on in the next groups; or 0
    int lanes_used;  // while it is being made

    // Of a wall.
    WallGroup wall;
    uint32_t sizes[GROUP];  // the texels in a storey, after which they repeat
    Gain high_gains[GROUP]; // for Frame.high_light
} Patch;

typedef struct {
    Patch *list; // group by group
    int count, counts[SIDES];
    int32_t *first_rows, *end_rows; // of each, over all its columns
    int32_t *starts;                // where each group's begin in the list, and the last's end
} Patches;

// In texels of the row's level, with FLAT_FRACTION bits of fraction.
typedef struct {
    uint32_t u, v;
} FlatPoint;

// A row of a flat is a straight line through the map. It is cut into chunks, at whose ends (the
// knots) light is exact and position is put right; in between, both go by whole steps.
typedef struct {
    int64_t x, y, dx, dy; // at column 0 and for each column, in 2^-32 of a tile
    FlatPoint origin, chunk_step;
    int32_t step_u, step_v;
    int level; // the log2 of the texture's side
    float depth;
    Air air;
} FlatRow;

// Where rows lie close together, only some are lit exactly, and light goes by steps between them.
typedef struct {
    FlatRow rows[BAND_ROWS + 1]; // the last is the next band's first
    int chunk_log2, lit_rows_log2;
    float lamp_share;   // of the light map's light
    Floats4 high_light; // added to that
} FlatBand;

typedef enum { OVERLAY_SHADOW, OVERLAY_SPRITE, OVERLAY_GHOST, OVERLAY_PANEL } OverlayKind;

// Anything drawn over the walls and floor, within a box of screen pixels.
typedef struct {
    OverlayKind kind;
    int left, right, top, bottom;
    float depth;
    const SpriteLevel *level;
    int32_t u, du, v, dv; // of a sprite or shadow: at its top left, and for each pixel
    int columns;          // of a panel: add to a screen column for the index into PanelColumns
    Shade shade;
    uint32_t opacity; // of a ghost, in 256ths
} Overlay;

typedef struct {
    int32_t *texels; // the column of the picture; below zero where it is hidden
    uint32_t *v;     // at the top of the overlay
    uint32_t *dv;
    float *depths;
    int count, capacity;
} PanelColumns;

typedef struct {
    Scene scene;
    int padded_width;
    int horizon;        // the first screen row below it
    int row_count;      // in whole bands
    float focal;        // rows that a storey spans, one tile away
    float focal_across; // and the columns that a tile does
    float squeeze;      // the second over the first
    Vec2 forward, right;
    bool shaded; // false if every texel is drawn as it is
    uint32_t flat_floor, flat_ceiling, flat_top;
    Floats4 high_light[2]; // where no lamp reaches: under a roof, and under the sky
    Shade sky_shade;
    Air air[FOG_STEPS];
    float air_steps_per_tile;

    Columns columns;
    Patches patches;
    PanelColumns panel_columns;
    Overlay *overlays;
    uint64_t *order; // far to near: the rows that it reaches out to, over its index in the overlays
    int overlay_count;
} Frame;

// BAND_ROWS rows of padded_width pixels on either side of the horizon, both from the top down.
typedef struct {
    int first_row;
    Image sides[SIDES];
    bool followed; // by a whole band in the same memory, which this thread will draw next
} Band;

typedef void BandKernel(const Frame *frame, const Band *band);
BandKernel draw_band_portable, draw_band_sse2, draw_band_avx2, draw_band_avx512;

void draw_reference(const Frame *frame, Image target);

// For the flat at that height.
void flat_band_plan(FlatBand *out, const Frame *frame, int height, int first_row);

const uint32_t *sky_row(const Frame *frame, int row);

static inline float clamp_float(float value, float low, float high)
{
    value = value > low ? value : low; // also for not-a-number
    return value < high ? value : high;
}

// Lamps stand near the floor. From the top of the first storey up, their light gives way to
// Frame.high_light: by this much of FADE_ONE, so many storeys above the eye.
#define FADE_PER_STOREY (0.3F * FADE_ONE)
#define FADE_MOST (0.7F * FADE_ONE)
static inline int32_t light_fade(float rise)
{
    return (int32_t)clamp_float((rise - 0.5F) * FADE_PER_STOREY, 0, FADE_MOST);
}

// Storeys from the eye's height to the middle of a band, for each tile of depth.
static inline float band_slope(const Frame *frame, int first_row)
{
    return ((float)first_row + BAND_ROWS / 2.0F) / frame->focal;
}

static inline const Overlay *frame_overlay(const Frame *frame, int place)
{
    return &frame->overlays[(uint32_t)frame->order[place]];
}

static inline bool patch_is_in_band(const Patches *patches, int index, int first_row)
{
    return patches->first_rows[index] < first_row + BAND_ROWS &&
           patches->end_rows[index] > first_row;
}

static inline bool frame_has_sky(const Frame *frame)
{
    return frame->scene.light && frame->scene.stage->sky.pixels;
}

static inline Air frame_air(const Frame *frame, float depth)
{
    return frame->air[min_int((int)(depth * frame->air_steps_per_tile), FOG_STEPS - 1)];
}

static inline Gain gain_of(Floats4 light)
{
    Ints4 gain = __builtin_convertvector(light * GAIN_ONE, Ints4);
    return (Gain){{(uint16_t)gain[0], (uint16_t)gain[1], (uint16_t)gain[2], 0}};
}

// Blue, green and red at a place on the stage.
static inline Floats4 frame_light(const Frame *frame, Vec2 at)
{
    if (!frame->scene.light)
        return (Floats4){1, 1, 1, 0};
    return light_map_read(frame->scene.light, (int)(at.x * LIGHT_UNITS_PER_TILE),
                          (int)(at.y * LIGHT_UNITS_PER_TILE), frame->scene.flicker);
}

// A gain with KNOT_FRACTION more bits, raised a little so that steps rounded down stay above zero.
static inline Ints4 knot_light(const Frame *frame, const FlatBand *band, int index, int x)
{
    static const Ints4 headroom = {1 << KNOT_FRACTION, 1 << KNOT_FRACTION, 1 << KNOT_FRACTION, 0};
    static_assert(LIGHT_UNITS_PER_TILE == 1 << 10, "the shifts below give light map units");
    const FlatRow *row = &band->rows[index];
    Floats4 light = light_map_read(frame->scene.light, (int)((row->x + x * row->dx) >> 22),
                                   (int)((row->y + x * row->dy) >> 22), frame->scene.flicker);
    light = light * band->lamp_share + band->high_light;
    return __builtin_convertvector(light * (row->air.clarity * (GAIN_ONE << KNOT_FRACTION)),
                                   Ints4) +
           headroom;
}
