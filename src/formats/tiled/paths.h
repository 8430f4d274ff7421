// The files that a Tiled map names: in any case, with either slash, and never outside its pack.
#pragma once
#include "formats/tiled/map.h"

// A path as a file names it, which starts from that file's folder and may be in another case.
// One outside a pack is sought beside the map, and failing that is noted and names no file.
Path tiled_path(const TiledMap *map, const char *from_file, const char *written);

// The same for a file that can be done without; false if it lies outside.
bool tiled_path_within(Path *out, const TiledMap *map, const char *from_file, const char *written);

// A map that was moved or shared still has the paths of its old folder. Looks for a file of the
// same name beside the map, then one folder up.
bool tiled_path_find_moved(Path *file, const TiledMap *map);
