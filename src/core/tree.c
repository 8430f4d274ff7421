#include "core/tree.h"

#include <stdlib.h>
#include <string.h>

#include "core/input_files.h"
#include "core/zip_stream.h"

// The latest first, so that a zip which has been written again hides its older self.
static ZipIndex *open_zips;

// Where a path leads in a zip. With no name, it has left it.
typedef struct {
    ZipIndex *zip;
    bool is_inside;
    Path name;
} Place;

bool tree_is_zip(const char *path)
{
    Buffer start;
    Error ignored;
    bool is_zip = file_read_start(&start, path, 4, &ignored) && start.size == 4 &&
                  (memcmp(start.data, "PK\3\4", 4) == 0 || memcmp(start.data, "PK\5\6", 4) == 0);
    buffer_free(&start);
    return is_zip;
}

Tree *tree_open(const char *zip, Error *error)
{
    input_files_note(zip);
    ZipIndex *index = zip_index_open(zip, error);
    if (index) {
        index->users = 1;
        index->next = open_zips;
        open_zips = index;
    }
    return index;
}

void tree_close(Tree *tree)
{
    if (!tree || --tree->users > 0)
        return;
    ZipIndex **link = &open_zips;
    while (*link != tree)
        link = &(*link)->next;
    *link = tree->next;
    zip_index_close(tree);
}

static const char *after_root(const char *path, const Path *root)
{
    size_t length = strlen(root->text);
    return length > 0 && strncmp(path, root->text, length) == 0 && strchr("/", path[length])
               ? path + length
               : NULL;
}

static bool locate(Place *out, const char *path)
{
    for (out->zip = open_zips; out->zip; out->zip = out->zip->next) {
        const char *rest = after_root(path, &out->zip->path);
        rest = rest ? rest : after_root(path, &out->zip->real_path);
        if (rest) {
            out->is_inside = zip_name_tidy(&out->name, rest);
            return true;
        }
    }
    return false;
}

static const ZipEntry *entry_at(const Place *place)
{
    return place->is_inside ? zip_index_find(place->zip, place->name.text) : NULL;
}

Tree *tree_hold(const char *path)
{
    Place place;
    if (locate(&place, path))
        place.zip->users++;
    return place.zip;
}

bool tree_is_zipped(const char *path)
{
    return locate(&(Place){0}, path);
}

bool tree_status(FileStatus *out, const char *path)
{
    Place place;
    if (!locate(&place, path))
        return file_status(out, path);
    const ZipEntry *entry = entry_at(&place);
    *out = (FileStatus){.is_folder = true};
    if (entry)
        *out = (FileStatus){.is_file = true, .size = entry->size, .identity = entry->checksum};
    return entry || (place.is_inside && zip_index_has_folder(place.zip, place.name.text));
}

bool tree_is_file(const char *path)
{
    FileStatus status;
    return tree_status(&status, path) && status.is_file;
}

bool tree_is_folder(const char *path)
{
    FileStatus status;
    return tree_status(&status, path) && status.is_folder;
}

Path tree_resolved(const char *path)
{
    Place place;
    if (!locate(&place, path))
        return path_resolved(path);
    if (!tree_status(&(FileStatus){0}, path))
        return path_of("");
    return place.name.text[0] ? path_join(place.zip->real_path.text, place.name.text)
                              : place.zip->real_path;
}

bool tree_lies_under(const char *path, const char *folder)
{
    Path start = path_join(tree_resolved(folder).text, "");
    return start.text[0] && strncmp(tree_resolved(path).text, start.text, strlen(start.text)) == 0;
}

static bool refuse_missing(const char *path, Error *error)
{
    return error_set(error, "%s: the zip has no such file", path);
}

bool tree_read_start(Buffer *out, const char *path, size_t most, Error *error)
{
    Place place;
    if (!locate(&place, path))
        return file_read_start(out, path, most, error);
    *out = (Buffer){0};
    const ZipEntry *entry = entry_at(&place);
    if (!entry)
        return refuse_missing(path, error);
    return zip_index_read(out, place.zip, entry, most, error) || error_prefix(error, "%s: ", path);
}

bool tree_read(Buffer *out, const char *path, Error *error)
{
    return tree_is_zipped(path) ? tree_read_start(out, path, SIZE_MAX, error)
                                : file_read(out, path, error);
}

bool tree_list(Listing *out, const char *folder, Error *error)
{
    Place place;
    if (!locate(&place, folder))
        return folder_list(out, folder, error);
    *out = (Listing){0};
    if (!tree_is_folder(folder))
        return error_set(error, "%s: the zip has no such folder", folder);
    return zip_index_list(out, place.zip, place.name.text) || error_no_memory(error);
}

ZipStream *tree_stream(const char *path, Error *error)
{
    Place place;
    const ZipEntry *entry = locate(&place, path) ? entry_at(&place) : NULL;
    if (entry)
        return zip_stream_open(place.zip, entry, error);
    refuse_missing(path, error);
    return NULL;
}
