#include "limits/bombs.h"

#include <string.h>
#include <zlib.h>

#include "support/support.h"

static uint8_t zeros[MIB];

// After a full flush a block stands alone, so one that holds a MiB can be repeated.
static void write_deflated(Buffer *out, int mibs)
{
    uint8_t block[2048];
    z_stream stream = {
        .next_in = zeros, .avail_in = MIB, .next_out = block, .avail_out = sizeof block};
    require(deflateInit2(&stream, 9, Z_DEFLATED, -MAX_WBITS, 9, Z_DEFAULT_STRATEGY) == Z_OK);
    require(deflate(&stream, Z_FULL_FLUSH) == Z_OK && stream.avail_out > 0);
    for (int i = 0; i < mibs; i++)
        buffer_append(out, block, stream.total_out);
    deflateEnd(&stream);
    buffer_u16(out, 3); // an empty last block
}

static uint32_t crc_of_zeros(int mibs)
{
    uLong each = crc32(0, zeros, MIB);
    uLong crc = 0;
    for (int i = 0; i < mibs; i++)
        crc = crc32_combine(crc, each, MIB);
    return (uint32_t)crc;
}

static void write_big_u32(Buffer *out, uint32_t value)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        buffer_u8(out, (uint8_t)(value >> shift));
}

void bomb_zlib(Buffer *out, int mibs)
{
    enum { ADLER_MODULUS = 65521 };
    buffer_print(out, "\x78\xDA");
    write_deflated(out, mibs);
    write_big_u32(out, (uint32_t)((uint64_t)mibs * MIB % ADLER_MODULUS) << 16 | 1);
}

void bomb_gzip(Buffer *out, int mibs)
{
    buffer_append(out, (uint8_t[10]){0x1F, 0x8B, Z_DEFLATED}, 10);
    write_deflated(out, mibs);
    buffer_u32(out, crc_of_zeros(mibs));
    buffer_u32(out, (uint32_t)mibs * MIB);
}

// Each block is one byte, repeated.
void bomb_zstd(Buffer *out, int mibs)
{
    enum { BLOCK = 128 * 1024, REPEATED = 2, WINDOW_OF_A_BLOCK = 0x38 };
    buffer_append(out, (uint8_t[]){0x28, 0xB5, 0x2F, 0xFD, 0, WINDOW_OF_A_BLOCK}, 6);
    for (int left = mibs * (MIB / BLOCK); left > 0; left--)
        buffer_u32(out, BLOCK << 3 | REPEATED | (left == 1));
}

void bomb_zip(Buffer *out, int listed_mibs)
{
    static const char name[] = "MAPHEAD.WL6";
    Buffer data = {0};
    Buffer facts = {0}; // which stand both before the data and in the directory
    write_deflated(&data, BOMB_MIBS);
    buffer_append(&facts, (uint8_t[10]){20, 0, 0, 0, Z_DEFLATED}, 10);
    buffer_u32(&facts, crc_of_zeros(BOMB_MIBS));
    buffer_u32(&facts, (uint32_t)data.size);
    buffer_u32(&facts, (uint32_t)listed_mibs * MIB);
    buffer_u32(&facts, strlen(name));

    buffer_print(out, "PK\3\4");
    buffer_append(out, facts.data, facts.size);
    buffer_print(out, "%s", name);
    buffer_append(out, data.data, data.size);
    size_t directory = out->size;
    buffer_append(out, "PK\1\2\24", 6);
    buffer_append(out, facts.data, facts.size);
    buffer_append(out, zeros, 14);
    buffer_print(out, "%s", name);
    size_t end = out->size;
    buffer_append(out, "PK\5\6\0\0\0\0\1\0\1", 12);
    buffer_u32(out, (uint32_t)(end - directory));
    buffer_u32(out, (uint32_t)directory);
    buffer_u16(out, 0);
    buffer_free(&facts);
    buffer_free(&data);
}

// Empties the content.
static void write_png_chunk(Buffer *out, const char *type, Buffer *content)
{
    write_big_u32(out, (uint32_t)content->size);
    size_t start = out->size;
    buffer_print(out, "%s", type);
    buffer_append(out, content->data, content->size);
    write_big_u32(out, (uint32_t)crc32_z(0, out->data + start, out->size - start));
    buffer_free(content);
}

void bomb_png(Buffer *out, int width, int height, int mibs)
{
    Buffer content = {0};
    buffer_print(out, "\x89PNG\r\n\x1A\n");
    write_big_u32(&content, (uint32_t)width);
    write_big_u32(&content, (uint32_t)height);
    buffer_append(&content, (uint8_t[5]){8}, 5);
    write_png_chunk(out, "IHDR", &content);
    bomb_zlib(&content, mibs);
    write_png_chunk(out, "IDAT", &content);
    write_png_chunk(out, "IEND", &content);
}

void append_base64(Buffer *out, Bytes bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t bit = 0; bit < 8 * bytes.size; bit += 6) {
        size_t at = bit / 8;
        unsigned pair =
            (unsigned)bytes.data[at] << 8 | (at + 1 < bytes.size ? bytes.data[at + 1] : 0);
        buffer_u8(out, (uint8_t)digits[pair >> (10 - bit % 8) & 63]);
    }
}
