#include "core/windows/wide.h"

#include <errno.h>
#include <wchar.h>

Wide wide_of(const char *text)
{
    Wide wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, COUNT_OF(wide.text)))
        wide.text[0] = L'\0';
    return wide;
}

Path path_of_wide(const wchar_t *text)
{
    Path path;
    if (!WideCharToMultiByte(CP_UTF8, 0, text, -1, path.text, sizeof path.text, NULL, NULL))
        path.text[0] = '\0';
    return path_of(path.text);
}

Wide wide_path(const char *path)
{
    enum { LONGEST_PLAIN = MAX_PATH - 14, PREFIX_ROOM = 8 }; // a folder must leave room for a name
    Wide full;
    const DWORD room = COUNT_OF(full.text) - PREFIX_ROOM;
    DWORD length = path[0] ? GetFullPathNameW(wide_of(path).text, room, full.text, NULL) : 0;
    if (length == 0 || length >= room)
        return wide_of("");
    bool is_share = full.text[0] == L'\\';
    if (length <= LONGEST_PLAIN || (is_share && wcschr(L"?.", full.text[2])))
        return full;
    Wide prefixed = wide_of(is_share ? "\\\\?\\UNC" : "\\\\?\\");
    wmemcpy(prefixed.text + wcslen(prefixed.text), full.text + is_share, length + 1 - is_share);
    return prefixed;
}

int last_cause(void)
{
    static const struct {
        DWORD code;
        int cause;
    } causes[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},
        {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},
        {ERROR_NOT_READY, ENOENT},
        {ERROR_BAD_NETPATH, ENOENT},
        {ERROR_BAD_NET_NAME, ENOENT},
        {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_LOCK_VIOLATION, EBUSY},
        {ERROR_USER_MAPPED_FILE, EBUSY},
        {ERROR_FILE_EXISTS, EEXIST},
        {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_DISK_FULL, ENOSPC},
        {ERROR_HANDLE_DISK_FULL, ENOSPC},
        {ERROR_INVALID_NAME, EILSEQ},
        {ERROR_BAD_PATHNAME, EILSEQ},
        {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_NOT_SAME_DEVICE, EXDEV},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
        {ERROR_TOO_MANY_OPEN_FILES, EMFILE},
        {ERROR_BROKEN_PIPE, EPIPE},
        {ERROR_NO_DATA, EPIPE},
        {ERROR_BAD_EXE_FORMAT, ENOEXEC},
    };
    DWORD code = GetLastError();
    for (int i = 0; i < COUNT_OF(causes); i++)
        if (causes[i].code == code)
            return causes[i].cause;
    return EIO;
}
