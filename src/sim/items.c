// Items on the floor, and what taking one does to the inventory.
#include "sim/script.h"

enum { GRIN_STEPS = 38 };

void player_add_points(Sim *sim, int points)
{
    if (inventory_add_points(&sim->player->inventory, points) > 0)
        sim_emit(sim, EVENT_EXTRA_LIFE, sim->player->position, 0, 0);
}

static void fill_slot(Sim *sim, int slot, int kind, Point tile, bool dropped)
{
    sim->items[slot] = (Item){(int16_t)tile.x, (int16_t)tile.y, (uint16_t)kind, true, dropped, 0};
    sim->world->items.count = max_int(sim->world->items.count, slot + 1);
}

void item_obstruct(Sim *sim, const Item *item)
{
    const ItemDef *def = item_def(sim->content, item->kind);
    Point tile = {item->x, item->y};
    if (def->blocks)
        sim_cell(sim, tile)->occupant = OCCUPANT_SOLID;
    if (def->cover && sim_cell(sim, tile)->structure == STRUCTURE_OPEN) {
        sim_material(sim, tile)->covered = true;
        sim_material(sim, tile)->cover = item->kind;
    }
}

Item *item_place(Sim *sim, int kind, Point tile)
{
    int slot = sim->world->items.count;
    if (slot == sim->world->items.capacity)
        return NULL;
    fill_slot(sim, slot, kind, tile, false);
    item_obstruct(sim, &sim->items[slot]);
    // No shot can reach what is inside a wall, so it has broken already.
    int drop = item_def(sim->content, kind)->drops;
    if (drop != NO_KIND && sim_cell(sim, tile)->structure != STRUCTURE_OPEN)
        fill_slot(sim, slot, drop, tile, true);
    return &sim->items[slot];
}

void item_lift(Sim *sim, Item *item)
{
    Point tile = {item->x, item->y};
    if (sim_cell(sim, tile)->occupant == OCCUPANT_SOLID)
        cell_vacate(sim, tile);
    sim_material(sim, tile)->covered = false;
    for (const Item *other = sim->items; other < sim->items + sim->world->items.count; other++)
        if (other != item && other->present && other->x == item->x && other->y == item->y)
            item_obstruct(sim, other);
}

void item_drop(Sim *sim, int kind, Point tile)
{
    int slot = 0;
    while (slot < sim->world->items.count && sim->items[slot].present)
        slot++;
    if (slot < sim->world->items.capacity)
        fill_slot(sim, slot, kind, tile, true);
}

// Of those owned; or NO_KIND.
static int first_weapon_using(const Sim *sim, int ammunition)
{
    for (int weapon = 0; weapon < content_count(sim->content, DEF_WEAPON); weapon++)
        if (weapon_def(sim->content, weapon)->ammunition == ammunition &&
            inventory_owns(&sim->player->inventory, weapon))
            return weapon;
    return NO_KIND;
}

// A blade that is in hand only for want of rounds gives way to the gun that now has some.
static void gain_rounds(Sim *sim, Rounds rounds)
{
    const Content *content = sim->content;
    Inventory *inventory = &sim->player->inventory;
    bool was_empty = inventory->rounds[rounds.ammunition] == 0;
    inventory_add_rounds(content, inventory, rounds);
    if (!was_empty)
        return;
    int weapon = first_weapon_using(sim, rounds.ammunition);
    if (weapon != NO_KIND && !weapon_is_launcher(weapon_def(content, weapon)) &&
        !inventory_can_choose(content, inventory, inventory->chosen_weapon))
        inventory->chosen_weapon = (uint8_t)weapon;
    bool launches = weapon_is_launcher(weapon_def(content, inventory->chosen_weapon));
    if (sim->player->stage <= (launches ? STAGE_AT_REST : STAGE_RAISE) &&
        inventory_can_choose(content, inventory, inventory->chosen_weapon))
        inventory->weapon = inventory->chosen_weapon;
}

static void gain_weapon(Sim *sim, int weapon)
{
    const WeaponDef *def = weapon_def(sim->content, weapon);
    Player *player = sim->player;
    Inventory *inventory = &player->inventory;
    if (!inventory_owns(inventory, weapon)) {
        inventory->chosen_weapon = (uint8_t)weapon;
        if (weapon_is_ranked(weapon))
            inventory->best_weapon = (uint8_t)weapon;
        else
            inventory->arsenal |= (uint64_t)1 << (weapon - RANKED_WEAPONS);
        // A held trigger must not fire a launcher.
        if ((weapon_is_ranked(weapon) && !weapon_is_launcher(def)) ||
            player->stage == STAGE_AT_REST)
            inventory->weapon = (uint8_t)weapon;
    }
    if (def->delights) {
        player->face_pause = GRIN_STEPS;
        player->face_counter = 0;
    }
}

static bool is_of_use(const Content *content, const Inventory *inventory, const ItemDef *def)
{
    int ammunition = def->rounds.ammunition;
    if (item_is_ammunition(def))
        return inventory->rounds[ammunition] < ammunition_def(content, ammunition)->most;
    if (item_only_slows_time(def))
        return inventory->slow_tics < MOST_SLOW_TICS;
    return !item_health_limit(def) || inventory->health < item_health_limit(def);
}

void item_offer(Sim *sim, Item *item)
{
    const ItemDef *def = item_def(sim->content, item->kind);
    Inventory *inventory = &sim->player->inventory;
    if (!is_of_use(sim->content, inventory, def))
        return;
    item->present = false;
    sim_emit(sim, EVENT_PICKUP, centre_of((Point){item->x, item->y}), item->kind, 0);

    inventory->health = min_int(inventory->health + def->heals, MAX_HEALTH);
    inventory->lives = min_int(inventory->lives + def->lives, MAX_LIVES);
    if (def->unlocks != LOCK_NONE)
        inventory->keys |= 1U << (def->unlocks - 1);
    if (def->slows_time) {
        inventory->slows_time = true;
        inventory->slow_tics = MOST_SLOW_TICS;
    }
    if (def->rounds.count)
        gain_rounds(sim, def->rounds);
    if (def->gives != NO_KIND)
        gain_weapon(sim, def->gives);
    player_add_points(sim, def->points);
    if (def->jumps)
        sim->world->outcome = OUTCOME_JUMP; // even in place of a death
    // The total has only those that the level places.
    if (!item->dropped && world_counts_thing(sim->world, item->thing)) {
        sim->world->found.treasure += def->treasure;
        sim->world->found.secrets += def->secret;
    }
    if (item->thing)
        script_note_item_gone(sim, item, true);
}
