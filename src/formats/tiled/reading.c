#include "formats/tiled/reading.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/text/text.h"
#include "core/tree.h"
#include "formats/tiled/paths.h"

void reading_warn(TiledReading *reading, const Subject *subject, const char *format, ...)
{
    Error warning;
    va_list values;
    va_start(values, format);
    text_format_list(warning.text, sizeof warning.text, format, values);
    va_end(values);
    bool is_inside = level_contains(&reading->builder.level, subject->at);
    TextPlace place = {0}; // a cell is found by its tile, and not by its layer's line
    if (subject->object || !is_inside)
        place = node_place(subject->object ? subject->object->node
                                           : reading->map->layers[subject->layer].node);
    notes_warn(reading->builder.notes, is_inside ? subject->at : NO_TILE, place, "%s",
               warning.text);
}

void reading_note_mistake(TiledReading *reading, TextPlace place)
{
    notes_warn(reading->builder.notes, NO_TILE, place, "%s", reading->error->text);
    if (!reading->mistake.text[0]) {
        reading->mistake = *reading->error;
        reading->mistake_place = place;
    }
}

TextPlace reading_place_of(const TiledReading *reading, const Property *property)
{
    return strcmp(property->file, reading->map->file.text) == 0 ? property->place : (TextPlace){0};
}

const char *reading_layer_name(const TiledReading *reading, int layer)
{
    return node_text(reading->map->layers[layer].node, "name");
}

// A picture from elsewhere is numbered, so that it repaints no walls of ours that have its name.
static Name name_for_link(const TiledReading *reading, const Path *file, const char *folder)
{
    Name name = name_of_file(file->text);
    Path home = path_folder(reading->map->file.text);
    Path found_in = path_folder(file->text);
    if (strcmp(folder, "textures") != 0 || strcmp(found_in.text, home.text) == 0 ||
        text_equals_any_case(found_in.text, path_join(home.text, folder).text))
        return name;
    char stem[NAME_SIZE - 12];
    text_copy(stem, sizeof stem, name.text);
    snprintf(name.text, sizeof name.text, "%s-%d", stem,
             reading->builder.level.linked_file_count + 1);
    return name;
}

static bool add_link(Name *out, TiledReading *reading, const Path *file, const char *folder)
{
    Level *level = &reading->builder.level;
    for (int i = 0; i < level->linked_file_count; i++, reading->properties_read++) {
        const LinkedFile *link = &level->linked_files[i];
        if (text_starts_any_case(link->name.text, folder) &&
            strcmp(link->file.text, file->text) == 0) {
            *out = name_of_file(link->name.text);
            return true;
        }
    }
    if (level->linked_file_count == LEVEL_MAX_TEXTURES)
        return error_set(reading->error, "the map names more files than the limit of %d",
                         LEVEL_MAX_TEXTURES);
    LinkedFile *links = array_grow(level->linked_files, level->linked_file_count, sizeof *links);
    if (!links)
        return error_no_memory(reading->error);
    level->linked_files = links;
    *out = name_for_link(reading, file, folder);
    LinkedFile *link = &links[level->linked_file_count++];
    const char *ending = strrchr(path_name(file->text), '.');
    link->file = *file;
    snprintf(link->name.text, sizeof link->name.text, "%s/%s%s", folder, out->text,
             ending ? ending : ".");
    return true;
}

bool reading_link_file(Name *out, TiledReading *reading, const Property *property,
                       const char *folder)
{
    Path file = tiled_path(reading->map, property->file, property_text(property));
    bool is_picture = strcmp(folder, "music") != 0;
    const char *fault = !tree_is_file(file.text)                               ? "is not there"
                        : is_picture && !text_ends_any_case(file.text, ".png") ? "must be a PNG"
                                                                               : NULL;
    if (!fault)
        return add_link(out, reading, &file, folder);
    *out = name_of_file(file.text);
    notes_warn(reading->builder.notes, NO_TILE, reading_place_of(reading, property),
               "the file \"%s\" of the property \"%s\" %s", property_text(property), property->name,
               fault);
    return true;
}

bool reading_is_out_of_textures(const TiledReading *reading)
{
    return reading->painter.is_full || reading->builder.level.texture_count == LEVEL_MAX_TEXTURES;
}
