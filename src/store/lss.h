// A personal best as a LiveSplit splits file (.lss), in game time.
#pragma once
#include "store/records.h"

void lss_write(Buffer *out, const Records *records, Category category);

// "00:01:02.3428571", as both that file and LiveSplit's server take a time.
ClockText lss_time_text(int32_t tics);
