// Plays a seeded wander that cannot die, with the steps and the frames of a 144 Hz screen, as fast
// as it will go. It keeps up if each second of play takes less than a second.
#include <math.h>
#include <stdio.h>

#include "cli/bench.h"
#include "game/wander.h"
#include "platform/system.h"

enum { PLAY_SECONDS = 30, FRAMES_PER_SECOND = 144 };

typedef struct {
    double steps, frames, worst_second;
    int seconds;
} Spent;

static bool play_second(Bench *bench, Wander *wander, Spent *spent, Error *error)
{
    World *world = bench->offscreen.game->world;
    double begun = system_seconds();
    for (int frame = 1, steps = 0; frame <= FRAMES_PER_SECOND; frame++) {
        double start = system_seconds();
        for (Events events; steps * FRAMES_PER_SECOND < frame * TICS_PER_SECOND; steps++) {
            world_step(world, wander_command(wander, world), &events);
            view_step(bench->offscreen.view, world, &events);
        }
        double stepped = system_seconds();
        if (!bench_draw(bench, (float)steps - (float)(frame * TICS_PER_SECOND) / FRAMES_PER_SECOND,
                        error))
            return false;
        spent->steps += stepped - start;
        spent->frames += system_seconds() - stepped;
    }
    spent->worst_second = fmax(spent->worst_second, system_seconds() - begun);
    spent->seconds++;
    return true;
}

static int count_alerted(const World *world)
{
    int count = 0;
    for (int i = 0; i < world->actors.count; i++)
        count += world_actors(world)[i].alerted;
    return count;
}

bool bench_play(Bench *bench, bool json, Error *error)
{
    World *world = bench->offscreen.game->world;
    Wander wander = {0};
    Spent spent = {0};
    world->god_mode = true;
    do {
        if (!play_second(bench, &wander, &spent, error))
            return false;
    } while (spent.seconds < PLAY_SECONDS && world->outcome == OUTCOME_NONE);

    double step_ms = 1000 * spent.steps / (spent.seconds * TICS_PER_SECOND);
    double frame_ms = 1000 * spent.frames / (spent.seconds * FRAMES_PER_SECOND);
    if (json)
        printf("{\"seconds\": %d, \"step_ms\": %.6f, \"frame_ms\": %.6f, \"worst_second_ms\": "
               "%.3f, \"alerted\": %d}\n",
               spent.seconds, step_ms, frame_ms, 1000 * spent.worst_second, count_alerted(world));
    else
        printf("%d seconds of play at %d steps and %d frames a second, with %d enemies alerted\n"
               "mean step     %8.3f ms\nmean frame    %8.3f ms\nworst second  %8.3f ms\n",
               spent.seconds, TICS_PER_SECOND, FRAMES_PER_SECOND, count_alerted(world), step_ms,
               frame_ms, 1000 * spent.worst_second);
    return true;
}
