// The program's dealings with whatever started it: arguments in, and text out.
#pragma once
#include "core/base.h"

// Call it first. Afterwards, on every system, the arguments are UTF-8 with '/' in their paths and
// any wildcards expanded, the standard streams pass bytes unchanged, and a closed pipe or a file
// size limit is a failed write, not the program's death.
void program_start(int *count, char ***arguments);

// Says why the program is ending: on standard error or, if a double click left it none, in a box.
void program_report_failure(const char *text);
