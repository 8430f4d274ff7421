#include "formats/tiled/map.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "core/tree.h"
#include "core/zip_index.h"

enum { MAX_OBJECTS = 3 * LEVEL_MAX_THINGS };

static bool fail_at(TiledMap *map, const cJSON *node)
{
    map->fault = node_place(node);
    return false;
}

static uint32_t node_u32(const cJSON *node, const char *key)
{
    return (uint32_t)fmax(0, fmin(UINT32_MAX, node_number(node, key, 0)));
}

static Path follow(FolderIndex *folders, const char *from_file, const char *written)
{
    Path parts = path_of(written);
    text_replace(parts.text, '\\', '/');
    size_t root = path_root_length(parts.text);
    // Windows would log in to any host that is named, so a map can name only the one that it is on.
    if (strncmp(parts.text, "//", 2) == 0 && strncmp(parts.text, from_file, root) != 0)
        return follow(folders, from_file, parts.text + strspn(parts.text, "/") - 1);
    Path path = root ? parts : path_folder(from_file);
    if (root)
        path.text[root] = '\0';
    Path exact = path_join(path.text, parts.text + root);
    char *rest = NULL;
    for (char *part = strtok_r(parts.text + root, "/", &rest); part;
         part = strtok_r(NULL, "/", &rest)) {
        Path folder = path;
        if (!folder_index_find(&path, folders, folder.text, part))
            return exact;
    }
    return path;
}

// By its spelling alone, so that a pack cannot even learn what lies outside.
static bool is_spelt_within(const TiledMap *map, const char *from_file, const char *written)
{
    Path home = path_folder(map->file.text);
    Path from = path_folder(from_file);
    const char *below = from.text + min_int((int)strlen(home.text), (int)strlen(from.text));
    return !strchr("/\\", written[0]) && written[1] != ':' &&
           zip_name_tidy(&(Path){""}, path_join(below, written).text);
}

bool tiled_path_within(Path *out, const TiledMap *map, const char *from_file, const char *written)
{
    bool is_confined = map->files->is_confined && written[0];
    if (is_confined && !is_spelt_within(map, from_file, written))
        return false;
    *out = follow(map->files->folders, from_file, written);
    return !is_confined || !tree_is_file(out->text) ||
           tree_lies_under(out->text, path_folder(map->file.text).text);
}

Path tiled_path(const TiledMap *map, const char *from_file, const char *written)
{
    Path found;
    Path name = path_of(written);
    text_replace(name.text, '\\', '/');
    if (tiled_path_within(&found, map, from_file, written) ||
        (tiled_path_within(&found, map, map->file.text, path_name(name.text)) &&
         tree_is_file(found.text)))
        return found;
    if (!map->files->outside.text[0])
        map->files->outside = name;
    return path_join(map->file.text, path_name(name.text)); // under a file, where nothing can be
}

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

static bool check_type(const cJSON *root, const char *type, Error *error)
{
    const char *found = node_text(root, "type");
    if (strcmp(found, "world") == 0 || node_has(root, "maps") || node_has(root, "folders"))
        return error_set(error,
                         "this is a Tiled %s, where a %s is needed; name one of its maps, or their "
                         "folder to play them in turn",
                         node_has(root, "folders") ? "project" : "world", type);
    return !*found || strcmp(found, type) == 0 ||
           error_set(error, "this file is a %s, where a Tiled %s is needed", found, type);
}

// A map that was moved or shared still has the paths of its old folder. Looks for a file of the
// same name beside the map, then one folder up.
static bool find_moved(Path *file, const TiledMap *map)
{
    static const char *const folders[] = {".", ".."};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        Path written = path_join(folders[i], path_name(file->text));
        Path found;
        if (tiled_path_within(&found, map, map->file.text, written.text) &&
            tree_is_file(found.text)) {
            *file = found;
            return true;
        }
    }
    return false;
}

static bool load_source(TiledMap *map, const Path *from, const char *written, const char *type,
                        int *out, Error *error)
{
    Path file = tiled_path(map, from->text, written);
    bool has_moved = !tree_is_file(file.text) && find_moved(&file, map);
    for (*out = 0; *out < map->source_count; ++*out)
        if (map->sources[*out].document && strcmp(map->sources[*out].file.text, file.text) == 0)
            break;
    if (*out == map->source_count) {
        cJSON *document = tiled_document_read(file.text, &map->bytes_read, error);
        if (!document)
            return error_prefix(error, "the %s cannot be read: ", type);
        if (!add_source(map, document, document, &file, out, error) ||
            !check_type(document, type, error))
            return error_prefix(error, "%s: ", file.text);
    }
    if (has_moved)
        map->sources[*out].lost_path = written;
    return true;
}

static bool load_tileset(TiledMap *map, const cJSON *entry, Path from, int *out, Error *error)
{
    if (!*node_text(entry, "source"))
        return add_source(map, entry, NULL, &from, out, error);
    return load_source(map, &from, node_text(entry, "source"), "tileset", out, error);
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
        if (!load_tileset(map, node, map->file, &entry->source, error))
            return fail_at(map, node);
    }
    return true;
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
    if (!load_source(map, &map->file, node_text(object->node, "template"), "template", &index,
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
    if (source < 0 && !load_tileset(map, tileset, file, &source, error))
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
    if (!check_type(out->root, "map", error) || !read_grid(out, error))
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
