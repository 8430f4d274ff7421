#include "check/traits.h"

#include "sim/area_layout.h"
#include "sim/combat.h"
#include "sim/odds.h"

enum {
    USUAL_DISTANCE_TILES = 3,
    LUCKIEST_DRAW = ODDS_DRAWS - 1,
    BEST_PLACED = 225, // percent: a bullet in the middle of the back
};

Delivery weapon_delivery(const Content *content, int weapon)
{
    const WeaponDef *def = weapon_def(content, weapon);
    if (!weapon_is_launcher(def))
        return def->firing == FIRING_STAB ? DELIVERY_STAB : DELIVERY_LINE;
    return projectile_def(content, def->projectile)->blast ? DELIVERY_BLAST : DELIVERY_IMPACT;
}

static int projectile_damage(const ProjectileDef *def, int draw)
{
    return def->blast ? def->blast : roll_result(def->damage, draw);
}

int weapon_mean_damage(const Content *content, int weapon)
{
    const WeaponDef *def = weapon_def(content, weapon);
    if (weapon_is_launcher(def))
        return projectile_damage(projectile_def(content, def->projectile), ODDS_DRAWS / 2);
    if (weapon_is_ballistic(def))
        return weapon_rays(def) * roll_result(def->damage.roll, ODDS_DRAWS / 2);
    int total = 0;
    for (int draw = 0; draw < ODDS_DRAWS; draw++)
        total += damage_result(def->damage,
                               def->firing == FIRING_STAB
                                   ? combat_stab_damage(draw)
                                   : combat_player_damage(USUAL_DISTANCE_TILES, draw),
                               draw);
    return total / ODDS_DRAWS;
}

int weapon_most_damage(const Content *content, int weapon)
{
    const WeaponDef *def = weapon_def(content, weapon);
    if (weapon_is_launcher(def))
        return projectile_damage(projectile_def(content, def->projectile), LUCKIEST_DRAW);
    int by_formula = def->firing == FIRING_STAB ? combat_stab_damage(LUCKIEST_DRAW)
                                                : combat_player_damage(2, LUCKIEST_DRAW);
    int damage = weapon_rays(def) * damage_result(def->damage, by_formula, LUCKIEST_DRAW);
    return def->firing == FIRING_BULLET ? damage * BEST_PLACED / 100 : damage;
}

uint64_t weapons_given_with(int weapon)
{
    if (weapon == NO_KIND)
        return 0;
    return weapon_is_ranked(weapon) ? ((uint64_t)2 << weapon) - 1 : (uint64_t)1 << weapon;
}

bool thing_can_be_killed(const Content *content, const Thing *thing)
{
    return thing_can_be_shot(content, thing) && enemy_fights(actor_def(content, thing->kind));
}

bool thing_is_still_target(const Content *content, const Thing *thing)
{
    return thing->type == THING_ENEMY && enemy_is_target(actor_def(content, thing->kind));
}

bool thing_can_be_shot(const Content *content, const Thing *thing)
{
    return thing->type == THING_ENEMY && actor_def(content, thing->kind)->health[0] > 0;
}

bool thing_wins_by_dying(const Content *content, const Thing *thing)
{
    return thing->type == THING_ENEMY && enemy_wins_by_dying(content, thing->kind);
}

bool thing_blocks(const Content *content, const Thing *thing)
{
    return thing->type == THING_ITEM && item_def(content, thing->kind)->blocks;
}

bool thing_explodes(const Content *content, const Thing *thing)
{
    return thing->type == THING_ITEM && item_def(content, thing->kind)->cover &&
           item_is_fragile(item_def(content, thing->kind));
}

bool thing_walks_a_patrol(const Level *level, const Thing *thing)
{
    return thing_can_be_killed(level->content, thing) && thing_starts_patrolling(level, thing) &&
           actor_def(level->content, thing->kind)->patrol_speed > 0;
}

bool thing_stays_put(const Level *level, const Thing *thing)
{
    if (!thing_can_be_killed(level->content, thing))
        return thing_is_still_target(level->content, thing);
    return actor_def(level->content, thing->kind)->speed == 0 &&
           !thing_walks_a_patrol(level, thing);
}

int thing_hit_points(const Content *content, const Thing *enemy, int difficulty)
{
    const ActorDef *def = actor_def(content, enemy->kind);
    int total = def->health[difficulty];
    while (def->becomes != NO_KIND && !def->wins) {
        def = actor_def(content, def->becomes);
        total += def->health[difficulty];
    }
    return total;
}

static Gift gift_of(const Content *content, int item)
{
    if (item == NO_KIND)
        return (Gift){0};
    const ItemDef *def = item_def(content, item);
    return (Gift){.weapons = weapons_given_with(def->gives),
                  .rounds = def->rounds,
                  .waits = item_is_ammunition(def),
                  .heals = def->heals,
                  .jumps = def->jumps,
                  .heals_below = item_health_limit(def),
                  .keys = def->unlocks == LOCK_NONE ? 0 : (uint16_t)(1U << def->unlocks)};
}

// Which of the two is dropped depends on the order of play, but the weapon is had either way.
static Gift least_of(Gift first, Gift usual)
{
    bool same_rounds = first.rounds.ammunition == usual.rounds.ammunition;
    return (Gift){.weapons = first.weapons,
                  .rounds = {same_rounds ? min_int(first.rounds.count, usual.rounds.count) : 0,
                             usual.rounds.ammunition},
                  .waits = first.waits && usual.waits,
                  .jumps = first.jumps && usual.jumps,
                  .keys = first.keys & usual.keys};
}

int thing_gifts(Gift out[MOST_GIFTS], const Content *content, const Thing *thing, bool generous)
{
    int count = 0;
    if (thing->type == THING_ITEM)
        out[count++] = gift_of(content, item_def(content, thing->kind)->breaks
                                            ? item_def(content, thing->kind)->drops
                                            : thing->kind);
    for (int kind = thing_can_be_shot(content, thing) ? thing->kind : NO_KIND; kind != NO_KIND;
         kind = actor_def(content, kind)->becomes) {
        const ActorDef *def = actor_def(content, kind);
        Gift usual = gift_of(content, def->drops);
        Gift first = gift_of(content, def->drops_first);
        if (def->drops_first != NO_KIND && generous)
            out[count++] = first;
        out[count++] = def->drops_first == NO_KIND || generous ? usual : least_of(first, usual);
    }
    return count;
}

uint16_t thing_keys(const Content *content, const Thing *thing, bool generous)
{
    Gift gifts[MOST_GIFTS];
    uint16_t keys = 0;
    for (int i = thing_gifts(gifts, content, thing, generous); i-- > 0;)
        keys |= gifts[i].keys;
    return keys;
}

int thing_key(const Content *content, const Thing *thing)
{
    uint16_t keys = thing_keys(content, thing, true);
    for (int lock = 1; keys >> lock; lock++)
        if (keys >> lock & 1)
            return lock;
    return LOCK_NONE;
}

const char *thing_name(const Content *content, const Thing *thing)
{
    return content_name(content, thing_def_type(thing), thing->kind);
}
