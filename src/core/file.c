#include "core/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/input_files.h"
#include "core/text/text.h"

Path path_of(const char *text)
{
    return path_join("", text);
}

Path path_join(const char *folder, const char *name)
{
    Path path;
    size_t length = strlen(folder);
    const char *slash = length == 0 || folder[length - 1] == '/' ? "" : "/";
    if (snprintf(path.text, sizeof path.text, "%s%s%s", folder, slash, name) >=
        (int)sizeof path.text)
        path.text[0] = '\0';
    return path;
}

Path path_folder(const char *path)
{
    Path folder = path_of(path);
    char *slash = strrchr(folder.text, '/');
    if (!slash)
        return path_of(".");
    slash[slash == folder.text] = '\0';
    return folder;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

Path path_resolved(const char *path)
{
    char *real = realpath(path, NULL);
    Path resolved = path_of(real ? real : "");
    free(real);
    return resolved;
}

bool paths_lead_alike(const char *a, const char *b)
{
    Path first = path_resolved(a);
    return first.text[0] && strcmp(first.text, path_resolved(b).text) == 0;
}

bool path_is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_status(FileStatus *out, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
#ifdef __APPLE__
    struct timespec changed = status.st_mtimespec;
#else
    struct timespec changed = status.st_mtim;
#endif
    *out = (FileStatus){S_ISDIR(status.st_mode), status.st_size, (int64_t)status.st_dev,
                        (int64_t)status.st_ino,  changed.tv_sec, changed.tv_nsec};
    return true;
}

bool file_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool file_remove(const char *path, Error *error)
{
    return unlink(path) == 0 ||
           error_set(error, "%s: cannot be deleted: %s", path, strerror(errno));
}

static bool read_open_file(Buffer *out, int file, size_t most, Error *error)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return error_set(error, "%s", strerror(errno));
    if (!S_ISREG(status.st_mode))
        return error_set(error, "it is not a regular file");
    size_t size = (uint64_t)status.st_size < most ? (size_t)status.st_size : most;
    if (size > FILE_MAX_BYTES)
        return error_set(error, "the file has %lld bytes; the limit is 64 MiB",
                         (long long)status.st_size);

    uint8_t *data = buffer_extend(out, size);
    if (!data)
        return error_no_memory(error);
    for (size_t done = 0; done < size;) {
        ssize_t count = read(file, data + done, size - done);
        if (count == 0)
            return error_set(error, "the file shrank while it was being read");
        if (count < 0 && errno != EINTR)
            return error_set(error, "%s", strerror(errno));
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

bool file_read_start(Buffer *out, const char *path, size_t most, Error *error)
{
    *out = (Buffer){0};
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC); // a pipe must not hang us
    if (file < 0)
        return error_set(error, "%s: %s", path, strerror(errno));
    bool done = read_open_file(out, file, most, error);
    close(file);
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
    int cause = mkdir(path, 0777) == 0 ? 0 : errno;
    return cause == 0 || path_is_folder(path) || // another copy of the game may just have made it
           error_set(error, "%s: the folder cannot be made: %s", path, strerror(cause));
}

static int compare_names(const void *left, const void *right)
{
    const char *a = *(char *const *)left;
    const char *b = *(char *const *)right;
    int order = text_compare_any_case(a, b);
    return order ? order : strcmp(a, b);
}

static bool listing_add(Listing *listing, const char *name)
{
    char **names = array_grow(listing->names, listing->count, sizeof *names);
    if (!names)
        return false;
    listing->names = names;
    names[listing->count] = strdup(name);
    return names[listing->count++] != NULL;
}

bool folder_list(Listing *out, const char *folder, Error *error)
{
    *out = (Listing){0};
    DIR *directory = opendir(folder);
    if (!directory)
        return error_set(error, "%s: %s", folder, strerror(errno));
    bool whole = true;
    for (const struct dirent *entry; whole && (entry = readdir(directory));)
        whole = entry->d_name[0] == '.' || listing_add(out, entry->d_name);
    closedir(directory);
    if (!whole) {
        listing_free(out);
        return error_no_memory(error);
    }
    if (out->count > 1)
        qsort(out->names, (size_t)out->count, sizeof *out->names, compare_names);
    return true;
}

void listing_free(Listing *listing)
{
    for (int i = 0; i < listing->count; i++)
        free(listing->names[i]);
    free(listing->names);
    *listing = (Listing){0};
}
