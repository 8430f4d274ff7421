// The player's weapons. An attack runs through four stages, and a row says how each one ends.
// Stored files hold these numbers, so new weapons go at the end.
#pragma once
#include "sim/projectile_defs.h"

typedef enum {
    WEAPON_KNIFE,
    WEAPON_PISTOL,
    WEAPON_MACHINE_GUN,
    WEAPON_CHAINGUN,
    WEAPON_SHOTGUN,
    WEAPON_RIFLE,
    WEAPON_GRENADE_LAUNCHER,
    WEAPON_ROCKET_LAUNCHER,
    WEAPON_COUNT
} Weapon;

// The four classic weapons share their bullets. Each of the arsenal's has a stock of its own.
enum { FIRST_ARSENAL_WEAPON = WEAPON_SHOTGUN, ARSENAL_COUNT = WEAPON_COUNT - WEAPON_SHOTGUN };

enum { MAX_AMMO = 99 };

enum {
    STAGE_AT_REST,
    STAGE_RAISE,
    STAGE_STRIKE, // ends with the stab or the shot
    STAGE_RECOIL,
    STAGE_LOWER,
    STAGE_COUNT
};

typedef enum {
    FIRING_STAB,    // no ammunition, no noise, short reach
    FIRING_FORMULA, // the 1992 odds, against whoever is in the sights
    FIRING_PELLETS,
    FIRING_BULLET,
    FIRING_PROJECTILE,
    FIRING_COUNT
} Firing;

typedef struct {
    const char *name;
    Firing firing;
    int delay_tics;    // from the trigger to the shot: the first two stages, half each
    int recovery_tics; // and the last two
    int most_rounds;
    bool automatic;        // goes back to STAGE_STRIKE while fire is held
    bool repeats;          // or back to STAGE_RAISE, once it has recovered
    bool shoots_on_recoil; // a second shot in each cycle
    bool delights;         // picking it up makes the face grin, and stop drawing random numbers

    int pellets;
    Roll damage;    // of each pellet, or of a bullet at full power
    int32_t spread; // the most to either side; for a bullet, what each held shot adds to that
    int32_t range;  // 0 for no limit
    ProjectileKind projectile;
} WeaponDef;

extern const WeaponDef weapon_defs[WEAPON_COUNT];

static inline bool weapon_is_classic(Weapon weapon)
{
    return (int)weapon < (int)FIRST_ARSENAL_WEAPON;
}

static inline int weapon_stage_tics(Weapon weapon, int stage)
{
    bool before_shot = stage == STAGE_RAISE || stage == STAGE_STRIKE;
    return (before_shot ? weapon_defs[weapon].delay_tics : weapon_defs[weapon].recovery_tics) / 2;
}

static inline bool weapon_is_launcher(Weapon weapon)
{
    return weapon_defs[weapon].firing == FIRING_PROJECTILE;
}
