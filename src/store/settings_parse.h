// What the settings file's writer needs of its reader: what the file says, and on which lines.
#pragma once
#include "store/settings_file.h"

// Everything that has a line: the settings, then an entry for each action, then the two texts.
enum {
    FIRST_BINDING = SETTING_COUNT,
    ENTRY_SAVES_FOLDER = FIRST_BINDING + ACTION_COUNT - 1,
    ENTRY_RUNNER,
    ENTRY_COUNT,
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
    const char *section;
    int line;
    int entry_lines[ENTRY_COUNT]; // where each was last found, or 0
    ActionSet listed;             // those whose inputs the file gives
} Parse;

static inline Action action_of(int entry)
{
    return (Action)(entry - FIRST_BINDING + 1);
}

EntryName settings_entry_name(int entry);

// False if memory runs out, which leaves the defaults.
bool settings_parse_text(Parse *parse, Bytes text);

// A file that is not there is empty. Free the text even after a failure.
bool settings_parse_file(Parse *parse, Buffer *text, Error *error);

void settings_mark_as_stored(Settings *settings);
