#include "formats/tiled/cells.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include "core/bytes.h"
#include "core/text/base64.h"
#include "core/text/spelling.h"

static bool refuse_count(const char *how_many, int count, Error *error)
{
    return error_set(error, "the data has %s cells than the %d that its size needs", how_many,
                     count);
}

static bool decode_numbers(uint32_t *out, int count, const char *at, Error *error)
{
    int done = 0;
    while (*(at += strspn(at, ", \t\r\n"))) {
        const char *start = at;
        uint64_t value = 0;
        for (; *at >= '0' && *at <= '9' && value <= UINT32_MAX; at++)
            value = value * 10 + (uint64_t)(*at - '0');
        if (at > start && *at == '.') // as a script may write a whole number
            at += 1 + strspn(at + 1, "0");
        if (at == start || *at == '.' || (*at >= '1' && *at <= '9') || value > UINT32_MAX)
            return error_set(error, "cell %d is \"%.*s\", which is no tile's number", done + 1,
                             min_int((int)strcspn(start, ",\n"), 20), start);
        if (done == count)
            return refuse_count("more", count, error);
        out[done++] = (uint32_t)value;
    }
    return done == count || refuse_count("fewer", count, error);
}

// Each returns whether the data gave exactly `size` bytes.
static bool unpack_plain(void *out, size_t size, Bytes stored)
{
    return stored.size == size && memcpy(out, stored.data, size);
}

static bool unpack_deflate(void *out, size_t size, Bytes stored)
{
    enum { EITHER_HEADER = 32 };
    z_stream stream = {.next_in = stored.data,
                       .avail_in = (uInt)stored.size,
                       .next_out = out,
                       .avail_out = (uInt)size};
    if (inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) != Z_OK)
        return false;
    bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

static bool unpack_zstd(void *out, size_t size, Bytes stored)
{
    return ZSTD_decompress(out, size, stored.data, stored.size) == size;
}

bool tiled_cells_decode(uint32_t *out, int count, const char *data, const char *encoding,
                        const char *compression, Error *error)
{
    static const char *const encodings[] = {"csv", "base64"};
    static const char *const compressions[] = {"none", "zlib", "gzip", "zstd"};
    static bool (*const unpackers[])(void *, size_t, Bytes) = {unpack_plain, unpack_deflate,
                                                               unpack_deflate, unpack_zstd};
    int is_base64 = 0;
    int method = 0;
    if (*encoding && !word_choose(&is_base64, encoding, encodings, 2, "an encoding", error))
        return false;
    if (!is_base64)
        return decode_numbers(out, count, data, error);
    if (*compression && !word_choose(&method, compression, compressions, COUNT_OF(compressions),
                                     "a compression", error))
        return false;

    Buffer stored = {0};
    size_t size = 4 * (size_t)count;
    bool done = base64_decode(&stored, data, error) &&
                (unpackers[method](out, size, buffer_bytes(&stored)) ||
                 error_set(error, "the data is damaged, or is not the %d cells that its size needs",
                           count));
    buffer_free(&stored);
    Reader in = reader_at((Bytes){(const uint8_t *)out, size}, 0);
    for (int i = 0; done && i < count; i++)
        out[i] = read_u32(&in);
    return done;
}
