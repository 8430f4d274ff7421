// Times a step on one level with no triggers and with the most that it can have, all idle. The two
// play the same wander, turn about, and the least time of each counts.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "formats/text/reader.h"
#include "game/wander.h"

enum { SIDE = 256, ROOM = 8, STEPS = 20000, ROUNDS = 15 };

// Rooms with a door in each wall, and a trigger on nearly every tile, which waits for what never
// comes.
static Buffer map_with(int triggers)
{
    static const char *const clauses[] = {
        "when all never used open never",
        "when all foes killed spawn never",
        "when started wake never after 3600 seconds",
    };
    Buffer map = {0};
    buffer_print(&map, "g = guard%s\n", triggers ? ", named foes" : "");
    for (int i = 0; i < SIDE * SIDE; i++) {
        Point in = {i % SIDE % ROOM, i / SIDE % ROOM};
        char tile = in.x + in.y == ROOM / 2 ? 'D' : '#';
        if (in.x && in.y)
            tile = in.x == 2 && in.y == 2 && i % 7 == 0 ? 'g' : '.';
        buffer_print(&map, "%c%s", tile, (i + 1) % SIDE ? "" : "\n");
    }
    buffer_print(&map, "%d,%d = start east\n", SIDE / 2 + 3, SIDE / 2 + 3);
    for (int i = 0; i < triggers; i++) {
        Point in = {i % ROOM, i / SIDE % ROOM};
        const char *clause = clauses[i % COUNT_OF(clauses)];
        if (!(in.x && in.y) && in.x + in.y != ROOM / 2) // nobody enters a wall, or faces a corner
            clause = in.x || in.y ? "when entered open never" : "when used open never";
        buffer_print(&map, "%d,%d = %s\n", i % SIDE, i / SIDE, clause);
    }
    return map;
}

static World *world_with(int triggers, Error *error)
{
    Buffer map = map_with(triggers);
    Level level;
    World *world = NULL;
    if (text_map_parse(&level, buffer_bytes(&map), "bench.map", NULL, error)) {
        Setup setup = {RULES_MODERN, .difficulty = 3, .step_tics = 1, .god_mode = true};
        world = world_create(&level, setup, inventory_of_new_game(level.content), error);
        level_free(&level);
    }
    buffer_free(&map);
    return world;
}

static double microseconds_a_step(World *world, const World *fresh)
{
    Wander wander = {.random = {1}};
    Events events;
    world_copy(world, fresh);
    clock_t start = clock();
    for (int i = 0; i < STEPS; i++)
        world_step(world, wander_command(&wander, world), &events);
    return 1e6 * (double)(clock() - start) / CLOCKS_PER_SEC / STEPS;
}

int main(void)
{
    Error error = {"there is not enough memory"};
    World *fresh[2] = {world_with(0, &error), world_with(SCRIPT_MAX_TRIGGERS, &error)};
    World *worlds[2] = {fresh[0] ? world_clone(fresh[0]) : NULL,
                        fresh[1] ? world_clone(fresh[1]) : NULL};
    double least[2] = {1e9, 1e9};
    bool done = worlds[0] && worlds[1];
    for (int i = 0; done && i < 2 * ROUNDS; i++) {
        double time = microseconds_a_step(worlds[i % 2], fresh[i % 2]);
        least[i % 2] = time < least[i % 2] ? time : least[i % 2];
    }
    if (done && (worlds[1]->script.firings ||
                 !point_equals(worlds[0]->player.position, worlds[1]->player.position)))
        done = error_set(&error, "a trigger fired, or the two games went different ways");
    if (done)
        printf(
            "no triggers     %.3f microseconds a step\n%d idle ones %.3f, or %.3f times as much\n",
            least[0], SCRIPT_MAX_TRIGGERS, least[1], least[1] / least[0]);
    else
        fprintf(stderr, "%s\n", error.text);
    for (int i = 0; i < 2; i++) {
        world_free(worlds[i]);
        world_free(fresh[i]);
    }
    return !done;
}
