// A Tiled map as Tiled sees it, whatever game it is for: layers of cells, objects with their
// templates applied, and the tilesets that their numbers refer to.
#pragma once
#include "core/folder_index.h"
#include "formats/tiled/cells.h"
#include "formats/tiled/document.h"

enum { TILED_MAX_SOURCES = 1000, TILED_MAX_LAYERS = 10000 };

// How a map finds the files that it names.
typedef struct {
    FolderIndex *folders;
    bool is_confined; // to its own folder, as a pack's is
    Path outside;     // the first that it was refused for that
} TiledFiles;

typedef struct {
    uint32_t id;
    const cJSON *node;
    const cJSON *old_properties; // where files from before Tiled 1.2 keep them
} TiledTile;

// A tileset or template in a file of its own, or a tileset in the map's.
typedef struct {
    const cJSON *node;
    cJSON *document; // NULL if it is part of the map's
    Path file;
    const char *lost_path; // as it was written, if that leads nowhere and `file` stands in for it
    TiledTile *tiles;      // those with something to say, by id
    int tile_count;
    int template_tileset; // the source that a template's tile is from; -1 if none
} TiledSource;

typedef struct {
    int source; // -1 for no tile
    uint32_t id;
    uint32_t flips;
} TileRef;

typedef struct {
    Point corner;
    int width, height;
    uint32_t *cells;
} TiledChunk;

typedef struct {
    const cJSON *node;
    int group;          // the index of the layer that holds it; -1 for none
    bool has_cells;     // it is a tile layer
    double x, y;        // its offset in pixels, its groups' included
    bool is_hidden;     // it, or a group that holds it
    uint32_t fade;      // its tint and opacity, its groups' included, as in a Cutout
    TiledChunk *chunks; // one, unless the map is infinite
    int chunk_count;
} TiledLayer;

typedef struct {
    const cJSON *node;
    const cJSON *base; // its template's object, or NULL
    int base_source;   // the template
    TileRef tile;
    int layer;
} TiledObject;

typedef struct {
    uint32_t first_number;
    int source;
} TilesetEntry;

typedef struct {
    cJSON *root;
    Path file;
    TiledFiles *files; // the caller's
    int width, height; // as stated, which means nothing if it is infinite
    int tile_width, tile_height;
    bool infinite;
    TiledLayer *layers; // from the bottom, each group before what it holds
    int layer_count, tile_layer_count;
    TiledObject *objects;
    int object_count;
    TiledSource *sources;
    int source_count;
    TilesetEntry *tilesets;
    int tileset_count;
    size_t bytes_read, cells_read;
    TextPlace fault;
    bool names_bestiary; // in a class that was ignored
} TiledMap;

// Errors leave the map's own path to the caller. tiled_map_free is needed even after one.
bool tiled_map_read(TiledMap *out, Bytes content, const char *path, TiledFiles *files,
                    Error *error);
void tiled_map_free(TiledMap *map);

// The fade of a layer or an object that lies in something with this one.
uint32_t tiled_fade(const cJSON *node, uint32_t outer);

// The object's own number, or else its template's, or else 0.
double tiled_object_number(const TiledObject *object, const char *key);

// The node that states the key: the object's own, or else its template's.
const cJSON *tiled_object_stating(const TiledObject *object, const char *key);
