// Which secret levels the player has found, so that the menus may name them. They are kept by the
// names of the pack and the map, which outlast moving it, packing it and editing it.
#pragma once
#include "formats/level_set.h"

// Does nothing unless the level is a secret one.
bool found_levels_add(const char *home, const LevelSet *set, int number, Error *error);

// Sets hidden[number] for each secret level that has not been found.
void found_levels_hide(bool hidden[LEVEL_SET_MAX_LEVELS + 1], const char *home,
                       const LevelSet *set);
