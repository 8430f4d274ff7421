#include "assets/cutout.h"

#include <string.h>

enum { LEAST_SIDE = 16 };

// Weighted by alpha, so that transparent pixels lend no colour.
static uint32_t average(Image window)
{
    uint64_t sums[4] = {0};
    for (int y = 0; y < window.height; y++) {
        for (int x = 0; x < window.width; x++) {
            uint32_t pixel = image_row(window, y)[x];
            for (int channel = 0; channel < 3; channel++)
                sums[channel] += (pixel >> 8 * channel & 0xFF) * (pixel >> 24);
            sums[3] += pixel >> 24;
        }
    }
    uint32_t pixel = (uint32_t)(sums[3] / (uint64_t)max_int(1, window.width * window.height)) << 24;
    for (int channel = 0; channel < 3 && sums[3] > 0; channel++)
        pixel |= (uint32_t)(sums[channel] / sums[3]) << 8 * channel;
    return pixel;
}

void image_resample(Image target, Image picture)
{
    for (int y = 0; y < target.height; y++) {
        int top = y * picture.height / target.height;
        int height = max_int(1, (y + 1) * picture.height / target.height - top);
        for (int x = 0; x < target.width; x++) {
            int left = x * picture.width / target.width;
            int width = max_int(1, (x + 1) * picture.width / target.width - left);
            image_row(target, y)[x] = average(image_window(picture, left, top, width, height));
        }
    }
}

static bool open_sheet(CutoutSheet *sheet, const Path *path, Error *error)
{
    if (sheet->picture.pixels && strcmp(sheet->file.text, path->text) == 0)
        return true;
    Buffer file;
    image_free(&sheet->picture);
    sheet->file = *path;
    if (!file_read(&file, path->text, error))
        return false;
    bool done = image_decode_png(&sheet->picture, buffer_bytes(&file), error);
    buffer_free(&file);
    return done || error_prefix(error, "%s: ", path->text);
}

bool cutout_load(Image *out, const Cutout *cutout, CutoutSheet *sheet, int most_side, Error *error)
{
    if (!open_sheet(sheet, &cutout->file, error))
        return false;
    Image picture = sheet->picture;
    Point corner = cutout_corner(cutout, picture.width);
    int width = cutout->width ? cutout->width : picture.width - corner.x;
    int height = cutout->height ? cutout->height : picture.height - corner.y;
    if (width < 1 || height < 1 || corner.x + width > picture.width ||
        corner.y + height > picture.height)
        return error_set(error, "%s: a tile at %d,%d lies outside its %d x %d pixels",
                         cutout->file.text, corner.x, corner.y, picture.width, picture.height);
    int side = LEAST_SIDE;
    while (side < min_int(max_int(width, height), most_side))
        side *= 2;
    if (!image_create(out, side, side, error))
        return false;
    image_resample(*out, image_window(picture, corner.x, corner.y, width, height));
    for (int i = 0; cutout->has_key && i < side * side; i++)
        if ((out->pixels[i] & 0xFFFFFF) == cutout->key)
            out->pixels[i] = 0;
    return true;
}
