// The line of sight, which leaps over open ground, against one that looks at every tile.
#include "support/support.h"

#include <stdlib.h>

#include "sim/arena.h"
#include "sim/sim.h"

static const Cell *cell_at(const World *world, Point tile, bool transposed)
{
    return world_cell(world, transposed ? point_transposed(tile) : tile);
}

// From the enemy's end, in 256ths of a tile.
static bool entries_are_clear(const World *world, Point from, Point to, bool transposed)
{
    if (from.x >> 8 == to.x >> 8)
        return true;
    int step = to.x > from.x ? 1 : -1;
    int slope = clamp_int((to.y - from.y) * 256 / abs(to.x - from.x), -32767, 32767);
    int entry = from.y + (slope * (step > 0 ? 256 - from.x % 256 : from.x % 256) >> 8);
    bool clear = true;
    for (int column = from.x >> 8; column != to.x >> 8; entry += slope) {
        column += step;
        const Cell *cell = cell_at(world, (Point){column, entry >> 8}, transposed);
        int middle = min_int(entry, 64 * 256 - 1) + slope - slope / 2;
        if (cell->structure != STRUCTURE_DOOR)
            clear &= cell->structure == STRUCTURE_OPEN;
        else if (world->rules == RULES_CLASSIC)
            clear &= middle >= 0 && middle <= world_doors(world)[cell->index].opening;
    }
    return clear;
}

static bool meets_a_door(const World *world, Point from, Point to)
{
    for (int i = 0; world->rules != RULES_CLASSIC && i < world->doors.count; i++) {
        const Door *door = &world_doors(world)[i];
        bool turned = door->axis == AXIS_NORTH_SOUTH;
        Point a = turned ? point_transposed(from) : from;
        Point b = turned ? point_transposed(to) : to;
        Point west = a.x < b.x ? a : b;
        Point east = a.x < b.x ? b : a;
        Point middle = centre_of(turned ? point_transposed(door->tile) : door->tile);
        if (door->state == DOOR_OPEN || middle.x <= west.x || middle.x >= east.x)
            continue;
        int64_t run = (int64_t)east.x - west.x;
        require(run > 0);
        int64_t y = west.y + (int64_t)(east.y - west.y) * (middle.x - west.x) / run;
        if (y >= middle.y - HALF_TILE + door->opening && y < middle.y + HALF_TILE)
            return true;
    }
    return false;
}

static bool plainly_sees(const World *world, Point position)
{
    Point from = {position.x >> 8, position.y >> 8};
    Point to = {world->player.position.x >> 8, world->player.position.y >> 8};
    return entries_are_clear(world, from, to, false) &&
           entries_are_clear(world, point_transposed(from), point_transposed(to), true) &&
           !meets_a_door(world, position, world->player.position);
}

static Point random_position(Random *random, const World *world)
{
    Point position = {random_between(random, 0, world->width * TILE_UNITS - 1), 0};
    position.y = random_between(random, 0, world->height * TILE_UNITS - 1);
    return random_one_in(random, 3) ? centre_of(tile_of(position)) : position;
}

// Pushes every wall that can be pushed, and leaves the doors in any state.
static void disturb(World *world, Random *random)
{
    Sim sim = sim_open(world, NULL);
    for (int i = 0; i < world->cells.count; i++) {
        if (sim.cells[i].marker != MARKER_PUSHWALL)
            continue;
        while (world->pushwall.progress)
            pushwall_step(&sim);
        pushwall_push(&sim, (Point){i % world->width, i / world->width},
                      (Direction)(2 * random_between(random, 0, 3)), true);
    }
    for (int i = 0; i < world->doors.count; i++) {
        sim.doors[i].state = (uint16_t)random_between(random, DOOR_CLOSED, DOOR_CLOSING);
        sim.doors[i].opening = random_between(random, 0, DOOR_FULLY_OPEN);
    }
}

TEST(leaping_sees_what_looking_at_every_tile_does)
{
    int long_lines[2] = {0}; // stopped, and clear
    for (int game = 0; game < 60; game++) {
        Random random = {(uint64_t)game};
        Level level = random_hall(&random, 250);
        World *first = world_of_level(
            &level, (Setup){game % 2 ? RULES_MODERN : RULES_CLASSIC, .step_tics = 4});
        World *world = world_clone(first);
        require(world);
        disturb(world, &random);
        for (int i = 0; i < 3000; i++) {
            world->player.position = random_position(&random, world);
            Actor actor = {.position = random_position(&random, world), .unsighted = i % 2};
            bool sees = plainly_sees(world, actor.position);
            require(has_line_of_sight(world, &actor) == sees);
            require(is_shielded_by_door(world, &actor) ==
                    meets_a_door(world, actor.position, world->player.position));
            long_lines[sees] +=
                point_distance(actor.position, world->player.position) > 80 * TILE_UNITS;
        }
        world_free(first);
        world_free(world);
        level_free(&level);
    }
    assert_true(long_lines[0] > 5000 && long_lines[1] > 5000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leaping_sees_what_looking_at_every_tile_does),
    };
    return RUN_TESTS(tests);
}
