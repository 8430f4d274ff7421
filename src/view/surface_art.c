// Loads the textures of a level, each in just the forms that its tiles need.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "view/art.h"

#define CEILING_BRIGHTNESS 0.8F

enum {
    USE_WALL = 1,
    USE_SWITCH = 2,
    USE_FLOOR = 4,
    USE_CEILING = 8,
    USE_GRATE = 16,
    USE_CRACKED = 32
};

typedef struct {
    unsigned uses;
    Image pictures[2]; // facing north or south, and east or west
} Source;

static void find_uses(Source *sources, const Art *art, const Level *level, Look look)
{
    static const unsigned uses[] = {
        [TILE_WALL] = USE_WALL,
        [TILE_EXIT] = USE_WALL | USE_SWITCH,
        [TILE_SECRET_EXIT] = USE_WALL | USE_SWITCH,
        [TILE_DOOR] = USE_WALL,
        [TILE_GRATE] = USE_GRATE,
        [TILE_CRACKED] = USE_WALL,
    };
    sources[0].uses = sources[art->door_frame].uses = USE_WALL; // the first is also the map's edge
    for (int i = 0; i < level->width * level->height; i++) {
        const Tile *tile = &level->tiles[i];
        sources[tile->texture].uses |= uses[tile->kind];
        if (uses[tile->kind] & USE_SWITCH)
            sources[art->first_thrown + tile->texture].uses = uses[tile->kind];
        if (tile->kind == TILE_CRACKED)
            sources[art->first_cracked + tile->texture].uses = USE_WALL | USE_CRACKED;
        if (look == LOOK_FULL)
            sources[tile->floor].uses |= USE_FLOOR;
        if (look == LOOK_FULL && tile->ceiling != TEXTURE_SKY)
            sources[tile->ceiling].uses |= USE_CEILING;
    }
    for (int i = 0; i < level->decoration_count; i++)
        sources[level->decorations[i].texture].uses |= USE_GRATE; // which is drawn as a sprite is
}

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

static void crack(Source *source, Assets *assets)
{
    Image overlay;
    if (!assets_picture(assets, "effects/crack", &overlay))
        return;
    for (int side = 0; side < COUNT_OF(source->pictures); side++)
        lay_over(source->pictures[side], overlay);
    image_free(&overlay);
}

static bool load_source(Source *source, Assets *assets, const char *name, Rules rules)
{
    // Where a switch works only from the east and west, it should show only there.
    bool railed = source->uses & USE_SWITCH && !rules_have(rules, MEND_ANY_SIDE_SWITCHES) &&
                  !assets_have_classic_art(assets);
    for (int side = 0; side < (source->uses & USE_WALL ? 2 : 1); side++) {
        Path path = path_join("textures", name);
        if (!assets_wall(assets, railed && side == 0 ? "lift-rail" : name, side,
                         &source->pictures[side]) &&
            !art_placeholder(assets, path.text, &source->pictures[side]))
            return false;
    }
    if (source->uses & USE_CRACKED)
        crack(source, assets);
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

static Image source_frame(const Source *source, int side, int frame)
{
    return image_frame(source->pictures[side], frame % image_frame_count(source->pictures[side]));
}

static bool make_surface(SurfaceArt *out, const Source *source, int flat_size_log2, Look look)
{
    unsigned uses = source->uses;
    int count = image_frame_count(source->pictures[uses & USE_WALL ? 1 : 0]);
    out->glow = mean_glow(source->pictures[0]);
    out->frames = calloc((size_t)count, sizeof *out->frames);
    bool done = out->frames != NULL;
    for (; done && out->count < count; out->count++) {
        SurfaceFrame *frame = &out->frames[out->count];
        Image picture = source_frame(source, 0, out->count);
        for (int side = 0; side < 2 && uses & USE_WALL; side++)
            done &= wall_texture_create(&frame->walls[side], source_frame(source, side, out->count),
                                        look == LOOK_FULL);
        done &=
            !(uses & USE_FLOOR) || flat_texture_create(&frame->floor, picture, flat_size_log2, 1);
        done &= !(uses & USE_CEILING) ||
                flat_texture_create(&frame->ceiling, picture, flat_size_log2, CEILING_BRIGHTNESS);
        done &= !(uses & USE_GRATE) || sprite_texture_create(&frame->grate, picture);
    }
    return done;
}

static Name surface_name(const Art *art, const Level *level, int index)
{
    if (index == art->door_frame)
        return name_of("door-frame");
    Name name = level->textures[index % art->first_thrown];
    size_t length = strlen(name.text);
    if (index >= art->first_thrown && index < art->first_cracked)
        snprintf(name.text + length, sizeof name.text - length, "-thrown");
    return name;
}

// A few small files can stand for any number of large textures, and every flat grows to the
// largest.
static bool within_budget(const Art *art, const Source *sources, int count, const Level *level,
                          Assets *assets)
{
    enum { MOST_MEGAPIXELS = 48 };
    int64_t pixels = 0;
    for (const Source *source = sources; source < sources + count; source++) {
        const Image *pictures = source->pictures;
        int flats = !!(source->uses & USE_FLOOR) + !!(source->uses & USE_CEILING);
        pixels += pictures[0].width * pictures[0].height + pictures[1].width * pictures[1].height +
                  (flats * image_frame_count(pictures[0]) << 2 * art->flat_size_log2);
    }
    if (pixels > MOST_MEGAPIXELS << 20)
        assets_warn(assets, "%s: the level's textures together pass the limit of %d megapixels",
                    level->name.text, MOST_MEGAPIXELS);
    return pixels <= MOST_MEGAPIXELS << 20;
}

bool surface_art_load(Art *art, Assets *assets, const Level *level, Rules rules, Look look)
{
    assets_use_level(assets, level);
    int count = 3 * level->texture_count + 1;
    Source *sources = calloc((size_t)count, sizeof *sources);
    art->surfaces = calloc((size_t)count, sizeof *art->surfaces);
    bool done = sources && art->surfaces;
    art->surface_count = done ? count : 0;
    art->first_thrown = level->texture_count;
    art->first_cracked = 2 * level->texture_count;
    art->door_frame = count - 1;
    art->flat_size_log2 = FLAT_MIN_LOG2;
    if (done)
        find_uses(sources, art, level, look);

    for (int i = 0; done && i < count; i++) {
        Name name = surface_name(art, level, i);
        done = !sources[i].uses || load_source(&sources[i], assets, name.text, rules);
        if (sources[i].uses & (USE_FLOOR | USE_CEILING))
            art->flat_size_log2 =
                max_int(art->flat_size_log2, texture_size_log2(sources[i].pictures[0]));
        done = done && (!sources[i].uses || within_budget(art, sources, i + 1, level, assets));
    }
    for (int i = 0; i < art->surface_count; i++) {
        done = done && (!sources[i].uses ||
                        make_surface(&art->surfaces[i], &sources[i], art->flat_size_log2, look));
        image_free(&sources[i].pictures[0]);
        image_free(&sources[i].pictures[1]);
    }
    free(sources);
    return done;
}

void surface_art_free(Art *art)
{
    for (int i = 0; i < art->surface_count; i++) {
        for (int j = 0; j < art->surfaces[i].count; j++) {
            SurfaceFrame *frame = &art->surfaces[i].frames[j];
            wall_texture_free(&frame->walls[0]);
            wall_texture_free(&frame->walls[1]);
            flat_texture_free(&frame->floor);
            flat_texture_free(&frame->ceiling);
            sprite_texture_free(&frame->grate);
        }
        free(art->surfaces[i].frames);
    }
    free(art->surfaces);
}
