// Work done on a thread of its own at low priority, so that it never holds up a frame.
#pragma once
#include "core/base.h"

typedef struct Background Background;

// NULL if no thread can be had.
Background *background_start(void (*work)(void *context), void *context);
bool background_is_done(const Background *background);

// Waits for it, and frees it. It may be NULL.
void background_finish(Background *background);
