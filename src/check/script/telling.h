// Deeds and triggers, in a mapper's words.
#pragma once
#include "check/moves.h"
#include "check/script/wiring.h"

typedef struct {
    char text[2 * NAME_SIZE + DEFINITION_NAME_SIZE + 48];
} Telling;

// Such as "switch", "door" or "guard".
const char *tell_what_is_at(const Terrain *terrain, int tile);

// Such as "use the switch at 3,0".
Telling tell_move(const Terrain *terrain, const Move *move);

// Such as "when all bells used open crypt".
Telling tell_trigger(const Level *level, const Trigger *trigger);
