// Which weapon to hold, how near to be, and when to pull the trigger.
#include <stdlib.h>

#include "bot/mind.h"

enum { KNIFE_UNITS = TILE_UNITS * 3 / 2, ON_TARGET = 6 * DEGREE, FEW_ROUNDS = 20 };

bool arms_have_a_gun(const Bot *bot)
{
    return bot_inventory(bot)->ammo > 0;
}

int32_t arms_reach(const Bot *bot, const Actor *target)
{
    if (!arms_have_a_gun(bot))
        return 3 * TILE_UNITS;
    if (actor_is_boss(target))
        return 12 * TILE_UNITS;
    return (bot_inventory(bot)->ammo < FEW_ROUNDS ? 7 : 10) * TILE_UNITS;
}

int32_t arms_best_range(const Bot *bot, const Actor *target)
{
    if (!arms_have_a_gun(bot))
        return TILE_UNITS;
    return (actor_is_boss(target) ? 6 : 4) * TILE_UNITS;
}

static Weapon choose_weapon(const Bot *bot, const Actor *target)
{
    const Inventory *inventory = bot_inventory(bot);
    bool thrifty = !actor_is_boss(target) && inventory->ammo < MAX_AMMO / 2;
    return min_int(inventory->best_weapon, thrifty ? WEAPON_MACHINE_GUN : WEAPON_CHAINGUN);
}

void arms_attack(Bot *bot, const Actor *target, Intent *intent)
{
    Weapon weapon = choose_weapon(bot, target);
    if (weapon != bot_inventory(bot)->weapon)
        intent->weapons = 1U << weapon;
    int32_t error = abs(turn_between(bot->world->player.angle, intent->heading));
    bool reaches =
        arms_have_a_gun(bot) || point_distance(bot_position(bot), target->position) < KNIFE_UNITS;
    intent->fires = reaches && error < ON_TARGET;
}
