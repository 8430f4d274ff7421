// The clock, and where the program's own files are. None of this needs a display.
#pragma once
#include "core/file.h"

// From some fixed moment; it never goes back.
double system_seconds(void);

// Wakes within a few microseconds of the moment, and spins only for the last of the wait.
void system_sleep_until(double moment);

int system_core_count(void);

// The folder of the running program; empty if the system will not say.
Path system_program_folder(void);

// Where this system keeps a program's files for its user; made if need be, or else empty.
Path system_player_folder(const char *name);
