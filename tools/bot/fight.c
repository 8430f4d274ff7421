// Fighting: whom to attack, and whether to stand, hide or run for supplies meanwhile.
#include <stdlib.h>

#include "bot/internal.h"

enum {
    LINGER_TICS = 60, // it waits so long for an enemy to come back round a corner
    HARD_PRESSED = 3, // enemies
    STALEMATE_TICS = 3 * TICS_PER_SECOND,
    PATIENCE_TICS = 20 * TICS_PER_SECOND, // for a shield to drop, before it wears one down
    WORTH_SLOWING_TICS = 3 * TICS_PER_SECOND,
    VOLLEY_NOTICED = 14, // tics into a boss's wind-up
};

// Less is more pressing.
static int32_t rank(const Bot *bot, const Actor *actor)
{
    Point here = bot_position(bot);
    int32_t turn = turn_between(bot->world->player.angle, fixed_bearing(here, actor->position));
    int32_t tiles_worth =
        abs(turn) / (40 * DEGREE) + (actor->alerted ? 0 : 4) +
        (actor_is_boss(bot->world, actor) ? 3 : 0) + (actor_is_foe(bot->world, actor) ? 0 : 20) -
        (actor->sequence == SEQUENCE_ATTACK ? 1 : 0) - (actor->id == bot->memory.target_id ? 2 : 0);
    return length_between(here, actor->position) +
           (tiles_worth - answer_urgency(bot, actor)) * TILE_UNITS;
}

// It defends itself, but starts no fight that the guide has no place for.
static bool is_left_alone(const Bot *bot, const Actor *actor)
{
    bool is_threat = actor->alerted && actor_is_foe(bot->world, actor);
    return !is_threat && bot->guide &&
           (guide_spares(bot->guide, actor->thing) || guide_is_racing(bot->guide));
}

static const Actor *choose_target(const Bot *bot)
{
    const Actor *best = NULL;
    for (int i = 0; i < bot->memory.contact_count && bot->world->step >= bot->memory.ceasefire_step;
         i++) {
        const Contact *contact = &bot->memory.contacts[i];
        const Actor *actor = contact->actor;
        if (actor->shootable && contact->in_sight && contact_has_registered(bot, contact) &&
            weapons_can_engage(bot, actor) && !is_left_alone(bot, actor) &&
            (!best || rank(bot, actor) < rank(bot, best)))
            best = actor;
    }
    return best;
}

// The last target, if it has only just slipped from sight and is likely to come back.
static const Actor *hidden_target(const Bot *bot)
{
    const struct Memory *memory = &bot->memory;
    if (bot->world->step - memory->target_step > LINGER_TICS)
        return NULL;
    for (int i = 0; i < memory->contact_count; i++) {
        const Contact *contact = &memory->contacts[i];
        if (contact->id == memory->target_id && actor_is_foe(bot->world, contact->actor) &&
            contact->actor->alerted && !contact->in_sight)
            return contact->actor;
    }
    return NULL;
}

static bool is_firing_volley(const Bot *bot, const Actor *actor)
{
    const Content *content = bot->world->content;
    if (!actor_is_boss(bot->world, actor) || actor->sequence != SEQUENCE_ATTACK ||
        actor_def(content, actor->kind)->behaviour != BEHAVIOUR_GUNMAN)
        return false;
    return actor->phase > 0 || actor_phase(content, actor)->tics - actor->timer >= VOLLEY_NOTICED;
}

static const Actor *volley_source(const Bot *bot)
{
    for (int i = 0; i < bot->memory.contact_count && bot->manner < MANNER_NOVICE; i++) {
        const Contact *contact = &bot->memory.contacts[i];
        if (is_firing_volley(bot, contact->actor) && contact_has_registered(bot, contact))
            return contact->actor;
    }
    return NULL;
}

static void move_in_fight(Bot *bot, const Actor *target, Intent *intent)
{
    struct Memory *memory = &bot->memory;
    bool has_lost_runner = target && answer_is_to_chase(bot, target) && !memory->task.urgent &&
                           memory->target_step + 2 == bot->world->step;
    if (bot->world->step >= memory->plan_step || has_lost_runner)
        task_plan(bot);
    if (memory->task.urgent && !hazard_is_pressing(bot)) {
        *intent = travel_on_task(bot);
        intent->pace = PACE_RUN;
        return;
    }
    footwork_step(bot, target,
                  target ? answer_range(bot, target, weapons_best_range(bot, target)) : 0, intent);
    reflex_find_gap(bot, intent);
    if (bot->manner >= MANNER_NOVICE && weapons_have_a_gun(bot) && !hazard_is_pressing(bot))
        intent->moves = false;
    memory->progress_step = bot->world->step;
    memory->off_trail = true;
}

static bool is_hard_pressed(const Bot *bot)
{
    int pressure = bot_inventory(bot)->health < MAX_HEALTH / 2;
    for (int i = 0; i < bot->memory.contact_count; i++) {
        const Contact *contact = &bot->memory.contacts[i];
        if (contact->in_sight && actor_is_foe(bot->world, contact->actor) &&
            contact->actor->alerted)
            pressure += actor_is_boss(bot->world, contact->actor) ? HARD_PRESSED : 1;
    }
    return pressure >= HARD_PRESSED;
}

static bool wants_bullet_time(const Bot *bot)
{
    if (bot->world->bullet_time.on)
        return true;
    return bot->manner < MANNER_NOVICE && bot_inventory(bot)->slow_tics > WORTH_SLOWING_TICS &&
           is_hard_pressed(bot);
}

// An enemy that it can see but never get a shot at must not hold it for ever.
static void break_stalemate(Bot *bot)
{
    struct Memory *memory = &bot->memory;
    memory->stalled_tics = bot->world->player.stage == STAGE_AT_REST ? memory->stalled_tics + 1 : 0;
    if (memory->stalled_tics > STALEMATE_TICS) {
        memory->stalled_tics = 0;
        memory->ceasefire_step = bot->world->step + TICS_PER_SECOND;
    }
}

bool fight(Bot *bot, Intent *intent)
{
    struct Memory *memory = &bot->memory;
    const Actor *target = choose_target(bot), *volley = volley_source(bot);
    const Actor *watched = target ? target : volley;
    watched = watched ? watched : hidden_target(bot);
    memory->hiding &= volley != NULL;
    if (!watched && !hazard_is_pressing(bot))
        return false;
    *intent = (Intent){.heading = bot->world->player.angle};
    if (!volley || !footwork_take_cover(bot, volley, intent))
        move_in_fight(bot, watched, intent);
    if (target && memory->task.urgent && memory->task.kind == TASK_USE &&
        enemy_is_shielded(bot->world, target))
        target = NULL; // it has a lever to get to
    bool at_door = intent->moves && memory->task.urgent && !target;
    if (watched && !at_door)
        intent->heading = heading_between(bot_position(bot), watched->position);
    if (target) {
        memory->target_id = target->id;
        memory->target_step = bot->world->step;
        bool bides = answer_holds_fire(bot, target);
        if (!reflex_parry(bot, target, intent)) {
            trigger_attack(bot, target, intent);
            memory->bided_tics = bides ? memory->bided_tics + 1 : 0;
            intent->fires &= !bides || memory->bided_tics > PATIENCE_TICS;
        }
        intent->slows_time = wants_bullet_time(bot);
        if (!bides)
            break_stalemate(bot);
    }
    return true;
}
