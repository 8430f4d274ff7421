// The names that Wolfenstein 3D's menu gives its episodes, which no data file holds.
#pragma once
#include "formats/classic/set.h"

// Only for a whole copy, and where the pack names none: a fan's bare maps tell their own story.
void classic_name_episodes(Pack *pack, const ClassicSet *set);
