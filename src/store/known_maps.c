#include "store/known_maps.h"

#include <stdlib.h>
#include <string.h>

#include "game/level_fields.h"

enum { MOST_KNOWN = 100, SAME_LEVEL_AND_NAME = 3 };

// One path a line, the latest first.
static Path list_path(const char *home)
{
    return path_join(home, "known-maps.txt");
}

static Buffer read_list(const char *home)
{
    Buffer list;
    Error ignored; // without a list nothing is known
    file_read(&list, list_path(home).text, &ignored);
    return list;
}

static const char *next_line(const Buffer *list, char **rest)
{
    return list->data ? strtok_r(*rest ? NULL : (char *)list->data, "\r\n", rest) : NULL;
}

bool known_maps_add(const char *home, const LevelSet *set, Error *error)
{
    Path real = path_resolved(level_set_path(set));
    const char *path = real.text;
    Buffer old = read_list(home);
    char *rest = NULL;
    const char *line = next_line(&old, &rest);
    bool done = true;
    if (path[0] && !strpbrk(path, "\r\n") && !(line && strcmp(line, path) == 0)) {
        Buffer list = {0};
        buffer_print(&list, "%s\n", path);
        for (int count = 1; line && count < MOST_KNOWN; count++, line = next_line(&old, &rest))
            if (strcmp(line, path) != 0)
                buffer_print(&list, "%s\n", line);
        done = folder_make(home, error) &&
               file_write(list_path(home).text, buffer_bytes(&list), error);
        buffer_free(&list);
    }
    buffer_free(&old);
    return done;
}

static bool has_level(const LevelSet *set, int number, uint64_t hash)
{
    Level level;
    Error ignored;
    if (!level_set_load(&level, set, number, &ignored))
        return false;
    bool same = level_hash(&level) == hash;
    level_free(&level);
    return same;
}

static int likeness(const LevelSet *set, const Origin *origin, int level_number, uint64_t hash)
{
    Origin found = origin_of(set);
    bool same_level = found.classic == origin->classic && has_level(set, level_number, hash);
    return 2 * same_level + (strcmp(found.name.text, origin->name.text) == 0);
}

LevelSet *known_maps_open(const char *home, const Origin *origin, int level_number, uint64_t hash,
                          const char *otherwise, Error *error)
{
    Buffer list = read_list(home);
    LevelSet *best = level_set_open(otherwise, error);
    int most = best ? likeness(best, origin, level_number, hash) : 0;
    char *rest = NULL;
    for (const char *line; most < SAME_LEVEL_AND_NAME && (line = next_line(&list, &rest));) {
        Error ignored; // it has moved or gone since it was played
        LevelSet *set = level_set_open(line, &ignored);
        int found = set ? likeness(set, origin, level_number, hash) : 0;
        level_set_close(found > most ? best : set);
        best = found > most ? set : best;
        most = max_int(most, found);
    }
    buffer_free(&list);
    return best;
}
