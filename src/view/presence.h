// The sounds that enemies make by being there, for which the rules raise no event: moans, breath
// and footfalls. It only reads the world, and follows just the nearest few, so a crowd is no din.
#pragma once
#include "audio/mixer.h"
#include "core/random.h"
#include "sim/world.h"

enum { MOST_PRESENCES = 6 };

typedef struct {
    uint32_t actor; // its id
    int kind;
    Point position;
    float nearness;  // 1 at the player, and 0 where it passes out of earshot
    float wait_tics; // until its next call
    bool foot_down;
    bool sounds; // it began its sound in the last step
} Presence;

// Starts zeroed.
typedef struct {
    Presence list[MOST_PRESENCES];
    int count;
    bool of_footsteps; // it follows instead those that walk and have no sound of their own
} Presences;

// Call after each step of the world.
void presences_step(Presences *presences, const World *world, Random *random);

// Silence once the actor is dead or out of earshot.
Hearing presences_hearing(const Presences *presences, const World *world, uint32_t actor);
