#include "view/storeys.h"

#include <stdlib.h>

#include "view/plain_walls.h"

static_assert((int)STOREY == (int)STAGE_STOREY && (int)EYE_LEVEL == (int)STAGE_EYE &&
                  (int)HEIGHT_OPEN_SKY == (int)STAGE_OPEN_SKY &&
                  (int)TEXTURE_SKY == (int)SURFACE_SKY && (int)PART_SOUTH_FACE == (int)SIDE_SOUTH,
              "a level's numbers are the stage's");

static int height_of_size(int32_t size)
{
    return (int)(((int64_t)size * STOREY + TILE_UNITS - 1) / TILE_UNITS);
}

// The top of the tallest picture that stands on the level.
static int tallest_sprite(const Level *level)
{
    int32_t size = 0;
    for (int i = 0; i < level->decoration_count; i++)
        size = max_int(size, level->decorations[i].size);
    for (const Thing *thing = level->things; thing != END_OF(level->things, level->thing_count);
         thing++)
        size =
            max_int(size, thing->type == THING_ITEM ? item_def(level->content, thing->kind)->size
                                                    : actor_def(level->content, thing->kind)->size);
    return height_of_size(size);
}

bool storeys_are_needed(const Level *level)
{
    bool has_sky = false;
    for (int i = 0; i < level->width * level->height; i++)
        has_sky |= level->tiles[i].ceiling == TEXTURE_SKY;
    return !level_is_flat(level) || (has_sky && tallest_sprite(level) > STOREY);
}

static bool has_faces(const Level *level)
{
    for (int i = 0; i < level->width * level->height; i++)
        for (TilePart part = 0; part < PART_COUNT; part++)
            if (level->tiles[i].parts[part])
                return true;
    return false;
}

static uint16_t part_or(const Tile *tile, TilePart part, uint16_t otherwise)
{
    return tile->parts[part] ? (uint16_t)(tile->parts[part] - 1) : otherwise;
}

// `features` says of each texture whether it is one.
static StageFaces faces_of(const Level *level, const TileHeights *heights, int index,
                           TextureId plain, const bool *features)
{
    const Tile *tile = &level->tiles[index];
    StageFaces faces = {.outside = part_or(tile, PART_OUTSIDE, part_or(tile, PART_UPPER, plain))};
    bool has_sides = tile_is_wall(tile) && tile->kind != TILE_CRACKED;
    for (TileSide side = 0; side < TILE_SIDES; side++) {
        int next = level_neighbour(level, index, (Direction)(2 * side));
        bool is_outside =
            tile->parts[PART_OUTSIDE] && next >= 0 && heights[next].ceiling == HEIGHT_OPEN_SKY;
        bool is_clad = is_outside && tile->kind == TILE_WALL && !features[tile->texture];
        uint16_t face = part_or(tile, (TilePart)side, is_clad ? faces.outside : SURFACE_NONE);
        faces.lower[side] = has_sides ? face : SURFACE_NONE;
        faces.upper[side] =
            is_outside
                ? faces.outside
                : part_or(tile, PART_UPPER, face == SURFACE_NONE || features[face] ? plain : face);
    }
    return faces;
}

// Nothing is drawn from the sky's tiles, but a ceiling's last pixel may stray into one.
static void choose_flats(Storeys *storeys, const Level *level, const TileHeights *heights)
{
    int count = level->width * level->height;
    TextureId spare = 0;
    for (int i = 0; i < count; i++)
        spare = heights[i].overhead == TEXTURE_SKY ? spare : heights[i].overhead;
    for (int i = 0; i < count; i++) {
        const Tile *tile = &level->tiles[i];
        StageFlats *flats = &storeys->flats[i];
        bool opens = tile->kind != TILE_FLOOR && tile_least_height(tile) == STOREY;
        if (tile_is_low_wall(tile))
            flats->floor = part_or(tile, PART_TOP, tile->texture);
        if (!opens || tile->ceiling == TEXTURE_SKY || heights[i].top < heights[i].ceiling)
            flats->ceiling = heights[i].overhead;
        if (flats->ceiling == TEXTURE_SKY)
            flats->ceiling = opens && heights[i].top > STOREY ? storeys->faces[i].upper[0] : spare;
    }
}

static void raise_stage(Storeys *storeys, const Level *level, const TileHeights *heights)
{
    storeys->tallest = max_int(tallest_sprite(level), STOREY);
    for (int i = 0; i < level->width * level->height; i++) {
        storeys->heights[i] = (StageHeights){heights[i].top, heights[i].ceiling, heights[i].roof};
        storeys->tallest =
            max_int(storeys->tallest,
                    heights[i].roof == HEIGHT_OPEN_SKY ? heights[i].top : heights[i].roof);
    }
    choose_flats(storeys, level, heights);
}

static bool plan_faces(Storeys *storeys, const Level *level, bool tall)
{
    size_t count = (size_t)level->width * (size_t)level->height;
    TileHeights *heights = level_heights(level);
    TextureId *plain = heights ? plain_walls(level, heights) : NULL;
    storeys->faces = calloc(count, sizeof *storeys->faces);
    storeys->heights = tall ? calloc(count, sizeof *storeys->heights) : NULL;
    bool done = plain && storeys->faces && (storeys->heights || !tall);
    bool features[LEVEL_MAX_TEXTURES] = {false};
    for (int id = 0; id < level->texture_count; id++)
        features[id] = picture_is_feature(level->textures[id].text);
    for (int i = 0; done && i < (int)count; i++)
        storeys->faces[i] = faces_of(level, heights, i, plain[i], features);
    if (done && tall)
        raise_stage(storeys, level, heights);
    free(heights);
    free(plain);
    return done;
}

bool storeys_plan(Storeys *out, const Level *level)
{
    size_t count = (size_t)level->width * (size_t)level->height;
    *out = (Storeys){.flats = calloc(count, sizeof *out->flats), .tallest = STOREY};
    if (!out->flats)
        return false;
    for (size_t i = 0; i < count; i++)
        out->flats[i] = (StageFlats){level->tiles[i].floor, level->tiles[i].ceiling};
    bool tall = storeys_are_needed(level);
    return !(tall || has_faces(level)) || plan_faces(out, level, tall);
}

void storeys_free(Storeys *storeys)
{
    free(storeys->flats);
    free(storeys->heights);
    free(storeys->faces);
    *storeys = (Storeys){0};
}
