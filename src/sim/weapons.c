// The weapon in hand: choosing it, the stages of its attack, and what a stab or classic shot does.
#include "sim/combat.h"
#include "sim/sim.h"

void weapon_choose(Sim *sim, unsigned wanted)
{
    Inventory *inventory = &sim->player->inventory;
    for (Weapon weapon = 0; wanted >> weapon; weapon++) {
        if (wanted >> weapon & 1 && inventory_can_choose(inventory, weapon)) {
            inventory->weapon = inventory->chosen_weapon = (uint8_t)weapon;
            return;
        }
    }
}

void weapon_start_attack(Sim *sim)
{
    Player *player = sim->player;
    player->stage = STAGE_RAISE;
    player->stage_timer = (int16_t)weapon_stage_tics(player->inventory.weapon, STAGE_RAISE);
    player->held_shots = 0;
}

static void miss(Sim *sim)
{
    sim_emit(sim, EVENT_PLAYER_MISSES, sim->player->position, sim->player->inventory.weapon, 0);
}

static void stab(Sim *sim, const WeaponDef *def)
{
    (void)def;
    if (knife_parries(sim))
        return;
    RayHit hit = stab_target(sim->world, sim->player);
    if (hit.layer == LAYER_NONE)
        miss(sim);
    else
        enemy_take_hit(sim, &sim->actors[hit.index], combat_stab_damage(sim_draw(sim)));
}

static void shoot_enemy(Sim *sim, Actor *target)
{
    int distance = actor_tile_distance(sim, target);
    if (combat_is_long_shot(distance) && !combat_player_hits(distance, sim_draw(sim)))
        miss(sim);
    else
        enemy_take_hit(sim, target, combat_player_damage(distance, sim_draw(sim)));
}

static void shoot_by_formula(Sim *sim, const WeaponDef *def)
{
    (void)def;
    RayHit hit = classic_gun_target(sim->world, sim->player);
    if (hit.layer == LAYER_NONE)
        miss(sim);
    else if (hit.layer == LAYER_ENEMIES)
        shoot_enemy(sim, &sim->actors[hit.index]);
    else
        shot_set_off(sim, &hit);
}

static void launch(Sim *sim, const WeaponDef *def)
{
    (void)def;
    Player *player = sim->player;
    if (!projectile_add(sim, projectile_of_player(player)))
        inventory_add_rounds(&player->inventory, player->inventory.weapon, 1);
}

static void strike(Sim *sim)
{
    static void (*const firings[FIRING_COUNT])(Sim *, const WeaponDef *) = {
        [FIRING_STAB] = stab,
        [FIRING_FORMULA] = shoot_by_formula,
        [FIRING_PELLETS] = gunfire_pellets,
        [FIRING_BULLET] = gunfire_bullet,
        [FIRING_PROJECTILE] = launch,
    };
    Weapon weapon = sim->player->inventory.weapon;
    const WeaponDef *def = &weapon_defs[weapon];
    sim_emit(sim, EVENT_PLAYER_ATTACKS, sim->player->position, weapon, 0);
    if (def->firing != FIRING_STAB) {
        inventory_add_rounds(&sim->player->inventory, weapon, -1);
        sim->noise = true;
    }
    firings[def->firing](sim, def);
}

// An empty weapon gives way to a loaded one, but never to one that could blow the player up.
static void settle_weapon(Inventory *inventory)
{
    static const Weapon stand_ins[] = {WEAPON_CHAINGUN, WEAPON_MACHINE_GUN, WEAPON_SHOTGUN,
                                       WEAPON_RIFLE, WEAPON_PISTOL};
    for (int i = 0; i < COUNT_OF(stand_ins); i++)
        if (!inventory_can_choose(inventory, inventory->chosen_weapon) &&
            inventory_can_choose(inventory, stand_ins[i]))
            inventory->chosen_weapon = stand_ins[i];
    bool loaded = inventory_rounds(inventory, inventory->chosen_weapon) > 0;
    inventory->weapon = loaded ? inventory->chosen_weapon : WEAPON_KNIFE;
    if (!loaded && !weapon_is_classic(inventory->chosen_weapon))
        inventory->chosen_weapon = inventory->best_weapon;
}

// A press that was meant for a gun must not fire the launcher that has just come to hand.
static void forget_trigger(Player *player)
{
    player->queued_buttons = 0;
    player->buttons_held |= BUTTON_FIRE;
}

// Returns the stage that follows.
static int end_stage(Sim *sim, bool fire_down)
{
    Inventory *inventory = &sim->player->inventory;
    const WeaponDef *def = &weapon_defs[inventory->weapon];
    bool loaded = inventory_rounds(inventory, inventory->weapon) > 0;
    bool changing = inventory->chosen_weapon != inventory->weapon || sim->player->queued_weapons;
    switch (sim->player->stage) {
    case STAGE_RAISE:
        return STAGE_STRIKE;
    case STAGE_STRIKE:
        if (!loaded && def->firing != FIRING_STAB)
            return STAGE_LOWER;
        strike(sim);
        return STAGE_RECOIL;
    case STAGE_RECOIL:
        if (loaded && def->shoots_on_recoil)
            strike(sim);
        return loaded && def->automatic && fire_down ? STAGE_STRIKE : STAGE_LOWER;
    default:
        if (loaded && def->repeats && fire_down && !changing)
            return STAGE_RAISE;
        if (!loaded && !weapon_is_classic(inventory->weapon))
            sim_emit(sim, EVENT_RUNS_DRY, sim->player->position, inventory->weapon, 0);
        settle_weapon(inventory);
        if (def != &weapon_defs[inventory->weapon] && weapon_is_launcher(inventory->weapon))
            forget_trigger(sim->player);
        return STAGE_AT_REST;
    }
}

void weapon_advance_attack(Sim *sim, bool fire_down)
{
    Player *player = sim->player;
    player->stage_timer -= sim->tics;
    while (player->stage != STAGE_AT_REST && player->stage_timer <= 0) {
        player->stage = (int16_t)end_stage(sim, fire_down);
        player->stage_timer += weapon_stage_tics(player->inventory.weapon, player->stage);
    }
}
