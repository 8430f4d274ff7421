// A pack's folder as one file, and a pack as a pack.txt.
#pragma once
#include "formats/level_set.h"

// All that a folder or an open zip would give to a pack, as paths from its top, in the order of
// their bytes. Backups, editors' sessions and other packs are left out. It refuses a link that
// leads outside, and more than a pack may hold. The listing needs freeing even after a failure.
bool pack_list_files(Listing *out, const char *folder, Error *error);

// The same files always give the same bytes, whatever their times, owners or order on the disk.
bool pack_write_zip(const char *path, const char *folder, const Listing *files, Error *error);

// For a set whose levels have been numbered afresh from 1, with no gaps.
void pack_write_text(Buffer *out, const LevelSet *set);
