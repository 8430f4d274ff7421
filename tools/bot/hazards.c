// Things that can only be kept away from: whatever is flying at the bot, whatever is about to
// explode or strike, fire, and drifters.
#include <stdlib.h>

#include "bot/internal.h"

enum {
    MISSILE_BERTH = TILE_UNITS * 5 / 4,
    MISSILE_WARNING = 9 * TILE_UNITS,
    HOMING_WARNING = 3 * TILE_UNITS, // an earlier sidestep leaves it room to turn
    DRIFTER_BERTH = 3 * TILE_UNITS,
    FUSE_WATCHED_WITHIN = 12 * TILE_UNITS,

    CHARGE_BERTH = TILE_UNITS * 9 / 4,
    FIRE_BERTH = BURN_RADIUS + TILE_UNITS * 3 / 4,

    MISSILE_RISK = 600,
    NEARNESS_RISK = 900,
};

static int flight_risk(Point from, int32_t heading, int32_t warning, Point at)
{
    Offset offset = offset_along(point_subtract(at, from), heading);
    if (offset.ahead < 0 || offset.ahead > warning || abs(offset.right) > MISSILE_BERTH)
        return 0;
    return MISSILE_RISK - MISSILE_RISK / 2 * abs(offset.right) / MISSILE_BERTH;
}

static int nearness_risk(int32_t distance, int32_t berth)
{
    return distance < berth ? NEARNESS_RISK * (berth - distance) / berth : 0;
}

// Of the attack that it has begun, which its pose and its sound give away.
static int attack_risk(const Bot *bot, const Actor *actor, Point at)
{
    const ActorDef *def = actor_def(bot->world->content, actor->kind);
    const Phase *rest = actor_phase(bot->world->content, actor);
    int32_t distance = length_between(at, actor->position);
    if (!sequence_is_attack(actor->sequence) && actor->sequence != SEQUENCE_CHARGE)
        return 0;
    if (phases_have_cue(rest, CUE_STRIKE) || phases_have_cue(rest, CUE_PERISH))
        return nearness_risk(distance, attack_reach(def, actor->sequence) + 2 * TILE_UNITS);
    bool charges = actor->sequence == SEQUENCE_CHARGE || phases_have_cue(rest, CUE_CHARGE);
    bool is_lined_up =
        actor->aim_fixed && (charges || phases_have_cue(rest, CUE_SNIPE) || def->shows_aim);
    // A line that it has watched for a while, it leaves just before the shot.
    bool is_about_to_be =
        rest->cue == CUE_AIM && actor->timer < BOT_REACTION_TICS && !charges && def->shows_aim;
    if (!is_lined_up && !is_about_to_be && actor->sequence != SEQUENCE_CHARGE)
        return 0;
    int32_t heading = actor->sequence == SEQUENCE_CHARGE
                          ? actor->heading
                          : heading_between(actor->position, enemy_aim(bot->world, actor));
    Offset offset = offset_along(point_subtract(at, actor->position), heading);
    return offset.ahead < 0
               ? 0
               : nearness_risk(abs(offset.right), charges ? CHARGE_BERTH : MISSILE_BERTH);
}

static int incoming_risk(const Bot *bot, Point at)
{
    const World *world = bot->world;
    int risk = 0;
    for (int i = 0; i < bot->memory.contact_count; i++) {
        const Contact *contact = &bot->memory.contacts[i];
        const Actor *actor = contact->actor;
        if (actor->sequence == SEQUENCE_FLIGHT && contact->in_sight &&
            contact_has_registered(bot, contact))
            risk += flight_risk(actor->position, actor->heading, MISSILE_WARNING, at);
        if (actor->shootable && contact_has_registered(bot, contact) &&
            !enemy_is_frozen(world, actor))
            risk += attack_risk(bot, actor, at);
    }
    for (int i = 0; i < world->projectiles.count; i++) {
        const Projectile *shot = &world_projectiles(world)[i];
        const ProjectileDef *def = projectile_def(world->content, shot->kind);
        bool homes = def->homes;
        if (shot->hostile && !def->speed)
            risk += nearness_risk(length_between(at, shot->position), FIRE_BERTH);
        else if (shot->hostile && (uint32_t)shot->age >= reaction_tics(bot) &&
                 sight_is_clear(world, bot_position(bot), shot->position))
            risk += flight_risk(shot->position, fixed_bearing((Point){0, 0}, shot->velocity),
                                homes ? HOMING_WARNING : MISSILE_WARNING, at);
    }
    return risk;
}

static bool is_about_to_explode(const Bot *bot, const Projectile *projectile)
{
    return projectile_def(bot->world->content, projectile->kind)->blast &&
           point_distance(projectile->position, bot_position(bot)) < FUSE_WATCHED_WITHIN;
}

int hazard_at(const Bot *bot, Point at)
{
    int risk = incoming_risk(bot, at);
    for (int i = 0; i < bot->memory.contact_count; i++) {
        const Contact *contact = &bot->memory.contacts[i];
        if (actor_is_drifter(bot->world, contact->actor) && contact_has_registered(bot, contact))
            risk += nearness_risk(point_distance(at, contact->actor->position), DRIFTER_BERTH);
        const ActorDef *def = actor_def(bot->world->content, contact->actor->kind);
        if (contact->actor->shootable && contact->actor->alerted && actor_has_cue(def, CUE_EXPLODE))
            risk += nearness_risk(length_between(at, contact->actor->position), 2 * BLAST_RADIUS);
    }
    for (int i = 0; i < bot->world->projectiles.count; i++) {
        const Projectile *bomb = &world_projectiles(bot->world)[i];
        if (is_about_to_explode(bot, bomb) && sight_is_clear(bot->world, at, bomb->position))
            risk += nearness_risk(length_between(at, bomb->position), SAFE_FROM_BLAST + TILE_UNITS);
    }
    return risk;
}

bool hazard_is_pressing(const Bot *bot)
{
    if (!bot_answers(bot))
        return false;
    for (int i = 0; i < bot->world->projectiles.count; i++)
        if (is_about_to_explode(bot, &world_projectiles(bot->world)[i]))
            return true;
    return incoming_risk(bot, bot_position(bot)) > 0;
}
