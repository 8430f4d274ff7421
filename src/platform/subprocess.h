// Another program, run with a pipe to its standard input. No shell is involved, so any argument is
// safe. It prints where we do.
#pragma once
#include <stdio.h>

#include "core/file.h"

typedef struct {
    intptr_t id; // 0 if none is running
    FILE *input;
} Process;

// On the PATH, and on Windows first beside our own program; never in the current folder.
bool process_find(Path *out, const char *name);

// The first argument is the program's path, and the last is NULL.
bool process_start(Process *out, const char *const *arguments, Error *error);

void process_kill(Process *process);

// Ends its input and waits. True if it took all that was written, and its status was 0.
bool process_finish(Process *process);
