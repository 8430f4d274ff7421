// Attempts on two corridors, with a player's folder of their own.
// Walking east and using the end wall finishes each; the first has a deaf guard.
#pragma once
#include "store/attempt.h"
#include "store/play.h"
#include "store/playback.h"
#include "store/record_list.h"

enum { SOME_TIME = 1800000000, WALK_STEPS = 40 };

typedef struct {
    Path home;
    LevelSet *set;
    Game *game;
    Attempt *attempt;
    int seconds; // after SOME_TIME, at which the next attempt begins
} Track;

Track track_open(void);
void track_close(Track *track);

// Beginning stops any attempt before it, and stopping requires that all was written.
void track_begin(Track *track, RunGoal goal, Setup setup);
void track_stop(Track *track);

void track_play(Track *track, Command command, int steps);
void track_finish_level(Track *track, int idle_steps);
void track_run_campaign(Track *track, int first_idle, int second_idle);

int count_files(Path folder);

// Requires it to be in sync. The caller closes the playback.
void verify_replay(Playback *out, const Path *path);
