#include "core/staged_file.h"

#include <errno.h>
#include <stdio.h>

#include "core/input_files.h"
#include "core/interrupt.h"
#include "core/system_files.h"

// Temporaries take the first free number, so leftovers are found without listing the folder.
enum { ALWAYS_SWEPT = 8, MOST_TEMPORARIES = 1000 };

// Functions here that return an int give 0, or the errno of what failed.
static bool written(const char *path, int cause, Error *error)
{
    return cause == 0 ||
           error_set(error, "%s: cannot be written: %s", path, system_cause_text(cause));
}

static Path temporary_path(const Path *folder, int number)
{
    char name[32];
    snprintf(name, sizeof name, ".ironkeep-%d.tmp", number);
    return path_join(folder->text, name);
}

// A writer holds the lock on its temporary, and the system lets go of it when the writer dies.
static void remove_if_abandoned(const Path *path)
{
    Handle handle = 0;
    if (handle_open(&handle, path->text, OPEN_READ_ITSELF) != 0)
        return;
    if (handle_lock(handle) == 0 && handle_has_name(handle, path->text))
        system_remove(path->text);
    handle_close(handle);
}

static int claim_temporary(StagedFile *file, Opening opening)
{
    Path folder = path_folder(file->target.text);
    for (int number = 0; number < ALWAYS_SWEPT; number++) {
        Path path = temporary_path(&folder, number);
        remove_if_abandoned(&path);
    }
    for (int number = 0; number < MOST_TEMPORARIES; number++) {
        Path path = temporary_path(&folder, number);
        Handle handle = 0;
        int cause = handle_open(&handle, path.text, opening);
        if (cause == EEXIST)
            continue;
        if (cause != 0)
            return cause;
        // Another writer may have swept it away before it was locked.
        if (handle_lock(handle) != EBUSY && handle_has_name(handle, path.text)) {
            file->temporary = path;
            file->handle = handle;
            return 0;
        }
        handle_close(handle);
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
    return (!replaces || written(path, system_may_write(path), error)) &&
           written(path, claim_temporary(out, replaces ? OPEN_NEW_PRIVATE : OPEN_NEW), error);
}

static int write_all(Handle handle, Bytes content)
{
    int cause = 0;
    for (size_t done = 0, count = 0; cause == 0 && done < content.size; done += count)
        cause = handle_write(handle, (Bytes){content.data + done, content.size - done}, &count);
    return cause;
}

bool staged_file_add(StagedFile *file, Bytes content, Error *error)
{
    return written(file->path.text, write_all(file->handle, content), error);
}

void staged_file_discard(StagedFile *file)
{
    if (!file->temporary.text[0])
        return;
    if (handle_has_name(file->handle, file->temporary.text))
        system_remove(file->temporary.text);
    handle_close(file->handle);
    file->temporary.text[0] = '\0';
}

typedef int Move(const char *from, const char *to);

static bool commit(StagedFile *file, Move *move, Error *error)
{
    system_copy_permissions(file->handle, file->temporary.text, file->target.text);
    int cause = handle_sync(file->handle);
    if (cause == 0)
        cause = move(file->temporary.text, file->target.text);
    staged_file_discard(file);
    if (cause == 0)
        system_sync_folder(path_folder(file->target.text).text);
    return written(file->path.text, cause, error);
}

bool staged_file_commit(StagedFile *file, Error *error)
{
    return commit(file, system_rename_over, error);
}

static bool write_staged(const char *path, Bytes content, Move *move, Error *error)
{
    StagedFile file;
    interrupt_hold(true);
    bool done = staged_file_open(&file, path, error) && staged_file_add(&file, content, error) &&
                commit(&file, move, error);
    staged_file_discard(&file);
    interrupt_hold(false);
    return done;
}

// A device or a pipe, such as /dev/stdout, must be written to and not replaced.
static int write_special(const char *path, Bytes content)
{
    Handle handle = 0;
    int cause = handle_open(&handle, path, OPEN_DEVICE);
    if (cause != 0)
        return cause;
    cause = write_all(handle, content);
    handle_close(handle);
    return cause;
}

bool file_write(const char *path, Bytes content, Error *error)
{
    FileStatus status;
    if (file_status(&status, path) && !status.is_file)
        return written(path, status.is_folder ? EISDIR : write_special(path, content), error);
    return write_staged(path, content, system_rename_over, error);
}

bool file_create(const char *path, Bytes content, Error *error)
{
    FileStatus status;
    if (file_status(&status, path))
        return written(path, EEXIST, error);
    return write_staged(path, content, system_rename_to_new, error);
}

bool file_append(const char *path, int64_t size, Bytes content, Error *error)
{
    Handle handle = 0;
    if (!written(path, handle_open(&handle, path, OPEN_APPEND), error))
        return false;
    FileStatus status;
    bool is_ours = handle_status(&status, handle) == 0 && status.is_file && status.size == size;
    int cause = is_ours ? write_all(handle, content) : 0;
    if (cause != 0)
        handle_cut(handle, size);
    handle_close(handle);
    return is_ours ? written(path, cause, error)
                   : error_set(error, "%s: cannot be written: something else has changed it", path);
}
