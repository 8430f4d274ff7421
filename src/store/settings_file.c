#include "store/settings_file.h"

#include <string.h>

#include "core/text/lines.h"
#include "core/text/phrase.h"
#include "core/text/plain_text.h"
#include "core/text/spelling.h"
#include "core/text/text.h"
#include "store/settings_parse.h"

enum { MOST_WARNINGS = 20 };

EntryName settings_entry_name(int entry)
{
    if (entry < FIRST_BINDING)
        return (EntryName){section_names[setting_defs[entry].section], setting_defs[entry].key};
    if (entry == ENTRY_SAVES_FOLDER)
        return (EntryName){"folders", "saves"};
    if (entry == ENTRY_RUNNER)
        return (EntryName){section_names[SECTION_SPEEDRUN], "runner"};
    return (EntryName){"bindings", action_def(action_of(entry))->key};
}

static char *trimmed(char *text)
{
    const char *const padding = " \t\"'";
    text += strspn(text, padding);
    size_t length = strlen(text);
    while (length > 0 && strchr(padding, text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

// Adds to the bindings. On failure some of the list may have been added.
static bool bind_list(ActionSet *bindings, Action action, char *list, const InputNames *names,
                      Error *error)
{
    char *rest = NULL;
    for (char *word = strtok_r(list, ",", &rest); word; word = strtok_r(NULL, ",", &rest)) {
        const char *name = trimmed(word);
        int input = names->named(name);
        if (input)
            bindings[input] |= action_bit(action);
        else if (name[0])
            return error_set(error, "no key or button is named \"%s\"", name);
    }
    return true;
}

// An input that already does something does not gain a default action too.
static void bind_defaults(Settings *settings, ActionSet actions, const InputNames *names)
{
    assert(names->count <= SETTINGS_MAX_INPUTS);
    ActionSet defaults[SETTINGS_MAX_INPUTS] = {0};
    Error ignored;
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        Path list = path_of(actions_have(actions, action) ? action_def(action)->inputs : "");
        bind_list(defaults, action, list.text, names, &ignored);
    }
    for (int input = 0; input < SETTINGS_MAX_INPUTS; input++)
        if (!settings->bindings[input])
            settings->bindings[input] = defaults[input];
}

void settings_reset_bindings(Settings *settings, const InputNames *names)
{
    memset(settings->bindings, 0, sizeof settings->bindings);
    bind_defaults(settings, ~(ActionSet)0, names);
}

void settings_mark_as_stored(Settings *settings)
{
    memcpy(settings->stored_values, settings->values, sizeof settings->values);
    memcpy(settings->stored_bindings, settings->bindings, sizeof settings->bindings);
    settings->stored_runner = settings->runner;
}

static void warn(Parse *parse, Error *error)
{
    text_make_printable(error->text);
    if (parse->warnings && parse->warning_count++ < MOST_WARNINGS)
        buffer_print(parse->warnings, "%s:%d: %s\n", parse->path, parse->line, error->text);
}

static bool take_inputs(Parse *parse, Action action, char *list, Error *error)
{
    ActionSet found[SETTINGS_MAX_INPUTS] = {0};
    ActionSet *bindings = parse->settings->bindings;
    ActionSet others = ~action_bit(action);
    bool good = bind_list(found, action, list, parse->names, error);
    for (int input = 0; input < SETTINGS_MAX_INPUTS; input++)
        bindings[input] = (bindings[input] & others) | (good ? found[input] : 0);
    parse->listed = (parse->listed & others) | (good ? action_bit(action) : 0);
    return good;
}

// A folder's name may hold '#' and ';', so only a ';' that begins a word begins a comment.
static bool take_folder(Path *out, char *value, Error *error)
{
    char *comment = strchr(value, ';');
    while (comment && comment > value && !strchr(" \t", comment[-1]))
        comment = strchr(comment + 1, ';');
    if (comment)
        *comment = '\0';
    value = trimmed(value);
    *out = path_of(value);
    return out->text[0] || !value[0] ||
           error_set(error, "a path can be at most %zu bytes long", sizeof out->text - 1);
}

static bool take_name(Name *out, const char *value, Error *error)
{
    Buffer text = {0};
    Phrase phrase = phrase_of(value);
    phrase_rest(&phrase, true, &text);
    bool fits = text.size < sizeof out->text;
    *out = name_of(text.size && fits ? (const char *)text.data : "");
    buffer_free(&text);
    return fits || error_set(error, "a name can be at most %zu bytes long", sizeof out->text - 1);
}

static void take_value(Parse *parse, int entry, char *value)
{
    char shown[80];
    Error error;
    bool good = false;
    text_format(shown, sizeof shown, "%s", value);
    parse->entry_lines[entry] = parse->line;
    if (entry < ENTRY_SAVES_FOLDER)
        value[strcspn(value, ";#")] = '\0';
    if (entry == ENTRY_SAVES_FOLDER) {
        good = take_folder(&parse->settings->saves_folder, value, &error);
    } else if (entry == ENTRY_RUNNER) {
        good = take_name(&parse->settings->runner, value, &error);
    } else if (entry >= FIRST_BINDING) {
        good = take_inputs(parse, action_of(entry), value, &error);
    } else {
        parse->settings->values[entry] = setting_defs[entry].initial;
        good = setting_parse(entry, trimmed(value), &parse->settings->values[entry], &error);
    }
    if (good)
        return;
    error_prepend(&error, "%s is \"%s\", so the default is used: ", settings_entry_name(entry).key,
                  shown);
    warn(parse, &error);
}

static void take_pair(Parse *parse, const char *key, char *value)
{
    if (word_is(parse->section, "ironkeep")) // the format's version; there is only one so far
        return;
    Error error;
    error_format(&error, "[%s] has no setting named \"%s\"", parse->section, key);
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        EntryName name = settings_entry_name(entry);
        if (!word_is(key, name.key))
            continue;
        if (word_is(parse->section, name.section)) {
            take_value(parse, entry, value);
            return;
        }
        error_format(&error, "%s counts only under [%s]", name.key, name.section);
    }
    warn(parse, &error);
}

static bool is_comment(const char *text)
{
    return strchr(";#", text[0]) || strncmp(text, "//", 2) == 0; // or the line's end
}

static void take_line(Parse *parse, Line *line)
{
    char *bracket = line->text[0] == '[' ? strchr(line->text, ']') : NULL;
    parse->line = line->number;
    if (bracket) {
        *bracket = '\0';
        parse->section = trimmed(line->text + 1);
    }
    if (is_comment(bracket ? trimmed(bracket + 1) : line->text))
        return;
    line_divide(line);
    if (line->value) {
        take_pair(parse, trimmed(line->text), line->value);
        return;
    }
    Error error;
    error_format(&error, "expected \"key = value\" or \"[section]\", alone on a line");
    warn(parse, &error);
}

bool settings_parse_text(Parse *parse, Bytes text)
{
    Settings *settings = parse->settings;
    *settings = (Settings){0};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        settings->values[setting] = setting_defs[setting].initial;
    Buffer copy = {0};
    if (text.size)
        buffer_append(&copy, text.data, text.size);
    char *rest = (char *)copy.data;
    parse->section = "";
    for (Line line = {0}; line_next(&line, &rest);)
        take_line(parse, &line);
    parse->section = NULL;
    bind_defaults(settings, ~parse->listed, parse->names);
    settings_mark_as_stored(settings);
    bool done = !copy.failed;
    buffer_free(&copy);
    return done;
}

void settings_reset(Settings *settings, const InputNames *names)
{
    settings_parse_text(&(Parse){.names = names, .settings = settings}, (Bytes){0});
}

bool settings_parse_file(Parse *parse, Buffer *text, Error *error)
{
    Buffer file = {0};
    *text = (Buffer){0};
    bool done =
        !path_is_file(parse->path) || (file_read(&file, parse->path, error) &&
                                       (plain_text_decode(text, buffer_bytes(&file), error) ||
                                        error_prefix(error, "%s: ", parse->path)));
    buffer_free(&file);
    return (settings_parse_text(parse, buffer_bytes(text)) || error_no_memory(error)) && done;
}

void settings_read(Settings *out, const char *path, const InputNames *names, Buffer *warnings)
{
    Parse parse = {path, names, out, .warnings = warnings};
    Buffer text;
    Error error;
    if (!settings_parse_file(&parse, &text, &error))
        buffer_print(warnings, "%s; the defaults are used\n", error.text);
    buffer_free(&text);
}
