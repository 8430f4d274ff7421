// Play in the 1992 game's terms: a level, a difficulty, and three numbers for each step. It comes
// from a text file of inputs or from a demo, and is turned into commands as it is read.
#pragma once
#include "core/bytes.h"
#include "sim/world.h"

typedef struct {
    int level_number;
    Setup setup;
    Command *commands;
    int count;
    bool rare_cries; // see inputs_suit_set
    int turn_carry;  // twentieths of a degree not yet turned
} Inputs;

// `name` is the file's, for errors. On failure there is nothing to free.
bool inputs_parse(Inputs *out, Bytes file, const char *name, Error *error);

// Adds a step. `turn` is positive to the right, and `move` is negative forward.
bool inputs_add(Inputs *inputs, int buttons, int turn, int move, Error *error);
void inputs_free(Inputs *inputs);

// The shareware game's rules, unless the inputs say otherwise.
Setup inputs_setup(const Inputs *inputs);

// A new game on that level. NULL on failure.
World *inputs_start(const Inputs *inputs, const Level *level, Error *error);
