#include "sim/weapon_defs.h"

// clang-format off
#define CLASSIC .delay_tics = 12, .recovery_tics = 12, .most_rounds = MAX_AMMO

const WeaponDef weapon_defs[WEAPON_COUNT] = {
    [WEAPON_KNIFE] = {"knife", FIRING_STAB, CLASSIC},
    [WEAPON_PISTOL] = {"pistol", FIRING_FORMULA, CLASSIC},
    [WEAPON_MACHINE_GUN] = {"machine-gun", FIRING_FORMULA, CLASSIC, .automatic = true},
    [WEAPON_CHAINGUN] = {
        "chaingun", FIRING_FORMULA, CLASSIC, .automatic = true, .shoots_on_recoil = true,
        .delights = true},
    [WEAPON_SHOTGUN] = {
        "shotgun", FIRING_PELLETS, .delay_tics = 2, .recovery_tics = 52, .most_rounds = 40,
        .repeats = true, .pellets = 9, .damage = {.base = 6, .per = 32}, .spread = 8 * DEGREE,
        .range = 16 * TILE_UNITS},
    [WEAPON_RIFLE] = {
        "rifle", FIRING_BULLET, .delay_tics = 2, .recovery_tics = 38, .most_rounds = 40,
        .automatic = true, .damage = {.base = 50}, .spread = DEGREE},
    [WEAPON_GRENADE_LAUNCHER] = {
        "grenade-launcher", FIRING_PROJECTILE, .delay_tics = 4, .recovery_tics = 52,
        .most_rounds = 20, .repeats = true, .projectile = PROJECTILE_GRENADE},
    [WEAPON_ROCKET_LAUNCHER] = {
        "rocket-launcher", FIRING_PROJECTILE, .delay_tics = 8, .recovery_tics = 52,
        .most_rounds = 12, .repeats = true, .delights = true, .projectile = PROJECTILE_ROCKET},
};
// clang-format on
