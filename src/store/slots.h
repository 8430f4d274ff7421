// A folder of saved games: what its files are called, and the backup that each one has.
#pragma once
#include "store/save.h"

// The folder, within a folder of saves, that holds what each file held before.
#define SLOTS_BACKUPS "earlier"

// Such as "quick-cellar-5be0c1d2.iksave". Each set of maps has its own, told from others of the
// same name by a hash of `maps_path`. That is NULL for the bundled campaign, which may lie
// anywhere.
Path slot_for_maps(const char *folder, const char *kind, const Origin *origin,
                   const char *maps_path);

// One that no file has yet.
Path slot_unused(const char *folder);

// Makes the folder, and copies what the slot holds to the backups. A damaged file is copied under
// another name, so that it does not push out a good backup.
bool slot_prepare(const char *path, Error *error);

bool slot_erase(const char *path, Error *error);
