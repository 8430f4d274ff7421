#include "bot/route.h"

#include <stdlib.h>

#include "bot/internal.h"

typedef enum {
    GROUND_UNKNOWN,
    GROUND_BLOCKED,
    GROUND_OPEN,
    GROUND_DOOR,
    GROUND_NEAR_DRIFTER
} Ground;

enum { COST_PER_DIAGONAL = 14, DRIFTER_TILES = 1 };

static const int tolls[] = {
    [GROUND_DOOR] = 3 * COST_PER_TILE, [GROUND_NEAR_DRIFTER] = 20 * COST_PER_TILE};

bool route_create(Route *out, const World *world)
{
    size_t count = (size_t)world->width * world->height;
    *out = (Route){.width = world->width,
                   .height = world->height,
                   .tiles = calloc(count, sizeof(Surveyed)),
                   .queue = calloc(count, sizeof(Point)),
                   .trail = calloc(count, sizeof(Point))};
    return out->tiles && out->queue && out->trail;
}

void route_free(Route *route)
{
    free(route->tiles);
    free(route->queue);
    free(route->trail);
}

static Surveyed *surveyed(const Route *route, Point tile)
{
    return &route->tiles[tile.y * route->width + tile.x];
}

static bool contains(const Route *route, Point tile)
{
    return tile.x >= 0 && tile.x < route->width && tile.y >= 0 && tile.y < route->height;
}

static Ground look_at(const World *world, Point tile)
{
    const Cell *cell = world_cell(world, tile);
    if (!tile_is_obstacle(world, tile))
        return GROUND_OPEN;
    bool opens = cell->structure == STRUCTURE_DOOR &&
                 inventory_has_key(&world->player.inventory, world_doors(world)[cell->index].lock);
    return opens ? GROUND_DOOR : GROUND_BLOCKED;
}

static Ground ground_at(Route *route, const World *world, Point tile)
{
    if (!contains(route, tile))
        return GROUND_BLOCKED;
    Surveyed *entry = surveyed(route, tile);
    if (entry->ground == GROUND_UNKNOWN)
        entry->ground = look_at(world, tile);
    return entry->ground;
}

static void mark_drifters(Route *route, const World *world)
{
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        if (!actor_is_drifter(world, actor))
            continue;
        Point from = tile_of(actor->position), to = actor->goal;
        for (int y = min_int(from.y, to.y) - DRIFTER_TILES;
             y <= max_int(from.y, to.y) + DRIFTER_TILES; y++)
            for (int x = min_int(from.x, to.x) - DRIFTER_TILES;
                 x <= max_int(from.x, to.x) + DRIFTER_TILES; x++)
                if (ground_at(route, world, (Point){x, y}) == GROUND_OPEN)
                    surveyed(route, (Point){x, y})->ground = GROUND_NEAR_DRIFTER;
    }
}

// 0 if it cannot be taken.
static int step_cost(Route *route, const World *world, Point from, Direction direction)
{
    Point to = tile_toward(from, direction);
    Ground ground = ground_at(route, world, to);
    if (ground == GROUND_BLOCKED)
        return 0;
    if (direction % 2 == 0)
        return COST_PER_TILE + tolls[ground];
    bool cuts_corner = ground == GROUND_DOOR ||
                       ground_at(route, world, (Point){to.x, from.y}) != GROUND_OPEN ||
                       ground_at(route, world, (Point){from.x, to.y}) != GROUND_OPEN;
    return cuts_corner ? 0 : COST_PER_DIAGONAL + tolls[ground];
}

// Steps cost much the same, so a plain queue seldom visits a tile twice.
void route_survey(Route *route, const World *world)
{
    int count = route->width * route->height;
    for (int i = 0; i < count; i++)
        route->tiles[i] = (Surveyed){.cost = UNREACHABLE, .arrival = NO_DIRECTION};
    mark_drifters(route, world);

    route->queue[0] = tile_of(world->player.position);
    surveyed(route, route->queue[0])->cost = 0;
    for (int head = 0, waiting = 1; waiting > 0; head = (head + 1) % count, waiting--) {
        Point from = route->queue[head];
        Surveyed *here = surveyed(route, from);
        here->queued = false;
        for (Direction direction = EAST; direction < NO_DIRECTION; direction++) {
            int step = step_cost(route, world, from, direction);
            Point to = tile_toward(from, direction);
            Surveyed *there = step ? surveyed(route, to) : NULL;
            if (!there || there->cost <= here->cost + step)
                continue;
            there->cost = here->cost + step;
            there->arrival = direction;
            if (!there->queued)
                route->queue[(head + waiting++) % count] = to;
            there->queued = true;
        }
    }
}

int32_t route_cost(const Route *route, Point tile)
{
    return contains(route, tile) ? surveyed(route, tile)->cost : UNREACHABLE;
}

void route_lay_trail(Route *route, Point end)
{
    route->waypoint = 0;
    route->trail[0] = end;
    for (Point tile = end; surveyed(route, tile)->arrival != NO_DIRECTION;) {
        tile = tile_toward(tile, direction_opposite(surveyed(route, tile)->arrival));
        route->trail[++route->waypoint] = tile;
    }
}

bool route_is_near_drifter(const Route *route, Point tile)
{
    return contains(route, tile) && surveyed(route, tile)->ground == GROUND_NEAR_DRIFTER;
}
