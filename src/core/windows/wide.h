// Windows takes and gives its text as UTF-16, and ours is UTF-8.
#pragma once
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "core/file.h"

typedef struct {
    wchar_t text[sizeof(Path) + MAX_PATH];
} Wide;

// Either is empty if the text does not fit.
Wide wide_of(const char *text);
Path path_of_wide(const wchar_t *text);

// From the root, and if need be in the form that lifts the limit of 260 characters.
Wide wide_path(const char *path);

// The errno that is nearest to GetLastError(). Never 0.
int last_cause(void);
