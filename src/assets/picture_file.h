// Pictures on the disk: measured by their headers, and decoded only if the budget has room.
#pragma once
#include "assets/image.h"

// What is known of a picture before it is decoded.
typedef struct {
    uint64_t key; // the same for the same picture, until its file changes
    int width, height;
    size_t decoding_bytes; // the most that is held while it is read
} PictureInfo;

// Errors name the file.
bool picture_file_measure(PictureInfo *out, const char *path, Error *error);
bool picture_file_read(Image *out, const char *path, Error *error);

// For building a key out of its parts.
uint64_t key_with(uint64_t key, uint64_t part);

// An Image of its size with no pixels, for image_frame_count and image_shrunk.
static inline Image picture_outline(PictureInfo info)
{
    return (Image){.width = info.width, .height = info.height};
}
