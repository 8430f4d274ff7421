#include "core/system_files.h"

#include <errno.h>
#include <string.h>

#include "core/hash.h"
#include "core/text/text.h"
#include "core/windows/wide.h"

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, MOST_AT_ONCE = 1 << 30 };

// A virus scanner or a search index holds a new file for a moment, and meanwhile it cannot move.
enum { MOST_TRIES = 100, PAUSE_MS = 10 };

static int cause_of(BOOL done)
{
    return done ? 0 : last_cause();
}

static HANDLE native(Handle handle)
{
    return (HANDLE)handle; // NOLINT(performance-no-int-to-ptr)
}

// A folder too. With no rights asked for, no other program's use of the file is in the way.
static HANDLE open_to_look(const char *path, DWORD flags)
{
    return CreateFileW(wide_path(path).text, 0, SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS | flags, NULL);
}

size_t path_root_length(const char *path)
{
    char drive = (char)(path[0] | ' ');
    if (drive >= 'a' && drive <= 'z' && path[1] == ':')
        return 2 + (path[2] == '/');
    if (strncmp(path, "//", 2) != 0)
        return path[0] == '/';
    size_t length = 2;
    for (int part = 0; part < 2; part++) { // the host and its share
        length += strcspn(path + length, "/");
        length += path[length] == '/';
    }
    return length;
}

static Path final_path(HANDLE file)
{
    Wide wide;
    DWORD length = GetFinalPathNameByHandleW(file, wide.text, COUNT_OF(wide.text), 0);
    Path path = path_of_wide(length > 0 && length < COUNT_OF(wide.text) ? wide.text : L"");
    if (text_starts_any_case(path.text, "//?/UNC/"))
        return path_join("//", path.text + strlen("//?/UNC/"));
    return path_of(path.text + (text_starts_any_case(path.text, "//?/") ? strlen("//?/") : 0));
}

Path path_resolved(const char *path)
{
    HANDLE file = open_to_look(path, 0);
    if (file == INVALID_HANDLE_VALUE)
        return path_of("");
    Path resolved = final_path(file);
    CloseHandle(file);
    // The drivers of some memory disks and cloud folders cannot say.
    return resolved.text[0] ? resolved : path_of_wide(wide_path(path).text);
}

int handle_status(FileStatus *out, Handle handle)
{
    const int64_t ticks_per_second = 10000000;
    const int64_t seconds_before_1970 = 11644473600;
    *out = (FileStatus){0};
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(native(handle)) != FILE_TYPE_DISK)
        return 0;
    if (!GetFileInformationByHandle(native(handle), &about))
        return last_cause();
    int64_t ticks = (int64_t)((uint64_t)about.ftLastWriteTime.dwHighDateTime << 32 |
                              about.ftLastWriteTime.dwLowDateTime);
    uint64_t index = (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow;
    if (index == 0) // some shared folders do not number their files
        index = hash_bytes(bytes_of_text(final_path(native(handle)).text));
    bool is_folder = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    *out = (FileStatus){.is_folder = is_folder,
                        .is_file = !is_folder,
                        .size = (int64_t)((uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow),
                        .device = about.dwVolumeSerialNumber,
                        .identity = (int64_t)index,
                        .seconds = ticks / ticks_per_second - seconds_before_1970,
                        .nanoseconds = ticks % ticks_per_second * 100};
    return 0;
}

static bool look_at(FileStatus *out, const char *path, DWORD flags)
{
    HANDLE file = open_to_look(path, flags);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    int cause = handle_status(out, (Handle)file);
    CloseHandle(file);
    return cause == 0;
}

bool file_status(FileStatus *out, const char *path)
{
    return look_at(out, path, 0);
}

// A file that was removed while open keeps its name until it is closed, and refuses everything.
static bool is_being_removed(const Wide *path)
{
    return GetFileAttributesW(path->text) == INVALID_FILE_ATTRIBUTES && last_cause() == EACCES;
}

int handle_open(Handle *out, const char *path, Opening opening)
{
    static const struct {
        DWORD rights, creation, flags;
    } ways[] = {
        [OPEN_READ] = {GENERIC_READ, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS},
        [OPEN_READ_ITSELF] = {GENERIC_READ, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT},
        [OPEN_APPEND] = {GENERIC_WRITE | FILE_READ_ATTRIBUTES, OPEN_EXISTING, 0},
        [OPEN_DEVICE] = {GENERIC_WRITE, OPEN_EXISTING, 0},
        [OPEN_NEW] = {GENERIC_WRITE | FILE_READ_ATTRIBUTES, CREATE_NEW, 0},
        [OPEN_NEW_PRIVATE] = {GENERIC_WRITE | FILE_READ_ATTRIBUTES, CREATE_NEW, 0},
    };
    Wide wide = wide_path(path);
    HANDLE file = CreateFileW(wide.text, ways[opening].rights, SHARE_ALL, NULL,
                              ways[opening].creation, ways[opening].flags, NULL);
    int cause = cause_of(file != INVALID_HANDLE_VALUE);
    *out = (Handle)file;
    if (cause == 0 && opening == OPEN_APPEND)
        SetFilePointerEx(file, (LARGE_INTEGER){.QuadPart = 0}, NULL, FILE_END);
    bool is_new = ways[opening].creation == CREATE_NEW;
    return is_new && cause == EACCES && is_being_removed(&wide) ? EEXIST : cause;
}

void handle_close(Handle handle)
{
    CloseHandle(native(handle));
}

static DWORD at_once(size_t size)
{
    return size < MOST_AT_ONCE ? (DWORD)size : MOST_AT_ONCE;
}

int handle_read(Handle handle, void *data, size_t size, size_t *count)
{
    DWORD done = 0;
    int cause = cause_of(ReadFile(native(handle), data, at_once(size), &done, NULL));
    *count = done;
    return cause;
}

int handle_write(Handle handle, Bytes content, size_t *count)
{
    DWORD done = 0;
    int cause =
        cause_of(WriteFile(native(handle), content.data, at_once(content.size), &done, NULL));
    *count = done;
    return cause;
}

int handle_cut(Handle handle, int64_t size)
{
    return cause_of(
        SetFilePointerEx(native(handle), (LARGE_INTEGER){.QuadPart = size}, NULL, FILE_BEGIN) &&
        SetEndOfFile(native(handle)));
}

int handle_sync(Handle handle)
{
    return cause_of(FlushFileBuffers(native(handle)));
}

// Locked bytes cannot be read or written by others, so this one is far past any file's end.
int handle_lock(Handle handle)
{
    return cause_of(LockFile(native(handle), 0, INT32_MAX, 1, 0));
}

bool handle_has_name(Handle handle, const char *path)
{
    FileStatus opened;
    FileStatus named;
    return handle_status(&opened, handle) == 0 &&
           look_at(&named, path, FILE_FLAG_OPEN_REPARSE_POINT) && opened.device == named.device &&
           opened.identity == named.identity;
}

void system_copy_permissions(Handle handle, const char *path, const char *model)
{
    enum { KEPT = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED };
    (void)handle;
    Wide from = wide_path(model);
    Wide to = wide_path(path);
    DWORD rights[4096];
    DWORD size = 0;
    DWORD attributes = GetFileAttributesW(from.text);
    if (attributes != INVALID_FILE_ATTRIBUTES && attributes & KEPT)
        SetFileAttributesW(to.text, (attributes & KEPT) | FILE_ATTRIBUTE_ARCHIVE);
    if (GetFileSecurityW(from.text, DACL_SECURITY_INFORMATION, rights, sizeof rights, &size))
        SetFileSecurityW(to.text, DACL_SECURITY_INFORMATION, rights);
}

int system_may_write(const char *path)
{
    DWORD attributes = GetFileAttributesW(wide_path(path).text);
    if (attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_READONLY)
        return EACCES;
    Handle handle = 0;
    int cause = handle_open(&handle, path, OPEN_APPEND);
    if (cause == 0)
        handle_close(handle);
    return cause == EBUSY ? 0 : cause; // it may be free by the time that it is replaced
}

static int move(const char *from, const char *to, DWORD flags)
{
    Wide old_name = wide_path(from);
    Wide new_name = wide_path(to);
    for (int tries = 1;; tries++) {
        int cause =
            cause_of(MoveFileExW(old_name.text, new_name.text, flags | MOVEFILE_WRITE_THROUGH));
        // To replace a file that is open is "denied", though the right to write it is there.
        if (cause == EACCES && path_is_file(to) && system_may_write(to) == 0)
            cause = EBUSY;
        if (cause != EBUSY || tries == MOST_TRIES)
            return cause;
        Sleep(PAUSE_MS);
    }
}

int system_rename_over(const char *from, const char *to)
{
    return move(from, to, MOVEFILE_REPLACE_EXISTING);
}

int system_rename_to_new(const char *from, const char *to)
{
    return move(from, to, 0);
}

void system_sync_folder(const char *folder)
{
    (void)folder; // the move itself was written through
}

int system_remove(const char *path)
{
    return cause_of(DeleteFileW(wide_path(path).text));
}

int system_make_folder(const char *path)
{
    return cause_of(CreateDirectoryW(wide_path(path).text, NULL));
}

int system_walk_folder(const char *folder, int (*visit)(void *context, const char *name),
                       void *context)
{
    enum { SYSTEMS_OWN = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM }; // such as Thumbs.db
    if (!path_is_folder(folder))
        return path_is_file(folder) ? ENOTDIR : ENOENT;
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_path(path_join(folder, "*").text).text, &entry);
    if (search == INVALID_HANDLE_VALUE) // an empty drive has not even "."
        return GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : last_cause();
    int cause = 0;
    do {
        if ((entry.dwFileAttributes & SYSTEMS_OWN) != SYSTEMS_OWN)
            cause = visit(context, path_of_wide(entry.cFileName).text);
    } while (cause == 0 && FindNextFileW(search, &entry));
    FindClose(search);
    return cause;
}

void system_correct_case(Path *path)
{
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_path(path->text).text, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return;
    FindClose(search);
    Path own = path_of_wide(entry.cFileName);
    char *name = path->text + (path_name(path->text) - path->text);
    if (text_equals_any_case(name, own.text))
        memcpy(name, own.text, strlen(name));
}

void system_tidy_path(char *path)
{
    text_replace(path, '\\', '/');
}

const char *system_cause_text(int cause)
{
    if (cause == EBUSY)
        return "another program is using it";
    return cause == EILSEQ ? "Windows does not allow that name" : strerror(cause);
}
