#include "cli/options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "formats/level_set.h"

typedef enum { VALUE_NONE, VALUE_TEXT, VALUE_CHOICE, VALUE_WHOLE, VALUE_REAL } ValueType;

typedef struct {
    double low, high;
} Range;

typedef struct {
    const char *name;
    const char *shape; // for a choice, the choices between bars
    ValueType type;
    const char *help;
    Range ranges[OPTIONS_MAX_NUMBERS]; // one for each number that it takes
    char separator;
} OptionDef;

// clang-format off
static const OptionDef option_defs[OPTION_COUNT] = {
    [OPTION_LEVEL] = {"--level", "N", VALUE_WHOLE, "the level, counted from 1",
                      .ranges = {{1, LEVEL_SET_MAX_LEVELS}}},
    [OPTION_EPISODE] = {"--episode", "N", VALUE_WHOLE, "start at this episode's first level",
                        .ranges = {{1, PACK_MOST_EPISODES}}},
    [OPTION_DIFFICULTY] = {"--difficulty", "D", VALUE_WHOLE, "0 (gentlest) to 3 (hardest)",
                           .ranges = {{0, DIFFICULTY_COUNT - 1}}},
    [OPTION_RULES] = {"--rules", "classic|modern", VALUE_CHOICE,
                      .help = "classic data plays classic unless told, other maps modern"},
    [OPTION_SEED] = {"--seed", "N", VALUE_WHOLE, "where the random numbers start, 0 to 255",
                     .ranges = {{0, 255}}},
    [OPTION_AT] = {"--at", "X,Y,DEG", VALUE_REAL, "stand here, in tiles; 0 faces east and 90 north",
                   .ranges = {{0, LEVEL_MAX_SIDE}, {0, LEVEL_MAX_SIDE}, {-3600, 3600}},
                   .separator = ','},
    [OPTION_GOD] = {"--god", .help = "take no damage, for practice"},
    [OPTION_RELOAD] = {"--reload", .help = "pick up the map and its pictures whenever they are saved"},
    [OPTION_SIZE] = {"--size", "WxH", VALUE_WHOLE, "the picture's size in pixels",
                     .ranges = {{16, 7680}, {16, 4320}}, .separator = 'x'},
    [OPTION_FOV] = {"--fov", "DEG", VALUE_REAL, "the horizontal field of view",
                    .ranges = {{20, 160}}},
    [OPTION_LOOK] = {"--look", "classic|full", VALUE_CHOICE,
                     .help = "flat and unlit, or with floors, light and fog"},
    [OPTION_HUD] = {"--hud", "modern|classic", VALUE_CHOICE,
                    .help = "figures over the view, or a status bar under it"},
    [OPTION_ART] = {"--art", "DIR", VALUE_TEXT,
                    .help = "use the pictures and sounds of this copy of classic data"},
    [OPTION_SCALE] = {"--scale", "PERCENT", VALUE_WHOLE, "draw at this part of the window's size",
                      .ranges = {{10, 100}}},
    [OPTION_THREADS] = {"--threads", "N", VALUE_WHOLE, "how many threads draw",
                        .ranges = {{1, 64}}},
    [OPTION_KERNEL] = {"--kernel", "reference|portable|sse2|avx2|avx512", VALUE_CHOICE,
                       .help = "draw with this one, not the fastest"},
    [OPTION_HOME] = {"--home", "DIR", VALUE_TEXT, .help = "the folder for the player's own files"},
    [OPTION_NO_HUD] = {"--no-hud", .help = "leave out the HUD, but keep the weapon"},
    [OPTION_INPUTS] = {"--inputs", "FILE", VALUE_TEXT, .help = "play this file of inputs"},
    [OPTION_DEMO] = {"--demo", "N", VALUE_WHOLE, "play a demo of the classic data, counted from 0",
                     .ranges = {{0, 9999}}},
    [OPTION_RECORD] = {"--record", "FILE.ikrun", VALUE_TEXT, .help = "also write it as a replay"},
    [OPTION_MAPS] = {"--maps", "MAPS", VALUE_TEXT, .help = "the maps that a replay was played on; classic data needs this"},
    [OPTION_VIDEO] = {"--video", "OUT", VALUE_TEXT, .help = "write a video: .mp4, .mkv, .mov or .webm"},
    [OPTION_SPEEDRUN] = {"--speedrun", .help = "time an episode, or the one --level"},
    [OPTION_GHOST] = {"--ghost", "FILE.ikrun", VALUE_TEXT, .help = "a speedrun against this replay"},
    [OPTION_FROM] = {"--from", "FILE.ikrun", VALUE_TEXT, .help = "take over this replay, for practice"},
    [OPTION_TIC] = {"--tic", "N", VALUE_WHOLE, "the tic to take over at; left out, near its end",
                    .ranges = {{0, INT32_MAX}}},
    [OPTION_MODIFIER] = {"--modifier", "NAME", VALUE_TEXT, .help = "play with a modifier; give as many as you like:"},
    [OPTION_SIM] = {"--sim", .help = "time the simulation, not the renderer"},
    [OPTION_PLAY] = {"--play", .help = "time both together, as in play at 144 frames a second"},
    [OPTION_JSON] = {"--json", .help = "print JSON"},
    [OPTION_CODES] = {"--codes", .help = "print a [codes] section for classic maps, to fill in"},
    [OPTION_OUTPUT] = {"-o", "FILE", VALUE_TEXT, .help = "the file to write"},
    [OPTION_FORCE] = {"--force", .help = "replace a map, run or edited tileset that is there already"},
    [OPTION_HELP] = {"--help", .help = "print this"},
};
// clang-format on

static bool parse_choice(OptionValue *value, const OptionDef *def, Error *error)
{
    size_t length = strlen(value->text);
    const char *choice = def->shape;
    for (int place = 0; *choice; place++) {
        size_t choice_length = strcspn(choice, "|");
        value->numbers[0] = place;
        if (choice_length == length && text_starts_any_case(choice, value->text))
            return true;
        choice += choice_length + (choice[choice_length] == '|');
    }
    return error_set(error, "%s is \"%s\"; it must be one of %s", def->name, value->text,
                     def->shape);
}

static bool parse_numbers(OptionValue *value, const OptionDef *def, Error *error)
{
    const char *cursor = value->text;
    for (int i = 0; i < OPTIONS_MAX_NUMBERS && def->ranges[i].high > 0; i++) {
        Range range = def->ranges[i];
        bool last = i + 1 == OPTIONS_MAX_NUMBERS || def->ranges[i + 1].high == 0;
        char digits[64] = ""; // copied out, or strtod would read 0x400 as one number
        size_t length =
            strspn(cursor, def->type == VALUE_WHOLE ? " +-0123456789" : " +-.0123456789");
        memcpy(digits, cursor, length < sizeof digits ? length : 0);
        char *end = NULL;
        value->numbers[i] = strtod(digits, &end);
        cursor += end - digits;
        const char separator[] = {def->separator, '\0'};
        if (end == digits || (last ? *cursor != '\0' : !text_starts_any_case(cursor++, separator)))
            return error_set(error, "%s is \"%s\"; it must be %s, in %snumbers", def->name,
                             value->text, def->shape, def->type == VALUE_WHOLE ? "whole " : "");
        if (value->numbers[i] < range.low || value->numbers[i] > range.high)
            return error_set(error, "%s has %g; it must be from %g to %g", def->name,
                             value->numbers[i], range.low, range.high);
    }
    return true;
}

// Reads the option at arguments[*at], and its value, which follows it or an equals sign.
static bool parse_option(Options *options, char **arguments, int count, int *at, OptionSet allowed,
                         Error *error)
{
    const char *argument = strcmp(arguments[*at], "-h") == 0 ? "--help" : arguments[*at];
    size_t length = strcspn(argument, "=");
    int option = 0;
    while (option < OPTION_COUNT && (strlen(option_defs[option].name) != length ||
                                     strncmp(argument, option_defs[option].name, length) != 0))
        option++;
    if (option == OPTION_COUNT || !(allowed & TAKES(option)))
        return error_set(error, "%.*s is not an option of this command", (int)length, argument);

    const OptionDef *def = &option_defs[option];
    OptionValue *value = &options->values[option];
    if (def->type == VALUE_NONE) {
        value->text = argument;
        return argument[length] == '\0' || error_set(error, "%s takes no value", def->name);
    }
    if (argument[length] == '\0' && *at + 1 == count)
        return error_set(error, "%s needs a value: %s", def->name, def->shape);
    value->text = argument[length] == '=' ? argument + length + 1 : arguments[++*at];
    if (option == OPTION_MODIFIER)
        return modifier_set_add(&options->modifiers, value->text, error);
    return def->type == VALUE_TEXT ||
           (def->type == VALUE_CHOICE ? parse_choice : parse_numbers)(value, def, error);
}

bool options_parse(Options *out, char **arguments, int count, OptionSet allowed, Error *error)
{
    *out = (Options){.operands = arguments};
    bool only_operands = false;
    for (int at = 0; at < count; at++) {
        if (only_operands || arguments[at][0] != '-')
            arguments[out->operand_count++] = arguments[at];
        else if (strcmp(arguments[at], "--") == 0)
            only_operands = true;
        else if (!parse_option(out, arguments, count, &at, allowed | TAKES(OPTION_HELP), error))
            return false;
    }
    return true;
}

void options_print_help(OptionSet allowed)
{
    for (int option = 0; option < OPTION_COUNT; option++) {
        const OptionDef *def = &option_defs[option];
        if (!((allowed | TAKES(OPTION_HELP)) & TAKES(option)))
            continue;
        int width = printf("  %s %s", def->name, def->shape ? def->shape : "");
        printf("%*s%s\n", max_int(26 - width, 1), "", def->help);
        if (option == OPTION_MODIFIER)
            printf("    %s\n", modifiers_of(~0U).names.text);
    }
}

const char *option_name(Option option)
{
    return option_defs[option].name;
}
