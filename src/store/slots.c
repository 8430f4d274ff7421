#include "store/slots.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/hash.h"

enum { LONGEST_STEM = 40 };

Path slot_for_maps(const char *folder, const char *kind, const Origin *origin,
                   const char *maps_path)
{
    // Only as much of the name as every file system takes.
    const char *maps = origin->name.text;
    int plain = (int)strspn(maps, "abcdefghijklmnopqrstuvwxyz0123456789-_.");
    char tag[16] = "";
    if (maps_path || maps[plain] != '\0' || plain > LONGEST_STEM) {
        Path real = path_resolved(maps_path ? maps_path : "");
        snprintf(tag, sizeof tag, "-%08x",
                 (unsigned)hash_bytes(bytes_of_text(real.text[0] ? real.text : maps)));
    }
    char name[LEVEL_NAME_SIZE];
    snprintf(name, sizeof name, "%s-%.*s%s" SAVE_EXTENSION, kind, min_int(plain, LONGEST_STEM),
             maps, tag);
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
