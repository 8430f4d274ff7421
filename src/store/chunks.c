#include "store/chunks.h"

#include <string.h>
#include <zlib.h>

#include "core/file.h"
#include "core/text/text.h"

enum { TAG_SIZE = 4 };

static uint32_t checksum_after(uint32_t checksum, const uint8_t *data, size_t size)
{
    return size ? (uint32_t)crc32_z(checksum, data, size) : checksum;
}

// Covers what was added since `start`.
static void write_checksum(ChunkWriter *out, size_t start)
{
    if (!out->bytes.failed)
        out->checksum =
            checksum_after(out->checksum, out->bytes.data + start, out->bytes.size - start);
    buffer_u32(&out->bytes, out->checksum);
}

ChunkWriter chunks_begin(const FileKind *kind)
{
    ChunkWriter out = {0};
    buffer_append(&out.bytes, kind->signature, sizeof kind->signature);
    buffer_u32(&out.bytes, kind->version);
    write_checksum(&out, 0);
    return out;
}

// The size has a checksum of its own, or a damaged one would look like a file cut short.
void chunk_write(ChunkWriter *out, const char *tag, Bytes content)
{
    size_t start = out->bytes.size;
    buffer_append(&out->bytes, tag, TAG_SIZE);
    buffer_u32(&out->bytes, (uint32_t)content.size);
    write_checksum(out, start);
    start = out->bytes.size;
    buffer_append(&out->bytes, content.data, content.size);
    write_checksum(out, start);
}

void chunk_write_buffer(ChunkWriter *out, const char *tag, Buffer *content)
{
    out->bytes.failed |= content->failed;
    chunk_write(out, tag, buffer_bytes(content));
    buffer_free(content);
}

bool chunks_store(ChunkWriter *chunks, const char *path, Error *error)
{
    bool done =
        (!chunks->bytes.failed || error_set(error, "%s: there is not enough memory", path)) &&
        (chunks->bytes.size <= FILE_MAX_BYTES || // or it could not be read again
         error_set(error, "%s: it would be larger than the limit of 64 MiB", path)) &&
        folder_make(path_folder(path).text, error) &&
        file_write(path, buffer_bytes(&chunks->bytes), error);
    buffer_free(&chunks->bytes);
    return done;
}

static bool read_checked(Bytes *out, ChunkReader *in, size_t size, Error *error)
{
    size_t start = in->in.at;
    *out = read_bytes(&in->in, size);
    uint32_t stored = read_u32(&in->in);
    in->torn = in->in.overrun;
    if (in->torn)
        return error_set(error, "the file is damaged: it is cut short at byte %zu", in->in.at);
    in->checksum = checksum_after(in->checksum, out->data, out->size);
    return in->checksum == stored ||
           error_set(error, "the file is damaged: bytes %zu to %zu do not match their checksum",
                     start, in->in.at - 1);
}

bool chunks_open(ChunkReader *out, Bytes file, const FileKind *kind, Error *error)
{
    *out = (ChunkReader){.in = reader_at(file, 0)};
    size_t size = sizeof kind->signature;
    if (file.size < size || memcmp(file.data, kind->signature, size) != 0)
        return error_set(error, "it is not an Ironkeep %s, or its first bytes are damaged",
                         kind->noun);
    Bytes head;
    if (!read_checked(&head, out, size + sizeof(uint32_t), error))
        return false;
    Reader in = reader_at(head, size);
    uint32_t version = read_u32(&in);
    return version <= kind->version ||
           error_set(error,
                     "it is a %s of format %u, from a later release; this one reads up to %u",
                     kind->noun, version, kind->version);
}

bool chunks_remain(const ChunkReader *in)
{
    return reader_left(&in->in) > 0;
}

bool chunk_read(Chunk *out, ChunkReader *in, Error *error)
{
    *out = (Chunk){0};
    Bytes head;
    if (!read_checked(&head, in, TAG_SIZE + sizeof(uint32_t), error))
        return false;
    memcpy(out->tag, head.data, TAG_SIZE);
    text_make_printable(out->tag);
    Reader size = reader_at(head, TAG_SIZE);
    return read_checked(&out->content, in, read_u32(&size), error);
}

bool chunk_is(const Chunk *chunk, const char *tag)
{
    return strcmp(chunk->tag, tag) == 0;
}

bool chunk_skip(const Chunk *chunk, Error *error)
{
    return (chunk->tag[0] >= 'a' && chunk->tag[0] <= 'z') ||
           error_set(error, "its \"%s\" chunk is out of place, or from a later release",
                     chunk->tag);
}
