// Items on the floor, and what taking one does to the inventory.
#include "sim/sim.h"

enum { GRIN_STEPS = 38 };

void player_add_points(Sim *sim, int points)
{
    if (inventory_add_points(&sim->player->inventory, points) > 0)
        sim_emit(sim, EVENT_EXTRA_LIFE, sim->player->position, 0, 0);
}

static void fill_slot(Sim *sim, int slot, ItemKind kind, Point tile, bool dropped)
{
    sim->items[slot] = (Item){(int16_t)tile.x, (int16_t)tile.y, kind, true, dropped};
    sim->world->items.count = max_int(sim->world->items.count, slot + 1);
}

void item_place(Sim *sim, ItemKind kind, Point tile)
{
    fill_slot(sim, sim->world->items.count, kind, tile, false);
    sim->world->total.treasure += item_defs[kind].treasure;
    if (item_defs[kind].blocks)
        sim_cell(sim, tile)->occupant = OCCUPANT_SOLID;
    if (item_defs[kind].cover.width && sim_cell(sim, tile)->structure == STRUCTURE_OPEN)
        sim_material(sim, tile)->cover = (uint8_t)kind;
}

void item_drop(Sim *sim, ItemKind kind, Point tile)
{
    int slot = 0;
    while (slot < sim->world->items.count && sim->items[slot].present)
        slot++;
    if (slot < sim->world->items.capacity)
        fill_slot(sim, slot, kind, tile, true);
}

// A knife that is in hand only for want of rounds gives way to the gun that now has some.
static void gain_ammo(Player *player, Weapon weapon, int rounds)
{
    Inventory *inventory = &player->inventory;
    bool was_empty = rounds > 0 && inventory_rounds(inventory, weapon) == 0;
    inventory_add_rounds(inventory, weapon, rounds);
    if (was_empty && !inventory_can_choose(inventory, inventory->chosen_weapon) &&
        inventory_owns(inventory, weapon) && !weapon_is_launcher(weapon))
        inventory->chosen_weapon = weapon;
    int latest = weapon_is_launcher(inventory->chosen_weapon) ? STAGE_AT_REST : STAGE_RAISE;
    if (was_empty && player->stage <= latest &&
        inventory_can_choose(inventory, inventory->chosen_weapon))
        inventory->weapon = inventory->chosen_weapon;
}

static void gain_weapon(Player *player, Weapon weapon)
{
    Inventory *inventory = &player->inventory;
    if (!inventory_owns(inventory, weapon)) {
        inventory->chosen_weapon = weapon;
        if (weapon_is_classic(weapon))
            inventory->best_weapon = weapon;
        else
            inventory->arsenal |= 1U << (weapon - FIRST_ARSENAL_WEAPON);
        // A held trigger must not loose a rocket.
        if (weapon_is_classic(weapon) || player->stage == STAGE_AT_REST)
            inventory->weapon = weapon;
    }
    if (weapon_defs[weapon].delights) {
        player->face_pause = GRIN_STEPS;
        player->face_counter = 0;
    }
}

static bool is_of_use(const Inventory *inventory, const ItemDef *def)
{
    if (item_is_ammunition(def))
        return inventory_rounds(inventory, def->loads) < weapon_defs[def->loads].most_rounds;
    if (def->slows_time)
        return inventory->slow_tics < MOST_SLOW_TICS;
    return !def->health_below || inventory->health < def->health_below;
}

void item_offer(Sim *sim, Item *item)
{
    const ItemDef *def = &item_defs[item->kind];
    Inventory *inventory = &sim->player->inventory;
    if (!is_of_use(inventory, def))
        return;
    item->present = false;
    sim_emit(sim, EVENT_PICKUP, centre_of((Point){item->x, item->y}), item->kind, 0);

    inventory->health = min_int(inventory->health + def->health, MAX_HEALTH);
    inventory->lives = min_int(inventory->lives + def->lives, MAX_LIVES);
    if (def->key != LOCK_NONE)
        inventory->keys |= 1U << (def->key - LOCK_GOLD);
    if (def->slows_time) {
        inventory->has_hourglass = true;
        inventory->slow_tics = MOST_SLOW_TICS;
    }
    gain_ammo(sim->player, def->loads, def->ammo);
    gain_weapon(sim->player, def->weapon);
    player_add_points(sim, def->points);
    sim->world->found.treasure += def->treasure;
}
