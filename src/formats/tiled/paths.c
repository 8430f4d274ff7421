#include "formats/tiled/paths.h"

#include <string.h>

#include "core/text/text.h"
#include "core/tree.h"
#include "core/zip_index.h"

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

bool tiled_path_find_moved(Path *file, const TiledMap *map)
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
