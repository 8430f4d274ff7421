// The title of a copy of the 1992 game: its own picture, whole, beside our menu.
#pragma once
#include "shell/app.h"

// Whether the maps in use have such a title, and none of their own.
bool classic_title_applies(const App *app);

// Where the picture goes, beside a menu that reaches so far.
Rect classic_title_rect(const App *app, int menu_edge, Image target);

// The game's own name for a difficulty and its picture, if the art in use has that. Otherwise NULL,
// and false.
const char *classic_difficulty_name(const App *app, int difficulty);
bool classic_difficulty_draw(const App *app, int difficulty, Rect room, Image target);
