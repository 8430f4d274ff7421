#include "core/input_files.h"

#include "core/file.h"

static struct {
    bool protected;
    FileStatus *list;
    int count;
} inputs;

void input_files_protect(void)
{
    inputs.protected = true;
}

void input_files_note(const char *path)
{
    FileStatus status;
    if (!inputs.protected || !file_status(&status, path))
        return;
    FileStatus *list = array_grow(inputs.list, inputs.count, sizeof *list);
    if (!list)
        return;
    inputs.list = list;
    list[inputs.count++] = status;
}

bool input_files_spare(const char *path, Error *error)
{
    FileStatus status;
    if (inputs.count == 0 || !file_status(&status, path))
        return true;
    for (int i = 0; i < inputs.count; i++)
        if (inputs.list[i].device == status.device && inputs.list[i].identity == status.identity)
            return error_set(error,
                             "%s: this command reads that file, so it cannot replace it; "
                             "choose another name",
                             path);
    return true;
}
