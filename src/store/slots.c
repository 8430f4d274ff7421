#include "store/slots.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "core/fields.h"

enum { LONGEST_STEM = 40 };

Path slot_for_maps(const char *folder, const char *kind, const Origin *origin)
{
    const char *maps = origin->name.text;
    size_t plain = strspn(maps, "abcdefghijklmnopqrstuvwxyz0123456789-_.");
    char name[LEVEL_NAME_SIZE];
    if (maps[plain] == '\0' && plain <= LONGEST_STEM)
        snprintf(name, sizeof name, "%s-%s" SAVE_EXTENSION, kind, maps);
    else // a name that every file system takes, and tells from the others
        snprintf(name, sizeof name, "%s-%08x" SAVE_EXTENSION, kind,
                 (unsigned)hash_bytes(bytes_of_text(maps)));
    return path_join(folder, name);
}

Path slot_unused(const char *folder)
{
    for (int number = 1;; number++) {
        char name[32];
        snprintf(name, sizeof name, "slot-%d" SAVE_EXTENSION, number);
        Path path = path_join(folder, name);
        if (!path_is_file(path.text))
            return path;
    }
}

bool slot_prepare(const char *path, Error *error)
{
    Path folder = path_folder(path);
    if (!path_is_file(path))
        return folder_make(folder.text, error);
    SaveInfo info;
    Path backups = path_join(folder.text, SLOTS_BACKUPS);
    Path name;
    snprintf(name.text, sizeof name.text, "%s%s",
             save_peek(&info, NULL, path, error) ? "" : "damaged-", path_name(path));
    Buffer old;
    bool done = file_read(&old, path, error) && folder_make(backups.text, error) &&
                file_write(path_join(backups.text, name.text).text, buffer_bytes(&old), error);
    buffer_free(&old);
    return done;
}

bool slot_erase(const char *path, Error *error)
{
    return remove(path) == 0 ||
           error_set(error, "%s: cannot be deleted: %s", path, strerror(errno));
}
