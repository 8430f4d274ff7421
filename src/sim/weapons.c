// The weapon in hand: choosing it, the stages of its attack, and what a stab or classic shot does.
#include "sim/combat.h"
#include "sim/sim.h"

void weapon_choose(Sim *sim, unsigned wanted)
{
    Player *player = sim->player;
    Inventory *inventory = &player->inventory;
    for (int slot = 1; wanted >> (slot - 1); slot++) {
        int weapon = wanted >> (slot - 1) & 1
                         ? inventory_next_in_slot(sim->content, inventory, slot, inventory->weapon)
                         : NO_KIND;
        if (weapon == NO_KIND)
            continue;
        inventory->weapon = inventory->chosen_weapon = (uint8_t)weapon;
        if (inventory_next_in_slot(sim->content, inventory, slot, weapon) != weapon)
            player->held_slot = (uint8_t)slot;
        return;
    }
}

void weapon_start_attack(Sim *sim)
{
    Player *player = sim->player;
    player->stage = STAGE_RAISE;
    player->stage_timer = (int16_t)weapon_stage_tics(weapon_in_hand(sim), STAGE_RAISE);
    player->held_shots = 0;
}

static void miss(Sim *sim)
{
    sim_emit(sim, EVENT_PLAYER_MISSES, sim->player->position, sim->player->inventory.weapon, 0);
}

static void stab(Sim *sim, const WeaponDef *def)
{
    if (stab_parries(sim))
        return;
    RayHit hit = stab_target(sim->world, sim->player);
    if (hit.layer == LAYER_NONE) {
        miss(sim);
        return;
    }
    int draw = sim_draw(sim);
    enemy_take_hit(sim, &sim->actors[hit.index],
                   damage_result(def->damage, combat_stab_damage(draw), draw),
                   blow_of_player(sim, BLOW_STAB));
}

static void shoot_enemy(Sim *sim, const WeaponDef *def, Actor *target)
{
    int distance = actor_tile_distance(sim, target);
    if (combat_is_long_shot(distance) && !combat_player_hits(distance, sim_draw(sim))) {
        miss(sim);
        return;
    }
    int draw = sim_draw(sim);
    enemy_take_hit(sim, target,
                   damage_result(def->damage, combat_player_damage(distance, draw), draw),
                   blow_of_player(sim, BLOW_SHOT));
}

static void shoot_by_formula(Sim *sim, const WeaponDef *def)
{
    RayHit hit = classic_gun_target(sim->world, sim->player);
    if (hit.layer == LAYER_NONE)
        miss(sim);
    else if (hit.layer == LAYER_ENEMIES)
        shoot_enemy(sim, def, &sim->actors[hit.index]);
    else
        shot_set_off(sim, &hit);
}

static void launch(Sim *sim, const WeaponDef *def)
{
    Player *player = sim->player;
    if (!projectile_add(sim, projectile_of_player(sim->content, player)))
        inventory_add_rounds(sim->content, &player->inventory, (Rounds){1, def->ammunition});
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
    int weapon = sim->player->inventory.weapon;
    const WeaponDef *def = weapon_def(sim->content, weapon);
    sim_emit(sim, EVENT_PLAYER_ATTACKS, sim->player->position, weapon, 0);
    if (def->firing != FIRING_STAB) {
        inventory_add_rounds(sim->content, &sim->player->inventory, (Rounds){-1, def->ammunition});
        sim->noise = true;
    }
    firings[def->firing](sim, def);
}

static int best_fallback(const Content *content, const Inventory *inventory)
{
    int best = NO_KIND;
    for (int weapon = 0, rank = 1; weapon < content_count(content, DEF_WEAPON); weapon++) {
        if (weapon_def(content, weapon)->fallback >= rank &&
            inventory_can_choose(content, inventory, weapon)) {
            best = weapon;
            rank = weapon_def(content, weapon)->fallback;
        }
    }
    return best;
}

// An empty weapon gives way to a loaded one.
static void settle_weapon(const Content *content, Inventory *inventory)
{
    int fallback = inventory_can_choose(content, inventory, inventory->chosen_weapon)
                       ? NO_KIND
                       : best_fallback(content, inventory);
    if (fallback != NO_KIND)
        inventory->chosen_weapon = (uint8_t)fallback;
    bool loaded = inventory_can_choose(content, inventory, inventory->chosen_weapon);
    inventory->weapon = loaded ? inventory->chosen_weapon : LAST_RESORT;
    if (!loaded && weapon_def(content, inventory->chosen_weapon)->ammunition != RANKED_AMMUNITION)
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
    const WeaponDef *def = weapon_def(sim->content, inventory->weapon);
    bool loaded = def->firing == FIRING_STAB || inventory->rounds[def->ammunition] > 0;
    bool changing = inventory->chosen_weapon != inventory->weapon || sim->player->queued_weapons;
    switch (sim->player->stage) {
    case STAGE_RAISE:
        return STAGE_STRIKE;
    case STAGE_STRIKE:
        if (!loaded)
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
        if (!loaded && !weapon_is_ranked(inventory->weapon))
            sim_emit(sim, EVENT_RUNS_DRY, sim->player->position, inventory->weapon, 0);
        settle_weapon(sim->content, inventory);
        if (def != weapon_in_hand(sim) && weapon_is_launcher(weapon_in_hand(sim)))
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
        player->stage_timer += weapon_stage_tics(weapon_in_hand(sim), player->stage);
    }
}
