// A formant voice for wordless shouts: a rough buzz and breath, shaped by a mouth that moves from
// vowel to vowel, heard through an iron mask.
#pragma once
#include "core/random.h"
#include "dsp.h"

// Who is shouting.
typedef struct {
    double hz;       // the pitch of a plain shout
    double size;     // the length of the throat; a man's is 1
    double rasp;     // 0 is sung, 1 is a growl
    double mask_hz;  // the mask rings at multiples of this; 0 for a bare face
    double motor_hz; // ring modulation, for a machine
} Throat;

typedef enum { AH, AW, EH, EE, OH, OO, UH, ER } Vowel;

// The voice glides from each pose to the next.
typedef struct {
    double at;
    Vowel vowel;
    double pitch; // times the throat's
    double buzz, breath;
} Pose;

enum { CRY_POSES = 16 };

// Poses are in order of time, and the last is silent. The cry peaks at 1.
void voice_play(Track out, const Throat *throat, const Pose cry[CRY_POSES], Random *random);
