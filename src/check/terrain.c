#include "check/terrain.h"

#include <stdlib.h>

#include "sim/area_layout.h"
#include "sim/enemy_defs.h"
#include "sim/item_defs.h"

enum { LARGEST_TOMB_TILES = 500 };

static bool flanks_door(const Level *level, Point at)
{
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        Point next = tile_toward(at, side);
        Axis flanked = side % 4 == EAST ? AXIS_NORTH_SOUTH : AXIS_EAST_WEST;
        if (level_contains(level, next) && level_tile(level, next)->kind == TILE_DOOR &&
            level_tile(level, next)->axis == flanked)
            return true;
    }
    return false;
}

bool terrain_is_plain_wall(const Terrain *terrain, int tile)
{
    Point at = terrain_point(terrain, tile);
    return !level_contains(terrain->level, at) ||
           (terrain->ground[tile].solid && tile_is_wall(level_tile(terrain->level, at)));
}

bool terrain_can_start(const Terrain *terrain)
{
    const Level *level = terrain->level;
    const Ground *ground = &terrain->ground[terrain->start];
    return level->has_start && !ground->solid && !ground->has_wall &&
           !ground_is_breakable(ground) && level_tile(level, level->start)->kind != TILE_DOOR;
}

bool terrain_switch_works(const Terrain *terrain, Point at, Direction facing)
{
    return rules_have(terrain->rules, MEND_ANY_SIDE_SWITCHES) ||
           (facing % 4 == EAST && !flanks_door(terrain->level, at));
}

static void place_tile(Terrain *terrain, Point at)
{
    const Tile *tile = level_tile(terrain->level, at);
    Ground *ground = &terrain->ground[terrain_index(terrain, at)];
    bool is_exit = tile_is_exit(tile);
    ground->marked = tile->marker == MARKER_PUSHWALL && !tile_is_gate(tile);
    ground->is_floor = tile->kind == TILE_FLOOR;
    ground->cracked = tile->kind == TILE_CRACKED && !level_is_border(terrain->level, at);
    ground->has_wall = ground->marked && tile_is_wall(tile);
    ground->is_switch = ground->marked && is_exit;
    ground->solid =
        tile->kind == TILE_GRATE || (tile_is_wall(tile) && !ground->marked && !ground->cracked);
    ground->stops_walls = ground->solid || tile->kind == TILE_DOOR;
    ground->lock = tile->kind == TILE_DOOR && tile->lock != LOCK_NONE ? 1 << tile->lock : 0;
    terrain->has_breakables |= ground->cracked;
    ground->wins |= tile->marker == MARKER_VICTORY;
    terrain->exit_count += is_exit || tile->marker == MARKER_VICTORY;
    for (int side = 0; is_exit && !ground->marked && side < 4; side++)
        ground[-terrain->steps[side]].wins |= terrain_switch_works(terrain, at, 2 * side);
}

static void place_thing(Terrain *terrain, const Thing *thing)
{
    Ground *ground = &terrain->ground[terrain_index(terrain, thing->tile)];
    bool is_body = thing->type == THING_ENEMY && actor_defs[thing->kind].style == STYLE_NONE;
    bool is_keg = thing_explodes(thing) && ground->is_floor;
    ground->solid |= thing_blocks(thing) && !is_keg && !ground->has_wall;
    ground->keg = (ground->keg || is_keg) && !ground->solid;
    ground->cracked &= !ground->solid;
    terrain->has_breakables |= is_keg;
    ground->stops_walls |=
        ground->solid || (is_body && !rules_have(terrain->rules, MEND_SWEEP_CORPSES));
    ground->keys |= thing_key(thing) != LOCK_NONE ? 1 << thing_key(thing) : 0;
    ground->keys |= thing_is_launcher(thing) ? KEY_LAUNCHER : 0;
    ground->kills += thing_can_be_killed(thing);
    ground->treasure += thing->type == THING_ITEM && item_defs[thing->kind].treasure;
    ground->wins |= thing_wins_by_dying(thing);
    terrain->exit_count += thing_wins_by_dying(thing);
}

static void lay_fuses(Terrain *terrain)
{
    for (int i = 0; terrain->has_breakables && i < terrain->size; i++) {
        for (Direction toward = EAST; terrain->ground[i].keg && toward < NO_DIRECTION; toward++) {
            Ground *next = &terrain->ground[terrain_toward(terrain, i, toward)];
            if (next->cracked)
                next->fused = terrain->ground[i].fused = true;
        }
    }
}

static void clear_tile(Terrain *terrain, Point at)
{
    Ground *ground = &terrain->ground[terrain_index(terrain, at)];
    if (ground->solid) {
        ground->solid = false;
        ground->stops_walls = level_tile(terrain->level, at)->kind == TILE_DOOR;
    }
}

// A tile holds one occupant, so whatever an enemy starts on or is first aimed at is no longer in
// the way once it has left. Classic mappers make walls that can be walked through like this.
static void clear_enemy_tiles(Terrain *terrain, const Thing *thing)
{
    const Level *level = terrain->level;
    bool patrols = thing_can_be_killed(thing) && thing_starts_patrolling(level, thing);
    if (patrols)
        clear_tile(terrain, tile_toward(thing->tile, thing->direction));
    if (patrols || !tile_is_wall(level_tile(level, thing->tile)))
        clear_tile(terrain, thing->tile);
}

// The one pushwall that could slide onto the tile; -1 if there is none, or several.
static int sole_pushwall_toward(const Terrain *terrain, int tile)
{
    int found = -1;
    for (int side = 0; side < 4; side++) {
        for (int far = 1, at = tile; far <= 2 && !terrain->ground[at].stops_walls; far++) {
            at += terrain->steps[side];
            if (terrain->ground[at].marked && (found >= 0 || !terrain->ground[at].has_wall))
                return -1;
            found = terrain->ground[at].marked ? at : found;
        }
    }
    return found;
}

// Whether nothing can walk or see to the tile but by way of that wall. `visits` holds, for each
// tile, the last one that a search was made from.
static bool is_entombed(const Terrain *terrain, int tile, int wall, int *visits)
{
    int queue[LARGEST_TOMB_TILES] = {tile};
    visits[tile] = visits[wall] = tile;
    for (int head = 0, count = 1; head < count; head++) {
        for (int side = 0; side < 4; side++) {
            int next = queue[head] + terrain->steps[side];
            if (visits[next] == tile || terrain_is_plain_wall(terrain, next))
                continue;
            if (next == terrain->start || count == LARGEST_TOMB_TILES)
                return false;
            visits[next] = tile;
            queue[count++] = next;
        }
    }
    return true;
}

// Most enemies in a pushwall's way can be lured out of it, but not a deaf one that it shuts in.
static bool place_sleepers(Terrain *terrain, Error *error)
{
    int *visits = NULL;
    for (int i = 0; i < terrain->level->thing_count; i++) {
        const Thing *thing = &terrain->level->things[i];
        int tile = terrain_index(terrain, thing->tile);
        bool sleeps = thing->deaf && !thing->patrols && thing_can_be_killed(thing) &&
                      thing_appears(thing, terrain->difficulty) && tile != terrain->start;
        int wall = sleeps ? sole_pushwall_toward(terrain, tile) : -1;
        if (wall < 0 || (visits && visits[tile] == tile))
            continue;
        if (!visits && !(visits = calloc((size_t)terrain->size, sizeof *visits)))
            return error_no_memory(error);
        terrain->ground[tile].stops_walls = is_entombed(terrain, tile, wall, visits);
    }
    free(visits);
    return true;
}

bool terrain_make(Terrain *out, const Level *level, int difficulty, Rules rules, Error *error)
{
    int stride = level->width + 2;
    *out = (Terrain){.level = level,
                     .difficulty = difficulty,
                     .rules = rules,
                     .size = stride * (level->height + 2),
                     .stride = stride,
                     .steps = {1, -stride, -1, stride}};
    out->start = terrain_index(out, level->start);
    out->ground = calloc((size_t)out->size, sizeof *out->ground);
    if (!out->ground)
        return error_no_memory(error);
    for (int i = 0; i < out->size; i++)
        out->ground[i] = (Ground){.solid = true, .stops_walls = true};
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            place_tile(out, (Point){x, y});
    for (int i = 0; i < level->thing_count; i++)
        if (thing_appears(&level->things[i], difficulty))
            place_thing(out, &level->things[i]);
    for (int i = 0; i < level->thing_count; i++)
        if (thing_appears(&level->things[i], difficulty) && thing_can_be_killed(&level->things[i]))
            clear_enemy_tiles(out, &level->things[i]);
    lay_fuses(out);
    return place_sleepers(out, error);
}

void terrain_free(Terrain *terrain)
{
    free(terrain->ground);
    *terrain = (Terrain){0};
}

static int first_thing_from(const Level *level, Point at)
{
    int low = 0;
    for (int high = level->thing_count; low < high;) {
        int middle = (low + high) / 2;
        if (level_index(level, level->things[middle].tile) < level_index(level, at))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Thing *terrain_furniture(const Terrain *terrain, Point at)
{
    const Level *level = terrain->level;
    for (int i = first_thing_from(level, at);
         i < level->thing_count && point_equals(level->things[i].tile, at); i++)
        if (thing_blocks(&level->things[i]) &&
            thing_appears(&level->things[i], terrain->difficulty))
            return &level->things[i];
    return NULL;
}
