#include "store/known_maps.h"

#include <string.h>

#include "core/portable.h"
#include "game/level_store.h"

// Each has one path a line. The first release's is only read: it is the evidence for which sets
// the names in that release's files meant.
#define OWN_LIST "played-maps.txt"
#define FIRST_RELEASE_LIST "known-maps.txt"

enum { MOST_LISTED = 1000 };
enum { SAME_NAME = 1, SAME_LEVEL = 2, SAME_CONTENT = 4, SAME_PLACE = 8 };

static void read_list(KnownMaps *known, Buffer *file, const Path *path, int most)
{
    Error ignored;
    char *rest = NULL;
    if (!file_read(file, path->text, &ignored))
        return;
    for (const char *line = strtok_r((char *)file->data, "\r\n", &rest);
         line && known->count < most; line = strtok_r(NULL, "\r\n", &rest))
        known->paths[known->count++] = line;
}

KnownMaps known_maps_read(const char *home)
{
    KnownMaps known = {0};
    Path own = path_join(home, OWN_LIST);
    Path first = path_join(home, FIRST_RELEASE_LIST);
    read_list(&known, &known.files[0], &own, MOST_LISTED);
    known.first_release_from = known.count;
    read_list(&known, &known.files[1], &first, KNOWN_MAPS_MOST);
    return known;
}

void known_maps_free(KnownMaps *known)
{
    for (int i = 0; i < COUNT_OF(known->files); i++)
        buffer_free(&known->files[i]);
    known->count = 0;
}

static bool put_first(const char *home, const char *path, Error *error)
{
    KnownMaps known = known_maps_read(home);
    int count = known.first_release_from;
    Buffer list = {0};
    buffer_print(&list, "%s\n", path);
    for (int i = 0; i < count; i++)
        if (strcmp(known.paths[i], path) != 0)
            buffer_print(&list, "%s\n", known.paths[i]);
    bool done = (count > 0 && strcmp(known.paths[0], path) == 0) ||
                ((!list.failed || error_no_memory(error)) &&
                 file_write(path_join(home, OWN_LIST).text, buffer_bytes(&list), error));
    buffer_free(&list);
    known_maps_free(&known);
    return done;
}

bool known_maps_add(const char *home, const LevelSet *set, Error *error)
{
    Path path = path_resolved(level_set_path(set));
    if (!path.text[0] || strpbrk(path.text, "\r\n"))
        return true;
    if (!folder_make(home, error))
        return false;
    FolderLock lock = folder_lock(home);
    bool done = put_first(home, path.text, error);
    folder_unlock(lock);
    return done;
}

bool set_has_level(const LevelSet *set, int number, uint64_t hash)
{
    Level level;
    Error ignored;
    if (!level_load_hashed(&level, set, number, hash, &ignored))
        return false;
    level_free(&level);
    return true;
}

static int likeness(const LevelSet *set, const Origin *origin, int level_number, uint64_t hash)
{
    Origin found = origin_of(set);
    if (found.classic != origin->classic)
        return 0;
    bool same_level = set_has_level(set, level_number, hash);
    int points = SAME_CONTENT * (found.content == origin->content) + SAME_LEVEL * same_level;
    // Classic data is no use without the very level, wherever it lies.
    points += SAME_PLACE * (found.place == origin->place && (same_level || !found.classic));
    // With a place to go by, a name alone shows only a namesake.
    bool name_counts = points > 0 || !origin->place;
    return points + SAME_NAME * (name_counts && origin_has_name(origin, &found.name));
}

LevelSet *known_maps_open(const char *home, const Origin *origin, int level_number, uint64_t hash,
                          const char *otherwise, Error *error)
{
    KnownMaps known = known_maps_read(home);
    LevelSet *best = level_set_open(otherwise, error);
    int most = best ? likeness(best, origin, level_number, hash) : 0;
    int enough = origin->place     ? SAME_PLACE
                 : origin->content ? SAME_CONTENT
                                   : SAME_LEVEL + SAME_NAME;
    for (int i = 0; most < enough && i < known.count; i++) {
        Error ignored; // it has moved or gone since it was played
        LevelSet *set = level_set_open(known.paths[i], &ignored);
        int found = set ? likeness(set, origin, level_number, hash) : 0;
        level_set_close(found > most ? best : set);
        best = found > most ? set : best;
        most = max_int(most, found);
    }
    known_maps_free(&known);
    return best;
}
