#include "check/mockup.h"

#include <stdlib.h>

#include "check/script/progress.h"
#include "check/sightlines.h"

Scene scene_around(Point first, Point second, int margin)
{
    return (Scene){
        .low = {min_int(first.x, second.x) - margin, min_int(first.y, second.y) - margin},
        .high = {max_int(first.x, second.x) + margin, max_int(first.y, second.y) + margin}};
}

void mockup_free(Mockup *mockup)
{
    if (mockup)
        world_free(mockup->model);
    free(mockup);
}

static Mockup *mockup_of(Walker *walker)
{
    const Terrain *terrain = walker->terrain;
    Error error;
    if (!walker->mockup && (walker->mockup = calloc(1, sizeof *walker->mockup)))
        walker->mockup->model =
            model_create(terrain->content, terrain->rules, terrain->level->atmosphere.wind,
                         terrain->has_sky, &error);
    walker->out_of_memory |= !walker->mockup || !walker->mockup->model;
    return walker->out_of_memory ? NULL : walker->mockup;
}

static Structure structure_of(const Walker *walker, const Walk *walk, int index, const Tile *tile)
{
    const Ground *ground = &walker->terrain->ground[index];
    uint8_t flags = walk->spots[index].flags;
    if (ground->cracked && flags & SPOT_INTACT)
        return STRUCTURE_CRACKED_WALL;
    if (walker->terms.generous && !sightlines_are_stopped(walker->terrain, walk, index, tile))
        return STRUCTURE_OPEN;
    if (tile->kind == TILE_DOOR)
        return STRUCTURE_DOOR;
    bool stands = tile_is_opaque(tile) && !ground->cracked && !ground->has_wall &&
                  !(progress_at(walker->terrain, walk, index) & TILE_REMOVED);
    return stands || flags & SPOT_WALL ? STRUCTURE_WALL : STRUCTURE_OPEN;
}

static ModelTile tile_of_model(const Walker *walker, const Walk *walk, Point at, int door)
{
    const Terrain *terrain = walker->terrain;
    const Tile *tile = level_tile(terrain->level, at);
    int index = terrain_index(terrain, at);
    const Ground *ground = &terrain->ground[index];
    ModelTile laid = {
        .structure = structure_of(walker, walk, index, tile),
        .made_of = tile_material(
            tile, terrain->heights ? &terrain->heights[level_index(terrain->level, at)] : NULL),
        .open =
            index == door || (progress_at(terrain, walk, index) & TILE_CONTROL) == DOOR_HELD_OPEN};
    if (progress_at(terrain, walk, index) & TILE_REMOVED)
        laid.made_of.grate = laid.made_of.low_wall = false;
    bool is_filled = ground->solid || (ground->scripted && progress_fills(terrain, walk, index));
    bool has_explosive = ground->explosive && walk->spots[index].flags & SPOT_INTACT;
    laid.blocks = laid.structure != STRUCTURE_OPEN || is_filled || has_explosive;
    if (has_explosive || (is_filled && ground->is_floor)) {
        int cover = terrain_cover(terrain, index, has_explosive);
        laid.made_of.covered = cover != NO_KIND;
        laid.made_of.cover = (uint16_t)max_int(cover, 0);
    }
    return laid;
}

static uint64_t shape_with(uint64_t shape, uint64_t detail)
{
    return (shape ^ detail) * 0x100000001B3U;
}

// One with no speed may have been woken and still be there, and then surprise doubles nothing.
int mockup_toughness(const Content *content, int kind)
{
    const ActorDef *def = actor_def(content, kind);
    int most = 0;
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        most = max_int(most, def->health[difficulty]);
    return enemy_fights(def) && def->speed == 0 ? 2 * most : most;
}

static bool add_enemy(Mockup *mockup, const Terrain *terrain, int tile, bool is_fight)
{
    const Thing *enemy = terrain_enemy(terrain, tile);
    Point at = point_subtract(enemy->tile, tile_of(mockup->corner));
    mockup->shape =
        shape_with(mockup->shape, (uint64_t)enemy->kind << 16 | (uint64_t)(at.x << 8 | at.y));
    int hit_points = is_fight
                         ? actor_def(terrain->content, enemy->kind)->health[terrain->difficulty]
                         : mockup_toughness(terrain->content, enemy->kind);
    return model_add_enemy(mockup->model, enemy->kind, at, hit_points);
}

static bool add_enemies(Mockup *mockup, const Walker *walker, const Walk *walk, Scene scene)
{
    const Terrain *terrain = walker->terrain;
    bool fit = !scene.foe || add_enemy(mockup, terrain, scene.foe, true);
    for (Point at = scene.low; !walker->terms.generous && at.y <= scene.high.y; at.y++) {
        for (at.x = scene.low.x; at.x <= scene.high.x; at.x++) {
            int tile = terrain_index(terrain, at);
            if (walk->spots[tile].flags & SPOT_INTACT && tile != scene.foe &&
                !ground_is_breakable(&terrain->ground[tile]))
                fit &= add_enemy(mockup, terrain, tile, scene.foe);
        }
    }
    return fit;
}

Mockup *mockup_set(Walker *walker, const Walk *walk, Scene scene)
{
    const Terrain *terrain = walker->terrain;
    Mockup *mockup = mockup_of(walker);
    if (!mockup)
        return NULL;
    scene.low = (Point){max_int(scene.low.x, 0), max_int(scene.low.y, 0)};
    scene.high = (Point){min_int(scene.high.x, terrain->level->width - 1),
                         min_int(scene.high.y, terrain->level->height - 1)};
    Point size = point_add(point_subtract(scene.high, scene.low), (Point){1, 1});
    // Harm is measured in full, so that the same shots are chosen on every difficulty.
    model_begin(mockup->model, size, scene.foe ? terrain->difficulty : DIFFICULTY_COUNT - 1);
    mockup->model->ballistic = terrain->ballistic || loadout_is_ballistic(&walk->loadout);
    mockup->corner = (Point){scene.low.x * TILE_UNITS, scene.low.y * TILE_UNITS};
    mockup->shape = (uint64_t)size.x;
    for (Point at = scene.low; at.y <= scene.high.y; at.y++) {
        for (at.x = scene.low.x; at.x <= scene.high.x; at.x++) {
            ModelTile tile = tile_of_model(walker, walk, at, scene.door);
            TileMaterial made_of = tile.made_of;
            model_lay(mockup->model, point_subtract(at, scene.low), tile);
            mockup->shape = shape_with(
                mockup->shape, 1 | tile.open << 1 | made_of.grate << 2 | made_of.axis << 3 |
                                   made_of.sky << 4 | made_of.material << 5 | tile.structure << 8 |
                                   made_of.covered << 12 | made_of.cover << 13);
            mockup->shape =
                shape_with(mockup->shape, (uint64_t)made_of.top << 16 | made_of.ceiling);
        }
    }
    walker->work += (int64_t)size.x * size.y;
    return add_enemies(mockup, walker, walk, scene) ? mockup : NULL;
}
