// The floor and ceiling of tiles that hold something, and so had no room to name their own.
#pragma once
#include "level/draft.h"

bool surfaces_work_out(Draft *draft, Error *error);
