// Items on the floor, and what taking one does to the inventory.
#include "sim/sim.h"

enum { GRIN_STEPS = 38, MAX_SCORE = 999999999 };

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
}

void item_drop(Sim *sim, ItemKind kind, Point tile)
{
    int slot = 0;
    while (slot < sim->world->items.count && sim->items[slot].present)
        slot++;
    if (slot < sim->world->items.capacity)
        fill_slot(sim, slot, kind, tile, true);
}

static void gain_ammo(Player *player, int rounds)
{
    Inventory *inventory = &player->inventory;
    if (rounds > 0 && inventory->ammo == 0 && player->stage <= STAGE_RAISE)
        inventory->weapon = inventory->chosen_weapon;
    inventory->ammo = min_int(inventory->ammo + rounds, MAX_AMMO);
}

static void gain_weapon(Player *player, Weapon weapon)
{
    Inventory *inventory = &player->inventory;
    if (weapon > inventory->best_weapon)
        inventory->best_weapon = inventory->chosen_weapon = inventory->weapon = weapon;
    if (weapon_defs[weapon].delights) {
        player->face_pause = GRIN_STEPS;
        player->face_counter = 0;
    }
}

void item_offer(Sim *sim, Item *item)
{
    const ItemDef *def = &item_defs[item->kind];
    Inventory *inventory = &sim->player->inventory;
    if ((def->health_below && inventory->health >= def->health_below) ||
        (def->ammo_below && inventory->ammo >= def->ammo_below))
        return;
    item->present = false;
    sim_emit(sim, EVENT_PICKUP, centre_of((Point){item->x, item->y}), item->kind, 0);

    inventory->health = min_int(inventory->health + def->health, MAX_HEALTH);
    inventory->lives = min_int(inventory->lives + def->lives, MAX_LIVES);
    if (def->key != LOCK_NONE)
        inventory->keys |= 1U << (def->key - LOCK_GOLD);
    gain_ammo(sim->player, def->ammo);
    gain_weapon(sim->player, def->weapon);
    player_add_points(sim, def->points);
    sim->world->found.treasure += def->treasure;
}
