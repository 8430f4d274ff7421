#include "core/output.h"

#include <ctype.h>
#include <string.h>

#include "core/file.h"
#include "core/input_files.h"
#include "core/text/text.h"

enum { TELLING_BYTES = 512, LONGEST_ENDING = 7 };

typedef struct {
    const char *noun;
    const char *ending; // NULL where the writer has several, and judges the name itself
    bool needs_force;
} KindDef;

static const KindDef kinds[] = {
    [OUTPUT_PICTURE] = {.noun = "PNG picture", .ending = ".png"},
    [OUTPUT_VIDEO] = {.noun = "video"},
    [OUTPUT_PACK] = {.noun = "pack", .ending = ".ikpack"},
    [OUTPUT_TILESET] = {.noun = "tileset"}, // whose writer keeps what it held
    [OUTPUT_MAP] = {.noun = "map", .needs_force = true},
    [OUTPUT_REPLAY] = {.noun = "replay", .ending = ".ikrun", .needs_force = true},
    [OUTPUT_RUN_TEXT] = {.noun = "run's text", .ending = ".iktas", .needs_force = true},
    [OUTPUT_PAGE] = {.noun = "web page", .ending = ".html"},
};

static const struct {
    OutputKind kind;
    size_t offset;
    const char *bytes;
} signatures[] = {
    {OUTPUT_PICTURE, 0, "\x89PNG"},
    {OUTPUT_VIDEO, 4, "ftyp"},
    {OUTPUT_VIDEO, 0, "\x1A\x45\xDF\xA3"}, // WebM and Matroska
    {OUTPUT_REPLAY, 0, "IKRUN"},
    {OUTPUT_MAP, 0, "\xFF\xFE"}, // text in UTF-16
    {OUTPUT_MAP, 0, "\xFE\xFF"},
    {OUTPUT_PAGE, 0, "<!DOCTYPE html"},
    {OUTPUT_PAGE, 0, "<!doctype html"},
    {OUTPUT_PAGE, 0, "<html"},
    {OUTPUT_PACK, 0, "PK\3\4"},
};

static bool is_of_kind(Bytes start, OutputKind kind)
{
    kind = kind == OUTPUT_RUN_TEXT ? OUTPUT_MAP : kind;
    for (int i = 0; i < COUNT_OF(signatures); i++) {
        size_t size = strlen(signatures[i].bytes);
        if (bytes_contain(start, signatures[i].offset, size) &&
            memcmp(start.data + signatures[i].offset, signatures[i].bytes, size) == 0)
            return signatures[i].kind == kind;
    }
    if (kind == OUTPUT_TILESET)
        return strstr((const char *)start.data, "tile") != NULL;
    // A map or a run's text has no signature: it is any text that has such a name.
    return kind == OUTPUT_MAP && !memchr(start.data, 0, start.size);
}

bool output_may_replace(const char *path, OutputKind kind, bool force, Error *error)
{
    if (!path_is_file(path))
        return true;
    Buffer start;
    if (!input_files_spare(path, error) || !file_read_start(&start, path, TELLING_BYTES, error))
        return false;
    bool is_empty = start.size == 0;
    bool is_alike = !is_empty && is_of_kind(buffer_bytes(&start), kind);
    buffer_free(&start);
    if (is_empty)
        return true;
    if (!is_alike)
        return error_set(error,
                         "%s: the file there is not a %s, so it is not replaced; choose "
                         "another name",
                         path, kinds[kind].noun);
    return force || !kinds[kind].needs_force ||
           error_set(error, "%s: a %s is there already; --force replaces it", path,
                     kinds[kind].noun);
}

bool output_name_fits(const char *path, OutputKind kind, Error *error)
{
    const char *wanted = kinds[kind].ending;
    const char *ending = strrchr(path_name(path), '.');
    // Neither "view-1.5" nor mktemp's "tmp.Xq3c9LmZ0a" names a format.
    bool names_format =
        ending && isalpha((unsigned char)ending[1]) && strlen(ending) <= LONGEST_ENDING;
    return !wanted || !names_format || text_equals_any_case(ending, wanted) ||
           error_set(error, "%s: a %s is what would be written, so the name must end in %s", path,
                     kinds[kind].noun, wanted);
}
