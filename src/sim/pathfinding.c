// The shortest way to a tile, by a flood over those near the walker. Nothing is remembered: it is
// asked again at each tile, so doors, crowds and broken walls need no bookkeeping.
#include <stdlib.h>

#include "sim/sim.h"

enum {
    SIDE = 2 * PATH_REACH + 1,
    CROWD_MATTERS_WITHIN = 2, // those further off will have moved by the time that it gets there
};

static bool is_open(const Sim *sim, const Actor *walker, Point tile)
{
    const Cell *cell = world_cell(sim->world, tile);
    if (cell->occupant < OCCUPANT_ACTOR)
        return cell->occupant == OCCUPANT_NONE;
    const Actor *other = actor_in_cell(sim, tile);
    return !other || !other->shootable ||
           (actor_def(sim->content, other->kind)->speed > 0 &&
            point_distance(tile, walker->goal) > CROWD_MATTERS_WITHIN);
}

static bool can_step(const Sim *sim, const Actor *walker, Point from, Direction direction)
{
    Point to = tile_toward(from, direction);
    uint32_t occupant = world_cell(sim->world, to)->occupant;
    if (direction % 2)
        return is_open(sim, walker, to) && is_open(sim, walker, (Point){to.x, from.y}) &&
               is_open(sim, walker, (Point){from.x, to.y});
    if (!occupant_is_door(occupant))
        return is_open(sim, walker, to);
    return actor_def(sim->content, walker->kind)->opens_doors &&
           sim->doors[occupant - OCCUPANT_DOOR].control != DOOR_BARRED;
}

bool steer_toward(Sim *sim, Actor *actor, Point tile)
{
    static const int turns[NO_DIRECTION] = {0, 1, 7, 2, 6, 3, 5, 4}; // the straightest first
    if (point_distance(tile, actor->goal) > PATH_REACH)
        return false;
    uint8_t first_steps[SIDE][SIDE] = {{0}}; // a Direction plus 1
    Point queue[SIDE * SIDE];
    int count = 0;
    int straight = (fixed_bearing(centre_of(actor->goal), centre_of(tile)) / DEGREE + 22) / 45;
    queue[count++] = (Point){0, 0};
    first_steps[PATH_REACH][PATH_REACH] = NO_DIRECTION + 1;
    for (int head = 0; head < count; head++) {
        Point at = queue[head];
        Point here = point_add(actor->goal, at);
        uint8_t first = first_steps[at.y + PATH_REACH][at.x + PATH_REACH];
        if (head > 0 && abs(here.x - tile.x) + abs(here.y - tile.y) <= 1)
            return steer_claim(sim, actor, (Direction)(first - 1));
        for (int i = 0; i < NO_DIRECTION; i++) {
            Direction direction = (Direction)((straight + turns[i]) % NO_DIRECTION);
            Point next = tile_toward(at, direction);
            if (max_int(abs(next.x), abs(next.y)) > PATH_REACH ||
                first_steps[next.y + PATH_REACH][next.x + PATH_REACH] ||
                !can_step(sim, actor, here, direction))
                continue;
            first_steps[next.y + PATH_REACH][next.x + PATH_REACH] =
                head ? first : (uint8_t)(direction + 1);
            queue[count++] = next;
        }
    }
    return false;
}
