#include "store/replay_file.h"

#include <errno.h>
#include <string.h>

#include "core/portable.h"
#include "core/text.h"
#include "store/replay.h"

enum { TITLE_SIZE = 33, MOST_NAMESAKES = 999 };

Path replays_folder(const char *home)
{
    return path_join(home, "replays");
}

Path attempts_folder(const char *home)
{
    return path_join(home, "replays/attempts");
}

static bool failed(const Path *path, Error *error)
{
    return error_set(error, "%s: cannot be written: %s", path->text, strerror(errno));
}

// Creates a file that was not there, numbering it if need be. NULL on failure.
static FILE *claim_name(Path *out, const Path *folder, const char *stem, Error *error)
{
    if (!folder_make(folder->text, error))
        return NULL;
    FILE *stream = NULL;
    errno = EEXIST;
    for (int number = 1; !stream && errno == EEXIST && number <= MOST_NAMESAKES; number++) {
        char name[256];
        if (number == 1)
            snprintf(name, sizeof name, "%s" REPLAY_EXTENSION, stem);
        else
            snprintf(name, sizeof name, "%s_%03d" REPLAY_EXTENSION, stem, number);
        *out = path_join(folder->text, name);
        stream = fopen(out->text, "wbx");
    }
    if (!stream)
        failed(out, error);
    return stream;
}

bool replay_file_create(ReplayFile *out, const char *home, const char *title, int64_t time,
                        Error *error)
{
    char plain[TITLE_SIZE] = "";
    size_t length = 0;
    for (; *title && length + 1 < sizeof plain; title++) {
        char lower = (char)(*title | ' ');
        if ((lower >= 'a' && lower <= 'z') || (*title >= '0' && *title <= '9'))
            plain[length++] = lower;
        else if (length > 0 && plain[length - 1] != '-')
            plain[length++] = '-';
    }
    if (length > 0 && plain[length - 1] == '-')
        plain[length - 1] = '\0';
    char stem[80];
    time_format(stem, sizeof stem, "%Y-%m-%d-%H%M%S-", time);
    size_t used = strlen(stem);
    text_copy(stem + used, sizeof stem - used, length ? plain : "run");

    Path folder = attempts_folder(home);
    out->stream = claim_name(&out->path, &folder, stem, error);
    if (out->stream) // so that a failed write says how much of it is in the file
        setvbuf(out->stream, NULL, _IONBF, 0);
    return out->stream != NULL;
}

bool replay_file_append(ReplayFile *file, Buffer *bytes, Error *error)
{
    size_t written = fwrite(bytes->data, 1, bytes->size, file->stream);
    bytes->size -= written;
    memmove(bytes->data, bytes->data + written, bytes->size);
    return bytes->size == 0 || failed(&file->path, error);
}

bool replay_file_promote(ReplayFile *file, const char *home, int32_t tics, Error *error)
{
    char stem[160];
    snprintf(stem, sizeof stem, "%s-%dm%02d.%02ds", name_of_file(file->path.text).text,
             tics / TICS_PER_SECOND / 60, tics / TICS_PER_SECOND % 60,
             tics % TICS_PER_SECOND * 100 / TICS_PER_SECOND);
    Path folder = replays_folder(home);
    Path path;
    FILE *placeholder = claim_name(&path, &folder, stem, error);
    if (!placeholder)
        return false;
    if (fclose(placeholder) != 0 || !file_rename(file->path.text, path.text)) {
        failed(&path, error);
        remove(path.text);
        return false;
    }
    file->path = path;
    return true;
}

bool replay_file_close(ReplayFile *file, bool sync, Error *error)
{
    if (!file->stream)
        return true;
    bool done = !sync || stream_sync(file->stream) || failed(&file->path, error);
    done = (fclose(file->stream) == 0 || failed(&file->path, error)) && done;
    file->stream = NULL;
    return done;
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
        Path path = path_join(folder.text, listing.names[i]);
        FileStatus status;
        bool ours = strspn(listing.names[i], "0123456789-") >= strlen("2000-01-01-000000-") &&
                    text_ends_any_case(path.text, REPLAY_EXTENSION);
        if (!ours || !file_status(&status, path.text))
            continue;
        most_bytes -= status.size;
        if (--most_files < 0 || most_bytes < 0)
            remove(path.text);
    }
    listing_free(&listing);
}
