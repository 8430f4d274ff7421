// A replay being played again, and held against what it claims.
#pragma once
#include "game/timeline.h"
#include "store/replay.h"

typedef struct {
    Replay replay; // its commands are now the timeline's, and its level store the game's
    Game *game;
    Timeline timeline;
    Scorecard card; // as far as playback_check_step has gone
    int next_checkpoint;
    int32_t mismatch_tic; // the first at which the world was not as recorded, or -1
} Playback;

// `set` is needed for classic data, and must outlive it. `seek_bytes` is the timeline's budget.
// It is safe to close after a failure.
bool playback_open(Playback *out, Bytes file, const LevelSet *set, size_t seek_bytes, Error *error);

// The same from a file, to be played through once.
bool playback_load(Playback *out, const char *path, const LevelSet *set, Error *error);
void playback_close(Playback *playback);

static inline bool playback_at_end(const Playback *playback)
{
    return playback->timeline.position == playback->timeline.count;
}

// Plays the next step, scores it and compares its hash. There must have been no seek.
bool playback_check_step(Playback *playback, Error *error);

// Does that for all the steps that are left, then checks the file's claims.
bool playback_check(Playback *playback, Error *error);

// Whether the levels played are the set's, and follow one another there as they did in the run.
bool playback_is_of_set(const Playback *playback, const LevelSet *set);
