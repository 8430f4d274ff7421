// An error is a sentence for the user: the file, the place, what was found and what was expected.
// The code that finds the fault sets it, callers put their context in front, and only app prints.
#pragma once
#include "core/base.h"

typedef struct {
    char text[5120]; // room for the longest path, and for the cause after it
} Error;

void error_format(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
void error_prepend(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

// All three are false, so that a failing function can return them. They are macros so that the
// compiler and the analyser can see as much.
#define error_set(...) (error_format(__VA_ARGS__), error_failed())
#define error_prefix(...) (error_prepend(__VA_ARGS__), error_failed())
#define error_no_memory(error) error_set(error, "there is not enough memory")

static inline bool error_failed(void)
{
    return false;
}
