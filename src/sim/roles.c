#include "sim/roles.h"

#include <stdlib.h>

#include "sim/sim.h"

// Wider than any usual screen, so that nobody sees it move.
enum { WATCHED_WITHIN = 60 * DEGREE };

int32_t actor_facing(const Content *content, const Actor *actor)
{
    bool has_front = enemy_has_front(actor_def(content, actor->kind));
    if (actor->sequence == SEQUENCE_CHARGE ||
        (has_front && (actor->alerted || actor->direction == NO_DIRECTION)))
        return actor->heading;
    return actor->direction == NO_DIRECTION ? FACES_VIEWER : actor->direction * 45 * DEGREE;
}

int32_t angle_off(int32_t heading, Point from, Point to)
{
    return abs(wrap_int(fixed_bearing(from, to) - heading + HALF_TURN, FULL_TURN) - HALF_TURN);
}

static bool shield_is_up(const World *world, const Actor *actor)
{
    const ActorDef *def = actor_def(world->content, actor->kind);
    if (!def->shield || !actor->shootable || actor->sequence == SEQUENCE_DAZED)
        return false;
    for (int i = 0; def->shielded_by != NO_KIND && i < world->items.count; i++)
        if (world_items(world)[i].present && world_items(world)[i].kind == def->shielded_by)
            return true;
    return def->shielded_by == NO_KIND;
}

bool enemy_shield_covers(const World *world, const Actor *actor, Point from)
{
    return shield_is_up(world, actor) &&
           angle_off(actor_facing(world->content, actor), actor->position, from) <=
               actor_def(world->content, actor->kind)->shield;
}

bool enemy_is_shielded(const World *world, const Actor *actor)
{
    return actor_def(world->content, actor->kind)->shield == HALF_TURN &&
           shield_is_up(world, actor);
}

bool enemy_is_frozen(const World *world, const Actor *actor)
{
    const Player *player = &world->player;
    return actor_def(world->content, actor->kind)->moves_unseen && actor->shootable &&
           actor->sequence != SEQUENCE_STAND && actor->sequence != SEQUENCE_PAIN &&
           angle_off(player->angle, player->position, actor->position) <= WATCHED_WITHIN &&
           (actor->in_view || has_line_of_sight(world, actor));
}

Point enemy_target(const World *world, const Actor *actor)
{
    const Actor *foe = actor->foe ? world_actor(world, actor->foe) : NULL;
    return foe ? foe->position : world->player.position;
}

Point enemy_aim(const World *world, const Actor *actor)
{
    return actor->aim_fixed ? actor->aim : enemy_target(world, actor);
}

bool enemy_aim_line(const World *world, const Actor *actor, Point *from, Point *to)
{
    const ActorDef *def = actor_def(world->content, actor->kind);
    const Phase *rest = actor_phase(world->content, actor);
    if (!def->shows_aim || !phases_have_cue(def->sequences[actor->sequence], CUE_AIM) ||
        !(phases_have_cue(rest, CUE_SNIPE) || phases_have_cue(rest, CUE_FIRE) ||
          phases_have_cue(rest, CUE_CHARGE)))
        return false;
    Ray ray = {.origin = actor->position,
               .direction = point_subtract(enemy_aim(world, actor), actor->position),
               .layers = LAYERS_OPAQUE | LAYER_COVER | LAYER_EXPLOSIVES};
    *from = actor->position;
    *to = ray_cast(world, &ray).point;
    return true;
}
