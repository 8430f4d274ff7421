#include "view/aim.h"

#include <math.h>

#include "sim/solids.h"
#include "sim/targeting.h"
#include "view/effects.h"

#define RING_TILES 0.035F
#define RING_TILES_PER_TILE 0.02F // it grows with distance, but more slowly than it shrinks

enum { RING_SIDE = 64 };

static Ray ray_through(Camera camera, float slope, unsigned layers)
{
    float ahead_x = cosf(camera.angle);
    float ahead_y = -sinf(camera.angle);
    return (Ray){.origin = {(int32_t)(camera.x * TILE_UNITS), (int32_t)(camera.y * TILE_UNITS)},
                 .direction = {(int32_t)((ahead_x - slope * ahead_y) * TILE_UNITS),
                               (int32_t)((ahead_y + slope * ahead_x) * TILE_UNITS)},
                 .layers = layers};
}

// Among heights, a sloping ray goes as a stair of short level ones.
static Pick pick_by_steps(const World *world, Ray ray, float rise_per_tile)
{
    enum { STEPS_PER_TILE = 16, MOST_STEPS = 128 * STEPS_PER_TILE };
    const Point origin = ray.origin;
    const unsigned layers = ray.layers;
    Pick pick = {rise_per_tile < 0 ? PICK_FLOOR : PICK_CEILING, .hit.point = origin,
                 .height = TILE_UNITS};
    ray.range = TILE_UNITS / STEPS_PER_TILE + 1;
    ray.height = HALF_TILE;
    for (int step = 1; step <= MOST_STEPS; step++) {
        Headroom room = headroom_at(world, tile_of(ray.origin), ray.height);
        ray.height =
            HALF_TILE + (int32_t)(rise_per_tile * (float)step * TILE_UNITS / STEPS_PER_TILE);
        if (ray.height >= room.ceiling || ray.height <= room.floor) {
            pick.height = clamp_int(ray.height, room.floor, room.ceiling);
            pick.hit.face = NO_DIRECTION;
            pick.kind = room.floor > 0 && ray.height <= room.floor ? PICK_HIT : pick.kind;
            pick.hit.layer = pick.kind == PICK_HIT ? LAYER_WALLS : LAYER_NONE;
            pick.hit.material = world_material(world, tile_of(ray.origin))->material;
            break;
        }
        ray.layers = ray.height < TILE_UNITS ? layers : LAYERS_OPAQUE;
        RayHit hit = ray_cast(world, &ray);
        if (hit.layer && (ray.height < TILE_UNITS || world_contains(world, hit.tile))) {
            hit.distance = point_length(point_subtract(hit.point, origin));
            return (Pick){PICK_HIT, hit, ray.height};
        }
        if (hit.layer)
            break;
        ray.origin = hit.point;
    }
    pick.hit.point = ray.origin;
    pick.hit.tile = tile_of(ray.origin);
    pick.hit.distance = point_length(point_subtract(ray.origin, origin));
    return pick;
}

// Rays are level, so one that would slope is cut short where it would meet the floor or ceiling.
Pick aim_pick(const World *world, Camera camera, Vec2 spot)
{
    float spread = tanf(camera.fov / 2);
    spot.y /= 1 + camera.stretch;
    Ray ray =
        ray_through(camera, spot.x * spread,
                    LAYERS_OPAQUE | LAYER_GRATES | LAYER_COVER | LAYER_DRIFTERS | LAYERS_TARGET);
    if (world_material(world, (Point){0, 0})->ceiling)
        return pick_by_steps(world, ray, spot.y * spread / hypotf(1, spot.x * spread));
    float tiles = 0.5F * hypotf(1, spot.x * spread) / fmaxf(fabsf(spot.y * spread), 0.0001F);
    ray.range = tiles < 2 * LEVEL_MAX_SIDE ? max_int((int32_t)(tiles * TILE_UNITS), 1) : 0;
    Pick pick = {PICK_HIT, ray_cast(world, &ray), HALF_TILE};
    if (pick.hit.layer == LAYER_NONE) {
        pick.kind = spot.y < 0 ? PICK_FLOOR : PICK_CEILING;
        pick.height = spot.y < 0 ? 0 : TILE_UNITS;
        pick.hit.tile = tile_of(pick.hit.point);
    }
    return pick;
}

bool aim_project(Camera camera, Vec2 position, float height, Vec2 *spot)
{
    Vec2 offset = {position.x - (float)camera.x, position.y - (float)camera.y};
    float depth = offset.x * cosf(camera.angle) - offset.y * sinf(camera.angle);
    float aside = offset.x * sinf(camera.angle) + offset.y * cosf(camera.angle);
    float half_width = depth * tanf(camera.fov / 2);
    if (depth < 0.05F)
        return false;
    *spot = (Vec2){aside / half_width, (height - 0.5F) * (1 + camera.stretch) / half_width};
    return true;
}

static bool is_same_thing(const RayHit *a, const RayHit *b)
{
    return a->layer == b->layer &&
           (a->layer == LAYER_EXPLOSIVES ? point_equals(a->tile, b->tile) : a->index == b->index);
}

AimRing aim_ring(const World *world, Camera camera)
{
    RayHit target = weapon_target(world, (int32_t)lroundf(camera.angle / radians_of(1)));
    unsigned incoming = world->ballistic ? LAYERS_INCOMING : 0; // or shots pass through them
    Ray ray = ray_through(
        camera, 0, LAYERS_OPAQUE | LAYER_COVER | LAYER_ENEMIES | LAYER_EXPLOSIVES | incoming);
    RayHit hit = ray_cast(world, &ray);
    if (target.layer && !is_same_thing(&hit, &target)) {
        ray.direction = point_subtract(target.point, ray.origin);
        ray.range = point_length(ray.direction);
        hit = ray_cast(world, &ray); // so that cover in front of the target does not hide the ring
    }
    return (AimRing){hit, target.layer != LAYER_NONE};
}

void aim_draw_marker(Renderer *renderer, const Art *art, const World *world, Camera camera)
{
    AimRing marker = aim_ring(world, camera);
    RayHit hit = marker.hit;
    const SpriteTexture *ring = strip_frame(art->rings, marker.red);
    float size = RING_TILES + RING_TILES_PER_TILE * in_tiles(hit.distance);
    if (hit.layer & LAYERS_OPAQUE && hit.face != NO_DIRECTION) {
        // A door is drawn with no thickness, but its ring may float a little.
        Panel panel = panel_on_face(ring, tiles_of(hit.point), hit.face, 0.5F, size);
        renderer_add_panel(renderer, &panel);
    } else {
        renderer_add_sprite(renderer, &(Sprite){ring, tiles_of(hit.point), 0.5F, size,
                                                .bright = true, .nearer = 0.1F});
    }
}

bool aim_make_rings(Image *out)
{
    static const uint32_t colours[] = {0xD8D4C0, 0xFF4028};
    Error ignored;
    if (!image_create(out, COUNT_OF(colours) * RING_SIDE, RING_SIDE, &ignored))
        return false;
    for (int y = 0; y < out->height; y++) {
        for (int x = 0; x < out->width; x++) {
            float radius = hypotf((float)(2 * (x % RING_SIDE) + 1 - RING_SIDE),
                                  (float)(2 * y + 1 - RING_SIDE)) /
                           RING_SIDE;
            if (radius > 0.74F && radius < 1)
                image_row(*out, y)[x] = (uint32_t)ALPHA_GLOWS << 24 | colours[x / RING_SIDE];
        }
    }
    return true;
}
