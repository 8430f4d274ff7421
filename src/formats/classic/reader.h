// Two planes of classic codes into a level.
#pragma once
#include "formats/classic/archive.h"
#include "level/notes.h"

// The slot decides what the map files leave out: par, the next floor and the ceiling's colour.
// `registered` is for the full 1992 game, as opposed to the shareware one.
bool classic_level_build(Level *out, const ClassicPlanes *planes, int slot, bool registered,
                         Error *error);

// Warns once of each code that the 1992 game does not know, and of starts that do not count.
void classic_level_note_oddities(LevelNotes *notes, const ClassicPlanes *planes);
