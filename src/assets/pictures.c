// Pictures by name. One search serves both measuring and loading, so the two agree: with no Image
// to fill, nothing is decoded.
#include <string.h>

#include "assets/budget.h"
#include "assets/classic_pack.h"
#include "assets/collage.h"
#include "assets/sources.h"
#include "core/hash.h"
#include "core/text/text.h"

#define TEXTURES "textures/"

enum {
    TEXTURE_MAX_SIDE = 512,
    TEXTURE_MAX_FRAMES = 32,
    EAST_WEST_BRIGHTNESS = 208, // of 256
    COLLAGE_MIB = 96,           // its pieces, and the strip that they make
};

// These stay loaded beside any level's, so they are kept to a size that a screen can show.
static const struct {
    const char *start;
    int most_side;
} screen_pictures[] = {{"ui/icon", 128}, {"ui/face", 128}, {"ui/logo", 1024}, {"ui/title", 2048}};

static bool check_texture(Image image, Error *error)
{
    int side = image.height;
    if (image_frame_count(image) > TEXTURE_MAX_FRAMES)
        return error_set(error, "it has %d frames; the limit for a texture is %d",
                         image_frame_count(image), TEXTURE_MAX_FRAMES);
    if (side <= TEXTURE_MAX_SIDE && (side & (side - 1)) == 0 && image.width % side == 0)
        return true;
    return error_set(error,
                     "it is %d x %d; a texture is a square, or a row of squares, whose side is a "
                     "power of two up to %d",
                     image.width, image.height, TEXTURE_MAX_SIDE);
}

static bool from_file(Assets *assets, Source source, const char *name, PictureInfo *info,
                      Image *out)
{
    Path path;
    Error error;
    if (!sources_find(assets, source, name, &path))
        return false;
    if (picture_file_measure(info, path.text, &error) &&
        (!text_starts_any_case(name, TEXTURES) || check_texture(picture_outline(*info), &error) ||
         error_prefix(&error, "%s: ", path.text)) &&
        (!out || picture_file_read(out, path.text, &error)))
        return true;
    assets_warn(assets, "%s", error.text);
    return false;
}

static uint64_t key_of_placing(uint64_t key, const Cutout *cutout)
{
    const int64_t parts[] = {cutout->x,       cutout->y,           cutout->width,   cutout->height,
                             cutout->margin,  cutout->sheet_index, cutout->spacing, cutout->has_key,
                             cutout->key,     cutout->flips,       cutout->fade,    cutout->inset.x,
                             cutout->inset.y, cutout->frame};
    for (int i = 0; i < COUNT_OF(parts); i++)
        key = key_with(key, (uint64_t)parts[i]);
    return key;
}

static bool measure_collage(PictureInfo *out, Assets *assets, const Cutout *cutouts, int count,
                            Error *error)
{
    *out = (PictureInfo){0};
    int frames = cutouts[count - 1].frame + 1;
    for (const Cutout *cutout = cutouts; cutout < cutouts + count; cutout++) {
        PictureInfo piece;
        if (cutout->file.text[0] && !cutout_measure(&piece, cutout, TEXTURE_MAX_SIDE, error))
            return false;
        if (!cutout->file.text[0] && !assets_measure_wall(assets, cutout->named.text, &piece))
            return error_set(error, "there is no \"%s\" among the textures", cutout->named.text);
        out->key = key_of_placing(key_with(out->key, piece.key), cutout);
        out->height = max_int(out->height, piece.height);
        if (cutouts[count - 1].frame == 0)
            frames = max_int(frames, image_frame_count(picture_outline(piece)));
        if (piece.decoding_bytes > out->decoding_bytes)
            out->decoding_bytes = piece.decoding_bytes;
    }
    while (out->height * frames > IMAGE_MAX_SIDE)
        out->height /= 2;
    out->width = out->height * frames;
    out->decoding_bytes += count > 1 ? COLLAGE_MIB * MEBIBYTE : 0;
    return true;
}

static bool from_collage(Assets *assets, const char *name, PictureInfo *info, Image *out)
{
    const LevelSources *level = &assets->level;
    if (assets->in_collage || level->cutout_count == 0 || !text_starts_any_case(name, TEXTURES))
        return false;
    const Cutout *first = level->cutouts;
    const Cutout *end = first + level->cutout_count;
    while (first < end &&
           strcmp(level->textures[first->texture].text, name + strlen(TEXTURES)) != 0)
        first++;
    int count = 0;
    while (first + count < end && first[count].texture == first->texture)
        count++;
    if (count == 0)
        return false;
    Error error;
    assets->in_collage = true;
    bool done =
        out ? collage_load(out, first, count, assets, &assets->sheet, TEXTURE_MAX_SIDE, &error)
            : measure_collage(info, assets, first, count, &error);
    assets->in_collage = false;
    if (!done)
        assets_warn(assets, "%s", error.text);
    return done;
}

// The classic pictures are so small that the way to measure one is to make it.
static bool take_classic(Assets *assets, const char *name, Image picture, PictureInfo *info,
                         Image *out)
{
    *info = (PictureInfo){key_with(assets->vswap_key, hash_bytes(bytes_of_text(name))),
                          picture.width, picture.height, .decoding_bytes = 0};
    if (out)
        *out = picture;
    else
        image_free(&picture);
    return true;
}

static bool find_picture(Assets *assets, const char *name, PictureInfo *info, Image *out)
{
    Image classic;
    return from_collage(assets, name, info, out) || from_file(assets, FROM_MAP, name, info, out) ||
           (classic_pack_picture(&assets->vswap, name, &classic) &&
            take_classic(assets, name, classic, info, out)) ||
           from_file(assets, FROM_GAME, name, info, out);
}

bool assets_measure_picture(Assets *assets, const char *name, PictureInfo *out)
{
    return find_picture(assets, name, out, NULL);
}

bool assets_picture(Assets *assets, const char *name, Image *out)
{
    *out = (Image){0};
    PictureInfo info;
    Error ignored;
    if (!find_picture(assets, name, &info, out))
        return false;
    for (int i = 0; i < COUNT_OF(screen_pictures); i++)
        if (text_starts_any_case(name, screen_pictures[i].start))
            return image_shrink(out, screen_pictures[i].most_side, &ignored);
    return true;
}

void wall_darken(Image image)
{
    for (int i = 0; i < image.width * image.height; i++) {
        uint32_t pixel = image.pixels[i];
        uint32_t red_blue = (pixel & 0xFF00FF) * EAST_WEST_BRIGHTNESS >> 8 & 0xFF00FF;
        uint32_t green = (pixel & 0xFF00) * EAST_WEST_BRIGHTNESS >> 8 & 0xFF00;
        if (pixel >> 24 != ALPHA_GLOWS)
            image.pixels[i] = (pixel & 0xFF000000U) | red_blue | green;
    }
}

static bool shorten(Name *name)
{
    char *dash = strrchr(name->text, '-');
    if (dash)
        *dash = '\0';
    return dash != NULL;
}

static bool find_wall(Assets *assets, const char *name, bool east_west, PictureInfo *info,
                      Image *out)
{
    Name shorter = name_of(name);
    do {
        Image classic;
        Path own;
        if (assets_have_classic_art(assets) &&
            !assets_own_name(assets, path_join("textures", shorter.text).text, &own) &&
            classic_pack_wall(&assets->vswap, shorter.text, east_west, &classic))
            return take_classic(assets, shorter.text, classic, info, out);
        if (find_picture(assets, path_join("textures", shorter.text).text, info, out)) {
            if (out && east_west)
                wall_darken(*out);
            return true;
        }
    } while (shorten(&shorter));
    return false;
}

bool assets_measure_wall(Assets *assets, const char *name, PictureInfo *out)
{
    return find_wall(assets, name, false, out, NULL);
}

bool assets_wall(Assets *assets, const char *name, bool east_west, Image *out)
{
    PictureInfo info;
    *out = (Image){0};
    return find_wall(assets, name, east_west, &info, out);
}

bool assets_texture(Assets *assets, const char *name, Image *out)
{
    return assets_wall(assets, name, false, out);
}

bool assets_own_texture(Assets *assets, const char *name, Path *out)
{
    Name shorter = name_of(name);
    do {
        Path ours;
        Path path = path_join("textures", shorter.text);
        if (assets_own_name(assets, path.text, out))
            return true;
        if (sources_find(assets, FROM_GAME, path.text, &ours))
            return false;
    } while (shorten(&shorter));
    return false;
}
