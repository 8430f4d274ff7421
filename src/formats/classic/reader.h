// Two planes of classic codes into a level.
#pragma once
#include "formats/classic/archive.h"
#include "formats/classic/profile.h"
#include "level/notes.h"

// How a set's codes are to be read.
typedef struct {
    const ClassicProfile *profile;
    bool registered;        // the full game, as opposed to the shareware one
    const Content *content; // laid over the profile's; NULL for that alone
} ClassicReading;

// The level's number decides what the map files leave out, such as par and the next floor.
bool classic_level_build(Level *out, const ClassicPlanes *planes, int number,
                         const ClassicReading *reading, Error *error);

// Warns once of each code that the game does not know, and of starts that do not count.
void classic_level_note_oddities(LevelNotes *notes, const ClassicPlanes *planes,
                                 const ClassicProfile *profile);
