#include "core/portable.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

void *memory_aligned(size_t alignment, size_t size)
{
    size_t whole = (size / alignment + 1) * alignment;
    void *memory = aligned_alloc(alignment, whole);
    return memory ? memset(memory, 0, whole) : NULL;
}

void memory_aligned_free(void *memory)
{
    free(memory);
}

#pragma GCC diagnostic ignored "-Wformat-nonliteral" // the callers' formats are literals
void time_format(char *out, size_t size, const char *format, int64_t time)
{
    struct tm local;
    if (!localtime_r(&(time_t){(time_t)time}, &local) || !strftime(out, size, format, &local))
        out[0] = '\0';
}

bool stream_sync(FILE *stream)
{
    return fsync(fileno(stream)) == 0;
}

bool stream_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}
