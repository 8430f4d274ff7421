// Seeded maps with triggers: three rooms in a row, each maybe split in two, with gates between.
#pragma once
#include "core/bytes.h"
#include "core/random.h"

enum { SCRIPTED_WIDTH = 13, SCRIPTED_HEIGHT = 7 };

typedef enum {
    SCRIPT_PLAIN,      // no delays and no shots, so that a model of steps can play it
    SCRIPT_EVERYTHING, // and delays, floors that hurt, pushwalls, kegs and cracked walls
} ScriptKind;

Buffer random_gated_map(Random *random, ScriptKind kind);
