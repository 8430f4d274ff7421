// The pictures on the pages of the campaign's story.
#pragma once
#include "order.h"

bool story_make(Order *order, Error *error);
