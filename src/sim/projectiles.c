// The pool of projectiles, and what they do to whatever they strike. flight.c moves them.
#include "sim/sim.h"

enum {
    HOMING_TICS = 48, // to turn a radian, when the target is square to its side
    KEPT_FOR_PLAYER = PROJECTILE_POOL / 4,
};

Projectile *projectile_add(Sim *sim, Projectile projectile)
{
    Section *pool = &sim->world->projectiles;
    if (pool->count >= pool->capacity - (projectile.hostile ? KEPT_FOR_PLAYER : 0))
        return NULL;
    sim->projectiles[pool->count] = projectile;
    return &sim->projectiles[pool->count++];
}

Projectile *projectile_create(Sim *sim, int kind, Point position, Point toward, bool hostile)
{
    return projectile_add(sim, projectile_at_launch(sim->content, kind, position, toward, hostile));
}

static void burst(Sim *sim, Projectile *projectile)
{
    const ProjectileDef *def = projectile_def(sim->content, projectile->kind);
    projectile->spent = true;
    if (def->blast)
        blast(sim, projectile);
    else if (!def->burns || def->speed) // a fire only goes out
        sim_emit(sim, EVENT_PROJECTILE_SHATTERS, projectile->position, projectile->kind,
                 projectile->height);
    fire_leave(sim, projectile, def->leaves);
}

// It keeps its speed, so a late sidestep leaves it no room to turn.
static void home_in(const Sim *sim, Projectile *projectile)
{
    const Actor *sender = actor_with_id(sim, projectile->sender);
    if (!projectile->hostile && !(sender && sender->shootable))
        return;
    Point target = projectile->hostile ? sim->player->position : sender->position;
    int32_t speed = point_length(projectile->velocity);
    int32_t pull = speed / (projectile->hostile ? HOMING_TICS : HOMING_TICS / 6);
    Point turned = point_add(projectile->velocity,
                             point_with_length(point_subtract(target, projectile->position), pull));
    projectile->velocity = point_with_length(turned, speed);
}

static void strike_body(Sim *sim, const Projectile *projectile, const RayHit *hit)
{
    const ProjectileDef *def = projectile_def(sim->content, projectile->kind);
    if (def->blast)
        return;
    int damage = sim_roll(sim, def->damage);
    Point origin = point_subtract(projectile->position, projectile->velocity);
    if (hit->layer == LAYER_PLAYER)
        player_hurt(sim, damage, origin);
    else if (projectile->is_own || projectile->hostile)
        enemy_take_hit(sim, &sim->actors[hit->index], damage,
                       (Blow){BLOW_PROJECTILE, origin, projectile->sender});
    else
        enemy_take_hit(sim, &sim->actors[hit->index], damage * RETURNED_DAMAGE_FACTOR,
                       (Blow){BLOW_PARRIED, origin, 0});
}

static void fly_one_tic(Sim *sim, Projectile *projectile)
{
    const ProjectileDef *def = projectile_def(sim->content, projectile->kind);
    if (projectile->hostile ? def->homes : projectile->sender != 0)
        home_in(sim, projectile);
    Point tile = tile_of(projectile->position);
    RayHit hit = projectile_move(sim->world, projectile, sim->events);
    if (def->trail != NO_KIND && !projectile->spent &&
        !point_equals(tile, tile_of(projectile->position)))
        fire_leave(sim, projectile, def->trail);
    if (def->burns && projectile->age % BURN_TICS == 0)
        fire_burn(sim, projectile);
    if (hit.layer & (LAYER_ENEMIES | LAYER_PLAYER))
        strike_body(sim, projectile, &hit);
    if (hit.layer || (!projectile->spent && ++projectile->age >= def->life_tics))
        burst(sim, projectile);
}

void projectiles_step(Sim *sim)
{
    for (int i = 0; i < sim->world->projectiles.count; i++) { // the count grows with each blast
        Projectile *projectile = &sim->projectiles[i];
        projectile->position_before = projectile->position;
        projectile->height_before = projectile->height;
        for (int tic = 0; tic < sim->tics && !projectile->spent; tic++)
            fly_one_tic(sim, projectile);
    }
}

void projectiles_drop_spent(Sim *sim)
{
    Section *pool = &sim->world->projectiles;
    int kept = 0;
    for (int i = 0; i < pool->count; i++)
        if (!sim->projectiles[i].spent)
            sim->projectiles[kept++] = sim->projectiles[i];
    while (pool->count > kept)
        sim->projectiles[--pool->count] = (Projectile){0};
}
