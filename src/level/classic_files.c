#include "level/classic_files.h"

#include <string.h>

#include "core/text.h"

// In ClassicFile's order, and then the other names for them.
static const struct {
    const char *stem;
    ClassicFile file;
} known[] = {
    {"MAPHEAD", CLASSIC_MAPHEAD},  {"GAMEMAPS", CLASSIC_GAMEMAPS}, {"VSWAP", CLASSIC_VSWAP},
    {"VGADICT", CLASSIC_VGADICT},  {"VGAHEAD", CLASSIC_VGAHEAD},   {"VGAGRAPH", CLASSIC_VGAGRAPH},
    {"MAPTEMP", CLASSIC_GAMEMAPS},
};

// The name's extension, perhaps empty, if it has the stem of the given row; otherwise NULL.
static const char *extension_after(const char *name, int row)
{
    if (!text_starts_any_case(name, known[row].stem))
        return NULL;
    const char *rest = name + strlen(known[row].stem);
    return *rest == '.' || *rest == '\0' ? rest : NULL;
}

// The extension of the name that best tells a set: a MAPHEAD if there is one.
static const char *leading_extension(const char *const *names, int count)
{
    for (int row = 0; row < COUNT_OF(known); row++)
        for (int i = 0; i < count; i++)
            if (extension_after(names[i], row))
                return extension_after(names[i], row);
    return NULL;
}

static void match_names(ClassicFiles *files, const Listing *listing)
{
    for (int row = 0; row < COUNT_OF(known); row++) {
        for (int i = 0; i < listing->count; i++) {
            const char *extension = extension_after(listing->names[i], row);
            if (extension && text_equals_any_case(extension, files->extension) &&
                !classic_files_have(files, known[row].file))
                files->paths[known[row].file] = path_join(files->folder.text, listing->names[i]);
        }
    }
}

bool classic_files_find(ClassicFiles *out, const char *path, Error *error)
{
    bool is_folder = path_is_folder(path);
    *out = (ClassicFiles){.folder = is_folder ? path_of(path) : path_folder(path)};
    Listing listing;
    if (!folder_list(&listing, out->folder.text, error))
        return false;

    const char *name = path_name(path);
    const char *extension =
        is_folder ? leading_extension((const char *const *)listing.names, listing.count)
                  : leading_extension(&name, 1);
    if (extension) {
        text_copy(out->extension, sizeof out->extension, extension);
        match_names(out, &listing);
    }
    listing_free(&listing);
    return extension || error_set(error, "%s: there is no MAPHEAD or GAMEMAPS file here", path);
}

bool classic_files_present(const char *path)
{
    ClassicFiles files;
    Error ignored;
    return classic_files_find(&files, path, &ignored);
}

bool classic_files_have(const ClassicFiles *files, ClassicFile file)
{
    return files->paths[file].text[0] != '\0';
}

bool classic_files_read(Buffer *out, const ClassicFiles *files, ClassicFile file, Error *error)
{
    *out = (Buffer){0};
    if (!classic_files_have(files, file))
        return error_set(error, "%s: %s%s is missing", files->folder.text, known[file].stem,
                         files->extension);
    return file_read(out, files->paths[file].text, error);
}
