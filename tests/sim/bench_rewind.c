// Times rewinding on a map, after ten seconds of a wander and after longer: a tap, and each frame
// of holding the key. Times are the processor's, so other programs disturb them little.
// Usage: bench_rewind MAP [MINUTES]
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "game/timeline.h"
#include "game/wander.h"

enum {
    TAP_STEPS = 10,
    TAPS = 40,
    FRAMES_PER_SECOND = 60,
    HELD_STEPS_PER_SECOND = 2 * TICS_PER_SECOND,
    HELD_SECONDS = 20,
};

typedef struct {
    Game *game;
    Timeline timeline;
    Wander wander;
    Error error;
} Bench;

typedef struct {
    double total_ms, worst_ms;
    int count;
} Times;

static bool play_until(Bench *bench, int position)
{
    while (bench->timeline.position < position) {
        if (bench->game->state != GAME_PLAYING)
            return error_set(&bench->error, "the wander has finished the level");
        Command command = wander_command(&bench->wander, bench->game->world);
        game_step(bench->game, command, NULL);
        if (!timeline_append(&bench->timeline, bench->game, command, &bench->error))
            return false;
    }
    return true;
}

static bool time_seek(Bench *bench, int position, Times *times)
{
    clock_t start = clock();
    bool done = timeline_seek(&bench->timeline, bench->game, position, &bench->error);
    double ms = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    times->total_ms += ms;
    times->worst_ms = ms > times->worst_ms ? ms : times->worst_ms;
    times->count++;
    return done;
}

static bool measure(Bench *bench, int seconds)
{
    Times taps = {0};
    Times frames = {0};
    bool done = true;
    for (int i = 0; done && i < TAPS; i++)
        done = play_until(bench, seconds * TICS_PER_SECOND + i) &&
               time_seek(bench, bench->timeline.position - TAP_STEPS, &taps);
    int end = bench->timeline.position;
    for (int i = 1; done && i <= HELD_SECONDS * FRAMES_PER_SECOND && bench->timeline.position; i++)
        done = time_seek(bench, end - i * HELD_STEPS_PER_SECOND / FRAMES_PER_SECOND, &frames);
    if (done)
        printf("after %d s: a tap %.1f ms, %.1f at worst; a held frame %.1f ms, %.1f at worst; "
               "%zu MiB of copies\n",
               seconds, taps.total_ms / taps.count, taps.worst_ms, frames.total_ms / frames.count,
               frames.worst_ms, bench->timeline.keyframes.bytes >> 20);
    return done;
}

int main(int count, char **arguments)
{
    int minutes = count > 2 ? (int)strtol(arguments[2], NULL, 10) : 10;
    if (count < 2 || minutes < 1 || minutes > 24 * 60) {
        fputs("Usage: bench_rewind MAP [MINUTES]\n", stderr);
        return 2;
    }
    Bench bench = {.wander.random = {1}};
    const Setup setup = {RULES_MODERN, .difficulty = 3, .step_tics = 1, .god_mode = true};
    LevelSet *set = level_set_open(arguments[1], &bench.error);
    bench.game = set ? game_start(set, level_set_after(set, 0), setup, &bench.error) : NULL;
    bool done = bench.game &&
                timeline_start(&bench.timeline, bench.game, TIMELINE_BYTES, &bench.error) &&
                measure(&bench, 10) && measure(&bench, 60 * minutes);
    if (!done)
        fprintf(stderr, "bench_rewind: %s\n", bench.error.text);
    timeline_free(&bench.timeline);
    game_free(bench.game);
    level_set_close(set);
    return !done;
}
