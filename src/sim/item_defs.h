// What each item does. A kind with no row is a decoration that can be walked through.
#pragma once
#include "level/level.h"
#include "sim/weapon_defs.h"

enum { MAX_HEALTH = 100, MAX_LIVES = 9, POINTS_PER_LIFE = 40000 };

// The square that it shows to rays and projectiles.
typedef struct {
    int32_t width; // 0 if they pass it
    Material material;
} Cover;

typedef struct {
    bool blocks; // walkers and the 1992 missiles, but not sight or the classic guns
    Cover cover;
    bool explodes;
    bool pickup;
    bool treasure;
    int health, ammo, points, lives;
    int health_below; // if set, it is left lying unless health is below this
    Lock key;
    Weapon weapon; // the knife means none
    Weapon loads;  // whose `ammo` it is; the knife means the classic guns'
    bool slows_time;
} ItemDef;

extern const ItemDef item_defs[ITEM_KIND_COUNT];

// Nothing but rounds, which are left lying if there is no room for any.
static inline bool item_is_ammunition(const ItemDef *def)
{
    return def->ammo && !def->weapon && !def->treasure;
}

static inline bool item_is_ballistic(const ItemDef *def)
{
    return !weapon_is_classic(def->loads) || def->explodes || def->slows_time;
}
