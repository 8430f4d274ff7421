// Whatever a user names as MAPS: a map file, a pack as a folder or a zip, or classic data. Levels
// are listed when the set is opened and read one at a time, so a bad one does not spoil the rest.
#pragma once
#include "formats/classic/set.h"
#include "formats/episodes.h"
#include "level/notes.h"

enum { LEVEL_SET_MAX_LEVELS = 1000 };

typedef struct LevelSet LevelSet;

// NULL on failure.
LevelSet *level_set_open(const char *path, Error *error);

// The same. If the fault is in pack.txt, the notes have its file and place. They start zeroed.
LevelSet *level_set_open_noted(const char *path, LevelNotes *notes, Error *error);
void level_set_close(LevelSet *set);

// Reads the pack file and classic data again, as maps are on every load. On failure the set is as
// it was.
bool level_set_refresh(LevelSet *set, Error *error);

// Levels count from 1, and a classic set may have gaps. Returns the first number above `number`
// that is a level's, or 0; so level_set_after(set, 0) is the first level.
int level_set_after(const LevelSet *set, int number);
bool level_set_has(const LevelSet *set, int number);

// The number that the level would have if the set had no gaps.
int level_set_rank(const LevelSet *set, int number);

// Where a new game starts, which is the first level of the first episode.
int level_set_start(const LevelSet *set);

// The number that a status bar shows for the level. The set may be NULL.
int level_set_floor(const LevelSet *set, int number);

// Errors name the file. On failure there is nothing to free.
bool level_set_load(Level *out, const LevelSet *set, int number, Error *error);

// The same, with the reader's warnings and places. The notes need freeing even after a failure.
bool level_set_load_noted(Level *out, LevelNotes *notes, const LevelSet *set, int number,
                          Error *error);

// The file that holds the level. A map's own pictures and sounds lie in its folder.
Path level_set_file(const LevelSet *set, int number);

// Where its maps and their own files lie. Read them with core/tree.h, as it may be in a zip.
Path level_set_folder(const LevelSet *set);

// From now on its maps reach no file outside that folder, as those of a zip or with a pack.txt
// never do.
void level_set_confine(LevelSet *set);

// What the whole set needs that we lack, as warnings to be given once. Mostly there are none.
const LevelNotes *level_set_notice(const LevelSet *set);

// What the screen calls a level: its name or, in classic data, its episode and floor. The set may
// be NULL.
Name level_set_title(const LevelSet *set, int number, const Level *level);

// What the pack.txt beside its maps says, if there is one.
const Pack *level_set_pack(const LevelSet *set);

// The path that was opened, for messages.
const char *level_set_path(const LevelSet *set);

// Whether the path was one map file, as opposed to a campaign or classic data.
bool level_set_is_single_map(const LevelSet *set);

// Whether each level is a text or Tiled map.
bool level_set_has_map_files(const LevelSet *set);

// NULL unless the set is classic data.
const ClassicFiles *level_set_classic_files(const LevelSet *set);
const ClassicSet *level_set_classic(const LevelSet *set);

// Whether it ends in .map, .tmx or .tmj.
bool level_set_is_map_name(const char *name);
