// ECWolf's TEXTMAP (UWMF) as it is written: tiles, sectors, a grid of cells that number them,
// things and triggers. textmap_level.h makes a level of it.
#pragma once
#include "formats/ecwolf/lacks.h"
#include "level/notes.h"

enum {
    TEXTMAP_SIDES = 4,
    TEXTMAP_ARGUMENTS = 5,
    TEXTMAP_MOST_BLOCKS = 65000,
    SHORT_NAME_SIZE = 32
};

// Sides are in the order of their Directions, from the east.
typedef struct {
    char textures[TEXTMAP_SIDES][SHORT_NAME_SIZE];
    bool blocks[TEXTMAP_SIDES];
    bool is_east_west_door, is_north_south_door;
} TextmapTile;

typedef struct {
    char floor[SHORT_NAME_SIZE], ceiling[SHORT_NAME_SIZE];
} TextmapSector;

// Each is -1 for none, but the tag, which is 0.
typedef struct {
    int tile, sector, zone, tag;
} TextmapCell;

typedef struct {
    char type[SHORT_NAME_SIZE];
    Point tile;
    int z, angle;
    bool ambush, patrol, skills[DIFFICULTY_COUNT];
} TextmapThing;

typedef struct {
    char action[SHORT_NAME_SIZE];
    Point tile;
    int z, arguments[TEXTMAP_ARGUMENTS];
    bool on_use, on_cross, repeats, is_secret, sides[TEXTMAP_SIDES];
} TextmapTrigger;

typedef struct {
    void *list;
    int count;
} TextmapBlocks;

typedef struct {
    char name[NAME_SIZE], name_space[SHORT_NAME_SIZE];
    int width, height;
    TextmapBlocks tiles, sectors, cells, things, triggers; // of the types above
    int zone_count;
} Textmap;

// By its first lines.
bool textmap_is(Bytes start);

// On failure the place is that of the fault, and there is nothing to free.
bool textmap_parse(Textmap *out, Bytes file, Lacks *lacks, TextPlace *fault, Error *error);
void textmap_free(Textmap *map);

static inline const TextmapCell *textmap_cell(const Textmap *map, int index)
{
    return (const TextmapCell *)map->cells.list + index;
}
