// All that a frozen file holds or comes to, as one line of text. Each release's lines are in its
// results.txt, so the wording here is frozen too.
#pragma once
#include "frozen/frozen.h"
#include "store/playback.h"

// A replay is verified, a save is loaded and played on, and the rest are read.
Buffer describe_frozen_file(const char *relative);

// Not yet played.
void open_frozen_replay(Playback *out, const char *relative);
