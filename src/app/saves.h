// Saving and loading the game in play. A failure is reported, and play goes on as it was.
#pragma once
#include "app/app.h"
#include "store/slots.h"

enum { SAVE_PICTURE_WIDTH = 384, SAVE_PICTURE_HEIGHT = 216 };

Path saves_folder(const App *app);

// The file of the game in play for a kind of save: "quick", "auto" or "left".
Path saves_slot(const App *app, const char *kind);

bool saves_write(App *app, const char *path, const char *name);

// Finds the save's maps, and begins playing.
bool saves_load(App *app, const char *path);

void saves_quick_save(App *app);
void saves_quick_load(App *app);

// As a level starts, and as the player leaves a game. Neither saves a speedrun, the range, practice
// or a mapper's trial. The second is false if progress would be lost.
void saves_autosave(App *app);
bool saves_leave(App *app);

// The newest that is sound, of these maps or, if NULL, of any. False if there is none.
bool saves_find_newest(const App *app, const Origin *origin, Path *out, SaveInfo *info);
