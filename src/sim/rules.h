// A rule set is a set of mends. With none, the simulation is the 1992 game's, exactly.
// Replays store the bits, so a mend never changes its meaning and new ones go at the end.
#pragma once
#include "core/base.h"

typedef enum {
    MEND_TOUCH_PICKUPS,
    MEND_SOLID_DOORS,
    MEND_TRUE_AIM,
    MEND_SMOOTH_MISSILES,
    MEND_PATIENT_PATROLS,
    MEND_NO_GLIDING,
    MEND_SWEEP_CORPSES,
    MEND_ANY_SIDE_SWITCHES,
    MEND_QUEUED_PRESSES,
    MEND_KEEP_INVENTORY,
    MEND_ONE_KILL_EACH,
    MEND_NEXT_AFTER_VICTORY,
    MEND_VICTORY_BONUS,
    MEND_HELD_TRIGGER,
    MEND_HIT_WHAT_SHOWS,
    MEND_HEALED_RETRY,
    MEND_COUNT
} Mend;

typedef uint32_t Rules;
enum { RULES_CLASSIC = 0, RULES_MODERN = (1 << MEND_COUNT) - 1 };

static inline bool rules_have(Rules rules, Mend mend)
{
    return rules >> mend & 1;
}
