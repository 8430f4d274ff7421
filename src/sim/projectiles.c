// Needles, rockets and fireballs. They fly straight, and pass through everyone but the player.
#include "sim/sim.h"

enum { PROJECTILE_RADIUS = 8192, HITS_PLAYER_WITHIN = 49151 };

static Actor *spawn_from(Sim *sim, const Actor *source, MissileKind kind, Sequence sequence)
{
    Actor *actor = actor_create(sim, kind, source->goal);
    if (actor) {
        actor->position = source->position;
        actor->awake = true;
        actor_start(actor, sequence);
    }
    return actor;
}

void projectile_launch(Sim *sim, Actor *enemy)
{
    Actor *projectile = spawn_from(sim, enemy, actor_defs[enemy->kind].launches, SEQUENCE_FLIGHT);
    if (!projectile)
        return;
    projectile->timer = 1;
    projectile->heading = fixed_bearing(enemy->position, sim->player->position);
    sim_emit(sim, EVENT_PROJECTILE_LAUNCHED, enemy->position, projectile->kind, 0);
}

void projectile_smoke(Sim *sim, Actor *projectile)
{
    spawn_from(sim, projectile, MISSILE_SMOKE, SEQUENCE_FADE);
}

static bool stops_projectiles(const Sim *sim, Point tile)
{
    const Cell *cell = world_cell(sim->world, tile);
    // An enemy that waits for a door takes the door's place in its cell.
    bool shut = cell->structure == STRUCTURE_DOOR && sim->doors[cell->index].state != DOOR_OPEN;
    return occupant_is_barrier(cell->occupant) || (shut && sim_mends(sim, MEND_SOLID_DOORS));
}

static bool has_landed(const Sim *sim, Point position)
{
    TileBox box = tiles_within(position, PROJECTILE_RADIUS);
    for (int y = box.low.y; y <= box.high.y; y++)
        for (int x = box.low.x; x <= box.high.x; x++)
            if (stops_projectiles(sim, (Point){x, y}))
                return true;
    return false;
}

void projectile_fly(Sim *sim, Actor *projectile)
{
    const ActorDef *def = &actor_defs[projectile->kind];
    int32_t length = def->speed * sim->tics;
    projectile->position.x += fixed_scale(length, fixed_cos(projectile->heading));
    projectile->position.y -= fixed_scale(length, fixed_sin(projectile->heading));

    if (has_landed(sim, projectile->position)) {
        sim_emit(sim, EVENT_PROJECTILE_LANDS, projectile->position, projectile->kind, 0);
        projectile->removed = !def->bursts_into;
        if (def->bursts_into) { // its first phase lasts for what is left on the timer
            projectile->kind = def->bursts_into;
            projectile->sequence = SEQUENCE_FADE;
            projectile->phase = 0;
        }
    } else if (actor_is_within(sim, projectile, HITS_PLAYER_WITHIN)) {
        player_hurt(sim, sim_roll(sim, def->damage), projectile->position);
        projectile->removed = true;
    } else {
        projectile->goal = tile_of(projectile->position);
    }
}

void projectile_lurch(Sim *sim, Actor *projectile)
{
    if (!sim_mends(sim, MEND_FAST_FIREBALLS))
        projectile_fly(sim, projectile);
}
