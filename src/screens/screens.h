// The ways into the menus. Each pushes a screen, whose file in this folder has the rest.
// Each reports its own faults, unless it takes an error.
#pragma once
#include "game/run_text.h"
#include "shell/screen_stack.h"

// For app_open.
extern const AppHooks screen_hooks;

// Ends any game, and replaces every screen.
void show_title(App *app);

// Once play/ has started a level: makes it the only screen. If its view cannot be made, the game
// ends and the title is shown.
bool show_play(App *app, Error *error);

void show_pause(App *app);
void show_inspection(App *app);

// Whichever page the state of the game calls for: a death, a tally or the end of training.
void show_level_end(App *app);

// Asks for the episode, if there are two or more, and goes on to the next.
void show_new_game(App *app);

// The credits are on that page, or on the title if there is only one episode.
void list_credits_row(App *app, Menu *menu);

// Both start a game at the level. With an episode, its story is told first.
void show_opening(App *app, int level_number, int episode, int difficulty);
void show_difficulties(App *app, int level_number, int episode);

// A line about each.
extern const char *const difficulty_notes[DIFFICULTY_COUNT];

void show_floors(App *app);
void show_custom_maps(App *app);

// False, and nothing is shown, unless the set was one of several in its folder or zip.
bool show_set_choice(App *app, const LevelSet *set);

// The range and the arenas; and the one of them that is in play, afresh.
void show_training(App *app);
void restart_training(App *app);

void show_load(App *app);
void show_save(App *app);
void show_options(App *app);
void show_speedrun_options(App *app);
void show_controls(App *app);
void show_scores(App *app);

// Chooses a course on the app's maps.
void show_speedrun(App *app);
void show_speedrun_result(App *app);
void show_records(App *app);
void show_bests(App *app, Rules rules);
void show_replay(App *app, const char *path);
void show_replay_at(App *app, const char *path, int32_t tic);

// A row that says which modifiers new games will have, and leads to the page that chooses them.
void list_modifiers_row(App *app, Menu *menu);

// "none", the name of the only one, or "2 modifiers".
Name modifiers_text(ModifierSet chosen);

// Takes the set.
bool watch_replay(App *app, Bytes file, LevelSet *set, Error *error);

// Ends a game that is over or won, and asks for a name if its score deserves one. A winner is
// offered the next episode.
void show_final_score(App *app);

// Maps, a save or a replay. If it cannot be opened, that is reported and nothing changes.
void open_file(App *app, const char *path);

// `accept` is called once the screen has been popped, with the subject or the name.
typedef struct {
    const char *title, *verb;
    void (*accept)(App *app, const char *text);
    void (*prepare)(App *app); // just before that; may be NULL
} Question;

void show_question(App *app, Question question, const char *words, const char *subject);
void show_naming(App *app, Question question, const char *suggestion);
