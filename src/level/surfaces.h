// The floor and ceiling of tiles that hold something, and so had no room to name their own.
#pragma once
#include "level/builder.h"

bool surfaces_work_out(LevelBuilder *builder, Error *error);
