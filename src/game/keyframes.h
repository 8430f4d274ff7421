// The copies of a game that a timeline keeps, in order, within a budget. When they outgrow it, the
// one least missed is dropped: they stay close together near the present and near the mark, and
// lie further apart the further off they are.
#pragma once
#include "game/game.h"
#include "game/snapshot.h"

typedef struct {
    int position; // in steps
    int level_number;
    Snapshot game, world;
} Keyframe;

typedef struct {
    Keyframe *list; // the first is never dropped
    int count;
    size_t bytes;
} Keyframes;

// Where on a timeline copies are wanted most.
typedef struct {
    int present, mark, length;
    int near; // so few steps that they are no distance to speak of
} Focus;

// There must be none at that position yet.
bool keyframes_add(Keyframes *keyframes, const Game *game, int position, Error *error);
void keyframes_thin(Keyframes *keyframes, Focus focus, int level_number, size_t budget_bytes);
void keyframes_drop_after(Keyframes *keyframes, int position);
void keyframes_free(Keyframes *keyframes);

// The last one that is not after the position.
const Keyframe *keyframes_find(const Keyframes *keyframes, int position);

// The game keeps its aids, as going back undoes none. On failure it is as it was.
bool keyframe_restore(const Keyframe *keyframe, Game *game, Error *error);
