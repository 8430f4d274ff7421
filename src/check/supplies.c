#include "check/supplies.h"

#include "check/advice.h"
#include "sim/odds.h"

// The estimates are for fights at this distance, where an enemy fires once for so many shots taken.
enum { FIGHT_DISTANCE_TILES = 3, SHOTS_PER_REPLY = 8 };

static int mean_damage(Shooter shooter, int difficulty, int shots)
{
    Shot shot = {shooter, FIGHT_DISTANCE_TILES, .in_view = true, .difficulty = difficulty};
    return (int)((int64_t)odds_of(shot).total_damage * shots / (ODDS_DRAWS * ODDS_DRAWS));
}

static void add_gifts(Supplies *supplies, const Thing *thing)
{
    Gift gifts[MOST_GIFTS];
    for (int i = thing_gifts(gifts, supplies->content, thing, false); i-- > 0;) {
        supplies->rounds[gifts[i].rounds.ammunition] += gifts[i].rounds.count;
        supplies->weapons.owned |= gifts[i].weapons;
        supplies->health += gifts[i].heals;
    }
}

Supplies supplies_gather(const Terrain *terrain, const Walk *walk)
{
    const Level *level = terrain->level;
    const Content *content = terrain->content;
    Loadout start = loadout_of_new_game(content);
    int gun = player_def(content)->kit.in_hand;
    bool is_gun = !weapon_stabs(content, gun) && weapon_mean_damage(content, gun) > 0;
    Supplies supplies = {
        .content = content,
        .difficulty = terrain->difficulty,
        .damage_per_round = is_gun ? weapon_mean_damage(content, gun)
                                   : mean_damage(SHOOTER_PLAYER, terrain->difficulty, 1),
        .ammunition = is_gun ? weapon_def(content, gun)->ammunition : RANKED_AMMUNITION,
        .weapons = start,
        .health = start.health};
    for (int kind = 0; kind < MOST_AMMUNITIONS; kind++)
        supplies.rounds[kind] = start.rounds[kind];
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *item = &level->things[i];
        if (item->type == THING_ITEM && thing_appears(item, terrain->difficulty) &&
            walk_has_taken(terrain, walk, item))
            add_gifts(&supplies, item);
    }
    return supplies;
}

static int limited(int64_t figure)
{
    return figure > INT32_MAX / 2 ? INT32_MAX / 2 : (int)figure;
}

void supplies_add_fight(Supplies *supplies, const Thing *enemy)
{
    int hit_points = thing_hit_points(supplies->content, enemy, supplies->difficulty);
    supplies->rounds_needed =
        limited((int64_t)supplies->rounds_needed +
                (hit_points + supplies->damage_per_round - 1) / supplies->damage_per_round);
    supplies->fights++;
    add_gifts(supplies, enemy);
}

int supplies_likely_damage(const Content *content, const Loadout *loadout, int distance)
{
    int64_t damage = 0;
    for (int kind = 0; kind < content_count(content, DEF_AMMUNITION); kind++) {
        int gun = loadout_best(content, loadout, kind, DELIVERY_LINE);
        const WeaponDef *def = gun == NO_KIND ? NULL : weapon_def(content, gun);
        if (def &&
            (def->firing != FIRING_PELLETS || !def->range || def->range >= distance * TILE_UNITS))
            damage += (int64_t)loadout_rounds_in_a_fight(loadout, kind) *
                      weapon_mean_damage(content, gun);
    }
    return limited(damage);
}

// What a heavy round has over is wasted, so none counts for more than the mean enemy.
static int worth_in_rounds(const Supplies *supplies)
{
    const Content *content = supplies->content;
    int most = supplies->fights == 0 ? supplies->damage_per_round
                                     : (int)((int64_t)supplies->damage_per_round *
                                             supplies->rounds_needed / supplies->fights);
    int worth[MOST_AMMUNITIONS] = {0};
    for (int weapon = NO_KIND; (weapon = loadout_next(&supplies->weapons, weapon)) != NO_KIND;) {
        int *best = &worth[weapon_def(content, weapon)->ammunition];
        if (!weapon_stabs(content, weapon))
            *best = max_int(*best, min_int(weapon_mean_damage(content, weapon), most));
    }
    int64_t damage = 0;
    for (int kind = 0; kind < MOST_AMMUNITIONS; kind++)
        damage += (int64_t)supplies->rounds[kind] * worth[kind];
    return limited(damage / supplies->damage_per_round);
}

void supplies_report(Report *report, Prospects *prospects, const Supplies *supplies)
{
    const Content *content = supplies->content;
    prospects->rounds = worth_in_rounds(supplies);
    prospects->rounds_needed = supplies->rounds_needed;
    prospects->health = supplies->health;
    prospects->health_needed =
        mean_damage(SHOOTER_ENEMY, supplies->difficulty, prospects->rounds_needed) /
        SHOTS_PER_REPLY;
    int missing = prospects->rounds_needed - prospects->rounds;
    int pickup = advice_pickup(content, supplies->ammunition);
    int each = pickup == NO_KIND ? 1 : item_def(content, pickup)->rounds.count;
    if (missing > 0)
        report_warn(report, NO_TILE,
                    "there is too little ammunition from a pistol start: %d rounds, where the "
                    "enemies take about %d; add %d or more %s",
                    prospects->rounds, prospects->rounds_needed, (missing - 1) / each + 1,
                    advice_plural(advice_name(content, pickup, "round").text).text);
    if (prospects->health < prospects->health_needed)
        report_warn(report, NO_TILE,
                    "there may be too little health: %d with all that can be picked up, where the "
                    "fights cost about %d; add a %s",
                    prospects->health, prospects->health_needed, advice_healing(content).text);
}
