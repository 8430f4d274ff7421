// Times steps alone, without set-up: a set's demos or, if it has none, a seeded wander.
#include <stdio.h>

#include "cli/bench.h"
#include "formats/classic/graphics.h"
#include "game/wander.h"
#include "platform/system.h"
#include "store/demos.h"

#define BENCH_SECONDS 1.0

enum { WANDER_STEPS = 30 * TICS_PER_SECOND };

typedef struct {
    long long steps;
    double seconds;
} Timing;

static bool time_demo(Timing *timing, const LevelSet *set, const Inputs *demo, Error *error)
{
    Level level;
    if (!level_set_load(&level, set, demo->level_number, error))
        return false;
    World *world = inputs_start(demo, &level, error);
    level_free(&level);
    if (!world)
        return error_prefix(error, "%s: level %d: ", level_set_path(set), demo->level_number);
    Events events;
    double start = system_seconds();
    for (int i = 0; i < demo->count && world->outcome == OUTCOME_NONE; i++)
        world_step(world, demo->commands[i], &events);
    timing->seconds += system_seconds() - start;
    timing->steps += world->step;
    world_free(world);
    return true;
}

static bool time_wander(Timing *timing, const LevelSet *set, const Options *options, int seed,
                        Error *error)
{
    Game *game = options_start_game(set, options, BENCH_DIFFICULTY, seed % 256, error);
    if (!game)
        return false;
    World *world = game->world;
    Wander wander = {.random = {(uint64_t)seed}};
    Events events;
    double start = system_seconds();
    while (world->step < WANDER_STEPS && world->outcome == OUTCOME_NONE)
        world_step(world, wander_command(&wander, world), &events);
    timing->seconds += system_seconds() - start;
    timing->steps += world->step;
    game_free(game);
    return true;
}

static bool time_set(const LevelSet *set, const Options *options, Error *error)
{
    const ClassicFiles *files = level_set_classic_files(set);
    Demos demos = {0};
    if (files && graphics_may_exist(files) && !option_given(options, OPTION_LEVEL) &&
        !demos_read(&demos, files, error))
        return false;

    // Whole rounds of the demos, so that each counts equally.
    Timing timing = {0};
    bool done = true;
    double stop = system_seconds() + BENCH_SECONDS;
    for (int round = 0; done && (round == 0 || system_seconds() < stop); round++) {
        done = demos.count > 0 || time_wander(&timing, set, options, round, error);
        for (int i = 0; done && i < demos.count; i++)
            done = time_demo(&timing, set, &demos.list[i], error);
    }
    const char *source = demos.count ? "demos" : "wander";
    double rate = (double)timing.steps / timing.seconds;
    if (done && option_given(options, OPTION_JSON))
        printf("{\"steps_per_second\": %.0f, \"steps\": %lld, \"source\": \"%s\"}\n", rate,
               timing.steps, source);
    else if (done)
        printf("%.0f steps a second, over %lld steps of the %s\n", rate, timing.steps, source);
    demos_free(&demos);
    return done;
}

bool bench_simulation(const Options *options, Error *error)
{
    LevelSet *set = options_open_set(options, error);
    bool done = set && time_set(set, options, error);
    level_set_close(set);
    return done;
}
