// Pictures and sounds by name, such as "items/barrel". They come from the map's own folder, from
// the classic data that it came with, or from ours, whichever has the name first.
// Nothing is cached: the caller owns what it is given. docs/assets.md has the conventions.
#pragma once
#include "assets/image.h"
#include "level/level_set.h"

typedef struct Assets Assets;

// `bundled` is the folder of our own assets. The set may be NULL. Returns NULL on failure, such as
// a damaged VSWAP.
Assets *assets_open(const char *bundled, const LevelSet *set, Error *error);
void assets_close(Assets *assets);

// Reads the set's VSWAP again, and forgets which warnings were given. On failure nothing changes.
bool assets_refresh(Assets *assets, const LevelSet *set, Error *error);

// Call before asking for a level's textures: a Tiled map cuts some from pictures of its own.
void assets_use_level(Assets *assets, const Level *level);

// Finds a file, such as "music/theme.ogg", among the map's own.
bool assets_own_file(const Assets *assets, const char *relative, Path *out);

// The names in one of our own folders, such as "textures". Empty on failure.
void assets_list(const Assets *assets, const char *folder, Listing *out);

bool assets_have_classic_art(const Assets *assets);

// All are false if nothing has the name. A file that cannot be used is passed over with a warning.
bool assets_picture(Assets *assets, const char *name, Image *out);
bool assets_sound(Assets *assets, const char *name, Buffer *file); // WAV or OGG, not yet decoded

// The classic data's form of a sound or of music for the AdLib card (see audio/adlib.h), unless it
// has a recording. Whoever can play it takes it in place of assets_sound.
bool assets_score(Assets *assets, const char *name, Buffer *score);

// A name under "music/": the classic data's song for that number, or else what the level asks for.
Name assets_level_music(Assets *assets, const Level *level, int level_number, bool scores_play);

// From "textures/", with frames whose side is a power of two. A name that nothing has is tried
// without its last word, so "stone-55" and "stone-thrown" are "stone".
bool assets_texture(Assets *assets, const char *name, Image *out);

// The same, but for the faces that look one way. Those that look east or west are darker, so that
// corners show without any light.
bool assets_wall(Assets *assets, const char *name, bool east_west, Image *out);

void assets_warn(Assets *assets, const char *format, ...) PRINTF_LIKE(2, 3);

// Lines of text, each warning once. Returns only those not returned before.
const char *assets_new_warnings(Assets *assets);
