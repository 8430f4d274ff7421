// Which enemies a walk can kill: those that it meets, can lure out, or has a shot and rounds for.
#pragma once
#include "check/verdict.h"

// Starts with the first two set and the rest zeroed.
typedef struct {
    const Terrain *terrain;
    const Walk *walk;
    Walker walker;  // for what might be possible
    uint8_t *notes; // by tile: see hunt.c
    bool *heard;    // by area: the player has made a noise in it
    bool can_make_noise;
    int sight_tests;
    int damage_needed; // by those that are shot from afar
    bool out_of_memory;
} Hunt;

Verdict hunt_can_kill(Hunt *hunt, const Thing *enemy);

// Whether it is there at the walk's end, and nothing at all can get at it.
bool hunt_is_hopeless(Hunt *hunt, const Thing *enemy);
void hunt_free(Hunt *hunt);
