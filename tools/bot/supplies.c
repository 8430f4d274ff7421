// What is worth going out of its way for: the greater the need, the further it will walk.
#include "bot/internal.h"

enum {
    WEAPON_DETOUR_TILES = 60,
    BONUS_DETOUR_TILES = 3,
    STOCK_DETOUR_TILES = 8, // for the arsenal's rounds
    FULL_CURE = 25,         // one that heals more is worth no longer a walk
    URGENT_HEALTH = 45,
    URGENT_TILES = 12,
};

static int detour_for_health(const Inventory *inventory, const ItemDef *def)
{
    int wounds = MAX_HEALTH - inventory->health, cure = min_int(def->heals, FULL_CURE);
    return cure > 1 && wounds >= cure * 3 / 4 ? 3 + wounds * wounds * cure / 1000 : 0;
}

static bool has_weapon_for(const Bot *bot, int ammunition)
{
    for (int weapon = 0; weapon < bot_weapon_count(bot); weapon++) {
        const WeaponDef *def = bot_weapon(bot, weapon);
        if (inventory_owns(bot_inventory(bot), weapon) && def->firing != FIRING_STAB &&
            def->ammunition == ammunition)
            return true;
    }
    return false;
}

// It goes furthest for the rounds that it lives on: the ranked guns', or any when all are empty.
static int detour_for_rounds(const Bot *bot, Rounds rounds)
{
    int most = ammunition_def(bot->world->content, rounds.ammunition)->most;
    int room = most - bot_inventory(bot)->rounds[rounds.ammunition];
    int count = min_int(rounds.count, most);
    if (!count || room < count)
        return 0;
    if (!has_weapon_for(bot, rounds.ammunition))
        return BONUS_DETOUR_TILES;
    if (rounds.ammunition != RANKED_AMMUNITION && weapons_have_a_gun(bot))
        return STOCK_DETOUR_TILES;
    int empty = room * 100 / most, fills = max_int(count * 100 / most, 1); // percentages
    return 2 + empty * empty * empty / 5000 * fills / 40;
}

static int detour_tiles(const Bot *bot, const ItemDef *def)
{
    const Inventory *inventory = bot_inventory(bot);
    bool is_left_lying =
        def->slows_time ? inventory->slow_tics == MOST_SLOW_TICS
                        : item_health_limit(def) && inventory->health >= item_health_limit(def);
    if (is_left_lying)
        return 0;
    if ((def->gives != NO_KIND && !inventory_owns(inventory, def->gives)) ||
        (def->slows_time && !inventory->slows_time))
        return WEAPON_DETOUR_TILES;
    return max_int(item_is_tallied(def) || def->points || def->lives ? BONUS_DETOUR_TILES : 0,
                   max_int(detour_for_health(inventory, def), detour_for_rounds(bot, def->rounds)));
}

static bool is_urgent(const Bot *bot, const ItemDef *def, int32_t cost)
{
    bool saves_life = def->heals >= 10 && bot_inventory(bot)->health < URGENT_HEALTH;
    bool arms =
        def->rounds.count && (def->gives != NO_KIND || has_weapon_for(bot, def->rounds.ammunition));
    return (saves_life && cost < URGENT_TILES * COST_PER_TILE) ||
           (arms && !weapons_have_a_gun(bot));
}

void find_supplies(Choice *choice)
{
    const Bot *bot = choice->bot;
    for (int i = 0; i < bot->world->items.count; i++) {
        const Item *item = &world_items(bot->world)[i];
        const ItemDef *def = item_def(bot->world->content, item->kind);
        Point tile = {item->x, item->y};
        int32_t cost = router_cost(&bot->router, tile);
        if (!item->present || !item_is_pickup(def) ||
            cost >= detour_tiles(bot, def) * COST_PER_TILE)
            continue;
        bool urgent = is_urgent(bot, def, cost);
        if (urgent && !choice->task.urgent)
            choice->cost = UNREACHABLE;
        if (urgent || !choice->task.urgent)
            task_offer(choice, (Task){.kind = TASK_WALK, .tile = tile, .urgent = urgent});
    }
}
