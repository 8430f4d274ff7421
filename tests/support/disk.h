// Ways to make writes really fail, for this process, even when it is root's.
#pragma once
#include "core/base.h"

// No file can grow past that size, and a write that would is cut short there.
void disk_fill(size_t most_file_bytes);
void disk_free_space(void);

// Takes away, or gives back, the right to write in the folder and all that it holds.
void disk_protect(const char *folder, bool read_only);
