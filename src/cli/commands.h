// The commands. Each has a file of its own, and a row in main.c's table.
#pragma once
#include "cli/options.h"
#include "formats/level_set.h"

typedef enum { STATUS_DONE, STATUS_BAD_INPUT, STATUS_BAD_USAGE } Status;

// Unless it returns STATUS_DONE, main prints the error, if it is not empty.
typedef Status CommandFunction(const Options *options, Error *error);

CommandFunction command_play;
CommandFunction command_shot;
CommandFunction command_check;
CommandFunction command_convert;
CommandFunction command_pack;
CommandFunction command_tileset;
CommandFunction command_overview;
CommandFunction command_trace;
CommandFunction command_verify;
CommandFunction command_board;
CommandFunction command_compare;
CommandFunction command_watch;
CommandFunction command_odds;
CommandFunction command_bench;

// The two steps of `check`, which print what they find. The second is false if that is an error.
LevelSet *open_set_to_check(const Options *options, Error *error);
bool check_whole_set(const LevelSet *set, const Options *options, Error *error);

// For `convert`, when either of its files has the name of a replay or of a run as text.
CommandFunction convert_run;
bool is_run_name(const char *path);

static inline Status status_of(bool done)
{
    return done ? STATUS_DONE : STATUS_BAD_INPUT;
}

#define usage_error(error, ...) (error_format(error, __VA_ARGS__), STATUS_BAD_USAGE)
