#include "formats/map_file.h"

#include <string.h>

#include "core/text/plain_text.h"
#include "core/text/text.h"
#include "core/tree.h"
#include "formats/text/reader.h"
#include "formats/tiled/document.h"
#include "formats/tiled/reader.h"

const char map_file_export_advice[] = "open the map in Tiled and save it as .tmx or .tmj";

// A tileset or a project has the same ending as a map, but no layers.
static const struct {
    const char *ending;
    const char *marks[2]; // its text has both
    MapFileKind kind;
    const char *language;
} tiled_forms[] = {
    {".json", {"\"layers\"", "\"tilewidth\""}, MAP_FILE_JSON_XML, NULL},
    {".json", {"\"layers\"", "\"tilelayer\""}, MAP_FILE_JSON_XML, NULL}, // even if cut short
    {".xml", {"<map ", "tilewidth"}, MAP_FILE_JSON_XML, NULL},
    {".js", {"layers", "tilewidth"}, MAP_FILE_EXPORT, "JavaScript"},
    {".lua", {"layers", "tilewidth"}, MAP_FILE_EXPORT, "Lua"},
};

bool map_file_has_ending(const char *name)
{
    return text_ends_any_case(name, ".map") || text_ends_any_case(name, ".tmx") ||
           text_ends_any_case(name, ".tmj");
}

static bool has_marks(const char *path, const char *const marks[2])
{
    Buffer content = {0};
    Buffer text = {0};
    Error ignored;
    bool has = tree_read(&content, path, &ignored) &&
               plain_text_decode(&text, buffer_bytes(&content), &ignored) &&
               strstr((char *)text.data, marks[0]) && strstr((char *)text.data, marks[1]);
    buffer_free(&content);
    buffer_free(&text);
    return has;
}

MapFileKind map_file_kind(const char *path)
{
    if (map_file_has_ending(path))
        return tree_is_folder(path) ? MAP_FILE_NONE : MAP_FILE_MAP;
    if (text_ends_any_case(path, ".map.txt"))
        return MAP_FILE_MISNAMED;
    for (int i = 0; i < COUNT_OF(tiled_forms); i++)
        if (text_ends_any_case(path, tiled_forms[i].ending) &&
            has_marks(path, tiled_forms[i].marks))
            return tiled_forms[i].kind;
    return MAP_FILE_NONE;
}

// NULL unless it is an export. Digits, commas and dashes are all tiles, so CSV would pass for a
// text map.
static const char *export_language(const char *path, const Buffer *content)
{
    for (int i = 0; i < COUNT_OF(tiled_forms); i++)
        if (text_ends_any_case(path, tiled_forms[i].ending))
            return tiled_forms[i].language;
    bool is_numbers =
        content->size > 0 && strspn((char *)content->data, "0123456789,-\r\n") == content->size;
    return is_numbers && text_ends_any_case(path, ".csv") ? "CSV" : NULL;
}

bool map_file_read(Level *out, const char *path, const Content *under, LevelNotes *notes,
                   Error *error)
{
    static const char *const tiled_endings[] = {".tmx",  ".tmj",   ".xml",
                                                ".json", ".world", ".tiled-project"};
    Buffer content;
    if (!tree_read(&content, path, error))
        return false;
    bool is_tiled = tiled_document_looks_like(buffer_bytes(&content));
    for (int i = 0; i < COUNT_OF(tiled_endings); i++)
        is_tiled |= text_ends_any_case(path, tiled_endings[i]);
    const char *language = is_tiled ? NULL : export_language(path, &content);
    if (language)
        error_format(error, "this looks like Tiled's %s export, which is for other engines; %s",
                     language, map_file_export_advice);
    Bytes bytes = buffer_bytes(&content);
    bool done = false;
    if (language)
        notes_fail(notes, path, (TextPlace){0}, error);
    else if (is_tiled)
        done = tiled_level_read(out, bytes, path, under, notes, error);
    else
        done = text_map_read(out, bytes, path, under, notes, error);
    buffer_free(&content);
    return done;
}
