// Edits the settings file, line by line.
#include <string.h>

#include "core/portable.h"
#include "core/text/phrase.h"
#include "store/settings_parse.h"

static void print_entry(Buffer *out, int entry, const Settings *settings, const InputNames *names)
{
    buffer_print(out, "%s =", settings_entry_name(entry).key);
    if (entry < FIRST_BINDING)
        buffer_print(out, " %s", setting_text(entry, settings->values[entry]).text);
    else if (entry == ENTRY_SAVES_FOLDER && settings->saves_folder.text[0])
        buffer_print(out, " %s", settings->saves_folder.text);
    if (entry == ENTRY_RUNNER && settings->runner.text[0]) {
        buffer_print(out, " ");
        phrase_write_quoted(out, settings->runner.text);
    }
    bool binding = entry >= FIRST_BINDING && entry < ENTRY_SAVES_FOLDER;
    for (int input = 1, count = 0; binding && input < names->count; input++) {
        if (!actions_have(settings->bindings[input], action_of(entry)))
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
    else if (entry == ENTRY_RUNNER)
        buffer_print(out, "; Your name, which goes into your replays and onto leaderboards.\n");
}

static bool entry_differs(int entry, const Settings *a, const Settings *b)
{
    if (entry < FIRST_BINDING)
        return a->values[entry] != b->values[entry];
    if (entry == ENTRY_RUNNER)
        return strcmp(a->runner.text, b->runner.text) != 0;
    for (int input = 0; entry < ENTRY_SAVES_FOLDER && input < SETTINGS_MAX_INPUTS; input++)
        if (actions_have(a->bindings[input] ^ b->bindings[input], action_of(entry)))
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
            kept_from = entry == ENTRY_RUNNER ? length : strcspn(text, ";#\n");
            buffer_print(out, "%s", kept_from < length ? " " : "");
        }
        buffer_print(out, "%.*s\n", (int)(length - kept_from), text + kept_from);
        text += length + (text[length] == '\n');
    }
}

// An edit can give an input back to the defaults, or take it from them, so this goes by what the
// text now says. Lines at the end have the last word. Returns whether it added any.
static bool add_missing(Buffer *out, const Settings *settings, const InputNames *names)
{
    Settings said;
    Parse edited = {.names = names, .settings = &said};
    out->failed |= !settings_parse_text(&edited, buffer_bytes(out));
    const char *section = "";
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        if (edited.entry_lines[entry] && !entry_differs(entry, settings, &said))
            continue;
        if (strcmp(section, settings_entry_name(entry).section) != 0) {
            section = settings_entry_name(entry).section;
            buffer_print(out, "\n[%s]\n", section);
        }
        print_comment(out, entry);
        print_entry(out, entry, settings, names);
        buffer_print(out, "\n");
    }
    return section[0];
}

static Settings with_changes(const Settings *in_file, const Settings *ours)
{
    Settings merged = *in_file;
    if (strcmp(ours->runner.text, ours->stored_runner.text) != 0)
        merged.runner = ours->runner;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (ours->values[setting] != ours->stored_values[setting])
            merged.values[setting] = ours->values[setting];
    for (int input = 1; input < SETTINGS_MAX_INPUTS; input++) {
        ActionSet changed = ours->bindings[input] ^ ours->stored_bindings[input];
        merged.bindings[input] =
            (in_file->bindings[input] & ~changed) | (ours->bindings[input] & changed);
    }
    return merged;
}

static bool edit_file(const Settings *settings, const char *path, const InputNames *names,
                      Error *error)
{
    static const char first_lines[] =
        "; Ironkeep's settings, which it reads when it starts.\n[ironkeep]\nformat = 1\n";
    Settings in_file;
    Parse old = {path, names, .settings = &in_file};
    Buffer text;
    Buffer out = {0};
    bool done = settings_parse_file(&old, &text, error);
    if (done) {
        Settings merged = with_changes(&in_file, settings);
        copy_lines(&out, text.size ? (const char *)text.data : first_lines, &old, &merged);
        for (int round = 0; round < ACTION_COUNT && add_missing(&out, &merged, names); round++)
            continue;
        done = out.failed ? error_no_memory(error) : file_write(path, buffer_bytes(&out), error);
    }
    buffer_free(&out);
    buffer_free(&text);
    return done;
}

bool settings_write(Settings *settings, const char *path, const InputNames *names, Error *error)
{
    if (path_is_file(path) && strcmp(settings->runner.text, settings->stored_runner.text) == 0 &&
        memcmp(settings->values, settings->stored_values, sizeof settings->values) == 0 &&
        memcmp(settings->bindings, settings->stored_bindings, sizeof settings->bindings) == 0)
        return true;
    Path folder = path_folder(path);
    if (!folder_make(folder.text, error))
        return false;
    FolderLock lock = folder_lock(folder.text);
    bool done = edit_file(settings, path, names, error);
    folder_unlock(lock);
    if (done)
        settings_mark_as_stored(settings);
    return done;
}
