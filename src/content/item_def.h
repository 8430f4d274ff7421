// Items, and the locks that some of them open. An item with no values is a decoration that can be
// walked through.
#pragma once
#include "content/definition.h"

enum { MAX_HEALTH = 100, MAX_LIVES = 9 };

// Locks count from 1. One that no item unlocks is opened only by enemies.
enum { LOCK_NONE, MOST_LOCKS = 15 };

typedef struct {
    Definition head;
    char message[DEFINITION_TEXT_SIZE]; // for a player without the key
    uint32_t colour;                    // on maps
} LockDef;

typedef struct {
    Definition head;
    bool blocks; // walkers and missiles, but not sight or the 1992 guns
    int cover;   // the width of the square that it shows to rays and projectiles
    Material material;
    int explodes;          // the projectile that it becomes when it is struck
    bool breaks;           // it goes when it is struck, with no blast
    int drops;             // and leaves this item
    int crushes_to;        // what a charge leaves of it
    bool alarm;            // a runner makes for it
    bool treasure, secret; // what taking it counts as in the tally
    int heals;
    int only_below; // it is left lying unless health is below this
    int points, lives;
    int gives; // a weapon
    Rounds rounds;
    int unlocks;
    bool slows_time;
    bool jumps; // the level ends as it is taken, and the next begins at the same place

    // Looks and sounds.
    int size; // of its picture
    Glow light;
    int light_radius;
    bool flickers;
    bool shadow;
    bool hangs;                       // from the ceiling, however high that is
    char sound[DEFINITION_TEXT_SIZE]; // as it breaks, or is taken if that is not "pickup-NAME"
} ItemDef;

static inline bool item_is_tallied(const ItemDef *def)
{
    return def->treasure || def->secret;
}

// Whether it gives anything but health and rounds.
static inline bool item_gives_more(const ItemDef *def)
{
    return item_is_tallied(def) || def->points || def->lives || def->gives != NO_KIND ||
           def->unlocks != LOCK_NONE || def->slows_time || def->jumps;
}

static inline bool item_is_pickup(const ItemDef *def)
{
    return def->heals || def->rounds.count || item_gives_more(def);
}

// Nothing but rounds, which are left lying if there is no room for any.
static inline bool item_is_ammunition(const ItemDef *def)
{
    return def->rounds.count && !def->heals && !item_gives_more(def);
}

static inline bool item_only_heals(const ItemDef *def)
{
    return def->heals && !def->rounds.count && !item_gives_more(def);
}

// It is left lying unless health is below this; 0 if it is taken at any health.
static inline int item_health_limit(const ItemDef *def)
{
    return item_only_heals(def) * (def->only_below ? def->only_below : MAX_HEALTH);
}

// Nothing but bullet time, which is left lying while that is full.
static inline bool item_only_slows_time(const ItemDef *def)
{
    ItemDef rest = *def;
    rest.slows_time = false;
    return def->slows_time && !item_is_pickup(&rest);
}

static inline bool item_is_lamp(const ItemDef *def)
{
    return def->light.red || def->light.green || def->light.blue;
}

static inline bool item_explodes(const ItemDef *def)
{
    return def->explodes != NO_KIND;
}

// A shot or a blast takes it away, one way or the other.
static inline bool item_is_fragile(const ItemDef *def)
{
    return item_explodes(def) || def->breaks;
}
