// Where the game's own maps and assets are: in IRONKEEP_DATA if that is set, in the checkout for a
// program that is still in its build folder, or else where they were installed beside it.
#pragma once
#include "assets/assets.h"

Path data_folder(void);

// A file or folder in it, such as "maps/campaign".
Path data_path(const char *relative);

// The game's own assets, with those of a set over them. The set may be NULL. NULL on failure.
Assets *data_open_assets(const LevelSet *set, Error *error);
Assets *data_open_art(const LevelSet *set, const char *art, Error *error); // see assets.h
