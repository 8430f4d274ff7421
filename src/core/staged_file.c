#include "core/staged_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/input_files.h"
#include "core/interrupt.h"

// Temporaries take the first free number, so leftovers are found without listing the folder.
enum { ALWAYS_SWEPT = 8, MOST_TEMPORARIES = 1000 };

// Functions here that return an int give 0, or the errno of what failed.
static bool written(const char *path, int cause, Error *error)
{
    return cause == 0 || error_set(error, "%s: cannot be written: %s", path, strerror(cause));
}

static Path temporary_path(const Path *folder, int number)
{
    char name[32];
    snprintf(name, sizeof name, ".ironkeep-%d.tmp", number);
    return path_join(folder->text, name);
}

static bool has_name(int handle, const Path *path)
{
    struct stat opened;
    struct stat named;
    return fstat(handle, &opened) == 0 && lstat(path->text, &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

// A writer holds the lock on its temporary, and the system lets go of it when the writer dies.
static void remove_if_abandoned(const Path *path)
{
    int handle = open(path->text, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
    if (handle < 0)
        return;
    if (flock(handle, LOCK_EX | LOCK_NB) == 0 && has_name(handle, path))
        unlink(path->text);
    close(handle);
}

static int claim_temporary(StagedFile *file, mode_t mode)
{
    Path folder = path_folder(file->target.text);
    for (int number = 0; number < ALWAYS_SWEPT; number++) {
        Path path = temporary_path(&folder, number);
        remove_if_abandoned(&path);
    }
    for (int number = 0; number < MOST_TEMPORARIES; number++) {
        Path path = temporary_path(&folder, number);
        int handle = open(path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (handle < 0 && errno != EEXIST)
            return errno;
        if (handle < 0)
            continue;
        // Another writer may have swept it away before it was locked.
        if ((flock(handle, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) &&
            has_name(handle, &path)) {
            file->temporary = path;
            file->handle = handle;
            return 0;
        }
        close(handle);
    }
    return EBUSY;
}

bool staged_file_open(StagedFile *out, const char *path, Error *error)
{
    *out = (StagedFile){.path = path_of(path), .target = path_resolved(path)};
    bool replaces = out->target.text[0] != '\0';
    if (!replaces)
        out->target = out->path;
    if (replaces && !path_is_file(path))
        return error_set(error, "%s: cannot be written: it is not a regular file", path);
    if (!input_files_spare(path, error))
        return false;
    if (replaces && faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0)
        return written(path, errno, error);
    return written(path, claim_temporary(out, replaces ? 0600 : 0666), error);
}

void staged_file_discard(StagedFile *file)
{
    if (!file->temporary.text[0])
        return;
    if (has_name(file->handle, &file->temporary))
        unlink(file->temporary.text);
    close(file->handle);
    file->temporary.text[0] = '\0';
}

// The file is in place by now, and some file systems cannot sync a folder, so this cannot fail.
static void sync_folder_of(const char *path)
{
    int folder = open(path_folder(path).text, O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        return;
    fsync(folder);
    close(folder);
}

static void copy_permissions(const StagedFile *file)
{
    struct stat old;
    if (stat(file->target.text, &old) != 0)
        return;
    // The group's rights must not pass to another group.
    bool same_group = fchown(file->handle, old.st_uid, old.st_gid) == 0 ||
                      fchown(file->handle, (uid_t)-1, old.st_gid) == 0;
    fchmod(file->handle, old.st_mode & (same_group ? 0777 : 0707));
}

static int rename_over(const char *from, const char *to)
{
    return rename(from, to) == 0 ? 0 : errno;
}

static int rename_to_new(const char *from, const char *to)
{
    if (link(from, to) == 0) {
        unlink(from);
        return 0;
    }
    // FAT has no links, so there the look and the move are two steps.
    return errno == EEXIST || access(to, F_OK) == 0 ? EEXIST : rename_over(from, to);
}

static bool commit(StagedFile *file, int (*move)(const char *, const char *), Error *error)
{
    copy_permissions(file);
    int cause = fsync(file->handle) == 0 ? move(file->temporary.text, file->target.text) : errno;
    staged_file_discard(file);
    if (cause == 0)
        sync_folder_of(file->target.text);
    return written(file->path.text, cause, error);
}

bool staged_file_commit(StagedFile *file, Error *error)
{
    return commit(file, rename_over, error);
}

bool file_rename_to_new(const char *from, const char *to, Error *error)
{
    int cause = rename_to_new(from, to);
    if (cause == 0)
        sync_folder_of(to);
    return written(to, cause, error);
}

static int write_all(int handle, Bytes content)
{
    for (size_t done = 0; done < content.size;) {
        ssize_t count = write(handle, content.data + done, content.size - done);
        if (count < 0 && errno != EINTR)
            return errno;
        done += count > 0 ? (size_t)count : 0;
    }
    return 0;
}

static bool write_staged(const char *path, Bytes content, int (*move)(const char *, const char *),
                         Error *error)
{
    StagedFile file;
    interrupt_hold(true);
    bool done = staged_file_open(&file, path, error) &&
                written(path, write_all(file.handle, content), error) && commit(&file, move, error);
    staged_file_discard(&file);
    interrupt_hold(false);
    return done;
}

// A device or a pipe, such as /dev/stdout, must be written to and not replaced.
static int write_special(const char *path, Bytes content)
{
    int handle = open(path, O_WRONLY | O_CLOEXEC);
    if (handle < 0)
        return errno;
    int cause = write_all(handle, content);
    close(handle);
    return cause;
}

bool file_write(const char *path, Bytes content, Error *error)
{
    if (access(path, F_OK) == 0 && !path_is_file(path))
        return written(path, write_special(path, content), error);
    return write_staged(path, content, rename_over, error);
}

bool file_create(const char *path, Bytes content, Error *error)
{
    if (access(path, F_OK) == 0)
        return written(path, EEXIST, error);
    return write_staged(path, content, rename_to_new, error);
}

bool file_append(const char *path, int64_t size, Bytes content, Error *error)
{
    int handle = open(path, O_WRONLY | O_APPEND | O_NONBLOCK | O_CLOEXEC);
    if (handle < 0)
        return written(path, errno, error);
    bool is_ours = lseek(handle, 0, SEEK_END) == size;
    int cause = is_ours ? write_all(handle, content) : 0;
    if (cause != 0 && ftruncate(handle, size) != 0)
        cause = errno;
    close(handle);
    return is_ours ? written(path, cause, error)
                   : error_set(error, "%s: cannot be written: something else has changed it", path);
}
