// Meeting what the enemy has thrown: shooting it down, or sending it back with a stab.
// Explosives are set off by the same shots. None of this happens in a world without ballistics.
#include "sim/sim.h"
#include "sim/solids.h"

enum {
    PARRY_REACH = TILE_UNITS * 9 / 10,
    PARRY_LEAD_TICS = 6, // the reach grows by so much of its flight, or fast ones could not be met
    RETURNED_SPEED = 14000,
};

void shot_set_off(Sim *sim, const RayHit *hit)
{
    if (hit->layer == LAYER_EXPLOSIVES)
        explosive_ignite(sim, hit->tile);
    else if (hit->layer == LAYER_MISSILES)
        actor_remove(sim, &sim->actors[hit->index]);
    else if (hit->layer == LAYER_PROJECTILES)
        sim->projectiles[hit->index].spent = true;
    if (hit->layer & LAYERS_INCOMING)
        sim_emit(sim, EVENT_SHOT_DOWN, hit->point, 0, 0);
}

// Within reach, and within 45 degrees of straight ahead.
static bool can_parry(const World *world, const Player *player, Point position, int32_t speed)
{
    Point offset = point_subtract(position, player->position);
    Point ahead = point_toward(player->angle, TILE_UNITS);
    int64_t along = point_dot(offset, ahead);
    int64_t across = point_cross(offset, ahead);
    return point_length(offset) <= PARRY_REACH + PARRY_LEAD_TICS * speed && along >= across &&
           along >= -across && ray_is_clear(world, player->position, position, LAYERS_OPAQUE);
}

static bool can_parry_projectile(const World *world, const Player *player, const Projectile *thrown)
{
    const ProjectileDef *def = projectile_def(world->content, thrown->kind);
    return thrown->hostile && projectile_can_be_met(def) &&
           can_parry(world, player, thrown->position, def->speed);
}

static bool can_parry_missile(const World *world, const Player *player, const Actor *actor)
{
    return actor_layer(world->content, actor) == LAYER_MISSILES &&
           can_parry(world, player, actor->position, actor_def(world->content, actor->kind)->speed);
}

RayHit parry_target(const World *world, const Player *player)
{
    const Projectile *projectiles = world_projectiles(world);
    for (int i = 0; i < world->projectiles.count; i++)
        if (can_parry_projectile(world, player, &projectiles[i]))
            return (RayHit){LAYER_PROJECTILES, projectiles[i].position, .index = i};
    for (int i = 0; world->ballistic && i < world->actors.count; i++)
        if (can_parry_missile(world, player, &world_actors(world)[i]))
            return (RayHit){LAYER_MISSILES, world_actors(world)[i].position, .index = i};
    return (RayHit){.layer = LAYER_NONE};
}

static void send_back(Sim *sim, Projectile *projectile, Point heading)
{
    const Actor *sender = actor_with_id(sim, projectile->sender);
    Point way = sender && sender->shootable ? point_subtract(sender->position, projectile->position)
                                            : (Point){-heading.x, -heading.y};
    projectile->hostile = projectile->wild = false;
    projectile->age = 0;
    projectile->velocity = point_with_length(way, RETURNED_SPEED);
    sim_emit(sim, EVENT_PARRY, projectile->position, projectile->kind, 0);
}

// A missile does not know who launched it, so it goes to the nearest who could have. 0 for nobody.
static uint32_t likely_sender(const Sim *sim, const Actor *missile)
{
    const Actor *nearest = NULL;
    for (const Actor *actor = sim->actors, *end = actor + sim->world->actors.count; actor < end;
         actor++)
        if (actor->shootable && actor_def(sim->content, actor->kind)->missile == missile->kind &&
            (!nearest || actor_tile_distance(sim, actor) < actor_tile_distance(sim, nearest)))
            nearest = actor;
    return nearest ? nearest->id : 0;
}

static void return_missile(Sim *sim, Actor *missile)
{
    Point heading = point_toward(missile->heading, TILE_UNITS);
    int kind = actor_def(sim->content, missile->kind)->projectile;
    Projectile *projectile =
        kind == NO_KIND ? NULL : projectile_create(sim, kind, missile->position, heading, false);
    actor_remove(sim, missile);
    if (!projectile)
        return;
    projectile->sender = likely_sender(sim, missile);
    send_back(sim, projectile, heading);
}

bool stab_parries(Sim *sim)
{
    bool parried = false;
    for (int i = 0; i < sim->world->projectiles.count; i++) {
        Projectile *projectile = &sim->projectiles[i];
        if (can_parry_projectile(sim->world, sim->player, projectile)) {
            send_back(sim, projectile, projectile->velocity);
            parried = true;
        }
    }
    for (int i = 0; sim->world->ballistic && i < sim->world->actors.count; i++) {
        Actor *actor = &sim->actors[i];
        if (can_parry_missile(sim->world, sim->player, actor)) {
            return_missile(sim, actor);
            parried = true;
        }
    }
    return parried;
}
