// What the tests of map formats share: reading a map, comparing two levels, and tables of values.
#pragma once
#include "formats/level_set.h"
#include "support/support.h"

Level level_from_text(const char *text);
Level level_from_file(const char *path, int number, LevelNotes *notes);

// The name of a texture, or "(sky)".
const char *picture_name(const Level *level, TextureId id);

// Compares all that can be seen or that changes play.
void assert_same_level(const Level *expected, const Level *found);

// Fails unless opening the path, or loading one of its levels, gives an error that mentions both.
void assert_refused(const char *path, const char *part, const char *other_part);

enum { TABLE_MAX_COLUMNS = 24 };

// Cuts the next line of a tab-separated file into its columns. False at the end.
bool table_next_row(char **cursor, char *columns[TABLE_MAX_COLUMNS]);
