// The weapon in hand: choosing it, the stages of its attack, and what a stab or shot does.
#include "sim/combat.h"
#include "sim/sim.h"

enum { KNIFE_REACH = 98304 };

void weapon_choose(Sim *sim, unsigned wanted)
{
    Inventory *inventory = &sim->player->inventory;
    for (int weapon = 0; weapon <= inventory->best_weapon && inventory->ammo > 0; weapon++) {
        if (wanted >> weapon & 1) {
            inventory->weapon = inventory->chosen_weapon = (uint8_t)weapon;
            return;
        }
    }
}

void weapon_start_attack(Sim *sim)
{
    sim->player->stage = STAGE_RAISE;
    sim->player->stage_timer = (int16_t)weapon_defs[sim->player->inventory.weapon].stage_tics;
}

// Both return whether they hit.
static bool stab(Sim *sim, Actor *target)
{
    if (!target || target->depth > KNIFE_REACH || is_shielded_by_door(sim, target))
        return false;
    enemy_take_hit(sim, target, combat_stab_damage(sim_draw(sim)));
    return true;
}

static bool shoot(Sim *sim, Actor *target)
{
    sim->player->inventory.ammo--;
    sim->noise = true;
    if (!target || !has_line_of_sight(sim, target))
        return false;
    int distance = actor_tile_distance(sim, target);
    if (combat_is_long_shot(distance) && !combat_player_hits(distance, sim_draw(sim)))
        return false;
    enemy_take_hit(sim, target, combat_player_damage(distance, sim_draw(sim)));
    return true;
}

static void strike(Sim *sim)
{
    Weapon weapon = sim->player->inventory.weapon;
    sim_emit(sim, EVENT_PLAYER_ATTACKS, sim->player->position, weapon, 0);
    if (!(weapon_defs[weapon].stabs ? stab : shoot)(sim, sight_target(sim)))
        sim_emit(sim, EVENT_PLAYER_MISSES, sim->player->position, weapon, 0);
}

// Returns the stage that follows.
static int end_stage(Sim *sim, bool fire_down)
{
    Inventory *inventory = &sim->player->inventory;
    const WeaponDef *def = &weapon_defs[inventory->weapon];
    bool loaded = inventory->ammo > 0;
    switch (sim->player->stage) {
    case STAGE_RAISE:
        return STAGE_STRIKE;
    case STAGE_STRIKE:
        if (!loaded && !def->stabs)
            return STAGE_LOWER;
        strike(sim);
        return STAGE_RECOIL;
    case STAGE_RECOIL:
        if (loaded && def->shoots_on_recoil)
            strike(sim);
        return loaded && def->automatic && fire_down ? STAGE_STRIKE : STAGE_LOWER;
    default:
        inventory->weapon = loaded ? inventory->chosen_weapon : WEAPON_KNIFE;
        return STAGE_AT_REST;
    }
}

void weapon_advance_attack(Sim *sim, bool fire_down)
{
    Player *player = sim->player;
    player->stage_timer -= sim->tics;
    while (player->stage != STAGE_AT_REST && player->stage_timer <= 0) {
        player->stage = (int16_t)end_stage(sim, fire_down);
        player->stage_timer += weapon_defs[player->inventory.weapon].stage_tics;
    }
}
