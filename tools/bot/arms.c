// The weapon for the job. Each has a band of distances where it is at its best, explosives are kept
// for bosses and crowds, and a weapon that it has yet to try is preferred.
#include "bot/mind.h"

enum {
    FEW_ROUNDS = 20,
    PRACTICE_SHOTS = 2,
    TOUGH_HIT_POINTS = 100,
    IN_HAND_TILES = 2, // by which its band is wider, so that it is not always changing

    // Added to a weapon's merit.
    IN_HAND = 12,
    UNTRIED = 50,
    RUNNING_LOW = -15,
};

typedef struct {
    int merit;
    int nearest, farthest; // in tiles; outside them the merit is a third
    int reach;             // beyond which it is none
    int stance;            // the distance to keep
} Use;

static const Use uses[WEAPON_COUNT] = {
    [WEAPON_KNIFE] = {.merit = 3, .farthest = 3, .reach = 3, .stance = 1},
    [WEAPON_PISTOL] = {.merit = 30, .farthest = 10, .reach = 10, .stance = 4},
    [WEAPON_MACHINE_GUN] = {.merit = 48, .farthest = 10, .reach = 10, .stance = 4},
    [WEAPON_CHAINGUN] = {.merit = 62, .farthest = 10, .reach = 10, .stance = 4},
    [WEAPON_SHOTGUN] = {.merit = 78, .farthest = 4, .reach = 8, .stance = 3},
    [WEAPON_RIFLE] = {.merit = 80, .nearest = 6, .farthest = 20, .reach = 20, .stance = 8},
    [WEAPON_GRENADE_LAUNCHER] = {.merit = 95, .nearest = 5, .farthest = 9, .reach = 9, .stance = 6},
    [WEAPON_ROCKET_LAUNCHER] =
        {.merit = 110, .nearest = 5, .farthest = 16, .reach = 16, .stance = 7},
};

bool arms_have_a_gun(const Bot *bot)
{
    for (Weapon weapon = WEAPON_PISTOL; weapon <= WEAPON_RIFLE; weapon++)
        if (inventory_can_choose(bot_inventory(bot), weapon))
            return true;
    return false;
}

static bool is_untried(const Bot *bot, Weapon weapon, int shots)
{
    return !weapon_is_classic(weapon) && bot->memory.attacks[weapon] < shots;
}

static bool is_worth_a_blast(const Bot *bot, const Actor *target)
{
    int hit_points = 0;
    for (int i = 0; i < bot->memory.contact_count; i++) {
        const Actor *actor = bot->memory.contacts[i].actor;
        if (actor->shootable && point_distance(actor->position, target->position) < BLAST_RADIUS)
            hit_points += actor->hit_points;
    }
    return hit_points >= TOUGH_HIT_POINTS;
}

static bool suits(const Bot *bot, Weapon weapon, const Actor *target, int32_t distance)
{
    const Use *use = &uses[weapon];
    if (distance > use->reach * TILE_UNITS)
        return false;
    if (weapon_is_classic(weapon))
        return actor_is_foe(target);
    if (weapon_is_explosive(weapon) &&
        (distance < use->nearest * TILE_UNITS || !is_worth_a_blast(bot, target)))
        return false;
    return (actor_is_foe(target) || is_untried(bot, weapon, PRACTICE_SHOTS)) &&
           line_of_fire_is_clear(bot->world, weapon, bot_position(bot), target->position);
}

// 0 if it is of no use.
static int merit_of(const Bot *bot, Weapon weapon, const Actor *target)
{
    const Inventory *inventory = bot_inventory(bot);
    const Use *use = &uses[weapon];
    int32_t distance = length_between(bot_position(bot), target->position);
    bool at_hand =
        weapon == WEAPON_KNIFE ? !arms_have_a_gun(bot) : inventory_can_choose(inventory, weapon);
    if (!at_hand || !suits(bot, weapon, target, distance))
        return 0;
    int slack = weapon == inventory->weapon ? IN_HAND_TILES : 0;
    if (distance < (use->nearest - slack) * TILE_UNITS ||
        distance > (use->farthest + slack) * TILE_UNITS)
        return use->merit / 3;
    bool wasteful =
        weapon == WEAPON_CHAINGUN && !actor_is_boss(target) && inventory->ammo < MAX_AMMO / 2;
    bool scarce =
        weapon != WEAPON_KNIFE && weapon_is_classic(weapon) && inventory->ammo < FEW_ROUNDS;
    return use->merit + (weapon == inventory->weapon ? IN_HAND : 0) +
           (is_untried(bot, weapon, 1) ? UNTRIED : 0) + (2 * wasteful + scarce) * RUNNING_LOW;
}

Weapon arms_choose(const Bot *bot, const Actor *target)
{
    Weapon best = bot_inventory(bot)->weapon;
    int most = 0;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        int merit = merit_of(bot, weapon, target);
        best = merit > most ? weapon : best;
        most = max_int(merit, most);
    }
    return best;
}

bool arms_can_engage(const Bot *bot, const Actor *target)
{
    return merit_of(bot, arms_choose(bot, target), target) > 0;
}

int32_t arms_best_range(const Bot *bot, const Actor *target)
{
    Weapon weapon = arms_choose(bot, target);
    int tiles = uses[weapon].stance;
    return (actor_is_boss(target) && weapon != WEAPON_KNIFE ? max_int(tiles, 6) : tiles) *
           TILE_UNITS;
}
