// What each item does. A kind with no row is a decoration that can be walked through.
#pragma once
#include "level/level.h"
#include "sim/weapon_defs.h"

enum { MAX_HEALTH = 100, MAX_AMMO = 99, MAX_LIVES = 9, POINTS_PER_LIFE = 40000 };

typedef struct {
    bool blocks; // walkers and projectiles, but not sight or bullets
    bool pickup;
    bool treasure;
    int health, ammo, points, lives;
    int health_below; // if set, it is left lying unless health is below this
    int ammo_below;   // likewise
    Lock key;
    Weapon weapon; // the knife means none
} ItemDef;

extern const ItemDef item_defs[ITEM_KIND_COUNT];
