// Classic sets of our own for tests, in which each level is one corridor between two rows of wall.
#pragma once
#include "formats/levels.h"

enum { CORRIDOR_TILES = 8 };

typedef struct {
    int number; // 0 ends a list
    uint16_t walls[CORRIDOR_TILES], objects[CORRIDOR_TILES];
} Corridor;

// Floor with a switch at its east end, and a start that faces it. The objects follow the start.
#define CORRIDOR(number, ...)                                                                      \
    {                                                                                              \
        (number), {1, 108, 108, 108, 108, 108, 108, 21},                                           \
        {                                                                                          \
            0, 20, __VA_ARGS__                                                                     \
        }                                                                                          \
    }
#define CORRIDORS(...) ((const Corridor[]){__VA_ARGS__, {.number = 0}})

// Writes MAPHEAD and MAPTEMP, with that extension, to a new folder or to the one given.
Path corridors_save(const Path *folder, const char *extension, const Corridor *levels);

LevelSet *set_at(const char *path);
