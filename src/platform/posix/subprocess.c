#include "platform/subprocess.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

bool process_find(Path *out, const char *name)
{
    const char *search = getenv("PATH");
    for (const char *at = search ? search : "/usr/local/bin:/usr/bin"; *at; at += *at == ':') {
        Path folder;
        int length = (int)strcspn(at, ":");
        snprintf(folder.text, sizeof folder.text, "%.*s", length, at);
        *out = path_join(folder.text, name);
        if (length > 0 && path_is_file(out->text) && access(out->text, X_OK) == 0)
            return true;
        at += length;
    }
    return false;
}

// Returns 0, or an errno.
static int spawn(Process *out, const char *const *arguments, int input)
{
    char *const *unchanged = NULL; // posix_spawn only reads them, but wants no const
    memcpy(&unchanged, &arguments, sizeof unchanged);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    pid_t id = 0;
    int cause = posix_spawn(&id, arguments[0], &actions, NULL, unchanged, environ);
    posix_spawn_file_actions_destroy(&actions);
    out->id = cause == 0 ? id : 0;
    return cause;
}

bool process_start(Process *out, const char *const *arguments, Error *error)
{
    *out = (Process){0};
    int ends[2];
    int cause = pipe(ends) == 0 ? 0 : errno;
    if (cause == 0) {
        signal(SIGPIPE, SIG_IGN); // if it gives up, that is an error like any other
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        out->input = fdopen(ends[1], "wb");
        cause = out->input ? spawn(out, arguments, ends[0]) : errno;
        close(ends[0]);
        if (!out->input)
            close(ends[1]);
    }
    if (cause == 0)
        return true;
    process_finish(out);
    return error_set(error, "%s cannot be run: %s", arguments[0], strerror(cause));
}

void process_kill(Process *process)
{
    if (process->id > 0)
        kill((pid_t)process->id, SIGKILL);
}

bool process_finish(Process *process)
{
    bool whole = process->input && fclose(process->input) == 0;
    int status = 1;
    while (process->id > 0 && waitpid((pid_t)process->id, &status, 0) < 0 && errno == EINTR)
        continue;
    *process = (Process){0};
    return whole && status == 0;
}
