// The kinds of enemy and item that a map can place, and the names that maps and assets use for
// them. What each one does is in sim/enemy_defs.c and sim/item_defs.c.
// Stored files hold these numbers, so new kinds go at the end.
#pragma once
#include "core/fixed.h"

typedef enum {
    ENEMY_GUARD,
    ENEMY_OFFICER,
    ENEMY_TROOPER,
    ENEMY_MUTANT,
    ENEMY_DOG,
    ENEMY_RED_WRAITH,
    ENEMY_ORANGE_WRAITH,
    ENEMY_PINK_WRAITH,
    ENEMY_BLUE_WRAITH,
    ENEMY_WARDEN,
    ENEMY_HUNTRESS,
    ENEMY_SURGEON,
    ENEMY_BOMBARDIER,
    ENEMY_GENERAL,
    ENEMY_PYROMANCER,
    ENEMY_JUGGERNAUT,
    ENEMY_TYRANT,
    ENEMY_DEAD_GUARD, // scenery
    ENEMY_DART_THROWER,
    ENEMY_DUMMY,
    ENEMY_KIND_COUNT
} EnemyKind;

typedef enum {
    ITEM_PUDDLE,
    ITEM_DRUM,
    ITEM_DINING_TABLE,
    ITEM_FLOOR_LAMP,
    ITEM_CHANDELIER,
    ITEM_HANGING_SKELETON,
    ITEM_DOG_FOOD,
    ITEM_PILLAR,
    ITEM_TREE,
    ITEM_SKELETON,
    ITEM_BASIN,
    ITEM_DRY_PLANT,
    ITEM_URN,
    ITEM_TABLE,
    ITEM_CEILING_LAMP,
    ITEM_UTENSILS,
    ITEM_ARMOUR,
    ITEM_CAGE,
    ITEM_CAGE_SKELETON,
    ITEM_BONE_HEAP,
    ITEM_GOLD_KEY,
    ITEM_SILVER_KEY,
    ITEM_BED,
    ITEM_BASKET,
    ITEM_MEAL,
    ITEM_FIRST_AID,
    ITEM_CLIP,
    ITEM_MACHINE_GUN,
    ITEM_CHAINGUN,
    ITEM_AMULET,
    ITEM_CHALICE,
    ITEM_CHEST,
    ITEM_CROWN,
    ITEM_LIFE_ORB,
    ITEM_GORE,
    ITEM_BARREL,
    ITEM_WELL,
    ITEM_DRY_WELL,
    ITEM_BLOOD_POOL,
    ITEM_FLAG,
    ITEM_SIGNPOST,
    ITEM_BONES,
    ITEM_SKULL,
    ITEM_RIBS,
    ITEM_POTS,
    ITEM_STOVE,
    ITEM_SPEAR_RACK,
    ITEM_VINES,
    ITEM_EMPTY_CLIP,
    ITEM_USED_CLIP,
    ITEM_BRAZIER,
    ITEM_CANDELABRA,
    ITEM_LANTERN,
    ITEM_CRATE,
    ITEM_SHOTGUN,
    ITEM_RIFLE,
    ITEM_GRENADE_LAUNCHER,
    ITEM_ROCKET_LAUNCHER,
    ITEM_SHELLS,
    ITEM_CARTRIDGES,
    ITEM_GRENADES,
    ITEM_ROCKETS,
    ITEM_HOURGLASS,
    ITEM_POWDER_KEG,
    ITEM_KIND_COUNT
} ItemKind;

// Anticlockwise from east, so a direction times 45 is its heading in degrees.
typedef enum {
    EAST,
    NORTH_EAST,
    NORTH,
    NORTH_WEST,
    WEST,
    SOUTH_WEST,
    SOUTH,
    SOUTH_EAST,
    NO_DIRECTION
} Direction;

extern const char *const enemy_names[ENEMY_KIND_COUNT];
extern const char *const item_names[ITEM_KIND_COUNT];
extern const char *const direction_names[NO_DIRECTION + 1];

// One tile in each direction; nothing for NO_DIRECTION.
extern const Point direction_steps[NO_DIRECTION + 1];

static inline Direction direction_opposite(Direction direction)
{
    return direction == NO_DIRECTION ? NO_DIRECTION : (Direction)((direction + 4) % 8);
}

static inline Point tile_toward(Point tile, Direction direction)
{
    return point_add(tile, direction_steps[direction]);
}
