// Shows the pages that the pack in use has for some moment of a game, one after another.
#pragma once
#include "shell/app.h"

// Which pages, in this order. Each number may be 0, for none.
typedef struct {
    int after_level, ending_of_episode, opening_of_episode, before_level;
    bool credits;
    const char *last_label; // of the button on the last sheet

    // Called when they have been read or skipped, and the screen has been popped. May be NULL.
    void (*then)(App *app, int level_number, int difficulty);
    int level_number, difficulty;
} Story;

// With no such page, it goes straight on to `then`.
void show_story(App *app, Story story);
