#include "check/loadout.h"

#include "check/traits.h"
#include "sim/world.h"

Loadout loadout_of_new_game(void)
{
    Inventory start = inventory_of_new_game();
    Loadout loadout = {.health = start.health, .owned = 1U << start.weapon};
    loadout.rounds[start.weapon] = inventory_rounds(&start, start.weapon);
    return loadout;
}

Carry carry_of_new_game(void)
{
    return (Carry){loadout_of_new_game(), loadout_of_new_game()};
}

// Ammunition that there is no room for is left lying, and yields at least one round later.
static void take(Loadout *loadout, const ItemDef *item, bool generous)
{
    Weapon weapon = weapon_stock(item->loads);
    int *rounds = &loadout->rounds[weapon];
    int most = weapon_defs[weapon].most_rounds;
    if (generous) {
        *rounds += item->ammo;
    } else if (*rounds < most) {
        *rounds = min_int(*rounds + item->ammo, most);
    } else if (item_is_ammunition(item)) {
        ++*rounds;
        loadout->spare_bullets += weapon == weapon_sidearm() ? item->ammo - 1 : 0;
    }
    if (!weapon_is_classic(item->weapon))
        loadout->owned |= 1U << item->weapon;
    if (!item->health_below || loadout->health < item->health_below)
        loadout->health = min_int(loadout->health + item->health, MAX_HEALTH);
}

void loadout_take_from(Loadout *loadout, const Thing *thing, bool generous)
{
    take(loadout, thing_gift(thing), generous);
    // The gun that it may drop instead holds less than two of its clips.
    if (generous && thing->type == THING_ENEMY && actor_defs[thing->kind].drops_its_gun)
        take(loadout, thing_gift(thing), true);
}

void loadout_leave(Loadout *loadout)
{
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        loadout->rounds[weapon] = min_int(loadout->rounds[weapon], weapon_defs[weapon].most_rounds);
    loadout->spare_bullets = 0;
}

int loadout_shots_in_a_fight(const Loadout *loadout, Weapon weapon)
{
    return loadout_shots(loadout, weapon) +
           (weapon == weapon_sidearm() ? max_int(loadout->spare_bullets, 0) : 0);
}

bool loadout_can_pay(const Loadout *loadout, const Cost *cost)
{
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        if (cost->rounds[weapon] > loadout_shots_in_a_fight(loadout, weapon))
            return false;
    return cost->health < loadout->health;
}

void loadout_pay(Loadout *loadout, const Cost *cost)
{
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        loadout->rounds[weapon] -= cost->rounds[weapon];
        loadout->fired[weapon] += cost->rounds[weapon];
    }
    int *bullets = &loadout->rounds[weapon_sidearm()];
    if (cost->rounds[weapon_sidearm()] >
        0) // a whole clip may now be taken for the sake of one round
        loadout->spare_bullets += min_int(*bullets, 0) - (largest_clip() - 1);
    *bullets = max_int(*bullets, 0);
    loadout->health -= cost->health;
}

bool loadout_has_launcher(const Loadout *loadout)
{
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        if (weapon_launches(weapon) && loadout_owns(loadout, weapon))
            return true;
    return false;
}

bool loadout_is_ballistic(const Loadout *loadout)
{
    return loadout->owned & ~(1U << weapon_sidearm());
}

int loadout_explosives(const Loadout *loadout)
{
    int rounds = 0;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        rounds += weapon_launches(weapon) ? loadout_shots(loadout, weapon) : 0;
    return rounds;
}

bool loadout_is_better(const Loadout *loadout, const Loadout *other)
{
    int all_rounds = 0;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        all_rounds += loadout->rounds[weapon] - other->rounds[weapon];
    const int orders[] = {loadout_explosives(loadout) - loadout_explosives(other),
                          loadout_has_launcher(loadout) - loadout_has_launcher(other), all_rounds,
                          loadout->health - other->health};
    for (int i = 0; i < COUNT_OF(orders); i++)
        if (orders[i] != 0)
            return orders[i] > 0;
    return false;
}

bool loadout_raise(Loadout *loadout, const Loadout *other)
{
    bool rose = other->owned & ~loadout->owned;
    loadout->owned |= other->owned;
    loadout->health = max_int(loadout->health, other->health);
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        rose |= other->rounds[weapon] > loadout->rounds[weapon];
        loadout->rounds[weapon] = max_int(loadout->rounds[weapon], other->rounds[weapon]);
    }
    return rose;
}
