// Which sound an event makes, and how it reaches the player's ears.
#pragma once
#include "assets/looks.h"
#include "audio/mixer.h"
#include "core/random.h"
#include "sim/world.h"

typedef struct {
    Name name;    // under "sounds/"
    bool placed;  // otherwise it is the player's own
    bool carries; // it is heard however far off it is
    Point position;
    float rate;
} SoundCue;

// Near 1, for a sound that repeats.
float sound_varied_rate(Random *random);

// False if the event is silent. The game may have no sound of the name, as for a dog's pain.
bool sound_cue_of(OwnFiles files, const Content *content, const Event *event, Random *random,
                  SoundCue *out);

// What an enemy is heard by when it does nothing; under "sounds/".
Name sound_of_idling(OwnFiles files, const Content *content, int enemy);

// Calls `visit` with the name of each sound that the kinds in use can make, some more than once.
// With no usage, it is every kind of the content.
void sound_cues_list(OwnFiles files, const Content *content, const Usage *usage,
                     void (*visit)(void *context, const char *name), void *context);

// Quieter and duller with distance, and duller from behind.
Hearing sound_hearing(const Player *listener, Point source);

// The same for a world's player, and quieter and duller again through walls and shut doors.
Hearing sound_hearing_in(const World *world, Point source);

// One that carries keeps its direction, but is never lost.
Hearing sound_carried(Hearing hearing);
