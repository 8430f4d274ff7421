#include "render/light_map.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "render/light_bake.h"

enum {
    DISTRICT_TILES = 16,
    FLASH_MAX_CELLS = (2 * FLASH_MAX_RADIUS + 1) * LIGHT_CELLS_PER_TILE,
    PATCH_MAX_LAMPS = 256,
    FAR_BAKES_PER_FRAME = 12,
};

typedef enum { PATCH_EMPTY, PATCH_ROUGH, PATCH_BAKED } PatchState;

static_assert(LAMP_MAX_RADIUS + 1 <= DISTRICT_TILES, "a lamp must reach only the next district");

static int district_of(const LightMap *map, Vec2 position)
{
    int across = clamp_int((int)position.x / DISTRICT_TILES, 0, map->districts_across - 1);
    int down = clamp_int((int)position.y / DISTRICT_TILES, 0, map->districts_down - 1);
    return down * map->districts_across + across;
}

static void sort_lamps(LightMap *map, const Lamp *lamps, int count)
{
    int districts = map->districts_across * map->districts_down;
    int *next = map->district_ends; // first counts, then starts, and at last ends
    for (int i = 0; i < count; i++)
        next[district_of(map, lamps[i].position)]++;
    for (int i = 0, start = 0; i < districts; i++) {
        int size = next[i];
        next[i] = start;
        start += size;
    }
    for (int i = 0; i < count; i++)
        map->lamps[next[district_of(map, lamps[i].position)]++] = lamps[i];
}

bool light_map_create(LightMap *out, const Stage *stage, const Lamp *lamps, int lamp_count,
                      Rgb ambient, Rgb daylight)
{
    int rows = stage->height * LIGHT_CELLS_PER_TILE;
    *out = (LightMap){
        .stage = stage,
        .ambient = ambient,
        .daylight = daylight,
        .lamp_count = lamp_count,
        .pitch = stage->width * LIGHT_CELLS_PER_TILE,
        .last_x = stage->width * LIGHT_UNITS_PER_TILE - LIGHT_SUBCELLS - 1,
        .last_y = stage->height * LIGHT_UNITS_PER_TILE - LIGHT_SUBCELLS - 1,
        .patches_across = stage->width / LIGHT_PATCH_TILES + 1,
        .districts_across = stage->width / DISTRICT_TILES + 1,
        .districts_down = stage->height / DISTRICT_TILES + 1,
    };
    out->cells = calloc((size_t)out->pitch * (size_t)rows, sizeof *out->cells);
    out->patches =
        calloc((size_t)out->patches_across * (size_t)(stage->height / LIGHT_PATCH_TILES + 1),
               sizeof *out->patches);
    out->lamps = calloc((size_t)lamp_count + 1, sizeof *out->lamps);
    out->district_ends = calloc((size_t)out->districts_across * (size_t)out->districts_down,
                                sizeof *out->district_ends);
    out->saved_cells =
        calloc((size_t)FLASHES_MAX * FLASH_MAX_CELLS * FLASH_MAX_CELLS, sizeof *out->saved_cells);
    if (!out->cells || !out->patches || !out->lamps || !out->district_ends || !out->saved_cells)
        return false;
    sort_lamps(out, lamps, lamp_count);
    return true;
}

void light_map_free(LightMap *map)
{
    free(map->cells);
    free(map->patches);
    free(map->lamps);
    free(map->district_ends);
    free(map->saved_cells);
    *map = (LightMap){0};
}

// The cells of the tiles from (x0, y0) to (x1, y1), as far as they lie inside.
static CellBox cells_of_tiles(const Stage *stage, int x0, int y0, int x1, int y1)
{
    x0 = clamp_int(x0, 0, stage->width);
    y0 = clamp_int(y0, 0, stage->height);
    return (CellBox){x0 * LIGHT_CELLS_PER_TILE, y0 * LIGHT_CELLS_PER_TILE,
                     (clamp_int(x1 + 1, x0, stage->width) - x0) * LIGHT_CELLS_PER_TILE,
                     (clamp_int(y1 + 1, y0, stage->height) - y0) * LIGHT_CELLS_PER_TILE};
}

static int lamps_near(const LightMap *map, Vec2 centre, const Lamp **out)
{
    int home = district_of(map, centre);
    int count = 0;
    for (int near = 0; near < 9; near++) {
        int across = home % map->districts_across + near % 3 - 1;
        int down = home / map->districts_across + near / 3 - 1;
        if (across < 0 || across >= map->districts_across || down < 0 ||
            down >= map->districts_down)
            continue;
        int district = down * map->districts_across + across;
        for (int i = district ? map->district_ends[district - 1] : 0;
             i < map->district_ends[district]; i++) {
            const Lamp *lamp = &map->lamps[i];
            float distance =
                fmaxf(fabsf(lamp->position.x - centre.x), fabsf(lamp->position.y - centre.y));
            if (!lamp->off && distance < lamp->radius + LIGHT_PATCH_TILES / 2.0F + 1 &&
                count < PATCH_MAX_LAMPS)
                out[count++] = lamp;
        }
    }
    return count;
}

static void bake_patch(LightMap *map, int across, int down, PatchState state)
{
    int x = across * LIGHT_PATCH_TILES;
    int y = down * LIGHT_PATCH_TILES;
    CellBox box =
        cells_of_tiles(map->stage, x, y, x + LIGHT_PATCH_TILES - 1, y + LIGHT_PATCH_TILES - 1);
    const Lamp *lamps[PATCH_MAX_LAMPS];
    Vec2 centre = {(float)x + LIGHT_PATCH_TILES / 2.0F, (float)y + LIGHT_PATCH_TILES / 2.0F};
    if (state == PATCH_BAKED)
        light_bake(map, box, lamps, lamps_near(map, centre, lamps));
    else
        light_bake_roughly(map, box);
}

// PATCH_EMPTY forgets the patches, and the others bring them at least that far.
static void set_patches(LightMap *map, int x, int y, int tiles, PatchState state)
{
    int last_across = min_int(x + tiles, map->stage->width - 1) / LIGHT_PATCH_TILES;
    int last_down = min_int(y + tiles, map->stage->height - 1) / LIGHT_PATCH_TILES;
    for (int down = max_int(y - tiles, 0) / LIGHT_PATCH_TILES; down <= last_down; down++) {
        for (int across = max_int(x - tiles, 0) / LIGHT_PATCH_TILES; across <= last_across;
             across++) {
            uint8_t *patch = &map->patches[down * map->patches_across + across];
            if (state > *patch)
                bake_patch(map, across, down, state);
            if (state > *patch || state == PATCH_EMPTY)
                *patch = state;
        }
    }
}

void light_map_prepare(LightMap *map, int x, int y, int tiles)
{
    set_patches(map, x, y, tiles, PATCH_BAKED);
}

void light_map_prepare_far(LightMap *map, int x, int y)
{
    if (map->patches[y / LIGHT_PATCH_TILES * map->patches_across + x / LIGHT_PATCH_TILES] !=
            PATCH_BAKED &&
        map->far_bakes_left > 0) {
        map->far_bakes_left--;
        set_patches(map, x, y, 0, PATCH_BAKED);
    }
    set_patches(map, x, y, 1, PATCH_ROUGH);
}

void light_map_forget(LightMap *map, int x, int y)
{
    set_patches(map, x, y, LAMP_MAX_RADIUS, PATCH_EMPTY);
}

static void exchange_cells(LightMap *map, int flash, bool saving)
{
    CellBox box = map->flashed[flash];
    size_t size = (size_t)box.width * sizeof *map->cells;
    for (int y = 0; y < box.height; y++) {
        uint32_t *live = map->cells + (box.y + y) * map->pitch + box.x;
        uint32_t *saved = map->saved_cells + (flash * FLASH_MAX_CELLS + y) * FLASH_MAX_CELLS;
        memcpy(saving ? saved : live, saving ? live : saved, size);
    }
}

void light_map_add_flash(LightMap *map, Lamp flash)
{
    if (map->flash_count == FLASHES_MAX)
        return;
    flash.radius = fminf(flash.radius, FLASH_MAX_RADIUS);
    int x = (int)flash.position.x;
    int y = (int)flash.position.y;
    int reach = (int)ceilf(flash.radius);
    CellBox box = cells_of_tiles(map->stage, x - reach, y - reach, x + reach, y + reach);
    light_map_prepare(map, x, y, reach);
    map->flashed[map->flash_count] = box;
    exchange_cells(map, map->flash_count++, true);
    light_bake_flash(map, box, &flash);
}

void light_map_end_frame(LightMap *map)
{
    map->far_bakes_left = FAR_BAKES_PER_FRAME;
    while (map->flash_count > 0)
        exchange_cells(map, --map->flash_count, false);
}
