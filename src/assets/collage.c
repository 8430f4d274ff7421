#include "assets/collage.h"

#include <stdlib.h>
#include <string.h>

enum { STRIP_MILLISECONDS = 100, MOST_PIXELS_HELD = 16 << 20 };

static bool load_piece(Image *out, const Cutout *cutout, Assets *assets, CutoutSheet *sheet,
                       int most_side, Error *error)
{
    if (cutout->file.text[0])
        return cutout_load(out, cutout, sheet, most_side, error);
    return assets_texture(assets, cutout->named.text, out) ||
           error_set(error, "there is no \"%s\" among the textures", cutout->named.text);
}

static uint32_t faded(uint32_t pixel, uint32_t fade)
{
    uint32_t result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |= ((pixel >> shift & 0xFF) * (~fade >> shift & 0xFF) + 127) / 255 << shift;
    return result;
}

static uint32_t over(uint32_t top, uint32_t under)
{
    uint32_t top_weight = (top >> 24) * 255;
    uint32_t under_weight = (under >> 24) * (255 - (top >> 24));
    if (top >> 24 >= ALPHA_GLOWS || under >> 24 == 0)
        return top;
    if (top_weight == 0)
        return under;
    uint32_t total = top_weight + under_weight;
    uint32_t result = total / 255 << 24;
    for (int shift = 0; shift < 24; shift += 8)
        result |= ((top >> shift & 0xFF) * top_weight + (under >> shift & 0xFF) * under_weight +
                   total / 2) /
                      total
                  << shift;
    return result >> 24 == ALPHA_GLOWS ? result | 0xFF000000U : result; // no glow by accident
}

// Both are squares. What is inset stands on the middle of the frame's lower edge.
static void paste(Image frame, Image piece, const Cutout *cutout)
{
    int width = max_int(1, frame.width - frame.width * cutout->inset.x / CUTOUT_WHOLE_SIDE);
    int height = max_int(1, frame.height - frame.height * cutout->inset.y / CUTOUT_WHOLE_SIDE);
    Image box =
        image_window(frame, (frame.width - width) / 2, frame.height - height, width, height);
    int last = piece.height - 1;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            Point from = {(2 * x + 1) * piece.width / (2 * width),
                          (2 * y + 1) * piece.height / (2 * height)};
            from.x = cutout->flips & FLIP_MIRRORS_X ? last - from.x : from.x;
            from.y = cutout->flips & FLIP_MIRRORS_Y ? last - from.y : from.y;
            from = cutout->flips & FLIP_SWAPS_AXES ? (Point){from.y, from.x} : from;
            uint32_t *pixel = &image_row(box, y)[x];
            *pixel = over(faded(image_row(piece, from.y)[from.x], cutout->fade), *pixel);
        }
    }
}

// A named texture may be a strip itself. In a collage of one frame it keeps all of its own.
static bool assemble(Image *out, const Cutout *cutouts, const Image *pieces, int count,
                     Error *error)
{
    bool is_timed = cutouts[count - 1].frame > 0;
    int frames = cutouts[count - 1].frame + 1;
    int side = 1;
    for (int i = 0; i < count; i++) {
        frames = is_timed ? frames : max_int(frames, image_frame_count(pieces[i]));
        side = max_int(side, pieces[i].height);
    }
    while (side * frames > IMAGE_MAX_SIDE)
        side /= 2;
    if (!image_create(out, side * frames, side, error))
        return false;
    for (int frame = 0; frame < frames; frame++)
        for (int i = 0; i < count; i++)
            if (!is_timed || cutouts[i].frame == frame)
                paste(image_frame(*out, frame),
                      image_frame(pieces[i], frame % image_frame_count(pieces[i])), &cutouts[i]);
    return true;
}

bool collage_load(Image *out, const Cutout *cutouts, int count, Assets *assets, CutoutSheet *sheet,
                  int most_side, Error *error)
{
    while (most_side * (cutouts[count - 1].frame + 1) > IMAGE_MAX_SIDE ||
           (int64_t)most_side * most_side * count > MOST_PIXELS_HELD)
        most_side /= 2;
    Image *pieces = calloc((size_t)count, sizeof *pieces);
    if (!pieces)
        return error_no_memory(error);
    bool done = true;
    for (int i = 0, held = 0; done && i < count; i++) {
        done = load_piece(&pieces[i], &cutouts[i], assets, sheet, most_side, error);
        held += pieces[i].width * pieces[i].height;
        if (done && held > MOST_PIXELS_HELD)
            done = error_set(error,
                             "the pictures that are laid over one another in one tile pass the "
                             "limit of %d megapixels",
                             MOST_PIXELS_HELD >> 20);
    }
    done = done && assemble(out, cutouts, pieces, count, error);
    for (int i = 0; i < count; i++)
        image_free(&pieces[i]);
    free(pieces);
    return done;
}

// Shows each frame for as many tenths of a second as is nearest, so far as the strip has room.
static bool retime(Image *out, Image strip, const Cutout *cutouts, int count, bool *is_exact)
{
    int frames = cutouts[count - 1].frame + 1;
    int room = min_int(LEVEL_MAX_FRAMES, IMAGE_MAX_SIDE / strip.height);
    int shown[LEVEL_MAX_FRAMES];
    int length = 0;
    *is_exact = true;
    for (int i = 0; i < count; i++) {
        if (i > 0 && cutouts[i].frame == cutouts[i - 1].frame)
            continue;
        int wanted = (cutouts[i].milliseconds + STRIP_MILLISECONDS / 2) / STRIP_MILLISECONDS;
        int repeats = clamp_int(wanted, 1, room - length - (frames - 1 - cutouts[i].frame));
        *is_exact &= repeats * STRIP_MILLISECONDS == cutouts[i].milliseconds;
        while (repeats-- > 0)
            shown[length++] = cutouts[i].frame;
    }
    Error ignored;
    if (!image_create(out, length * strip.height, strip.height, &ignored))
        return false;
    for (int i = 0; i < length; i++)
        paste(image_frame(*out, i), image_frame(strip, shown[i]), &(Cutout){0});
    return true;
}

bool collage_for_saving(Image *out, const Level *level, TextureId texture, Assets *assets)
{
    const Cutout *cutouts = level_cutout(level, texture);
    int count = level_cutout_count(level, texture);
    const char *name = level->textures[texture].text;
    if (!assets_picture(assets, path_join("textures", name).text, out))
        return false;
    if (count == 0 || image_frame_count(*out) != cutouts[count - 1].frame + 1 ||
        image_frame_count(*out) == 1)
        return true;
    Image strip = *out;
    bool is_exact = false;
    *out = (Image){0};
    bool done = retime(out, strip, cutouts, count, &is_exact);
    image_free(&strip);
    assets_warn(assets,
                "the animation of \"%s\" becomes a strip of frames, which Tiled shows still%s",
                name, is_exact ? "" : "; its timing changes, as a strip has ten frames a second");
    return done;
}
