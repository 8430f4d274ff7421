// The player's weapons. An attack runs through four stages, and a row says how each one ends.
#pragma once
#include "core/base.h"

typedef enum {
    WEAPON_KNIFE,
    WEAPON_PISTOL,
    WEAPON_MACHINE_GUN,
    WEAPON_CHAINGUN,
    WEAPON_COUNT
} Weapon;

enum {
    STAGE_AT_REST,
    STAGE_RAISE,
    STAGE_STRIKE, // ends with the stab or the shot
    STAGE_RECOIL,
    STAGE_LOWER,
    STAGE_COUNT
};

typedef struct {
    const char *name;
    int stage_tics;
    bool stabs;            // no ammunition, no noise, short reach
    bool automatic;        // goes back to STAGE_STRIKE while fire is held
    bool shoots_on_recoil; // a second shot in each cycle
    bool delights;         // picking it up makes the face grin, and stop drawing random numbers
} WeaponDef;

extern const WeaponDef weapon_defs[WEAPON_COUNT];
