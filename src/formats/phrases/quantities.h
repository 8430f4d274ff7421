// Times, winds, heights and places in the many ways that people type them.
#pragma once
#include "core/text/phrase.h"
#include "level/notes.h"

// On failure the phrase stands on the word at fault.
bool time_read(int *seconds, Phrase *value, LevelNotes *notes, Error *error);
bool wind_read(Point *units_a_tic, Phrase *value, Error *error);
bool height_read(int *height, Phrase *value, Error *error);

// With the fewest decimals that give the same wind back. Nothing for a calm.
void wind_write(Buffer *out, Point units_a_tic);

// "3,4", or a rectangle's corners: "3,4..9,8". False if it is neither.
bool place_parse(const char *text, Point *first, Point *second);
