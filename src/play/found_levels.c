#include "play/found_levels.h"

#include <string.h>

#include "core/portable.h"
#include "core/text/text.h"
#include "game/origin.h"

#define LIST_NAME "found-levels.txt"

// With the break before it too, so that searching for it finds only a whole line.
typedef struct {
    char text[2 * NAME_SIZE + 8];
} Entry;

static Entry entry_of(const LevelSet *set, int number)
{
    const Pack *pack = level_set_pack(set);
    Name level = name_of_file(level_set_file(set, number).text);
    if (!level_set_has_map_files(set))
        text_format(level.text, sizeof level.text, "%d", number);
    Entry entry;
    text_format(entry.text, sizeof entry.text, "\n%s: %s\n",
                pack->title.text[0] ? pack->title.text : origin_name(set).text, level.text);
    return entry;
}

static bool list_has(const Buffer *list, const Entry *entry)
{
    return list->size > 0 && strstr((const char *)list->data, entry->text);
}

static bool add_to_file(const char *path, const Entry *entry, Error *error)
{
    Buffer list = {0};
    bool done = !path_is_file(path) || file_read(&list, path, error);
    if (done && !list_has(&list, entry)) {
        buffer_print(&list, "%s%s", list.size ? "" : "; Secret levels that have been found.\n",
                     entry->text + 1);
        done = list.failed ? error_no_memory(error) : file_write(path, buffer_bytes(&list), error);
    }
    buffer_free(&list);
    return done;
}

bool found_levels_add(const char *home, const LevelSet *set, int number, Error *error)
{
    if (!pack_level_is_secret(level_set_pack(set), number))
        return true;
    if (!folder_make(home, error))
        return false;
    Entry entry = entry_of(set, number);
    FolderLock lock = folder_lock(home);
    bool done = add_to_file(path_join(home, LIST_NAME).text, &entry, error);
    folder_unlock(lock);
    return done;
}

void found_levels_hide(bool hidden[LEVEL_SET_MAX_LEVELS + 1], const char *home, const LevelSet *set)
{
    const Pack *pack = level_set_pack(set);
    Buffer list;
    Error ignored; // with no list, none has been found
    file_read(&list, path_join(home, LIST_NAME).text, &ignored);
    for (int i = 0; i < pack->secret_count; i++) {
        Entry entry = entry_of(set, pack->secrets[i].number);
        hidden[pack->secrets[i].number] = !list_has(&list, &entry);
    }
    buffer_free(&list);
}
