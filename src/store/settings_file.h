// Settings as a commented INI file. Writing edits the file that is there, changing only the lines
// whose values differ, so the player's comments and any unknown keys stay as they were.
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

bool settings_write(const Settings *settings, const char *path, const InputNames *names,
                    Error *error);
