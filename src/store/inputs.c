#include "store/inputs.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/plain_text.h"
#include "core/text/text.h"
#include "formats/level_set.h"
#include "store/replay.h"

enum {
    CLASSIC_FIRE = 1,
    CLASSIC_STRAFE = 2,
    CLASSIC_USE = 8,
    CLASSIC_WEAPONS_SHIFT = 4,
    TURNS_PER_DEGREE = 20,
    MOST_WORDS = 3,
};

typedef struct {
    const char *name;
    int low, high;
} Number;

enum { HEADER_MAPS, HEADER_LEVEL, HEADER_DIFFICULTY, HEADER_TICS, HEADER_SEED, HEADER_LINES };

static const Number header_numbers[HEADER_LINES] = {
    [HEADER_MAPS] = {"maps", 0, 0},
    [HEADER_LEVEL] = {"level", 1, LEVEL_SET_MAX_LEVELS},
    [HEADER_DIFFICULTY] = {"difficulty", 0, DIFFICULTY_COUNT - 1},
    [HEADER_TICS] = {"tics", 1, 4},
    [HEADER_SEED] = {"seed", 0, 255},
};

static const Number step_numbers[MOST_WORDS] = {{"the buttons", 0, 255},
                                                {"the turn", -PACE_LIMIT, PACE_LIMIT},
                                                {"the walk", -PACE_LIMIT, PACE_LIMIT}};

bool inputs_add(Inputs *inputs, int buttons, int turn, int move, Error *error)
{
    if (inputs->count >= REPLAY_MOST_TICS / inputs->setup.step_tics)
        return error_set(error, "the run is longer than the limit of 24 hours");
    Command *commands = array_grow(inputs->commands, inputs->count, sizeof *commands);
    if (!commands)
        return error_no_memory(error);
    inputs->commands = commands;

    bool strafes = buttons & CLASSIC_STRAFE;
    inputs->turn_carry += strafes ? 0 : turn * inputs->setup.step_tics;
    commands[inputs->count++] = (Command){
        .turn = -(inputs->turn_carry / TURNS_PER_DEGREE) * DEGREE,
        .forward = (int8_t)clamp_int(-move, -PACE_LIMIT, PACE_LIMIT),
        .sideways = (int8_t)(strafes ? turn : 0),
        .buttons =
            (buttons & CLASSIC_FIRE ? BUTTON_FIRE : 0) | (buttons & CLASSIC_USE ? BUTTON_USE : 0),
        .weapons = (uint8_t)(buttons >> CLASSIC_WEAPONS_SHIFT),
    };
    inputs->turn_carry %= TURNS_PER_DEGREE;
    return true;
}

void inputs_free(Inputs *inputs)
{
    free(inputs->commands);
    *inputs = (Inputs){0};
}

Setup inputs_setup(const Inputs *inputs)
{
    Setup setup = inputs->setup;
    setup.shareware = !inputs->rare_cries;
    return setup;
}

World *inputs_start(const Inputs *inputs, const Level *level, Error *error)
{
    return world_create(level, inputs_setup(inputs), inventory_of_new_game(level->content), error);
}

static bool read_number(int *out, const char *word, const Number *number, Error *error)
{
    return text_to_int(word, number->low, number->high, out) ||
           error_set(error, "%s is \"%s\"; it must be a whole number from %d to %d", number->name,
                     word, number->low, number->high);
}

static bool read_header_line(Inputs *inputs, int line, char **words, int count, Error *error)
{
    const Number *number = &header_numbers[line];
    if (!text_equals_any_case(words[0], number->name) || (count != 2 && line != HEADER_MAPS))
        return error_set(error, "found \"%s\"; expected \"%s\" and one value", words[0],
                         number->name);
    int *const values[HEADER_LINES] = {NULL, &inputs->level_number, &inputs->setup.difficulty,
                                       &inputs->setup.step_tics, &inputs->setup.seed};
    if (values[line] && !read_number(values[line], words[1], number, error))
        return false;
    int tics = inputs->setup.step_tics;
    return line != HEADER_TICS || tics == 1 || tics == 4 ||
           error_set(error, "tics is %d; it must be 1 or 4", tics);
}

static bool read_step(Inputs *inputs, char **words, int count, Error *error)
{
    if (count != MOST_WORDS)
        return error_set(error, "a step is three numbers: buttons, turn and walk");
    int values[MOST_WORDS];
    for (int i = 0; i < MOST_WORDS; i++)
        if (!read_number(&values[i], words[i], &step_numbers[i], error))
            return false;
    return inputs_add(inputs, values[0], values[1], values[2], error);
}

// Counts up to one more than it keeps.
static int split_words(char *line, char **words)
{
    int count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(line, " \t", &rest); word && count <= MOST_WORDS;
         word = strtok_r(NULL, " \t", &rest))
        words[count++] = word;
    return count;
}

static bool read_lines(Inputs *inputs, char *text, const char *name, Error *error)
{
    int header_lines = 0;
    for (int number = 1; text; number++) {
        char *line = text;
        text = strchr(line, '\n');
        if (text)
            *text++ = '\0';
        char *words[MOST_WORDS + 1];
        int count = split_words(line, words);
        if (count == 0)
            continue;
        if (!(header_lines < HEADER_LINES
                  ? read_header_line(inputs, header_lines++, words, count, error)
                  : read_step(inputs, words, count, error)))
            return error_prefix(error, "%s:%d: ", name, number);
    }
    return header_lines == HEADER_LINES ||
           error_set(error, "%s: the file ends before its \"%s\" line", name,
                     header_numbers[header_lines].name);
}

bool inputs_parse(Inputs *out, Bytes file, const char *name, Error *error)
{
    *out = (Inputs){.setup.rules = RULES_CLASSIC};
    Buffer text = {0};
    bool done = (plain_text_decode(&text, file, error) || error_prefix(error, "%s: ", name)) &&
                read_lines(out, (char *)text.data, name, error);
    buffer_free(&text);
    if (!done)
        inputs_free(out);
    return done;
}
