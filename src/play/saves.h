// Saving and loading the game in play. A failure is reported, and play goes on as it was.
//
// A playthrough is a game from its start, through any saves and loads. Going back to another floor
// by an old save branches off a new one, so the progress that was left behind keeps its saves.
#pragma once
#include "shell/app.h"
#include "store/slots.h"

enum { SAVE_PICTURE_WIDTH = 384, SAVE_PICTURE_HEIGHT = 216 };

Path saves_folder(const App *app);

// Adds the player's saves to the list, or their backups.
bool saves_list(SaveList *list, const App *app, bool backups, SaveListing how, Error *error);

// The file of the game in play for a kind of save.
Path saves_slot(const App *app, SlotKind kind);

bool saves_write(App *app, const char *path, const char *name);

// Finds the save's maps, and begins playing. Another game that is in play is saved first.
bool saves_load(App *app, const char *path);

void saves_quick_save(App *app);
void saves_quick_load(App *app);

// As a level starts, and as the player leaves a game. Neither saves a speedrun, the range, practice
// or a mapper's trial. The second is false if progress would be lost.
void saves_autosave(App *app);
bool saves_leave(App *app);

// The same, but if that fails the player is asked, and `then` is called if they would go on anyway.
bool saves_leave_or_ask(App *app, const char *verb, void (*then)(App *, const char *),
                        const char *subject);

// Whether it was made on the maps in use.
bool saves_is_of_maps(const App *app, const SaveInfo *info);

// The newest that is sound: of the playthrough in play, or else of the maps in use, or else, with
// `of_any_maps`, of any. False if there is none.
bool saves_find_newest(const App *app, bool of_any_maps, Path *out, SaveInfo *info);
