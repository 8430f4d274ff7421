// Fire on the floor. It is a projectile that stays where it is left, until its life is over or a
// blast blows it out.
#include "sim/sim.h"

void fire_leave(Sim *sim, const Projectile *source, int kind)
{
    Projectile *fire = kind == NO_KIND ? NULL
                                       : projectile_create(sim, kind, source->position,
                                                           (Point){0, 0}, source->hostile);
    if (!fire)
        return;
    fire->height = fire->height_before = 0;
    fire->sender = source->hostile ? source->sender : 0;
    fire->wild = source->wild;
}

static bool reaches(const World *world, const Projectile *fire, Point position)
{
    return point_distance(fire->position, position) <= BURN_RADIUS &&
           point_length(point_subtract(position, fire->position)) <= BURN_RADIUS &&
           ray_is_clear(world, fire->position, position, LAYERS_OPAQUE);
}

void fire_burn(Sim *sim, const Projectile *fire)
{
    int damage = projectile_def(sim->content, fire->kind)->burns;
    if (fire->hostile && reaches(sim->world, fire, sim->player->position))
        player_hurt(sim, damage, fire->position);
    for (int i = 0; (fire->wild || !fire->hostile) && i < sim->world->actors.count; i++) {
        Actor *actor = &sim->actors[i];
        if (actor->shootable && actor->id != fire->sender &&
            reaches(sim->world, fire, actor->position))
            enemy_take_hit(sim, actor, damage, (Blow){BLOW_FIRE, fire->position, fire->sender});
    }
}
