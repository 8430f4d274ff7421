// The command line. Each option is a row of one table, which drives both parsing and --help.
#pragma once
#include "core/error.h"
#include "core/fixed.h"
#include "game/modifiers.h"

typedef enum {
    OPTION_LEVEL,
    OPTION_EPISODE,
    OPTION_DIFFICULTY,
    OPTION_RULES,
    OPTION_SEED,
    OPTION_AT,
    OPTION_GOD,
    OPTION_RELOAD,
    OPTION_SIZE,
    OPTION_FOV,
    OPTION_LOOK,
    OPTION_HUD,
    OPTION_ART,
    OPTION_SCALE,
    OPTION_THREADS,
    OPTION_KERNEL,
    OPTION_HOME,
    OPTION_NO_HUD,
    OPTION_INPUTS,
    OPTION_DEMO,
    OPTION_RECORD,
    OPTION_MAPS,
    OPTION_VIDEO,
    OPTION_SPEEDRUN,
    OPTION_GHOST,
    OPTION_FROM,
    OPTION_TIC,
    OPTION_MODIFIER,
    OPTION_SIM,
    OPTION_PLAY,
    OPTION_JSON,
    OPTION_CODES,
    OPTION_OUTPUT,
    OPTION_FORCE,
    OPTION_HELP,
    OPTION_COUNT
} Option;

typedef uint64_t OptionSet;
#define TAKES(option) ((OptionSet)1 << (option))

enum { OPTIONS_MAX_NUMBERS = 3 };

typedef struct {
    const char *text;                    // as typed; NULL if the option was not given
    double numbers[OPTIONS_MAX_NUMBERS]; // for a choice, its place in the list
} OptionValue;

typedef struct {
    OptionValue values[OPTION_COUNT];
    ModifierSet modifiers; // of every --modifier
    char **operands;       // the arguments that are not options
    int operand_count;
} Options;

// Moves the operands to the front of `arguments`, which must outlive the options.
bool options_parse(Options *out, char **arguments, int count, OptionSet allowed, Error *error);
void options_print_help(OptionSet allowed);
const char *option_name(Option option);

static inline bool option_given(const Options *options, Option option)
{
    return options->values[option].text != NULL;
}

static inline const char *option_text(const Options *options, Option option)
{
    return options->values[option].text;
}

static inline int option_int(const Options *options, Option option, int otherwise)
{
    return option_given(options, option) ? (int)options->values[option].numbers[0] : otherwise;
}
