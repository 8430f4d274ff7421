// Phrases that are valid, but probably do not mean what was intended.
#pragma once
#include "formats/text/map_lines.h"

// Warns of any such words in the line's value.
void phrase_note_doubts(const Line *line, LevelNotes *notes);
