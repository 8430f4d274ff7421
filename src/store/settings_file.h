// Settings as a commented INI file, which the player and other copies of the game may change at any
// time. Writing edits the file that is there, so comments, unknown keys and their changes all stay.
#pragma once
#include "store/settings.h"

// Inputs are the platform's to name. Input 0 is none.
typedef struct {
    int count;
    int (*named)(const char *name);
    void (*print)(Buffer *out, int input);
} InputNames;

void settings_reset(Settings *settings, const InputNames *names);
void settings_reset_bindings(Settings *settings, const InputNames *names);

// Never fails: what is missing or bad gets its default, and what is bad a line in `warnings`.
void settings_read(Settings *out, const char *path, const InputNames *names, Buffer *warnings);

// Stores what has changed since the settings were last read or written, and nothing else.
bool settings_write(Settings *settings, const char *path, const InputNames *names, Error *error);
