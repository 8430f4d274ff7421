#include "core/folder_index.h"

#include <stdlib.h>
#include <string.h>

#include "core/system_files.h"
#include "core/text/text.h"
#include "core/tree.h"

typedef struct {
    char *path;
    Listing listing;
} Folder;

struct FolderIndex {
    Folder *folders;
    int count;
};

FolderIndex *folder_index_open(void)
{
    return calloc(1, sizeof(FolderIndex));
}

void folder_index_clear(FolderIndex *index)
{
    for (int i = 0; i < index->count; i++) {
        free(index->folders[i].path);
        listing_free(&index->folders[i].listing);
    }
    free(index->folders);
    *index = (FolderIndex){0};
}

void folder_index_close(FolderIndex *index)
{
    if (index)
        folder_index_clear(index);
    free(index);
}

Listing folder_index_list(FolderIndex *index, const char *folder)
{
    for (int i = 0; i < index->count; i++)
        if (strcmp(index->folders[i].path, folder) == 0)
            return index->folders[i].listing;
    Folder *folders = array_grow(index->folders, index->count, sizeof *folders);
    if (!folders)
        return (Listing){0};
    index->folders = folders;
    Folder added = {.path = strdup(folder)};
    Error ignored;
    if (added.path) {
        tree_list(&added.listing, folder, &ignored);
        folders[index->count++] = added;
    }
    return added.listing;
}

// Of the names that are not before `name`, the first.
static int place_in(Listing listing, const char *name)
{
    int low = 0;
    for (int high = listing.count; low < high;) {
        int middle = low + (high - low) / 2;
        if (text_compare_any_case(listing.names[middle], name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool folder_index_find(Path *out, FolderIndex *index, const char *folder, const char *name)
{
    FileStatus status;
    *out = path_join(folder, name);
    if (tree_status(&status, out->text)) {
        system_correct_case(out); // or a level would name its pictures differently on each system
        return true;
    }
    Listing listing = folder_index_list(index, folder);
    int at = place_in(listing, name);
    if (at >= listing.count || !text_equals_any_case(listing.names[at], name))
        return false;
    *out = path_join(folder, listing.names[at]);
    return true;
}

bool folder_index_find_inside(Path *out, FolderIndex *index, const char *folder,
                              const char *relative)
{
    Path parts = path_of(relative);
    char *rest = NULL;
    *out = path_of(folder);
    for (char *part = strtok_r(parts.text, "/", &rest); part; part = strtok_r(NULL, "/", &rest)) {
        Path parent = *out;
        if (strcmp(part, "..") == 0 || !folder_index_find(out, index, parent.text, part))
            return false;
    }
    return tree_is_file(out->text) && tree_lies_under(out->text, folder);
}
