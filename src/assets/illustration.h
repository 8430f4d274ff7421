// The pictures that a pack names for its title, its episodes and its pages. A name is a path from
// the pack's folder or from its "story" folder, or else one of our own pictures.
#pragma once
#include "assets/assets.h"

// False, with no pixels, if the name is empty or nothing has it.
bool assets_illustration(Assets *assets, const char *name, Image *out);
bool assets_have_illustration(Assets *assets, const char *name);
