// A pack in a zip: whether a zip is one, and which of its folders holds the maps.
#pragma once
#include "core/tree.h"

#define PACK_EXTENSION ".ikpack"

// Of an open zip: its top, or else the one folder within that has maps. With none it is the top.
bool zipped_pack_folder(Path *out, const char *zip, Error *error);

// Whether it ends in .ikpack or .zip.
bool zipped_pack_has_ending(const char *name);
