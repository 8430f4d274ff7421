// Two moves that take timing: sending a bolt back at one whom nothing else will hurt, and running
// for the gap in a wall of shots.
#include <stdlib.h>

#include "bot/internal.h"

enum {
    STAB_AT = TILE_UNITS * 11 / 10, // where the bolt should be as the blade strikes
    ON_COURSE_WITHIN = TILE_UNITS * 3 / 4,

    WALL_OF_SHOTS = 10,
    GAP_SOUGHT_WITHIN = 60 * DEGREE,
    GAP_STEP = 2 * DEGREE,
    GAP_MARGIN = TILE_UNITS / 8,
};

static bool has_noticed(const Bot *bot, const Projectile *shot)
{
    return shot->hostile && (uint32_t)shot->age >= reaction_tics(bot) &&
           projectile_def(bot->world->content, shot->kind)->speed > 0;
}

static Offset offset_from(const Projectile *shot, Point at)
{
    return offset_along(point_subtract(at, shot->position),
                        heading_between((Point){0, 0}, shot->velocity));
}

static bool is_beaten_by_parry(const World *world, const Actor *actor)
{
    const ActorDef *def = actor_def(world->content, actor->kind);
    return enemy_is_shielded(world, actor) && actor_has_sequence(def, SEQUENCE_DAZED) &&
           def->behaviour != BEHAVIOUR_RIDER && def->projectile != NO_KIND &&
           projectile_can_be_met(projectile_def(world->content, def->projectile));
}

bool reflex_parry(Bot *bot, const Actor *target, Intent *intent)
{
    const World *world = bot->world;
    if (!bot_answers(bot) || !is_beaten_by_parry(world, target) ||
        !weapons_can_choose(bot, LAST_RESORT))
        return false;
    const Projectile *bolt = NULL;
    int32_t least = INT32_MAX;
    for (int i = 0; i < world->projectiles.count; i++) {
        const Projectile *shot = &world_projectiles(world)[i];
        Offset offset = offset_from(shot, bot_position(bot));
        if (shot->hostile && shot->sender == target->id && offset.ahead > 0 &&
            offset.ahead < least && abs(offset.right) < ON_COURSE_WITHIN) {
            bolt = shot;
            least = offset.ahead;
        }
    }
    intent->weapons = weapons_key_for(bot, LAST_RESORT);
    if (bolt || sequence_is_attack(target->sequence))
        intent->moves &= world_harm_at(world, tile_of(bot_position(bot))) > 0;
    if (bolt) {
        int32_t lead = bot_weapon(bot, LAST_RESORT)->delay_tics * point_length(bolt->velocity);
        intent->fires = least - lead < STAB_AT && bot_inventory(bot)->weapon == LAST_RESORT;
    }
    return true;
}

static bool is_in_a_gap(const Bot *bot, Point at)
{
    const World *world = bot->world;
    for (int i = 0; i < world->projectiles.count; i++) {
        const Projectile *shot = &world_projectiles(world)[i];
        Offset offset = offset_from(shot, at);
        int32_t berth =
            PLAYER_RADIUS + projectile_def(world->content, shot->kind)->radius + GAP_MARGIN;
        if (has_noticed(bot, shot) && offset.ahead > -berth && abs(offset.right) < berth)
            return false;
    }
    return true;
}

// The one who has sent a wall of shots that has yet to pass, or NULL.
static const Actor *wall_source(const Bot *bot)
{
    const World *world = bot->world;
    uint32_t sender = 0;
    int count = 0;
    for (int i = 0; i < world->projectiles.count; i++) {
        const Projectile *shot = &world_projectiles(world)[i];
        if (has_noticed(bot, shot) && offset_from(shot, bot_position(bot)).ahead > -HALF_TILE) {
            count++;
            sender = shot->sender;
        }
    }
    return count >= WALL_OF_SHOTS ? world_actor(world, sender) : NULL;
}

bool reflex_find_gap(Bot *bot, Intent *intent)
{
    const Actor *source = bot_answers(bot) ? wall_source(bot) : NULL;
    if (!source)
        return false;
    int32_t bearing = heading_between(source->position, bot_position(bot));
    int32_t radius = length_between(source->position, bot_position(bot));
    for (int i = 0; i <= 2 * GAP_SOUGHT_WITHIN / GAP_STEP; i++) {
        int32_t aside = (i + 1) / 2 * GAP_STEP * (i % 2 ? 1 : -1);
        Point at = point_along(source->position, bearing + aside, radius);
        if (is_in_a_gap(bot, at) && (i == 0 || way_is_open(bot, at, PLAYER_RADIUS))) {
            intent->moves = i > 0;
            intent->destination = at;
            intent->pace = PACE_RUN;
            return true;
        }
    }
    return false;
}
