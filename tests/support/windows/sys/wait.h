// Only so that tests compile: none gets past its fork.
#pragma once
#include <sys/types.h>

#define WIFEXITED(status) ((status) >= 0)
#define WIFSIGNALED(status) ((status) < 0)
#define WEXITSTATUS(status) (status)
#define WNOHANG 1
#define wait(status) waitpid(-1, status, 0)
pid_t waitpid(pid_t process, int *status, int options);
