// What the player does that triggers wait for: using, taking, wounding, killing and stepping in.
// Each is a MOVE_DEED, made from one tile on the next, with an event for its kind.
#pragma once
#include "check/moves.h"
#include "check/script/progress.h"

// What a step from one tile to the next comes to.
typedef enum {
    PASSAGE_SHUT,
    PASSAGE_FREE,    // there and back
    PASSAGE_ONE_WAY, // a teleport, or a step off a tile that cannot be freely stepped onto again
    PASSAGE_DEED,    // it sets something else off
} Passage;

// But for PASSAGE_SHUT and PASSAGE_DEED, `lands` is where the player is afterwards. It may be NULL.
Passage passage_between(Walker *walker, const Walk *walk, int from, int to, int *lands);

// Tells `offer` of each deed that can be done that way, and stops when that returns true. Returns
// whether it did.
typedef bool DeedOffer(void *context, const Move *move);
bool deeds_list(Walker *walker, const Walk *walk, int stand, int side, DeedOffer *offer,
                void *context);

// The same for the enemy's next wound or its death, from wherever the move says.
bool deeds_list_blows(Walker *walker, const Walk *walk, Move move, DeedOffer *offer, void *context);

// Adds it to the walker's moves, and with it each way of being in a doorway as that is barred.
void deed_offer_choices(Walker *walker, const Walk *walk, const Move *move);

// Fills in the move's weight and trigger, and returns the first.
Weight deed_weigh(Walker *walker, const Walk *walk, Move *move);
Weight group_weight(Walker *walker, const Walk *walk, int group);

void deed_make(Walker *walker, Walk *walk, const Move *move);
bool deed_works(Walker *walker, Walk *walk, Move *move);

// The use that a push is as well.
Move deed_of_push(const Move *push);

// causes.c: goes through the triggers and groups that a deed comes to.
enum { MOST_CLOSES = 16 };
typedef struct {
    Walker *walker;
    Walk *walk; // if the deed is made; and else it is weighed
    const Walk *seen;
    const Move *move;
    Weight weight;
    int trigger;             // the first risky one, from 1
    int arrival;             // of a teleport that comes at once
    bool does_more;          // than that
    bool has_delay;          // of a risky one
    int closes[MOST_CLOSES]; // the names whose doors it bars at once
    int close_count;
} Inquest;
void causes_go_through(Inquest *inquest);

static inline bool pickup_is_always_taken(const ItemDef *def)
{
    return !item_is_ammunition(def) && !item_health_limit(def) && !item_only_slows_time(def);
}

// Whether stepping up to it picks it up: surely or, for a generous walk, perhaps.
bool pickup_can_be_taken(const Walker *walker, const Walk *walk, const Thing *thing);

// That of its own triggers, were it taken.
Weight pickup_weight(Walker *walker, const Walk *walk, const Thing *thing);

// The next percentage that a trigger waits for the enemy to be hurt below, or 0.
int enemy_next_mark(const Terrain *terrain, const Walk *walk, int thing, int below);
