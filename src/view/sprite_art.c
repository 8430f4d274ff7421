// Makes strips of sprites, and the sky.
#include <stdlib.h>
#include <string.h>

#include "assets/recolour.h"
#include "view/art_making.h"

void art_warn_of_missing(Assets *assets, const char *name)
{
    if (!assets_explain_missing(assets, name))
        assets_warn(assets, "there is no picture named \"%s\"; add %s.png beside the map", name,
                    name);
}

bool art_fit_picture(Image *picture, const char *name, int most_side, Assets *assets, Error *error)
{
    if (picture->pixels)
        return image_shrink(picture, most_side, error);
    art_warn_of_missing(assets, name);
    if (!image_create(picture, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, error))
        return false;
    for (int i = 0; i < PLACEHOLDER_SIDE * PLACEHOLDER_SIDE; i++)
        picture->pixels[i] = (i + i / PLACEHOLDER_SIDE) % 2 ? 0xFFC030C0 : 0xFF202020;
    return image_shrink(picture, most_side, error);
}

bool strip_create(Strip *out, Image image)
{
    out->frames = calloc((size_t)image_frame_count(image), sizeof *out->frames);
    bool done = out->frames != NULL;
    for (; done && out->count < image_frame_count(image); out->count++)
        done = sprite_texture_create(&out->frames[out->count], image_frame(image, out->count));
    image_free(&image);
    return done;
}

void strip_free(void *strip)
{
    Strip *whole = strip;
    for (int frame = 0; frame < whole->count; frame++)
        sprite_texture_free(&whole->frames[frame]);
    free(whole->frames);
}

static void free_sky(void *sky)
{
    image_free(sky);
}

static void erase_lower_half(Image image)
{
    for (int y = image.height / 2; y < image.height; y++)
        memset(image_row(image, y), 0, (size_t)image.width * sizeof *image.pixels);
}

void art_put_out(Image strip, bool flame)
{
    int side = image_frame(strip, 0).width;
    for (int y = 0; y < strip.height; y++) {
        uint32_t *row = image_row(strip, y);
        for (int x = 0; x < strip.width; x++) {
            uint32_t grey = ((row[x] >> 16 & 0xFF) + (row[x] >> 8 & 0xFF) + (row[x] & 0xFF)) / 10;
            if (x >= side)
                row[x] = row[x - side];
            else if (row[x] >> 24 == ALPHA_GLOWS)
                row[x] = flame ? 0 : 0xFF080808U + grey * 0x010101U;
        }
    }
}

Shared *sprite_art_make(const ArtNeed *need, const ArtPlan *plan, Assets *assets, Error *error)
{
    Image image;
    assets_picture(assets, need->name, &image);
    if (!art_fit_picture(&image, art_need_wanted(need).text, art_plan_side(plan, need), assets,
                         error))
        return NULL;
    bool is_sky = need->form == FORM_SKY;
    Shared *shared =
        shared_create(art_plan_key(plan, need), is_sky ? sizeof(Image) : sizeof(Strip),
                      art_plan_cost(plan, need, image), is_sky ? free_sky : strip_free, error);
    if (!shared) {
        image_free(&image);
        return NULL;
    }
    recolour_image(image, &need->recolour);
    if (need->uses & USE_UPPER_HALF)
        erase_lower_half(image);
    if (need->uses & (USE_UNLIT | USE_DOUSED))
        art_put_out(image, need->uses & USE_DOUSED);
    if (is_sky) {
        *(Image *)shared_value(shared) = image;
    } else if (!strip_create(shared_value(shared), image)) {
        shared_destroy(shared);
        error_no_memory(error);
        return NULL;
    }
    return shared;
}
