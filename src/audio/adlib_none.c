// Takes the place of adlib.c in a build without AdPlug. Nothing opens, so our own sounds play.
#include "audio/adlib.h"

#include <string.h>

bool adlib_is_built_in(void)
{
    return false;
}

Adlib *adlib_open(Bytes score, AdlibUse use, int rate)
{
    (void)score, (void)use, (void)rate;
    return NULL;
}

void adlib_close(Adlib *adlib)
{
    (void)adlib;
}

int64_t adlib_length(const Adlib *adlib)
{
    (void)adlib;
    return 0;
}

int64_t adlib_position(const Adlib *adlib)
{
    (void)adlib;
    return 0;
}

void adlib_read(Adlib *adlib, int16_t *samples, int count)
{
    (void)adlib;
    memset(samples, 0, (size_t)count * sizeof *samples);
}
