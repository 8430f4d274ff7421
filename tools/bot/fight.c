// Fighting: whom to attack, and whether to stand, hide or run for supplies meanwhile.
#include <stdlib.h>

#include "bot/mind.h"

enum {
    LINGER_TICS = 60,   // it waits so long for an enemy to come back round a corner
    VOLLEY_NOTICED = 14 // tics into a boss's wind-up
};

// Less is more pressing.
static int32_t rank(const Bot *bot, const Actor *actor)
{
    Point here = bot_position(bot);
    int32_t turn = turn_between(bot->world->player.angle, fixed_bearing(here, actor->position));
    int32_t tiles_worth =
        abs(turn) / (40 * DEGREE) + (actor->alerted ? 0 : 4) + (actor_is_boss(actor) ? 3 : 0) -
        (actor->sequence == SEQUENCE_ATTACK ? 1 : 0) - (actor->id == bot->memory.target_id ? 2 : 0);
    return length_between(here, actor->position) + tiles_worth * TILE_UNITS;
}

static const Actor *choose_target(const Bot *bot)
{
    const Actor *best = NULL;
    for (int i = 0; i < bot->memory.contact_count; i++) {
        const Contact *contact = &bot->memory.contacts[i];
        const Actor *actor = contact->actor;
        if (actor->shootable && contact->in_sight && contact_has_registered(bot, contact) &&
            point_distance(bot_position(bot), actor->position) <= arms_reach(bot, actor) &&
            (!best || rank(bot, actor) < rank(bot, best)))
            best = actor;
    }
    return best;
}

// The last target, if it has only just slipped from sight and is likely to come back.
static const Actor *lurker(const Bot *bot)
{
    const struct Memory *memory = &bot->memory;
    if (bot->world->step - memory->target_step > LINGER_TICS)
        return NULL;
    for (int i = 0; i < memory->contact_count; i++) {
        const Contact *contact = &memory->contacts[i];
        if (contact->id == memory->target_id && contact->actor->alerted && !contact->in_sight)
            return contact->actor;
    }
    return NULL;
}

static bool is_firing_volley(const Actor *actor)
{
    if (!actor_is_boss(actor) || actor->sequence != SEQUENCE_ATTACK ||
        actor_defs[actor->kind].style != STYLE_GUNMAN)
        return false;
    return actor->phase > 0 || actor_phase(actor)->tics - actor->timer >= VOLLEY_NOTICED;
}

static const Actor *volley_source(const Bot *bot)
{
    for (int i = 0; i < bot->memory.contact_count; i++) {
        const Contact *contact = &bot->memory.contacts[i];
        if (is_firing_volley(contact->actor) && contact_has_registered(bot, contact))
            return contact->actor;
    }
    return NULL;
}

static void move_in_fight(Bot *bot, const Actor *target, Intent *intent)
{
    struct Memory *memory = &bot->memory;
    if (bot->world->step >= memory->plan_step)
        errand_plan(bot);
    if (memory->errand.urgent && !footwork_must_dodge(bot)) {
        *intent = travel_on_errand(bot);
        intent->pace = PACE_RUN;
        return;
    }
    footwork_step(bot, target, target ? arms_best_range(bot, target) : 0, intent);
    memory->progress_step = bot->world->step;
    memory->errand.kind = ERRAND_NONE; // it is leaving the trail
}

bool fight(Bot *bot, Intent *intent)
{
    struct Memory *memory = &bot->memory;
    const Actor *target = choose_target(bot), *volley = volley_source(bot);
    const Actor *watched = target ? target : volley;
    watched = watched ? watched : lurker(bot);
    if (memory->hiding && !volley) {
        memory->hiding = false;
        memory->plan_step = 0;
    }
    if (!watched && !footwork_must_dodge(bot)) {
        if (memory->errand.kind == ERRAND_NONE && memory->progress_step + 1 == bot->world->step)
            memory->plan_step = 0;
        return false;
    }
    *intent = (Intent){.heading = bot->world->player.angle};
    if (!volley || !footwork_take_cover(bot, volley, intent))
        move_in_fight(bot, watched, intent);
    bool at_door = intent->moves && memory->errand.urgent && !target;
    if (watched && !at_door)
        intent->heading = heading_between(bot_position(bot), watched->position);
    if (target) {
        memory->target_id = target->id;
        memory->target_step = bot->world->step;
        arms_attack(bot, target, intent);
    }
    return true;
}
