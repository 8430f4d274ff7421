// A run as text, a block for each step, listing what changed. The format is in docs/commands.md.
// Held against another engine's trace, the first line that differs names the fault.
#pragma once
#include "store/inputs.h"

// Receives the trace in order, some whole lines at a time.
typedef void TraceSink(void *context, Bytes text);

bool trace_run(const Inputs *inputs, const Level *level, TraceSink *sink, void *context,
               Error *error);
