#include "view/surroundings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "sim/ray.h"
#include "view/effects.h"

#define CLOSET_TILES 1.2F // the mean distance to the walls
#define GREAT_HALL_TILES 10.0F

enum { FURNACE_REACH_TILES = 4, FARTHEST_WALL_TILES = 24, MOST_WORDS = 6 };

typedef struct {
    const char *sound;
    const char *words[MOST_WORDS];
} WordSound;

// The first of each is for a texture with none of the words.
static const WordSound footsteps[] = {
    {"step-stone", {NULL}},
    {"step-wood", {"plank", "wood"}},
    {"step-metal", {"steel", "vent", "rail", "copper", "metal", "iron"}},
    {"step-soft", {"carpet", "grass", "dirt", "moss"}},
    {"step-snow", {"snow", "-ice", "gravel"}},
    {"step-water", {"water", "channel"}},
};

enum { AMBIENCE_NONE, AMBIENCE_DRIPS, AMBIENCE_HUM, AMBIENCE_WIND, AMBIENCE_FURNACE };

static const WordSound ambiences[] = {
    [AMBIENCE_NONE] = {"", {NULL}},
    [AMBIENCE_DRIPS] = {"ambience-drips", {"cave", "ceiling-stone", "dirt", "water", "channel"}},
    [AMBIENCE_HUM] = {"ambience-hum", {"steel", "vent", "concrete", "portal"}},
    [AMBIENCE_WIND] = {"ambience-wind", {"snow", "-ice"}},
    [AMBIENCE_FURNACE] = {"ambience-furnace", {"furnace", "molten", "lava"}},
};

static uint8_t find_by_word(const WordSound *table, int count, const char *texture)
{
    for (int i = count - 1; i > 0; i--)
        for (int word = 0; word < MOST_WORDS && table[i].words[word]; word++)
            if (strstr(texture, table[i].words[word]))
                return (uint8_t)i;
    return 0;
}

static void spread_furnace(Surroundings *surroundings, const Level *level, Point source)
{
    for (int y = -FURNACE_REACH_TILES; y <= FURNACE_REACH_TILES; y++) {
        for (int x = -FURNACE_REACH_TILES; x <= FURNACE_REACH_TILES; x++) {
            Point tile = {source.x + x, source.y + y};
            if (level_contains(level, tile))
                surroundings->tiles[level_index(level, tile)].ambience = AMBIENCE_FURNACE;
        }
    }
}

void surroundings_study(Surroundings *surroundings, const Level *level)
{
    int count = level->width * level->height;
    surroundings_free(surroundings);
    TileSounds *tiles = calloc((size_t)count, sizeof *tiles);
    if (!tiles)
        return;
    *surroundings = (Surroundings){tiles, level->width, level->height};
    TileSounds textures[LEVEL_MAX_TEXTURES] = {{0}};
    for (int i = 0; i < level->texture_count; i++)
        textures[i] =
            (TileSounds){find_by_word(footsteps, COUNT_OF(footsteps), level->textures[i].text),
                         find_by_word(ambiences, COUNT_OF(ambiences), level->textures[i].text)};
    for (int i = 0; i < count; i++) {
        const Tile *tile = &level->tiles[i];
        int above = tile->ceiling == TEXTURE_SKY ? AMBIENCE_WIND : textures[tile->ceiling].ambience;
        tiles[i].footstep = textures[tile->floor].footstep;
        tiles[i].ambience = (uint8_t)max_int(above, textures[tile->floor].ambience);
    }
    for (int i = 0; i < count; i++) {
        const Tile *tile = &level->tiles[i];
        if (textures[tile_is_wall(tile) ? tile->texture : tile->floor].ambience == AMBIENCE_FURNACE)
            spread_furnace(surroundings, level, level_point(level, i));
    }
}

void surroundings_free(Surroundings *surroundings)
{
    free(surroundings->tiles);
    *surroundings = (Surroundings){0};
}

static const TileSounds *sounds_at(const Surroundings *surroundings, Point position)
{
    Point tile = tile_of(position);
    if (tile.x < 0 || tile.y < 0 || tile.x >= surroundings->width || tile.y >= surroundings->height)
        return NULL;
    return &surroundings->tiles[tile.y * surroundings->width + tile.x];
}

const char *surroundings_footstep(const Surroundings *surroundings, Point position)
{
    const TileSounds *sounds = sounds_at(surroundings, position);
    return sounds ? footsteps[sounds->footstep].sound : "";
}

const char *surroundings_ambience(const Surroundings *surroundings, Point position)
{
    const TileSounds *sounds = sounds_at(surroundings, position);
    return sounds ? ambiences[sounds->ambience].sound : "";
}

void surroundings_list(void (*visit)(void *context, const char *name), void *context)
{
    for (int i = 0; i < COUNT_OF(footsteps); i++)
        visit(context, footsteps[i].sound);
    for (int i = AMBIENCE_NONE + 1; i < COUNT_OF(ambiences); i++)
        visit(context, ambiences[i].sound);
    visit(context, OWN_AMBIENCE);
}

Room room_around_player(const World *world)
{
    Point player = world->player.position;
    const TileMaterial *here = world_material(world, tile_of(player));
    float reach = 0;
    float roofed = 0;
    for (Direction way = EAST; way < NO_DIRECTION; way++) {
        RayHit hit =
            ray_cast(world, &(Ray){player, direction_steps[way], FARTHEST_WALL_TILES * TILE_UNITS,
                                   .layers = LAYERS_OPAQUE});
        Point halfway = {player.x + (hit.point.x - player.x) / 2,
                         player.y + (hit.point.y - player.y) / 2};
        reach += in_tiles(hit.distance) / NO_DIRECTION;
        roofed += world_material(world, tile_of(halfway))->sky ? 0 : 1.0F / NO_DIRECTION;
    }
    float storeys = here->ceiling ? (float)here->ceiling / STOREY : 1;
    float size = (reach * sqrtf(storeys) - CLOSET_TILES) / (GREAT_HALL_TILES - CLOSET_TILES);
    return (Room){fminf(fmaxf(size, 0), 1), here->sky ? 0 : roofed};
}
