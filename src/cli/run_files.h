// What the commands that take runs share: finding them in folders, and reading either form.
#pragma once
#include "cli/options.h"
#include "store/verification.h"

// The paths among the operands, with each folder replaced by the files in it and below it. Only
// with `every_file` are those of a folder listed that are not named as replays.
bool run_files_list(Listing *out, const Options *options, bool every_file, Error *error);

// --maps, and the bundled ones. It is safe to close after a failure.
bool trusted_maps_open(TrustedMaps *out, const Options *options, Error *error);
void trusted_maps_close(TrustedMaps *maps);

// The bytes of a replay. A run as text is played first, on `maps` or else the bundled campaign.
// Errors name the file. On failure there is nothing to free.
bool run_file_read(Buffer *out, const char *path, const char *maps, Error *error);

// A replay's maps: `maps`, or else the likeliest that the player has. NULL on failure.
LevelSet *run_file_open_maps(Bytes file, const char *path, const char *maps, const Options *options,
                             Error *error);
