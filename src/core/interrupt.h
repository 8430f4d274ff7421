// Requests that the program stop: Ctrl+C, a plain kill, its terminal closing, or a shutdown.
#pragma once
#include "core/base.h"

// From now on they only make interrupt_asked true, so that work can be saved or cleared away.
// One that is being ignored, as under nohup, stays so.
void interrupt_watch(void);
bool interrupt_asked(void);

// Puts them off during a short step that must not be left half done.
void interrupt_hold(bool hold);
