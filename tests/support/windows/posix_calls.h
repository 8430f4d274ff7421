// The POSIX calls that tests use and Windows lacks; the build puts this before every test's source.
// Those that have no equivalent skip the case that calls them, and say why.
#pragma once
#include <sys/types.h>
#include <time.h>

#define SIGKILL 9
#define SIGPIPE SIGTERM // which Windows never sends
#define O_NONBLOCK 0

int setenv(const char *name, const char *value, int replaces);
int unsetenv(const char *name);
int link(const char *from, const char *to);

int symlink(const char *target, const char *path);
int mkfifo(const char *path, mode_t mode);
int pipe(int ends[2]);
int kill(pid_t process, int number);
#define fork fork_skipped // or GCC would take it for its own
pid_t fork(void);
