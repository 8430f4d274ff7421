#include "view/plain_walls.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/spelling.h"

enum { UNSETTLED = UINT16_MAX };

static const char *const features[] = {
    "banner", "bars",     "battlement", "books",  "cell",   "chalk", "clock",     "crack",
    "crest",  "door",     "drain",      "exit",   "figure", "flag",  "furnace",   "gauge",
    "glass",  "grate",    "hearth",     "lamp",   "lift",   "map",   "mask",      "mirror",
    "niche",  "painting", "portrait",   "poster", "ring",   "rune",  "scratched", "shield",
    "shop",   "sign",     "skull",      "slit",   "spout",  "stars", "switch",    "target",
    "tools",  "torch",    "vent",       "wet",    "window", "wreath"};

// Even one tile of these is meant as wall, such as a pillar set in another.
static const char *const materials[] = {"alabaster", "ashlar",  "black",   "bone",      "brass",
                                        "brick",     "cave",    "cliff",   "concrete",  "copper",
                                        "crystal",   "dungeon", "glacier", "ice",       "marble",
                                        "panel",     "planks",  "plaster", "rock",      "sandstone",
                                        "steel",     "stone",   "tile",    "verdigris", "wood"};

typedef struct {
    bool is_feature, is_material;
    TextureId theme; // of "stone-torch", "stone"; or UNSETTLED
} Picture;

typedef struct {
    const Level *level;
    const TileHeights *heights;
    int count;
    Picture pictures[LEVEL_MAX_TEXTURES];
    TextureId *plain;
    int *queue;
} Search;

// Steps past it, and past the mark that ends it.
static Name take_word(const char **at)
{
    Name word = name_of(*at);
    size_t length = strcspn(word.text, "-_ /.0123456789");
    *at += length + (word.text[length] != '\0');
    word.text[length] = '\0';
    return word;
}

bool picture_is_feature(const char *name)
{
    if (word_is(name, "black-glass")) // a stone, not a window
        return false;
    while (*name)
        if (word_find(take_word(&name).text, features, COUNT_OF(features)) >= 0)
            return true;
    return false;
}

static void study_pictures(Search *search)
{
    const Level *level = search->level;
    for (int id = 0; id < level->texture_count; id++) {
        const char *rest = level->textures[id].text;
        Name first = take_word(&rest);
        Picture *picture = &search->pictures[id];
        *picture = (Picture){picture_is_feature(level->textures[id].text),
                             word_find(first.text, materials, COUNT_OF(materials)) >= 0, UNSETTLED};
        for (int other = 0; picture->is_material && other < level->texture_count; other++)
            if (word_is(level->textures[other].text, first.text))
                picture->theme = (TextureId)other;
    }
}

static bool is_masonry(const Search *search, int index)
{
    const Tile *tile = index < 0 ? NULL : &search->level->tiles[index];
    return tile && tile->kind == TILE_WALL && tile->marker != MARKER_PUSHWALL &&
           !search->pictures[tile->texture].is_feature;
}

// What a wall settles on by itself, if anything. A picture of the map's own is taken for a feature
// if it stands alone among others.
static TextureId own_plain(const Search *search, int index)
{
    const Tile *tile = &search->level->tiles[index];
    const Picture *picture = &search->pictures[tile->texture];
    bool beside_masonry = false;
    bool beside_its_like = false;
    bool beside_its_theme = false;
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        int next = level_neighbour(search->level, index, side);
        if (!is_masonry(search, next))
            continue;
        TextureId other = search->level->tiles[next].texture;
        beside_masonry = true;
        beside_its_like |= other == tile->texture;
        beside_its_theme |= search->pictures[other].theme == picture->theme;
    }
    if (tile->kind != TILE_WALL || (tile->marker == MARKER_PUSHWALL && beside_its_like))
        return UNSETTLED;
    if (picture->is_feature)
        return beside_its_theme ? UNSETTLED : picture->theme;
    if (!picture->is_material && beside_masonry && !beside_its_like)
        return UNSETTLED;
    int upper = tile->parts[PART_UPPER] - 1;
    return upper >= 0 && !search->pictures[upper].is_feature ? (TextureId)upper : tile->texture;
}

// From the settled tiles to the nearest others: along the walls alone, or over the floor too.
static void spread(const Search *search, bool over_floor)
{
    int count = 0;
    for (int i = 0; i < search->count; i++)
        if (search->plain[i] != UNSETTLED)
            search->queue[count++] = i;
    for (int head = 0; head < count; head++) {
        for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
            int next = level_neighbour(search->level, search->queue[head], side);
            if (next < 0 || search->plain[next] != UNSETTLED ||
                (!over_floor && search->level->tiles[next].kind == TILE_FLOOR))
                continue;
            search->plain[next] = search->plain[search->queue[head]];
            search->queue[count++] = next;
        }
    }
}

// All that it has above the first storey belongs to the ceiling.
static bool is_under_ceiling(const Search *search, int index)
{
    TileHeights heights = search->heights[index];
    return heights.top <= STOREY && heights.top < heights.ceiling;
}

// A stretch of ceiling is edged all round with the commonest picture of the walls that hold it up.
static void settle_ceiling(const Search *search, int first, bool *done, int *votes)
{
    int count = 1;
    TextureId best = search->plain[first];
    search->queue[0] = first;
    done[first] = true;
    for (int head = 0; head < count; head++) {
        for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
            int next = level_neighbour(search->level, search->queue[head], side);
            if (next < 0 || done[next])
                continue;
            if (!is_under_ceiling(search, next)) {
                best = ++votes[search->plain[next]] > votes[best] ? search->plain[next] : best;
            } else if (search->heights[next].ceiling == search->heights[first].ceiling) {
                done[next] = true;
                search->queue[count++] = next;
            }
        }
    }
    for (int i = 0; i < count; i++) {
        for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
            int next = level_neighbour(search->level, search->queue[i], side);
            if (next >= 0)
                votes[search->plain[next]] = 0;
        }
    }
    for (int i = 0; i < count; i++)
        search->plain[search->queue[i]] = best;
}

static void find_plain(Search *search, bool *done)
{
    int votes[LEVEL_MAX_TEXTURES] = {0};
    study_pictures(search);
    for (int i = 0; i < search->count; i++)
        search->plain[i] = own_plain(search, i);
    spread(search, false);
    spread(search, true);
    for (int i = 0; i < search->count; i++)
        search->plain[i] = search->plain[i] == UNSETTLED ? 0 : search->plain[i];
    for (int i = 0; i < search->count; i++)
        if (!done[i] && is_under_ceiling(search, i))
            settle_ceiling(search, i, done, votes);
}

TextureId *plain_walls(const Level *level, const TileHeights *heights)
{
    size_t count = (size_t)level->width * (size_t)level->height;
    Search search = {level, heights, (int)count, .plain = calloc(count, sizeof(TextureId)),
                     .queue = calloc(count, sizeof(int))};
    bool *done = calloc(count, sizeof *done);
    if (search.plain && search.queue && done) {
        find_plain(&search, done);
    } else {
        free(search.plain);
        search.plain = NULL;
    }
    free(search.queue);
    free(done);
    return search.plain;
}
