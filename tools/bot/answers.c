// The answer to each role, worked out from the enemy's definition: whom to kill first, where to
// stand, and when a shot would be wasted. A bot that only stands and shoots knows none of this.
#include <stdlib.h>

#include "bot/internal.h"
#include "sim/script.h"

enum {
    FLANKING_RANGE = 3 * TILE_UNITS + HALF_TILE,
    CHASING_RANGE = 2 * TILE_UNITS + 1,
    BAITING_RANGE = 7 * TILE_UNITS,
    WORTH_SHOOTING_PERCENT = 20, // of a blow, through a shield
    KEPT_IN_VIEW = 45 * DEGREE,

    // What a place is charged for.
    FOR_EACH_DEGREE_FROM_ITS_BACK = 3,
    FOR_AN_UNWATCHED_STATUE = 150,
    FOR_NO_PILLAR_IN_LINE = 60,
};

static const ActorDef *def_of(const Bot *bot, const Actor *actor)
{
    return actor_def(bot->world->content, actor->kind);
}

static bool is_running_for_help(const Bot *bot, const Actor *actor)
{
    return def_of(bot, actor)->behaviour == BEHAVIOUR_RUNNER && !actor->errand_over;
}

bool answer_is_to_chase(const Bot *bot, const Actor *actor)
{
    return bot_answers(bot) && actor->shootable && actor->alerted &&
           is_running_for_help(bot, actor);
}

bool answer_holds_fire(const Bot *bot, const Actor *target)
{
    const ActorDef *def = def_of(bot, target);
    bool is_too_near =
        actor_has_cue(def, CUE_EXPLODE) &&
        length_between(bot_position(bot), target->position) < BLAST_RADIUS + HALF_TILE;
    return bot_answers(bot) &&
           (is_too_near || (def->shield_lets < WORTH_SHOOTING_PERCENT &&
                            enemy_shield_covers(bot->world, target, bot_position(bot))));
}

int answer_urgency(const Bot *bot, const Actor *actor)
{
    const ActorDef *def = def_of(bot, actor);
    if (!bot_answers(bot))
        return 0;
    if (is_running_for_help(bot, actor) || actor_has_cue(def, CUE_RAISE))
        return 12;
    if (def->moves_unseen && actor->alerted && !enemy_is_frozen(bot->world, actor))
        return 8;
    if (def->possesses != NO_KIND || enemy_is_shielded(bot->world, actor))
        return -6;
    return actor_has_cue(def, CUE_EXPLODE) || actor->sequence == SEQUENCE_DAZED ? 3 : 0;
}

int32_t answer_range(const Bot *bot, const Actor *target, int32_t usual)
{
    const ActorDef *def = def_of(bot, target);
    if (!bot_answers(bot) || !weapons_have_a_gun(bot))
        return usual;
    if (is_running_for_help(bot, target))
        return CHASING_RANGE;
    if (target->sequence == SEQUENCE_DAZED && def->boss)
        return FLANKING_RANGE;
    if (def->charge_speed || def->moves_unseen || actor_has_cue(def, CUE_EXPLODE))
        return target->sequence == SEQUENCE_DAZED ? usual : BAITING_RANGE;
    return def->shield && def->shield < HALF_TURN ? FLANKING_RANGE : usual;
}

static bool has_pillar_in_line(const World *world, const Actor *charger, Point at)
{
    Ray ray = {.origin = charger->position,
               .direction = point_subtract(at, charger->position),
               .layers = LAYERS_OPAQUE | LAYER_COVER};
    RayHit hit = ray_cast(world, &ray);
    return hit.layer == LAYER_COVER && world_cover(world, hit.tile)->crushes_to != NO_KIND;
}

int answer_charge_for(const Bot *bot, Point at, const Actor *target)
{
    const ActorDef *def = def_of(bot, target);
    int charge = 0;
    if (!bot_answers(bot))
        return 0;
    if (def->shield && def->shield < HALF_TURN && !def->charge_speed) {
        int32_t off = angle_off(actor_facing(bot->world->content, target), target->position, at);
        charge +=
            max_int(def->shield + 50 * DEGREE - off, 0) / DEGREE * FOR_EACH_DEGREE_FROM_ITS_BACK;
    }
    if (def->crash_damage && target->sequence != SEQUENCE_DAZED &&
        !has_pillar_in_line(bot->world, target, at))
        charge += FOR_NO_PILLAR_IN_LINE;
    for (int i = 0; i < bot->memory.contact_count; i++) {
        const Actor *other = bot->memory.contacts[i].actor;
        if (def_of(bot, other)->moves_unseen && other->shootable)
            charge += max_int(angle_off(fixed_bearing(at, target->position), at, other->position) -
                                  KEPT_IN_VIEW,
                              0) *
                      FOR_AN_UNWATCHED_STATUE / QUARTER_TURN;
    }
    return charge;
}

static bool acts_on(const World *world, const Trigger *trigger, const Actor *enemy)
{
    int ward = actor_def(world->content, enemy->kind)->shielded_by;
    const Thing *things = world_section(world, world->things);
    for (List list = script_list(world, list_of_name(world, trigger->target));
         list.first < list.end; list.first++) {
        int thing = *list.first - list_of_thing(world, 0);
        if (thing < 0 || world_thing_states(world)[thing].presence != THING_PRESENT)
            continue;
        if (trigger->stuns
                ? thing + 1 == enemy->thing &&
                      actor_has_sequence(actor_def(world->content, enemy->kind), SEQUENCE_DAZED)
                : things[thing].type == THING_ITEM && things[thing].kind == ward)
            return true;
    }
    return false;
}

// As they do under "when all NAME used stun NAME every time", once each has been thrown.
static bool levers_work_again(const World *world, const Actor *enemy)
{
    for (int i = 0; i < world->triggers.count; i++) {
        const Trigger *trigger = &world_triggers(world)[i];
        if (trigger->all && trigger->stuns && trigger->every_time && acts_on(world, trigger, enemy))
            return true;
    }
    return false;
}

static void offer_levers_against(Choice *choice, const Actor *enemy, TriggerPhase phase)
{
    const World *world = choice->bot->world;
    for (int i = 0; i < world->triggers.count; i++) {
        const Trigger *trigger = &world_triggers(world)[i];
        if (trigger->event != WHEN_USED || trigger->all ||
            !(trigger->stuns || trigger->action == DO_REMOVE) ||
            world_trigger_states(world)[i].phase != (int32_t)phase ||
            !acts_on(world, trigger, enemy))
            continue;
        for (Direction side = EAST; side < NO_DIRECTION; side += 2)
            task_offer(choice, (Task){TASK_USE, tile_toward(trigger->low, side), trigger->low,
                                      .urgent = true});
    }
}

void find_answers(Choice *choice)
{
    const Bot *bot = choice->bot;
    const World *world = bot->world;
    for (int i = 0; bot_answers(bot) && i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        if (!actor->alerted || !enemy_is_shielded(world, actor))
            continue;
        offer_levers_against(choice, actor, TRIGGER_READY);
        if (choice->cost == UNREACHABLE && levers_work_again(world, actor))
            offer_levers_against(choice, actor, TRIGGER_SPENT);
    }
    for (int i = 0; i < bot->memory.contact_count; i++) {
        const Contact *contact = &bot->memory.contacts[i];
        if (answer_is_to_chase(bot, contact->actor) && !contact->in_sight)
            task_offer(choice,
                       (Task){TASK_WALK, tile_of(contact->actor->position), .urgent = true});
    }
}
