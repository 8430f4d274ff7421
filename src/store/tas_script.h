// A run's text once it is read, and before it is played. For tas_reader.c and tas_player.c alone.
#pragma once
#include "store/tas.h"

typedef enum {
    TAS_LEVEL,
    TAS_GOAL,
    TAS_DIFFICULTY,
    TAS_SEED,
    TAS_RULES,
    TAS_STEP_TICS,
    TAS_GOD,
    TAS_SHAREWARE,
    TAS_MODIFIERS,
    TAS_AIDS,
    TAS_RUNNER,
    TAS_KEY_COUNT
} TasKey;

typedef struct {
    Command command;
    int count, line;
} TasStretch;

typedef struct {
    int key_lines[TAS_KEY_COUNT]; // 0 for a key that was left out
    int level_number;
    RunGoal goal;
    Setup setup;
    uint32_t aids;
    Name modifiers, runner;
    TasStretch *stretches;
    int count;
    int levels_line;
    Buffer levels; // decoded
} TasScript;

// Errors name the file, the line and the column. Free it even after a failure.
bool tas_script_read(TasScript *out, Bytes text, const char *name, Error *error);
void tas_script_free(TasScript *script);
