// Reading tests/data/format-N, which holds a release's files and what it made of them.
#pragma once
#include "game/game.h"
#include "support/support.h"

enum { NEWEST_FROZEN_FORMAT = 2 };

// Which folder the rest read: 1 until a test sets another, and it must set it back.
extern int frozen_format;

Path frozen_path(const char *relative);
Buffer frozen_contents(const char *relative);

// Calls `visit` with the relative path of each file under the folder, which may be "".
void frozen_walk(const char *folder, void (*visit)(const char *relative));

// Calls `visit` with each line of one of its lists, less comments, and returns how many there were.
int frozen_lines(const char *list, void (*visit)(char *line));

// A new folder with all that its `home` has.
Path frozen_copy_home(void);

// The classic set, which files made on it need; NULL for any other file.
LevelSet *frozen_set_for(const char *relative);

// Goes on after a death or a finished level, and returns whether a step can be played.
bool frozen_game_goes_on(Game *game);
