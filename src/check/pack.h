// What is wrong with a pack.txt that can be read: pictures and music that are not there, pages that
// are empty, and letters that the font lacks.
#pragma once
#include "assets/assets.h"
#include "check/report.h"

// Adds to a report that starts zeroed, and finishes it. Places are in the pack's file.
void check_pack(Report *report, const Pack *pack, Assets *assets);
