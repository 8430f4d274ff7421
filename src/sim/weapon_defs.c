#include "sim/weapon_defs.h"

const WeaponDef weapon_defs[WEAPON_COUNT] = {
    [WEAPON_KNIFE] = {.name = "knife", .stage_tics = 6, .stabs = true},
    [WEAPON_PISTOL] = {.name = "pistol", .stage_tics = 6},
    [WEAPON_MACHINE_GUN] = {.name = "machine-gun", .stage_tics = 6, .automatic = true},
    [WEAPON_CHAINGUN] = {.name = "chaingun",
                         .stage_tics = 6,
                         .automatic = true,
                         .shoots_on_recoil = true,
                         .delights = true},
};
