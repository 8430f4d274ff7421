#include "formats/tiled/layers.h"

#include <math.h>

#include "formats/tiled/class.h"
#include "formats/tiled/sources.h"
#include "formats/tiled/unshown.h"
#include "formats/tiled/words.h"

enum { MOST_KINDS_IN_A_LAYER = 6000 };

static Point corner_of(const TiledMap *map, const TiledLayer *layer, const TiledChunk *chunk)
{
    return point_add(chunk->corner, spot_tile((Spot){layer->x / map->tile_width + 0.5,
                                                     layer->y / map->tile_height + 0.5}));
}

static void widen(Point *low, Point *high, Point cell)
{
    *low = (Point){min_int(low->x, cell.x), min_int(low->y, cell.y)};
    *high = (Point){max_int(high->x, cell.x), max_int(high->y, cell.y)};
}

static void widen_to_cells(Point *low, Point *high, const TiledMap *map, const TiledLayer *layer)
{
    for (int c = 0; c < layer->chunk_count; c++) {
        const TiledChunk *chunk = &layer->chunks[c];
        Point corner = corner_of(map, layer, chunk);
        for (int i = 0; i < chunk->width * chunk->height; i++)
            if (chunk->cells[i] & CELL_TILE_NUMBER)
                widen(low, high, point_add(corner, (Point){i % chunk->width, i / chunk->width}));
    }
}

static bool within_limits(const MapJob *job)
{
    Error *error = job->reading.error;
    if (job->kinds > MOST_KINDS_IN_A_LAYER)
        return error_set(error, "the layer has more kinds of tile than the limit of %d",
                         MOST_KINDS_IN_A_LAYER);
    return job->reading.properties_read <= TILED_MAX_PROPERTIES_READ ||
           error_set(error, "the tiles and objects have more properties than the limit of %d",
                     TILED_MAX_PROPERTIES_READ);
}

// A template's points count as properties do, as each object repeats them for nothing.
static bool shape_of(TiledShape *out, MapJob *job, const TiledObject *object)
{
    TiledReading *reading = &job->reading;
    job->fault = node_place(object->node);
    bool done = tiled_shape_of(out, reading->map, object, job->origin, reading->error);
    reading->properties_read += object->base ? out->point_count : 0;
    return done && within_limits(job);
}

static bool widen_to_object(Point *low, Point *high, MapJob *job, const TiledObject *object)
{
    TiledShape shape;
    bool done = shape_of(&shape, job, object);
    widen(low, high,
          spot_tile((Spot){fmin(shape.low.x + 0.5, shape.centre.x),
                           fmin(shape.low.y + 0.5, shape.centre.y)}));
    widen(low, high,
          spot_tile((Spot){fmax(shape.high.x - 0.5, shape.centre.x),
                           fmax(shape.high.y - 0.5, shape.centre.y)}));
    tiled_shape_free(&shape);
    return done;
}

// An infinite map is as large as its cells or, with none, its objects.
bool layers_create_builder(MapJob *job)
{
    TiledReading *reading = &job->reading;
    const TiledMap *map = reading->map;
    if (!map->infinite)
        return builder_create(&reading->builder, map->width, map->height, reading->error);
    Point low = {INT32_MAX, INT32_MAX};
    Point high = {INT32_MIN, INT32_MIN};
    for (int i = 0; i < map->layer_count; i++)
        widen_to_cells(&low, &high, map, &map->layers[i]);
    bool has_cells = low.x <= high.x;
    for (int i = 0; !has_cells && i < map->object_count; i++)
        if (!widen_to_object(&low, &high, job, &map->objects[i]))
            return false;
    if (low.x > high.x)
        low = high = (Point){0, 0};
    job->origin = low;
    return builder_create(&reading->builder, high.x - low.x + 1, high.y - low.y + 1,
                          reading->error);
}

// A mistake leaves a meaning that does nothing. False if the reading cannot go on.
static bool find_meaning(Meaning *out, MapJob *job, const Subject *subject)
{
    TiledReading *reading = &job->reading;
    if (tiled_meaning(out, reading, subject)) {
        tiled_warn_of_tile(reading, subject, out);
        return within_limits(job);
    }
    if (reading_is_out_of_textures(reading) || !within_limits(job))
        return false;
    if (subject->object)
        error_prepend(reading->error, "object %d: ", node_int(subject->object->node, "id", 0));
    else
        error_prepend(reading->error,
                      "layer \"%s\", tile at %d,%d: ", reading_layer_name(reading, subject->layer),
                      subject->at.x + job->origin.x, subject->at.y + job->origin.y);
    reading_note_mistake(reading, job->fault);
    *out = (Meaning){0};
    return true;
}

// Each kind of tile is worked out once in a layer.
static bool paint_cell(MapJob *job, int layer, uint32_t cell, Point at)
{
    uint32_t number = cell & CELL_TILE_NUMBER;
    Remembered *known = NULL;
    for (uint32_t slot = number;
         !known || (known->number && known->layer == layer && known->number != number); slot++)
        known = &job->remembered[slot % REMEMBERED_TILES];
    if (known->number != number || known->layer != layer) {
        *known = (Remembered){.number = number, .layer = layer};
        job->kinds++;
        if (!tiled_map_tile(job->reading.map, number, &known->tile, job->reading.error) ||
            !find_meaning(&known->meaning, job, &(Subject){layer, known->tile, NULL, at}))
            return false;
    }
    Subject subject = {layer, {known->tile.source, known->tile.id, cell - number}, NULL, at};
    return canvas_paint(&job->canvas, &subject, &known->meaning);
}

static bool paint_chunk(MapJob *job, int index, const TiledChunk *chunk)
{
    TiledReading *reading = &job->reading;
    const TiledLayer *layer = &reading->map->layers[index];
    const char *name = reading_layer_name(reading, index);
    Point corner = point_subtract(corner_of(reading->map, layer, chunk), job->origin);
    bool spills = false;
    for (int i = 0; i < chunk->width * chunk->height; i++) {
        Point at = point_add(corner, (Point){i % chunk->width, i / chunk->width});
        if (!(chunk->cells[i] & CELL_TILE_NUMBER))
            continue;
        if (!level_contains(&reading->builder.level, at))
            spills = true;
        else if (!paint_cell(job, index, chunk->cells[i], at))
            return error_prefix(reading->error, "layer \"%s\", tile at %d,%d: ", name,
                                at.x + job->origin.x, at.y + job->origin.y);
    }
    if (spills)
        notes_warn(reading->builder.notes, NO_TILE, node_place(layer->node),
                   "layer \"%s\" has tiles outside the map, which are left out; check its offset",
                   name);
    return true;
}

typedef struct {
    Canvas *canvas;
    Subject subject;
    Meaning meaning;
} Brush;

static bool brush_tile(void *context, Point tile)
{
    Brush *brush = context;
    brush->subject.at = tile;
    return canvas_paint(brush->canvas, &brush->subject, &brush->meaning);
}

// One that only describes tiles applies to all that it covers, and any other to one tile.
static bool paint_shape(MapJob *job, Brush *brush, const TiledShape *shape)
{
    TiledReading *reading = &job->reading;
    const Subject *subject = &brush->subject;
    const TileSpec *spec = &brush->meaning.spec;
    int id = node_int(subject->object->node, "id", 0);
    Coverage cover = {&reading->builder.level,   brush_tile, brush, job->covered_tiles,
                      BUILDER_MAX_COVERED_TILES, 0};
    bool stands = (spec_stands(spec) && !brush->meaning.fills) || brush->meaning.is_decoration;
    if (stands && shape->point_count > 0)
        reading_warn(reading, subject,
                     "object %d stands at its first point, and the rest of its line is ignored; a "
                     "patrol follows \"turn\" tiles",
                     id);
    if (stands && level_contains(cover.level, subject->at))
        return brush->meaning.is_decoration
                   ? canvas_decorate(brush->canvas, subject, spec->tile.texture, shape)
                   : brush_tile(brush, subject->at);
    if (!stands && !tiled_shape_cover(shape, &cover))
        return cover.work > cover.most_work &&
               error_set(reading->error, "the objects cover more tiles than the limit of %d",
                         BUILDER_MAX_COVERED_TILES);
    job->covered_tiles = cover.work;
    if (cover.visited == 0)
        reading_warn(reading, subject,
                     "object %d lies outside the map, and is left out; move it inside", id);
    return true;
}

static bool paint_object(MapJob *job, const TiledObject *object)
{
    TiledShape shape;
    bool done = shape_of(&shape, job, object);
    Brush brush = {&job->canvas,
                   .subject = {object->layer, object->tile, object, spot_tile(shape.centre)}};
    canvas_begin(&job->canvas, object->layer, object);
    done = done && find_meaning(&brush.meaning, job, &brush.subject);
    const TileSpec *spec = &brush.meaning.spec;
    LevelBuilder *builder = &job->reading.builder;
    int first_thing = builder->level.thing_count;
    if (done && spec->clause_count > 0 && !spec_stands(spec) &&
        (shape.outline != OUTLINE_BOX || fabs(shape.sine * shape.cosine) > 0.01))
        reading_warn(&job->reading, &brush.subject,
                     "object %d: a trigger covers a rectangle, here the one around its shape",
                     node_int(object->node, "id", 0));
    builder_begin_rectangle(builder);
    if (done && (spec->states || spec_stands(spec) || spec->clause_count || spec->name_count))
        done = paint_shape(job, &brush, &shape);
    builder_end_rectangle(builder);
    job->painted[object - job->reading.map->objects] =
        (Painted){first_thing, builder->level.thing_count - first_thing,
                  spec_stands(spec) || brush.meaning.is_decoration, spec_builds(spec),
                  brush.meaning.is_unknown};
    tiled_shape_free(&shape);
    return done;
}

typedef struct {
    MapJob *job;
    int32_t name;
} Naming;

static bool name_tile(void *context, Point tile)
{
    Naming *naming = context;
    Level *level = &naming->job->reading.builder.level;
    return script_add_label(&level->script, (Label){naming->name, false, level_index(level, tile)},
                            naming->job->reading.error);
}

static bool name_object(MapJob *job, const Painted *painted, const TiledShape *shape, int32_t name)
{
    Level *level = &job->reading.builder.level;
    Naming naming = {job, name};
    for (int i = 0; i < painted->thing_count; i++)
        if (!script_add_label(&level->script, (Label){name, true, painted->first_thing + i},
                              job->reading.error))
            return false;
    if (painted->thing_count > 0 && !painted->builds)
        return true;
    if (painted->stands)
        return !level_contains(level, spot_tile(shape->centre)) ||
               name_tile(&naming, spot_tile(shape->centre));
    Coverage cover = {level, name_tile, &naming, job->covered_tiles, BUILDER_MAX_COVERED_TILES, 0};
    bool done = tiled_shape_cover(shape, &cover);
    job->covered_tiles = cover.work;
    return done ||
           (cover.work > cover.most_work &&
            error_set(job->reading.error, "the objects cover more tiles than the limit of %d",
                      BUILDER_MAX_COVERED_TILES));
}

// An object's own name is free text, so it counts only once some clause has used it.
static bool name_objects(MapJob *job)
{
    TiledReading *reading = &job->reading;
    const WordList *used = &reading->builder.level.script.names;
    bool done = true;
    for (int i = 0; done && i < reading->map->object_count; i++) {
        const TiledObject *object = &reading->map->objects[i];
        int32_t own = word_list_find(used, object_own_name(object).text, MATCH_AS_TYPED);
        int32_t sole = word_list_find(used, object_sole_name(&reading->object_names, object).text,
                                      MATCH_AS_TYPED);
        if (!own && !sole && !job->painted[i].is_unknown)
            continue;
        TiledShape shape;
        done = shape_of(&shape, job, object) &&
               (!own || name_object(job, &job->painted[i], &shape, own)) &&
               (!sole || sole == own || name_object(job, &job->painted[i], &shape, sole));
        if (done && !own && !sole)
            tiled_class_warn_of_none(
                reading, &(Subject){object->layer, object->tile, object, spot_tile(shape.centre)});
        tiled_shape_free(&shape);
    }
    return done;
}

static bool paint_layers(MapJob *job)
{
    const TiledMap *map = job->reading.map;
    for (int layer = 0, object = 0; layer < map->layer_count; layer++) {
        job->kinds = 0;
        job->fault = node_place(map->layers[layer].node);
        tiled_warn_of_layer(&job->reading, layer);
        canvas_begin(&job->canvas, layer, NULL);
        for (int chunk = 0; chunk < map->layers[layer].chunk_count; chunk++)
            if (!paint_chunk(job, layer, &map->layers[layer].chunks[chunk]))
                return false;
        for (; object < map->object_count && map->objects[object].layer == layer; object++)
            if (!paint_object(job, &map->objects[object]))
                return false;
    }
    return true;
}

bool layers_paint(MapJob *job)
{
    return within_limits(job) && paint_layers(job) && name_objects(job);
}
