// The nearest tile where something can be put down.
#include <stdlib.h>

#include "sim/script.h"

enum { SIDE = 2 * FREE_TILE_REACH + 1 };

static bool is_floor(const World *world, Point tile)
{
    const TileMaterial *made_of = world_material(world, tile);
    return world_cell(world, tile)->structure == STRUCTURE_OPEN && !made_of->grate &&
           !made_of->low_wall;
}

// An enemy is in the cell that it walks to, which may be two tiles from one that it is still near.
static bool has_enemy_near(const Sim *sim, Point tile)
{
    for (int y = tile.y - 2; y <= tile.y + 2; y++) {
        for (int x = tile.x - 2; x <= tile.x + 2; x++) {
            const Actor *actor = actor_in_cell(sim, (Point){x, y});
            if (actor && actor->shootable &&
                (point_equals(actor->goal, tile) ||
                 point_distance(actor->position, centre_of(tile)) < TILE_UNITS))
                return true;
        }
    }
    return false;
}

static bool is_free(Sim *sim, Point tile, RoomFor whom)
{
    enum { LOOK_FOR_ENEMIES = 25 };
    uint32_t occupant = world_cell(sim->world, tile)->occupant;
    if (!is_floor(sim->world, tile) || occupant_is_barrier(occupant))
        return false;
    if (whom == ROOM_FOR_PICKUP)
        return true;
    if (whom != ROOM_FOR_PLAYER &&
        point_distance(centre_of(tile), sim->player->position) < TILE_UNITS)
        return false;
    sim->work += LOOK_FOR_ENEMIES;
    // Scenery that was once alive stamps on its cell, and would hollow out an obstacle.
    const Actor *actor = actor_in_cell(sim, tile);
    return !(whom == ROOM_FOR_OBSTACLE && actor) && !has_enemy_near(sim, tile);
}

// A flood, which goes on until no tile that it has yet to reach in a straight line could be nearer.
static bool flood(Point *out, Sim *sim, Point wanted, RoomFor whom, bool through_walls)
{
    uint16_t steps[SIDE][SIDE] = {{0}}; // from 1
    Point queue[SIDE * SIDE];
    int count = 0;
    int least = INT32_MAX;
    queue[count++] = (Point){0, 0};
    steps[FREE_TILE_REACH][FREE_TILE_REACH] = 1;
    for (int head = 0; head < count; head++, sim->work++) {
        Point at = queue[head];
        int walked = steps[at.y + FREE_TILE_REACH][at.x + FREE_TILE_REACH] - 1;
        if (walked * walked / 2 > least)
            break;
        if (at.x * at.x + at.y * at.y < least && is_free(sim, point_add(wanted, at), whom)) {
            least = at.x * at.x + at.y * at.y;
            *out = point_add(wanted, at);
        }
        for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
            Point next = tile_toward(at, side);
            if (max_int(abs(next.x), abs(next.y)) > FREE_TILE_REACH ||
                steps[next.y + FREE_TILE_REACH][next.x + FREE_TILE_REACH] ||
                !(through_walls || is_floor(sim->world, point_add(wanted, next))))
                continue;
            steps[next.y + FREE_TILE_REACH][next.x + FREE_TILE_REACH] = (uint16_t)(walked + 2);
            queue[count++] = next;
        }
    }
    return least != INT32_MAX;
}

bool free_tile_find(Point *out, Sim *sim, Point wanted, RoomFor whom)
{
    *out = wanted;
    return is_free(sim, wanted, whom) || flood(out, sim, wanted, whom, false) ||
           flood(out, sim, wanted, whom, true);
}
