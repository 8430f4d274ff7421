// The list of actors, and the clock that takes each through the phases of its sequences.
#include "sim/sim.h"

enum { AIM_OFFSET_AT_BIRTH = -151 };

typedef void Action(Sim *sim, Actor *actor);

static Action *const cue_actions[CUE_COUNT] = {
    [CUE_SHOOT] = enemy_shoot,
    [CUE_BITE] = enemy_bite,
    [CUE_LAUNCH] = missile_launch,
    [CUE_FIRE] = enemy_fire_projectile,
    [CUE_CRY] = enemy_cry,
    [CUE_TRAIL] = missile_trail,
    [CUE_LURCH] = missile_lurch,
    [CUE_PANT] = enemy_pant,
    [CUE_AGAIN] = enemy_attack_again,
    [CUE_RETURN] = enemy_return,
    [CUE_AIM] = enemy_fix_aim,
    [CUE_STRIKE] = enemy_strike,
    [CUE_SNIPE] = enemy_snipe,
    [CUE_CHARGE] = enemy_start_charge,
    [CUE_RING] = enemy_ring,
    [CUE_RAISE] = enemy_raise,
    [CUE_PERISH] = enemy_perish,
    [CUE_EXPLODE] = enemy_explode,
    [CUE_HIDE] = enemy_hide,
    [CUE_POSSESS] = enemy_possess,
    [CUE_DAZE] = enemy_drop_shield,
};

static const struct {
    Action *behaviour;
    Sequence next; // SEQUENCE_COUNT removes the actor
} sequence_rules[SEQUENCE_COUNT] = {
    [SEQUENCE_STAND] = {enemy_watch, SEQUENCE_STAND},
    [SEQUENCE_PATROL] = {enemy_patrol, SEQUENCE_PATROL},
    [SEQUENCE_CHASE] = {enemy_chase, SEQUENCE_CHASE},
    [SEQUENCE_PAIN] = {NULL, SEQUENCE_CHASE},
    [SEQUENCE_ATTACK] = {NULL, SEQUENCE_CHASE},
    [SEQUENCE_TIRED] = {NULL, SEQUENCE_CHASE},
    [SEQUENCE_SECOND_ATTACK] = {NULL, SEQUENCE_CHASE},
    [SEQUENCE_CHARGE] = {enemy_charge, SEQUENCE_TIRED},
    [SEQUENCE_DAZED] = {NULL, SEQUENCE_CHASE},
    [SEQUENCE_DEATH] = {NULL, SEQUENCE_DEATH},
    [SEQUENCE_FLIGHT] = {missile_fly, SEQUENCE_FLIGHT},
    [SEQUENCE_FADE] = {NULL, SEQUENCE_COUNT},
};

Actor *actor_create(Sim *sim, int kind, Point tile)
{
    World *world = sim->world;
    if (world->actors.count == world->actors.capacity)
        return NULL;
    int hit_points = actor_def(sim->content, kind)->health[world->difficulty];
    Actor *actor = &sim->actors[world->actors.count++];
    *actor = (Actor){
        .id = ++world->last_actor_id,
        .kind = (uint16_t)kind,
        .position = centre_of(tile),
        .goal = tile,
        .area = world_cell(world, tile)->area,
        .direction = NO_DIRECTION,
        .hit_points = (int16_t)hit_points,
        .shootable = hit_points > 0,
        .aim_offset = AIM_OFFSET_AT_BIRTH,
    };
    return actor;
}

// An actor is at its id's place or, if it was made after some that are gone, before.
const Actor *world_actor(const World *world, uint32_t id)
{
    const Actor *actors = world_actors(world);
    uint32_t count = (uint32_t)world->actors.count;
    uint32_t place = id < count ? id : count;
    if (place > 0 && actors[place - 1].id > id) {
        for (uint32_t low = 0; low < place;) {
            uint32_t middle = (low + place) / 2;
            if (actors[middle].id > id)
                place = middle;
            else
                low = middle + 1;
        }
    }
    return place > 0 && actors[place - 1].id == id ? &actors[place - 1] : NULL;
}

Actor *actor_with_id(const Sim *sim, uint32_t id)
{
    const Actor *actor = world_actor(sim->world, id);
    return actor ? &sim->actors[actor - sim->actors] : NULL;
}

Actor *actor_in_cell(const Sim *sim, Point tile)
{
    uint32_t occupant = world_cell(sim->world, tile)->occupant;
    return occupant < OCCUPANT_ACTOR ? NULL : actor_with_id(sim, occupant - OCCUPANT_ACTOR);
}

void actor_remove(Sim *sim, Actor *actor)
{
    actor->removed = sim->actors_removed = true;
}

static void forget_aim(Actor *actor)
{
    actor->aim_fixed = false;
    actor->aim = (Point){0, 0};
}

// Play never asks for a sequence that the kind lacks, but a forged save can, as by waking a target.
void actor_start(const Content *content, Actor *actor, Sequence sequence)
{
    if (!actor_has_sequence(actor_def(content, actor->kind), sequence))
        return;
    actor->sequence = sequence;
    actor->phase = actor->throws = 0;
    forget_aim(actor);
    actor->timer = (int16_t)max_int(actor_phase(content, actor)->tics, 0);
}

void actor_start_midway(Sim *sim, Actor *actor, Sequence sequence)
{
    actor_start(sim->content, actor, sequence);
    assert(actor->timer > 0);
    // A timer of 0 never runs out, which leaves the actor gliding along in one pose.
    int16_t timer = (int16_t)(sim_draw(sim) % actor->timer);
    if (timer != 0 || !sim_mends(sim, MEND_NO_GLIDING))
        actor->timer = timer;
}

static void next_phase(const Content *content, Actor *actor)
{
    if (actor_phase(content, actor)[1].tics != 0) {
        actor->phase++;
    } else if (sequence_rules[actor->sequence].next == SEQUENCE_COUNT) {
        actor->removed = true;
    } else {
        const ActorDef *def = actor_def(content, actor->kind);
        Sequence next = sequence_rules[actor->sequence].next;
        if (!actor_has_sequence(def, next))
            next = sequence_rules[next].next;
        actor->sequence = actor_has_sequence(def, next) ? next : SEQUENCE_STAND;
        forget_aim(actor);
        actor->phase = 0;
    }
}

static void run_clock(Sim *sim, Actor *actor)
{
    if (actor->timer == 0)
        return;
    actor->timer -= sim->tics;
    while (actor->timer <= 0 && !actor->removed) {
        const Phase *ending = actor_phase(sim->content, actor);
        if (ending->cue != CUE_NONE)
            cue_actions[ending->cue](sim, actor);
        if (ending->also != CUE_NONE)
            cue_actions[ending->also](sim, actor);
        // Some cues choose what follows.
        if (ending->cue == CUE_AGAIN || ending->cue == CUE_RETURN ||
            ending != actor_phase(sim->content, actor)) {
            if (actor_phase(sim->content, actor)->tics == ENDLESS)
                return;
            continue;
        }
        next_phase(sim->content, actor);
        if (actor_phase(sim->content, actor)->tics == ENDLESS) {
            actor->timer = 0;
            if (actor->sequence == SEQUENCE_DEATH)
                enemy_finish_dying(sim, actor);
            return;
        }
        actor->timer += actor_phase(sim->content, actor)->tics;
    }
}

static bool acts_now(const Sim *sim, const Actor *actor)
{
    const Phase *phase = actor_phase(sim->content, actor);
    return phase->acts || (phase->cue == CUE_LURCH && sim_mends(sim, MEND_SMOOTH_MISSILES));
}

static void take_turn(Sim *sim, Actor *actor)
{
    // A corpse that is scenery stamps on its cell as the living do, and so can hollow out a
    // pushwall.
    const ActorDef *def = actor_def(sim->content, actor->kind);
    if (def->moves_unseen && enemy_is_frozen(sim->world, actor))
        return;
    if (actor_is_worn(actor)) {
        enemy_ride_host(sim, actor);
        return;
    }
    bool missile = actor_is_missile(def);
    bool corpse = actor->sequence == SEQUENCE_DEATH &&
                  (!enemy_is_scenery(def) || sim_mends(sim, MEND_SWEEP_CORPSES));
    if (!missile && !corpse)
        sim_cell(sim, actor->goal)->occupant = OCCUPANT_NONE;

    run_clock(sim, actor);
    if (actor_is_worn(actor))
        return;
    corpse &= !actor->shootable; // it may have returned
    if (enemy_has_front(def))
        enemy_turn(sim, actor);
    if (!actor->removed && acts_now(sim, actor))
        sequence_rules[actor->sequence].behaviour(sim, actor);

    corpse |= def->becomes != NO_KIND && actor->sequence == SEQUENCE_DEATH &&
              enemy_plans(actor_def(sim->content, def->becomes)); // which may have its cell now
    if (!missile && (!corpse || sim_cell(sim, actor->goal)->occupant == OCCUPANT_NONE))
        sim_cell(sim, actor->goal)->occupant = OCCUPANT_ACTOR + actor->id;
}

void actors_drop_removed(Sim *sim)
{
    if (!sim->actors_removed)
        return;
    int kept = 0;
    for (int i = 0; i < sim->world->actors.count; i++)
        if (!sim->actors[i].removed)
            sim->actors[kept++] = sim->actors[i];
    sim->world->actors.count = kept;
}

void actors_step(Sim *sim)
{
    for (int i = 0; i < sim->world->actors.count; i++) { // the count grows as they launch things
        Actor *actor = &sim->actors[i];
        if ((actor->awake || area_is_connected(sim, actor->area)) && !actor->removed) {
            take_turn(sim, actor);
            sim->actors_removed |= actor->removed;
        }
    }
}
