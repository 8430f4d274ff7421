// The player's weapons, their ammunition, and what a new game starts with.
//
// The first RANKED_WEAPONS are owned as in 1992: each brings those before it, and the very first
// can never be lost. The rest, the arsenal, are owned one by one.
#pragma once
#include "content/definition.h"

enum {
    RANKED_WEAPONS = 4,
    LAST_RESORT = 0, // the weapon that comes to hand when all others are empty
    MOST_WEAPONS = 64,
    WEAPON_SLOTS = 8,
    MOST_PELLETS = 16,
    MOST_AMMUNITIONS = 16,
    RANKED_AMMUNITION = 0, // which the ranked weapons share
    MOST_ROUNDS = 999,
};

// An attack runs through four stages.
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

typedef enum {
    ANIMATION_STAGES, // at rest, then a picture for each stage
    ANIMATION_RELOAD, // at rest, the trigger, the flash, then any number until it is ready
    ANIMATION_COUNT
} Animation;

typedef struct {
    Definition head;
    int slot; // from 1: the number key that asks for it
    Firing firing;
    int ammunition;
    int delay_tics;        // from the trigger to the shot: the first two stages, half each
    int recovery_tics;     // and the last two
    bool automatic;        // goes back to STAGE_STRIKE while fire is held
    bool repeats;          // or back to STAGE_RAISE, once it has recovered
    bool shoots_on_recoil; // a second shot in each cycle
    bool delights;         // picking it up makes the face grin, and stop drawing random numbers
    int fallback;          // an empty weapon gives way to the loaded one with the highest; 0 never
    int pellets;
    Damage damage; // of each pellet, or of a bullet at full power
    int spread;    // the most to either side; for a bullet, what each held shot adds to that
    int range;     // of pellets; 0 for no limit
    int projectile;
    Animation animation;
} WeaponDef;

typedef struct {
    Definition head;
    int most;
    char icon[DEFINITION_TEXT_SIZE]; // if it is not "icon-NAME"
} AmmunitionDef;

typedef struct {
    uint64_t weapons; // a bit for each kind
    int in_hand;
    int rounds[MOST_AMMUNITIONS];
    int unused; // so that there is no padding
} Kit;

typedef struct {
    Definition head;
    int health, lives;
    int winces_above; // the damage of one blow; 0 for never
    int bored_tics;   // of standing still; 0 for never
    Kit kit;
    int ghost;         // the enemy that a raced run is drawn as
    int spared;        // the percent of each wound
    bool fixed_lives;  // points earn none
    uint8_t unused[7]; // so that there is no padding
} PlayerDef;

static inline bool weapon_is_ranked(int weapon)
{
    return weapon < RANKED_WEAPONS;
}

static inline bool weapon_is_launcher(const WeaponDef *def)
{
    return def->firing == FIRING_PROJECTILE;
}

// Its shots are true rays or projectiles, and not the 1992 game's tests.
static inline bool weapon_is_ballistic(const WeaponDef *def)
{
    return def->firing != FIRING_STAB && def->firing != FIRING_FORMULA;
}

static inline int weapon_stage_tics(const WeaponDef *def, int stage)
{
    bool before_shot = stage == STAGE_RAISE || stage == STAGE_STRIKE;
    bool takes_odd_tic = stage == STAGE_STRIKE || stage == STAGE_RECOIL;
    return ((before_shot ? def->delay_tics : def->recovery_tics) + takes_odd_tic) / 2;
}
