// Cries and noises that the enemies with roles and the bosses in stages share. A pose is
// {seconds, vowel, pitch, buzz, breath}.
#include "effect.h"

// "Halt!"
const Pose line_challenge[CRY_POSES] = {{0, AH, 0.9, 0, 0.5},
                                        {0.06, AH, 1.2, 1, 0.2},
                                        {0.22, AW, 1.3, 1, 0.1},
                                        {0.33, OO, 1, 0.6, 0.1},
                                        {0.38, OO, 0.8, 0, 0}};
// "Oh-ho!"
const Pose line_call[CRY_POSES] = {{0, OH, 1, 0, 0.1},      {0.03, OH, 1, 1, 0.1},
                                   {0.13, OO, 1, 0.8, 0.1}, {0.18, OH, 1.1, 0, 0.6},
                                   {0.24, OH, 1.5, 1, 0.1}, {0.4, OH, 1.25, 0.9, 0.1},
                                   {0.5, OO, 1, 0, 0}};
// "Ha-ha-ha!"
const Pose line_jeer[CRY_POSES] = {{0, AH, 1.2, 0, 0.5},    {0.04, AH, 1.5, 1, 0.3},
                                   {0.13, UH, 1.2, 0, 0.3}, {0.19, AH, 1.35, 1, 0.3},
                                   {0.28, UH, 1.1, 0, 0.3}, {0.34, AH, 1.2, 1, 0.3},
                                   {0.5, UH, 0.8, 0, 0}};
const Pose line_roar[CRY_POSES] = {{0, ER, 0.6, 0, 0.2},
                                   {0.08, ER, 0.8, 0.8, 0.4},
                                   {0.22, AH, 1.3, 1, 0.5},
                                   {0.45, AW, 1.2, 1, 0.5},
                                   {0.65, OO, 0.6, 0, 0}};
const Pose line_effort[CRY_POSES] = {
    {0, UH, 1, 0, 0.5}, {0.03, UH, 1.3, 1, 0.4}, {0.11, AH, 1.1, 0.7, 0.4}, {0.18, UH, 0.7, 0, 0}};
const Pose line_rising[CRY_POSES] = {{0, EE, 0.8, 0, 0.2},
                                     {0.04, EE, 0.9, 0.8, 0.2},
                                     {0.25, EH, 1.4, 1, 0.2},
                                     {0.45, AH, 2, 1, 0.3},
                                     {0.52, AH, 2, 0, 0}};
const Pose line_hurt[CRY_POSES] = {
    {0, EH, 1.2, 0, 0}, {0.015, AH, 1.55, 1, 0.3}, {0.1, OH, 1.2, 0.7, 0.3}, {0.2, OO, 0.8, 0, 0}};
const Pose line_dying[CRY_POSES] = {{0, UH, 1.2, 0, 0.2},      {0.03, AH, 1.6, 1, 0.2},
                                    {0.18, AH, 1.5, 1, 0.3},   {0.24, UH, 1.1, 0.2, 0.5},
                                    {0.32, AW, 1.1, 0.7, 0.3}, {0.62, OO, 0.5, 0, 0}};
const Pose line_wail[CRY_POSES] = {{0, OH, 1, 0, 0.2},
                                   {0.04, AH, 1.4, 1, 0.2},
                                   {0.2, EH, 2, 1, 0.2},
                                   {0.45, AW, 1.3, 0.8, 0.3},
                                   {0.7, OO, 0.5, 0, 0}};

const Patch mail_rattle = {{
    {IRON, .hz = 820, .decay = 0.09, .repeats = 4, .gap = 0.055, .fade_db = 2},
}};

const Patch whoosh = {{
    {NOISE, .pass = BAND, .cutoff = 380, .q = 2.5, .sweep = 5, .sweep_time = 0.09, .attack = 0.06,
     .decay = 0.25},
}};

const Patch hiss = {{
    {NOISE, .pass = BAND, .cutoff = 4200, .q = 1.5, .sweep = 0.4, .sweep_time = 0.15,
     .attack = 0.03, .hold = 0.3, .decay = 0.3},
}};

const Patch ratchet = {{
    {IRON, .hz = 1250, .decay = 0.035, .repeats = 10, .gap = 0.045},
}};

const Patch fire_roar = {{
    {NOISE, .pass = LOW, .cutoff = 1100, .q = 1.5, .sweep = 0.12, .sweep_time = 0.15, .shake = 0.7,
     .shake_hz = 35, .attack = 0.12, .hold = 0.15, .decay = 0.45},
    {GRIT, .db = -7, .hz = 150, .pass = BAND, .cutoff = 3000, .attack = 0.1, .decay = 0.6},
}};

const Patch stone_grind = {{
    {GRIT, .hz = 330, .pass = BAND, .cutoff = 620, .q = 3, .drive = 3, .shake = 0.6, .shake_hz = 25,
     .attack = 0.03, .hold = 0.12, .decay = 0.2},
    {NOISE, .db = -4, .pass = LOW, .cutoff = 170, .attack = 0.03, .hold = 0.1, .decay = 0.2},
}};

const Patch glass_ring = {{
    {BELL, .hz = 1900, .decay = 0.35, .repeats = 3, .gap = 0.07, .fade_db = 3},
    {GRIT, .db = -5, .hz = 700, .pass = HIGH, .cutoff = 3000, .decay = 0.3},
}};

const Patch gong = {{
    {BELL, .hz = 220, .decay = 1.2},
}};
