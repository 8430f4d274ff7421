#include "game/origin.h"
#include "core/tree.h"

#include <string.h>

static Path real_path(const LevelSet *set)
{
    Path real = path_resolved(level_set_path(set));
    return real.text[0] ? real : path_of(level_set_path(set));
}

Name origin_name(const LevelSet *set)
{
    Path path = real_path(set);
    return path_is_folder(path.text) ? name_of(path_name(path.text)) : name_of_file(path.text);
}

uint32_t origin_place(const char *resolved_path)
{
    return (uint32_t)hash_bytes(bytes_of_text(resolved_path));
}

// A file that cannot be read counts as empty; that is reported when its level is wanted.
static uint64_t content_hash(const LevelSet *set)
{
    const ClassicFiles *classic = level_set_classic_files(set);
    uint64_t hash = 1;
    Path last = {""};
    for (int number = 0; (number = level_set_after(set, number));) {
        Buffer file = {0};
        Error ignored;
        Path path = level_set_file(set, number);
        if (strcmp(path.text, last.text) == 0) // levels may share a file
            continue;
        last = path;
        if (classic)
            classic_files_read(&file, classic, CLASSIC_GAMEMAPS, &ignored);
        else
            tree_read(&file, path.text, &ignored);
        hash = hash_mix(hash + hash_bytes(buffer_bytes(&file)));
        buffer_free(&file);
    }
    return hash;
}

Origin origin_of(const LevelSet *set)
{
    return (Origin){.name = origin_name(set),
                    .classic = level_set_classic_files(set) != NULL,
                    .place = origin_place(real_path(set).text),
                    .content = content_hash(set)};
}

bool origin_has_name(const Origin *stored, const Name *name)
{
    // The first release cut a folder's name at its last dot.
    return strcmp(stored->name.text, name->text) == 0 ||
           (!stored->content && strcmp(stored->name.text, name_of_file(name->text).text) == 0);
}
