#include "formats/ecwolf/files.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "core/tree.h"
#include "formats/classic/files.h"
#include "formats/ecwolf/planes.h"
#include "formats/ecwolf/textmap.h"
#include "formats/ecwolf/wad.h"
#include "formats/map_file.h"

enum { START_BYTES = 4096, LUMP_NAME_LENGTH = 8, MEBIBYTE_BYTES = 1024 * 1024 };

typedef enum { FORM_NONE, FORM_ARCHIVE, FORM_WAD, FORM_PLANES, FORM_TEXT } Form;

// Lumps, or files and folders at the top of a pk3, that are not read.
static const struct {
    const char *name;
    Lack lack;
} signs[] = {
    {"DECORATE", LACK_ACTORS}, {"LOCKDEFS", LACK_LOCKS}, {"TEXTURES", LACK_ART},
    {"ANIMDEFS", LACK_ART},    {"SNDINFO", LACK_ART},    {"SNDSEQ", LACK_ART},
    {"FONTDEFS", LACK_ART},    {"LANGUAGE", LACK_ART},   {"flats", LACK_ART},
    {"sprites", LACK_ART},     {"graphics", LACK_ART},   {"patches", LACK_ART},
    {"hires", LACK_ART},       {"sounds", LACK_ART},     {"music", LACK_ART},
    {"S_START", LACK_ART},     {"TX_START", LACK_ART},
};

static const char *const info_names[] = {"MAPINFO", "ZMAPINFO"}; // in the order they are read

// Its first 8 characters, less the extension.
static Name lump_name(const char *file)
{
    Name name = name_of_file(file);
    name.text[LUMP_NAME_LENGTH] = '\0';
    return name;
}

static Form form_of(const char *path)
{
    Buffer start;
    Error ignored;
    bool is_archive = text_ends_any_case(path, ".pk3") || text_ends_any_case(path, ".pk7");
    if (is_archive && path_is_file(path))
        return FORM_ARCHIVE;
    if (!tree_is_file(path) || !tree_read_start(&start, path, START_BYTES, &ignored))
        return FORM_NONE;
    Bytes bytes = buffer_bytes(&start);
    Form form = FORM_NONE;
    if (text_ends_any_case(path, ".wad") || (wad_is(bytes) && memchr(bytes.data, 0, bytes.size)))
        form = FORM_WAD;
    else if (planes_file_is(bytes))
        form = FORM_PLANES;
    else if (text_equals_any_case(name_of_file(path).text, "TEXTMAP") || textmap_is(bytes))
        form = FORM_TEXT;
    buffer_free(&start);
    return form;
}

// Follows a relative path in any letter case. Empty if it is not there; ".." is never listed.
static Path find_under(const char *folder, const char *relative)
{
    Path found = path_of(folder);
    Path steps = path_of(relative);
    char *rest = NULL;
    text_replace(steps.text, '\\', '/');
    for (char *step = strtok_r(steps.text, "/", &rest); step && found.text[0];
         step = strtok_r(NULL, "/", &rest)) {
        Listing names = {0};
        Error ignored;
        Path above = found;
        found.text[0] = '\0';
        tree_list(&names, above.text, &ignored);
        for (int i = names.count - 1; i >= 0; i--)
            if (text_equals_any_case(names.names[i], step))
                found = path_join(above.text, names.names[i]);
        listing_free(&names);
    }
    return found.text[0] && tree_lies_under(found.text, folder) ? found : path_of("");
}

static bool holds_wads(const char *folder)
{
    Listing names = {0};
    Error ignored;
    bool holds = false;
    tree_list(&names, find_under(folder, "maps").text, &ignored);
    for (int i = 0; i < names.count; i++)
        holds |= text_ends_any_case(names.names[i], ".wad");
    listing_free(&names);
    return holds;
}

// Only likely names are opened, as a folder may be crowded.
static Form form_in_folder(const char *folder, const char *name)
{
    static const char *const endings[] = {".pk3", ".wad", ".map", ".txt", ".uwmf", "TEXTMAP"};
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (text_ends_any_case(name, endings[i]))
            return form_of(path_join(folder, name).text);
    return FORM_NONE;
}

static bool folder_is_ecwolf(const char *folder)
{
    Listing names;
    Error ignored;
    if (!tree_list(&names, folder, &ignored))
        return false;
    bool has_others = classic_files_among(&names);
    for (int i = 0; i < names.count && !has_others; i++)
        has_others = map_file_has_ending(names.names[i]) && !form_in_folder(folder, names.names[i]);
    bool has_own = !has_others && holds_wads(folder);
    for (int i = 0; i < names.count && !has_others && !has_own; i++)
        has_own = form_in_folder(folder, names.names[i]) != FORM_NONE;
    listing_free(&names);
    return has_own;
}

bool ecwolf_files_present(const char *path)
{
    return path_is_folder(path) ? folder_is_ecwolf(path) : form_of(path) != FORM_NONE;
}

// Planes keep their file's header before them.
static bool add_map(EcwolfFiles *files, const char *file, Name name, Bytes header, Bytes bytes,
                    Error *error)
{
    files->map_bytes += header.size + bytes.size;
    if (files->map_count == ECWOLF_MOST_MAPS)
        return error_set(error, "there are more maps than the limit of %d", ECWOLF_MOST_MAPS);
    if (files->map_bytes > (size_t)ECWOLF_MOST_MIB * MEBIBYTE_BYTES)
        return error_set(error, "the maps together are larger than the limit of %d MiB",
                         ECWOLF_MOST_MIB);
    EcwolfMap *maps = array_grow(files->maps, files->map_count, sizeof *maps);
    if (!maps)
        return error_no_memory(error);
    files->maps = maps;
    EcwolfMap *map = &maps[files->map_count++];
    *map = (EcwolfMap){name, .is_text = !header.data, .file = strdup(file)};
    buffer_append(&map->bytes, header.data, header.size);
    buffer_append(&map->bytes, bytes.data, bytes.size);
    return (map->file && !map->bytes.failed) || error_no_memory(error);
}

static bool add_exported_maps(EcwolfFiles *files, const char *file, Bytes bytes, Error *error)
{
    PlanesFile planes;
    if (!planes_file_open(&planes, bytes, error))
        return false;
    Bytes header = {bytes.data, planes.in.at};
    for (uint32_t i = 0; i == 0 || (i < planes.map_count && reader_left(&planes.in) > 0); i++) {
        PlanesMap map;
        size_t start = planes.in.at;
        Name name = name_of_file(file);
        if (!planes_file_next(&planes, &map, error))
            return error_prefix(error, "map %u: ", i + 1);
        if (i > 0 || reader_left(&planes.in) > 0)
            text_format(name.text, sizeof name.text, "MAP%02u", i + 1);
        if (!add_map(files, file, name, header, (Bytes){bytes.data + start, planes.in.at - start},
                     error))
            return false;
    }
    return true;
}

static void note_sign(EcwolfFiles *files, const char *name)
{
    for (int i = 0; i < COUNT_OF(signs); i++)
        if (text_equals_any_case(name, signs[i].name))
            lacks_add(&files->lacks, signs[i].lack, "%s", signs[i].name);
}

static bool read_included_lump(void *wad, const char *path, Buffer *out, Error *error)
{
    for (int i = 0; i < ((const Wad *)wad)->count && out->size == 0; i++) {
        Lump lump = wad_lump(wad, i);
        if (text_equals_any_case(lump.name, path))
            buffer_append(out, lump.bytes.data, lump.bytes.size);
    }
    return !out->failed || error_no_memory(error);
}

// In a pk3 a map has its file's name, whatever the WAD calls it.
static bool add_wad(EcwolfFiles *files, const char *file, Bytes bytes, bool is_named_by_file,
                    Error *error)
{
    Wad wad;
    if (!wad_open(&wad, bytes, error))
        return false;
    int maps_before = files->map_count;
    for (int i = 0; i < wad.count; i++) {
        Lump lump = wad_lump(&wad, i);
        bool is_text = text_equals_any_case(lump.name, "TEXTMAP");
        Name name =
            is_named_by_file || i == 0 ? name_of_file(file) : name_of(wad_lump(&wad, i - 1).name);
        note_sign(files, lump.name);
        if (text_equals_any_case(lump.name, "LINEDEFS"))
            return error_set(error,
                             "it has LINEDEFS, so it holds maps for Doom, which cannot be played");
        if ((is_text || text_equals_any_case(lump.name, "PLANES")) &&
            !add_map(files, file, name, (Bytes){is_text ? NULL : bytes.data, 0}, lump.bytes, error))
            return false;
    }
    for (int place = 0; place < COUNT_OF(info_names); place++) {
        Buffer info = {0};
        bool done = read_included_lump(&wad, info_names[place], &info, error) &&
                    mapinfo_read(&files->info, buffer_bytes(&info), info_names[place],
                                 (MapInfoFiles){read_included_lump, &wad}, &files->lacks, error);
        files->info.files_read--; // it was not included
        buffer_free(&info);
        if (!done)
            return false;
    }
    return files->map_count > maps_before || !is_named_by_file ||
           error_set(error, "it has neither a PLANES nor a TEXTMAP lump");
}

static bool add_file(EcwolfFiles *files, const char *path, Form form, bool is_named_by_file,
                     Error *error)
{
    Buffer file;
    if (!tree_read(&file, path, error))
        return false;
    Bytes bytes = buffer_bytes(&file);
    bool done = form == FORM_WAD ? add_wad(files, path, bytes, is_named_by_file, error)
                : form == FORM_PLANES
                    ? add_exported_maps(files, path, bytes, error)
                    : add_map(files, path, name_of_file(path), (Bytes){0}, bytes, error);
    buffer_free(&file);
    return done || error_prefix(error, "%s: ", path);
}

static bool read_included_file(void *folder, const char *path, Buffer *out, Error *error)
{
    Path found = find_under(folder, path);
    return !tree_is_file(found.text) || tree_read(out, found.text, error);
}

static bool read_info_files(EcwolfFiles *files, Path folder, const Listing *names, Error *error)
{
    bool done = true;
    for (int place = 0; place < COUNT_OF(info_names); place++) {
        for (int i = 0; done && i < names->count; i++) {
            Buffer file = {0};
            Path path = path_join(folder.text, names->names[i]);
            if (text_equals_any_case(lump_name(path.text).text, info_names[place]) &&
                tree_is_file(path.text))
                done = tree_read(&file, path.text, error) &&
                       mapinfo_read(&files->info, buffer_bytes(&file), path.text,
                                    (MapInfoFiles){read_included_file, folder.text}, &files->lacks,
                                    error);
            buffer_free(&file);
        }
    }
    return done;
}

// A pk3 may hold loose WADs at its top as well.
static bool add_folder(EcwolfFiles *files, const char *folder, Error *error)
{
    Listing top;
    Listing maps = {0};
    Error ignored;
    if (!tree_list(&top, folder, error))
        return false;
    Path inner = find_under(folder, "maps");
    tree_list(&maps, inner.text, &ignored);
    bool done = true;
    for (int i = 0; done && i < maps.count; i++)
        if (text_ends_any_case(maps.names[i], ".wad"))
            done =
                add_file(files, path_join(inner.text, maps.names[i]).text, FORM_WAD, true, error);
    for (int i = 0; done && i < top.count; i++) {
        Form form = form_in_folder(folder, top.names[i]);
        note_sign(files, lump_name(top.names[i]).text);
        if (form > FORM_ARCHIVE)
            done = add_file(files, path_join(folder, top.names[i]).text, form, false, error);
    }
    files->has_own_translator = find_under(folder, "xlat/wolf3d.txt").text[0] != '\0';
    done = done && read_info_files(files, path_of(folder), &top, error);
    listing_free(&top);
    listing_free(&maps);
    return done;
}

// A folder that has a pk3 stands for it.
static void choose_archive(EcwolfFiles *files, const char *folder)
{
    Listing names = {0};
    Error ignored;
    int count = 0;
    if (!holds_wads(folder))
        tree_list(&names, folder, &ignored);
    for (int i = 0; i < names.count; i++)
        if (form_in_folder(folder, names.names[i]) == FORM_ARCHIVE && count++ == 0)
            files->path = path_join(folder, names.names[i]);
    files->passed_over = max_int(count - 1, 0);
    listing_free(&names);
}

bool ecwolf_files_read(EcwolfFiles *out, const char *path, Error *error)
{
    out->path = path_of(path);
    if (path_is_folder(path))
        choose_archive(out, path);
    path = out->path.text;
    Form form = form_of(path);
    if (form == FORM_ARCHIVE && !tree_is_zip(path))
        return error_set(
            error, "%s: this is no zip, as a pk3 is; if it is a 7z, unpack it and open its folder",
            path);
    Tree *zip = form == FORM_ARCHIVE ? tree_open(path, error) : NULL;
    bool done = form > FORM_ARCHIVE ? add_file(out, path, form, false, error)
                                    : (zip || form == FORM_NONE) && add_folder(out, path, error);
    tree_close(zip);
    return done &&
           (out->map_count > 0 ||
            error_set(error, "%s: it holds no map: no maps/NAME.wad, PLANES or TEXTMAP", path));
}

void ecwolf_files_free(EcwolfFiles *files)
{
    for (int i = 0; i < files->map_count; i++) {
        buffer_free(&files->maps[i].bytes);
        free(files->maps[i].file);
    }
    free(files->maps);
    mapinfo_free(&files->info);
}
