#include "sim/open_ground.h"

#include <string.h>

#include "sim/sim.h"

// The entry at the tile's south-east corner.
static int32_t *entry_of(World *world, Point tile)
{
    int32_t *sums = (int32_t *)((uint8_t *)world + open_ground_offset(world));
    return &sums[(tile.y + 1) * (world->width + 1) + tile.x + 1];
}

// A marker on the floor counts too, as a wall that stops on it can be pushed again.
static void mark_where_wall_may_slide(World *world, Point from)
{
    for (Direction way = EAST; way < NO_DIRECTION; way += 2) {
        Point tile = from;
        for (int i = 0; i < PUSHWALL_MOST_TILES; i++) {
            tile = tile_toward(tile, way);
            if (world_contains(world, tile))
                *entry_of(world, tile) = 1;
        }
    }
}

void open_ground_survey(World *world)
{
    memset((uint8_t *)world + open_ground_offset(world), 0, open_ground_size(world));
    const Cell *cells = world_section(world, world->cells);
    for (int i = 0; i < world->cells.count; i++)
        if (cells[i].marker == MARKER_PUSHWALL)
            mark_where_wall_may_slide(world, (Point){i % world->width, i / world->width});

    int width = world->width;
    for (int y = 0; y < world->height; y++) {
        int32_t *row = entry_of(world, (Point){0, y});
        const int32_t *above = row - (width + 1);
        int32_t in_row = 0;
        for (int x = 0; x < width; x++) {
            in_row += row[x] | (cells[y * width + x].structure != STRUCTURE_OPEN);
            row[x] = above[x] + in_row;
        }
    }
}
