#include "assets/cutout.h"

#include <string.h>

enum { LEAST_SIDE = 16 };

typedef struct {
    Point corner;
    int width, height;
    int side; // of its texture
} Cut;

static bool find_cut(Cut *out, const Cutout *cutout, Image picture, int most_side, Error *error)
{
    Point corner = cutout_corner(cutout, picture.width);
    int width = cutout->width ? cutout->width : picture.width - corner.x;
    int height = cutout->height ? cutout->height : picture.height - corner.y;
    if (width < 1 || height < 1 || corner.x + width > picture.width ||
        corner.y + height > picture.height)
        return error_set(error, "%s: a tile at %d,%d lies outside its %d x %d pixels",
                         cutout->file.text, corner.x, corner.y, picture.width, picture.height);
    *out = (Cut){corner, width, height, LEAST_SIDE};
    while (out->side < min_int(max_int(width, height), most_side))
        out->side *= 2;
    return true;
}

bool cutout_measure(PictureInfo *out, const Cutout *cutout, int most_side, Error *error)
{
    Cut cut;
    if (!picture_file_measure(out, cutout->file.text, error) ||
        !find_cut(&cut, cutout, picture_outline(*out), most_side, error))
        return false;
    out->width = out->height = cut.side;
    return true;
}

static bool open_sheet(CutoutSheet *sheet, const Path *path, Error *error)
{
    if (sheet->picture.pixels && strcmp(sheet->file.text, path->text) == 0)
        return true;
    image_free(&sheet->picture);
    sheet->file = *path;
    return picture_file_read(&sheet->picture, path->text, error);
}

// The key goes before any pixels are mixed, or it would tinge the edges.
static bool resample_without(Image target, Image tile, Colour key, Error *error)
{
    Image keyed;
    if (!image_create(&keyed, tile.width, tile.height, error))
        return false;
    for (int y = 0; y < tile.height; y++)
        for (int x = 0; x < tile.width; x++)
            if ((image_row(tile, y)[x] & 0xFFFFFF) != key)
                image_row(keyed, y)[x] = image_row(tile, y)[x];
    image_resample(target, keyed);
    image_free(&keyed);
    return true;
}

bool cutout_load(Image *out, const Cutout *cutout, CutoutSheet *sheet, int most_side, Error *error)
{
    Cut cut;
    if (!open_sheet(sheet, &cutout->file, error) ||
        !find_cut(&cut, cutout, sheet->picture, most_side, error) ||
        !image_create(out, cut.side, cut.side, error))
        return false;
    Image tile = image_window(sheet->picture, cut.corner.x, cut.corner.y, cut.width, cut.height);
    bool done = true;
    if (cutout->has_key)
        done = resample_without(*out, tile, cutout->key, error);
    else
        image_resample(*out, tile);
    if (!done)
        image_free(out);
    return done;
}
