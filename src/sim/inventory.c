// What the player carries.
#include "sim/world.h"

enum { MAX_SCORE = 999999999 };

Inventory inventory_of_new_game(void)
{
    return (Inventory){
        .health = MAX_HEALTH,
        .ammo = 8,
        .lives = 3,
        .next_life_score = POINTS_PER_LIFE,
        .weapon = WEAPON_PISTOL,
        .chosen_weapon = WEAPON_PISTOL,
        .best_weapon = WEAPON_PISTOL,
    };
}

int inventory_add_points(Inventory *inventory, int points)
{
    int lives = 0;
    inventory->score = min_int(inventory->score + points, MAX_SCORE);
    for (; inventory->score >= inventory->next_life_score; lives++)
        inventory->next_life_score += POINTS_PER_LIFE;
    inventory->lives = min_int(inventory->lives + lives, MAX_LIVES);
    return lives;
}

bool inventory_owns(const Inventory *inventory, Weapon weapon)
{
    return weapon_is_classic(weapon) ? weapon <= inventory->best_weapon
                                     : inventory->arsenal >> (weapon - FIRST_ARSENAL_WEAPON) & 1;
}

int inventory_rounds(const Inventory *inventory, Weapon weapon)
{
    return weapon_is_classic(weapon) ? inventory->ammo
                                     : inventory->stocks[weapon - FIRST_ARSENAL_WEAPON];
}

void inventory_add_rounds(Inventory *inventory, Weapon weapon, int rounds)
{
    int total =
        clamp_int(inventory_rounds(inventory, weapon) + rounds, 0, weapon_defs[weapon].most_rounds);
    if (weapon_is_classic(weapon))
        inventory->ammo = total;
    else
        inventory->stocks[weapon - FIRST_ARSENAL_WEAPON] = (uint8_t)total;
}

// In 1992 even the knife could not be chosen without bullets; it was in hand anyway.
bool inventory_can_choose(const Inventory *inventory, Weapon weapon)
{
    return inventory_owns(inventory, weapon) && (inventory_rounds(inventory, weapon) > 0 ||
                                                 (weapon == WEAPON_KNIFE && inventory->arsenal));
}
