#include "bot/geometry.h"

#include <stdlib.h>

enum { RADIAN = 14668, PROBE_UNITS = TILE_UNITS / 4 };

int32_t length_between(Point from, Point to)
{
    return point_length(point_subtract(to, from));
}

Offset offset_along(Point vector, int32_t heading)
{
    int32_t sine = fixed_sin(heading), cosine = fixed_cos(heading);
    return (Offset){fixed_scale(vector.x, cosine) - fixed_scale(vector.y, sine),
                    fixed_scale(vector.x, sine) + fixed_scale(vector.y, cosine)};
}

int32_t heading_between(Point from, Point to)
{
    int32_t rough = fixed_bearing(from, to);
    Offset rest = offset_along(point_subtract(to, from), rough);
    if (rest.ahead <= 0)
        return rough;
    return wrap_int(rough - (int32_t)((int64_t)rest.right * RADIAN / rest.ahead), FULL_TURN);
}

int32_t turn_between(int32_t from, int32_t to)
{
    return wrap_int(to - from + HALF_TURN, FULL_TURN) - HALF_TURN;
}

Point point_along(Point from, int32_t heading, int32_t length)
{
    return point_add(from, point_toward(heading, length));
}

bool tile_is_obstacle(const World *world, Point tile)
{
    const Cell *cell = world_cell(world, tile);
    if (cell->structure == STRUCTURE_DOOR)
        return world_doors(world)[cell->index].state != DOOR_OPEN;
    return cell->structure != STRUCTURE_OPEN || cell->occupant == OCCUPANT_SOLID;
}

static bool has_room(const World *world, Point at, int32_t radius)
{
    for (int y = tile_coordinate(at.y - radius); y <= tile_coordinate(at.y + radius); y++)
        for (int x = tile_coordinate(at.x - radius); x <= tile_coordinate(at.x + radius); x++)
            if (tile_is_obstacle(world, (Point){x, y}))
                return false;
    return true;
}

bool way_is_clear(const World *world, Point from, Point to, int32_t radius)
{
    int probes = point_distance(from, to) / PROBE_UNITS + 1;
    Point stride = {(to.x - from.x) / probes, (to.y - from.y) / probes};
    for (int i = 1; i <= probes; i++)
        if (!has_room(world, (Point){from.x + stride.x * i, from.y + stride.y * i}, radius))
            return false;
    return true;
}

static bool stops_sight(const World *world, Point tile)
{
    const Cell *cell = world_cell(world, tile);
    if (cell->structure == STRUCTURE_DOOR)
        return world_doors(world)[cell->index].opening < DOOR_FULLY_OPEN * 5 / 8;
    return cell->structure != STRUCTURE_OPEN;
}

bool sight_is_clear(const World *world, Point from, Point to)
{
    Point tile = tile_of(from), last = tile_of(to);
    Point step = {to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
    int64_t width = abs(to.x - from.x), height = abs(to.y - from.y);
    int64_t gap_x = abs((tile.x + (step.x > 0)) * TILE_UNITS - from.x);
    int64_t gap_y = abs((tile.y + (step.y > 0)) * TILE_UNITS - from.y);
    while (!point_equals(tile, last)) {
        if (tile.y == last.y || (tile.x != last.x && gap_x * height < gap_y * width)) {
            tile.x += step.x;
            gap_x += TILE_UNITS;
        } else {
            tile.y += step.y;
            gap_y += TILE_UNITS;
        }
        if (stops_sight(world, tile))
            return false;
    }
    return true;
}
