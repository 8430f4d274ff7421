// Whether an enemy and the player can see and shoot each other, by the 1992 game's coarse test.
#include "sim/sim.h"

enum {
    FINE = 256, // lines of sight are measured in 256ths of a tile
    STEEPEST = 32767,
    LAST_CLASSIC_COORDINATE = 64 * FINE - 1,
};

static const Cell *cell_at(const World *world, int column, int row, bool transposed)
{
    return world_cell(world, transposed ? (Point){row, column} : (Point){column, row});
}

// The 1992 game compared the line's place in the whole map, not in the tile, with the opening.
static bool classic_door_lets_through(const Door *door, int32_t entry, int32_t slope)
{
    int32_t middle = min_int(entry, LAST_CLASSIC_COORDINATE) + slope - slope / 2;
    return middle >= 0 && middle <= door->opening;
}

// Tests the tile at which the line enters each column. It starts at the player's end, where every
// enemy's line reads the same cells, so they are in the cache.
static bool columns_are_clear(const World *world, Point from, Point to, bool transposed)
{
    int column = from.x / FINE;
    int last = to.x / FINE;
    if (column == last)
        return true;
    int step = last > column ? 1 : -1;
    int32_t slope =
        clamp_int((to.y - from.y) * FINE / ((to.x - from.x) * step), -STEEPEST, STEEPEST);
    int32_t lead = step > 0 ? FINE - from.x % FINE : from.x % FINE;
    int32_t entry = from.y + (slope * lead >> 8) + slope * ((last - column) * step - 1);
    for (; last != column; last -= step, entry -= slope) {
        const Cell *cell = cell_at(world, last, entry >> 8, transposed);
        if (cell->structure == STRUCTURE_OPEN)
            continue;
        if (cell->structure != STRUCTURE_DOOR)
            return false;
        if (!rules_have(world->rules, MEND_SOLID_DOORS) &&
            !classic_door_lets_through(&world_doors(world)[cell->index], entry, slope))
            return false;
    }
    return true;
}

// Whether the line meets the shut part of a door that lies down the middle of a column.
static bool crosses_slab(const World *world, Point from, Point to, bool transposed)
{
    Point west = from.x < to.x ? from : to;
    Point east = from.x < to.x ? to : from;
    Axis axis = transposed ? AXIS_NORTH_SOUTH : AXIS_EAST_WEST;
    for (int32_t x = centre_of(tile_of(west)).x; x < east.x; x += TILE_UNITS) {
        if (x <= west.x)
            continue;
        int32_t y =
            west.y + (int32_t)((int64_t)(east.y - west.y) * (x - west.x) / (east.x - west.x));
        const Cell *cell = cell_at(world, tile_coordinate(x), tile_coordinate(y), transposed);
        const Door *door =
            cell->structure == STRUCTURE_DOOR ? &world_doors(world)[cell->index] : NULL;
        if (door && door->axis == axis && door->state != DOOR_OPEN &&
            y % TILE_UNITS >= door->opening)
            return true;
    }
    return false;
}

bool is_shielded_by_door(const World *world, const Actor *actor)
{
    Point from = actor->position;
    Point to = world->player.position;
    return rules_have(world->rules, MEND_SOLID_DOORS) &&
           (crosses_slab(world, from, to, false) ||
            crosses_slab(world, point_transposed(from), point_transposed(to), true));
}

bool has_line_of_sight(const World *world, const Actor *actor)
{
    Point from = {actor->position.x >> 8, actor->position.y >> 8};
    Point to = {world->player.position.x >> 8, world->player.position.y >> 8};
    return columns_are_clear(world, from, to, false) &&
           columns_are_clear(world, point_transposed(from), point_transposed(to), true) &&
           !is_shielded_by_door(world, actor);
}
