#include "support/windows/posix_calls.h"

#include <stdlib.h>
#include <string.h>

#include "support/windows/sys/socket.h"
#include "support/windows/sys/wait.h"

#include "core/windows/wide.h"
#include "support/support.h"

__attribute__((constructor)) static void start_sockets(void)
{
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
}

int poll(struct pollfd *sockets, int count, int milliseconds)
{
    if (count == 0)
        Sleep((DWORD)milliseconds);
    return count == 0 ? 0 : WSAPoll(sockets, (ULONG)count, milliseconds);
}

int setenv(const char *name, const char *value, int replaces)
{
    name = strcmp(name, "HOME") == 0 ? "USERPROFILE" : name;
    return replaces || !getenv(name) ? _putenv_s(name, value) : 0;
}

int unsetenv(const char *name)
{
    return setenv(name, "", true);
}

int link(const char *from, const char *to)
{
    return CreateHardLinkW(wide_path(to).text, wide_path(from).text, NULL) ? 0 : -1;
}

static int lacks(const char *why)
{
    skip_on_windows(why);
    return -1;
}

// NOLINTBEGIN(misc-unused-parameters,readability-non-const-parameter)
#pragma GCC diagnostic ignored "-Wunused-parameter"

int symlink(const char *target, const char *path)
{
    return lacks("it makes a symbolic link");
}

int mkfifo(const char *path, mode_t mode)
{
    return lacks("it makes a pipe in a folder");
}

pid_t fork(void)
{
    return lacks("it forks");
}

int pipe(int ends[2])
{
    return fork();
}

int kill(pid_t process, int number)
{
    return fork();
}

pid_t waitpid(pid_t process, int *status, int options)
{
    return fork();
}
// NOLINTEND(misc-unused-parameters,readability-non-const-parameter)
