#include "formats/tiled/reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "formats/bestiary_words.h"
#include "formats/tiled/canvas.h"
#include "formats/tiled/class.h"
#include "formats/tiled/definitions.h"
#include "formats/tiled/keys.h"
#include "formats/tiled/unshown.h"
#include "formats/tiled/words.h"

enum { REMEMBERED_TILES = 8192, MOST_KINDS_IN_A_LAYER = 6000 };

typedef struct {
    uint32_t number; // 0 for none
    int layer;
    TileRef tile;
    Meaning meaning;
} Remembered;

// What an object has put in the level.
typedef struct {
    int first_thing, thing_count;
    bool stands, builds, is_unknown;
} Painted;

typedef struct {
    TiledReading reading;
    Painted *painted; // by object
    Canvas canvas;
    Point origin; // the cell that becomes tile 0,0
    Remembered remembered[REMEMBERED_TILES];
    int kinds; // of tile in the layer so far
    int64_t covered_tiles;
    TextPlace fault;
} MapJob;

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
static bool create_builder(MapJob *job)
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

static bool is_out_of_textures(const TiledReading *reading)
{
    return reading->painter.is_full || reading->builder.level.texture_count == LEVEL_MAX_TEXTURES;
}

// A mistake leaves a meaning that does nothing. False if the reading cannot go on.
static bool find_meaning(Meaning *out, MapJob *job, const Subject *subject)
{
    TiledReading *reading = &job->reading;
    if (tiled_meaning(out, reading, subject)) {
        tiled_warn_of_tile(reading, subject, out);
        return within_limits(job);
    }
    if (is_out_of_textures(reading) || !within_limits(job))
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

static bool build(Level *out, MapJob *job, LevelNotes *notes)
{
    TiledReading *reading = &job->reading;
    Level *level = &reading->builder.level;
    if (!create_builder(job))
        return false;
    level_use_content(level, reading->content);
    reading->builder.notes = notes;
    level->name = name_of_file(reading->map->file.text);
    job->canvas = (Canvas){
        reading, .unseen = calloc((size_t)level->width * (size_t)level->height, sizeof(Unseen))};
    job->painted = calloc((size_t)reading->map->object_count + 1, sizeof *job->painted);
    if (!job->canvas.unseen || !job->painted ||
        !object_names_make(&reading->object_names, reading->map))
        return error_no_memory(reading->error);
    tiled_warn_of_moved_files(reading);
    tiled_keys_read(reading);
    tiled_words_begin(reading);
    if (!within_limits(job) || !paint_layers(job) || !name_objects(job))
        return false;
    tiled_words_end(reading);
    job->fault = reading->mistake_place;
    if (reading->mistake.text[0] && level->has_start)
        return error_set(reading->error, "%s", reading->mistake.text);
    if (!builder_finish(out, &reading->builder, reading->error))
        return false;
    canvas_end(&job->canvas, out);
    return true;
}

// If the looks of its tiles take more textures than a level can have, it is built again without.
static bool build_within_limits(Level *out, TiledMap *map, const TiledProject *project,
                                const Content *content, LevelNotes *notes, bool is_plain,
                                Error *error)
{
    MapJob *job = calloc(1, sizeof *job);
    if (!job)
        return error_no_memory(error);
    TiledReading *reading = &job->reading;
    reading->map = reading->painter.map = map;
    reading->project = project;
    reading->error = error;
    reading->painter.level = &reading->builder.level;
    reading->painter.notes = notes;
    reading->content = content;
    reading->painter.is_plain = is_plain;
    bool done = build(out, job, notes);
    bool tries_again = !done && !is_plain && is_out_of_textures(reading);
    map->fault = job->fault;
    map->names_bestiary = reading->names_bestiary;
    if (notes)
        notes->origin = job->origin;
    free(job->canvas.unseen);
    free(job->painted);
    object_names_free(&reading->object_names);
    opacity_probe_free(&reading->painter.probe);
    builder_free(&reading->builder);
    free(job);
    for (int i = 0; tries_again && notes && i < notes->key_text_count; i++)
        buffer_free(&notes->key_texts[i].text);
    if (!tries_again || !build_within_limits(out, map, project, content, notes, true, error))
        return done;
    notes_warn(notes, NO_TILE, (TextPlace){0},
               "tiles are drawn without their flips, tints, animations and what lies under them, "
               "as those would pass the limit of %d textures or %d parts",
               LEVEL_MAX_TEXTURES, LEVEL_MAX_CUTOUTS);
    return true;
}

static void note_file(Listing *files, const Path *path)
{
    if (files->names && (files->names[files->count] = strdup(path->text)))
        files->count++;
}

static void note_files(Listing *files, const TiledMap *map, const TiledProject *project)
{
    files->names =
        calloc((size_t)map->source_count + (size_t)project->file_count + 1, sizeof *files->names);
    for (int i = 0; i < map->source_count; i++)
        if (map->sources[i].document)
            note_file(files, &map->sources[i].file);
    for (int i = 0; i < project->file_count; i++)
        note_file(files, &project->files[i].path);
}

static bool read_map(Level *out, const MapSource *source, const Usage *wanted, Error *error)
{
    const char *file = source->file;
    LevelNotes *notes = source->notes;
    TiledFiles files = {folder_index_open(), .is_confined = notes && notes->is_confined};
    if (!files.folders)
        return error_no_memory(error);
    TiledMap map;
    TiledProject project = {0};
    const Content *own = NULL;
    bool done = tiled_map_read(&map, source->bytes, file, &files, error) &&
                (own = content_with_wanted(tiled_definitions_read(&map, source->under, error),
                                           wanted, error)) &&
                tiled_project_find(&project, &map, notes, error) &&
                build_within_limits(out, &map, &project, own, notes, false, error);
    content_release(own);
    if (done && !wanted && map.names_bestiary) { // so that it is read again
        level_free(out);
        done = error_set(error, "a class names a kind of the bestiary");
    }
    if (files.outside.text[0]) {
        if (done)
            level_free(out);
        text_make_printable(files.outside.text);
        done = error_set(error, "\"%s\" lies outside the pack; copy it in beside the map",
                         files.outside.text);
    }
    if (notes)
        note_files(&notes->other_files, &map, &project);
    if (!done)
        notes_fail(notes, file, map.fault, error);
    tiled_project_free(&project);
    tiled_map_free(&map);
    folder_index_close(files.folders);
    return done;
}

bool tiled_level_read(Level *out, Bytes bytes, const char *file, const Content *content,
                      LevelNotes *notes, Error *error)
{
    return read_with_bestiary(out, read_map, &(MapSource){bytes, file, content, notes}, error);
}

bool tiled_level_parse(Level *out, Bytes bytes, const char *file, LevelNotes *notes, Error *error)
{
    return content_base() ? tiled_level_read(out, bytes, file, content_base(), notes, error)
                          : error_no_memory(error);
}
