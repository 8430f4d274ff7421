#include "level/tiled_level.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "level/map_keys.h"
#include "level/tiled_meaning.h"

enum { REMEMBERED_TILES = 8192, MOST_KINDS_IN_A_LAYER = 6000, MAX_WORK = 1000000 };

typedef struct {
    uint32_t number; // 0 for none
    int layer;
    Stamp stamp;
} Remembered;

typedef struct {
    TiledMap map;
    Draft draft;
    Point origin; // the cell that becomes tile 0,0
    Remembered *remembered;
    int kinds; // of tile in the layer so far
    int work;  // as tiled_meaning counts it
    int covered_tiles;
    Error mistake; // the first word that made no sense
    TextPlace mistake_place;
    Error *error;
} Builder;

// In cells.
typedef struct {
    double x, y; // of the centre
    double half_width, half_height;
    double cosine, sine;
} Box;

// Another game's map may use our words in its own way, so a mistake stops only a map with a start.
static void note_mistake(Builder *builder, const cJSON *node)
{
    notes_warn(builder->draft.notes, NO_TILE, node_place(node), "%s", builder->error->text);
    if (!builder->mistake.text[0]) {
        builder->mistake = *builder->error;
        builder->mistake_place = node_place(node);
    }
}

static int whole_cells(double cells)
{
    return (int)floor(fmax(-1e7, fmin(1e7, cells)));
}

static Point corner_of(const TiledMap *map, const TiledLayer *layer, const TiledChunk *chunk)
{
    return point_add(chunk->corner, (Point){whole_cells(layer->x / map->tile_width + 0.5),
                                            whole_cells(layer->y / map->tile_height + 0.5)});
}

static double object_number(const TiledObject *object, const char *key, double otherwise)
{
    double number = node_number(tiled_object_stating(object, key), key, 0);
    return number != 0 ? number : otherwise;
}

// Which part of an object's box its position is, from 0,0 at the top left to 2,2.
static Point anchor_of(const TiledMap *map, const TiledObject *object)
{
    static const char *const alignments[] = {"topleft",    "top",    "topright",
                                             "left",       "center", "right",
                                             "bottomleft", "bottom", "bottomright"};
    if (object->tile.source < 0)
        return (Point){0, 0};
    const char *stated = node_text(map->sources[object->tile.source].node, "objectalignment");
    int index = word_find(stated, alignments, COUNT_OF(alignments));
    return index < 0 ? (Point){0, 2} : (Point){index % 3, index / 3};
}

static Box box_of(const TiledMap *map, const TiledObject *object)
{
    const cJSON *tileset = object->tile.source >= 0 ? map->sources[object->tile.source].node : NULL;
    double width = object_number(object, "width", node_number(tileset, "tilewidth", 0));
    double height = object_number(object, "height", node_number(tileset, "tileheight", 0));
    double radians = object_number(object, "rotation", 0) * M_PI / 180;
    Point anchor = anchor_of(map, object);
    double across = width * (1 - anchor.x) / 2;
    double down = height * (1 - anchor.y) / 2;
    const TiledLayer *layer = &map->layers[object->layer];
    Box box = {.half_width = width / 2 / map->tile_width,
               .half_height = height / 2 / map->tile_height,
               .cosine = cos(radians),
               .sine = sin(radians)};
    box.x = layer->x + node_number(object->node, "x", 0) + across * box.cosine - down * box.sine;
    box.y = layer->y + node_number(object->node, "y", 0) + across * box.sine + down * box.cosine;
    box.x /= map->tile_width;
    box.y /= map->tile_height;
    return box;
}

static void widen(Point *low, Point *high, Point cell)
{
    *low = (Point){min_int(low->x, cell.x), min_int(low->y, cell.y)};
    *high = (Point){max_int(high->x, cell.x), max_int(high->y, cell.y)};
}

static bool create_draft(Builder *builder)
{
    const TiledMap *map = &builder->map;
    if (!map->infinite)
        return draft_create(&builder->draft, map->width, map->height, builder->error);
    Point low = {INT32_MAX, INT32_MAX};
    Point high = {INT32_MIN, INT32_MIN};
    for (int index = 0; index < map->layer_count; index++) {
        const TiledLayer *layer = &map->layers[index];
        for (int c = 0; c < layer->chunk_count; c++) {
            const TiledChunk *chunk = &layer->chunks[c];
            Point corner = corner_of(map, layer, chunk);
            for (int i = 0; i < chunk->width * chunk->height; i++)
                if (chunk->cells[i] & CELL_TILE_NUMBER)
                    widen(&low, &high,
                          point_add(corner, (Point){i % chunk->width, i / chunk->width}));
        }
    }
    if (low.x > high.x)
        low = high = (Point){0, 0};
    builder->origin = low;
    return draft_create(&builder->draft, high.x - low.x + 1, high.y - low.y + 1, builder->error);
}

static void read_map_property(Builder *builder, const cJSON *item)
{
    Property property = property_of(item);
    int key = map_key_find(property.name);
    Buffer text = {0};
    if (key < 0) {
        Spelling spelling = {.typed = property.name};
        map_key_offer_names(&spelling);
        if (spelling_is_slip(&spelling))
            notes_warn(builder->draft.notes, NO_TILE, node_place(item),
                       "the map's property \"%s\" is ignored; did you mean \"%s\"?", property.name,
                       spelling.nearest);
    } else if (key == map_key_find("name")) {
        phrase_write_quoted(&text, property.value);
    } else if (property.is_file && property.value[0]) {
        phrase_write_quoted(&text, name_of_file(property.value).text);
    } else {
        buffer_print(&text, "%s", property.value);
    }
    Phrase value = phrase_of(text.size > 0 ? (char *)text.data : "");
    if (text.size > 0 && !map_key_read(&builder->draft, key, &value, builder->error)) {
        error_prepend(builder->error, "the map's property \"%s\": ", property.name);
        note_mistake(builder, item);
    }
    buffer_free(&text);
}

static bool within_limits(const Builder *builder)
{
    if (builder->kinds > MOST_KINDS_IN_A_LAYER)
        return error_set(builder->error, "the layer has more kinds of tile than the limit of %d",
                         MOST_KINDS_IN_A_LAYER);
    return builder->work <= MAX_WORK ||
           error_set(builder->error,
                     "the tiles and objects have more properties than the limit of %d", MAX_WORK);
}

// Each kind of tile is worked out once in a layer. NULL on failure.
static const Stamp *stamp_of_tile(Builder *builder, int layer, uint32_t number, Point at)
{
    Remembered *known = NULL;
    for (uint32_t slot = number;; slot++) {
        known = &builder->remembered[slot % REMEMBERED_TILES];
        if (known->number == 0 || known->layer != layer)
            break;
        if (known->number == number)
            return &known->stamp;
    }
    TileRef tile;
    *known = (Remembered){.number = number, .layer = layer};
    builder->kinds++;
    if (!within_limits(builder) || !tiled_map_tile(&builder->map, number, &tile, builder->error))
        return NULL;
    if (tiled_meaning(&known->stamp, &builder->map, layer, tile, NULL, &builder->draft,
                      &builder->work, builder->error))
        return &known->stamp;
    if (builder->draft.level.texture_count == LEVEL_MAX_TEXTURES)
        return NULL;
    const cJSON *node = builder->map.layers[layer].node;
    error_prepend(builder->error, "layer \"%s\", tile at %d,%d: ", node_text(node, "name"), at.x,
                  at.y);
    note_mistake(builder, node);
    known->stamp = (Stamp){0};
    return &known->stamp;
}

static bool stamp_cell(Builder *builder, int layer, uint32_t cell, Point at)
{
    const Stamp *stamp = stamp_of_tile(builder, layer, cell & CELL_TILE_NUMBER, at);
    if (!stamp || cell <= CELL_TILE_NUMBER)
        return stamp && draft_stamp(&builder->draft, at, stamp, builder->error);
    Stamp turned = *stamp;
    stamp_turn(&turned, cell, 0);
    return draft_stamp(&builder->draft, at, &turned, builder->error);
}

static bool stamp_chunk(Builder *builder, int index, const TiledChunk *chunk)
{
    const TiledLayer *layer = &builder->map.layers[index];
    const char *name = node_text(layer->node, "name");
    Point corner = point_subtract(corner_of(&builder->map, layer, chunk), builder->origin);
    bool spills = false;
    for (int i = 0; i < chunk->width * chunk->height; i++) {
        Point at = point_add(corner, (Point){i % chunk->width, i / chunk->width});
        if (!(chunk->cells[i] & CELL_TILE_NUMBER))
            continue;
        if (!level_contains(&builder->draft.level, at)) {
            spills = true;
        } else if (!stamp_cell(builder, index, chunk->cells[i], at)) {
            builder->map.fault = node_place(layer->node);
            return error_prefix(builder->error, "layer \"%s\", tile at %d,%d: ", name, at.x, at.y);
        }
    }
    if (spills)
        notes_warn(builder->draft.notes, NO_TILE, node_place(layer->node),
                   "layer \"%s\" has tiles outside the map, which are left out; check its offset",
                   name);
    return true;
}

// An object that only describes tiles applies to each one whose centre it covers.
static bool cover_box(Builder *builder, const Box *box, Point centre, const Stamp *stamp)
{
    const Level *level = &builder->draft.level;
    double reach_x = fabs(box->half_width * box->cosine) + fabs(box->half_height * box->sine);
    double reach_y = fabs(box->half_width * box->sine) + fabs(box->half_height * box->cosine);
    int last_x = min_int(whole_cells(box->x + reach_x), level->width - 1);
    int last_y = min_int(whole_cells(box->y + reach_y), level->height - 1);
    for (int y = max_int(whole_cells(box->y - reach_y), 0); y <= last_y; y++) {
        for (int x = max_int(whole_cells(box->x - reach_x), 0); x <= last_x; x++) {
            double east = x + 0.5 - box->x;
            double south = y + 0.5 - box->y;
            bool covered = fabs(east * box->cosine + south * box->sine) < box->half_width &&
                           fabs(south * box->cosine - east * box->sine) < box->half_height;
            if (++builder->covered_tiles > DRAFT_MAX_COVERED_TILES)
                return error_set(builder->error,
                                 "the objects cover more tiles than the limit of %d",
                                 DRAFT_MAX_COVERED_TILES);
            if ((covered || point_equals(centre, (Point){x, y})) &&
                !draft_stamp(&builder->draft, (Point){x, y}, stamp, builder->error))
                return false;
        }
    }
    return true;
}

static bool stamp_object(Builder *builder, const TiledObject *object)
{
    int id = node_int(object->node, "id", 0);
    Stamp stamp;
    if (!within_limits(builder))
        return false;
    if (!tiled_meaning(&stamp, &builder->map, object->layer, object->tile, object, &builder->draft,
                       &builder->work, builder->error)) {
        error_prepend(builder->error, "object %d: ", id);
        note_mistake(builder, object->node);
        return true;
    }
    bool stands = stamp.thing_count > 0 || stamp.has_start || stamp.has_light || stamp.has_placard;
    if (!stands && stamp.states == 0)
        return true;
    stamp_turn(&stamp, object->tile.flips, object_number(object, "rotation", 0));
    Box box = box_of(&builder->map, object);
    box.x -= builder->origin.x;
    box.y -= builder->origin.y;
    Point centre = {whole_cells(box.x), whole_cells(box.y)};
    if (!level_contains(&builder->draft.level, centre)) {
        notes_warn(builder->draft.notes, NO_TILE, node_place(object->node),
                   "object %d lies outside the map, and is left out; move it inside", id);
        return true;
    }
    builder->map.fault = node_place(object->node);
    return stands ? draft_stamp(&builder->draft, centre, &stamp, builder->error)
                  : cover_box(builder, &box, centre, &stamp);
}

static bool build(Builder *builder, LevelNotes *notes)
{
    TiledMap *map = &builder->map;
    builder->draft.notes = notes;
    builder->draft.level.name = name_of_file(map->file.text);
    NODE_FOR_EACH (item, map->root, "properties")
        read_map_property(builder, item);
    for (int layer = 0, object = 0; layer < map->layer_count; layer++) {
        builder->kinds = 0;
        for (int chunk = 0; chunk < map->layers[layer].chunk_count; chunk++)
            if (!stamp_chunk(builder, layer, &map->layers[layer].chunks[chunk]))
                return false;
        for (; object < map->object_count && map->objects[object].layer == layer; object++)
            if (!stamp_object(builder, &map->objects[object]))
                return false;
    }
    map->fault = builder->mistake_place;
    if (builder->mistake.text[0] && builder->draft.level.has_start)
        return error_set(builder->error, "%s", builder->mistake.text);
    return true;
}

static void note_files_and_origin(LevelNotes *notes, const Builder *builder)
{
    const TiledMap *map = &builder->map;
    Listing *files = &notes->other_files;
    notes->origin = builder->origin;
    files->names = calloc((size_t)map->source_count + 1, sizeof *files->names);
    for (int i = 0; files->names && i < map->source_count; i++)
        if (map->sources[i].document &&
            (files->names[files->count] = strdup(map->sources[i].file.text)))
            files->count++;
}

bool tiled_level_parse(Level *out, Bytes content, const char *file, LevelNotes *notes, Error *error)
{
    Builder builder = {.remembered = calloc(REMEMBERED_TILES, sizeof(Remembered)), .error = error};
    bool done = (builder.remembered || error_no_memory(error)) &&
                tiled_map_read(&builder.map, content, file, error) && create_draft(&builder) &&
                build(&builder, notes) && draft_finish(out, &builder.draft, error);
    if (notes)
        note_files_and_origin(notes, &builder);
    if (!done)
        notes_fail(notes, file, builder.map.fault, error);
    free(builder.remembered);
    draft_free(&builder.draft);
    tiled_map_free(&builder.map);
    return done;
}
