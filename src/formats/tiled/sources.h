// A Tiled map's tilesets and templates, each read once, and the tiles that its numbers stand for.
#pragma once
#include "formats/tiled/map.h"

// Reads the "tileset" or "template" that the file `from` names. `out` is its index in the map's
// sources.
bool tiled_source_load(TiledMap *map, const Path *from, const char *written, const char *type,
                       int *out, Error *error);

// The same for an entry that either names a tileset's file or holds the tileset itself.
bool tiled_tileset_load(TiledMap *map, const cJSON *entry, Path from, int *out, Error *error);

// The tile that a cell's value stands for. False if no tileset has it.
bool tiled_map_tile(const TiledMap *map, uint32_t cell, TileRef *out, Error *error);

// NULL if the tileset says nothing of the tile.
const TiledTile *tiled_map_tile_entry(const TiledMap *map, TileRef tile);

// The node that names the tile's picture: its own in a collection, or else its tileset's.
const cJSON *tiled_map_picture_owner(const TiledMap *map, TileRef tile);

// Of the tile's picture, in pixels; 0 where the tileset does not say.
Point tiled_map_tile_size(const TiledMap *map, TileRef tile);
