// What a step takes for granted of a world, checked for one that comes from a file.
#include <stdlib.h>

#include "sim/sim.h"
#include "sim/world_fields.h"

static bool area_exists(const World *world, int32_t area)
{
    return area < world->connected.count;
}

static bool phase_exists(const Content *content, const Actor *actor)
{
    return actor->phase < MOST_PHASES && actor_phase(content, actor)->tics != 0;
}

// It dies, and so writes to its cell, wherever it has got to.
static bool walks_inside(const World *world, const Actor *actor)
{
    if (actor->direction == NO_DIRECTION)
        return point_equals(tile_of(actor->position), actor->goal);
    Point step = direction_steps[actor->direction];
    int32_t units = actor->remaining < 0 ? TILE_UNITS : actor->remaining;
    Point end = point_add(actor->position, (Point){step.x * units, step.y * units});
    return world_contains(world, tile_of(actor->position)) && world_contains(world, tile_of(end));
}

// Each of these returns what is wrong, or NULL.
static const char *actor_fault(const World *world, const Actor *actor, uint32_t id_before)
{
    if (actor->id <= id_before || actor->id > world->last_actor_id)
        return "its id is out of order";
    if (!content_has(world->content, DEF_ENEMY, actor->kind) &&
        !content_has(world->content, DEF_MISSILE, actor->kind))
        return "there is no such kind";
    if (!phase_exists(world->content, actor))
        return "its kind has no such phase";
    if (actor->shootable && actor_def(world->content, actor->kind)->health[world->difficulty] == 0)
        return "its kind cannot be shot";
    if (!world_contains(world, actor->goal) ||
        !(actor_is_missile(actor_def(world->content, actor->kind)) || walks_inside(world, actor)))
        return "it is outside the level, or on its way out";
    if (actor->own_kind && !content_has(world->content, DEF_ENEMY, actor->own_kind - 1))
        return "it was of no known kind";
    if (actor->host && (actor->shootable || actor->sequence != SEQUENCE_CHASE ||
                        actor_def(world->content, actor->kind)->possesses == NO_KIND))
        return "it cannot be inside another";
    if (actor->remaining < -world->doors.count)
        return "it waits for a door that is not there";
    return area_exists(world, actor->area) ? NULL : "there is no such area";
}

static int compare_id(const void *id, const void *actor)
{
    return (*(const uint32_t *)id > ((const Actor *)actor)->id) -
           (*(const uint32_t *)id < ((const Actor *)actor)->id);
}

static bool occupant_exists(const World *world, uint32_t occupant)
{
    if (occupant < OCCUPANT_ACTOR)
        return occupant < OCCUPANT_DOOR + (uint32_t)world->doors.count;
    uint32_t id = occupant - OCCUPANT_ACTOR;
    const Actor *actor =
        bsearch(&id, world_actors(world), (size_t)world->actors.count, sizeof *actor, compare_id);
    return actor && content_has(world->content, DEF_ENEMY, actor->kind);
}

static bool is_under_pushwall(const World *world, Point tile)
{
    const Pushwall *wall = &world->pushwall;
    return wall->progress && (point_equals(tile, wall->rear) ||
                              point_equals(tile, tile_toward(wall->rear, wall->direction)));
}

static const char *cell_fault(const World *world, const Level *level, Point tile)
{
    const Cell *cell = world_cell(world, tile);
    bool moving = cell->structure == STRUCTURE_MOVING_WALL;
    if (moving != is_under_pushwall(world, tile))
        return "it disagrees with the moving wall";
    if (cell->structure == STRUCTURE_DOOR) {
        if (cell->index >= world->doors.count || cell->marker == MARKER_PUSHWALL ||
            !point_equals(world_doors(world)[cell->index].tile, tile))
            return "there is no such door here";
    } else if (cell->structure != STRUCTURE_OPEN && !moving &&
               cell->index >= level->texture_count) {
        return "there is no such texture";
    }
    if (!content_has(world->content, DEF_ITEM, world_material(world, tile)->cover))
        return "there is no such cover";
    const TileMaterial *made_of = world_material(world, tile);
    if (made_of->grate > (level_tile(level, tile)->kind == TILE_GRATE) ||
        made_of->low_wall > tile_is_low_wall(level_tile(level, tile)))
        return "the level has no such grate or low wall";
    if (!occupant_exists(world, cell->occupant))
        return "there is no such occupant";
    return area_exists(world, cell->area) ? NULL : "there is no such area";
}

static const char *general_fault(const World *world, const Level *level)
{
    const Pushwall *wall = &world->pushwall;
    if (!world_contains(world, tile_of(world->player.position)) ||
        !area_exists(world, world->player.area))
        return "the player is outside the level";
    if (wall->texture >= level->texture_count || wall->structure == STRUCTURE_DOOR ||
        wall->structure == STRUCTURE_MOVING_WALL ||
        (wall->progress && (wall->direction % 2 || !world_contains(world, wall->rear) ||
                            !world_contains(world, tile_toward(wall->rear, wall->direction)))))
        return "the moving wall is impossible";
    for (int i = 0; i < world->doors.count; i++) {
        Point tile = world_doors(world)[i].tile;
        if (!world_contains(world, tile) || level_tile(level, tile)->kind != TILE_DOOR)
            return "a door is not where the level has one";
    }
    for (int i = 0; i < world->items.count; i++)
        if (!world_contains(world, (Point){world_items(world)[i].x, world_items(world)[i].y}))
            return "an item is outside the level";
    for (int i = 0; i < world->projectiles.count; i++)
        if (!world_contains(world, tile_of(world_projectiles(world)[i].position)))
            return "a projectile is outside the level";
    const Link *links = world_section(world, world->links);
    for (int i = 0; i < world->links.count; i++)
        if (!area_exists(world, max_int(links[i].low_area, links[i].high_area)))
            return "a link leads to no area";
    return NULL;
}

static const char *kinds_fault(const World *world)
{
    const Content *content = world->content;
    const Inventory *inventory = &world->player.inventory;
    int weapons = content_count(content, DEF_WEAPON);
    if (max_int(inventory->weapon, inventory->chosen_weapon) >= weapons ||
        inventory->arsenal >> (weapons - RANKED_WEAPONS))
        return "the player has a weapon of no known kind";
    if (inventory->keys >> (content_count(content, DEF_LOCK) - 1))
        return "the player has the key of no known lock";
    for (int i = 0; i < world->doors.count; i++)
        if (world_doors(world)[i].lock >= content_count(content, DEF_LOCK))
            return "a door has a lock of no known kind";
    for (int i = 0; i < world->items.count; i++)
        if (!content_has(content, DEF_ITEM, world_items(world)[i].kind))
            return "an item is of no known kind";
    for (int i = 0; i < world->projectiles.count; i++)
        if (!content_has(content, DEF_PROJECTILE, world_projectiles(world)[i].kind))
            return "a projectile is of no known kind";
    return NULL;
}

static const char *script_fault(const World *world)
{
    const ScriptState *script = &world->script;
    int waiting = 0;
    bool leads_there = script->next_level == 0;
    for (int i = 0; i < world->triggers.count; i++) {
        waiting += world_trigger_states(world)[i].phase == TRIGGER_WAITING;
        leads_there |= world_triggers(world)[i].next_level == script->next_level;
    }
    if (waiting != script->waiting)
        return "the triggers that wait are miscounted";
    if (!leads_there)
        return "no trigger leads to the next level";
    if (script->music > world->triggers.count ||
        (script->music && world_triggers(world)[script->music - 1].action != DO_MUSIC))
        return "no trigger chooses that music";
    for (int i = 0; i < world->items.count; i++)
        if (world_items(world)[i].thing > world->thing_states.count)
            return "an item is no thing of the level";
    for (int i = 0; i < world->actors.count; i++)
        if (world_actors(world)[i].thing > world->thing_states.count)
            return "an actor is no thing of the level";
    return NULL;
}

bool world_check(const World *world, const Level *level, Error *error)
{
    const char *fault = general_fault(world, level);
    fault = fault ? fault : kinds_fault(world);
    fault = fault ? fault : script_fault(world);
    if (fault)
        return error_set(error, "%s", fault);
    const Actor *actors = world_actors(world);
    for (int i = 0; i < world->actors.count; i++) {
        fault = actor_fault(world, &actors[i], i ? actors[i - 1].id : 0);
        if (fault)
            return error_set(error, "actor %d: %s", i, fault);
    }
    for (int i = 0; i < world->cells.count; i++) {
        Point tile = level_point(level, i);
        fault = cell_fault(world, level, tile);
        if (fault)
            return error_set(error, "tile %d,%d: %s", tile.x, tile.y, fault);
    }
    return true;
}
