// Sliding doors: they open when used, wait, then close once the doorway is clear.
#include "sim/sim.h"

enum { SLIDE_PER_TIC = 1024, HOLD_TICS = 300 };

static uint32_t occupant_of(const Sim *sim, const Door *door)
{
    return OCCUPANT_DOOR + (uint32_t)(door - sim->doors);
}

// Turns a point so that the way through the door runs along x.
static Point through(const Door *door, Point point)
{
    return door->axis == AXIS_EAST_WEST ? point : point_transposed(point);
}

// The tile before (-1) or behind (+1) the door.
static Point approach(const Door *door, int side)
{
    return point_add(door->tile, through(door, (Point){side, 0}));
}

static void relink(Sim *sim, const Door *door, int change)
{
    areas_link(sim, world_cell(sim->world, approach(door, -1))->area,
               world_cell(sim->world, approach(door, 1))->area, change);
}

void doors_link_to_gap(Sim *sim, Point tile)
{
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        const Cell *cell = world_cell(sim->world, tile_toward(tile, side));
        const Door *door = cell->structure == STRUCTURE_DOOR ? &sim->doors[cell->index] : NULL;
        if (door && door->opening > 0 && through(door, direction_steps[side]).x)
            relink(sim, door, 1);
    }
}

static bool doorway_is_clear(const Sim *sim, const Door *door)
{
    if (world_cell(sim->world, door->tile)->occupant != OCCUPANT_NONE)
        return false;
    Point tile = through(door, door->tile);
    Point player = through(door, sim->player->position);
    for (int side = -1; side <= 1; side += 2) {
        Point edge = {player.x + side * PLAYER_RADIUS, player.y};
        if (point_equals(tile_of(edge), tile))
            return false;
        const Actor *actor = actor_in_cell(sim, approach(door, side));
        if (actor &&
            tile_coordinate(through(door, actor->position).x - side * PLAYER_RADIUS) == tile.x)
            return false;
    }
    return true;
}

static void try_to_close(Sim *sim, Door *door)
{
    if (!doorway_is_clear(sim, door))
        return;
    door->state = DOOR_CLOSING;
    sim_cell(sim, door->tile)->occupant = occupant_of(sim, door);
    sim_emit(sim, EVENT_DOOR_CLOSES, centre_of(door->tile), 0, 0);
}

void door_open(Sim *sim, Door *door)
{
    if (door->state == DOOR_OPEN) {
        door->hold_tics = 0;
    } else if (door->state != DOOR_OPENING) {
        door->state = DOOR_OPENING;
        sim_emit(sim, EVENT_DOOR_OPENS, centre_of(door->tile), 0, 0);
    }
}

void door_use(Sim *sim, Door *door)
{
    if (door->control == DOOR_HELD_OPEN)
        return;
    if (door->control == DOOR_BARRED)
        sim_emit(sim, EVENT_DOOR_BARRED, centre_of(door->tile), 0, 0);
    else if (!inventory_has_key(&sim->player->inventory, door->lock))
        sim_emit(sim, EVENT_DOOR_LOCKED, centre_of(door->tile), door->lock, 0);
    else if (door->state == DOOR_CLOSED || door->state == DOOR_CLOSING)
        door_open(sim, door);
    else
        try_to_close(sim, door);
}

void cell_vacate(Sim *sim, Point tile)
{
    Cell *cell = sim_cell(sim, tile);
    const TileMaterial *made_of = sim_material(sim, tile);
    const Door *door = cell->structure == STRUCTURE_DOOR ? &sim->doors[cell->index] : NULL;
    if (door)
        cell->occupant = door->state == DOOR_OPEN ? OCCUPANT_NONE : occupant_of(sim, door);
    else if (cell->structure != STRUCTURE_OPEN || made_of->grate || made_of->low_wall)
        cell->occupant = OCCUPANT_SOLID;
    else
        cell->occupant = OCCUPANT_NONE;
}

void door_hold_open(Sim *sim, Door *door)
{
    bool is_shut = door->state == DOOR_CLOSED || door->state == DOOR_CLOSING;
    if (is_shut || door->control == DOOR_BARRED)
        sim_emit(sim, EVENT_GATE_OPENS, centre_of(door->tile), 0, 0);
    door->control = DOOR_HELD_OPEN;
    door->state = is_shut ? DOOR_OPENING : door->state;
}

// One that is still opening has let nobody in, and goes straight back.
void door_bar(Sim *sim, Door *door)
{
    if (door->control == DOOR_BARRED)
        return;
    door->control = DOOR_BARRED;
    sim->doors_barred = true;
    sim_emit(sim, EVENT_GATE_CLOSES, centre_of(door->tile), 0, 0);
    uint32_t occupant = sim_cell(sim, door->tile)->occupant;
    const Actor *actor = actor_in_cell(sim, door->tile);
    bool is_empty = occupant == occupant_of(sim, door) || (actor && actor->remaining < 0);
    if (door->state == DOOR_OPENING && is_empty) {
        door->state = door->opening > 0 ? DOOR_CLOSING : DOOR_CLOSED;
        cell_vacate(sim, door->tile);
    }
}

void doors_turn_enemies_back(Sim *sim)
{
    for (Actor *actor = sim->actors; actor < sim->actors + sim->world->actors.count; actor++) {
        if (actor->remaining >= 0 || actor->removed ||
            sim->doors[-actor->remaining - 1].control != DOOR_BARRED ||
            actor_is_missile(actor_def(sim->content, actor->kind)))
            continue;
        if (sim_cell(sim, actor->goal)->occupant == OCCUPANT_ACTOR + actor->id)
            cell_vacate(sim, actor->goal);
        actor->goal = tile_of(actor->position);
        actor->direction = NO_DIRECTION;
        actor->remaining = 0;
        if (sim_cell(sim, actor->goal)->occupant == OCCUPANT_NONE)
            sim_cell(sim, actor->goal)->occupant = OCCUPANT_ACTOR + actor->id;
    }
}

static void slide_open(Sim *sim, Door *door)
{
    if (door->opening == 0)
        relink(sim, door, 1);
    door->opening = min_int(door->opening + SLIDE_PER_TIC * sim->tics, DOOR_FULLY_OPEN);
    if (door->opening == DOOR_FULLY_OPEN) {
        door->state = DOOR_OPEN;
        door->hold_tics = 0;
        sim_cell(sim, door->tile)->occupant = OCCUPANT_NONE;
    }
}

static void hold_open(Sim *sim, Door *door)
{
    // The timer wraps, so a door that is blocked for eight minutes then stays open for as long.
    door->hold_tics = (int16_t)((door->hold_tics + sim->tics + 32768) % 65536 - 32768);
    if (door->control == DOOR_FREE ? door->hold_tics >= HOLD_TICS : door->control == DOOR_BARRED)
        try_to_close(sim, door);
}

static void slide_shut(Sim *sim, Door *door)
{
    if (sim_cell(sim, door->tile)->occupant != occupant_of(sim, door) ||
        point_equals(tile_of(sim->player->position), door->tile)) {
        door_open(sim, door);
        return;
    }
    door->opening = max_int(door->opening - SLIDE_PER_TIC * sim->tics, 0);
    if (door->opening == 0) {
        door->state = DOOR_CLOSED;
        relink(sim, door, -1);
    }
}

int door_tics_left(const Door *door)
{
    int way = door->state == DOOR_OPENING ? DOOR_FULLY_OPEN - door->opening : door->opening;
    return door->state == DOOR_OPEN ? HOLD_TICS - door->hold_tics
                                    : (way + SLIDE_PER_TIC - 1) / SLIDE_PER_TIC;
}

void doors_step(Sim *sim)
{
    static void (*const actions[])(Sim *, Door *) = {
        [DOOR_OPENING] = slide_open, [DOOR_OPEN] = hold_open, [DOOR_CLOSING] = slide_shut};
    for (Door *door = sim->doors, *end = door + sim->world->doors.count; door < end; door++)
        if (door->state != DOOR_CLOSED)
            actions[door->state](sim, door);
    if (sim->links_changed)
        areas_reconnect(sim);
}
