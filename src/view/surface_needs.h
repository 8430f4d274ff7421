// The walls, floors and ceilings among a level's needs, each in every variant that play can show.
#pragma once
#include "view/art_needs.h"

// Also numbers the art's surfaces. `changes` is from changes_of_tiles; with `railed`, an exit shows
// its switch only to the east and west. False if memory runs out.
bool surface_needs_add(ArtNeeds *needs, Art *art, OwnFiles files, const Level *level,
                       const uint8_t *changes, bool railed);
