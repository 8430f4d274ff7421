// How enemies see and hear the player, and what they do about it.
#include "sim/sim.h"

enum {
    FINE = 256, // lines of sight are measured in 256ths of a tile
    STEEPEST = 32767,
    LAST_CLASSIC_COORDINATE = 64 * FINE - 1,
    ALWAYS_SEEN_WITHIN = 98303,
};

static const Cell *cell_at(const Sim *sim, int column, int row, bool transposed)
{
    return world_cell(sim->world, transposed ? (Point){row, column} : (Point){column, row});
}

// The 1992 game compared the line's place in the whole map, not in the tile, with the opening.
static bool classic_door_lets_through(const Door *door, int32_t entry, int32_t slope)
{
    int32_t middle = min_int(entry, LAST_CLASSIC_COORDINATE) + slope - slope / 2;
    return middle >= 0 && middle <= door->opening;
}

// Tests the tile at which the line enters each column.
static bool columns_are_clear(const Sim *sim, Point from, Point to, bool transposed)
{
    int column = from.x / FINE;
    int last = to.x / FINE;
    if (column == last)
        return true;
    int step = last > column ? 1 : -1;
    int32_t slope =
        clamp_int((to.y - from.y) * FINE / ((to.x - from.x) * step), -STEEPEST, STEEPEST);
    int32_t lead = step > 0 ? FINE - from.x % FINE : from.x % FINE;
    for (int32_t entry = from.y + (slope * lead >> 8); column != last; entry += slope) {
        column += step;
        const Cell *cell = cell_at(sim, column, entry >> 8, transposed);
        if (cell->structure == STRUCTURE_OPEN)
            continue;
        if (cell->structure != STRUCTURE_DOOR)
            return false;
        if (!sim_mends(sim, MEND_SOLID_DOORS) &&
            !classic_door_lets_through(&sim->doors[cell->index], entry, slope))
            return false;
    }
    return true;
}

// Whether the line meets the shut part of a door that lies down the middle of a column.
static bool crosses_slab(const Sim *sim, Point from, Point to, bool transposed)
{
    Point west = from.x < to.x ? from : to;
    Point east = from.x < to.x ? to : from;
    Axis axis = transposed ? AXIS_NORTH_SOUTH : AXIS_EAST_WEST;
    for (int32_t x = centre_of(tile_of(west)).x; x < east.x; x += TILE_UNITS) {
        if (x <= west.x)
            continue;
        int32_t y =
            west.y + (int32_t)((int64_t)(east.y - west.y) * (x - west.x) / (east.x - west.x));
        const Cell *cell = cell_at(sim, tile_coordinate(x), tile_coordinate(y), transposed);
        const Door *door = cell->structure == STRUCTURE_DOOR ? &sim->doors[cell->index] : NULL;
        if (door && door->axis == axis && door->state != DOOR_OPEN &&
            y % TILE_UNITS >= door->opening)
            return true;
    }
    return false;
}

bool is_shielded_by_door(const Sim *sim, const Actor *actor)
{
    Point from = actor->position;
    Point to = sim->player->position;
    return sim_mends(sim, MEND_SOLID_DOORS) &&
           (crosses_slab(sim, from, to, false) ||
            crosses_slab(sim, point_transposed(from), point_transposed(to), true));
}

bool has_line_of_sight(const Sim *sim, const Actor *actor)
{
    Point from = {actor->position.x >> 8, actor->position.y >> 8};
    Point to = {sim->player->position.x >> 8, sim->player->position.y >> 8};
    return columns_are_clear(sim, from, to, false) &&
           columns_are_clear(sim, point_transposed(from), point_transposed(to), true) &&
           !is_shielded_by_door(sim, actor);
}

static bool sees_player(const Sim *sim, const Actor *actor)
{
    if (actor_is_within(sim, actor, ALWAYS_SEEN_WITHIN))
        return !is_shielded_by_door(sim, actor);
    Point facing = direction_steps[actor->direction];
    Point toward = point_subtract(sim->player->position, actor->position);
    bool looks_all_round = facing.x != 0 && facing.y != 0;
    return (looks_all_round || facing.x * toward.x + facing.y * toward.y >= 0) &&
           has_line_of_sight(sim, actor);
}

void enemy_watch(Sim *sim, Actor *actor)
{
    if (actor->reaction_timer > 0) {
        actor->reaction_timer = (int16_t)max_int(actor->reaction_timer - sim->tics, 0);
        if (actor->reaction_timer == 0)
            enemy_alert(sim, actor);
    } else if (area_is_connected(sim, actor->area) &&
               ((sim->noise && !actor->deaf) || sees_player(sim, actor))) {
        actor->deaf = false;
        actor->reaction_timer = (int16_t)sim_roll(sim, actor_defs[actor->kind].reaction_tics);
    }
}

void enemy_alert(Sim *sim, Actor *actor)
{
    actor_start(actor, SEQUENCE_CHASE);
    actor->alerted = true;
    actor->may_reverse = true;
    if (actor->remaining < 0 && !sim_mends(sim, MEND_PATIENT_PATROLS))
        actor->remaining = 0; // so it arrives in the doorway at once, open or not
    sim_emit(sim, EVENT_ENEMY_ALERTED, actor->position, actor->kind, 0);
}
