#include "check/supplies.h"

#include "content/content.h"
#include "sim/odds.h"
#include "sim/world.h"

// The estimates are for fights at this distance, where an enemy fires once for so many shots taken.
enum { FIGHT_DISTANCE_TILES = 3, SHOTS_PER_REPLY = 8 };

static int mean_damage(Shooter shooter, int difficulty, int shots)
{
    Shot shot = {shooter, FIGHT_DISTANCE_TILES, .in_view = true, .difficulty = difficulty};
    return (int)((int64_t)odds_of(shot).total_damage * shots / (ODDS_DRAWS * ODDS_DRAWS));
}

static void add_item(Supplies *supplies, const ItemDef *def)
{
    supplies->rounds[weapon_stock(def->loads)] += def->ammo;
    supplies->owns[def->weapon] = true;
    supplies->health += def->health;
}

Supplies supplies_gather(const Terrain *terrain, const Walk *walk)
{
    const Level *level = terrain->level;
    Inventory start = inventory_of_new_game();
    Supplies supplies = {.difficulty = terrain->difficulty,
                         .damage_per_round = mean_damage(SHOOTER_PLAYER, terrain->difficulty, 1),
                         .health = start.health};
    supplies.rounds[start.weapon] = inventory_rounds(&start, start.weapon);
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *item = &level->things[i];
        if (item->type == THING_ITEM && thing_appears(item, terrain->difficulty) &&
            walk_has_seen(terrain, walk, item->tile))
            add_item(&supplies, &item_defs[item->kind]);
    }
    return supplies;
}

void supplies_add_fight(Supplies *supplies, const Thing *enemy)
{
    int hit_points = thing_hit_points(enemy, supplies->difficulty);
    supplies->rounds_needed +=
        (hit_points + supplies->damage_per_round - 1) / supplies->damage_per_round;
    supplies->fights++;
    add_item(supplies, thing_gift(enemy));
}

static int full_damage(Weapon weapon)
{
    const WeaponDef *def = &weapon_defs[weapon];
    if (weapon_launches(weapon))
        return projectile_defs[def->projectile].blast;
    int drawn = def->damage.per ? ODDS_DRAWS / 2 / def->damage.per : 0;
    return max_int(def->pellets, 1) * (def->damage.base + drawn);
}

int supplies_likely_damage(const Loadout *loadout, int difficulty)
{
    int64_t damage = 0;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        if (!weapon_launches(weapon))
            damage += (int64_t)loadout_shots_in_a_fight(loadout, weapon) *
                      (weapon_is_classic(weapon) ? mean_damage(SHOOTER_PLAYER, difficulty, 1)
                                                 : full_damage(weapon));
    return damage > INT32_MAX ? INT32_MAX : (int)damage;
}

// What a rocket has over is wasted on a guard, so no round counts for more than the mean enemy.
static int worth_in_bullets(const Supplies *supplies)
{
    int most = supplies->fights == 0 ? supplies->damage_per_round
                                     : (int)((int64_t)supplies->damage_per_round *
                                             supplies->rounds_needed / supplies->fights);
    int64_t damage = 0;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        if (supplies->owns[weapon] && !weapon_is_classic(weapon))
            damage += (int64_t)supplies->rounds[weapon] * min_int(full_damage(weapon), most);
    return supplies->rounds[weapon_sidearm()] + (int)(damage / supplies->damage_per_round);
}

void supplies_report(Report *report, Prospects *prospects, const Supplies *supplies)
{
    prospects->rounds = worth_in_bullets(supplies);
    prospects->rounds_needed = supplies->rounds_needed;
    prospects->health = supplies->health;
    prospects->health_needed =
        mean_damage(SHOOTER_ENEMY, supplies->difficulty, prospects->rounds_needed) /
        SHOTS_PER_REPLY;
    int missing = prospects->rounds_needed - prospects->rounds;
    if (missing > 0)
        report_warn(report, NO_TILE,
                    "there is too little ammunition from a pistol start: %d rounds, where the "
                    "enemies take about %d; add %d or more clips",
                    prospects->rounds, prospects->rounds_needed, (missing - 1) / usual_clip() + 1);
    if (prospects->health < prospects->health_needed)
        report_warn(report, NO_TILE,
                    "there may be too little health: %d with all that can be picked up, where the "
                    "fights cost about %d; add meals or first-aid",
                    prospects->health, prospects->health_needed);
}
