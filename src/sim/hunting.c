// The chase of an enemy that finds its way: a hunter, a runner or a rider; or any other that has
// been summoned by a bell, or has turned on one of its own side.
#include "sim/sim.h"

enum {
    AT_ARMS_LENGTH = 3 * HALF_TILE,
    BACKS_AWAY_WITHIN = 5 * TILE_UNITS,
    FEUD_DISTANCE = 4 * TILE_UNITS, // that a gunman keeps from another enemy
    FEUD_ATTACK_CHANCE = 8,         // out of 256, in a tic
    BODIES_SOUGHT_WITHIN = 12 * TILE_UNITS,
    RETHINK_TICS = 12, // while it stands, as a search in each tic would be slow
};

Actor *enemy_foe(const Sim *sim, const Actor *actor)
{
    Actor *foe = actor->foe ? actor_with_id(sim, actor->foe) : NULL;
    return foe && foe->shootable && foe != actor ? foe : NULL;
}

// It is committed to an attack, and cannot turn in one.
void enemy_turn(Sim *sim, Actor *actor)
{
    int rate = actor_def(sim->content, actor->kind)->turn_rate;
    if (actor->sequence != SEQUENCE_CHASE && actor->sequence != SEQUENCE_PAIN)
        return;
    int32_t most = rate ? max_int(rate * sim->tics / TICS_PER_SECOND, 1) : HALF_TURN;
    int32_t wanted = fixed_bearing(actor->position, enemy_target(sim->world, actor));
    int32_t turn = wrap_int(wanted - actor->heading + HALF_TURN, FULL_TURN) - HALF_TURN;
    actor->heading = wrap_int(actor->heading + clamp_int(turn, -most, most), FULL_TURN);
}

static bool sees_target(const Sim *sim, const Actor *actor)
{
    return actor->foe ? ray_is_clear(sim->world, actor->position, enemy_target(sim->world, actor),
                                     LAYERS_OPAQUE)
                      : !actor->unsighted;
}

// Help for a runner, or a body for one that raises them. False leaves it to hunt.
static bool steer_on_errand(Sim *sim, Actor *actor, const ActorDef *def)
{
    Point help;
    if (def->behaviour == BEHAVIOUR_RUNNER && !actor->errand_over) {
        actor->errand_over =
            !runner_find_help(&help, sim, actor) || !steer_toward(sim, actor, help);
        return !actor->errand_over;
    }
    if (actor->foe || !actor_has_cue(def, CUE_RAISE))
        return false;
    bool is_first = phases_have_cue(def->sequences[SEQUENCE_ATTACK], CUE_RAISE);
    if (body_to_raise(sim, actor, is_first ? def->reach : def->second_reach, true)) {
        actor->direction = NO_DIRECTION;
        return true;
    }
    const Actor *body = body_to_raise(sim, actor, BODIES_SOUGHT_WITHIN, false);
    return body && steer_toward(sim, actor, body->goal);
}

static void steer_hunt(Sim *sim, Actor *actor)
{
    const ActorDef *def = actor_def(sim->content, actor->kind);
    if (actor->direction == NO_DIRECTION && actor->reaction_timer > 0)
        return;
    actor->reaction_timer = RETHINK_TICS;
    if (steer_on_errand(sim, actor, def))
        return;
    Point target = enemy_target(sim->world, actor);
    int32_t distance = point_length(point_subtract(target, actor->position));
    bool is_gunman = !enemy_plans(def) && def->behaviour != BEHAVIOUR_CHARGER;
    int32_t kept = is_gunman ? FEUD_DISTANCE : def->keeps_off;
    bool sees = sees_target(sim, actor);
    if (sees && !actor->foe && distance < min_int(kept / 2, BACKS_AWAY_WITHIN))
        steer_flee(sim, actor);
    else if (sees && distance <= max_int(kept, AT_ARMS_LENGTH))
        actor->direction = NO_DIRECTION;
    else if (!steer_toward(sim, actor, tile_of(target))) {
        actor->foe = sees ? actor->foe : 0; // one that it can neither see nor get to is forgotten
        steer_pursue(sim, actor);
    }
}

void enemy_hunt(Sim *sim, Actor *actor)
{
    const ActorDef *def = actor_def(sim->content, actor->kind);
    actor->reaction_timer = (int16_t)max_int(actor->reaction_timer - sim->tics, 0);
    actor->foe = enemy_foe(sim, actor) ? actor->foe : 0;
    actor->unsighted = !has_line_of_sight(sim->world, actor);
    actor->summoned &= actor->unsighted;
    bool is_ready =
        enemy_plans(def) || (actor->foe && sim_draw(sim) < FEUD_ATTACK_CHANCE * sim->tics);
    if (is_ready && actor_has_sequence(def, SEQUENCE_ATTACK) &&
        enemy_begin_attack(sim, actor, sees_target(sim, actor)))
        return;
    Steer *steer = def->behaviour == BEHAVIOUR_RIDER ? steer_on_rails : steer_hunt;
    enemy_walk(sim, actor, steer, steer);
}
