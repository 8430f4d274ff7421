#include "formats/tiled/sources.h"

#include <stdlib.h>
#include <string.h>

#include "core/tree.h"
#include "formats/tiled/paths.h"

static int compare_tiles(const void *left, const void *right)
{
    uint32_t a = ((const TiledTile *)left)->id;
    uint32_t b = ((const TiledTile *)right)->id;
    return (a > b) - (a < b);
}

static bool add_tile(TiledSource *source, TiledTile tile, Error *error)
{
    TiledTile *tiles = array_grow(source->tiles, source->tile_count, sizeof *tiles);
    if (!tiles)
        return error_no_memory(error);
    source->tiles = tiles;
    tiles[source->tile_count++] = tile;
    return true;
}

static uint32_t tile_id(const cJSON *tile)
{
    return tile->string ? (uint32_t)strtoul(tile->string, NULL, 10) : node_u32(tile, "id");
}

// Sorts the tiles, and makes one of the two entries that an old file may have for each.
static bool index_tiles(TiledSource *source, Error *error)
{
    NODE_FOR_EACH (tile, source->node, "tiles")
        if (!add_tile(source, (TiledTile){.id = tile_id(tile), .node = tile}, error))
            return false;
    NODE_FOR_EACH (list, source->node, "tileproperties")
        if (!add_tile(source, (TiledTile){.id = tile_id(list), .old_properties = list}, error))
            return false;
    if (source->tile_count == 0)
        return true;
    qsort(source->tiles, (size_t)source->tile_count, sizeof *source->tiles, compare_tiles);
    TiledTile *last = source->tiles;
    for (const TiledTile *tile = last + 1; tile < source->tiles + source->tile_count; tile++) {
        if (tile->id != last->id)
            *++last = *tile;
        else if (tile->node)
            last->node = tile->node;
        else
            last->old_properties = tile->old_properties;
    }
    source->tile_count = (int)(last - source->tiles) + 1;
    return true;
}

// Takes the document, even on failure.
static bool add_source(TiledMap *map, const cJSON *node, cJSON *document, const Path *file,
                       int *out, Error *error)
{
    TiledSource *sources = map->source_count < TILED_MAX_SOURCES
                               ? array_grow(map->sources, map->source_count, sizeof *sources)
                               : NULL;
    if (!sources) {
        cJSON_Delete(document);
        return error_set(error, "the map has more tilesets and templates than the limit of %d",
                         TILED_MAX_SOURCES);
    }
    map->sources = sources;
    *out = map->source_count++;
    sources[*out] =
        (TiledSource){.node = node, .document = document, .file = *file, .template_tileset = -1};
    return index_tiles(&sources[*out], error);
}

bool tiled_source_load(TiledMap *map, const Path *from, const char *written, const char *type,
                       int *out, Error *error)
{
    Path file = tiled_path(map, from->text, written);
    bool has_moved = !tree_is_file(file.text) && tiled_path_find_moved(&file, map);
    for (*out = 0; *out < map->source_count; ++*out)
        if (map->sources[*out].document && strcmp(map->sources[*out].file.text, file.text) == 0)
            break;
    if (*out == map->source_count) {
        cJSON *document = tiled_document_read(file.text, &map->bytes_read, error);
        if (!document)
            return error_prefix(error, "the %s cannot be read: ", type);
        if (!add_source(map, document, document, &file, out, error) ||
            !tiled_document_check_type(document, type, error))
            return error_prefix(error, "%s: ", file.text);
    }
    if (has_moved)
        map->sources[*out].lost_path = written;
    return true;
}

bool tiled_tileset_load(TiledMap *map, const cJSON *entry, Path from, int *out, Error *error)
{
    if (!*node_text(entry, "source"))
        return add_source(map, entry, NULL, &from, out, error);
    return tiled_source_load(map, &from, node_text(entry, "source"), "tileset", out, error);
}

bool tiled_map_tile(const TiledMap *map, uint32_t cell, TileRef *out, Error *error)
{
    uint32_t number = cell & CELL_TILE_NUMBER;
    *out = (TileRef){.source = -1, .id = UINT32_MAX, .flips = cell & ~CELL_TILE_NUMBER};
    for (int i = 0; number != 0 && i < map->tileset_count; i++) {
        const TilesetEntry *entry = &map->tilesets[i];
        if (entry->first_number <= number && number - entry->first_number < out->id) {
            out->source = entry->source;
            out->id = number - entry->first_number;
        }
    }
    return number == 0 || out->source >= 0 ||
           error_set(error, "tile %u is in none of the map's tilesets", number);
}

const TiledTile *tiled_map_tile_entry(const TiledMap *map, TileRef tile)
{
    const TiledSource *source = tile.source >= 0 ? &map->sources[tile.source] : NULL;
    if (!source || source->tile_count == 0)
        return NULL;
    return bsearch(&(TiledTile){.id = tile.id}, source->tiles, (size_t)source->tile_count,
                   sizeof *source->tiles, compare_tiles);
}

const cJSON *tiled_map_picture_owner(const TiledMap *map, TileRef tile)
{
    const TiledTile *entry = tiled_map_tile_entry(map, tile);
    if (entry && *node_text(entry->node, "image"))
        return entry->node;
    return tile.source >= 0 ? map->sources[tile.source].node : NULL;
}

Point tiled_map_tile_size(const TiledMap *map, TileRef tile)
{
    const cJSON *owner = tiled_map_picture_owner(map, tile);
    const cJSON *tileset = tile.source >= 0 ? map->sources[tile.source].node : NULL;
    Point size = {node_int(owner, "width", node_int(owner, "imagewidth", 0)),
                  node_int(owner, "height", node_int(owner, "imageheight", 0))};
    if (owner != tileset && size.x > 0 && size.y > 0)
        return size;
    return (Point){node_int(tileset, "tilewidth", 0), node_int(tileset, "tileheight", 0)};
}
