#include "platform/looped_source.h"

#include <stdlib.h>
#include <string.h>

#include "assets/loop_tags.h"

// Past `start`, the file is always LOOP_TAGS_GROWTH bytes behind `position`.
typedef struct {
    SDL_RWops *file;
    Buffer start;
    Sint64 position;
} Looped;

static Looped *looped_of(SDL_RWops *source)
{
    return source->hidden.unknown.data1;
}

static Sint64 SDLCALL measure(SDL_RWops *source)
{
    return SDL_RWsize(looped_of(source)->file) + LOOP_TAGS_GROWTH;
}

static Sint64 SDLCALL seek(SDL_RWops *source, Sint64 offset, int whence)
{
    Looped *looped = looped_of(source);
    Sint64 to = offset + (whence == RW_SEEK_END   ? measure(source)
                          : whence == RW_SEEK_CUR ? looped->position
                                                  : 0);
    Sint64 in_file = SDL_max(to, (Sint64)looped->start.size) - LOOP_TAGS_GROWTH;
    if (to < 0 || SDL_RWseek(looped->file, in_file, RW_SEEK_SET) < 0)
        return -1;
    return looped->position = to;
}

static size_t SDLCALL read_records(SDL_RWops *source, void *data, size_t size, size_t count)
{
    Looped *looped = looped_of(source);
    size_t wanted = size * count;
    size_t done = 0;
    if (looped->position < (Sint64)looped->start.size) {
        done = SDL_min(wanted, looped->start.size - (size_t)looped->position);
        memcpy(data, looped->start.data + looped->position, done);
    }
    if (done < wanted)
        done += SDL_RWread(looped->file, (uint8_t *)data + done, 1, wanted - done);
    looped->position += (Sint64)done;
    return size ? done / size : 0;
}

static int SDLCALL close_source(SDL_RWops *source)
{
    Looped *looped = looped_of(source);
    int status = SDL_RWclose(looped->file);
    buffer_free(&looped->start);
    free(looped);
    SDL_FreeRW(source);
    return status;
}

static Bytes read_part(uint8_t *room, SDL_RWops *file, Sint64 from, size_t size)
{
    bool is_there = SDL_RWseek(file, SDL_max(from, 0), RW_SEEK_SET) >= 0;
    return (Bytes){room, is_there ? SDL_RWread(file, room, 1, size) : 0};
}

static bool mend_start(Buffer *out, SDL_RWops *file)
{
    uint8_t *room = malloc(LOOP_TAGS_START_BYTES + OGG_LONGEST_PAGE);
    if (!room)
        return false;
    Bytes start = read_part(room, file, 0, LOOP_TAGS_START_BYTES);
    bool done = loop_tags_lack_end(start) &&
                loop_tags_add_end(out, start,
                                  read_part(room + start.size, file,
                                            SDL_RWsize(file) - OGG_LONGEST_PAGE, OGG_LONGEST_PAGE));
    free(room);
    return done;
}

SDL_RWops *looped_source_over(SDL_RWops *file)
{
    if (!file)
        return NULL;
    Buffer start = {0};
    Looped *looped = mend_start(&start, file) ? malloc(sizeof *looped) : NULL;
    SDL_RWops *source = looped ? SDL_AllocRW() : NULL;
    if (source) {
        *looped = (Looped){.file = file, .start = start};
        *source = (SDL_RWops){.size = measure,
                              .seek = seek,
                              .read = read_records,
                              .close = close_source,
                              .hidden.unknown.data1 = looped};
    } else {
        free(looped);
        buffer_free(&start);
        source = file;
    }
    SDL_RWseek(source, 0, RW_SEEK_SET);
    return source;
}
