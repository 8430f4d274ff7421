#include "store/settings_file.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "core/text.h"
#include "level/plain_text.h"

// Everything that has a line: the settings, then an entry for each action, then the saves' folder.
enum {
    FIRST_BINDING = SETTING_COUNT,
    ENTRY_SAVES_FOLDER = FIRST_BINDING + ACTION_COUNT - 1,
    ENTRY_COUNT,
    MOST_WARNINGS = 20,
};

typedef struct {
    const char *section, *key;
} EntryName;

typedef struct {
    const char *path;
    const InputNames *names;
    Settings *settings;
    Buffer *warnings; // may be NULL
    int warning_count;
    const char *cursor;
    int line;
    bool line_understood;
    Path long_value;              // of a line that inih has no room for
    int entry_lines[ENTRY_COUNT]; // where each was last found, or 0
} Parse;

static Action action_of(int entry)
{
    return (Action)(entry - FIRST_BINDING + 1);
}

static EntryName entry_name(int entry)
{
    if (entry < FIRST_BINDING)
        return (EntryName){section_defs[setting_defs[entry].section].key, setting_defs[entry].key};
    if (entry == ENTRY_SAVES_FOLDER)
        return (EntryName){"folders", "saves"};
    return (EntryName){"bindings", action_defs[action_of(entry)].key};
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

// On failure the bindings are as they were.
static bool bind_list(Settings *settings, Action action, const char *list, const InputNames *names,
                      Error *error)
{
    uint8_t bindings[SETTINGS_MAX_INPUTS];
    for (int input = 0; input < SETTINGS_MAX_INPUTS; input++)
        bindings[input] = settings->bindings[input] == action ? 0 : settings->bindings[input];
    Path copy = path_of(list);
    char *rest = NULL;
    for (char *word = strtok_r(copy.text, ",", &rest); word; word = strtok_r(NULL, ",", &rest)) {
        const char *name = trimmed(word);
        int input = names->named(name);
        if (input)
            bindings[input] = (uint8_t)action;
        else if (name[0])
            return error_set(error, "no key or button is named \"%s\"", name);
    }
    memcpy(settings->bindings, bindings, sizeof bindings);
    return true;
}

void settings_reset_bindings(Settings *settings, const InputNames *names)
{
    assert(names->count <= SETTINGS_MAX_INPUTS);
    Error ignored;
    memset(settings->bindings, 0, sizeof settings->bindings);
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        bind_list(settings, action, action_defs[action].inputs, names, &ignored);
}

void settings_reset(Settings *settings, const InputNames *names)
{
    *settings = (Settings){0};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        settings->values[setting] = setting_defs[setting].initial;
    settings_reset_bindings(settings, names);
}

static void warn(Parse *parse, Error *error)
{
    text_make_printable(error->text);
    if (parse->warnings && parse->warning_count++ < MOST_WARNINGS)
        buffer_print(parse->warnings, "%s:%d: %s\n", parse->path, parse->line, error->text);
}

static bool take_value(Parse *parse, int entry, const char *value, Error *error)
{
    Path copy = path_of(value);
    if (entry == ENTRY_SAVES_FOLDER) {
        parse->settings->saves_folder = path_of(trimmed(copy.text));
        return true;
    }
    copy.text[strcspn(copy.text, ";#")] = '\0';
    if (entry >= FIRST_BINDING)
        return bind_list(parse->settings, action_of(entry), copy.text, parse->names, error);
    parse->settings->values[entry] = setting_defs[entry].initial;
    return setting_parse(entry, trimmed(copy.text), &parse->settings->values[entry], error);
}

static int take_pair(void *context, const char *section, const char *key, const char *value)
{
    Parse *parse = context;
    if (parse->long_value.text[0] || !value)
        value = parse->long_value.text;
    Path heading = path_of(section);
    section = trimmed(heading.text);
    parse->line_understood = true;
    if (text_equals_any_case(section, "ironkeep")) // the format's version; there is only one so far
        return 1;
    Error error;
    error_format(&error, "[%s] has no setting named \"%s\"", section, key);
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        EntryName name = entry_name(entry);
        if (!text_equals_any_case(name.section, section) || !text_equals_any_case(name.key, key))
            continue;
        parse->entry_lines[entry] = parse->line;
        if (take_value(parse, entry, value, &error))
            return 1;
        error_prepend(&error, "%s is \"%s\", so the default is used: ", key, value);
    }
    warn(parse, &error);
    return 1;
}

// Feeds inih, which would take an indented line for more of the last and names only one bad line.
static char *next_line(char *out, int size, void *context)
{
    Parse *parse = context;
    Error error;
    if (!parse->line_understood) {
        error_format(&error, "expected \"key = value\" or \"[section]\"");
        warn(parse, &error);
    }
    parse->line_understood = true;
    if (!*parse->cursor)
        return NULL;
    const char *start = parse->cursor + strspn(parse->cursor, " \t");
    size_t length = strcspn(start, "\n");
    parse->cursor = start + length + (start[length] == '\n');
    parse->line++;
    parse->line_understood =
        length == 0 || strchr(";#", start[0]) || (start[0] == '[' && memchr(start, ']', length));
    size_t fitting = (size_t)size - 2;
    size_t to_value = strcspn(start, "=:\n") + 1;
    snprintf(parse->long_value.text, sizeof parse->long_value.text, "%.*s",
             length > fitting && to_value < length ? (int)(length - to_value) : 0,
             to_value < length ? start + to_value : "");
    snprintf(out, (size_t)size, "%.*s\n", (int)(length < fitting ? length : fitting), start);
    return out;
}

static void parse_text(Parse *parse, const char *text)
{
    settings_reset(parse->settings, parse->names);
    parse->cursor = text ? text : "";
    parse->line_understood = true;
    ini_parse_stream(next_line, parse, take_pair, parse);
}

// A file that is not there is empty. Free the text even after a failure.
static bool parse_file(Parse *parse, Buffer *text, Error *error)
{
    Buffer file = {0};
    *text = (Buffer){0};
    bool done =
        !path_is_file(parse->path) || (file_read(&file, parse->path, error) &&
                                       (plain_text_decode(text, buffer_bytes(&file), error) ||
                                        error_prefix(error, "%s: ", parse->path)));
    buffer_free(&file);
    parse_text(parse, (const char *)text->data);
    return done;
}

void settings_read(Settings *out, const char *path, const InputNames *names, Buffer *warnings)
{
    Parse parse = {path, names, out, .warnings = warnings};
    Buffer text;
    Error error;
    if (!parse_file(&parse, &text, &error))
        buffer_print(warnings, "%s; the defaults are used\n", error.text);
    buffer_free(&text);
}

static void print_entry(Buffer *out, int entry, const Settings *settings, const InputNames *names)
{
    buffer_print(out, "%s =", entry_name(entry).key);
    if (entry < FIRST_BINDING)
        buffer_print(out, " %s", setting_text(entry, settings->values[entry]).text);
    else if (entry == ENTRY_SAVES_FOLDER && settings->saves_folder.text[0])
        buffer_print(out, " %s", settings->saves_folder.text);
    bool binding = entry >= FIRST_BINDING && entry < ENTRY_SAVES_FOLDER;
    for (int input = 1, count = 0; binding && input < names->count; input++) {
        if (settings->bindings[input] != action_of(entry))
            continue;
        buffer_print(out, count++ ? ", " : " ");
        names->print(out, input);
    }
}

static void print_comment(Buffer *out, int entry)
{
    Error allowed;
    int unused = 0;
    if (entry < FIRST_BINDING && !setting_parse(entry, "", &unused, &allowed))
        buffer_print(out, "; %s\n; I%s.\n", setting_defs[entry].help, allowed.text + 1);
    else if (entry == FIRST_BINDING)
        buffer_print(out,
                     "; Any inputs, between commas. Keys go by their place on a US keyboard.\n");
    else if (entry == ENTRY_SAVES_FOLDER)
        buffer_print(out, "; Another folder for saved games, such as one that is synchronised.\n");
}

static bool entry_differs(int entry, const Settings *a, const Settings *b)
{
    if (entry < FIRST_BINDING)
        return a->values[entry] != b->values[entry];
    for (int input = 0; entry < ENTRY_SAVES_FOLDER && input < SETTINGS_MAX_INPUTS; input++)
        if ((a->bindings[input] == action_of(entry)) != (b->bindings[input] == action_of(entry)))
            return true;
    return false; // the saves' folder is only ever set in the file
}

static void copy_lines(Buffer *out, const char *text, const Parse *old, const Settings *settings)
{
    for (int line = 1; *text; line++) {
        size_t length = strcspn(text, "\n");
        int entry = 0;
        while (entry < ENTRY_COUNT && old->entry_lines[entry] != line)
            entry++;
        size_t kept_from = 0;
        if (entry < ENTRY_COUNT && entry_differs(entry, settings, old->settings)) {
            print_entry(out, entry, settings, old->names);
            kept_from = strcspn(text, ";#\n");
            buffer_print(out, "%s", kept_from < length ? " " : "");
        }
        buffer_print(out, "%.*s\n", (int)(length - kept_from), text + kept_from);
        text += length + (text[length] == '\n');
    }
}

// An edit can uncover an input that two lines name, so this goes by what the text now says. Lines
// at the end have the last word.
static void add_missing(Buffer *out, const Settings *settings, const InputNames *names)
{
    Settings said;
    Parse edited = {.names = names, .settings = &said};
    parse_text(&edited, (const char *)out->data);
    const char *section = "";
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        if (edited.entry_lines[entry] && !entry_differs(entry, settings, &said))
            continue;
        if (strcmp(section, entry_name(entry).section) != 0) {
            section = entry_name(entry).section;
            buffer_print(out, "\n[%s]\n", section);
        }
        print_comment(out, entry);
        print_entry(out, entry, settings, names);
        buffer_print(out, "\n");
    }
}

bool settings_write(const Settings *settings, const char *path, const InputNames *names,
                    Error *error)
{
    Settings stored;
    Parse old = {path, names, .settings = &stored};
    Buffer text;
    Buffer out = {0};
    bool done = parse_file(&old, &text, error);
    if (done) {
        const char *first_lines = "; Ironkeep's settings. Edit them while the game is closed.\n"
                                  "[ironkeep]\nformat = 1\n";
        const char *old_text = text.size ? (const char *)text.data : "";
        copy_lines(&out, text.size ? old_text : first_lines, &old, settings);
        add_missing(&out, settings, names);
        done = out.failed ? error_no_memory(error)
                          : strcmp((const char *)out.data, old_text) == 0 ||
                                (folder_make(path_folder(path).text, error) &&
                                 file_write(path, buffer_bytes(&out), error));
    }
    buffer_free(&out);
    buffer_free(&text);
    return done;
}
