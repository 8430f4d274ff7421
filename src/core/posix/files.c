#include "core/system_files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static int cause_of(int result)
{
    return result < 0 ? errno : 0;
}

size_t path_root_length(const char *path)
{
    return path[0] == '/';
}

Path path_resolved(const char *path)
{
    char *real = realpath(path, NULL);
    Path resolved = path_of(real ? real : "");
    free(real);
    return resolved;
}

static FileStatus status_of(const struct stat *status)
{
    return (FileStatus){.is_folder = S_ISDIR(status->st_mode),
                        .is_file = S_ISREG(status->st_mode),
                        .size = status->st_size,
                        .device = (int64_t)status->st_dev,
                        .identity = (int64_t)status->st_ino,
                        .seconds = status->st_mtim.tv_sec,
                        .nanoseconds = status->st_mtim.tv_nsec};
}

bool file_status(FileStatus *out, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    *out = status_of(&status);
    return true;
}

int handle_open(Handle *out, const char *path, Opening opening)
{
    static const int flags[] = {
        [OPEN_READ] = O_RDONLY | O_NONBLOCK,
        [OPEN_READ_ITSELF] = O_RDONLY | O_NONBLOCK | O_NOFOLLOW,
        [OPEN_APPEND] = O_WRONLY | O_APPEND | O_NONBLOCK,
        [OPEN_DEVICE] = O_WRONLY,
        [OPEN_NEW] = O_WRONLY | O_CREAT | O_EXCL,
        [OPEN_NEW_PRIVATE] = O_WRONLY | O_CREAT | O_EXCL,
    };
    *out = open(path, flags[opening] | O_CLOEXEC, opening == OPEN_NEW_PRIVATE ? 0600 : 0666);
    return cause_of((int)*out);
}

void handle_close(Handle handle)
{
    close((int)handle);
}

int handle_status(FileStatus *out, Handle handle)
{
    struct stat status = {0};
    int cause = cause_of(fstat((int)handle, &status));
    *out = status_of(&status);
    return cause;
}

int handle_read(Handle handle, void *data, size_t size, size_t *count)
{
    ssize_t done = 0;
    while ((done = read((int)handle, data, size)) < 0 && errno == EINTR)
        continue;
    *count = done < 0 ? 0 : (size_t)done;
    return done < 0 ? errno : 0;
}

int handle_write(Handle handle, Bytes content, size_t *count)
{
    ssize_t done = write((int)handle, content.data, content.size);
    *count = done < 0 ? 0 : (size_t)done;
    return done < 0 && errno != EINTR ? errno : 0;
}

int handle_cut(Handle handle, int64_t size)
{
    return cause_of(ftruncate((int)handle, size));
}

int handle_sync(Handle handle)
{
    return cause_of(fsync((int)handle));
}

int handle_lock(Handle handle)
{
    int cause = cause_of(flock((int)handle, LOCK_EX | LOCK_NB));
    return cause == EWOULDBLOCK ? EBUSY : cause;
}

bool handle_has_name(Handle handle, const char *path)
{
    struct stat opened;
    struct stat named;
    return fstat((int)handle, &opened) == 0 && lstat(path, &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

void system_copy_permissions(Handle handle, const char *path, const char *model)
{
    (void)path;
    struct stat old;
    if (stat(model, &old) != 0)
        return;
    // The group's rights must not pass to another group.
    bool same_group = fchown((int)handle, old.st_uid, old.st_gid) == 0 ||
                      fchown((int)handle, (uid_t)-1, old.st_gid) == 0;
    fchmod((int)handle, old.st_mode & (same_group ? 0777 : 0707));
}

int system_may_write(const char *path)
{
    return cause_of(faccessat(AT_FDCWD, path, W_OK, AT_EACCESS));
}

int system_rename_over(const char *from, const char *to)
{
    return cause_of(rename(from, to));
}

int system_rename_to_new(const char *from, const char *to)
{
    if (link(from, to) == 0) {
        unlink(from);
        return 0;
    }
    // FAT has no links, so there the look and the move are two steps.
    return errno == EEXIST || access(to, F_OK) == 0 ? EEXIST : system_rename_over(from, to);
}

void system_sync_folder(const char *folder)
{
    Handle handle = 0;
    if (handle_open(&handle, folder, OPEN_READ) != 0)
        return;
    handle_sync(handle);
    handle_close(handle);
}

int system_remove(const char *path)
{
    return cause_of(unlink(path));
}

int system_make_folder(const char *path)
{
    return cause_of(mkdir(path, 0777));
}

int system_walk_folder(const char *folder, int (*visit)(void *context, const char *name),
                       void *context)
{
    DIR *directory = opendir(folder);
    if (!directory)
        return errno;
    int cause = 0;
    for (const struct dirent *entry; cause == 0 && (entry = readdir(directory));)
        cause = visit(context, entry->d_name);
    closedir(directory);
    return cause;
}

void system_correct_case(Path *path)
{
    (void)path;
}

void system_tidy_path(char *path) // NOLINT(readability-non-const-parameter): Windows changes it
{
    (void)path;
}

const char *system_cause_text(int cause)
{
    return strerror(cause);
}
