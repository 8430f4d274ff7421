#include "core/deflate.h"

#include <zlib.h>

void buffer_deflate(Buffer *out, Bytes content)
{
    buffer_u32(out, (uint32_t)content.size);
    uLong room = compressBound(content.size);
    uLongf size = room;
    uint8_t *packed = buffer_extend(out, room);
    if (packed && compress2(packed, &size, content.data, content.size, Z_BEST_SPEED) == Z_OK)
        out->size -= room - size;
    else
        out->failed = true;
}

bool bytes_inflate(Buffer *out, Bytes packed, size_t most, Error *error)
{
    *out = (Buffer){0};
    Reader in = reader_at(packed, 0);
    uLongf size = read_u32(&in);
    Bytes stream = read_bytes(&in, reader_left(&in));
    if (size > most)
        return error_set(error, "it unpacks to more than the limit of 64 MiB");
    uint8_t *data = buffer_extend(out, size);
    if (!data)
        return error_no_memory(error);
    if (uncompress(data, &size, stream.data, stream.size) == Z_OK && size == out->size)
        return true;
    buffer_free(out);
    return error_set(error, "the file is damaged: a chunk cannot be unpacked");
}
