// Blowing up powder kegs and cracked walls, as moves in a walk. It does harm only by taking away
// what would have stopped a pushwall, so nearly always it needs no searching over.
#pragma once
#include "check/walk.h"

// For a tile that is intact, and that the player stands beside.
bool blast_is_possible(const Terrain *terrain, const Walk *walk, int tile);

// Whether it is out of every pushwall's way, with all that it would break.
bool blast_is_safe(const Terrain *terrain, const Walk *walk, int tile);

// Clears the tile and, if it held a keg, the cracked walls round it.
void blast_set_off(const Terrain *terrain, Walk *walk, int tile);
