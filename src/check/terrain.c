#include "check/terrain.h"

#include "check/script/wiring.h"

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
           (terrain->ground[tile].solid && tile_is_opaque(level_tile(terrain->level, at)));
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

Ending terrain_switch_ending(const Terrain *terrain, int tile, int from)
{
    const Level *level = terrain->level;
    Point stand = terrain_point(terrain, from);
    bool secret =
        level_tile(level, terrain_point(terrain, tile))->kind == TILE_SECRET_EXIT ||
        (level_contains(level, stand) && level_tile(level, stand)->area == AREA_SECRET_LIFT);
    return secret ? ENDING_SECRET_EXIT : ENDING_EXIT;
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

const Thing *terrain_thing(const Terrain *terrain, Point at, const Thing *after)
{
    const Level *level = terrain->level;
    for (int i = after ? (int)(after - level->things) + 1 : first_thing_from(level, at);
         i < level->thing_count && point_equals(level->things[i].tile, at); i++)
        if (thing_appears(&level->things[i], terrain->difficulty))
            return &level->things[i];
    return NULL;
}

static const Thing *find_thing(const Terrain *terrain, Point at, ThingTest *is_wanted)
{
    const Thing *thing = terrain_thing(terrain, at, NULL);
    while (thing && !is_wanted(terrain->content, thing))
        thing = terrain_thing(terrain, at, thing);
    return thing;
}

Haul terrain_haul(const Terrain *terrain, const Thing *thing, bool generous)
{
    Haul haul = {0};
    Gift gifts[MOST_GIFTS];
    int count = thing_gifts(gifts, terrain->content, thing, generous);
    for (const Gift *gift = gifts; gift < gifts + count; gift++) {
        haul.keys |= gift->keys;
        haul.supplies |= gift->rounds.count || gift->heals || gift->weapons;
        for (int weapon = 0; weapon < MOST_WEAPONS && gift->weapons >> weapon; weapon++)
            if (gift->weapons >> weapon & 1 && weapon_blasts(terrain->content, weapon))
                haul.keys |= KEY_LAUNCHER;
    }
    return haul;
}

uint16_t terrain_keys(const Terrain *terrain, int tile, bool generous)
{
    if (!terrain->ground[tile].has_keys)
        return 0;
    uint16_t keys = 0;
    Point at = terrain_point(terrain, tile);
    for (const Thing *thing = NULL; (thing = terrain_thing(terrain, at, thing));)
        if (!thing_role(terrain, thing))
            keys |= terrain_haul(terrain, thing, generous).keys;
    return keys;
}

// Of several, it is the last, as in play.
int terrain_cover(const Terrain *terrain, int tile, bool explosive)
{
    int cover = NO_KIND;
    Point at = terrain_point(terrain, tile);
    for (const Thing *thing = NULL; (thing = terrain_thing(terrain, at, thing));)
        if (thing->type == THING_ITEM && item_def(terrain->content, thing->kind)->cover &&
            thing_explodes(terrain->content, thing) == explosive)
            cover = thing->kind;
    return cover;
}

int terrain_explosion(const Terrain *terrain, int tile)
{
    return item_def(terrain->content, terrain_cover(terrain, tile, true))->explodes;
}

const Thing *terrain_furniture(const Terrain *terrain, Point at)
{
    return find_thing(terrain, at, thing_blocks);
}

const Thing *terrain_enemy(const Terrain *terrain, int tile)
{
    return find_thing(terrain, terrain_point(terrain, tile),
                      terrain->ground[tile].boss ? thing_wins_by_dying : thing_can_be_shot);
}
