// The 1992 numbers of the sounds that the game asks for by name.
#pragma once

// Either is -1 if there is no such form. The recording is played if the data has it.
typedef struct {
    int effect;    // in AUDIOT
    int recording; // in VSWAP
} ClassicSound;

ClassicSound classic_sound_named(const char *name);
