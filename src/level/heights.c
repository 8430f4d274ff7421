#include "level/heights.h"

#include <stdlib.h>

enum { EAVES = STOREY / 4 }; // the least thickness of a roof whose edge shows

typedef struct {
    const Level *level;
    int count;
    TileHeights *heights;
    int *queue;
    int *waves; // 1 plus a tile's distance from the floor; 0 until it is reached
} Survey;

bool level_is_flat(const Level *level)
{
    for (int i = 0; i < level->width * level->height; i++) {
        const Tile *tile = &level->tiles[i];
        if (tile_height(tile) != STOREY &&
            (tile->kind != TILE_FLOOR || tile->ceiling != TEXTURE_SKY))
            return false;
    }
    return true;
}

static bool is_floor(const Survey *survey, int index)
{
    return index >= 0 && survey->level->tiles[index].kind == TILE_FLOOR;
}

static bool is_roofed(const Survey *survey, int index)
{
    return index >= 0 && survey->heights[index].ceiling != HEIGHT_OPEN_SKY;
}

// There is no air between its top and the ceiling.
static bool is_closed(const Survey *survey, int index)
{
    return index >= 0 && survey->heights[index].top == survey->heights[index].ceiling;
}

// Over a wall is the lowest ceiling of the nearest floor. A low wall may be said to be under the
// sky.
static void spread_ceilings(const Survey *survey)
{
    int count = 0;
    for (int i = 0; i < survey->count; i++) {
        const Tile *tile = &survey->level->tiles[i];
        bool floor = tile->kind == TILE_FLOOR;
        bool sky = tile->ceiling == TEXTURE_SKY;
        uint16_t height = (uint16_t)tile_height(tile);
        survey->heights[i] = (TileHeights){floor ? 0 : height, sky ? HEIGHT_OPEN_SKY : height,
                                           .overhead = tile->ceiling};
        survey->waves[i] = floor || (sky && height < STOREY);
        if (survey->waves[i])
            survey->queue[count++] = i;
    }
    for (int head = 0; head < count; head++) {
        int from = survey->queue[head];
        for (Direction way = EAST; way < NO_DIRECTION; way++) {
            int next = level_neighbour(survey->level, from, way);
            if (next < 0 || (survey->waves[next] && survey->waves[next] <= survey->waves[from]))
                continue;
            TileHeights *heights = &survey->heights[next];
            if (!survey->waves[next] || survey->heights[from].ceiling < heights->ceiling) {
                heights->ceiling = survey->heights[from].ceiling;
                heights->overhead = survey->heights[from].overhead;
            }
            if (!survey->waves[next])
                survey->queue[count++] = next;
            survey->waves[next] = survey->waves[from] + 1;
        }
    }
}

// Marks in `waves` the walls that were left at one storey and are joined by such to the map's edge.
static void find_rock(const Survey *survey)
{
    int count = 0;
    for (int i = 0; i < survey->count; i++) {
        survey->waves[i] = survey->heights[i].top == STOREY &&
                           level_is_border(survey->level, level_point(survey->level, i));
        if (survey->waves[i])
            survey->queue[count++] = i;
    }
    for (int head = 0; head < count; head++) {
        for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
            int next = level_neighbour(survey->level, survey->queue[head], side);
            if (next >= 0 && !survey->waves[next] && survey->heights[next].top == STOREY) {
                survey->waves[next] = 1;
                survey->queue[count++] = next;
            }
        }
    }
}

static bool parts_two_rooms(const Survey *survey, int index)
{
    for (Direction side = EAST; side <= NORTH; side += 2)
        if (is_floor(survey, level_neighbour(survey->level, index, side)) &&
            is_floor(survey, level_neighbour(survey->level, index, direction_opposite(side))))
            return true;
    return false;
}

static bool touches_open_air(const Survey *survey, int index)
{
    for (Direction way = EAST; way < NO_DIRECTION; way++) {
        int next = level_neighbour(survey->level, index, way);
        if (next >= 0 && !is_roofed(survey, next) && survey->heights[next].top < STOREY)
            return true;
    }
    return false;
}

// The outer wall of a building, and the rock round a room, rise to meet the roof.
static void close_walls(const Survey *survey)
{
    find_rock(survey);
    for (int i = 0; i < survey->count; i++) {
        TileHeights *heights = &survey->heights[i];
        bool closes =
            heights->top >= STOREY && heights->ceiling != HEIGHT_OPEN_SKY &&
            ((survey->waves[i] && !parts_two_rooms(survey, i)) || touches_open_air(survey, i));
        if (closes || heights->ceiling < heights->top)
            heights->ceiling = heights->top;
        heights->roof = heights->ceiling;
    }
}

static void roof_walls(const Survey *survey)
{
    for (int i = 0; i < survey->count; i++) {
        for (Direction way = EAST; way < NO_DIRECTION && is_closed(survey, i); way++) {
            int next = level_neighbour(survey->level, i, way);
            if (is_roofed(survey, next) && !is_closed(survey, next))
                survey->heights[i].roof =
                    (uint16_t)max_int(survey->heights[i].roof, survey->heights[next].ceiling);
        }
    }
}

// Along one row or column, lowers in `waves` the span of each tile that lies between two walls.
static void span_line(const Survey *survey, int first, int step, int length)
{
    for (int at = 0, start = -1; at < length; at++) {
        int index = first + at * step;
        if (!is_roofed(survey, index))
            start = -1;
        if (!is_closed(survey, index))
            continue;
        for (int between = start + 1; start >= 0 && between < at; between++) {
            int span =
                min_int(survey->heights[first + start * step].roof, survey->heights[index].roof);
            int *least = &survey->waves[first + between * step];
            *least = *least ? min_int(*least, span) : span;
        }
        start = at;
    }
}

// A roof is as high as the lowest wall that it rests on, so an arch has wall over it.
static void roof_rooms(const Survey *survey)
{
    const Level *level = survey->level;
    for (int i = 0; i < survey->count; i++)
        survey->waves[i] = 0;
    for (int y = 0; y < level->height; y++)
        span_line(survey, y * level->width, 1, level->width);
    for (int x = 0; x < level->width; x++)
        span_line(survey, x, level->width, level->height);
    for (int i = 0; i < survey->count; i++) {
        TileHeights *heights = &survey->heights[i];
        if (!is_roofed(survey, i) || is_closed(survey, i))
            continue;
        bool is_thin = survey->waves[i] <= heights->ceiling;
        heights->roof =
            (uint16_t)(!is_thin ? survey->waves[i]
                                : heights->ceiling + (touches_open_air(survey, i) ? EAVES : 0));
    }
}

TileHeights *level_heights(const Level *level)
{
    size_t count = (size_t)level->width * (size_t)level->height;
    Survey survey = {level, (int)count, calloc(count, sizeof(TileHeights)),
                     calloc(count, sizeof(int)), calloc(count, sizeof(int))};
    if (survey.heights && survey.queue && survey.waves) {
        spread_ceilings(&survey);
        close_walls(&survey);
        bool has_sky = false;
        for (int i = 0; i < survey.count; i++)
            has_sky |= !is_roofed(&survey, i);
        if (has_sky) {
            roof_walls(&survey);
            roof_rooms(&survey);
        }
    } else {
        free(survey.heights);
        survey.heights = NULL;
    }
    free(survey.queue);
    free(survey.waves);
    return survey.heights;
}
