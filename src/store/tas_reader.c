#include <stdlib.h>
#include <string.h>

#include "core/text/base64.h"
#include "core/text/lines.h"
#include "core/text/plain_text.h"
#include "core/text/spelling.h"
#include "game/run_text.h"
#include "store/tas_script.h"

enum { DEFAULT_DIFFICULTY = 2 };

typedef enum { PART_INPUTS, PART_LEVELS, PART_HEADER } Part;

static const char *const keys[TAS_KEY_COUNT] = {"level",     "goal",      "difficulty", "seed",
                                                "rules",     "step-tics", "god",        "shareware",
                                                "modifiers", "aids",      "runner"};

typedef struct {
    TasScript *script;
    Part part;
    int64_t steps;
    Buffer base64;
    Line line;
    Phrase phrase; // which stands on any fault
    Error *error;
} Reading;

static bool read_switch(bool *out, Reading *in)
{
    static const char *const words[] = {"no", "yes"};
    int choice = 0;
    bool done = phrase_choice(&in->phrase, words, COUNT_OF(words), "yes or no", &choice, in->error);
    *out = choice;
    return done;
}

static bool read_rules(Rules *out, Reading *in)
{
    enum { CLASSIC, MODERN, CUSTOM };
    static const char *const words[] = {"classic", "modern", "custom"};
    int kind = CLASSIC;
    int number = MEND_COUNT;
    if (!phrase_choice(&in->phrase, words, COUNT_OF(words), "a rule set", &kind, in->error) ||
        (kind == MODERN && !in->phrase.ended &&
         !phrase_int(&in->phrase, "in this release, the number of mends", 1, MEND_COUNT, &number,
                     in->error)) ||
        (kind == CUSTOM &&
         !phrase_int(&in->phrase, "the mends", 0, RULES_MODERN, &number, in->error)))
        return false;
    *out = kind == CLASSIC ? RULES_CLASSIC : kind == MODERN ? (1U << number) - 1 : (Rules)number;
    return true;
}

static bool read_aids(uint32_t *out, Reading *in)
{
    phrase_take(&in->phrase, "none");
    for (int aid = 0; !in->phrase.ended; phrase_take(&in->phrase, ",")) {
        if (!phrase_choice(&in->phrase, aid_names, AID_COUNT, "an aid", &aid, in->error))
            return false;
        *out |= 1U << aid;
    }
    return true;
}

static bool read_name(Name *out, Reading *in)
{
    Buffer text = {0};
    Phrase after = in->phrase;
    phrase_rest(&after, true, &text);
    bool fits = text.size < sizeof out->text;
    *out = name_of(text.size ? (const char *)text.data : "");
    buffer_free(&text);
    in->phrase = fits ? after : in->phrase;
    return fits || error_set(in->error, "it can be at most %zu bytes long", sizeof out->text - 1);
}

static bool read_value(Reading *in, TasKey key)
{
    static const char *const goals[] = {[GOAL_CAMPAIGN] = "campaign", [GOAL_LEVEL] = "level"};
    TasScript *script = in->script;
    Setup *setup = &script->setup;
    const struct {
        int *value, low, high;
    } numbers[TAS_KEY_COUNT] = {[TAS_LEVEL] = {&script->level_number, 1, LEVEL_SET_MAX_LEVELS},
                                [TAS_DIFFICULTY] = {&setup->difficulty, 0, DIFFICULTY_COUNT - 1},
                                [TAS_SEED] = {&setup->seed, 0, UINT8_MAX},
                                [TAS_STEP_TICS] = {&setup->step_tics, 1, 4}};
    if (numbers[key].value)
        return phrase_int(&in->phrase, keys[key], numbers[key].low, numbers[key].high,
                          numbers[key].value, in->error);
    if (key == TAS_GOD || key == TAS_SHAREWARE)
        return read_switch(key == TAS_GOD ? &setup->god_mode : &setup->shareware, in);
    if (key == TAS_MODIFIERS || key == TAS_RUNNER)
        return read_name(key == TAS_RUNNER ? &script->runner : &script->modifiers, in);
    if (key != TAS_GOAL)
        return key == TAS_RULES ? read_rules(&setup->rules, in) : read_aids(&script->aids, in);
    int goal = 0;
    bool done = phrase_choice(&in->phrase, goals, COUNT_OF(goals), "a goal", &goal, in->error);
    script->goal = (RunGoal)goal;
    return done;
}

static bool read_key(Reading *in)
{
    int key = 0;
    if (!word_choose(&key, in->phrase.word, keys, TAS_KEY_COUNT, "a key of a run", in->error))
        return false;
    if (in->script->key_lines[key])
        return error_set(in->error, "\"%s\" was given on line %d already", keys[key],
                         in->script->key_lines[key]);
    in->script->key_lines[key] = in->line.number;
    phrase_advance(&in->phrase);
    return read_value(in, (TasKey)key) &&
           (in->phrase.ended ||
            error_set(in->error, "\"%s\" is more than it takes", in->phrase.word));
}

static bool read_stretch(Reading *in)
{
    TasScript *script = in->script;
    TasStretch stretch = {.line = in->line.number};
    if (!phrase_int(&in->phrase, "the count that starts a line", 0, REPLAY_MOST_TICS,
                    &stretch.count, in->error) ||
        !tas_read_command(&stretch.command, &in->phrase, in->error))
        return false;
    in->steps += stretch.count;
    if (in->steps * script->setup.step_tics > REPLAY_MOST_TICS)
        return error_set(in->error, "the run is longer than the limit of 24 hours");
    if (stretch.count == 0)
        return true;
    TasStretch *list = array_grow(script->stretches, script->count, sizeof *list);
    if (!list)
        return error_no_memory(in->error);
    script->stretches = list;
    list[script->count++] = stretch;
    return true;
}

static bool read_heading(Reading *in)
{
    static const char *const headings[] = {[PART_INPUTS] = "inputs", [PART_LEVELS] = "levels"};
    char *name = in->line.text + 1;
    name[strcspn(name, "]")] = '\0';
    int part = 0;
    if (!word_choose(&part, name, headings, COUNT_OF(headings), "a part of a run", in->error))
        return false;
    in->part = (Part)part;
    if (in->part == PART_LEVELS)
        in->script->levels_line = in->line.number;
    return true;
}

static bool read_line(Reading *in)
{
    const char *text = in->line.text;
    in->phrase = phrase_of(text);
    if (text[0] == '[')
        return read_heading(in);
    if (text[0] == ';' || text[0] == '#')
        return true;
    if (in->part == PART_LEVELS) {
        buffer_print(&in->base64, "%s", text);
        return true;
    }
    if (in->part == PART_HEADER && text[0] >= '0' && text[0] <= '9')
        in->part = PART_INPUTS;
    return in->phrase.ended || (in->part == PART_INPUTS ? read_stretch(in) : read_key(in));
}

static bool read_lines(Reading *in, char *text, const char *name)
{
    TasScript *script = in->script;
    while (line_next(&in->line, &text)) {
        if (!read_line(in))
            return error_prefix(in->error, "%s:%d:%d: ", name, in->line.number,
                                line_place(&in->line, in->phrase.start).column);
    }
    if (in->base64.failed)
        return error_no_memory(in->error);
    if (in->base64.size && !base64_decode(&script->levels, (char *)in->base64.data, in->error))
        return error_prefix(in->error, "%s:%d: the levels are damaged: ", name,
                            script->levels_line);
    return script->count > 0 || in->base64.size > 0 ||
           error_set(in->error, "%s: it has no inputs, such as \"35 forward\"", name);
}

bool tas_script_read(TasScript *out, Bytes text, const char *name, Error *error)
{
    *out = (TasScript){.goal = GOAL_LEVEL,
                       .setup = {.difficulty = DEFAULT_DIFFICULTY, .step_tics = 1}};
    Reading in = {out, PART_HEADER, .error = error};
    Buffer plain = {0};
    bool done = (plain_text_decode(&plain, text, error) || error_prefix(error, "%s: ", name)) &&
                read_lines(&in, (char *)plain.data, name);
    buffer_free(&plain);
    buffer_free(&in.base64);
    return done;
}

void tas_script_free(TasScript *script)
{
    free(script->stretches);
    buffer_free(&script->levels);
    *script = (TasScript){0};
}
