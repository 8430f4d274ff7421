// The ways into and out of a game. Each asks play/ for the change and then shows its outcome: the
// level, a question or a notice. Each reports its own faults, unless it takes an error.
#pragma once
#include "shell/app.h"

// Level 0 is the one that the launch named, or else the first.
bool start_new_game(App *app, int level_number, int difficulty, Error *error);

// Takes the game, even if it fails.
bool start_speedrun(App *app, Game *game, const Speedrun *speedrun, Error *error);
void restart_speedrun(App *app);

// Takes the set, which is the replay's. play/takeover.h says what `tic` may be.
bool take_over_replay(App *app, Bytes file, LevelSet *set, int32_t tic, Error *error);

// After a death or a finished level.
bool continue_game(App *app, Error *error);

// On the save's own maps. Another game that is in play is saved first.
bool load_game(App *app, const char *path);
void quick_load_game(App *app);

// Saves the game in play, if it needs it. If that fails it is false, the player is asked, and
// `then` is called with the subject if they would go on anyway.
bool leave_game_or_ask(App *app, const char *verb, void (*then)(App *, const char *),
                       const char *subject);
void quit_to_title(App *app);
