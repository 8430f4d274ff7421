// What a classic set needs that we lack, in words: for one level, and once for the whole set.
#pragma once
#include "formats/classic/set.h"

// Warns of the codes that neither its game nor [codes] knows, and of starts that do not count.
void classic_note_level(LevelNotes *notes, const ClassicPlanes *planes,
                        const ClassicReading *reading);

// What the player should be told before playing, as warnings. There are none for a stock set.
void classic_note_set(LevelNotes *notes, const ClassicSet *set);

// A [codes] section with a line to fill in for each code that has no meaning.
void classic_write_codes_stub(Buffer *out, const ClassicSet *set);
