#include "render/renderer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "render/brightness.h"
#include "render/cast.h"
#include "render/overlays.h"

#define FLAT_TOP_BRIGHTNESS 0.8F // of the floor's colour, with the rest white

enum { ALIGNMENT = 64, SKY_REPEATS = 2, TRACER_PARTICLES = 48 };

struct Renderer {
    Frame frame;
    Sighting sighting;
    Stencils stencils;
    Workers workers;
    Kernel kernel;
    int extra_brightness; // above neutral
    Image target;
    uint8_t *sized_memory; // all that depends on the width
    uint32_t *spare_bands; // one for each worker, for bands that overhang the target
    float *bearings;       // of each column from the middle one, in turns
    float bearings_focal;
};

static const struct {
    const char *name;
    BandKernel *draw;
} kernels[KERNEL_COUNT] = {
    [KERNEL_REFERENCE] = {"reference", NULL},
    [KERNEL_PORTABLE] = {"portable", draw_band_portable},
#ifdef HAVE_X86_KERNELS
    [KERNEL_SSE2] = {"sse2", draw_band_sse2},
    [KERNEL_AVX2] = {"avx2", draw_band_avx2},
    [KERNEL_AVX512] = {"avx512", draw_band_avx512},
#endif
};

bool renderer_use_kernel(Renderer *renderer, Kernel kernel)
{
    bool runs = kernels[kernel].name != NULL;
#ifdef HAVE_X86_KERNELS
    runs &= kernel != KERNEL_AVX2 || __builtin_cpu_supports("avx2");
    // VBMI is not used, but rules out the first such processors, which slow down for wide vectors.
    runs &= kernel != KERNEL_AVX512 ||
            (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
             __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi"));
#endif
    if (runs)
        renderer->kernel = kernel;
    return runs;
}

const char *renderer_kernel_name(const Renderer *renderer)
{
    return kernels[renderer->kernel].name;
}

Renderer *renderer_create(const Workers *workers)
{
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer)
        return NULL;
    renderer->workers = workers ? *workers : (Workers){.worker_count = 1};
    renderer->frame.overlays = calloc(OVERLAYS_MAX, sizeof(Overlay));
    renderer->frame.order = calloc(2 * (size_t)OVERLAYS_MAX, sizeof(uint64_t));
    for (Kernel kernel = KERNEL_PORTABLE; kernel < KERNEL_COUNT; kernel++)
        renderer_use_kernel(renderer, kernel);
    if (renderer->frame.overlays && renderer->frame.order && stencils_create(&renderer->stencils))
        return renderer;
    renderer_free(renderer);
    return NULL;
}

void renderer_free(Renderer *renderer)
{
    if (!renderer)
        return;
    stencils_free(&renderer->stencils);
    free(renderer->frame.overlays);
    free(renderer->frame.order);
    free(renderer->sized_memory);
    free(renderer);
}

// Takes the next part of a block; with no block, it only adds up the size.
static void *carve(uint8_t *block, size_t *used, size_t size)
{
    void *part = block ? block + *used : NULL;
    *used += (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return part;
}

static size_t lay_out(Renderer *renderer, uint8_t *block, size_t width)
{
    Columns *columns = &renderer->frame.columns;
    Patches *patches = &renderer->frame.patches;
    PanelColumns *panels = &renderer->frame.panel_columns;
    size_t words = width * sizeof(uint32_t);
    size_t used = 0;
    size_t groups = width / GROUP;
    size_t patch_count = groups * PATCHES_PER_GROUP; // nearly all of which are never touched
    columns->rows = carve(block, &used, words);
    columns->depths = carve(block, &used, words);
    columns->sky_texels = carve(block, &used, words);
    columns->walls = carve(block, &used, groups * sizeof *columns->walls);
    columns->least_rows = carve(block, &used, words / GROUP);
    columns->most_rows = carve(block, &used, words / GROUP);
    columns->ceiling_rows = carve(block, &used, words / GROUP);
    patches->starts = carve(block, &used, (groups + 1) * sizeof *patches->starts);
    patches->first_rows = carve(block, &used, patch_count * sizeof *patches->first_rows);
    patches->end_rows = carve(block, &used, patch_count * sizeof *patches->end_rows);
    patches->list = carve(block, &used, patch_count * sizeof *patches->list);
    panels->capacity = PANEL_LAYERS * (int)width;
    panels->texels = carve(block, &used, PANEL_LAYERS * words);
    panels->v = carve(block, &used, PANEL_LAYERS * words);
    panels->dv = carve(block, &used, PANEL_LAYERS * words);
    panels->depths = carve(block, &used, PANEL_LAYERS * words);
    renderer->bearings = carve(block, &used, words);
    renderer->spare_bands =
        carve(block, &used, (size_t)renderer->workers.worker_count * 2 * BAND_ROWS * words);
    return used;
}

static bool fit_width(Renderer *renderer, int width)
{
    if (renderer->sized_memory && renderer->frame.scene.width == width)
        return true;
    int padded = (width + GROUP - 1) / GROUP * GROUP;
    size_t size = lay_out(renderer, NULL, (size_t)padded);
    free(renderer->sized_memory);
    // Not memory_aligned, which would touch all the room for patches.
    renderer->sized_memory = calloc(1, size + ALIGNMENT);
    if (!renderer->sized_memory)
        return false;
    size_t offset = -(uintptr_t)renderer->sized_memory % ALIGNMENT;
    lay_out(renderer, renderer->sized_memory + offset, (size_t)padded);
    renderer->frame.padded_width = padded;
    renderer->bearings_focal = 0;
    return true;
}

static uint32_t colour_of(Rgb colour)
{
    return (uint32_t)(colour.red * 255 + 0.5F) << 16 | (uint32_t)(colour.green * 255 + 0.5F) << 8 |
           (uint32_t)(colour.blue * 255 + 0.5F);
}

static Rgb tinted(const Scene *scene, Rgb colour)
{
    return rgb_add(rgb_scale(colour, 1 - scene->tint_strength),
                   rgb_scale(scene->tint, scene->tint_strength));
}

// Fog grows with the square of the distance, which keeps a room clear and loses a long hall.
static void plan_air(Frame *frame)
{
    const Scene *scene = &frame->scene;
    bool foggy = scene->light && scene->fog_tiles > 0;
    frame->air_steps_per_tile = foggy ? FOG_STEPS_PER_HALF / scene->fog_tiles : 0;
    for (int i = 0; i < (foggy ? FOG_STEPS : 1); i++) {
        float halves = (float)i / FOG_STEPS_PER_HALF;
        float clarity = 1 / (1 + halves * halves);
        frame->air[i] = (Air){clarity * (1 - scene->tint_strength),
                              colour_of(tinted(scene, rgb_scale(scene->fog, 1 - clarity)))};
    }
    frame->shaded = scene->light || scene->tint_strength > 0;
    frame->flat_floor = colour_of(tinted(scene, rgb_of(scene->flat_floor)));
    frame->flat_ceiling = colour_of(tinted(scene, rgb_of(scene->flat_ceiling)));
    Rgb white = rgb_scale((Rgb){1, 1, 1}, 1 - FLAT_TOP_BRIGHTNESS);
    frame->flat_top = colour_of(
        tinted(scene, rgb_add(rgb_scale(rgb_of(scene->flat_floor), FLAT_TOP_BRIGHTNESS), white)));
    for (int outdoors = 0; outdoors < 2; outdoors++)
        frame->high_light[outdoors] =
            scene->light ? light_map_unlit(scene->light, outdoors) : (Floats4){1, 1, 1, 0};
    frame->sky_shade =
        (Shade){gain_of((Floats4){1, 1, 1, 0} * frame->air[0].clarity), frame->air[0].haze};
}

static void plan_sky(Renderer *renderer)
{
    const float turn = 2 * (float)M_PI;
    Frame *frame = &renderer->frame;
    for (int x = 0; renderer->bearings_focal != frame->focal_across && x < frame->padded_width; x++)
        renderer->bearings[x] =
            atanf(((float)x + 0.5F - (float)frame->scene.width / 2) / frame->focal_across) / turn;
    renderer->bearings_focal = frame->focal_across;

    int width = frame->scene.stage->sky.width;
    float middle = 2 - fmodf(frame->scene.camera.angle / turn, 1);
    for (int x = 0; x < frame->padded_width; x++) {
        float part = (middle + renderer->bearings[x]) * SKY_REPEATS;
        frame->columns.sky_texels[x] =
            min_int((int)((part - (float)(int)part) * (float)width), width - 1);
    }
}

static void next_stamp(Stage *stage)
{
    if (++stage->stamp != 0)
        return;
    for (int i = 0; i < stage->width * stage->height; i++)
        stage->tiles[i].seen = 0;
    stage->stamp = 1;
}

bool renderer_begin(Renderer *renderer, const Scene *scene)
{
    Frame *frame = &renderer->frame;
    if (!fit_width(renderer, scene->width))
        return false;
    if (renderer->workers.wake)
        renderer->workers.wake(renderer->workers.pool);
    frame->scene = *scene;
    frame->horizon = scene->height / 2;
    frame->row_count = (scene->height - frame->horizon + BAND_ROWS - 1) / BAND_ROWS * BAND_ROWS;
    frame->focal_across = (float)scene->width / 2 / tanf(scene->camera.fov / 2);
    frame->focal = frame->focal_across * (1 + scene->camera.stretch);
    frame->squeeze = 1 / (1 + scene->camera.stretch);
    frame->forward = (Vec2){cosf(scene->camera.angle), -sinf(scene->camera.angle)};
    frame->right = (Vec2){-frame->forward.y, frame->forward.x};
    frame->overlay_count = 0;
    frame->panel_columns.count = 0;
    next_stamp(scene->stage);
    plan_air(frame);
    for (int i = 0; scene->light && i < scene->flash_count; i++)
        light_map_add_flash(scene->light, scene->flashes[i]);

    cast_columns(frame, &renderer->sighting);
    if (frame_has_sky(frame))
        plan_sky(renderer);
    overlays_add_grates(frame, renderer->sighting.grates, renderer->sighting.grate_count);
    return true;
}

TileRange renderer_seen_range(const Renderer *renderer)
{
    return renderer->sighting.range;
}

bool renderer_sees_within(const Renderer *renderer, Vec2 position, float tiles)
{
    const Stage *stage = renderer->frame.scene.stage;
    const TileRange *seen = &renderer->sighting.range;
    int last_x = min_int((int)(position.x + tiles), seen->high_x);
    int last_y = min_int((int)(position.y + tiles), seen->high_y);
    for (int y = max_int((int)(position.y - tiles), seen->low_y); y <= last_y; y++)
        for (int x = max_int((int)(position.x - tiles), seen->low_x); x <= last_x; x++)
            if (stage_tile(stage, x, y)->seen == stage->stamp)
                return true;
    return false;
}

void renderer_add_sprite(Renderer *renderer, const Sprite *sprite)
{
    overlays_add_sprite(&renderer->frame, &renderer->stencils, sprite);
}

void renderer_add_ghost(Renderer *renderer, const Sprite *sprite, float opacity)
{
    overlays_add_ghost(&renderer->frame, sprite, opacity);
}

void renderer_add_panel(Renderer *renderer, const Panel *panel)
{
    overlays_add_panel(&renderer->frame, panel);
}

void renderer_add_particle(Renderer *renderer, const Particle *particle)
{
    overlays_add_particle(&renderer->frame, &renderer->stencils, particle);
}

void renderer_add_tracer(Renderer *renderer, const Particle *from, const Particle *to)
{
    for (int i = 0; i <= TRACER_PARTICLES; i++) {
        float part = (float)i / TRACER_PARTICLES;
        part *= part; // closer together near the eye, where gaps would show
        Particle spark = *from;
        spark.position.x += part * (to->position.x - from->position.x);
        spark.position.y += part * (to->position.y - from->position.y);
        spark.height += part * (to->height - from->height);
        renderer_add_particle(renderer, &spark);
    }
}

void renderer_add_weapon(Renderer *renderer, const SpriteTexture *texture, Vec2 offset)
{
    overlays_add_weapon(&renderer->frame, texture, offset);
}

static void copy_strip(Image target, Image strip, int top)
{
    for (int y = max_int(top, 0); y < min_int(top + BAND_ROWS, target.height); y++)
        memcpy(image_row(target, y), image_row(strip, y - top),
               (size_t)target.width * sizeof *target.pixels);
}

static void fill_band(const Renderer *renderer, int index, int worker)
{
    const Frame *frame = &renderer->frame;
    Image target = renderer->target;
    int width = frame->padded_width;
    int first_row = index * BAND_ROWS;
    int above = frame->horizon - first_row - BAND_ROWS;
    int below = frame->horizon + first_row;
    if (above >= 0 && width == target.width) {
        Band band = {first_row,
                     {image_window(target, 0, below, width, BAND_ROWS),
                      image_window(target, 0, above, width, BAND_ROWS)},
                     .followed = above >= BAND_ROWS && renderer->workers.worker_count == 1};
        kernels[renderer->kernel].draw(frame, &band);
        return;
    }
    Image spare = {renderer->spare_bands + (ptrdiff_t)worker * 2 * BAND_ROWS * width, width,
                   2 * BAND_ROWS, width};
    Band band = {first_row,
                 {image_window(spare, 0, 0, width, BAND_ROWS),
                  image_window(spare, 0, BAND_ROWS, width, BAND_ROWS)},
                 .followed = false};
    kernels[renderer->kernel].draw(frame, &band);
    copy_strip(target, band.sides[ABOVE], above);
    copy_strip(target, band.sides[BELOW], below);
}

void renderer_set_brightness(Renderer *renderer, int percent)
{
    renderer->extra_brightness = percent - BRIGHTNESS_NEUTRAL;
}

// The rows are brightened while they are still in the cache.
static void draw_band(void *context, int index, int worker)
{
    const Renderer *renderer = context;
    int horizon = renderer->frame.horizon;
    int percent = BRIGHTNESS_NEUTRAL + renderer->extra_brightness;
    fill_band(renderer, index, worker);
    brightness_apply(renderer->target, horizon - (index + 1) * BAND_ROWS, BAND_ROWS, percent);
    brightness_apply(renderer->target, horizon + index * BAND_ROWS, BAND_ROWS, percent);
}

void renderer_draw(Renderer *renderer, Image target)
{
    Frame *frame = &renderer->frame;
    assert(target.width == frame->scene.width && target.height == frame->scene.height);
    int bands = frame->row_count / BAND_ROWS;
    overlays_sort(frame);
    renderer->target = target;
    if (renderer->kernel == KERNEL_REFERENCE) {
        draw_reference(frame, target);
        brightness_apply(target, 0, target.height, BRIGHTNESS_NEUTRAL + renderer->extra_brightness);
    } else if (renderer->workers.run) {
        renderer->workers.run(renderer->workers.pool, draw_band, renderer, bands);
    } else {
        for (int i = 0; i < bands; i++)
            draw_band(renderer, i, 0);
    }
    if (frame->scene.light)
        light_map_end_frame(frame->scene.light);
}
