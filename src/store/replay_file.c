#include "store/replay_file.h"

#include <string.h>

#include "core/portable.h"
#include "core/text/text.h"
#include "store/replay.h"

enum { TITLE_SIZE = 33, MOST_NAMESAKES = 999 };

#define DATE_PATTERN "0000-00-00-000000-" // each 0 stands for a digit
#define NAMESAKE_PATTERN "_000"

Path replays_folder(const char *home)
{
    return path_join(home, "replays");
}

Path attempts_folder(const char *home)
{
    return path_join(home, "replays/attempts");
}

// Small letters, digits and dashes, which are safe on any system.
static Name plain_title(const char *title)
{
    Name plain = {""};
    size_t length = 0;
    for (; *title && length + 1 < TITLE_SIZE; title++) {
        char lower = (char)(*title | ' ');
        if ((lower >= 'a' && lower <= 'z') || (*title >= '0' && *title <= '9'))
            plain.text[length++] = lower;
        else if (length > 0 && plain.text[length - 1] != '-')
            plain.text[length++] = '-';
    }
    if (length > 0 && plain.text[length - 1] == '-')
        plain.text[length - 1] = '\0';
    return length ? plain : name_of("run");
}

// Under a name that is not taken, numbering it if need be.
static bool create(ReplayFile *file, const Path *folder, const char *ending, Bytes recording,
                   Error *error)
{
    char date[32];
    time_format(date, sizeof date, "%Y-%m-%d-%H%M%S-", file->time);
    if (!folder_make(folder->text, error))
        return false;
    for (int number = 1; number <= MOST_NAMESAKES; number++) {
        char namesake[16] = "";
        char name[256];
        if (number > 1)
            text_format(namesake, sizeof namesake, "_%03d", number);
        text_format(name, sizeof name, "%s%s%s%s" REPLAY_EXTENSION, date,
                    plain_title(file->title.text).text, ending, namesake);
        Path path = path_join(folder->text, name);
        FileStatus taken;
        if (file_create(path.text, recording, error)) {
            file->path = path;
            file->size = recording.size;
            return true;
        }
        if (!file_status(&taken, path.text))
            break;
    }
    return false;
}

static bool is_as_left(const ReplayFile *file)
{
    FileStatus status;
    return file_status(&status, file->path.text) && status.size == (int64_t)file->size;
}

bool replay_file_update(ReplayFile *file, const char *home, Bytes recording, Error *error)
{
    if (recording.size == file->size)
        return true;
    if (!is_as_left(file)) {
        Path folder = attempts_folder(home);
        attempts_prune(home, ATTEMPTS_MOST_BYTES, ATTEMPTS_MOST_FILES - 1);
        return create(file, &folder, "", recording, error);
    }
    Bytes rest = {recording.data + file->size, recording.size - file->size};
    if (!file_append(file->path.text, (int64_t)file->size, rest, error))
        return false;
    file->size = recording.size;
    return true;
}

bool replay_file_finish(ReplayFile *file, const char *home, int32_t tics, Bytes recording,
                        Error *error)
{
    char ending[32];
    text_format(ending, sizeof ending, "-%dm%02d.%02ds", tics / TICS_PER_SECOND / 60,
                tics / TICS_PER_SECOND % 60, tics % TICS_PER_SECOND * 100 / TICS_PER_SECOND);
    ReplayFile attempt = *file;
    Path folder = replays_folder(home);
    Error ignored; // an attempt that stays is pruned in its turn
    if (!create(file, &folder, ending, recording, error)) {
        if (is_as_left(file)) // there may be room for the last steps, if not for a copy
            replay_file_update(file, home, recording, &ignored);
        return false;
    }
    if (is_as_left(&attempt))
        file_remove(attempt.path.text, &ignored);
    return true;
}

// The rest of the text, or NULL if it does not start so.
static const char *after_pattern(const char *text, const char *pattern)
{
    for (; *pattern; pattern++, text++)
        if (*pattern == '0' ? *text < '0' || *text > '9' : *text != *pattern)
            return NULL;
    return text;
}

// The title in a name of the form that `create` gives; otherwise empty.
static Name title_in_name(const char *name)
{
    const char *title = after_pattern(name, DATE_PATTERN);
    size_t length = title ? strspn(title, "abcdefghijklmnopqrstuvwxyz0123456789-") : 0;
    Name found = {""};
    if (length == 0 || length >= TITLE_SIZE)
        return found;
    const char *rest = after_pattern(title + length, NAMESAKE_PATTERN);
    if (strcmp(rest ? rest : title + length, REPLAY_EXTENSION) == 0)
        memcpy(found.text, title, length);
    return found;
}

static bool is_title_of(const char *title, const Name *name)
{
    return strcmp(title, plain_title(name->text).text) == 0;
}

// The first release named a file after its maps or its first level, and did not store which.
static bool is_title_of_levels(const char *title, const Replay *replay)
{
    Level level;
    Error ignored;
    if (is_title_of(title, &replay->levels->origin.name) ||
        !level_store_load(&level, replay->levels, replay->start.level_number, &ignored))
        return true;
    bool same = is_title_of(title, &level.name);
    level_free(&level);
    return same;
}

// "-keep" leaves a name in the game's form, so only the file's content can tell.
static bool was_renamed(const char *path, const char *title)
{
    Replay replay;
    Error ignored; // no file that cannot be played is worth keeping
    bool renamed = replay_load(&replay, path, NULL, &ignored) &&
                   !(replay.course.level_number ? is_title_of(title, &replay.course.name)
                                                : is_title_of_levels(title, &replay));
    replay_free(&replay);
    return renamed;
}

// Names start with the date, so the listing runs from the oldest.
void attempts_prune(const char *home, int64_t most_bytes, int most_files)
{
    Path folder = attempts_folder(home);
    Listing listing;
    Error ignored;
    if (!folder_list(&listing, folder.text, &ignored))
        return;
    for (int i = listing.count - 1; i >= 0; i--) {
        Name title = title_in_name(listing.names[i]);
        Path path = path_join(folder.text, listing.names[i]);
        FileStatus status;
        if (!title.text[0] || !file_status(&status, path.text))
            continue;
        most_bytes -= status.size;
        if ((--most_files < 0 || most_bytes < 0) && !was_renamed(path.text, title.text))
            file_remove(path.text, &ignored);
    }
    listing_free(&listing);
}
