// Windows has no limit on a file's size, and under Wine root may write anywhere. So the linker
// sends core's calls through here, and these faults are made up.
#include "support/disk.h"

#include <errno.h>
#include <string.h>

#include "core/system_files.h"
#include "core/windows/wide.h"

#define WRAP(name, parameters)                                                                     \
    int real_##name parameters __asm__("__real_" #name);                                           \
    int faulty_##name parameters __asm__("__wrap_" #name);                                         \
    int faulty_##name parameters

static size_t most_bytes = SIZE_MAX;
static Path protected_folder;

WRAP(handle_write, (Handle handle, Bytes content, size_t *count))
{
    FileStatus status = {0};
    handle_status(&status, handle);
    size_t room = (size_t)status.size < most_bytes ? most_bytes - (size_t)status.size : 0;
    content.size = content.size < room ? content.size : room;
    *count = 0;
    return room == 0 ? EFBIG : real_handle_write(handle, content, count);
}

WRAP(handle_open, (Handle * out, const char *path, Opening opening))
{
    size_t length = strlen(protected_folder.text);
    bool writes = opening != OPEN_READ && opening != OPEN_READ_ITSELF;
    return writes && length > 0 && strncmp(path, protected_folder.text, length) == 0
               ? EACCES
               : real_handle_open(out, path, opening);
}

void disk_fill(size_t most_file_bytes)
{
    most_bytes = most_file_bytes;
}

void disk_free_space(void)
{
    most_bytes = SIZE_MAX;
}

void disk_protect(const char *folder, bool read_only)
{
    if (path_is_file(folder))
        SetFileAttributesW(wide_path(folder).text,
                           read_only ? FILE_ATTRIBUTE_READONLY : FILE_ATTRIBUTE_NORMAL);
    else
        protected_folder = path_of(read_only ? folder : "");
}
