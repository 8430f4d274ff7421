#include "formats/tiled/project.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "core/tree.h"
#include "formats/tiled/paths.h"

enum { MOST_FILES = 64 };

typedef struct {
    TiledProject *project;
    const TiledMap *map;
    Path map_file; // from the root
    LevelNotes *notes;
    bool failed;
} Search;

static void add_types(Search *search, const cJSON *first)
{
    TiledProject *project = search->project;
    for (const cJSON *node = first; node && !search->failed; node = node->next) {
        TiledType *types = array_grow(project->types, project->type_count, sizeof *types);
        search->failed |= !types;
        if (!types)
            return;
        project->types = types;
        types[project->type_count++] =
            (TiledType){node_text(node, "name"), node, project->file_count - 1};
    }
}

// The project keeps the document. NULL if it was read before, or cannot be.
static const cJSON *open_file(Search *search, const Path *path, bool must_be_read)
{
    TiledProject *project = search->project;
    if (search->map->files->is_confined &&
        !tree_lies_under(path->text, path_folder(search->map_file.text).text))
        return NULL;
    for (int i = 0; i < project->file_count; i++)
        if (strcmp(project->files[i].path.text, path->text) == 0)
            return NULL;
    Error error;
    cJSON *document = NULL;
    if (project->file_count < MOST_FILES) {
        document = tiled_document_read(path->text, &project->bytes_read, &error);
        project->files[project->file_count++] = (ProjectFile){*path, document};
    } else {
        error_format(&error, "%s: the limit is %d such files", path->text, MOST_FILES);
    }
    if (!document && must_be_read)
        notes_warn(search->notes, NO_TILE, (TextPlace){0}, "classes have no defaults from %s",
                   error.text);
    return document;
}

static void read_object_types(Search *search, const Path *path)
{
    const cJSON *document = open_file(search, path, true);
    add_types(search, document && cJSON_IsArray(document) ? document->child
                                                          : node_first(document, "objecttypes"));
}

static Path resolve(const Search *search, const Path *from, const char *written)
{
    Path found;
    return tiled_path_within(&found, search->map, from->text, written) ? tree_resolved(found.text)
                                                                       : path_of("");
}

static bool lists_the_map(const Search *search, const cJSON *project, const Path *path)
{
    NODE_FOR_EACH (item, project, "folders") {
        Path folder = resolve(search, path, cJSON_IsString(item) ? item->valuestring : ".");
        size_t length = strlen(folder.text);
        if (length > 0 && strncmp(search->map_file.text, folder.text, length) == 0 &&
            search->map_file.text[length] == '/')
            return true;
    }
    return false;
}

// One that lies far above may be another game's, so it must name a folder that holds the map.
static void read_project(Search *search, const Path *path, bool is_near)
{
    const cJSON *document = open_file(search, path, is_near);
    if (!document || !(is_near || lists_the_map(search, document, path)))
        return;
    add_types(search, node_first(document, "propertyTypes"));
    const char *older = node_text(document, "objectTypesFile");
    Path file;
    if (*older && tiled_path_within(&file, search->map, path->text, older))
        read_object_types(search, &file);
}

static void warn_of_world(Search *search, const Path *path)
{
    const cJSON *world = open_file(search, path, false);
    bool holds_the_map = node_first(world, "patterns") != NULL;
    NODE_FOR_EACH (item, world, "maps")
        holds_the_map |= text_equals_any_case(path_name(node_text(item, "fileName")),
                                              path_name(search->map_file.text));
    if (holds_the_map)
        notes_warn(search->notes, NO_TILE, (TextPlace){0},
                   "the world \"%s\" is ignored: each map is a level of its own, left by an exit",
                   path_name(path->text));
}

static void search_folder(Search *search, const char *folder, bool is_near)
{
    static const char *const older_names[] = {"objecttypes.xml", "objecttypes.json"};
    Listing listing = folder_index_list(search->map->files->folders, folder);
    for (int i = 0; i < listing.count; i++) {
        bool is_project = text_ends_any_case(listing.names[i], ".tiled-project");
        if (!is_project && !(is_near && text_ends_any_case(listing.names[i], ".world")))
            continue;
        Path path = path_join(folder, listing.names[i]);
        if (is_project)
            read_project(search, &path, is_near);
        else
            warn_of_world(search, &path);
    }
    Path path;
    for (int i = 0; is_near && i < COUNT_OF(older_names); i++)
        if (folder_index_find(&path, search->map->files->folders, folder, older_names[i]))
            read_object_types(search, &path);
}

// Tiled shows its defaults on the map, so the mapper would never notice that they are gone.
static void warn_of_project_above(const Search *search, const Path *folder)
{
    Path above = path_folder(folder->text);
    if (search->project->file_count > 0 || !path_is_folder(folder->text))
        return;
    Listing listing = folder_index_list(search->map->files->folders, above.text);
    for (int i = 0; i < listing.count; i++)
        if (text_ends_any_case(listing.names[i], ".tiled-project"))
            notes_warn(search->notes, NO_TILE, (TextPlace){0},
                       "%s lies outside the pack, so its class defaults do not apply; copy it in "
                       "beside the map",
                       listing.names[i]);
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(((const TiledType *)left)->name, ((const TiledType *)right)->name);
}

static int compare_types(const void *left, const void *right)
{
    int order = compare_names(left, right);
    return order ? order : ((const TiledType *)left)->file - ((const TiledType *)right)->file;
}

// Of several with one name, that of the nearest file stays.
static void sort_types(TiledProject *project, LevelNotes *notes)
{
    if (project->type_count == 0)
        return;
    qsort(project->types, (size_t)project->type_count, sizeof *project->types, compare_types);
    TiledType *last = project->types;
    for (const TiledType *type = last + 1; type < project->types + project->type_count; type++) {
        if (compare_names(type, last) != 0)
            *++last = *type;
        else if (type->file != last->file)
            notes_warn(notes, NO_TILE, (TextPlace){0},
                       "the class \"%s\" is taken from %s, and not from %s", type->name,
                       path_name(project->files[last->file].path.text),
                       path_name(project->files[type->file].path.text));
    }
    project->type_count = (int)(last - project->types) + 1;
}

bool tiled_project_find(TiledProject *out, const TiledMap *map, LevelNotes *notes, Error *error)
{
    *out = (TiledProject){.files = calloc(MOST_FILES, sizeof *out->files)};
    Path folder = tree_resolved(path_folder(map->file.text).text);
    Search search = {out, map, path_join(folder.text, path_name(map->file.text)), notes,
                     !out->files};
    if (map->files->is_confined && !search.failed) {
        search_folder(&search, path_folder(map->file.text).text, true);
        warn_of_project_above(&search, &folder);
    }
    for (int height = 0; !map->files->is_confined && folder.text[0] && !search.failed; height++) {
        search_folder(&search, folder.text, height <= 1);
        Path above = path_folder(folder.text);
        folder = strlen(above.text) < strlen(folder.text) ? above : path_of("");
    }
    sort_types(out, notes);
    return !search.failed || error_no_memory(error);
}

void tiled_project_free(TiledProject *project)
{
    for (int i = 0; i < project->file_count; i++)
        cJSON_Delete(project->files[i].document);
    free(project->files);
    free(project->types);
    *project = (TiledProject){0};
}

const TiledType *tiled_project_type(const TiledProject *project, const char *name)
{
    if (project->type_count == 0 || !*name)
        return NULL;
    return bsearch(&(TiledType){.name = name}, project->types, (size_t)project->type_count,
                   sizeof *project->types, compare_names);
}

const cJSON *tiled_type_members(const TiledType *type)
{
    return type ? node_first(type->node, node_has(type->node, "members") ? "members" : "properties")
                : NULL;
}
