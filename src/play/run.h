// The recording of the game in play. Every game is recorded, as an attempt (store/attempt.h), with
// the wall clock beside it. A speedrun is also timed: it has a goal, a ghost, and a start to go
// back to. play/play.h begins, steps and ends it.
#pragma once
#include "play/practice.h"
#include "play/race.h"
#include "play/run_clock.h"

typedef struct {
    RunGoal goal;
    bool set_seed;      // otherwise each attempt draws its own
    Path ghost;         // a replay to race; empty for the personal best
    Medal medal;        // or the medal whose run to race
    bool has_own_ghost; // which whoever begins it gives to the race
} Speedrun;

typedef struct {
    Setup setup;
    int level_number;
    bool is_placed; // by --at, in this pose
    GhostPose pose;
    Modifiers modifiers;
} RestartPoint;

// Starts zeroed.
typedef struct {
    Attempt *attempt; // NULL with no game in play
    RunClock clock;

    bool timed;     // it is a speedrun, and the rest applies
    bool is_loaded; // from a save, whose levels may not be the course's
    Speedrun speedrun;
    RestartPoint start;
    CourseMap map; // has no ends until the first attempt has found it
    Race race;
    Practice practice;
    Buffer takeover; // the replay that it began as, or empty; and after how many of its steps
    int takeover_position;
} Run;

// Ends any attempt, and records the game from where it now stands. Faults are reported.
void run_begin_attempt(Run *run, const Host *host, const Game *game);

// `game` is NULL if it is no longer as the last step left it.
void run_end_attempt(Run *run, const Host *host, const Game *game);

// Whether another step would be recorded.
static inline bool run_is_recording(const Run *run)
{
    return run->attempt && !run->attempt->card.finished;
}

static inline bool run_is_finished_speedrun(const Run *run)
{
    return run->timed && run->attempt && run->attempt->card.finished;
}

// NULL unless a ghost is on the level.
static inline const GhostFigure *run_ghost(const Run *run)
{
    return run->timed && run->race.figure.position.x > 0 ? &run->race.figure : NULL;
}
