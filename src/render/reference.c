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

static uint32_t wall_pixel(const Frame *frame, int x, int row, bool above)
{
    const Columns *columns = &frame->columns;
    int out = (int)((columns->steps[x] * (uint32_t)row + columns->steps[x] / 2) >> WALL_FRACTION);
    uint32_t texel = columns->texels[x][above ? -1 - out : out];
    return frame->shaded ? apply_shade(texel, (Shade){columns->gains[x], columns->hazes[x]})
                         : texel;
}

static uint32_t flat_pixel(const Frame *frame, const FloorRow *row, int x, bool above)
{
    const Stage *stage = frame->scene.stage;
    int chunk = 1 << row->chunk_log2;
    int knot = x / chunk * chunk;
    FlatPoint point = flat_step(row, knot_point(row, knot), x - knot);
    StageFlats flats = flats_at(stage, row, point);
    if (above && flats.ceiling == SURFACE_SKY)
        return apply_shade(row->sky[frame->columns.sky_texels[x]] & 0xFFFFFF, frame->sky_shade);

    Ints4 first = knot_light(frame, row, knot);
    Ints4 last = knot_light(frame, row, knot + chunk);
    Shade shade = {.haze = row->air.haze};
    for (int channel = 0; channel < 3; channel++) {
        int step = (last[channel] - first[channel]) >> (row->chunk_log2 - LIGHT_RUN_LOG2);
        shade.gain.channels[channel] =
            (uint16_t)((first[channel] + step * ((x - knot) >> LIGHT_RUN_LOG2)) >> KNOT_FRACTION);
    }
    const FlatTexture *texture =
        above ? stage->surfaces[flats.ceiling].ceiling : stage->surfaces[flats.floor].floor;
    return apply_shade(texture->levels[row->level][flat_offset(row->level, point)], shade);
}

static void draw_row(const Frame *frame, uint32_t *pixels, int y)
{
    bool above = y < frame->horizon;
    int row = above ? frame->horizon - 1 - y : y - frame->horizon;
    FloorRow floor = floor_row_plan(frame, row);
    for (int x = 0; x < frame->scene.width; x++) {
        if (row < frame->columns.rows[x])
            pixels[x] = wall_pixel(frame, x, row, above);
        else if (frame->scene.light)
            pixels[x] = flat_pixel(frame, &floor, x, above);
        else
            pixels[x] = above ? frame->flat_ceiling : frame->flat_floor;
    }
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
        return pool->texels[at] >= 0 && v < image.height ? image_row(image, v)[pool->texels[at]]
                                                         : 0;
    }
    bool shows = overlay->kind == OVERLAY_SHADOW ? y - frame->horizon >= frame->columns.rows[x]
                                                 : overlay->depth < frame->columns.depths[x];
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
    for (int y = 0; y < target.height; y++)
        draw_row(frame, image_row(target, y), y);
    for (int place = 0; place < frame->overlay_count; place++)
        draw_overlay(frame, frame_overlay(frame, place), target);
}
