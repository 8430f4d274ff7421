#include "shell/screenshots.h"

#include <string.h>
#include <time.h>

#include "assets/budget.h"
#include "core/portable.h"

enum { MOST_WAITING_PIXELS = 24 * 1024 * 1024, ENCODING_BYTES_PER_PIXEL = 7 };

bool screenshots_take(Screenshots *shots, const char *folder, Image frame, Error *error)
{
    int pixels = 0;
    for (int i = 0; i < shots->count; i++)
        pixels += shots->waiting[i].picture.width * shots->waiting[i].picture.height;
    if (shots->count == SCREENSHOTS_MOST_WAITING || pixels >= MOST_WAITING_PIXELS)
        return error_set(error, "No screenshot was taken: the last %d are still being written",
                         shots->count);
    size_t more = (size_t)frame.width * (size_t)frame.height;
    if (!budget_make_room(((size_t)pixels + more) * sizeof *frame.pixels +
                              more * ENCODING_BYTES_PER_PIXEL,
                          error))
        return error_prefix(error, "No screenshot was taken: ");
    Screenshot *shot = &shots->waiting[shots->count];
    if (!image_create(&shot->picture, frame.width, frame.height, error))
        return false;
    for (int y = 0; y < frame.height; y++)
        memcpy(image_row(shot->picture, y), image_row(frame, y),
               (size_t)frame.width * sizeof *frame.pixels);
    shot->time = time(NULL);
    if (shots->count++ == 0)
        shots->folder = path_of(folder);
    return true;
}

static Path unused_path(const Path *folder, int64_t time)
{
    char stamp[32];
    time_format(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", time);
    for (int number = 1;; number++) {
        char name[64];
        snprintf(name, sizeof name, "%s-%d.png", stamp, number);
        Path path = path_join(folder->text, name);
        if (!path_is_file(path.text))
            return path;
    }
}

static void write_first(void *context)
{
    Screenshots *shots = context;
    Buffer file = {0};
    shots->fault.text[0] = '\0';
    if (image_encode_png(&file, shots->waiting[0].picture, false, &shots->fault) &&
        folder_make(shots->folder.text, &shots->fault)) {
        shots->written = unused_path(&shots->folder, shots->waiting[0].time);
        file_create(shots->written.text, buffer_bytes(&file), &shots->fault);
    }
    buffer_free(&file);
}

bool screenshots_poll(Screenshots *shots, bool wait)
{
    if (shots->count == 0)
        return false;
    if (!shots->writer)
        shots->writer = background_start(write_first, shots);
    if (!shots->writer)
        write_first(shots);
    else if (!wait && !background_is_done(shots->writer))
        return false;
    background_finish(shots->writer);
    shots->writer = NULL;
    image_free(&shots->waiting[0].picture);
    memmove(shots->waiting, shots->waiting + 1, (size_t)--shots->count * sizeof *shots->waiting);
    return true;
}
