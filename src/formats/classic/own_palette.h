// A changed engine's palette. The stock games keep theirs in the program, but a fan's may have put
// its own among the pictures.
#pragma once
#include "formats/classic/files.h"
#include "formats/classic/profile.h"

enum { CLASSIC_COLOURS = 256 };

// The palette in VGAGRAPH that is most like the game's, if over half of it is the same: a title
// picture's own has next to nothing in common with it. False if there is none.
bool classic_find_own_palette(Colour out[CLASSIC_COLOURS], const ClassicFiles *files,
                              const ClassicProfile *profile);
