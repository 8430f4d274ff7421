#include "support/allocations.h"

#include <stddef.h>

int allocations;

// The linker sends every call of the three to these.
// NOLINTBEGIN(bugprone-reserved-identifier): it also chooses the names.
#define COUNT_CALLS(name, parameters, arguments)                                                   \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters                                                                 \
    {                                                                                              \
        allocations++;                                                                             \
        return __real_##name arguments;                                                            \
    }
COUNT_CALLS(malloc, (size_t size), (size))
COUNT_CALLS(calloc, (size_t count, size_t size), (count, size))
COUNT_CALLS(realloc, (void *old, size_t size), (old, size))
// NOLINTEND(bugprone-reserved-identifier)
