// What the player carries.
#include "sim/world.h"

enum { MAX_SCORE = 999999999 };

Inventory inventory_of_new_game(const Content *content)
{
    const PlayerDef *def = player_def(content);
    Inventory inventory = {
        .health = def->health,
        .lives = def->lives,
        .next_life_score = def->fixed_lives ? MAX_SCORE + 1 : POINTS_PER_LIFE,
        .weapon = (uint8_t)def->kit.in_hand,
        .chosen_weapon = (uint8_t)def->kit.in_hand,
        .arsenal = def->kit.weapons >> RANKED_WEAPONS,
    };
    for (int weapon = 0; weapon < RANKED_WEAPONS; weapon++)
        if (def->kit.weapons >> weapon & 1)
            inventory.best_weapon = (uint8_t)weapon;
    for (int kind = 0; kind < content_count(content, DEF_AMMUNITION); kind++)
        inventory_add_rounds(content, &inventory, (Rounds){def->kit.rounds[kind], kind});
    return inventory;
}

void inventory_fit(const Content *content, Inventory *inventory)
{
    int weapons = content_count(content, DEF_WEAPON);
    inventory->arsenal &= ((uint64_t)1 << (weapons - RANKED_WEAPONS)) - 1;
    inventory->keys &= (1U << (content_count(content, DEF_LOCK) - 1)) - 1;
    if (inventory->weapon >= weapons || inventory->chosen_weapon >= weapons)
        inventory->weapon = inventory->chosen_weapon = inventory->best_weapon;
    for (int kind = content_count(content, DEF_AMMUNITION); kind < MOST_AMMUNITIONS; kind++)
        inventory->rounds[kind] = 0;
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

bool inventory_owns(const Inventory *inventory, int weapon)
{
    return weapon_is_ranked(weapon) ? weapon <= inventory->best_weapon
                                    : inventory->arsenal >> (weapon - RANKED_WEAPONS) & 1;
}

int inventory_rounds(const Content *content, const Inventory *inventory, int weapon)
{
    return inventory->rounds[weapon_def(content, weapon)->ammunition];
}

void inventory_add_rounds(const Content *content, Inventory *inventory, Rounds rounds)
{
    int16_t *held = &inventory->rounds[rounds.ammunition];
    *held = (int16_t)clamp_int(*held + rounds.count, 0,
                               ammunition_def(content, rounds.ammunition)->most);
}

// In 1992 even a blade could not be chosen without bullets; it was in hand anyway.
bool inventory_can_choose(const Content *content, const Inventory *inventory, int weapon)
{
    return inventory_owns(inventory, weapon) &&
           (inventory_rounds(content, inventory, weapon) > 0 ||
            (weapon_def(content, weapon)->firing == FIRING_STAB &&
             (inventory->arsenal || inventory_rounds(content, inventory, inventory->weapon) > 0)));
}

// The latest defined comes first, as a pack's own is the one that its player has just found.
int inventory_next_in_slot(const Content *content, const Inventory *inventory, int slot, int from)
{
    int count = content_count(content, DEF_WEAPON);
    int start = weapon_def(content, from)->slot == slot ? from : 0;
    for (int steps = 1; steps <= count; steps++) {
        int weapon = wrap_int(start - steps, count);
        if (weapon_def(content, weapon)->slot == slot &&
            inventory_can_choose(content, inventory, weapon))
            return weapon;
    }
    return NO_KIND;
}

int weapons_in_order(int out[MOST_WEAPONS], const Content *content, const Inventory *inventory)
{
    int count = 0;
    for (int slot = 1; slot <= WEAPON_SLOTS; slot++)
        for (int weapon = content_count(content, DEF_WEAPON) - 1; weapon >= 0; weapon--)
            if (weapon_def(content, weapon)->slot == slot && inventory_owns(inventory, weapon))
                out[count++] = weapon;
    return count;
}
