// Missiles, as the 1992 bosses throw them. They fly straight, and pass through everyone but the
// player.
#include "sim/sim.h"

enum { MISSILE_RADIUS = 8192, HITS_PLAYER_WITHIN = 49151 };

static Actor *spawn_from(Sim *sim, const Actor *source, int kind, Sequence sequence)
{
    const World *world = sim->world;
    bool has_room = world->actors.count < world->actors.capacity - world->room_for_forms;
    Actor *actor = has_room ? actor_create(sim, kind, source->goal) : NULL;
    if (actor) {
        actor->position = source->position;
        actor->awake = true;
        actor_start(sim->content, actor, sequence);
    }
    return actor;
}

void missile_launch(Sim *sim, Actor *enemy)
{
    Actor *missile =
        spawn_from(sim, enemy, actor_def(sim->content, enemy->kind)->missile, SEQUENCE_FLIGHT);
    if (!missile)
        return;
    missile->timer = 1;
    missile->heading = wrap_int(fixed_bearing(enemy->position, sim->player->position) +
                                    actor_phase(sim->content, enemy)->aside * DEGREE,
                                FULL_TURN);
    sim_emit(sim, EVENT_MISSILE_LAUNCHED, enemy->position, missile->kind, 0);
}

void missile_trail(Sim *sim, Actor *missile)
{
    spawn_from(sim, missile, actor_def(sim->content, missile->kind)->trail, SEQUENCE_FADE);
}

static bool stops_missiles(const Sim *sim, Point tile)
{
    const Cell *cell = world_cell(sim->world, tile);
    // An enemy that waits for a door takes the door's place in its cell.
    bool shut = cell->structure == STRUCTURE_DOOR && sim->doors[cell->index].state != DOOR_OPEN;
    if (world_material(sim->world, tile)->low_wall)
        return false;
    return occupant_is_barrier(cell->occupant) || (shut && sim_mends(sim, MEND_SOLID_DOORS));
}

static bool has_landed(const Sim *sim, Point position)
{
    TileBox box = tiles_within(position, MISSILE_RADIUS);
    for (int y = box.low.y; y <= box.high.y; y++)
        for (int x = box.low.x; x <= box.high.x; x++)
            if (stops_missiles(sim, (Point){x, y}))
                return true;
    return false;
}

void missile_fly(Sim *sim, Actor *missile)
{
    const ActorDef *def = actor_def(sim->content, missile->kind);
    int32_t length = def->speed * sim->tics;
    missile->position.x += fixed_scale(length, fixed_cos(missile->heading));
    missile->position.y -= fixed_scale(length, fixed_sin(missile->heading));

    if (has_landed(sim, missile->position)) {
        sim_emit(sim, EVENT_MISSILE_LANDS, missile->position, missile->kind, 0);
        missile->removed = def->bursts_into == NO_KIND;
        if (!missile->removed) { // its first phase lasts for what is left on the timer
            missile->kind = (uint16_t)def->bursts_into;
            missile->sequence = SEQUENCE_FADE;
            missile->phase = 0;
        }
    } else if (actor_is_within(sim, missile, HITS_PLAYER_WITHIN)) {
        player_hurt(sim, sim_roll(sim, def->damage.roll), missile->position);
        missile->removed = true;
    } else {
        missile->goal = tile_of(missile->position);
    }
}

void missile_lurch(Sim *sim, Actor *missile)
{
    if (!sim_mends(sim, MEND_SMOOTH_MISSILES))
        missile_fly(sim, missile);
}
