// Makes a level's textures from a Tiled map's tiles: one for each tile that shows its own picture,
// and one more for each way in which a picture is flipped, tinted or laid over another.
#pragma once
#include "formats/tiled/map.h"
#include "formats/tiled/opacity.h"

enum { NO_TEXTURE = LEVEL_MAX_TEXTURES };

// What is done to a picture. The first three are as in a Cutout.
typedef struct {
    uint8_t flips;
    uint32_t fade;
    Point inset;
    TextureId picture;
    TextureId under; // or NO_TEXTURE
} Retouch;

typedef struct {
    Retouch retouch;
    TextureId result; // 0 while the slot is free, as the level's first texture is never one
} Retouched;

// Starts with only the first four set.
typedef struct {
    const TiledMap *map;
    Level *level;
    LevelNotes *notes;
    bool is_plain; // pictures are left still and untouched, to keep within the level's limits
    bool is_full;  // one of those limits was met
    struct {
        int first, count; // among the level's cut-outs
        bool is_probed, is_opaque;
    } textures[LEVEL_MAX_TEXTURES];
    Retouched retouched[2 * LEVEL_MAX_TEXTURES];
    OpacityProbe probe;
} Painter;

// The tile must have a picture.
bool painter_add_tile(TextureId *out, Painter *painter, TileRef tile, Error *error);

// The result's name starts with the picture's, so it is of the same material.
bool painter_retouch(TextureId *out, Painter *painter, Retouch retouch, Error *error);

// A cell's flips and then a turn clockwise, to the nearest quarter, as FLIP_ bits.
uint8_t flips_of(uint32_t cell, double degrees);
