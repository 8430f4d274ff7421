// Where an enemy or keg that cannot be walked up to can still be shot from: across furniture and
// grates.
#pragma once
#include "check/search.h"

// Whether the walk has been anywhere with a clear shot at the tile.
bool gunshot_reaches(const Terrain *terrain, const Walk *walk, Point target);

// As search_level, but again without the walls that a shot at a far keg would break. If that finds
// no way, it tries with the tiles that have a clear shot at a boss whose death wins as winning
// ones.
bool search_with_gunshots(Findings *findings, Terrain *terrain, Error *error);
