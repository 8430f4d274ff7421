#include "level/level_set.h"

#include <stdlib.h>

#include "core/text.h"
#include "level/classic_level.h"

struct LevelSet {
    Path path;
    ClassicFiles files;
    Buffer maps;
    ClassicArchive archive;
};

static bool open_classic(LevelSet *set, Error *error)
{
    const ClassicFiles *files = &set->files;
    Buffer head = {0};
    bool done =
        classic_files_find(&set->files, set->path.text, error) &&
        classic_files_read(&head, files, CLASSIC_MAPHEAD, error) &&
        classic_files_read(&set->maps, files, CLASSIC_GAMEMAPS, error) &&
        classic_archive_read(&set->archive, buffer_bytes(&head), files->paths[CLASSIC_MAPHEAD].text,
                             buffer_bytes(&set->maps), files->paths[CLASSIC_GAMEMAPS].text, error);
    buffer_free(&head);
    return done;
}

LevelSet *level_set_open(const char *path, Error *error)
{
    LevelSet *set = calloc(1, sizeof *set);
    if (!set) {
        error_no_memory(error);
        return NULL;
    }
    set->path = path_of(path);
    if (open_classic(set, error))
        return set;
    level_set_close(set);
    return NULL;
}

void level_set_close(LevelSet *set)
{
    if (set)
        buffer_free(&set->maps);
    free(set);
}

bool level_set_has(const LevelSet *set, int number)
{
    return number >= 1 && number <= CLASSIC_SLOT_COUNT && set->archive.slots[number - 1].used;
}

int level_set_after(const LevelSet *set, int number)
{
    while (++number <= LEVEL_SET_MAX_LEVELS)
        if (level_set_has(set, number))
            return number;
    return 0;
}

static bool load_classic(Level *out, const LevelSet *set, int slot, Error *error)
{
    ClassicPlanes planes;
    if (!classic_planes_decode(&planes, &set->archive, slot, error))
        return false;
    bool registered = !text_equals_any_case(set->files.extension, ".WL1");
    bool done = classic_level_build(out, &planes, slot, registered, error);
    classic_planes_free(&planes);
    if (done)
        out->name = set->archive.slots[slot].name;
    return done;
}

bool level_set_load(Level *out, const LevelSet *set, int number, Error *error)
{
    if (!level_set_has(set, number))
        return error_set(error, "%s: there is no level %d", set->path.text, number);
    return load_classic(out, set, number - 1, error) ||
           error_prefix(error, "%s: level %d: ", set->files.paths[CLASSIC_GAMEMAPS].text, number);
}

const char *level_set_path(const LevelSet *set)
{
    return set->path.text;
}

bool level_set_is_single_map(const LevelSet *set)
{
    return !level_set_classic_files(set);
}

const ClassicFiles *level_set_classic_files(const LevelSet *set)
{
    return &set->files;
}
