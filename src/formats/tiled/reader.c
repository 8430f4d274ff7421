#include "formats/tiled/reader.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "formats/bestiary_words.h"
#include "formats/tiled/definitions.h"
#include "formats/tiled/keys.h"
#include "formats/tiled/layers.h"
#include "formats/tiled/unshown.h"
#include "formats/tiled/words.h"

static bool build(Level *out, MapJob *job, LevelNotes *notes)
{
    TiledReading *reading = &job->reading;
    Level *level = &reading->builder.level;
    if (!layers_create_builder(job))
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
    if (!layers_paint(job))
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
    bool tries_again = !done && !is_plain && reading_is_out_of_textures(reading);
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
