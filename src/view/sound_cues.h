// Which sound an event makes, and how it reaches the player's ears.
#pragma once
#include "audio/mixer.h"
#include "core/random.h"
#include "sim/world.h"

typedef struct {
    char name[48]; // under "sounds/"
    bool placed;   // otherwise it is the player's own
    Point position;
    float rate;
} SoundCue;

// Near 1, for a sound that repeats.
float sound_varied_rate(Random *random);

// False if the event is silent. The game may have no sound of the name, as for a mutant's alert.
bool sound_cue_of(const Event *event, Random *random, SoundCue *out);

// Calls `visit` with the name of each sound that can be heard on the level, some more than once.
// With no level, it is any level.
void sound_cues_list(const Level *level, void (*visit)(void *context, const char *name),
                     void *context);

// Quieter and duller with distance, and duller from behind.
Hearing sound_hearing(const Player *listener, Point source);

// The same for a world's player, and quieter and duller again through walls and shut doors.
Hearing sound_hearing_in(const World *world, Point source);
