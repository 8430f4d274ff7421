// Pictures and sounds by name, such as "items/barrel". They come from the map's own folder, from
// the classic data that it came with, or from ours, whichever has the name first.
// The caller owns what it is given; budget.h is how to share it. docs/assets.md has the
// conventions.
#pragma once
#include "assets/classic_screens.h"
#include "assets/kinds.h"
#include "assets/picture_file.h"
#include "formats/level_set.h"

enum { OWN_SOUNDS_MAX_SECONDS = 600 }; // which leaves room in the budget for ours

typedef struct Assets Assets;

// `bundled` is the folder of our own assets. The set may be NULL. Returns NULL on failure, such as
// a damaged VSWAP.
Assets *assets_open(const char *bundled, const LevelSet *set, Error *error);
void assets_close(Assets *assets);

// For assets that were opened with no set: where a mapper's own files lie.
void assets_use_folder(Assets *assets, const char *folder);

// The same, with the pictures and sounds of the classic data at `art`, unless that is NULL.
Assets *assets_open_with_art(const char *bundled, const LevelSet *set, const char *art,
                             Error *error);

// Reads the set's VSWAP and folders again, and forgets which warnings were given. On failure
// nothing changes.
bool assets_refresh(Assets *assets, const LevelSet *set, Error *error);

// Call before asking for a level's textures, sky or music: a Tiled map has files of its own for
// them. Its last tile sheet stays decoded until loading is finished.
void assets_use_level(Assets *assets, const Level *level);
void assets_finish_loading(Assets *assets);

// Whether the level in use takes tiles from a file of that name, or links to it.
bool assets_tiles_come_from(const Assets *assets, const char *path);

// Whether that is the map's own folder, by whatever path.
bool assets_lie_in(const Assets *assets, const char *folder);

// Finds a file, such as "music/theme.ogg", among the map's own.
bool assets_own_file(const Assets *assets, const char *relative, Path *out);

// From an asset, such as "music/theme", to the name that assets_own_file knows its file by.
bool assets_own_name(const Assets *assets, const char *name, Path *out);
bool assets_own_texture(Assets *assets, const char *name, Path *out); // as assets_texture seeks it

// The files in one of the map's folders, or with "" beside it, and that folder's path. The names
// belong to the assets.
Listing assets_list_own(const Assets *assets, const char *folder, Path *path);

bool names_add(Listing *listing, const char *name);

// The names in one of our own folders, such as "textures". Empty on failure.
void assets_list(const Assets *assets, const char *folder, Listing *out);

// For levels that came without their maps' folder. From then on, one of our pictures is to take the
// place of any that is missing, where a mapper would want to see the gap.
void assets_want_stand_ins(Assets *assets);

// For a picture that is missing: whether to use a stand-in. The other says whether any was.
bool assets_take_stand_in(Assets *assets);
bool assets_have_stand_ins(const Assets *assets);

bool assets_have_classic_art(const Assets *assets);

// The game whose enemies the sprites show, or NULL if they are ours.
const ClassicProfile *assets_classic_game(const Assets *assets);

// Whether the classic data or our own set has a picture or a sound of that name.
bool assets_are_built_in(Assets *assets, const char *name);

// NULL if the classic art has none that are known; with a warning, if they are damaged.
ClassicScreens *assets_read_classic_screens(Assets *assets);

// All are false if nothing has the name. A file that cannot be used is passed over with a warning.
bool assets_picture(Assets *assets, const char *name, Image *out);
bool assets_sound(Assets *assets, const char *name, Buffer *file); // WAV or OGG, not yet decoded
bool assets_music(Assets *assets, const char *name, Path *out);    // the name is under "music/"

// What assets_picture and assets_wall would give, unless a file turns out to be damaged.
bool assets_measure_picture(Assets *assets, const char *name, PictureInfo *out);
bool assets_measure_wall(Assets *assets, const char *name, PictureInfo *out);

// Of the map's own effects with these names, the longest are left out with a warning, until the
// rest are within OWN_SOUNDS_MAX_SECONDS. Nothing is decoded.
void assets_choose_sounds(Assets *assets, const Listing *names);

// For a name that nothing has: whether the map has a file that was meant for it, which a warning
// then names.
bool assets_explain_missing(Assets *assets, const char *name);

// For a file that lies beside the map with the name of one of ours, which it does not replace.
void assets_warn_if_misplaced(Assets *assets, const char *name);
void assets_warn_of_format(Assets *assets, const char *path, const AssetKind *kind);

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
void wall_darken(Image image);

// True only the first time for each key, until a refresh: for work that every level would repeat.
bool assets_first_time(Assets *assets, uint64_t key);

void assets_warn(Assets *assets, const char *format, ...) PRINTF_LIKE(2, 3);

// Lines of text, each warning once. Returns only those not returned before.
const char *assets_new_warnings(Assets *assets);
