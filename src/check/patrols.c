// Follows each patrol along its turning points, until it loops or is stuck.
#include <stdlib.h>

#include "check/check.h"
#include "sim/area_layout.h"

static bool is_free(const Terrain *terrain, Point at, bool through_doors)
{
    const Ground *ground = &terrain->ground[terrain_index(terrain, at)];
    return !ground->solid && !ground->has_wall && !ground_is_breakable(ground) &&
           (through_doors || level_tile(terrain->level, at)->kind != TILE_DOOR);
}

static bool can_step(const Terrain *terrain, const Thing *thing, Point at, Direction direction)
{
    Point next = tile_toward(at, direction);
    if (direction % 2 == 0)
        return is_free(terrain, next, actor_def(terrain->content, thing->kind)->opens_doors);
    return is_free(terrain, next, false) && is_free(terrain, (Point){next.x, at.y}, false) &&
           is_free(terrain, (Point){at.x, next.y}, false);
}

// `walked` has a bit for each direction that a patrol has left each tile in, so that a route
// shared by many is followed once.
static void follow(Report *report, const Terrain *terrain, const Thing *thing, uint8_t *walked)
{
    const Level *level = terrain->level;
    Direction direction = thing->direction;
    for (Point at = tile_toward(thing->tile, direction);; at = tile_toward(at, direction)) {
        int marker = level_tile(level, at)->marker;
        direction = marker >= MARKER_TURN ? (Direction)(marker - MARKER_TURN) : direction;
        if (walked[level_index(level, at)] >> direction & 1)
            return;
        walked[level_index(level, at)] |= (uint8_t)(1 << direction);
        if (!can_step(terrain, thing, at, direction)) {
            report_warn(report, at,
                        "a patrolling %s leaves its route here and is stuck, as the way %s is "
                        "blocked; put a turn on this tile that leads on",
                        thing_name(terrain->content, thing), direction_names[direction]);
            return;
        }
    }
}

// Whatever can be moved or destroyed may be gone by the time that the patrol gets there.
static void mark_beat(Terrain *terrain, const Thing *thing, uint8_t *walked)
{
    const Level *level = terrain->level;
    Direction direction = thing->direction;
    terrain->ground[terrain_index(terrain, thing->tile)].beat = true;
    for (Point at = tile_toward(thing->tile, direction);; at = tile_toward(at, direction)) {
        Ground *ground = &terrain->ground[terrain_index(terrain, at)];
        if (ground->solid)
            return;
        ground->beat = true;
        int marker = level_tile(level, at)->marker;
        direction = marker >= MARKER_TURN ? (Direction)(marker - MARKER_TURN) : direction;
        if (walked[level_index(level, at)] >> direction & 1)
            return;
        walked[level_index(level, at)] |= (uint8_t)(1 << direction);
    }
}

bool terrain_mark_beats(Terrain *terrain)
{
    const Level *level = terrain->level;
    uint8_t *walked = NULL;
    for (const Thing *thing = level->things; thing != END_OF(level->things, level->thing_count);
         thing++) {
        if (!thing_appears(thing, terrain->difficulty) || !thing_walks_a_patrol(level, thing) ||
            actor_def(terrain->content, thing->kind)->speed > 0)
            continue;
        if (!walked && !(walked = calloc((size_t)level->width, (size_t)level->height)))
            return false;
        mark_beat(terrain, thing, walked);
    }
    free(walked);
    return true;
}

void check_patrols(Report *report, const Terrain *terrain)
{
    const Level *level = terrain->level;
    uint8_t *walked = calloc((size_t)level->width * (size_t)level->height, 2);
    report->out_of_memory |= !walked;
    for (int i = 0; walked && i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (!thing->patrols || !thing_appears(thing, terrain->difficulty) ||
            !thing_can_be_killed(terrain->content, thing) ||
            actor_def(terrain->content, thing->kind)->patrol_speed == 0)
            continue;
        if (!thing_starts_patrolling(level, thing)) {
            report_warn(report, thing->tile,
                        "this %s has no way to patrol, and will stand still; turn it to face along "
                        "its route",
                        thing_name(terrain->content, thing));
            continue;
        }
        Point ahead = tile_toward(thing->tile, thing->direction);
        const Tile *tile = level_tile(level, ahead);
        if (tile_is_wall(tile) || tile->kind == TILE_GRATE || terrain_furniture(terrain, ahead))
            report_warn(report, thing->tile,
                        "this patrolling %s faces something solid at %d,%d, which can be walked "
                        "through ever after; turn it, unless that trick is meant",
                        thing_name(terrain->content, thing), ahead.x, ahead.y);
        else if (tile->kind == TILE_DOOR && !rules_have(terrain->rules, MEND_PATIENT_PATROLS))
            report_warn(report, thing->tile,
                        "this patrolling %s starts facing the door at %d,%d and walks through it "
                        "shut, as anyone can afterwards; move it back a tile",
                        thing_name(terrain->content, thing), ahead.x, ahead.y);
        else
            follow(report, terrain, thing,
                   walked + (actor_def(terrain->content, thing->kind)->opens_doors
                                 ? 0
                                 : level->width * level->height));
    }
    free(walked);
}
