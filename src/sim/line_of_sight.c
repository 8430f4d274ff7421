// Whether an enemy and the player can see and shoot each other, by the 1992 game's coarse test.
// It looks at one tile in each column and row on the way, but leaps over open ground.
#include "sim/sim.h"

enum {
    FINE = 256, // lines of sight are measured in 256ths of a tile
    STEEPEST = 32767,
    LAST_CLASSIC_COORDINATE = 64 * FINE - 1,
    SHORTEST_LEAP = 24, // columns; fewer are quicker to look at one by one
};

// The tiles that a test looks at, one in each of `count` columns. Rows only rise or only fall.
typedef struct Line Line;
struct Line {
    int first_column, step, count;
    int (*row_at)(const Line *line, int index);
    Point origin, span; // for row_at
    bool transposed;
};

static Point tile_at(int column, int row, bool transposed)
{
    return transposed ? (Point){row, column} : (Point){column, row};
}

static Point tile_on(const Line *line, int index)
{
    return tile_at(line->first_column + index * line->step, line->row_at(line, index),
                   line->transposed);
}

// The next tiles to look at, from `first` up to `end`.
typedef struct {
    int first, end;
} Stretch;

static Stretch first_stretch(const Line *line)
{
    return (Stretch){0, min_int(SHORTEST_LEAP, line->count)};
}

// Leaps in strides that double. Where the first fails the stretches double instead, so that
// cluttered ground costs few tries.
static Stretch next_stretch(const World *world, const Line *line, Stretch last)
{
    int at = last.end;
    for (int leap = SHORTEST_LEAP; leap >= SHORTEST_LEAP && at < line->count;) {
        int end = min_int(at + leap, line->count);
        bool open = open_ground_covers(world, tile_on(line, at), tile_on(line, end - 1));
        leap = open ? 2 * leap : (end - at) / 2;
        at = open ? end : at;
    }
    int length = at - last.end > SHORTEST_LEAP ? SHORTEST_LEAP : 2 * (last.end - last.first);
    return (Stretch){at, min_int(at + length, line->count)};
}

// The 1992 game compared the line's place in the whole map, not in the tile, with the opening.
static bool classic_door_lets_through(const Door *door, int32_t entry, int32_t slope)
{
    int32_t middle = min_int(entry, LAST_CLASSIC_COORDINATE) + slope - slope / 2;
    return middle >= 0 && middle <= door->opening;
}

static int row_of_entry(const Line *line, int index)
{
    return (line->origin.y + index * line->span.y) >> 8;
}

// Tests the tile at which the line enters each column. It starts at the player's end, where every
// enemy's line reads the same cells, so they are in the cache.
static inline bool columns_are_clear(const World *world, Point from, Point to, bool transposed)
{
    int last = to.x / FINE;
    int columns = last - from.x / FINE;
    if (columns == 0)
        return true;
    int step = columns > 0 ? 1 : -1;
    int32_t slope =
        clamp_int((to.y - from.y) * FINE / ((to.x - from.x) * step), -STEEPEST, STEEPEST);
    int32_t lead = step > 0 ? FINE - from.x % FINE : from.x % FINE;
    int32_t last_entry = from.y + (slope * lead >> 8) + slope * (columns * step - 1);
    const Line line = {last,          -step,     columns * step, row_of_entry, {.y = last_entry},
                       {.y = -slope}, transposed};
    for (Stretch part = first_stretch(&line);; part = next_stretch(world, &line, part)) {
        int32_t entry = last_entry - part.first * slope;
        for (int column = last - part.first * step; column != last - part.end * step;
             column -= step, entry -= slope) {
            const Cell *cell = world_cell(world, tile_at(column, entry >> 8, transposed));
            if (cell->structure == STRUCTURE_OPEN)
                continue;
            if (cell->structure != STRUCTURE_DOOR)
                return false;
            if (!rules_have(world->rules, MEND_SOLID_DOORS) &&
                !classic_door_lets_through(&world_doors(world)[cell->index], entry, slope))
                return false;
        }
        if (part.end == line.count)
            return true;
    }
}

// In units, where the line crosses the middle of a column.
static int32_t middle_at(const Line *line, int index)
{
    int32_t x = (line->first_column + index) * TILE_UNITS + HALF_TILE;
    return line->origin.y + (int32_t)((int64_t)line->span.y * (x - line->origin.x) / line->span.x);
}

static int row_of_middle(const Line *line, int index)
{
    return tile_coordinate(middle_at(line, index));
}

// Whether the line meets the shut part of a door that lies down the middle of a column.
static bool crosses_slab(const World *world, Point from, Point to, bool transposed)
{
    Point west = from.x < to.x ? from : to;
    Point east = from.x < to.x ? to : from;
    Axis axis = transposed ? AXIS_NORTH_SOUTH : AXIS_EAST_WEST;
    int first = tile_coordinate(west.x + HALF_TILE);
    int count = max_int(tile_coordinate(east.x + HALF_TILE - 1) - first, 0);
    const Line line = {first,     1, count, row_of_middle, west, point_subtract(east, west),
                       transposed};
    for (Stretch part = first_stretch(&line);; part = next_stretch(world, &line, part)) {
        for (int i = part.first; i < part.end; i++) {
            int32_t y = middle_at(&line, i);
            const Cell *cell =
                world_cell(world, tile_at(first + i, tile_coordinate(y), transposed));
            const Door *door =
                cell->structure == STRUCTURE_DOOR ? &world_doors(world)[cell->index] : NULL;
            if (door && door->axis == axis && door->state != DOOR_OPEN &&
                y % TILE_UNITS >= door->opening)
                return true;
        }
        if (part.end == count)
            return false;
    }
}

bool is_shielded_by_door(const World *world, const Actor *actor)
{
    Point from = actor->position;
    Point to = world->player.position;
    return rules_have(world->rules, MEND_SOLID_DOORS) && world->doors.count > 0 &&
           (crosses_slab(world, from, to, false) ||
            crosses_slab(world, point_transposed(from), point_transposed(to), true));
}

bool has_line_of_sight(const World *world, const Actor *actor)
{
    // Every tile that is tested lies in the box of the two ends. For an enemy that is near, or
    // has just failed to see the player, asking is seldom worth the time.
    if (!actor->unsighted &&
        point_distance(actor->position, world->player.position) > SHORTEST_LEAP * TILE_UNITS &&
        open_ground_covers(world, tile_of(actor->position), tile_of(world->player.position)))
        return true;
    Point from = {actor->position.x >> 8, actor->position.y >> 8};
    Point to = {world->player.position.x >> 8, world->player.position.y >> 8};
    return columns_are_clear(world, from, to, false) &&
           columns_are_clear(world, point_transposed(from), point_transposed(to), true) &&
           !is_shielded_by_door(world, actor);
}
