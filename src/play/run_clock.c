#include "play/run_clock.h"

#include <math.h>

// Less than this is saved up until it is more, so that many small stalls show too.
#define LEAST_STALL_SECONDS 0.03

static int64_t milliseconds(double seconds)
{
    return llround(fmax(seconds, 0) * 1000);
}

void run_clock_step(RunClock *clock, double game_seconds, double wall_seconds, double now)
{
    if (!clock->begun)
        clock->began_at = now - 1.0 / TICS_PER_SECOND;
    clock->begun = true;
    clock->real.real_ms = milliseconds(now - clock->began_at);

    double lag = wall_seconds - game_seconds;
    bool stalled = clock->in_step && lag - clock->lag > LEAST_STALL_SECONDS;
    if (stalled) {
        clock->real.pauses++;
        clock->real.paused_ms += milliseconds(lag - clock->lag);
    }
    if (stalled || !clock->in_step || lag < clock->lag)
        clock->lag = lag;
    clock->in_step = true;
}

void run_clock_skip(RunClock *clock)
{
    clock->in_step = false;
}

bool run_clock_pause(RunClock *clock, bool paused, double now)
{
    if (!clock->begun || paused == clock->paused)
        return false;
    clock->paused = paused;
    clock->in_step = false;
    clock->real.real_ms = milliseconds(now - clock->began_at);
    if (paused) {
        clock->paused_at = now;
        clock->real.pauses++;
    } else {
        clock->real.paused_ms += milliseconds(now - clock->paused_at);
    }
    return paused;
}
