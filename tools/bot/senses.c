// What the bot has noticed: whatever is before its eyes, makes a noise, or comes very close.
#include <stdlib.h>

#include "bot/internal.h"

enum {
    HALF_VIEW = 45 * DEGREE,
    SIGHT_UNITS = 24 * TILE_UNITS,
    FOOTSTEP_UNITS = 3 * TILE_UNITS,
    SEARCH_TICS = TICS_PER_SECOND,
    MEMORY_TICS = 3 * TICS_PER_SECOND,
};

bool actor_is_drifter(const World *world, const Actor *actor)
{
    return actor_def(world->content, actor->kind)->behaviour == BEHAVIOUR_DRIFTER;
}

bool actor_is_boss(const World *world, const Actor *actor)
{
    return actor->shootable && actor_def(world->content, actor->kind)->boss;
}

bool actor_is_foe(const World *world, const Actor *actor)
{
    return actor->shootable && enemy_fights(actor_def(world->content, actor->kind));
}

bool actor_is_worth_killing(const World *world, const Actor *actor)
{
    const ActorDef *def = actor_def(world->content, actor->kind);
    return actor->shootable && !(actor->has_returned && actor_has_cue(def, CUE_RETURN)) &&
           (enemy_fights(def) || def->wins || def->drops != NO_KIND);
}

uint32_t reaction_tics(const Bot *bot)
{
    return bot->manner == MANNER_NOVICE ? 2 * BOT_REACTION_TICS : BOT_REACTION_TICS;
}

static bool matters(const Bot *bot, const Actor *actor)
{
    return actor->shootable || actor_is_drifter(bot->world, actor) ||
           actor->sequence == SEQUENCE_FLIGHT;
}

static bool draws_attention(const Bot *bot, const Actor *actor)
{
    Point here = bot_position(bot);
    int32_t turn = turn_between(bot->world->player.angle, fixed_bearing(here, actor->position));
    int32_t distance = point_distance(here, actor->position);
    const ActorDef *def = actor_def(bot->world->content, actor->kind);
    bool is_heard =
        (def->warns && sequence_is_attack(actor->sequence)) ||
        (def->warns && def->idle_sound[0] && actor->alerted && distance <= def->idle_reach);
    return abs(turn) <= HALF_VIEW || (is_heard && bot_answers(bot)) ||
           (actor->sequence == SEQUENCE_ATTACK && actor->phase > 0) ||
           distance <= (actor->alerted ? FOOTSTEP_UNITS : FOOTSTEP_UNITS / 2);
}

static Contact *find_contact(struct Memory *memory, uint32_t id)
{
    for (int i = 0; i < memory->contact_count; i++)
        if (memory->contacts[i].id == id)
            return &memory->contacts[i];
    return NULL;
}

static void notice(Bot *bot, const Actor *actor)
{
    struct Memory *memory = &bot->memory;
    Contact *contact = find_contact(memory, actor->id);
    bool in_sight = (contact || draws_attention(bot, actor)) &&
                    sight_is_clear(bot->world, bot_position(bot), actor->position);
    if (!contact && in_sight && memory->contact_count < CONTACTS_MOST) {
        contact = &memory->contacts[memory->contact_count++];
        *contact = (Contact){.id = actor->id, .first_step = bot->world->step};
    }
    if (!contact)
        return;
    // One that has changed places with a decoy must be picked out afresh.
    if (actor_def(bot->world->content, actor->kind)->hides_among != NO_KIND &&
        !point_equals(contact->tile, actor->goal))
        contact->first_step = bot->world->step + SEARCH_TICS;
    contact->tile = actor->goal;
    contact->actor = actor;
    contact->in_sight = in_sight;
    if (in_sight)
        contact->last_step = bot->world->step;
}

void senses_update(Bot *bot)
{
    const World *world = bot->world;
    struct Memory *memory = &bot->memory;
    for (int i = 0; i < memory->contact_count; i++)
        memory->contacts[i].actor = NULL;
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        if (matters(bot, actor) &&
            point_distance(actor->position, bot_position(bot)) <= SIGHT_UNITS)
            notice(bot, actor);
    }
    int kept = 0;
    for (int i = 0; i < memory->contact_count; i++)
        if (memory->contacts[i].actor && world->step - memory->contacts[i].last_step < MEMORY_TICS)
            memory->contacts[kept++] = memory->contacts[i];
    memory->contact_count = kept;
}

bool contact_has_registered(const Bot *bot, const Contact *contact)
{
    return bot->world->step >= contact->first_step + reaction_tics(bot);
}
