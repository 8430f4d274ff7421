#include "palette_png.h"

#include "core/file.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { MAX_COLOURS = 256 };

typedef struct {
    Rgba colours[MAX_COLOURS];
    int count;
} Palette;

// Adds the colour if it is new. Returns -1 if there is no room.
static int index_of(Palette *palette, Rgba colour)
{
    for (int i = 0; i < palette->count; i++)
        if (memcmp(&palette->colours[i], &colour, sizeof colour) == 0)
            return i;
    if (palette->count == MAX_COLOURS)
        return -1;
    palette->colours[palette->count] = colour;
    return palette->count++;
}

// Each row begins with a zero, which says that it is not filtered.
static bool index_rows(uint8_t *rows, Palette *palette, const Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        *rows++ = 0;
        for (int x = 0; x < canvas->width; x++) {
            int index = index_of(palette, canvas_get(canvas, x, y));
            if (index < 0)
                return false;
            *rows++ = (uint8_t)index;
        }
    }
    return true;
}

static void put_big_endian(Buffer *out, uint32_t value)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        buffer_u8(out, (uint8_t)(value >> shift));
}

// Writes the content as a chunk, and empties it for the next.
static void put_chunk(Buffer *file, const char *type, Buffer *content)
{
    put_big_endian(file, (uint32_t)content->size);
    buffer_append(file, type, 4);
    uLong sum = crc32(0, (const Bytef *)type, 4);
    if (content->size > 0) {
        buffer_append(file, content->data, content->size);
        sum = crc32(sum, content->data, (uInt)content->size);
    }
    put_big_endian(file, (uint32_t)sum);
    file->failed |= content->failed;
    buffer_free(content);
}

static void put_head(Buffer *file, const Canvas *canvas, const Palette *palette)
{
    static const uint8_t eight_bit_palette[] = {8, 3, 0, 0, 0};
    Buffer content = {0};
    buffer_append(file, "\x89PNG\r\n\x1A\n", 8);
    put_big_endian(&content, (uint32_t)canvas->width);
    put_big_endian(&content, (uint32_t)canvas->height);
    buffer_append(&content, eight_bit_palette, sizeof eight_bit_palette);
    put_chunk(file, "IHDR", &content);
    for (int i = 0; i < palette->count; i++)
        buffer_append(&content, &palette->colours[i], 3);
    put_chunk(file, "PLTE", &content);
    for (int i = 0; i < palette->count; i++)
        buffer_u8(&content, palette->colours[i].a);
    put_chunk(file, "tRNS", &content);
}

static void put_pixels(Buffer *file, const uint8_t *rows, size_t size)
{
    Buffer content = {0};
    uLongf packed_size = compressBound(size);
    uint8_t *packed = buffer_extend(&content, packed_size);
    if (packed && compress2(packed, &packed_size, rows, size, Z_BEST_COMPRESSION) == Z_OK)
        content.size = packed_size;
    else
        content.failed = true;
    put_chunk(file, "IDAT", &content);
    put_chunk(file, "IEND", &content);
}

bool palette_png_save(const Canvas *canvas, const char *path, Error *error)
{
    size_t size = (size_t)(canvas->width + 1) * canvas->height;
    uint8_t *rows = art_allocate(size, 1);
    Palette palette = {.count = 1}; // transparency comes first, as it is sought most often
    if (!index_rows(rows, &palette, canvas)) {
        free(rows);
        return error_set(error, "%s: the picture has more than %d colours", path, MAX_COLOURS);
    }
    Buffer file = {0};
    put_head(&file, canvas, &palette);
    put_pixels(&file, rows, size);
    free(rows);
    bool saved =
        file.failed ? error_no_memory(error) : file_write(path, buffer_bytes(&file), error);
    buffer_free(&file);
    return saved;
}
