// Windows has no aligned memory that free() takes. Doing it the same way everywhere means that a
// block given to the wrong one of the two fails on every system, and not only there.
#include "core/portable.h"

#include <stdlib.h>
#include <string.h>

void *memory_aligned(size_t alignment, size_t size)
{
    size_t whole = (size / alignment + 1) * alignment;
    char *block = size < SIZE_MAX / 2 ? calloc(1, sizeof block + alignment + whole) : NULL;
    if (!block)
        return NULL;
    char *memory = block + sizeof block;
    memory += -(uintptr_t)memory % alignment;
    memcpy(memory - sizeof block, &block, sizeof block);
    memory_prefer_huge_pages(memory, size);
    return memory; // NOLINT(clang-analyzer-unix.Malloc): the block is noted just before it
}

void memory_aligned_free(void *memory)
{
    void *block = NULL;
    if (memory)
        memcpy(&block, (char *)memory - sizeof block, sizeof block);
    free(block);
}
