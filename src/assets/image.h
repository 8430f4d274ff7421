// Pictures in memory, and PNG files.
#pragma once
#include "core/bytes.h"
#include "core/error.h"

enum {
    IMAGE_MAX_SIDE = 4096,
    IMAGE_MAX_STRIP_WIDTH = 8192, // of a row of square frames, if it has no more pixels in all
    IMAGE_ALIGNMENT = 64,         // in bytes: a cache line, which a frame is fastest to start on
    ALPHA_GLOWS = 254,
    PNG_HEADER_BYTES = 25,
};

// Pixels are 0xAARRGGBB. An Image may be a window onto another's pixels, or onto the screen's.
typedef struct {
    uint32_t *pixels;
    int width, height;
    int pitch; // in pixels
} Image;

// Starts transparent black. On failure there is nothing to free.
bool image_create(Image *out, int width, int height, Error *error);
void image_free(Image *image);

typedef struct {
    int width, height;
    bool is_deep; // 16 bits a channel
} PngHeader;

// From the file's first bytes. It refuses a picture that is past the limit.
bool png_read_header(PngHeader *out, Bytes file, Error *error);

bool image_decode_png(Image *out, Bytes file, Error *error);

// Without `with_alpha` the file is opaque, whatever the top bytes hold.
bool image_encode_png(Buffer *out, Image image, bool with_alpha, Error *error);
bool image_write_png(const char *path, Image image, bool with_alpha, Error *error);

// Fills `target` with the picture, averaging where it shrinks.
void image_resample(Image target, Image picture);

// Halves the picture until no side of a frame is longer than `most_side`. It keeps its frames.
// If memory runs out it is freed.
bool image_shrink(Image *image, int most_side, Error *error);

// The size that image_shrink would give, with no pixels.
Image image_shrunk(Image image, int most_side);

static inline uint32_t *image_row(Image image, int y)
{
    return image.pixels + (ptrdiff_t)y * image.pitch;
}

static inline Image image_window(Image image, int x, int y, int width, int height)
{
    return (Image){image_row(image, y) + x, width, height, image.pitch};
}

// A strip is a row of square frames. Any other picture is one frame.
static inline int image_frame_count(Image strip)
{
    return strip.height > 0 && strip.width % strip.height == 0 ? strip.width / strip.height : 1;
}

static inline Image image_frame(Image strip, int frame)
{
    int width = strip.width / image_frame_count(strip);
    return image_window(strip, frame * width, 0, width, strip.height);
}
