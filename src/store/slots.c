#include "store/slots.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/text/text.h"

enum { LONGEST_STEM = 40 };

static const char *const prefixes[SLOT_OTHER] = {
    [SLOT_QUICK] = "quick-", [SLOT_AUTO] = "auto-", [SLOT_LEFT] = "left-", [SLOT_NAMED] = "slot-"};

Path slot_for_game(const char *folder, SlotKind kind, const Game *game)
{
    // Only as much of the name as every file system takes.
    const char *maps = game->levels->origin.name.text;
    int plain = (int)strspn(maps, "abcdefghijklmnopqrstuvwxyz0123456789-_.");
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s%.*s-%016" PRIx64 SAVE_EXTENSION, prefixes[kind],
             min_int(plain, LONGEST_STEM), maps, game->levels->playthrough);
    return path_join(folder, name);
}

Path slot_unused(const char *folder)
{
    for (int number = 1;; number++) {
        char name[32];
        snprintf(name, sizeof name, "%s%d" SAVE_EXTENSION, prefixes[SLOT_NAMED], number);
        Path path = path_join(folder, name);
        if (!path_is_file(path.text))
            return path;
    }
}

SlotKind slot_kind(const char *path)
{
    SlotKind kind = SLOT_QUICK;
    while (kind < SLOT_OTHER && !text_starts_any_case(path_name(path), prefixes[kind]))
        kind++;
    return kind;
}

// A damaged file is copied under another name, so that it does not push out a good backup.
static bool back_up(const char *path, Error *error)
{
    SaveInfo info;
    Path backups = path_join(path_folder(path).text, SLOTS_BACKUPS);
    Path name;
    snprintf(name.text, sizeof name.text, "%s%s",
             save_peek(&info, NULL, path, error) ? "" : "damaged-", path_name(path));
    Buffer old;
    bool done = file_read(&old, path, error) && folder_make(backups.text, error) &&
                file_write(path_join(backups.text, name.text).text, buffer_bytes(&old), error);
    buffer_free(&old);
    return done;
}

bool slot_write(const char *path, const Game *game, SaveLabel label, Error *error)
{
    return (!path_is_file(path) || back_up(path, error)) && save_write(path, game, label, error);
}

bool slot_is_superseded(const SaveList *list, int index)
{
    const SaveEntry *entry = &list->entries[index];
    SlotKind kind = slot_kind(entry->path);
    uint64_t playthrough = entry->info.playthrough;
    if (entry->damaged || (kind != SLOT_AUTO && kind != SLOT_LEFT) || !playthrough ||
        playthrough == list->entries[0].info.playthrough)
        return false;
    while (--index >= 0)
        if (list->entries[index].info.playthrough == playthrough)
            return true;
    return false;
}
