// The bones that the dungeon shares with the tombs.
#pragma once
#include "sculpt/model.h"

// A man's skull, about 13 pixels wide. See space_turned for the angles.
void sculpt_skull_at(Model *m, Vec at, float yaw, float pitch, float roll);

void sculpt_bone(Model *m, Vec from, Vec to);
