#include "assets/image.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "core/file.h"
#include "core/portable.h"

bool image_create(Image *out, int width, int height, Error *error)
{
    uint32_t *pixels =
        memory_aligned(IMAGE_ALIGNMENT, (size_t)width * (size_t)height * sizeof *pixels);
    *out = pixels ? (Image){pixels, width, height, width} : (Image){0};
    return pixels || error_no_memory(error);
}

void image_free(Image *image)
{
    memory_aligned_free(image->pixels);
    *image = (Image){0};
}

static uint32_t read_big_u32(Reader *in)
{
    uint32_t value = 0;
    for (int i = 0; i < 4; i++)
        value = value << 8 | read_u8(in);
    return value;
}

// The decoder unpacks all the data, however little of it the picture needs.
static bool unpacks_within(Bytes file, size_t most)
{
    enum { SIGNATURE_BYTES = 8, DEFLATE_BEST_RATIO = 1032 };
    z_stream stream = {0};
    if (file.size <= FILE_MAX_BYTES / DEFLATE_BEST_RATIO)
        return true;
    int status = inflateInit(&stream);
    for (Reader in = reader_at(file, SIGNATURE_BYTES); reader_left(&in) > 0; read_u32(&in)) {
        uint32_t size = read_big_u32(&in);
        Bytes type = read_bytes(&in, 4);
        stream.next_in = read_bytes(&in, size).data;
        stream.avail_in = !in.overrun && memcmp(type.data, "IDAT", 4) == 0 ? size : 0;
        while (status == Z_OK && stream.avail_in > 0 && stream.total_out <= most) {
            uint8_t unwanted[16384];
            stream.next_out = unwanted;
            stream.avail_out = sizeof unwanted;
            status = inflate(&stream, Z_NO_FLUSH);
        }
    }
    inflateEnd(&stream);
    return stream.total_out <= most && (status == Z_OK || status == Z_STREAM_END);
}

bool png_read_header(PngHeader *out, Bytes file, Error *error)
{
    static const char start[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
    if (file.size < PNG_HEADER_BYTES || memcmp(file.data, start, sizeof start - 1) != 0)
        return error_set(error, "it is not a PNG picture");
    Reader in = reader_at(file, 16);
    uint32_t width = read_big_u32(&in);
    uint32_t height = read_big_u32(&in);
    bool is_long_strip = width <= IMAGE_MAX_STRIP_WIDTH && height > 1 &&
                         height <= IMAGE_MAX_SIDE / 2 && width % height == 0;
    if ((width > IMAGE_MAX_SIDE && !is_long_strip) || height > IMAGE_MAX_SIDE)
        return error_set(error, "the picture is %u x %u; the limit is %d x %d", width, height,
                         IMAGE_MAX_SIDE, IMAGE_MAX_SIDE);
    *out = (PngHeader){(int)width, (int)height, read_u8(&in) > 8};
    return (width > 0 && height > 0) || error_set(error, "the picture has no pixels");
}

// The size is checked before the decoder sees the file, so that a refusal is quick.
static bool check_size(Bytes file, Error *error)
{
    PngHeader header;
    if (!png_read_header(&header, file, error))
        return false;
    size_t most =
        (header.is_deep ? 8 : 4) * ((size_t)header.width + 1) * ((size_t)header.height + 1);
    return unpacks_within(file, most) ||
           error_set(error, "the picture is damaged, or unpacks to more than its %d x %d pixels",
                     header.width, header.height);
}

bool image_decode_png(Image *out, Bytes file, Error *error)
{
    *out = (Image){0};
    if (!check_size(file, error))
        return false;
    int width = 0;
    int height = 0;
    uint8_t *rgba = stbi_load_from_memory(file.data, (int)file.size, &width, &height, NULL, 4);
    if (!rgba)
        return error_set(error, "the picture is damaged (%s)", stbi_failure_reason());
    bool done = image_create(out, width, height, error);
    const uint8_t *in = rgba;
    for (int i = 0, count = done ? width * height : 0; i < count; i++, in += 4)
        out->pixels[i] =
            (uint32_t)in[3] << 24 | (uint32_t)in[0] << 16 | (uint32_t)in[1] << 8 | in[2];
    stbi_image_free(rgba);
    return done;
}

static void append_encoded(void *buffer, void *data, int size)
{
    buffer_append(buffer, data, (size_t)size);
}

bool image_encode_png(Buffer *out, Image image, bool with_alpha, Error *error)
{
    static const int shifts[] = {16, 8, 0, 24};
    int channels = with_alpha ? 4 : 3;
    uint8_t *bytes = malloc((size_t)image.width * (size_t)image.height * (size_t)channels);
    uint8_t *next = bytes;
    for (int y = 0; bytes && y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            for (int channel = 0; channel < channels; channel++)
                *next++ = (uint8_t)(image_row(image, y)[x] >> shifts[channel]);
    bool done = bytes && stbi_write_png_to_func(append_encoded, out, image.width, image.height,
                                                channels, bytes, 0);
    free(bytes);
    return (done && !out->failed) || error_no_memory(error);
}

bool image_write_png(const char *path, Image image, bool with_alpha, Error *error)
{
    Buffer file = {0};
    bool done = image_encode_png(&file, image, with_alpha, error) &&
                file_write(path, buffer_bytes(&file), error);
    buffer_free(&file);
    return done;
}
