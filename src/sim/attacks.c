// Choosing between an enemy's attacks, and those that are aimed: blows, true shots, and projectiles
// singly or in fans. None of these is left to the 1992 odds, so each can be stepped out of.
#include <stdlib.h>

#include "sim/combat.h"
#include "sim/sim.h"

enum {
    BLOW_REACH = 2 * TILE_UNITS, // of an attack that states none
    BLOW_BEGINS_AT = 80,         // percent of the reach, so that a step back is needed
    BLOW_ARC = 60 * DEGREE,
    LINED_UP_WITHIN = 20 * DEGREE,
    SHORTEST_LOB = 2 * TILE_UNITS, // a shorter one could not be dodged
    HELP_IS_NEAR_TILES = 2,

    GAP_WIDTH = 24 * DEGREE,
    GAP_LEAST_ASIDE = 20 * DEGREE, // so that it is never where the target stands
    GAP_MOST_ASIDE = 35 * DEGREE,
};

static int projectile_of(const ActorDef *def, Sequence sequence)
{
    bool has_own = sequence == SEQUENCE_SECOND_ATTACK && def->second_projectile != NO_KIND;
    return has_own ? def->second_projectile : def->projectile;
}

static bool suits(const Sim *sim, const Actor *actor, Sequence attack, bool sees_target)
{
    const ActorDef *def = actor_def(sim->content, actor->kind);
    const Phase *phases = def->sequences[attack];
    int32_t reach = attack_reach(def, attack);
    Point target = enemy_target(sim->world, actor);
    Point help;
    if (phases_have_cue(phases, CUE_RAISE))
        return body_to_raise(sim, actor, reach, true) != NULL;
    if (phases_have_cue(phases, CUE_POSSESS))
        return host_to_possess(sim, actor, reach) != NULL;
    if (def->behaviour == BEHAVIOUR_RUNNER && !actor->errand_over)
        return phases_have_cue(phases, CUE_RING) && runner_find_help(&help, sim, actor) &&
               point_distance(help, actor->goal) <= HELP_IS_NEAR_TILES &&
               ray_is_clear(sim->world, actor->position, centre_of(help), LAYERS_OPAQUE);
    if (phases_have_cue(phases, CUE_FIRE) &&
        projectile_def(sim->content, projectile_of(def, attack))->shatters &&
        point_distance(target, actor->position) < SHORTEST_LOB)
        return false;
    if (phases_have_cue(phases, CUE_STRIKE) || (actor->foe && phases_have_cue(phases, CUE_BITE)))
        reach = (reach ? reach : BLOW_REACH) / 100 * BLOW_BEGINS_AT;
    return sees_target &&
           (!reach || point_length(point_subtract(target, actor->position)) <= reach) &&
           (!def->turn_rate ||
            angle_off(actor->heading, actor->position, target) <= LINED_UP_WITHIN);
}

bool enemy_begin_attack(Sim *sim, Actor *actor, bool sees_target)
{
    const ActorDef *def = actor_def(sim->content, actor->kind);
    bool has_two = actor_has_sequence(def, SEQUENCE_SECOND_ATTACK);
    for (int i = 0; i <= has_two && actor->pause == 0; i++) {
        bool is_second = has_two && actor->second_is_next != i;
        Sequence attack = is_second ? SEQUENCE_SECOND_ATTACK : SEQUENCE_ATTACK;
        if (!suits(sim, actor, attack, sees_target))
            continue;
        actor_start(sim->content, actor, attack);
        actor->second_is_next = has_two && !is_second;
        actor->pause = (int16_t)sim_roll(sim, def->pause_tics);
        if (def->warns)
            actor_emit(sim, EVENT_ENEMY_WARNS, actor, actor->position, is_second);
        return true;
    }
    return false;
}

void enemy_announce_attack(Sim *sim, const Actor *actor)
{
    actor_emit(sim, EVENT_ENEMY_ATTACKS, actor, actor->position,
               actor->sequence == SEQUENCE_SECOND_ATTACK);
}

void enemy_hurt_target(Sim *sim, const Actor *actor, Actor *victim, BlowKind kind)
{
    int draw = sim_draw(sim);
    int damage =
        damage_result(actor_def(sim->content, actor->kind)->damage, combat_bite_damage(draw), draw);
    if (victim)
        enemy_take_hit(sim, victim, damage, (Blow){kind, actor->position, actor->id});
    else
        player_hurt(sim, damage, actor->position);
}

void enemy_fix_aim(Sim *sim, Actor *actor)
{
    actor->aim = enemy_target(sim->world, actor);
    actor->aim_fixed = true;
}

void enemy_strike(Sim *sim, Actor *actor)
{
    const ActorDef *def = actor_def(sim->content, actor->kind);
    int32_t reach = attack_reach(def, actor->sequence);
    Point target = enemy_target(sim->world, actor);
    int32_t heading = def->turn_rate ? actor->heading
                                     : fixed_bearing(actor->position, enemy_aim(sim->world, actor));
    enemy_announce_attack(sim, actor);
    if ((!actor->foe || enemy_foe(sim, actor)) &&
        point_length(point_subtract(target, actor->position)) <= (reach ? reach : BLOW_REACH) &&
        angle_off(heading, actor->position, target) <= BLOW_ARC &&
        ray_is_clear(sim->world, actor->position, target, LAYERS_OPAQUE))
        enemy_hurt_target(sim, actor, enemy_foe(sim, actor), BLOW_STAB);
}

static bool hits_friends(const Sim *sim, const Actor *actor)
{
    return actor->foe || actor_def(sim->content, actor->kind)->feuds;
}

void enemy_snipe(Sim *sim, Actor *actor)
{
    int own = (int)(actor - sim->actors);
    Ray ray = {.origin = actor->position,
               .direction = point_subtract(enemy_aim(sim->world, actor), actor->position),
               .layers = LAYERS_OPAQUE | LAYER_COVER | LAYER_EXPLOSIVES | LAYER_PLAYER |
                         (hits_friends(sim, actor) ? LAYER_ENEMIES : 0),
               .passed = &own,
               .passed_count = 1};
    RayHit hit = ray_cast(sim->world, &ray);
    enemy_announce_attack(sim, actor);
    sim_post(sim, (Event){EVENT_ENEMY_SNIPES, hit.point, actor->kind, .origin = actor->position,
                          .actor = actor->id});
    if (hit.layer & (LAYERS_OPAQUE | LAYER_COVER))
        sim_post(sim, (Event){EVENT_BULLET_STRIKES, hit.point, hit.material, .face = hit.face,
                              .origin = ray.origin});
    if (hit.layer & (LAYER_PLAYER | LAYER_ENEMIES))
        enemy_hurt_target(sim, actor, hit.layer == LAYER_ENEMIES ? &sim->actors[hit.index] : NULL,
                          BLOW_SHOT);
    shot_set_off(sim, &hit);
}

static bool throw_one(Sim *sim, const Actor *actor, int kind, int32_t aside)
{
    Point aim = enemy_aim(sim->world, actor);
    Point way = point_subtract(aim, actor->position);
    Point toward =
        aside ? point_toward(wrap_int(fixed_bearing(actor->position, aim) + aside, FULL_TURN),
                             TILE_UNITS)
              : way;
    Projectile *projectile = projectile_create(sim, kind, actor->position, toward, true);
    if (!projectile)
        return false;
    projectile->sender = actor->id;
    projectile->wild = hits_friends(sim, actor);
    if (projectile_def(sim->content, kind)->shatters)
        projectile_lob(sim->content, projectile, point_length(way));
    return true;
}

static int32_t place_gap(Sim *sim)
{
    int draw = sim_draw(sim);
    int32_t aside = GAP_LEAST_ASIDE + (GAP_MOST_ASIDE - GAP_LEAST_ASIDE) * (draw / 2) / 127;
    return draw % 2 ? aside : -aside;
}

void enemy_fire_projectile(Sim *sim, Actor *actor)
{
    const ActorDef *def = actor_def(sim->content, actor->kind);
    const Phase *phase = actor_phase(sim->content, actor);
    int kind = projectile_of(def, actor->sequence);
    int32_t over = phase->over * DEGREE;
    int spaces = max_int(phase->shots - (over < FULL_TURN), 1); // a ring's ends would meet
    int32_t gap = phase->has_gap ? place_gap(sim) : 0;
    bool has_thrown = false;
    for (int i = 0; i < max_int(phase->shots, 1); i++) {
        int32_t aside = over * i / spaces - over / 2;
        if (!phase->has_gap || abs(aside - gap) > GAP_WIDTH / 2)
            has_thrown |= throw_one(sim, actor, kind, aside + phase->aside * DEGREE);
    }
    if (has_thrown)
        sim_emit(sim, EVENT_PROJECTILE_FIRED, actor->position, kind, 0);
    if (has_thrown && def->warns)
        enemy_announce_attack(sim, actor);
}

void enemy_explode(Sim *sim, Actor *actor)
{
    int kind = actor_def(sim->content, actor->kind)->projectile;
    Projectile bomb =
        projectile_at_launch(sim->content, kind, actor->position, (Point){0, 0}, true);
    bomb.sender = actor->id;
    bomb.wild = true;
    blast(sim, &bomb);
    fire_leave(sim, &bomb, projectile_def(sim->content, kind)->leaves);
}
