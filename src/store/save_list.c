#include "store/save_list.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"

static int compare_newest_first(const void *left, const void *right)
{
    const SaveEntry *a = left;
    const SaveEntry *b = right;
    if (a->info.order != b->info.order)
        return a->info.order > b->info.order ? -1 : 1;
    return strcmp(a->path, b->path);
}

static bool add_entry(SaveList *list, const char *path, SaveListing how)
{
    SaveEntry *entries = array_grow(list->entries, list->count, sizeof *entries);
    if (!entries)
        return false;
    list->entries = entries;
    SaveEntry entry = {.path = strdup(path)};
    if (!entry.path)
        return false;
    Error ignored;
    entry.damaged = how == SAVES_QUICKLY ? !save_peek_start(&entry.info, path, &ignored)
                                         : !save_peek(&entry.info, NULL, path, &ignored);
    if (entry.damaged)
        entry.info = (SaveInfo){.name = name_of_file(path)};
    entries[list->count++] = entry;
    return true;
}

bool save_list_add(SaveList *list, const char *folder, SaveListing how, Error *error)
{
    Listing names = {0};
    if (path_is_folder(folder) && !folder_list(&names, folder, error))
        return false;
    bool done = true;
    for (int i = 0; done && i < names.count; i++)
        done = !text_ends_any_case(names.names[i], SAVE_EXTENSION) ||
               add_entry(list, path_join(folder, names.names[i]).text, how);
    listing_free(&names);
    if (list->count > 1)
        qsort(list->entries, (size_t)list->count, sizeof *list->entries, compare_newest_first);
    return done || error_no_memory(error);
}

int64_t save_list_next_order(const SaveList *list, int64_t time)
{
    int64_t newest = list->count ? list->entries[0].info.order : 0;
    int64_t now = save_order_at(time);
    return now > newest ? now : newest + (newest < SAVE_MOST_ORDER);
}

void save_list_drop(SaveList *list, int index)
{
    SaveEntry *entry = &list->entries[index];
    free(entry->path);
    memmove(entry, entry + 1, (size_t)(--list->count - index) * sizeof *entry);
}

void save_list_free(SaveList *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->entries[i].path);
    free(list->entries);
    *list = (SaveList){0};
}
