// All that a frozen file holds or comes to, as one line of text. The first release's lines are in
// tests/data/format-1/results.txt, so the wording here is frozen too.
#pragma once
#include "frozen/frozen.h"
#include "store/playback.h"

// A replay is verified, a save is loaded and played on, and records and scores are read.
Buffer describe_frozen_file(const char *relative);

// Not yet played.
void open_frozen_replay(Playback *out, const char *relative);
