#include "formats/zipped_pack.h"

#include "core/text/text.h"
#include "formats/map_file.h"
#include "formats/pack_file.h"

// A zip of a zip's own folder is common, and so is a "maps" folder in that.
enum { DEEPEST = 3 };

typedef struct {
    Path folders[2];
    int count;
} Found;

static bool is_telling(const char *path, bool by_pack_file)
{
    return by_pack_file ? text_equals_any_case(path_name(path), PACK_FILE_NAME)
                        : map_file_has_ending(path) && tree_is_file(path);
}

static bool search(Found *found, const char *folder, bool by_pack_file, int depth, Error *error)
{
    Listing listing;
    if (!tree_list(&listing, folder, error))
        return false;
    bool done = true;
    bool is_here = false;
    for (int i = 0; i < listing.count && !is_here; i++)
        is_here = is_telling(path_join(folder, listing.names[i]).text, by_pack_file);
    if (is_here)
        found->folders[found->count++] = path_of(folder);
    for (int i = 0; done && !is_here && depth < DEEPEST && i < listing.count; i++) {
        Path below = path_join(folder, listing.names[i]);
        if (found->count < COUNT_OF(found->folders) && tree_is_folder(below.text))
            done = search(found, below.text, by_pack_file, depth + 1, error);
    }
    listing_free(&listing);
    return done;
}

bool zipped_pack_folder(Path *out, const char *zip, Error *error)
{
    Found found = {.count = 0};
    if (!search(&found, zip, true, 0, error) ||
        (found.count == 0 && !search(&found, zip, false, 0, error)))
        return false;
    *out = found.count > 0 ? found.folders[0] : path_of(zip);
    return found.count < 2 ||
           error_set(error, "%s: it has maps in both \"%s\" and \"%s\"; zip one of those folders",
                     zip, path_name(found.folders[0].text), path_name(found.folders[1].text));
}

bool zipped_pack_has_ending(const char *name)
{
    return text_ends_any_case(name, PACK_EXTENSION) || text_ends_any_case(name, ".zip");
}
