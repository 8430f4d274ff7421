// VSWAP by the names that the rest of the game uses. Each function is false if the file has
// nothing of that name, and the caller then uses ours.
#pragma once
#include "assets/vswap.h"

// A wall or door has two pictures: the one that faces north or south, and the one east or west.
bool classic_pack_wall(const Vswap *vswap, const char *name, bool east_west, Image *out);
bool classic_pack_picture(const Vswap *vswap, const char *name, Image *out);
bool classic_pack_sound(const Vswap *vswap, const char *name, Buffer *wav);
