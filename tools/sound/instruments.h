// The band, which plays both the music and the jingles among the effects.
#pragma once
#include "synth.h"

extern const Patch horn, trumpet, strings, bowed_short, choir, organ, flute, harp, bell, chime;
extern const Patch bass, plucked_bass, growl_bass, guitar, lead;
extern const Patch kick, snare, hat, cymbal, swell, tom, timpani, anvil, steam, heartbeat;
extern const Patch stopped_pipe, full_organ;

// The band of the Drowned Works.
extern const Patch oboe, clarinet, bassoon, shawm, accordion, lute, dulcimer;
extern const Patch copper_pan, maul, woodblock, tambourine;

// The band of the Hollow Court.
extern const Patch glass, celesta, handbell, harpsichord, hum, drone, tick, gale;
