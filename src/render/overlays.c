#include "render/overlays.h"

#include <math.h>
#include <string.h>

#define NEAREST_SPRITE 0.3F
#define SPRITE_TOLERANCE 0.001F // of a storey, by which one may pass through its ceiling
#define NEAREST_PANEL 0.01F
#define MOST_TEXELS_PER_PIXEL 1.5F
#define SPRITE_LIGHT 1.12F // figures stand out a little from the room
#define WEAPON_LEAST_LIGHT 0.3F
#define GHOST_PALLOR 0x5CB4E0
#define SHADOW_DARKNESS 125

enum { SHADOW_SIDE = 64, SPRITE_ONE = 1 << SPRITE_FRACTION };

// From the eye: how far ahead, and how far to the right.
typedef struct {
    float depth, aside;
} ViewPoint;

// Where a whole frame of a picture falls, in pixels.
typedef struct {
    float left, top, width, height;
} Box;

// Pixels `first` to `end` show texels from `start`, in steps of `step`.
typedef struct {
    int first, end;
    int32_t start, step;
} Stretch;

bool stencils_create(Stencils *out)
{
    uint32_t white = UINT32_MAX;
    uint32_t disc[SHADOW_SIDE * SHADOW_SIDE];
    for (int y = 0; y < SHADOW_SIDE; y++) {
        for (int x = 0; x < SHADOW_SIDE; x++) {
            float dx = ((float)x + 0.5F) * 2 / SHADOW_SIDE - 1;
            float dy = ((float)y + 0.5F) * 2 / SHADOW_SIDE - 1;
            float inside = fminf(fmaxf(1 - dx * dx - dy * dy, 0) * 1.4F, 1);
            disc[y * SHADOW_SIDE + x] =
                inside > 0 ? 0xFF000000U | (uint32_t)(inside * inside * SHADOW_DARKNESS) : 0;
        }
    }
    *out = (Stencils){0};
    return sprite_texture_create(&out->dot, (Image){&white, 1, 1, 1}) &&
           sprite_texture_create(&out->shadow,
                                 (Image){disc, SHADOW_SIDE, SHADOW_SIDE, SHADOW_SIDE});
}

void stencils_free(Stencils *stencils)
{
    sprite_texture_free(&stencils->dot);
    sprite_texture_free(&stencils->shadow);
}

static ViewPoint view_point(const Frame *frame, Vec2 position)
{
    float x = (float)(position.x - frame->scene.camera.x);
    float y = (float)(position.y - frame->scene.camera.y);
    return (ViewPoint){x * frame->forward.x + y * frame->forward.y,
                       x * frame->right.x + y * frame->right.y};
}

static float screen_x(const Frame *frame, ViewPoint point)
{
    return (float)frame->scene.width / 2 + point.aside * frame->focal_across / point.depth;
}

static float screen_y(const Frame *frame, float depth, float height)
{
    return (float)frame->horizon + (0.5F - height) * frame->focal / depth;
}

// The first pixel whose centre is at or past the position, from 0 to `limit`.
static int pixel_from(double position, int limit)
{
    return (int)fmin(fmax(ceil(position - 0.5), 0), limit);
}

static int level_for(const SpriteTexture *texture, float texels_per_pixel)
{
    int level = 0;
    while (level + 1 < texture->level_count &&
           texels_per_pixel > MOST_TEXELS_PER_PIXEL * (float)(1 << level))
        level++;
    return level;
}

// Lays `count` texels from `edge` along an axis of `limit` pixels, never reading past them.
static Stretch stretch(double edge, double pixels_per_texel, int count, int limit)
{
    Stretch out = {.first = pixel_from(edge, limit)};
    double start = (out.first + 0.5 - edge) / pixels_per_texel;
    if (start < 0 || start >= count)
        return (Stretch){0};
    out.start = (int32_t)(start * SPRITE_ONE);
    out.step = (int32_t)fmin(fmax(SPRITE_ONE / pixels_per_texel + 0.5, 1), 64 * SPRITE_ONE);
    out.end =
        min_int(out.first + (count * SPRITE_ONE - out.start + out.step - 1) / out.step, limit);
    return out;
}

// Nothing is drawn above the overlay's `top`.
static void add_picture(Frame *frame, Overlay overlay, const SpriteTexture *texture, Box box)
{
    int index = level_for(texture, (float)texture->width / box.width);
    const SpriteLevel *level = &texture->levels[index];
    double across = (double)box.width / texture->width * (1 << index);
    double down = (double)box.height / texture->height * (1 << index);
    Stretch x =
        stretch(box.left + level->left * across, across, level->image.width, frame->scene.width);
    Stretch y =
        stretch(box.top + level->top * down, down, level->image.height, frame->scene.height);
    if (x.first >= x.end || max_int(y.first, overlay.top) >= y.end)
        return;
    y.start += y.step * max_int(overlay.top - y.first, 0);
    y.first = max_int(y.first, overlay.top);
    frame->overlays[frame->overlay_count++] = (Overlay){overlay.kind,
                                                        x.first,
                                                        x.end,
                                                        y.first,
                                                        y.end,
                                                        overlay.depth,
                                                        level,
                                                        x.start,
                                                        x.step,
                                                        y.start,
                                                        y.step,
                                                        .shade = overlay.shade,
                                                        .opacity = overlay.opacity};
}

// The picture's first row that is drawn, over so many pixels more above it.
static void add_chain(Frame *frame, Overlay overlay, const SpriteTexture *texture, Box box,
                      float pixels)
{
    int count = frame->overlay_count;
    add_picture(frame, overlay, texture, (Box){box.left, 0, box.width, (float)frame->scene.height});
    if (frame->overlay_count == count)
        return;
    Overlay *chain = &frame->overlays[count];
    float margin = (float)(chain->level->top << (chain->level - texture->levels));
    chain->top = pixel_from(box.top - pixels, frame->scene.height);
    chain->bottom =
        pixel_from(box.top + margin * box.height / (float)texture->height, frame->scene.height);
    chain->v = chain->dv = 0;
}

// Leaves room for a chain and a shadow, and for the weapon at the end.
static bool has_room(const Frame *frame)
{
    return frame->overlay_count + 4 <= OVERLAYS_MAX;
}

static Shade shade_at(const Frame *frame, Floats4 light, float depth)
{
    Air air = frame_air(frame, depth);
    return (Shade){gain_of(light * air.clarity), air.haze};
}

static Floats4 figure_light(const Frame *frame, Vec2 position, bool bright)
{
    return bright || !frame->scene.light ? (Floats4){1, 1, 1, 0}
                                         : frame_light(frame, position) * SPRITE_LIGHT;
}

static Box box_around(const Frame *frame, ViewPoint point, float middle, float width, float height)
{
    width *= frame->squeeze;
    return (Box){screen_x(frame, point) - width / 2,
                 screen_y(frame, point.depth, middle) - height / 2, width, height};
}

void overlays_add_sprite(Frame *frame, const Stencils *stencils, const Sprite *sprite)
{
    ViewPoint point = view_point(frame, sprite->position);
    point.depth -= sprite->nearer;
    if (point.depth < NEAREST_SPRITE || !has_room(frame))
        return;
    float scale = frame->focal / point.depth;
    float height = sprite->size * scale;
    float width = height * (float)sprite->texture->width / (float)sprite->texture->height;
    Overlay overlay = {
        OVERLAY_SPRITE, .depth = point.depth,
        .shade =
            shade_at(frame, figure_light(frame, sprite->position, sprite->bright), point.depth)};
    float headroom = stage_headroom(frame->scene.stage, sprite->position);
    if (!sprite->bright && sprite->middle + sprite->size / 2 > headroom + SPRITE_TOLERANCE)
        overlay.top = pixel_from(screen_y(frame, point.depth, headroom), frame->scene.height);
    Box box = box_around(frame, point, sprite->middle, width, height);
    add_picture(frame, overlay, sprite->texture, box);
    if (sprite->chain > 0)
        add_chain(frame, overlay, sprite->texture, box, sprite->chain * scale);

    // A disc on the floor, which the eye sees flattened.
    float shadow = sprite->shadow * scale;
    if (frame->scene.light && shadow * 0.5F > point.depth)
        add_picture(frame, (Overlay){OVERLAY_SHADOW, .depth = INFINITY}, &stencils->shadow,
                    box_around(frame, point, 0.01F, shadow, shadow * 0.5F / point.depth));
}

void overlays_add_ghost(Frame *frame, const Sprite *sprite, float opacity)
{
    ViewPoint point = view_point(frame, sprite->position);
    if (point.depth < NEAREST_SPRITE || !has_room(frame))
        return;
    float height = sprite->size * frame->focal / point.depth;
    float width = height * (float)sprite->texture->width / (float)sprite->texture->height;
    Overlay overlay = {OVERLAY_GHOST, .depth = point.depth,
                       .shade = {gain_of((Floats4){0.8F, 0.7F, 0.6F, 0}), GHOST_PALLOR},
                       .opacity = (uint32_t)clamp_int((int)(opacity * 256), 0, 256)};
    add_picture(frame, overlay, sprite->texture,
                box_around(frame, point, sprite->middle, width, height));
}

void overlays_add_particle(Frame *frame, const Stencils *stencils, const Particle *particle)
{
    ViewPoint point = view_point(frame, particle->position);
    if (point.depth < NEAREST_SPRITE || !has_room(frame))
        return;
    float size = fmaxf(particle->size * frame->focal / point.depth, 1);
    Floats4 colour = {particle->colour.blue, particle->colour.green, particle->colour.red, 0};
    Overlay overlay = {
        OVERLAY_SPRITE, .depth = point.depth,
        .shade = shade_at(frame, colour * figure_light(frame, particle->position, particle->bright),
                          point.depth)};
    add_picture(frame, overlay, &stencils->dot,
                box_around(frame, point, particle->height, size, size));
}

void overlays_add_weapon(Frame *frame, const SpriteTexture *texture, Vec2 offset)
{
    const Camera *camera = &frame->scene.camera;
    if (frame->overlay_count == OVERLAYS_MAX)
        return;
    Vec2 hand = {(float)camera->x + 0.3F * frame->forward.x,
                 (float)camera->y + 0.3F * frame->forward.y};
    Floats4 light =
        figure_light(frame, hand, false) * (1 - WEAPON_LEAST_LIGHT) + WEAPON_LEAST_LIGHT;
    float height = (float)frame->scene.height;
    float width = height * frame->squeeze * (float)texture->width / (float)texture->height;
    Box box = {((float)frame->scene.width - width) / 2 + offset.x * height, offset.y * height,
               width, height};
    add_picture(frame, (Overlay){OVERLAY_SPRITE, .shade = shade_at(frame, light, 0)}, texture, box);
}

// Moves an end that is behind the eye along the line, to just in front of it.
static ViewPoint clip_near(ViewPoint end, ViewPoint other)
{
    if (end.depth >= NEAREST_PANEL)
        return end;
    float part = (NEAREST_PANEL - end.depth) / (other.depth - end.depth);
    return (ViewPoint){NEAREST_PANEL, end.aside + part * (other.aside - end.aside)};
}

// Returns whether any column shows.
static bool plan_panel_columns(Frame *frame, const Panel *panel, const Overlay *overlay,
                               ViewPoint from, ViewPoint to)
{
    const SpriteLevel *level = overlay->level;
    float shrink = 1.0F / (float)(1 << (level - panel->texture->levels));
    float texels_across = (float)panel->texture->width * shrink;
    float texels_per_tile = (float)panel->texture->height * shrink / (panel->top - panel->bottom);
    PanelColumns *pool = &frame->panel_columns;
    bool shows = false;
    bool rises = frame->scene.stage->heights && panel->top > 1; // so it may show over the ground
    for (int x = overlay->left; x < overlay->right; x++) {
        float slope = ((float)x + 0.5F - (float)frame->scene.width / 2) / frame->focal_across;
        float part = (slope * from.depth - from.aside) /
                     (to.aside - from.aside - slope * (to.depth - from.depth));
        float depth = from.depth + part * (to.depth - from.depth);
        float u = part * texels_across - (float)level->left;
        int at = overlay->columns + x;
        pool->texels[at] = -1;
        pool->v[at] = pool->dv[at] = 0;
        pool->depths[at] = depth;
        if (!(u >= 0 && u < (float)level->image.width && depth >= NEAREST_PANEL &&
              (rises || depth < frame->columns.depths[x])))
            continue;
        float step = fminf(texels_per_tile * depth / frame->focal, 4);
        float v = ((float)overlay->top + 0.5F - screen_y(frame, depth, panel->top)) * step -
                  (float)level->top;
        pool->texels[at] = (int32_t)u;
        pool->v[at] = (uint32_t)(int64_t)(v * SPRITE_ONE);
        pool->dv[at] = (uint32_t)(step * SPRITE_ONE);
        shows = true;
    }
    return shows;
}

void overlays_add_panel(Frame *frame, const Panel *panel)
{
    ViewPoint from = view_point(frame, panel->from);
    ViewPoint to = view_point(frame, panel->to);
    if (fmaxf(from.depth, to.depth) <= NEAREST_PANEL || !has_room(frame))
        return;
    const ViewPoint ends[2] = {clip_near(from, to), clip_near(to, from)};
    const float edges[2] = {screen_x(frame, ends[0]), screen_x(frame, ends[1])};
    float near = fminf(ends[0].depth, ends[1].depth);
    float far = fmaxf(ends[0].depth, ends[1].depth);
    float depth = (near + far) / 2;
    float pixels_high = (panel->top - panel->bottom) * frame->focal / depth;
    Vec2 middle = {(panel->from.x + panel->to.x) / 2, (panel->from.y + panel->to.y) / 2};

    Overlay overlay = {
        .kind = OVERLAY_PANEL,
        .left = pixel_from(fminf(edges[0], edges[1]), frame->padded_width) / GROUP * GROUP,
        .right = (pixel_from(fmaxf(edges[0], edges[1]), frame->padded_width) + GROUP - 1) / GROUP *
                 GROUP,
        .top =
            pixel_from(fminf(screen_y(frame, near, panel->top), screen_y(frame, far, panel->top)),
                       frame->scene.height),
        .bottom = pixel_from(
            fmaxf(screen_y(frame, near, panel->bottom), screen_y(frame, far, panel->bottom)),
            frame->scene.height),
        .depth = depth,
        .level =
            &panel->texture
                 ->levels[level_for(panel->texture, (float)panel->texture->height / pixels_high)],
        .shade = shade_at(frame, frame_light(frame, middle), depth),
    };
    PanelColumns *pool = &frame->panel_columns;
    overlay.columns = pool->count - overlay.left;
    if (overlay.columns + overlay.right > pool->capacity ||
        !plan_panel_columns(frame, panel, &overlay, from, to))
        return;
    pool->count += overlay.right - overlay.left;
    frame->overlays[frame->overlay_count++] = overlay;
}

static void merge(uint64_t *out, const uint64_t *in, int first, int middle, int end)
{
    for (int left = first, right = middle, at = first; at < end; at++)
        out[at] =
            right == end || (left < middle && in[left] < in[right]) ? in[left++] : in[right++];
}

// A merge sort of our own, because the C library's may allocate.
static void sort_order(Frame *frame, int count)
{
    uint64_t *keys = frame->order;
    uint64_t *spare = keys + OVERLAYS_MAX;
    for (int run = 1; run < count; run *= 2) {
        for (int first = 0; first < count; first += 2 * run)
            merge(spare, keys, first, min_int(first + run, count), min_int(first + 2 * run, count));
        memcpy(keys, spare, (size_t)count * sizeof *keys);
    }
}

// Sorts the furthest first. The bits of a float that is not negative sort as the float does.
static uint64_t order_key(float distance, int index)
{
    uint32_t bits;
    memcpy(&bits, &distance, sizeof bits);
    return (uint64_t)~bits << 32 | (uint32_t)index;
}

static Vec2 tile_middle(const Stage *stage, int index)
{
    int row = index / stage->width;
    return (Vec2){(float)(index % stage->width) + 0.5F, (float)row + 0.5F};
}

void overlays_add_grates(Frame *frame, const int *tiles, int count)
{
    const Stage *stage = frame->scene.stage;
    for (int i = 0; i < count; i++)
        frame->order[i] =
            order_key(fabsf(view_point(frame, tile_middle(stage, tiles[i])).depth), tiles[i]);
    sort_order(frame, count);
    while (count-- > 0) {
        int index = (int)(uint32_t)frame->order[count];
        const StageTile *tile = &stage->tiles[index];
        Vec2 middle = tile_middle(stage, index);
        Vec2 half = tile->faces_north ? (Vec2){0.5F, 0} : (Vec2){0, 0.5F};
        overlays_add_panel(frame, &(Panel){stage->surfaces[tile->surface].grate,
                                           {middle.x - half.x, middle.y - half.y},
                                           {middle.x + half.x, middle.y + half.y},
                                           0,
                                           1});
    }
}

void overlays_sort(Frame *frame)
{
    for (int i = 0; i < frame->overlay_count; i++)
        frame->order[i] = order_key(frame->overlays[i].depth, i);
    sort_order(frame, frame->overlay_count);
    for (int place = 0; place < frame->overlay_count; place++) {
        const Overlay *overlay = frame_overlay(frame, place);
        uint64_t rows =
            (uint64_t)max_int(frame->horizon - overlay->top, overlay->bottom - frame->horizon);
        frame->order[place] = rows << 32 | (uint32_t)frame->order[place];
    }
}
