#include <stdio.h>

#include "cli/commands.h"
#include "core/text/text.h"
#include "formats/pack_writer.h"
#include "formats/zipped_pack.h"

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
    if (set)
        level_set_confine(set);
    bool done =
        set && check_whole_set(set, options, error) && pack_write_zip(path, folder, &files, error);
    if (done)
        printf("%s: %d %s\n", path, files.count, files.count == 1 ? "file" : "files");
    level_set_close(set);
    listing_free(&files);
    return status_of(done);
}
