#include "core/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/input_files.h"
#include "core/system_files.h"
#include "core/text/text.h"

Path path_of(const char *text)
{
    return path_join("", text);
}

Path path_join(const char *folder, const char *name)
{
    Path path;
    size_t length = (size_t)snprintf(path.text, sizeof path.text, "%s", folder);
    system_tidy_path(path.text);
    if (length > 0 && length < sizeof path.text && path.text[length - 1] != '/')
        path.text[length++] = '/';
    if (length + strlen(name) >= sizeof path.text)
        return (Path){""};
    memcpy(path.text + length, name, strlen(name) + 1);
    system_tidy_path(path.text + length);
    return path;
}

Path path_folder(const char *path)
{
    Path folder = path_of(path);
    char *after_root = folder.text + path_root_length(folder.text);
    char *slash = strrchr(after_root, '/');
    *(slash ? slash : after_root) = '\0';
    return folder.text[0] ? folder : path_of(".");
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool paths_lead_alike(const char *a, const char *b)
{
    Path first = path_resolved(a);
    return first.text[0] && strcmp(first.text, path_resolved(b).text) == 0;
}

bool path_is_file(const char *path)
{
    FileStatus status;
    return file_status(&status, path) && status.is_file;
}

bool path_is_folder(const char *path)
{
    FileStatus status;
    return file_status(&status, path) && status.is_folder;
}

bool file_remove(const char *path, Error *error)
{
    int cause = system_remove(path);
    return cause == 0 ||
           error_set(error, "%s: cannot be deleted: %s", path, system_cause_text(cause));
}

static bool read_open_file(Buffer *out, Handle file, size_t most, Error *error)
{
    FileStatus status;
    int cause = handle_status(&status, file);
    if (cause != 0)
        return error_set(error, "%s", system_cause_text(cause));
    if (!status.is_file)
        return error_set(error, "it is not a regular file");
    size_t size = (uint64_t)status.size < most ? (size_t)status.size : most;
    if (size > FILE_MAX_BYTES)
        return error_set(error, "the file has %lld bytes; the limit is 64 MiB",
                         (long long)status.size);

    uint8_t *data = buffer_extend(out, size);
    if (!data)
        return error_no_memory(error);
    for (size_t done = 0, count = 0; done < size; done += count) {
        cause = handle_read(file, data + done, size - done, &count);
        if (cause != 0)
            return error_set(error, "%s", system_cause_text(cause));
        if (count == 0)
            return error_set(error, "the file shrank while it was being read");
    }
    return true;
}

bool file_read_start(Buffer *out, const char *path, size_t most, Error *error)
{
    *out = (Buffer){0};
    Handle file = 0;
    int cause = handle_open(&file, path, OPEN_READ);
    if (cause != 0)
        return error_set(error, "%s: %s", path, system_cause_text(cause));
    bool done = read_open_file(out, file, most, error);
    handle_close(file);
    if (done)
        return true;
    buffer_free(out);
    return error_prefix(error, "%s: ", path);
}

bool file_read(Buffer *out, const char *path, Error *error)
{
    input_files_note(path);
    return file_read_start(out, path, SIZE_MAX, error);
}

bool folder_make(const char *path, Error *error)
{
    if (path_is_folder(path))
        return true;
    Path parent = path_folder(path);
    if (strcmp(parent.text, path) != 0 && !folder_make(parent.text, error))
        return false;
    int cause = system_make_folder(path);
    return cause == 0 || path_is_folder(path) || // another copy of the game may just have made it
           error_set(error, "%s: the folder cannot be made: %s", path, system_cause_text(cause));
}

static int compare_names(const void *left, const void *right)
{
    const char *a = *(char *const *)left;
    const char *b = *(char *const *)right;
    int order = text_compare_any_case(a, b);
    return order ? order : strcmp(a, b);
}

bool listing_add(Listing *listing, const char *name)
{
    char **names = array_grow(listing->names, listing->count, sizeof *names);
    listing->names = names ? names : listing->names;
    return names && (names[listing->count] = strdup(name)) && ++listing->count;
}

void listing_sort(Listing *listing)
{
    if (listing->count > 1)
        qsort(listing->names, (size_t)listing->count, sizeof *listing->names, compare_names);
}

static int add_visible(void *listing, const char *name)
{
    return name[0] == '.' || listing_add(listing, name) ? 0 : ENOMEM;
}

bool folder_list(Listing *out, const char *folder, Error *error)
{
    *out = (Listing){0};
    int cause = system_walk_folder(folder, add_visible, out);
    if (cause != 0) {
        listing_free(out);
        return error_set(error, "%s: %s", folder, system_cause_text(cause));
    }
    listing_sort(out);
    return true;
}

void listing_free(Listing *listing)
{
    for (int i = 0; i < listing->count; i++)
        free(listing->names[i]);
    free(listing->names);
    *listing = (Listing){0};
}
