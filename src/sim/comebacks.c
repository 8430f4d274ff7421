// The cues that take an enemy back: to throw again, or from the dead. Each sets the phase and the
// timer itself, where the clock would only have moved on.
#include "sim/sim.h"

// The 1992 clock moved on a phase even after a cue had started a new sequence.
static void start_at_second_phase(const Content *content, Actor *actor, Sequence sequence)
{
    actor_start(content, actor, sequence);
    if (actor->timer == 0 || actor_phase(content, actor)[1].tics <= 0)
        return;
    actor->phase++;
    actor->timer = (int16_t)min_int(actor->timer + actor_phase(content, actor)->tics, INT16_MAX);
}

void enemy_attack_again(Sim *sim, Actor *actor)
{
    const ActorDef *def = actor_def(sim->content, actor->kind);
    if (def->volley && ++actor->throws >= def->volley) {
        actor_start(sim->content, actor,
                    actor_has_sequence(def, SEQUENCE_TIRED) ? SEQUENCE_TIRED : SEQUENCE_CHASE);
    } else if (sim_draw(sim) % 2) {
        start_at_second_phase(sim->content, actor, SEQUENCE_CHASE);
    } else {
        actor->phase -= actor->phase > 0;
        actor->timer += actor_phase(sim->content, actor)->tics;
    }
}

static bool has_room_to_rise(const Sim *sim, const Actor *actor)
{
    TileBox box = tiles_within(actor->position, PLAYER_RADIUS);
    for (Point tile = box.low; tile.y <= box.high.y; tile.y++) {
        for (tile.x = box.low.x; tile.x <= box.high.x; tile.x++) {
            const Actor *other = actor_in_cell(sim, tile);
            if (occupant_is_barrier(world_cell(sim->world, tile)->occupant) ||
                (other && other->shootable))
                return false;
        }
    }
    return !actor_is_within(sim, actor, TILE_UNITS);
}

void enemy_vacate_cells_around(Sim *sim, const Actor *actor)
{
    for (Direction side = EAST; side < NO_DIRECTION; side++) {
        Point tile = tile_toward(actor->goal, side);
        if (world_cell(sim->world, tile)->occupant == OCCUPANT_ACTOR + actor->id)
            cell_vacate(sim, tile);
    }
}

// It comes back with no health, so any hit kills it again.
void enemy_return(Sim *sim, Actor *actor)
{
    if (!has_room_to_rise(sim, actor)) {
        actor->timer += actor_phase(sim->content, actor)->tics;
        return;
    }
    // In 1992 such a cell was left blocked. A trigger could remove the enemy that it names.
    if (sim_mends(sim, MEND_SWEEP_CORPSES) || sim->world->triggers.count > 0)
        enemy_vacate_cells_around(sim, actor);
    actor->shootable = actor->deaf = actor->has_returned = true;
    actor->alerted = false;
    actor->direction = NO_DIRECTION;
    start_at_second_phase(sim->content, actor, SEQUENCE_STAND);
}
