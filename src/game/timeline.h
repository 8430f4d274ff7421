// Going to any step of a game, forward or back: its commands, and copies of it taken on the way.
// A seek restores the last copy before the step and plays on from there. When the copies outgrow
// their budget every other one is dropped, so memory stays flat however long the game.
#pragma once
#include "game/game.h"

typedef struct Keyframe Keyframe;

typedef struct {
    Command *commands;
    int count;
    int position; // how many of them the game has been given
    Keyframe *keyframes;
    int keyframe_count;
    int interval; // steps between keyframes
    size_t bytes, budget_bytes;
} Timeline;

// From the game as it is now. It is safe to free after a failure.
bool timeline_start(Timeline *out, const Game *game, size_t budget_bytes, Error *error);
void timeline_free(Timeline *timeline);

// For a step that the game has just played. It takes the place of any that lay ahead.
bool timeline_append(Timeline *timeline, const Game *game, Command command, Error *error);

// Plays the next command, first going on from a death or a finished level. There must be one.
bool timeline_advance(Timeline *timeline, Game *game, Events *events, Error *error);

// Leaves the game as it was just after that many steps, perhaps with a new world and level.
bool timeline_seek(Timeline *timeline, Game *game, int position, Error *error);
