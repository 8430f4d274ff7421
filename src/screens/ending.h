// What the pages that follow a level share: death.c, tally.c and the end of training.c.
#pragma once
#include "shell/screen_stack.h"

#define DEAF_SECONDS 0.4 // a finger still on the trigger should choose nothing

typedef struct {
    double seconds;
    double head_start; // of a tally's counting, once that has been skipped
    Name words;        // the level's title, or what killed the player
    bool can_load;
    bool stuck; // the next floor would not load
    Path newest_save;
} Ending;

// For a screen whose state is an Ending. NULL on failure.
Ending *ending_push(App *app, const ScreenKind *kind);
bool ending_handle_event(App *app, void *state, const InputEvent *event, Action action);
bool ending_pass_time(App *app, void *state, double seconds);
void ending_draw_behind(App *app, void *state, Image target);

// To the next life or level. A failure is reported.
bool ending_go_on(App *app);

void show_death(App *app);
void show_tally(App *app);
void show_training_end(App *app);
