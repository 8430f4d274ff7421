#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): madvise
#include "core/portable.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include "core/hash.h"

void memory_prefer_huge_pages(void *memory, size_t size)
{
    enum { HUGE_PAGE = 2 << 20 };
    size_t skipped = -(uintptr_t)memory % HUGE_PAGE;
    if (size < skipped + HUGE_PAGE)
        return;
#ifdef MADV_HUGEPAGE
    madvise((char *)memory + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
}

#pragma GCC diagnostic ignored "-Wformat-nonliteral" // the callers' formats are literals
void time_format(char *out, size_t size, const char *format, int64_t time)
{
    struct tm local;
    if (!localtime_r(&(time_t){(time_t)time}, &local) || !strftime(out, size, format, &local))
        out[0] = '\0';
}

// The system lets go of it when a process dies, so a kill leaves nothing to clear up.
FolderLock folder_lock(const char *folder)
{
    enum { MOST_TRIES = 3000, PAUSE_NANOSECONDS = 1000000 };
    FolderLock lock = {open(folder, O_RDONLY | O_CLOEXEC)};
    for (int tries = 0; lock.handle >= 0 && tries < MOST_TRIES; tries++) {
        if (flock((int)lock.handle, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            break;
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOSECONDS}, NULL);
    }
    return lock;
}

void folder_unlock(FolderLock lock)
{
    if (lock.handle >= 0)
        close((int)lock.handle);
}

Path environment_path(const char *name)
{
    const char *value = getenv(name);
    return path_of(value ? value : "");
}

const char *user_folder(void)
{
    return getenv("HOME");
}

uint32_t drive_letters(void)
{
    return 0;
}

void thread_yield(void)
{
    sched_yield();
}

uint64_t unique_number(void)
{
    static uint64_t calls;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return hash_mix(hash_mix(hash_mix((uint64_t)now.tv_sec) + (uint64_t)now.tv_nsec) +
                    ((uint64_t)getpid() << 32) + ++calls);
}

bool stream_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}
