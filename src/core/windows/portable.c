#include "core/portable.h"

#include <inttypes.h>
#include <io.h>
#include <time.h>

#include "core/hash.h"
#include "core/windows/wide.h"

#pragma GCC diagnostic ignored "-Wformat-nonliteral" // the callers' formats are literals
void time_format(char *out, size_t size, const char *format, int64_t time)
{
    struct tm local;
    if (localtime_s(&local, &(time_t){(time_t)time}) != 0 || !strftime(out, size, format, &local))
        out[0] = '\0';
}

// A folder cannot be locked here, so a mutex is named after it. One whose holder dies is let go.
FolderLock folder_lock(const char *folder)
{
    enum { MOST_MS = 3000 };
    char name[32];
    snprintf(name, sizeof name, "ironkeep-%" PRIx64,
             hash_bytes(bytes_of_text(path_resolved(folder).text)));
    HANDLE mutex = CreateMutexA(NULL, FALSE, name);
    if (mutex)
        WaitForSingleObject(mutex, MOST_MS);
    return (FolderLock){(intptr_t)mutex};
}

void folder_unlock(FolderLock lock)
{
    HANDLE mutex = (HANDLE)lock.handle; // NOLINT(performance-no-int-to-ptr)
    if (!mutex)
        return;
    ReleaseMutex(mutex);
    CloseHandle(mutex);
}

Path environment_path(const char *name)
{
    Wide value;
    DWORD length = GetEnvironmentVariableW(wide_of(name).text, value.text, COUNT_OF(value.text));
    return path_of_wide(length > 0 && length < COUNT_OF(value.text) ? value.text : L"");
}

const char *user_folder(void)
{
    static Path folder;
    folder = environment_path("USERPROFILE");
    return folder.text[0] ? folder.text : NULL;
}

uint32_t drive_letters(void)
{
    return GetLogicalDrives();
}

void thread_yield(void)
{
    SwitchToThread();
}

uint64_t unique_number(void)
{
    static uint64_t calls;
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    return hash_mix(hash_mix(hash_mix(now.dwHighDateTime) + now.dwLowDateTime) +
                    ((uint64_t)GetCurrentProcessId() << 32) + ++calls);
}

// isatty takes NUL for a terminal too.
bool stream_is_terminal(FILE *stream)
{
    DWORD mode = 0;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return GetConsoleMode((HANDLE)_get_osfhandle(fileno(stream)), &mode);
}

// Windows gives them only to an account with a special right.
void memory_prefer_huge_pages(void *memory, size_t size)
{
    (void)memory;
    (void)size;
}
