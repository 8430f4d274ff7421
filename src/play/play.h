// The game in play, and its screen: fixed steps at 70 a second, and frames drawn between them.
#pragma once
#include "play/reload.h"
#include "shell/screen.h"
#include "shell/view_cache.h"

// With no game, it is all zero.
typedef struct {
    Game *game;
    View *view;
    ViewCache views; // which owns it
    Reload reload;
    bool mapper_is_away; // in the editor: time stands still, but saves still show
    double steps_owed;
    int steps_since_end;
    int32_t saved_at_tics;  // on the run's clock
    int frames_to_autosave; // it waits for the first frame, so a level appears at once
    bool map_is_open;
    void (*after_leaving)(App *app, const char *subject); // while asking whether to go unsaved
} Play;

typedef enum {
    START_NEW_GAME,
    START_LOADED,
    START_NEXT_LEVEL,
    START_AFTER_DEATH,
    START_MAP_EDITED,
    START_RESTARTED, // a speedrun
    START_REWOUND,
} LevelStart;

// On the app's maps, using up the flags that concern the first game. Level 0 is --level, or else
// the first. NULL on failure.
Game *play_create_game(App *app, int level_number, int difficulty, Error *error);

// Takes a game on the app's maps, even if it fails, and makes play the only screen.
bool play_begin(App *app, Game *game, LevelStart start, Error *error);

// Both of those.
bool play_new_game(App *app, int level_number, int difficulty, Error *error);

// After a death or a finished level.
bool play_go_on(App *app, Error *error);

// Every way into a level comes through here, before its first step.
bool play_start_level(App *app, LevelStart start, Error *error);

// Frees the game, if there is one. The caller sees to the screens.
void play_end(App *app);

void play_change_look(App *app);

ViewOptions play_view_options(const App *app);

// Only the view, with no HUD.
void play_draw_view(App *app, Image target);
