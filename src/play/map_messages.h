// Messages about maps, in the form that editors jump to.
#pragma once
#include <stdio.h>

#include "assets/assets.h"
#include "formats/level_set.h"

// "FILE:LINE:COLUMN: " for a text map, "FILE: tile X,Y: " for others, or else only the file.
void write_map_place(Buffer *out, const LevelNotes *notes, Point tile, TextPlace place);

void print_map_message(FILE *stream, const LevelNotes *notes, Point tile, TextPlace place,
                       const char *severity, const char *text);

// What the whole set needs that we lack.
void print_set_notice(FILE *stream, const LevelSet *set);

// What the level's reader found odd, to standard error. The set may be NULL.
void print_map_warnings(const LevelSet *set, int number);

// Those that have not been printed yet, to standard error.
void print_asset_warnings(Assets *assets);
