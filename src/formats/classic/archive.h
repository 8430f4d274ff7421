// MAPHEAD and GAMEMAPS (or MAPTEMP): where each level lies, and its two planes of codes.
#pragma once
#include "core/bytes.h"
#include "level/level.h"

enum { CLASSIC_SLOT_COUNT = 100 };

typedef struct {
    bool used;
    Name name;
    int width, height;
    Bytes planes[2]; // still compressed; they point into the map file
} ClassicSlot;

typedef struct {
    uint16_t run_marker;
    bool long_sizes; // the sizes before each plane take 32 bits
    ClassicSlot slots[CLASSIC_SLOT_COUNT];
} ClassicArchive;

typedef struct {
    int width, height;
    uint16_t *walls;   // in reading order
    uint16_t *objects; // the same
} ClassicPlanes;

// The map file must outlive the archive. The names are for errors.
bool classic_archive_read(ClassicArchive *out, Bytes head, const char *head_name, Bytes maps,
                          const char *maps_name, Error *error);

bool classic_planes_decode(ClassicPlanes *out, const ClassicArchive *archive, int slot,
                           Error *error);
void classic_planes_free(ClassicPlanes *planes);
