#include "render/light_bake.h"

#include <math.h>

#define CORNER_DARKNESS 0.42F // right against a wall
#define CORNER_REACH 0.6F
#define DAYLIGHT_REACH 2.6F
#define POOL_BRIGHTNESS 1.7F
#define LIGHT_KNEE 0.75F
#define LIGHT_MOST 1.8F

enum { DAYLIGHT_TILES = 2, HALF_OPEN = 32768, NEIGHBOURS = 9, CENTRE = 4 };

// A tile's 3 x 3 neighbourhood in reading order, as one bit for each wall.
typedef unsigned Walls;

static bool is_any_wall(const Stage *stage, int x, int y)
{
    return !stage_contains(stage, x, y) || stage_tile(stage, x, y)->shape == SHAPE_WALL;
}

// Light passes over a wall of less than a storey, and falls on its top.
static bool is_wall(const Stage *stage, int x, int y)
{
    return is_any_wall(stage, x, y) && (!stage->heights || !stage_contains(stage, x, y) ||
                                        stage->heights[y * stage->width + x].top >= STAGE_STOREY);
}

static Walls walls_around(const Stage *stage, int x, int y)
{
    Walls walls = 0;
    for (int i = 0; i < NEIGHBOURS; i++)
        walls |= (Walls)is_wall(stage, x + i % 3 - 1, y + i / 3 - 1) << i;
    return walls;
}

static bool wall_at(Walls walls, int dx, int dy)
{
    return walls >> (CENTRE + dx + 3 * dy) & 1;
}

static bool slab_between(const StageTile *door, int x, int y, Vec2 from, Vec2 to)
{
    float middle = (float)(door->faces_north ? y : x) + 0.5F;
    return door->faces_north ? (from.y < middle) != (to.y < middle)
                             : (from.x < middle) != (to.x < middle);
}

// Both ends must lie inside the stage.
static bool is_clear(const Stage *stage, Vec2 from, Vec2 to, bool doors_open)
{
    int x = (int)from.x;
    int y = (int)from.y;
    int step_x = to.x < from.x ? -1 : 1;
    int step_y = to.y < from.y ? -1 : 1;
    float run = fabsf(to.x - from.x);
    float rise = fabsf(to.y - from.y);
    // Below zero, the next column boundary comes before the next row boundary.
    float lead = fabsf((float)(x + (step_x > 0)) - from.x) * rise -
                 fabsf((float)(y + (step_y > 0)) - from.y) * run;
    for (;;) {
        const StageTile *tile = stage_tile(stage, x, y);
        if (tile->shape == SHAPE_WALL && is_wall(stage, x, y))
            return false;
        if (tile->shape == SHAPE_DOOR && !(doors_open && tile->opening > HALF_OPEN) &&
            slab_between(tile, x, y, from, to))
            return false;
        if (x == (int)to.x && y == (int)to.y)
            return true;
        if (y == (int)to.y || (x != (int)to.x && lead < 0)) {
            x += step_x;
            lead += rise;
        } else {
            y += step_y;
            lead -= run;
        }
    }
}

// Where a cell takes its light from. One inside a wall takes it from just outside, so that the
// blend at the foot of the wall never mixes in the room behind. False if it is deep in rock.
static bool sample_point(Walls walls, int cell_x, int cell_y, Vec2 *out)
{
    *out = (Vec2){((float)cell_x + 0.5F) / LIGHT_CELLS_PER_TILE,
                  ((float)cell_y + 0.5F) / LIGHT_CELLS_PER_TILE};
    if (!wall_at(walls, 0, 0))
        return true;
    Vec2 corner = {floorf(out->x), floorf(out->y)};
    Vec2 offset = {out->x - corner.x - 0.5F, out->y - corner.y - 0.5F};
    int dx = offset.x < 0 ? -1 : 1;
    int dy = offset.y < 0 ? -1 : 1;
    bool by_x = !wall_at(walls, dx, 0);
    bool by_y = !wall_at(walls, 0, dy);
    if (by_x && by_y) {
        by_x = fabsf(offset.x) >= fabsf(offset.y);
        by_y = !by_x;
    }
    if (by_x || !by_y)
        out->x = corner.x + 0.5F + 0.52F * (float)dx;
    if (by_y || !by_x)
        out->y = corner.y + 0.5F + 0.52F * (float)dy;
    return by_x || by_y || !wall_at(walls, dx, dy);
}

static float corner_shade(float distance)
{
    float nearness = fmaxf(1 - distance / CORNER_REACH, 0);
    return 1 - CORNER_DARKNESS * nearness * nearness;
}

static float openness(const Stage *stage, Vec2 point)
{
    int x = (int)point.x;
    int y = (int)point.y;
    int dx = point.x - (float)x < 0.5F ? -1 : 1;
    int dy = point.y - (float)y < 0.5F ? -1 : 1;
    float to_x = fabsf((float)(x + (dx > 0)) - point.x);
    float to_y = fabsf((float)(y + (dy > 0)) - point.y);
    bool (*shades)(const Stage *, int, int) = is_any_wall(stage, x, y) ? is_wall : is_any_wall;
    bool wall_x = shades(stage, x + dx, y);
    bool wall_y = shades(stage, x, y + dy);
    if (wall_x || wall_y)
        return (wall_x ? corner_shade(to_x) : 1) * (wall_y ? corner_shade(to_y) : 1);
    return shades(stage, x + dx, y + dy) ? corner_shade(sqrtf(to_x * to_x + to_y * to_y)) : 1;
}

// Bright in a pool beneath the lamp, with a long soft tail.
static float falloff(const Lamp *lamp, Vec2 point)
{
    float dx = lamp->position.x - point.x;
    float dy = lamp->position.y - point.y;
    float reach = (dx * dx + dy * dy) / (lamp->radius * lamp->radius);
    return reach < 1 ? POOL_BRIGHTNESS * (1 - reach) * (1 - reach) / (1 + 20 * reach) : 0;
}

static bool is_under_sky(const Stage *stage, int x, int y)
{
    return !is_wall(stage, x, y) && stage_is_under_sky(stage, x, y);
}

// 0 or 1 if every open tile near this one agrees, and otherwise -1.
static int plain_daylight(const Stage *stage, int x, int y)
{
    bool sky = false;
    bool roof = false;
    for (int near_y = y - DAYLIGHT_TILES - 1; near_y <= y + DAYLIGHT_TILES + 1; near_y++) {
        for (int near_x = x - DAYLIGHT_TILES - 1; near_x <= x + DAYLIGHT_TILES + 1; near_x++) {
            sky |= is_under_sky(stage, near_x, near_y);
            roof |= !is_wall(stage, near_x, near_y) && !is_under_sky(stage, near_x, near_y);
        }
    }
    return sky && roof ? -1 : sky;
}

// The share of the tiles in sight that are open to the sky, so daylight fades in under a roof.
static float daylight_at(const Stage *stage, Vec2 point)
{
    float sky = 0;
    float all = 1e-6F;
    for (int y = (int)point.y - DAYLIGHT_TILES; y <= (int)point.y + DAYLIGHT_TILES; y++) {
        for (int x = (int)point.x - DAYLIGHT_TILES; x <= (int)point.x + DAYLIGHT_TILES; x++) {
            Lamp gap = {{(float)x + 0.5F, (float)y + 0.5F}, .radius = DAYLIGHT_REACH};
            float weight = sqrtf(falloff(&gap, point));
            if (weight == 0 || is_wall(stage, x, y) || !is_clear(stage, gap.position, point, false))
                continue;
            all += weight;
            sky += is_under_sky(stage, x, y) ? weight : 0;
        }
    }
    return sky / all;
}

static float strongest_of(Rgb light)
{
    return fmaxf(fmaxf(light.red, light.green), light.blue);
}

static uint32_t pack(Rgb light, float factor)
{
    light = rgb_scale(light, factor * LIGHT_ONE);
    return (uint32_t)(light.red + 0.5F) << 16 | (uint32_t)(light.green + 0.5F) << 8 |
           (uint32_t)(light.blue + 0.5F);
}

// Eases off where many lamps meet. All three channels ease alike, so strong light keeps its colour.
static float easing(Rgb light)
{
    float excess = fmaxf(strongest_of(light) - LIGHT_KNEE, 0);
    return (LIGHT_KNEE + excess / (1 + excess)) / (LIGHT_KNEE + excess);
}

static uint32_t unlit_cell(const LightMap *map, bool under_sky)
{
    Rgb light = under_sky ? rgb_add(map->ambient, map->daylight) : map->ambient;
    return pack(light, easing(light));
}

Floats4 light_map_unlit(const LightMap *map, bool under_sky)
{
    uint32_t cell = unlit_cell(map, under_sky);
    return light_cell_channels(&cell) * LIGHT_CHANNEL_SCALES;
}

static uint32_t bake_point(const LightMap *map, Vec2 point, int plain_sky, const Lamp *const *lamps,
                           int lamp_count)
{
    float sky = plain_sky < 0 ? daylight_at(map->stage, point) : (float)plain_sky;
    Rgb light = rgb_add(map->ambient, rgb_scale(map->daylight, sky));
    float flame = 0;
    for (int i = 0; i < lamp_count; i++) {
        float share = falloff(lamps[i], point);
        if (share == 0 || !is_clear(map->stage, lamps[i]->position, point, false))
            continue;
        Rgb added = rgb_scale(lamps[i]->colour, share);
        light = rgb_add(light, added);
        flame += lamps[i]->flickers ? added.red + added.green + added.blue : 0;
    }
    uint32_t flickering = (uint32_t)(127 * flame / (light.red + light.green + light.blue + 1e-3F));
    return flickering << 24 | pack(light, easing(light) * openness(map->stage, point));
}

static uint32_t add_flash(const LightMap *map, Vec2 point, uint32_t cell, const Lamp *flash)
{
    float share = falloff(flash, point);
    if (share * LIGHT_ONE < 1 || !is_clear(map->stage, flash->position, point, true))
        return cell;
    Rgb light =
        rgb_add(rgb_scale(rgb_of(cell), 255.0F / LIGHT_ONE), rgb_scale(flash->colour, share));
    return (cell & 0xFF000000U) | pack(light, LIGHT_MOST / fmaxf(strongest_of(light), LIGHT_MOST));
}

// Bakes the lamps or, given a flash, adds that.
static void light_tile(LightMap *map, int x, int y, const Lamp *const *lamps, int lamp_count,
                       const Lamp *flash)
{
    Walls walls = walls_around(map->stage, x, y);
    if (walls == (1U << NEIGHBOURS) - 1)
        return;
    int plain_sky = flash ? 0 : plain_daylight(map->stage, x, y);
    for (int i = 0; i < LIGHT_CELLS_PER_TILE * LIGHT_CELLS_PER_TILE; i++) {
        int cell_x = x * LIGHT_CELLS_PER_TILE + i % LIGHT_CELLS_PER_TILE;
        int cell_y = y * LIGHT_CELLS_PER_TILE + i / LIGHT_CELLS_PER_TILE;
        uint32_t *cell = &map->cells[cell_y * map->pitch + cell_x];
        Vec2 point;
        if (sample_point(walls, cell_x, cell_y, &point))
            *cell = flash ? add_flash(map, point, *cell, flash)
                          : bake_point(map, point, plain_sky, lamps, lamp_count);
    }
}

static void light_box(LightMap *map, CellBox box, const Lamp *const *lamps, int lamp_count,
                      const Lamp *flash)
{
    for (int y = box.y; y < box.y + box.height; y += LIGHT_CELLS_PER_TILE)
        for (int x = box.x; x < box.x + box.width; x += LIGHT_CELLS_PER_TILE)
            light_tile(map, x / LIGHT_CELLS_PER_TILE, y / LIGHT_CELLS_PER_TILE, lamps, lamp_count,
                       flash);
}

void light_bake(LightMap *map, CellBox box, const Lamp *const *lamps, int lamp_count)
{
    if (map->stage->heights) // a ceiling can show over the middle of a thick wall
        light_bake_roughly(map, box);
    light_box(map, box, lamps, lamp_count, NULL);
}

void light_bake_roughly(LightMap *map, CellBox box)
{
    const uint32_t cells[2] = {unlit_cell(map, false), unlit_cell(map, true)};
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            map->cells[y * map->pitch + x] = cells[stage_is_under_sky(
                map->stage, x / LIGHT_CELLS_PER_TILE, y / LIGHT_CELLS_PER_TILE)];
}

void light_bake_flash(LightMap *map, CellBox box, const Lamp *flash)
{
    Vec2 at = flash->position;
    if (at.x >= 0 && at.y >= 0 && stage_contains(map->stage, (int)at.x, (int)at.y))
        light_box(map, box, NULL, 0, flash);
}
