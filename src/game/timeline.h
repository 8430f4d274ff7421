// Going to any step of a game, forward or back: its commands, and copies of it taken on the way.
// A seek restores the last copy before the step and plays on from there. Copies lie a few steps
// apart near the present, so a short way back costs the same however long the game has been. Each
// seek back also plays a little of what lies further back, so that there are copies in time.
#pragma once
#include "game/keyframes.h"

// A budget that holds enough copies of the largest world. Small ones never come near it.
enum { TIMELINE_BYTES = 192 * 1024 * 1024 };

typedef struct {
    Command *commands;
    int count;
    int position; // how many of them the game has been given
    int mark;     // the owner may set it to a position that seeks should stay quick around
    Keyframes keyframes;
    size_t budget_bytes;
    int64_t steps_replayed; // by all seeks, as a measure of their work
} Timeline;

// From the game as it is now, which must from then on change only by its steps and game_continue.
// With no budget, only the start is kept. It is safe to free after a failure.
bool timeline_start(Timeline *out, const Game *game, size_t budget_bytes, Error *error);
void timeline_free(Timeline *timeline);

// For a step that the game has just played. It takes the place of any that lay ahead.
bool timeline_append(Timeline *timeline, const Game *game, Command command, Error *error);

// Plays the next command, first going on from a death or a finished level. There must be one.
bool timeline_advance(Timeline *timeline, Game *game, Events *events, Error *error);

// Leaves the game as it was just after that many steps, perhaps with a new world and level.
bool timeline_seek(Timeline *timeline, Game *game, int position, Error *error);
