#include "sim/targeting.h"

#include "sim/combat.h"
#include "sim/sim.h"

enum {
    STAB_REACH = 98304,
    CLASSIC_GUN_RADIUS =
        TILE_UNITS / 10, // they are as forgiving with other targets as with enemies
};

static const RayHit nothing = {.face = NO_DIRECTION};

// The 1992 tests go by an enemy's middle, and so pass over one that is half behind a corner.
static RayHit body_under_crosshair(const World *world, const Player *player)
{
    if (!rules_have(world->rules, MEND_HIT_WHAT_SHOWS))
        return nothing;
    Ray ray = ray_from_eye(player, 0, LAYERS_OPAQUE | LAYER_ENEMIES);
    RayHit hit = ray_cast(world, &ray);
    return hit.layer == LAYER_ENEMIES ? hit : nothing;
}

static RayHit hit_in_sights(const World *world, const Actor *actor)
{
    return (RayHit){.layer = LAYER_ENEMIES,
                    .point = actor->position,
                    .distance = actor->depth,
                    .tile = tile_of(actor->position),
                    .face = NO_DIRECTION,
                    .index = (int)(actor - world_actors(world))};
}

RayHit stab_target(const World *world, const Player *player)
{
    RayHit body = body_under_crosshair(world, player);
    if (body.layer && sight_depth(player, &world_actors(world)[body.index]) <= STAB_REACH)
        return body;
    const Actor *actor = sight_target(world);
    return actor && actor->depth <= STAB_REACH && !is_shielded_by_door(world, actor)
               ? hit_in_sights(world, actor)
               : nothing;
}

static bool is_beyond_the_odds(const World *world, const RayHit *hit)
{
    Point tile = world_actors(world)[hit->index].goal;
    return !combat_player_hits(point_distance(tile, tile_of(world->player.position)), UINT8_MAX);
}

static RayHit enemy_for_classic_gun(const World *world, const Player *player)
{
    RayHit body = body_under_crosshair(world, player);
    if (body.layer && !is_beyond_the_odds(world, &body))
        return body;
    const Actor *actor = sight_target(world);
    return actor && has_line_of_sight(world, actor) ? hit_in_sights(world, actor) : nothing;
}

RayHit classic_gun_target(const World *world, const Player *player)
{
    RayHit enemy = enemy_for_classic_gun(world, player);
    if (!world->ballistic)
        return enemy;
    Ray ray = ray_from_eye(player, 0, LAYERS_OPAQUE | LAYER_EXPLOSIVES | LAYERS_INCOMING);
    ray.radius = CLASSIC_GUN_RADIUS;
    ray.range = enemy.layer ? max_int(enemy.distance, 1) : 0;
    RayHit nearer = ray_cast(world, &ray);
    return nearer.layer & LAYERS_TARGET ? nearer : enemy;
}

static RayHit foresee_stab(const World *world, const Player *player)
{
    RayHit parried = parry_target(world, player);
    return parried.layer ? parried : stab_target(world, player);
}

static RayHit foresee_formula(const World *world, const Player *player)
{
    RayHit hit = classic_gun_target(world, player);
    return hit.layer == LAYER_ENEMIES && is_beyond_the_odds(world, &hit) ? nothing : hit;
}

static RayHit foresee_ray(const World *world, const Player *player)
{
    Ray ray = ray_from_eye(player, 0, LAYERS_STOPPING_BULLETS);
    ray.range = weapon_def(world->content, player->inventory.weapon)->range;
    RayHit hit = ray_cast(world, &ray);
    return hit.layer & LAYERS_TARGET ? hit : nothing;
}

static RayHit foresee_projectile(const World *world, const Player *player)
{
    RayHit hit = foresee_ray(world, player);
    if (!hit.layer)
        return nothing;
    Projectile shot = projectile_of_player(world->content, player);
    RayHit struck = projectile_fly_to_burst(world, &shot);
    if (shot.is_own)
        return struck.layer == LAYER_ENEMIES ? struck : nothing;
    return !shot.spent && blast_would_reach(world, &shot, &hit) ? hit : nothing;
}

RayHit weapon_target(const World *world, int32_t angle)
{
    static RayHit (*const foresights[FIRING_COUNT])(const World *, const Player *) = {
        [FIRING_STAB] = foresee_stab,
        [FIRING_FORMULA] = foresee_formula,
        [FIRING_PELLETS] = foresee_ray,
        [FIRING_BULLET] = foresee_ray,
        [FIRING_PROJECTILE] = foresee_projectile,
    };
    Player player = world->player;
    player.angle = wrap_int(angle, FULL_TURN);
    Firing firing = weapon_def(world->content, player.inventory.weapon)->firing;
    if (firing != FIRING_STAB &&
        inventory_rounds(world->content, &player.inventory, player.inventory.weapon) == 0)
        return nothing;
    RayHit hit = foresights[firing](world, &player);
    // A launched shot and a lit explosive each need a place in the pool.
    bool pool_is_full = world->projectiles.count >= world->projectiles.capacity;
    return pool_is_full && (firing == FIRING_PROJECTILE || hit.layer == LAYER_EXPLOSIVES) ? nothing
                                                                                          : hit;
}
