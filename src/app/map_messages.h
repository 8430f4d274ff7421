// Messages about maps, in the form that editors jump to.
#pragma once
#include <stdio.h>

#include "level/level_notes.h"

// "FILE:LINE:COLUMN: " for a text map, "FILE: tile X,Y: " for others, or else only the file.
void print_map_place(FILE *stream, const LevelNotes *notes, Point tile, TextPlace place);

// To standard error.
void print_map_warnings(const LevelNotes *notes);
