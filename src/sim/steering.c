// Where an enemy goes next. Each way of choosing tries directions in turn, and takes the first
// whose tile it can claim.
#include <stdlib.h>

#include "sim/sim.h"

static bool is_passable(const Sim *sim, Point tile)
{
    const Actor *actor = actor_in_cell(sim, tile);
    return actor ? !actor->shootable : world_cell(sim->world, tile)->occupant == OCCUPANT_NONE;
}

bool steer_claim(Sim *sim, Actor *actor, Direction direction)
{
    if (direction == NO_DIRECTION)
        return false;
    Point from = actor->goal;
    Point to = tile_toward(from, direction);
    const Cell *cell = world_cell(sim->world, to);
    bool diagonal = direction % 2 == 1;
    if (diagonal &&
        !(is_passable(sim, (Point){to.x, from.y}) && is_passable(sim, (Point){from.x, to.y})))
        return false;

    if (is_passable(sim, to)) {
        actor->area = cell->area == AREA_NONE ? actor->area : cell->area;
        actor->remaining = TILE_UNITS;
    } else if (!diagonal && occupant_is_door(cell->occupant) &&
               actor_def(sim->content, actor->kind)->opens_doors &&
               sim->doors[cell->occupant - OCCUPANT_DOOR].control != DOOR_BARRED) {
        int32_t door = (int32_t)(cell->occupant - OCCUPANT_DOOR);
        door_open(sim, &sim->doors[door]);
        actor->remaining = -(door + 1);
    } else {
        return false;
    }
    actor->goal = to;
    actor->direction = direction;
    return true;
}

static bool claim_any(Sim *sim, Actor *actor, const Direction *tries, int count, Direction left_out)
{
    for (int i = 0; i < count; i++)
        if (tries[i] != left_out && steer_claim(sim, actor, tries[i]))
            return true;
    return false;
}

// A last resort that covers only three directions of the eight.
static bool claim_by_sweep(Sim *sim, Actor *actor, Direction left_out)
{
    static const Direction orders[2][3] = {{WEST, NORTH_WEST, NORTH}, {NORTH, NORTH_WEST, WEST}};
    return claim_any(sim, actor, orders[sim_draw(sim) > 128], 3, left_out);
}

static void claim_or_stop(Sim *sim, Actor *actor, Direction direction)
{
    if (!steer_claim(sim, actor, direction))
        actor->direction = NO_DIRECTION;
}

static Point tiles_to_player(const Sim *sim, const Actor *actor)
{
    return point_subtract(tile_of(sim->player->position), actor->goal);
}

void steer_along_route(Sim *sim, Actor *actor)
{
    int marker = sim_cell(sim, actor->goal)->marker;
    actor->remaining = TILE_UNITS;
    claim_or_stop(sim, actor, marker >= MARKER_TURN ? marker - MARKER_TURN : actor->direction);
}

static Direction by_sign(int32_t value, Direction positive, Direction negative)
{
    if (value == 0)
        return NO_DIRECTION;
    return value > 0 ? positive : negative;
}

void steer_pursue(Sim *sim, Actor *actor)
{
    Point gap = tiles_to_player(sim, actor);
    Direction back = direction_opposite(actor->direction);
    Direction axes[2] = {by_sign(gap.x, EAST, WEST), by_sign(gap.y, SOUTH, NORTH)};
    bool y_first = abs(gap.y) > abs(gap.x);
    const Direction tries[] = {axes[y_first], axes[!y_first], actor->direction};
    if (!claim_any(sim, actor, tries, COUNT_OF(tries), back) && !claim_by_sweep(sim, actor, back))
        claim_or_stop(sim, actor, back);
}

void steer_dodge(Sim *sim, Actor *actor)
{
    static const Direction diagonals[2][2] = {{NORTH_WEST, SOUTH_WEST}, {NORTH_EAST, SOUTH_EAST}};
    Point gap = tiles_to_player(sim, actor);
    Direction back = actor->may_reverse ? NO_DIRECTION : direction_opposite(actor->direction);
    actor->may_reverse = false;

    Direction axes[2] = {gap.x > 0 ? EAST : WEST, gap.y > 0 ? SOUTH : NORTH};
    bool y_leads = (abs(gap.x) > abs(gap.y)) != (sim_draw(sim) < 128);
    const Direction tries[] = {diagonals[gap.x > 0][gap.y > 0], axes[y_leads], axes[!y_leads],
                               direction_opposite(axes[y_leads]),
                               direction_opposite(axes[!y_leads])};
    if (!claim_any(sim, actor, tries, COUNT_OF(tries), back))
        claim_or_stop(sim, actor, back);
}

void steer_flee(Sim *sim, Actor *actor)
{
    Point gap = tiles_to_player(sim, actor);
    Direction axes[2] = {gap.x < 0 ? EAST : WEST, gap.y < 0 ? SOUTH : NORTH};
    bool y_first = abs(gap.y) > abs(gap.x);
    const Direction tries[] = {axes[y_first], axes[!y_first]};
    if (!claim_any(sim, actor, tries, COUNT_OF(tries), NO_DIRECTION) &&
        !claim_by_sweep(sim, actor, NO_DIRECTION))
        actor->direction = NO_DIRECTION;
}

// It waits for whoever is in the way, and turns back at a dead end.
void steer_on_rails(Sim *sim, Actor *actor)
{
    int marker = sim_cell(sim, actor->goal)->marker;
    Direction last = actor->direction == NO_DIRECTION ? actor->track : actor->direction;
    Direction onward = marker >= MARKER_TURN ? (Direction)(marker - MARKER_TURN) : last;
    bool is_dead_end =
        occupant_is_barrier(world_cell(sim->world, tile_toward(actor->goal, onward))->occupant);
    claim_or_stop(sim, actor, onward);
    actor->track =
        (uint8_t)(actor->direction == NO_DIRECTION && is_dead_end ? direction_opposite(onward)
                                                                  : onward);
}
