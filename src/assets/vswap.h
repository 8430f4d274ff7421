// VSWAP, the classic file of walls, sprites and recorded sounds, by their numbers.
// Reading it checks every page, so that nothing can go wrong later.
#pragma once
#include "assets/image.h"
#include "formats/classic/own_palette.h"

enum { VSWAP_SIDE = 64 };

typedef struct {
    Bytes file; // must outlive this
    int page_count;
    int first_sprite, first_sound;
    const ClassicProfile *palette; // whose it is
    const ClassicRelease *release; // that numbers its sprites and sounds; NULL if none is known
    bool has_own_colours;          // which then stand in for that palette
    Colour own_colours[CLASSIC_COLOURS];
} Vswap;

// It takes the palette and the release that its size suggests.
bool vswap_read(Vswap *out, Bytes file, Error *error);

// These draw into a transparent frame of VSWAP_SIDE, and are false if the file lacks the picture.
bool vswap_wall(const Vswap *vswap, int page, Image frame);
bool vswap_sprite(const Vswap *vswap, int sprite, Image frame);

// Appends the recording as a WAV file. False if the file lacks it.
bool vswap_sound(const Vswap *vswap, int recording, Buffer *wav);
