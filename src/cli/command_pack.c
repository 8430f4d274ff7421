#include <stdio.h>

#include "cli/commands.h"
#include "core/text/text.h"
#include "formats/pack_writer.h"
#include "formats/zipped_pack.h"
#include "game/level_hashes.h"

// 0 if it cannot be read, which the check then reports.
static uint64_t hash_of_level(const LevelSet *set, int number)
{
    Level level;
    Error ignored;
    if (!level_set_load(&level, set, number, &ignored))
        return 0;
    uint64_t hash = level_exact_hash(&level);
    level_free(&level);
    return hash;
}

// A folder with no pack.txt may take class defaults from outside itself, and a pack cannot.
static bool confine(LevelSet *set, Error *error)
{
    uint64_t hashes[LEVEL_SET_MAX_LEVELS + 1];
    for (int number = 0; (number = level_set_after(set, number));)
        hashes[number] = hash_of_level(set, number);
    level_set_confine(set);
    for (int number = 0; (number = level_set_after(set, number));) {
        uint64_t hash = hash_of_level(set, number);
        if (hash && hash != hashes[number])
            return error_set(error,
                             "%s: level %d would play differently in a pack; copy the Tiled "
                             "project that has its class defaults into this folder",
                             level_set_path(set), number);
    }
    return true;
}

Status command_pack(const Options *options, Error *error)
{
    const char *folder = options->operands[0];
    const char *path = option_text(options, OPTION_OUTPUT);
    if (!path)
        return usage_error(error, "pack needs -o and a file that ends in " PACK_EXTENSION);
    if (path_is_file(folder))
        return status_of(error_set(
            error, "%s: a pack is made from a folder; name the one that holds the maps", folder));
    Listing files;
    LevelSet *set =
        pack_list_files(&files, folder, error) ? open_set_to_check(options, error) : NULL;
    bool done = set && confine(set, error) && check_whole_set(set, options, error) &&
                pack_write_zip(path, folder, &files, error);
    if (done)
        printf("%s: %d %s\n", path, files.count, files.count == 1 ? "file" : "files");
    level_set_close(set);
    listing_free(&files);
    return status_of(done);
}
