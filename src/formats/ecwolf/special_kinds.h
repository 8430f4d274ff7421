// The specials of ECWolf that we know, by name or number, and where those that end a level lead.
#pragma once
#include "formats/ecwolf/plan.h"

// The values are ECWolf's own numbers.
typedef enum {
    SPECIAL_UNKNOWN,
    SPECIAL_DOOR,
    SPECIAL_PUSHWALL,
    SPECIAL_EXIT,
    SPECIAL_SECRET_EXIT,
    SPECIAL_NEW_MAP,
    SPECIAL_VICTORY_RUN,
    SPECIAL_VICTORY,
    SPECIAL_EXECUTE,
    SPECIAL_CONVERSATION,
    SPECIAL_LIFT_DOOR,
    SPECIAL_LIFT_RIDE,
    SPECIAL_PUSH_THROUGH,
    SPECIAL_TELEPORT,
    SPECIAL_COUNT
} Special;

extern const char *const special_names[SPECIAL_COUNT];

Special special_of(const char *action);

// Where a special that ends the level leads, as Trigger.next_level. False for any other.
bool special_find_ending(const MapPlan *plan, Special special, int level_number, int32_t *next);
