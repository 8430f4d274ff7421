// The definition of a frame: each pixel worked out by itself, as plainly as possible.
// Tests hold every kernel to these pixels.
#include "render/frame.h"

static uint32_t apply_shade(uint32_t texel, Shade shade)
{
    if (texel & TEXEL_GLOWS)
        return texel;
    uint32_t pixel = 0;
    for (int channel = 0; channel < 3; channel++) {
        uint32_t lit = (texel >> 8 * channel & 0xFF) * 257 * shade.gain.channels[channel] >> 16;
        pixel |= (uint32_t)min_int((int)(lit + (shade.haze >> 8 * channel & 0xFF)), 255)
                 << 8 * channel;
    }
    return pixel;
}

static uint32_t wall_pixel(const Frame *frame, const WallGroup *wall, int lane, int texel,
                           Side side, Gain gain)
{
    uint32_t found = wall->texels[lane][side == ABOVE ? -1 - texel : texel];
    return frame->shaded ? apply_shade(found, (Shade){gain, wall->hazes[lane]}) : found;
}

// Counted outward from the eye's height.
static int wall_texel(const WallGroup *wall, int lane, int row)
{
    return (int)((wall->steps[lane] * (uint32_t)row + wall->steps[lane] / 2) >> WALL_FRACTION);
}

static uint32_t patch_wall_pixel(const Frame *frame, const Patch *patch, int lane, int row)
{
    int size = (int)patch->sizes[lane];
    int texel = (wall_texel(&patch->wall, lane, row) + size / 2) % size - size / 2;
    float rise = patch->depths[lane] * band_slope(frame, row / BAND_ROWS * BAND_ROWS);
    uint32_t fade = patch->look.side == ABOVE ? (uint32_t)light_fade(rise) : 0;
    Gain gain = {{0}};
    for (int channel = 0; frame->shaded && channel < 3; channel++) {
        uint32_t low = patch->wall.gains[lane].channels[channel];
        uint32_t high = patch->high_gains[lane].channels[channel];
        gain.channels[channel] = (uint16_t)(low - low * fade / FADE_ONE + high * fade / FADE_ONE);
    }
    return wall_pixel(frame, &patch->wall, lane, texel, patch->look.side, gain);
}

static uint32_t sky_pixel(const Frame *frame, int x, int row)
{
    return apply_shade(sky_row(frame, row)[frame->columns.sky_texels[x]] & 0xFFFFFF,
                       frame->sky_shade);
}

static Ints4 row_light(const Frame *frame, const FlatBand *band, int index, int knot)
{
    int lit = index >> band->lit_rows_log2 << band->lit_rows_log2;
    Ints4 light = knot_light(frame, band, lit, knot);
    Ints4 next = knot_light(frame, band, lit + (1 << band->lit_rows_log2), knot);
    return light + ((next - light) >> band->lit_rows_log2) * (index - lit);
}

static FlatPoint flat_point(const FlatRow *row, int chunk, int columns)
{
    return (FlatPoint){
        row->origin.u + row->chunk_step.u * (uint32_t)chunk + (uint32_t)(columns * row->step_u),
        row->origin.v + row->chunk_step.v * (uint32_t)chunk + (uint32_t)(columns * row->step_v)};
}

// Whatever lies outside the stage is hidden behind a wall, so any tile will do for it.
static StageFlats flats_at(const Stage *stage, const FlatRow *row, FlatPoint point)
{
    int x = min_int((int)(point.u >> (FLAT_FRACTION + row->level)), stage->width - 1);
    int y = min_int((int)(point.v >> (FLAT_FRACTION + row->level)), stage->height - 1);
    return stage->flats[y * stage->width + x];
}

static uint32_t flat_offset(int level, FlatPoint point)
{
    uint32_t mask = (1U << level) - 1;
    return (point.v >> FLAT_FRACTION & mask) * (uint32_t)flat_pitch(level) +
           (point.u >> FLAT_FRACTION & mask);
}

// The plan of the band and flat that were last asked for.
typedef struct {
    FlatBand band;
    int height, first_row;
} FlatCache;

static uint32_t flat_pixel(const Frame *frame, FlatCache *cache, int height, int x, int row)
{
    const Stage *stage = frame->scene.stage;
    const FlatBand *band = &cache->band;
    const int index = row % BAND_ROWS;
    if (!frame->scene.light && height > STAGE_EYE)
        return frame->flat_ceiling;
    if (!frame->scene.light)
        return height > 0 ? frame->flat_top : frame->flat_floor;
    if (cache->height != height || cache->first_row != row - index)
        flat_band_plan(&cache->band, frame, cache->height = height, cache->first_row = row - index);

    const FlatRow *plan = &band->rows[index];
    int chunk = 1 << band->chunk_log2;
    int knot = x / chunk * chunk;
    FlatPoint point = flat_point(plan, x / chunk, x - knot);
    StageFlats flats = flats_at(stage, plan, point);
    if (height > STAGE_EYE && flats.ceiling == SURFACE_SKY)
        return sky_pixel(frame, x, row);

    Ints4 first = row_light(frame, band, index, knot);
    Ints4 last = row_light(frame, band, index, knot + chunk);
    Shade shade = {.haze = plan->air.haze};
    for (int channel = 0; channel < 3; channel++) {
        int step = (last[channel] - first[channel]) >> (band->chunk_log2 - LIGHT_RUN_LOG2);
        shade.gain.channels[channel] =
            (uint16_t)((first[channel] + step * ((x - knot) >> LIGHT_RUN_LOG2)) >> KNOT_FRACTION);
    }
    const FlatTexture *texture = height > STAGE_EYE ? stage->surfaces[flats.ceiling].ceiling
                                                    : stage->surfaces[flats.floor].floor;
    return apply_shade(texture->levels[plan->level][flat_offset(plan->level, point)], shade);
}

static Side side_of(const Frame *frame, int y)
{
    return y < frame->horizon ? ABOVE : BELOW;
}

static int row_of(const Frame *frame, int y)
{
    return y < frame->horizon ? frame->horizon - 1 - y : y - frame->horizon;
}

static const Patch *patch_at(const Frame *frame, int x, int y)
{
    const Patches *patches = &frame->patches;
    int row = row_of(frame, y);
    if (patches->count == 0)
        return NULL;
    for (int i = patches->starts[x / GROUP]; i < patches->starts[x / GROUP + 1]; i++) {
        const Patch *patch = &patches->list[i];
        if (patch->look.side == side_of(frame, y) && row >= patch->first_rows[x % GROUP] &&
            row < patch->end_rows[x % GROUP])
            return patch;
    }
    return NULL;
}

static uint32_t stage_pixel(const Frame *frame, FlatCache *cache, int x, int y)
{
    const Patch *patch = patch_at(frame, x, y);
    const WallGroup *wall = &frame->columns.walls[x / GROUP];
    int row = row_of(frame, y);
    int lane = x % GROUP;
    if (patch && patch->look.kind == PATCH_WALL)
        return patch_wall_pixel(frame, patch, lane, row);
    if (patch && patch->look.kind == PATCH_FLAT)
        return flat_pixel(frame, cache, patch->look.height, x, row);
    if (patch)
        return frame_has_sky(frame) ? sky_pixel(frame, x, row) : frame->flat_ceiling;
    if (row < frame->columns.rows[x])
        return wall_pixel(frame, wall, lane, wall_texel(wall, lane, row), side_of(frame, y),
                          wall->gains[lane]);
    return flat_pixel(frame, cache, side_of(frame, y) == ABOVE ? STAGE_STOREY : 0, x, row);
}

static bool is_in_front(const Frame *frame, float depth, int x, int y)
{
    const Patch *patch = patch_at(frame, x, y);
    return depth < (patch ? patch->depths[x % GROUP] : frame->columns.depths[x]);
}

// 0 where the overlay does not show.
static uint32_t overlay_texel(const Frame *frame, const Overlay *overlay, int x, int y)
{
    Image image = overlay->level->image;
    int down = y - overlay->top;
    if (overlay->kind == OVERLAY_PANEL) {
        const PanelColumns *pool = &frame->panel_columns;
        int at = overlay->columns + x;
        int v = (int)((pool->v[at] + pool->dv[at] * (uint32_t)down) >> SPRITE_FRACTION);
        bool shows =
            pool->texels[at] >= 0 && v < image.height && is_in_front(frame, pool->depths[at], x, y);
        return shows ? image_row(image, v)[pool->texels[at]] : 0;
    }
    bool shows = overlay->kind == OVERLAY_SHADOW
                     ? y - frame->horizon >= frame->columns.rows[x] && !patch_at(frame, x, y)
                     : is_in_front(frame, overlay->depth, x, y);
    int u = (overlay->u + overlay->du * (x - overlay->left)) >> SPRITE_FRACTION;
    int v = (overlay->v + overlay->dv * down) >> SPRITE_FRACTION;
    return shows ? image_row(image, v)[u] : 0;
}

static uint32_t in_shadow(uint32_t pixel, uint32_t texel)
{
    uint32_t dimmed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        dimmed |= (pixel >> shift & 0xFF) * (256 - (texel & 0xFF)) / 256 << shift;
    return dimmed;
}

static uint32_t seen_through(uint32_t pixel, uint32_t over, uint32_t opacity)
{
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |=
            ((pixel >> shift & 0xFF) * (256 - opacity) + (over >> shift & 0xFF) * opacity) / 256
            << shift;
    return mixed;
}

static void draw_overlay(const Frame *frame, const Overlay *overlay, Image target)
{
    for (int y = overlay->top; y < overlay->bottom; y++) {
        for (int x = overlay->left; x < min_int(overlay->right, target.width); x++) {
            uint32_t texel = overlay_texel(frame, overlay, x, y);
            uint32_t *pixel = &image_row(target, y)[x];
            if (texel && overlay->kind == OVERLAY_GHOST)
                *pixel = seen_through(*pixel, apply_shade(texel, overlay->shade), overlay->opacity);
            else if (texel)
                *pixel = overlay->kind == OVERLAY_SHADOW ? in_shadow(*pixel, texel)
                                                         : apply_shade(texel, overlay->shade);
        }
    }
}

void draw_reference(const Frame *frame, Image target)
{
    FlatCache cache = {.first_row = -1};
    for (int y = 0; y < target.height; y++)
        for (int x = 0; x < target.width; x++)
            image_row(target, y)[x] = stage_pixel(frame, &cache, x, y);
    for (int place = 0; place < frame->overlay_count; place++)
        draw_overlay(frame, frame_overlay(frame, place), target);
}
