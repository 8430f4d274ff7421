// What is worth going out of its way for: the greater the need, the further it will walk.
#include "bot/mind.h"

enum {
    WEAPON_DETOUR_TILES = 60,
    TRINKET_DETOUR_TILES = 3,
    STOCK_DETOUR_TILES = 8, // for the arsenal's rounds
    FIRST_AID_HEALTH = 25,
    URGENT_HEALTH = 45,
    URGENT_TILES = 12,
};

static int detour_for_health(const Inventory *inventory, const ItemDef *def)
{
    int wounds = MAX_HEALTH - inventory->health, cure = min_int(def->health, FIRST_AID_HEALTH);
    return cure > 1 && wounds >= cure * 3 / 4 ? 3 + wounds * wounds * cure / 1000 : 0;
}

static int detour_for_rounds(const Inventory *inventory, const ItemDef *def)
{
    bool classic = weapon_is_classic(def->loads);
    int room = (classic ? MAX_AMMO : weapon_defs[def->loads].most_rounds) -
               inventory_rounds(inventory, def->loads);
    if (!def->ammo || room < def->ammo)
        return 0;
    if (classic)
        return 2 + room * room * room / 5000 * def->ammo / 40;
    return inventory_owns(inventory, def->loads) ? STOCK_DETOUR_TILES : TRINKET_DETOUR_TILES;
}

static int detour_tiles(const Inventory *inventory, const ItemDef *def)
{
    if (!inventory_owns(inventory, def->weapon) || (def->slows_time && !inventory->slows_time))
        return WEAPON_DETOUR_TILES;
    return max_int(def->treasure ? TRINKET_DETOUR_TILES : 0,
                   max_int(detour_for_health(inventory, def), detour_for_rounds(inventory, def)));
}

static bool is_urgent(const Bot *bot, const ItemDef *def, int32_t cost)
{
    bool saves_life = def->health >= 10 && bot_inventory(bot)->health < URGENT_HEALTH;
    return (saves_life && cost < URGENT_TILES * COST_PER_TILE) ||
           (def->ammo && !arms_have_a_gun(bot));
}

void find_supplies(Choice *choice)
{
    const Bot *bot = choice->bot;
    for (int i = 0; i < bot->world->items.count; i++) {
        const Item *item = &world_items(bot->world)[i];
        const ItemDef *def = &item_defs[item->kind];
        Point tile = {item->x, item->y};
        int32_t cost = route_cost(&bot->route, tile);
        if (!item->present || !def->pickup ||
            cost >= detour_tiles(bot_inventory(bot), def) * COST_PER_TILE)
            continue;
        bool urgent = is_urgent(bot, def, cost);
        if (urgent && !choice->errand.urgent)
            choice->cost = UNREACHABLE;
        if (urgent || !choice->errand.urgent)
            errand_offer(choice, (Errand){.kind = ERRAND_WALK, .tile = tile, .urgent = urgent});
    }
}
