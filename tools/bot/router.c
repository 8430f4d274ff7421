#include "bot/router.h"

#include <stdlib.h>

#include "bot/internal.h"

typedef enum {
    GROUND_UNKNOWN,
    GROUND_BLOCKED,
    GROUND_OPEN,
    GROUND_DOOR,
    GROUND_NEAR_DRIFTER,
    GROUND_HARMFUL,
    GROUND_SHORT_CUT,
} Going;

enum { COST_PER_DIAGONAL = 14, DRIFTER_TILES = 1 };

static const int tolls[] = {[GROUND_DOOR] = 3 * COST_PER_TILE,
                            [GROUND_NEAR_DRIFTER] = 20 * COST_PER_TILE,
                            [GROUND_HARMFUL] = 30 * COST_PER_TILE,
                            [GROUND_SHORT_CUT] = 2 * COST_PER_TILE};

bool router_create(Router *out, const World *world)
{
    size_t count = (size_t)world->width * world->height;
    *out = (Router){.width = world->width,
                    .height = world->height,
                    .tiles = calloc(count, sizeof(Surveyed)),
                    .queue = calloc(count, sizeof(Point)),
                    .trail = calloc(count, sizeof(Point))};
    return out->tiles && out->queue && out->trail;
}

void router_free(Router *router)
{
    free(router->tiles);
    free(router->queue);
    free(router->trail);
}

static Surveyed *surveyed(const Router *router, Point tile)
{
    return &router->tiles[tile.y * router->width + tile.x];
}

static bool contains(const Router *router, Point tile)
{
    return tile.x >= 0 && tile.x < router->width && tile.y >= 0 && tile.y < router->height;
}

static Going look_at(const Router *router, const World *world, Point tile)
{
    const Cell *cell = world_cell(world, tile);
    const Door *door = cell->structure == STRUCTURE_DOOR ? &world_doors(world)[cell->index] : NULL;
    if (guide_shuns(router->guide, tile))
        return point_equals(guide_short_cut(router->guide, tile), NO_TILE) ? GROUND_BLOCKED
                                                                           : GROUND_SHORT_CUT;
    if (door && door->control == DOOR_BARRED)
        return GROUND_BLOCKED;
    if (!tile_is_obstacle(world, tile))
        return world_harm_at(world, tile) ? GROUND_HARMFUL : GROUND_OPEN;
    bool opens = door && (door->control == DOOR_HELD_OPEN ||
                          inventory_has_key(&world->player.inventory, door->lock));
    return opens ? GROUND_DOOR : GROUND_BLOCKED;
}

static Going ground_at(Router *router, const World *world, Point tile)
{
    if (!contains(router, tile))
        return GROUND_BLOCKED;
    Surveyed *entry = surveyed(router, tile);
    if (entry->ground == GROUND_UNKNOWN)
        entry->ground = look_at(router, world, tile);
    return entry->ground;
}

static void mark_drifters(Router *router, const World *world)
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
                if (ground_at(router, world, (Point){x, y}) == GROUND_OPEN)
                    surveyed(router, (Point){x, y})->ground = GROUND_NEAR_DRIFTER;
    }
}

// 0 if it cannot be taken.
static int step_cost(Router *router, const World *world, Point from, Direction direction)
{
    Point to = tile_toward(from, direction);
    Going ground = ground_at(router, world, to);
    if (ground == GROUND_BLOCKED)
        return 0;
    if (direction % 2 == 0)
        return COST_PER_TILE + tolls[ground];
    bool cuts_corner = ground == GROUND_DOOR || ground == GROUND_SHORT_CUT ||
                       ground_at(router, world, (Point){to.x, from.y}) != GROUND_OPEN ||
                       ground_at(router, world, (Point){from.x, to.y}) != GROUND_OPEN;
    return cuts_corner ? 0 : COST_PER_DIAGONAL + tolls[ground];
}

// Steps cost much the same, so a plain queue seldom visits a tile twice.
void router_survey(Router *router, const World *world)
{
    int count = router->width * router->height;
    for (int i = 0; i < count; i++)
        router->tiles[i] = (Surveyed){.cost = UNREACHABLE, .arrival = NO_DIRECTION};
    mark_drifters(router, world);

    router->queue[0] = tile_of(world->player.position);
    surveyed(router, router->queue[0])->cost = 0;
    for (int head = 0, waiting = 1; waiting > 0; head = (head + 1) % count, waiting--) {
        Point from = router->queue[head];
        Surveyed *here = surveyed(router, from);
        here->queued = false;
        for (Direction direction = EAST; direction < NO_DIRECTION; direction++) {
            int step = step_cost(router, world, from, direction);
            Point to = tile_toward(from, direction);
            bool teleports = step && surveyed(router, to)->ground == GROUND_SHORT_CUT;
            int32_t teleport = teleports ? to.y * router->width + to.x + 1 : 0;
            to = teleports ? guide_short_cut(router->guide, to) : to;
            Surveyed *there = step ? surveyed(router, to) : NULL;
            if (!there || there->cost <= here->cost + step)
                continue;
            there->cost = here->cost + step;
            there->arrival = direction;
            there->teleport = teleport;
            if (!there->queued)
                router->queue[(head + waiting++) % count] = to;
            there->queued = true;
        }
    }
}

int32_t router_cost(const Router *router, Point tile)
{
    return contains(router, tile) ? surveyed(router, tile)->cost : UNREACHABLE;
}

void router_lay_trail(Router *router, Point end)
{
    router->waypoint = 0;
    router->trail[0] = end;
    for (Point tile = end; surveyed(router, tile)->arrival != NO_DIRECTION;) {
        const Surveyed *entry = surveyed(router, tile);
        if (entry->teleport) {
            tile = (Point){(entry->teleport - 1) % router->width,
                           (entry->teleport - 1) / router->width};
            router->waypoint = 0;
            router->trail[0] = tile;
        }
        tile = tile_toward(tile, direction_opposite(entry->arrival));
        router->trail[++router->waypoint] = tile;
    }
}

bool router_is_near_drifter(const Router *router, Point tile)
{
    return contains(router, tile) && surveyed(router, tile)->ground == GROUND_NEAR_DRIFTER;
}
