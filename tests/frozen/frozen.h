// Reading tests/data/format-1, which holds the first release's files and what it made of them.
#pragma once
#include "game/game.h"
#include "support/support.h"

Path frozen_path(const char *relative);
Buffer frozen_contents(const char *relative);

// Calls `visit` with the relative path of each file under the folder, which may be "".
void frozen_walk(const char *folder, void (*visit)(const char *relative));

// Calls `visit` with each line of one of its lists, less comments, and returns how many there were.
int frozen_lines(const char *list, void (*visit)(char *line));

// The classic set, which files made on it need; NULL for any other file.
const LevelSet *frozen_set_for(const char *relative);

// Goes on after a death or a finished level, and returns whether a step can be played.
bool frozen_game_goes_on(Game *game);
