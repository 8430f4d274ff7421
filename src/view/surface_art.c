// Makes a texture, in just the forms that the level's tiles need.
#include <stdlib.h>

#include "assets/recolour.h"
#include "view/art_making.h"

#define CEILING_BRIGHTNESS 0.8F

enum { NORTH_SOUTH, EAST_WEST, SIDES };

// Stretched over each frame.
static void lay_over(Image picture, Image overlay)
{
    int side = image_frame(picture, 0).width;
    for (int y = 0; y < picture.height; y++) {
        const uint32_t *row = image_row(overlay, y * overlay.height / picture.height);
        for (int x = 0; x < picture.width; x++) {
            uint32_t texel = row[x % side * overlay.width / side];
            if (texel >> 31)
                image_row(picture, y)[x] = texel;
        }
    }
}

static void add_overlay(Image *pictures, const char *name, Assets *assets)
{
    Image overlay;
    if (!assets_picture(assets, name, &overlay))
        return;
    for (int side = 0; side < SIDES; side++)
        lay_over(pictures[side], overlay);
    image_free(&overlay);
}

static bool read_side(Image *out, const char *name, int side, int most_side, Assets *assets,
                      Error *error)
{
    assets_wall(assets, name, side == EAST_WEST, out);
    return art_fit_picture(out, path_join("textures", name).text, most_side, assets, error);
}

static bool read_sides(Image *pictures, const ArtNeed *need, const ArtPlan *plan, Assets *assets,
                       Error *error)
{
    // A damaged file gives way to another, which may be larger than the plan allows for.
    int most_side = min_int(art_plan_side(plan, need), need->info.height);
    bool railed = need->uses & USE_RAILED;
    Image *first = &pictures[NORTH_SOUTH];
    Image *second = &pictures[EAST_WEST];
    if (!read_side(first, railed ? RAIL_TEXTURE : need->name, NORTH_SOUTH, most_side, assets,
                   error))
        return false;
    recolour_image(*first, &need->recolour);
    if (!(need->uses & USE_WALL))
        return true;
    if (railed || assets_have_classic_art(assets)) {
        if (!read_side(second, need->name, EAST_WEST, most_side, assets, error))
            return false;
        recolour_image(*second, &need->recolour);
    } else {
        if (!image_create(second, first->width, first->height, error))
            return false;
        image_resample(*second, *first);
        wall_darken(*second);
    }
    if (need->overlay)
        add_overlay(pictures, need->overlay, assets);
    return true;
}

static Rgb mean_glow(Image picture)
{
    Rgb sum = {0, 0, 0};
    for (int i = 0; i < picture.width * picture.height; i++)
        if (picture.pixels[i] >> 24 == ALPHA_GLOWS)
            sum = rgb_add(sum, rgb_of(picture.pixels[i]));
    return rgb_scale(sum, 1.0F / (float)(picture.width * picture.height));
}

static Image frame_of(Image picture, int frame)
{
    return image_frame(picture, frame % image_frame_count(picture));
}

static bool lay_out_walls(SurfaceFrame *frame, int side, Image picture, unsigned uses)
{
    return wall_texture_create(&frame->walls[ENDS_BOTH][side], picture,
                               uses & USE_SHADED ? ENDS_BOTH : ENDS_BARE) &&
           (!(uses & USE_TALL_FOOT) ||
            wall_texture_create(&frame->walls[ENDS_FOOT][side], picture, ENDS_FOOT)) &&
           (!(uses & USE_UPPER) ||
            wall_texture_create(&frame->walls[ENDS_BARE][side], picture, ENDS_BARE));
}

static bool lay_out(SurfaceArt *out, const Image *pictures, unsigned uses, int flat_size_log2)
{
    int count = image_frame_count(pictures[uses & USE_WALL ? EAST_WEST : NORTH_SOUTH]);
    out->glow = mean_glow(pictures[NORTH_SOUTH]);
    out->frames = calloc((size_t)count, sizeof *out->frames);
    bool done = out->frames != NULL;
    for (; done && out->count < count; out->count++) {
        SurfaceFrame *frame = &out->frames[out->count];
        Image picture = frame_of(pictures[NORTH_SOUTH], out->count);
        for (int side = 0; side < SIDES && uses & USE_WALL; side++)
            done &= lay_out_walls(frame, side, frame_of(pictures[side], out->count), uses);
        done &=
            !(uses & USE_FLOOR) || flat_texture_create(&frame->floor, picture, flat_size_log2, 1);
        done &= !(uses & USE_CEILING) ||
                flat_texture_create(&frame->ceiling, picture, flat_size_log2, CEILING_BRIGHTNESS);
        done &= !(uses & USE_GRATE) || sprite_texture_create(&frame->grate, picture);
    }
    return done;
}

static void free_surface(void *value)
{
    SurfaceArt *surface = value;
    for (int i = 0; i < surface->count; i++) {
        SurfaceFrame *frame = &surface->frames[i];
        for (WallEnds ends = 0; ends < WALL_ENDS; ends++) {
            wall_texture_free(&frame->walls[ends][NORTH_SOUTH]);
            wall_texture_free(&frame->walls[ends][EAST_WEST]);
        }
        flat_texture_free(&frame->floor);
        flat_texture_free(&frame->ceiling);
        sprite_texture_free(&frame->grate);
    }
    free(surface->frames);
}

Shared *surface_art_make(const ArtNeed *need, const ArtPlan *plan, Assets *assets, Error *error)
{
    Image pictures[SIDES] = {{0}};
    Shared *shared = NULL;
    if (read_sides(pictures, need, plan, assets, error)) {
        int frames = image_frame_count(pictures[need->uses & USE_WALL ? EAST_WEST : NORTH_SOUTH]);
        int side = max_int(pictures[NORTH_SOUTH].height, pictures[EAST_WEST].height);
        size_t cost = art_plan_cost(plan, need, (Image){.width = frames * side, .height = side});
        shared =
            shared_create(art_plan_key(plan, need), sizeof(SurfaceArt), cost, free_surface, error);
    }
    for (int side = 0; shared && need->uses & USE_UNLIT && side < SIDES; side++)
        if (pictures[side].width > 0)
            art_put_out(pictures[side], false);
    if (shared && !lay_out(shared_value(shared), pictures, need->uses, plan->flat_size_log2)) {
        shared_destroy(shared);
        shared = NULL;
        error_no_memory(error);
    }
    image_free(&pictures[NORTH_SOUTH]);
    image_free(&pictures[EAST_WEST]);
    return shared;
}
