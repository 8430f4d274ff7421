// Which definitions a game can meet: those that it starts with or finds placed, and all that those
// can drop, throw, give or become.
#pragma once
#include "content/content.h"

// Starts zeroed.
typedef struct {
    uint8_t bits[DEF_TYPE_COUNT][MOST_KINDS / 8];
} Usage;

static inline bool usage_has(const Usage *usage, DefType type, int kind)
{
    return usage->bits[type][kind / 8] >> kind % 8 & 1;
}

// That one alone.
static inline void usage_mark(Usage *usage, DefType type, int kind)
{
    usage->bits[type][kind / 8] |= (uint8_t)(1U << kind % 8);
}

// NO_KIND adds nothing.
void usage_add(Usage *usage, const Content *content, DefType type, int kind);

// The player, with the starting kit and the ranked weapons.
void usage_add_player(Usage *usage, const Content *content);

// Every weapon, as a player may bring any of them from another level.
void usage_add_arsenal(Usage *usage, const Content *content);
