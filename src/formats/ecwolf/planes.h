// The WDC editor's map: the 1992 game's planes of codes, uncompressed. It is the PLANES lump of a
// WAD, or a file of its own with any number of maps.
#pragma once
#include "formats/classic/archive.h"

typedef struct {
    Reader in;
    uint32_t map_count;
    int plane_count, name_length;
} PlanesFile;

// Its bytes point into the file.
typedef struct {
    Name name;
    int width, height;
    Bytes planes; // the first two, or the only one
} PlanesMap;

bool planes_file_is(Bytes start);
bool planes_file_open(PlanesFile *out, Bytes file, Error *error);
bool planes_file_next(PlanesFile *file, PlanesMap *out, Error *error);

// Free them with classic_planes_free.
bool planes_decode(ClassicPlanes *out, const PlanesMap *map, Error *error);
