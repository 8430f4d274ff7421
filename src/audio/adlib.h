// The AdLib card of 1992, emulated by the AdPlug library, which a build may lack.
// A score is a list of 4-byte writes to its chip: a register, a value, and a 16-bit wait after the
// write, in 700ths of a second. Synthesis is dear, so samples are made only as they are asked for.
#pragma once
#include "core/bytes.h"

typedef struct Adlib Adlib;

typedef enum {
    ADLIB_EFFECT, // plays once, and dies away
    ADLIB_SONG,   // plays for ever
} AdlibUse;

bool adlib_is_built_in(void);

// Copies the score. NULL without the library or the memory, or if the score takes no time.
Adlib *adlib_open(Bytes score, AdlibUse use, int rate);
void adlib_close(Adlib *adlib);

// Both in samples. The length is an effect's whole, or one round of a song.
int64_t adlib_length(const Adlib *adlib);
int64_t adlib_position(const Adlib *adlib);

// Makes the next samples, in mono.
void adlib_read(Adlib *adlib, int16_t *samples, int count);
