// What file.c and staged_file.c ask of the system; posix/ and windows/ each supply it. Other code
// uses file.h. A function here that returns an int gives 0, or the errno of what failed.
#pragma once
#include "core/file.h"

typedef intptr_t Handle;

typedef enum {
    OPEN_READ,        // does not wait, even for a pipe
    OPEN_READ_ITSELF, // and does not follow a link
    OPEN_APPEND,
    OPEN_DEVICE,      // to write to one, or to a pipe
    OPEN_NEW,         // EEXIST if the name is taken
    OPEN_NEW_PRIVATE, // and it is for now only its owner's
} Opening;

// An open file can still be renamed or removed, and no child process inherits it.
int handle_open(Handle *out, const char *path, Opening opening);
void handle_close(Handle handle);
int handle_status(FileStatus *out, Handle handle);

// Either may do less than all, and says how much. A read of nothing is the file's end.
int handle_read(Handle handle, void *data, size_t size, size_t *count);
int handle_write(Handle handle, Bytes content, size_t *count);

int handle_cut(Handle handle, int64_t size);
int handle_sync(Handle handle);

// A lock that keeps nobody from reading or writing, and ends with its handle or its process.
// EBUSY if another holds it.
int handle_lock(Handle handle);

// Whether the name still leads to this very file, and through no link.
bool handle_has_name(Handle handle, const char *path);

// Gives the open file at `path` the permissions of `model`, as far as that can be done.
void system_copy_permissions(Handle handle, const char *path, const char *model);
int system_may_write(const char *path);

// Each is one step. The second gives EEXIST if the name is taken.
int system_rename_over(const char *from, const char *to);
int system_rename_to_new(const char *from, const char *to);

// Makes a rename last. Some file systems cannot, and the file is in place anyway.
void system_sync_folder(const char *folder);

int system_remove(const char *path);
int system_make_folder(const char *path);

// Calls `visit` with each name in the folder, for as long as that gives 0.
int system_walk_folder(const char *folder, int (*visit)(void *context, const char *name),
                       void *context);

// Where a name leads to a file in any letter case, gives its last part the file's own.
void system_correct_case(Path *path);

// Turns the system's own separators into '/'.
void system_tidy_path(char *path);

const char *system_cause_text(int cause);
