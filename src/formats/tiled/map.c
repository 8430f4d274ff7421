#include "formats/tiled/map.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "formats/tiled/sources.h"

enum { MAX_OBJECTS = 3 * LEVEL_MAX_THINGS };

static bool fail_at(TiledMap *map, const cJSON *node)
{
    map->fault = node_place(node);
    return false;
}

static bool read_tilesets(TiledMap *map, Error *error)
{
    NODE_FOR_EACH (node, map->root, "tilesets") {
        if (map->tileset_count == TILED_MAX_SOURCES)
            return error_set(error, "the map has more tilesets than the limit of %d",
                             TILED_MAX_SOURCES);
        TilesetEntry *entries = array_grow(map->tilesets, map->tileset_count, sizeof *entries);
        if (!entries)
            return error_no_memory(error);
        map->tilesets = entries;
        TilesetEntry *entry = &entries[map->tileset_count++];
        entry->first_number = node_u32(node, "firstgid");
        if (!tiled_tileset_load(map, node, map->file, &entry->source, error))
            return fail_at(map, node);
    }
    return true;
}

uint32_t tiled_fade(const cJSON *node, uint32_t outer)
{
    const char *digits = node_text(node, "tintcolor");
    digits += *digits == '#';
    uint32_t tint = *digits ? (uint32_t)strtoul(digits, NULL, 16) : UINT32_MAX;
    tint |= strlen(digits) <= 6 ? 0xFF000000U : 0;
    uint32_t kept = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        double share = shift == 24 ? fmax(0, fmin(1, node_number(node, "opacity", 1))) : 1;
        kept |= (uint32_t)lround(share * (tint >> shift & 0xFF) * (~outer >> shift & 0xFF) / 255)
                << shift;
    }
    return ~kept;
}

double tiled_object_number(const TiledObject *object, const char *key)
{
    return node_number(tiled_object_stating(object, key), key, 0);
}

const cJSON *tiled_object_stating(const TiledObject *object, const char *key)
{
    return node_child(object->node, key) ? object->node : object->base;
}

static bool apply_template(TiledMap *map, TiledObject *object, Error *error)
{
    int index = 0;
    if (!tiled_source_load(map, &map->file, node_text(object->node, "template"), "template", &index,
                           error))
        return false;
    Path file = map->sources[index].file;
    const cJSON *tileset = node_child(map->sources[index].node, "tileset");
    object->base = node_child(map->sources[index].node, "object");
    object->base_source = index;
    uint32_t cell = node_u32(object->base, "gid");
    if (cell == 0 || !tileset)
        return true;
    int source = map->sources[index].template_tileset;
    if (source < 0 && !tiled_tileset_load(map, tileset, file, &source, error))
        return error_prefix(error, "%s: ", file.text);
    map->sources[index].template_tileset = source;
    object->tile = (TileRef){source, (cell & CELL_TILE_NUMBER) - node_u32(tileset, "firstgid"),
                             cell & ~CELL_TILE_NUMBER};
    return true;
}

static bool read_object(TiledMap *map, const cJSON *node, int layer, Error *error)
{
    TiledObject object = {.node = node, .tile = {.source = -1}, .layer = layer};
    if (map->object_count == MAX_OBJECTS)
        return error_set(error, "the map has more objects than the limit of %d", MAX_OBJECTS);
    if ((*node_text(node, "template") && !apply_template(map, &object, error)) ||
        (node_u32(node, "gid") && !tiled_map_tile(map, node_u32(node, "gid"), &object.tile, error)))
        return error_prefix(error, "object %d: ", node_int(node, "id", 0));
    TiledObject *objects = array_grow(map->objects, map->object_count, sizeof *objects);
    if (!objects)
        return error_no_memory(error);
    map->objects = objects;
    objects[map->object_count++] = object;
    return true;
}

static bool read_chunk(TiledMap *map, TiledLayer *layer, const cJSON *node, Error *error)
{
    TiledChunk chunk = {.width = node_int(node, "width", map->width),
                        .height = node_int(node, "height", map->height)};
    if (node != layer->node)
        chunk.corner = (Point){node_int(node, "x", 0), node_int(node, "y", 0)};
    if (min_int(chunk.width, chunk.height) < 1 ||
        max_int(chunk.width, chunk.height) > LEVEL_MAX_SIDE)
        return error_set(error, "it is %d x %d tiles; each side must be 1 to %d", chunk.width,
                         chunk.height, LEVEL_MAX_SIDE);
    int count = chunk.width * chunk.height;
    map->cells_read += (size_t)count;
    if (map->cells_read > FILE_MAX_BYTES / sizeof *chunk.cells)
        return error_set(error, "the layers together unpack to more than the limit of 64 MiB");
    if (!cJSON_IsString(node_child(node, "data")))
        return error_set(error, "its data is missing, or is not a list of tile numbers");

    TiledChunk *chunks = array_grow(layer->chunks, layer->chunk_count, sizeof *chunks);
    if (!chunks)
        return error_no_memory(error);
    layer->chunks = chunks;
    chunk.cells = malloc((size_t)count * sizeof *chunk.cells);
    chunks[layer->chunk_count++] = chunk;
    if (!chunk.cells)
        return error_no_memory(error);
    return tiled_cells_decode(chunk.cells, count, node_text(node, "data"),
                              node_text(layer->node, "encoding"),
                              node_text(layer->node, "compression"), error);
}

static bool read_cells(TiledMap *map, TiledLayer *layer, Error *error)
{
    NODE_FOR_EACH (chunk, layer->node, "chunks")
        if (!read_chunk(map, layer, chunk, error))
            return false;
    const char *data = node_text(layer->node, "data");
    bool is_blank = data[strspn(data, " \t\r\n")] == '\0';
    return layer->chunk_count > 0 || (map->infinite && is_blank) ||
           read_chunk(map, layer, layer->node, error);
}

static TiledLayer layer_of(const TiledMap *map, const cJSON *node, int group)
{
    TiledLayer outer = group >= 0 ? map->layers[group] : (TiledLayer){0};
    TiledLayer layer = {.node = node,
                        .group = group,
                        .has_cells = strcmp(node_text(node, "type"), "tilelayer") == 0,
                        .x = outer.x + node_number(node, "offsetx", 0),
                        .y = outer.y + node_number(node, "offsety", 0),
                        .fade = tiled_fade(node, outer.fade)};
    layer.is_hidden = outer.is_hidden || !node_int(node, "visible", 1) || layer.fade >> 24 == 0xFF;
    if (layer.has_cells) { // old files could move a layer by whole cells
        layer.x += node_number(node, "x", 0) * map->tile_width;
        layer.y += node_number(node, "y", 0) * map->tile_height;
    }
    return layer;
}

static bool read_layers(TiledMap *map, const cJSON *parent, int group, Error *error)
{
    NODE_FOR_EACH (node, parent, "layers") {
        if (map->layer_count == TILED_MAX_LAYERS)
            return error_set(error, "the map has more layers than the limit of %d",
                             TILED_MAX_LAYERS);
        TiledLayer *layers = array_grow(map->layers, map->layer_count, sizeof *layers);
        if (!layers)
            return error_no_memory(error);
        map->layers = layers;
        int index = map->layer_count++;
        layers[index] = layer_of(map, node, group);
        map->tile_layer_count += layers[index].has_cells;
        if (layers[index].has_cells && !read_cells(map, &layers[index], error)) {
            error_prepend(error, "layer \"%s\": ", node_text(node, "name"));
            return fail_at(map, node);
        }
        NODE_FOR_EACH (object, node, "objects")
            if (!read_object(map, object, index, error))
                return fail_at(map, object);
        if (!read_layers(map, node, index, error))
            return false;
    }
    return true;
}

static bool read_grid(TiledMap *map, Error *error)
{
    const char *orientation = node_text(map->root, "orientation");
    map->width = node_int(map->root, "width", 0);
    map->height = node_int(map->root, "height", 0);
    map->tile_width = node_int(map->root, "tilewidth", 0);
    map->tile_height = node_int(map->root, "tileheight", 0);
    map->infinite = node_int(map->root, "infinite", 0);
    if (*orientation && !text_equals_any_case(orientation, "orthogonal"))
        return error_set(error, "the map is %s; set Map Properties > Orientation to orthogonal",
                         orientation);
    if (map->tile_width < 1 || map->tile_height < 1)
        return error_set(error, "this is not a Tiled map: it has no tilewidth and tileheight");
    return true;
}

bool tiled_map_read(TiledMap *out, Bytes content, const char *path, TiledFiles *files, Error *error)
{
    *out = (TiledMap){.file = path_of(path), .files = files};
    out->root = tiled_document_parse(content, &out->fault, error);
    if (!out->root)
        return false;
    if (!tiled_document_check_type(out->root, "map", error) || !read_grid(out, error))
        return fail_at(out, out->root);
    return read_tilesets(out, error) && read_layers(out, out->root, -1, error);
}

void tiled_map_free(TiledMap *map)
{
    for (int i = 0; i < map->layer_count; i++) {
        for (int chunk = 0; chunk < map->layers[i].chunk_count; chunk++)
            free(map->layers[i].chunks[chunk].cells);
        free(map->layers[i].chunks);
    }
    for (int i = 0; i < map->source_count; i++) {
        cJSON_Delete(map->sources[i].document);
        free(map->sources[i].tiles);
    }
    free(map->layers);
    free(map->objects);
    free(map->sources);
    free(map->tilesets);
    cJSON_Delete(map->root);
    *map = (TiledMap){0};
}
