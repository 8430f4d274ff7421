// A WAD: a row of named lumps. A map is a lump that bears its name, and then its PLANES or TEXTMAP.
#pragma once
#include "core/bytes.h"
#include "core/error.h"

enum { WAD_MOST_LUMPS = 65536 };

typedef struct {
    Bytes file, directory;
    int count;
} Wad;

// Its bytes point into the file.
typedef struct {
    char name[9]; // printable
    Bytes bytes;
} Lump;

bool wad_is(Bytes start);

// It checks that every lump lies inside, so that nothing can go wrong later.
bool wad_open(Wad *out, Bytes file, Error *error);

// Outside the row, a lump is empty and has no name.
Lump wad_lump(const Wad *wad, int index);
