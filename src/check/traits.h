// What a weapon or a thing on a map means to the checker, as the content's definitions have it.
#pragma once
#include "content/soundness.h"
#include "level/level.h"

// How a weapon's harm gets to its target.
typedef enum {
    DELIVERY_STAB,
    DELIVERY_LINE,   // at once, and through grates; it sets off explosives
    DELIVERY_IMPACT, // by a projectile with no blast, which harms only whoever it strikes
    DELIVERY_BLAST,  // by a projectile that breaks cracked walls
} Delivery;

Delivery weapon_delivery(const Content *content, int weapon);

static inline bool weapon_blasts(const Content *content, int weapon)
{
    return weapon_delivery(content, weapon) == DELIVERY_BLAST;
}

static inline bool weapon_stabs(const Content *content, int weapon)
{
    return weapon_delivery(content, weapon) == DELIVERY_STAB;
}

// That one round sends out. A weapon may have inherited pellets that it does not fire.
static inline int weapon_rays(const WeaponDef *def)
{
    return def->firing == FIRING_PELLETS ? def->pellets : 1;
}

// What one round does to an enemy: on average, and at the very most from beyond arm's length.
int weapon_mean_damage(const Content *content, int weapon);
int weapon_most_damage(const Content *content, int weapon);

// A bit for each weapon that comes with this one, itself included.
uint64_t weapons_given_with(int weapon);

typedef bool ThingTest(const Content *content, const Thing *thing);
bool thing_can_be_killed(const Content *content, const Thing *thing);   // for the tally
bool thing_is_still_target(const Content *content, const Thing *thing); // never moves or counts
bool thing_can_be_shot(const Content *content, const Thing *thing);     // either
bool thing_wins_by_dying(const Content *content, const Thing *thing);
bool thing_blocks(const Content *content, const Thing *thing);
bool thing_explodes(const Content *content, const Thing *thing); // or breaks, with no blast

// Whether it sets off on a patrol; and whether it never leaves its tile, being a still target or
// an enemy with no speed.
bool thing_walks_a_patrol(const Level *level, const Thing *thing);
bool thing_stays_put(const Level *level, const Thing *thing);

// All that it takes to kill an enemy in every form, or until its death wins.
int thing_hit_points(const Content *content, const Thing *enemy, int difficulty);

// What picking up an item gives.
typedef struct {
    uint64_t weapons; // a bit for each
    Rounds rounds;
    bool waits; // it is left lying while there is no room for its rounds
    int heals, heals_below;
    uint16_t keys; // a bit for each lock
    bool jumps;
} Gift;

// Of the item, or of all that the enemy's forms drop: what is sure to be had or, if `generous`, all
// that might be. Returns their number.
enum { MOST_GIFTS = 2 * MOST_FORMS };
int thing_gifts(Gift out[MOST_GIFTS], const Content *content, const Thing *thing, bool generous);

// The locks that it may open: a bit for each, and the first of them or LOCK_NONE.
uint16_t thing_keys(const Content *content, const Thing *thing, bool generous);
int thing_key(const Content *content, const Thing *thing);

const char *thing_name(const Content *content, const Thing *thing);
