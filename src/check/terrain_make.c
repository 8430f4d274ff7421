// Lays out a Terrain from its level: tiles, then things, then what depends on both.
#include "check/terrain.h"

#include <stdlib.h>

#include "check/script/wiring.h"
#include "check/walk.h"

enum { FUSE_TILES = BLAST_RADIUS / TILE_UNITS, QUICK_FUSE_TICS = TICS_PER_SECOND / 4 };

static void place_switch(Terrain *terrain, Point at)
{
    int tile = terrain_index(terrain, at);
    uint8_t endings = 0;
    for (int side = 0; side < 4; side++) {
        int from = tile - terrain->steps[side];
        uint8_t ending = (uint8_t)(1 << terrain_switch_ending(terrain, tile, from));
        Point stand = terrain_point(terrain, from);
        if (!terrain->ground[tile].marked && terrain_switch_works(terrain, at, 2 * side))
            terrain->ground[from].wins |= ending;
        if (level_contains(terrain->level, stand) &&
            !tile_is_wall(level_tile(terrain->level, stand)))
            endings |= ending;
    }
    terrain->endings |= endings ? endings : 1 << terrain_switch_ending(terrain, tile, tile);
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
    ground->solid = tile->kind == TILE_GRATE || (tile->barred && !terrain->wiring) ||
                    (tile_is_wall(tile) && !ground->marked && !ground->cracked);
    ground->stops_walls = ground->solid || tile->kind == TILE_DOOR;
    ground->lock = tile->kind == TILE_DOOR ? tile->lock : LOCK_NONE;
    terrain->locks |= ground->lock == LOCK_NONE ? 0 : 1U << ground->lock;
    ground->victory = tile->marker == MARKER_VICTORY;
    ground->wins |= ground->victory << ENDING_VICTORY;
    terrain->endings |= ground->victory << ENDING_VICTORY;
    terrain->has_sky |= tile->ceiling == TEXTURE_SKY;
    if (is_exit)
        place_switch(terrain, at);
}

static void place_gifts(Terrain *terrain, Ground *ground, const Thing *thing)
{
    Haul most = terrain_haul(terrain, thing, true);
    Haul sure = most.keys ? terrain_haul(terrain, thing, false) : (Haul){0};
    terrain->keys |= sure.keys;
    if (thing_role(terrain, thing))
        return;
    ground->has_keys |= most.keys != 0;
    ground->supplies |= most.supplies;
    if (thing->type == THING_ITEM) {
        ground->treasure += item_def(terrain->content, thing->kind)->treasure;
        ground->secrets += item_def(terrain->content, thing->kind)->secret;
    }
    ground->unsure |= sure.keys != most.keys;
}

// One that lies there cannot be walked over. One that is dropped lies wherever its bearer falls.
static void place_jump(Terrain *terrain, Ground *ground, const Thing *thing)
{
    Gift gifts[MOST_GIFTS];
    for (int i = thing_gifts(gifts, terrain->content, thing, false); i-- > 0;) {
        ground->jumps |= gifts[i].jumps && thing->type == THING_ITEM;
        ground->wins |= gifts[i].jumps << ENDING_JUMP;
        terrain->endings |= gifts[i].jumps << ENDING_JUMP;
    }
    ground->victory |= ground->jumps;
}

static void place_thing(Terrain *terrain, const Thing *thing)
{
    int tile = terrain_index(terrain, thing->tile);
    Ground *ground = &terrain->ground[tile];
    bool is_body =
        thing->type == THING_ENEMY && (!enemy_fights(actor_def(terrain->content, thing->kind)) ||
                                       thing_stays_put(terrain->level, thing));
    bool is_explosive = thing_explodes(terrain->content, thing) && ground->is_floor;
    bool is_fixed = !thing_role(terrain, thing);
    ground->solid |=
        thing_blocks(terrain->content, thing) && !is_explosive && !ground->has_wall && is_fixed;
    ground->explosive = (ground->explosive || is_explosive) && !ground->solid;
    ground->cracked &= !ground->solid;
    ground->still |= thing_stays_put(terrain->level, thing) &&
                     !tile_is_opaque(level_tile(terrain->level, thing->tile));
    ground->still &= !ground->explosive && tile != terrain->start;
    ground->stops_walls |=
        ground->solid || (is_body && !rules_have(terrain->rules, MEND_SWEEP_CORPSES));
    place_gifts(terrain, ground, thing);
    place_jump(terrain, ground, thing);
    terrain->has_enemies |= thing_can_be_shot(terrain->content, thing);
    ground->kills += thing_can_be_killed(terrain->content, thing) && is_fixed;
    ground->boss |= thing_wins_by_dying(terrain->content, thing) && is_fixed;
    ground->wins |= ground->boss << ENDING_VICTORY;
    terrain->endings |= thing_wins_by_dying(terrain->content, thing) << ENDING_VICTORY;
    terrain->ballistic |= thing->type == THING_ITEM
                              ? item_is_ballistic(item_def(terrain->content, thing->kind))
                              : enemy_brings_ballistics(terrain->content, thing->kind);
}

static void clear_tile(Terrain *terrain, Point at)
{
    Ground *ground = &terrain->ground[terrain_index(terrain, at)];
    if (ground->solid && !level_tile(terrain->level, at)->barred) {
        ground->solid = false;
        ground->stops_walls = level_tile(terrain->level, at)->kind == TILE_DOOR;
    }
}

// A tile holds one occupant, so whatever an enemy starts on or is first aimed at is no longer in
// the way once it has left. Classic mappers make walls that can be walked through like this.
static void clear_enemy_tiles(Terrain *terrain, const Thing *thing)
{
    const Level *level = terrain->level;
    bool patrols = thing_walks_a_patrol(level, thing);
    if (thing->absent)
        return;
    if (patrols)
        clear_tile(terrain, tile_toward(thing->tile, thing->direction));
    if (patrols || !tile_is_opaque(level_tile(level, thing->tile)))
        clear_tile(terrain, thing->tile);
}

static bool is_on_a_track(const Terrain *terrain, int tile)
{
    for (int side = 0; side < 4; side++) {
        int step = terrain->steps[side];
        for (int far = 1, at = tile; far <= 2 && !terrain->ground[at].stops_walls; far++) {
            at += step;
            if (terrain->ground[at].marked && !terrain->ground[at + step].solid)
                return true;
        }
    }
    return false;
}

static void place_sentry(Terrain *terrain, const Thing *thing)
{
    int tile = terrain_index(terrain, thing->tile);
    Ground *ground = &terrain->ground[tile];
    ground->sentry |= ground->is_floor && !ground_has_obstacle(ground) &&
                      !thing_walks_a_patrol(terrain->level, thing) && is_on_a_track(terrain, tile);
}

static void lay_fuses(Terrain *terrain, int explosive)
{
    Point at = terrain_point(terrain, explosive);
    const ProjectileDef *def =
        projectile_def(terrain->content, terrain_explosion(terrain, explosive));
    Point wind = terrain->level->atmosphere.wind;
    terrain->has_slow_fuses |= def->life_tics > QUICK_FUSE_TICS;
    terrain->has_loose_explosives |= def->speed && (def->loft || wind.x || wind.y);
    for (Point near = {0, at.y - FUSE_TILES}; near.y <= at.y + FUSE_TILES; near.y++) {
        for (near.x = at.x - FUSE_TILES; near.x <= at.x + FUSE_TILES; near.x++) {
            int tile = terrain_index(terrain, near);
            if (level_contains(terrain->level, near) && tile != explosive &&
                ground_is_breakable(&terrain->ground[tile]))
                terrain->ground[tile].fused = terrain->ground[explosive].fused = true;
        }
    }
}

static void mark_blast(Terrain *terrain, int explosive)
{
    Point at = terrain_point(terrain, explosive);
    for (Point near = {0, at.y - FUSE_TILES - 1}; near.y <= at.y + FUSE_TILES + 1; near.y++)
        for (near.x = at.x - FUSE_TILES - 1; near.x <= at.x + FUSE_TILES + 1; near.x++)
            if (level_contains(terrain->level, near))
                terrain->ground[terrain_index(terrain, near)].near_explosive = true;
}

static void hem_in(Terrain *terrain, int target)
{
    for (Direction toward = EAST; toward < NO_DIRECTION; toward++) {
        int tile = terrain_toward(terrain, target, toward);
        int count = 0;
        for (Direction next = EAST; !terrain->ground[tile].solid && next < NO_DIRECTION; next++)
            count += terrain->ground[terrain_toward(terrain, tile, next)].still;
        terrain->ground[tile].hemmed = count > 1;
    }
}

static bool list_targets(Terrain *terrain, Error *error)
{
    for (int i = 0; i < terrain->size; i++) {
        const Ground *ground = &terrain->ground[i];
        if (!ground_has_obstacle(ground) && !ground->boss)
            continue;
        int *targets = array_grow(terrain->targets, terrain->target_count, sizeof *targets);
        if (!targets)
            return error_no_memory(error);
        terrain->targets = targets;
        targets[terrain->target_count++] = i;
        terrain->cracked_count += ground->cracked;
        terrain->has_bystanders |= ground->still || ground->sentry;
        terrain->has_boss |= ground->boss;
        if (ground->explosive && terrain_explosion(terrain, i) != NO_KIND)
            lay_fuses(terrain, i);
        if (ground->explosive && terrain->wiring)
            mark_blast(terrain, i);
        if (ground->still)
            hem_in(terrain, i);
    }
    for (int i = 0; terrain->has_loose_explosives && i < terrain->target_count; i++)
        terrain->ground[terrain->targets[i]].fused = true;
    return true;
}

bool terrain_make(Terrain *out, const Level *level, int difficulty, Rules rules, Error *error)
{
    int stride = level->width + 2;
    *out = (Terrain){.level = level,
                     .content = level->content,
                     .ballistic = content_is_always_ballistic(level->content),
                     .difficulty = difficulty,
                     .rules = rules,
                     .size = stride * (level->height + 2),
                     .stride = stride,
                     .steps = {1, -stride, -1, stride}};
    out->start = terrain_index(out, level->start);
    out->keys = out->start_keys = (uint16_t)(1U << level->progression.start_key & ~KEY_LAUNCHER);
    out->ground = calloc((size_t)out->size, sizeof *out->ground);
    bool is_flat = level_is_flat(level);
    out->heights = is_flat ? NULL : level_heights(level);
    if (!out->ground || (!is_flat && !out->heights))
        return error_no_memory(error);
    out->walk_size = (size_t)out->size * sizeof(Spot);
    if (level_is_scripted(level) && !wiring_create(out, error))
        return false;
    for (int i = 0; i < out->size; i++)
        out->ground[i] = (Ground){.solid = true, .stops_walls = true};
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            place_tile(out, (Point){x, y});
    for (int i = 0; i < level->thing_count; i++)
        if (thing_appears(&level->things[i], difficulty))
            place_thing(out, &level->things[i]);
    for (int i = 0; i < level->thing_count; i++)
        if (thing_appears(&level->things[i], difficulty) &&
            thing_can_be_shot(level->content, &level->things[i]))
            clear_enemy_tiles(out, &level->things[i]);
    if (out->wiring && !wiring_lay(out, error))
        return false;
    for (int i = 0; i < level->thing_count; i++)
        if (thing_appears(&level->things[i], difficulty) &&
            thing_can_be_killed(level->content, &level->things[i]))
            place_sentry(out, &level->things[i]);
    return (terrain_mark_beats(out) || error_no_memory(error)) && list_targets(out, error);
}

void terrain_free(Terrain *terrain)
{
    free(terrain->ground);
    free(terrain->heights);
    free(terrain->targets);
    wiring_free(terrain->wiring);
    *terrain = (Terrain){0};
}
