// A map's own pictures and sounds as a whole: which of them a level uses, and which the game will
// never use, though the mapper surely meant it to.
#pragma once
#include "view/art_needs.h"

#define TITLE_MUSIC "title"

// The files that playing the level can read, apart from its tile sheets. The names, such as
// "textures/moss.png", are those that assets_own_file knows them by. Free the list even on failure.
bool own_files_list(Listing *out, Assets *assets, const Level *level, Error *error);

// Adds every name that the game can seek an effect by, as "sounds/pistol", some more than once.
// False if memory runs out.
bool own_files_add_sound_names(Listing *names, const Assets *assets, const Content *content);

// The same for the pictures of the content's kinds, as "actors/elite/walk".
bool own_files_add_picture_names(Listing *names, const Content *content);

// Each of these does its work once for the assets, and says what it finds as their warnings.

// Leaves out the effects that are past the budget, and names any that cannot be played.
void own_files_choose_sounds(Assets *assets, const Content *content);

// Names the files that are in the wrong format or folder, or have a name that the game never asks
// for. Call assets_use_level first.
void own_files_warn_of_strays(Assets *assets, const Content *content);

// The name among the assets of what a `sound` or `music` trigger plays.
Path trigger_asset(const Script *script, const Trigger *trigger);
