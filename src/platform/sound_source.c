#include "platform/sound_source.h"

#include "core/tree.h"
#include "core/zip_stream.h"

static ZipStream *stream_of(SDL_RWops *source)
{
    return source->hidden.unknown.data1;
}

static Sint64 SDLCALL measure(SDL_RWops *source)
{
    return zip_stream_size(stream_of(source));
}

static Sint64 SDLCALL seek(SDL_RWops *source, Sint64 offset, int whence)
{
    ZipStream *stream = stream_of(source);
    Sint64 from = whence == RW_SEEK_END   ? zip_stream_size(stream)
                  : whence == RW_SEEK_CUR ? zip_stream_position(stream)
                                          : 0;
    bool done = offset <= ZIP_MOST_BYTES && zip_stream_seek(stream, from + offset);
    return done ? from + offset : SDL_SetError("it is shorter than it says");
}

static size_t SDLCALL read_records(SDL_RWops *source, void *data, size_t size, size_t count)
{
    return size ? zip_stream_read(stream_of(source), data, size * count) / size : 0;
}

static int SDLCALL close_source(SDL_RWops *source)
{
    zip_stream_close(stream_of(source));
    SDL_FreeRW(source);
    return 0;
}

SDL_RWops *sound_source_open(const char *path)
{
    if (!tree_is_zipped(path))
        return SDL_RWFromFile(path, "rb");
    Error error;
    ZipStream *stream = tree_stream(path, &error);
    SDL_RWops *source = stream ? SDL_AllocRW() : NULL;
    if (source)
        *source = (SDL_RWops){.size = measure,
                              .seek = seek,
                              .read = read_records,
                              .close = close_source,
                              .hidden.unknown.data1 = stream};
    else if (stream)
        zip_stream_close(stream);
    else
        SDL_SetError("%s", error.text);
    return source;
}
