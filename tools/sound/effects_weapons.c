// Guns, blades, projectiles and what they hit. A shot is a crack, a thump, a blast of noise that
// darkens as it dies, the action cycling, and a rumble.
#include "effect.h"

const Patch blast = {{
    {NOISE, .db = -3, .pass = HIGH, .cutoff = 900, .decay = 0.12},
    {SINE, .db = -5, .hz = 40, .bend = 4, .bend_time = 0.06, .decay = 1.1},
    {NOISE, .pass = LOW, .cutoff = 420, .sweep = 14, .sweep_time = 0.16, .drive = 3, .shake = 0.5,
     .shake_hz = 35, .hold = 0.12, .decay = 2},
    {NOISE, .db = -6, .pass = LOW, .cutoff = 130, .attack = 0.12, .decay = 2},
    {GRIT, .db = -11, .at = 0.2, .hz = 110, .pass = BAND, .cutoff = 1900, .q = 2, .attack = 0.2,
     .decay = 1.7},
}};

const Patch crack = {{
    {NOISE, .pass = HIGH, .cutoff = 1800, .decay = 0.045},
}};

const Patch rumble = {{
    {NOISE, .pass = LOW, .cutoff = 380, .sweep = 3, .sweep_time = 0.15, .attack = 0.02,
     .decay = 0.8},
}};

const Patch gun_action = {{
    {IRON, .hz = 1500, .decay = 0.06},
    {IRON, .db = -2, .at = 0.035, .hz = 980, .decay = 0.08},
}};

static const Patch wet_thud = {{
    {SINE, .db = -5, .hz = 85, .bend = 2.6, .bend_time = 0.018, .decay = 0.2},
    {NOISE, .db = -1, .pass = BAND, .cutoff = 480, .q = 1.6, .sweep = 5, .sweep_time = 0.02,
     .decay = 0.2},
    {GRIT, .db = -7, .at = 0.015, .hz = 500, .pass = BAND, .cutoff = 1400, .q = 4, .decay = 0.25},
}};

const Effect weapon_effects[] = {
    {"knife", WEAPON, .db = -6,
     .patch = {{
         {NOISE, .pass = BAND, .cutoff = 700, .q = 2.5, .sweep = 6, .sweep_time = 0.11,
          .attack = 0.06, .decay = 0.24},
         {NOISE, .db = -8, .pass = LOW, .cutoff = 350, .attack = 0.07, .decay = 0.18},
         {IRON, .db = -20, .hz = 3100, .attack = 0.02, .decay = 0.35},
     }}},
    // Each gun has a register of its own. The pistol is a dry snap with no bass.
    {"pistol", WEAPON, .db = -2.5,
     .patch = {{
         {SINE, .db = -6, .hz = 190, .bend = 4, .bend_time = 0.008, .decay = 0.1},
         {NOISE, .pass = BAND, .cutoff = 1500, .q = 1.4, .sweep = 3, .sweep_time = 0.015,
          .drive = 4, .hold = 0.012, .decay = 0.18},
     }},
     .parts = {{&crack, .db = -3}, {&gun_action, .at = 0.085, .db = -14, .pitch = 1.3}}},
    // The automatic guns are quieter and drier shot for shot, since their shots pile up. This
    // barks,
    {"machine-gun", WEAPON, .db = -3,
     .patch = {{
         {SINE, .db = -3, .hz = 125, .bend = 3, .bend_time = 0.008, .decay = 0.1},
         {NOISE, .pass = BAND, .cutoff = 640, .q = 2.5, .sweep = 3, .sweep_time = 0.01, .drive = 4,
          .hold = 0.012, .decay = 0.13},
         {SQUARE, .db = -5, .hz = 250, .bend = 2, .bend_time = 0.012, .pass = LOW, .cutoff = 1500,
          .decay = 0.12},
     }},
     .parts = {{&crack, .db = -12}, {&gun_action, .at = 0.055, .db = -18, .pitch = 0.7}}},
    // and this thuds, under the whine of its barrels.
    {"chaingun", WEAPON, .db = -3.5,
     .patch = {{
         {SINE, .hz = 58, .bend = 5, .bend_time = 0.012, .decay = 0.15},
         {NOISE, .pass = LOW, .cutoff = 420, .sweep = 10, .sweep_time = 0.01, .drive = 4,
          .hold = 0.012, .decay = 0.15},
         {SINE, .db = -19, .hz = 2700, .bend = 1.06, .bend_time = 0.1, .hold = 0.1, .decay = 0.2},
         {IRON, .db = -17, .at = 0.043, .hz = 1150, .decay = 0.05},
     }},
     .parts = {{&crack, .db = -7}}},
    {"hit-flesh", WORLD, .db = -3, .parts = {{&wet_thud}}},
    {"hit-wall", WORLD, .db = -7,
     .patch = {{
         {NOISE, .pass = BAND, .cutoff = 2300, .q = 1.2, .decay = 0.07},
         {SINE, .db = -7, .hz = 210, .bend = 2.5, .bend_time = 0.006, .decay = 0.06},
         {GRIT, .db = -10, .at = 0.02, .hz = 220, .pass = BAND, .cutoff = 3600, .q = 2,
          .decay = 0.4},
         {SINE, .db = -23, .hz = 1700, .bend = 2.3, .bend_time = 0.1, .shake = 0.8, .shake_hz = 160,
          .attack = 0.015, .decay = 0.4},
     }}},

    {"needle", WEAPON, .db = -5,
     .patch = {{
         {NOISE, .pass = BAND, .cutoff = 2600, .q = 5, .sweep = 2.5, .sweep_time = 0.1,
          .attack = 0.01, .decay = 0.4},
         {SINE, .db = -4, .hz = 260, .bend = 3, .bend_time = 0.01, .decay = 0.07},
         {BELL, .db = -13, .hz = 2900, .decay = 0.3},
     }}},
    {"rocket", WEAPON,
     .patch = {{
         {SINE, .hz = 52, .bend = 4, .bend_time = 0.03, .decay = 0.35},
         {NOISE, .db = -3, .pass = BAND, .cutoff = 600, .q = 1.3, .sweep = 5, .sweep_time = 0.35,
          .drive = 2, .shake = 0.6, .shake_hz = 90, .attack = 0.05, .hold = 0.15, .decay = 0.9},
     }},
     .parts = {{&crack, .db = -4}, {&rumble, .db = -4}}},
    {"fireball", WEAPON, .db = -2,
     .patch = {{
         {NOISE, .pass = LOW, .cutoff = 1300, .q = 1.6, .sweep = 0.1, .sweep_time = 0.06,
          .shake = 0.7, .shake_hz = 40, .attack = 0.05, .hold = 0.08, .decay = 0.65},
         {SINE, .db = -8, .hz = 55, .bend = 2, .bend_time = 0.08, .attack = 0.02, .decay = 0.45},
         {GRIT, .db = -11, .hz = 130, .pass = BAND, .cutoff = 3200, .attack = 0.1, .decay = 0.8},
     }}},
    {"explosion", BLAST, .parts = {{&blast}}},

    // A hollow service pistol.
    {"guard-attack", WEAPON, .db = -1.5,
     .patch = {{
         {SINE, .db = -5, .hz = 105, .bend = 3, .bend_time = 0.01, .decay = 0.16},
         {NOISE, .pass = BAND, .cutoff = 850, .q = 1.6, .sweep = 3, .sweep_time = 0.015, .drive = 3,
          .decay = 0.32},
     }},
     .parts = {{&crack, .db = -4}, {&rumble, .db = -15}}},
    // A small, sharp one.
    {"officer-attack", WEAPON, .db = -1.5,
     .patch = {{
         {SINE, .db = -5, .hz = 140, .bend = 5, .bend_time = 0.008, .decay = 0.13},
         {NOISE, .pass = BAND, .cutoff = 2100, .q = 1.3, .sweep = 2.5, .sweep_time = 0.02,
          .drive = 3, .decay = 0.27},
         {IRON, .db = -15, .hz = 2300, .decay = 0.25},
     }},
     .parts = {{&crack}, {&rumble, .db = -18}}},
    // A rattling submachine gun.
    {"trooper-attack", WEAPON, .db = -2.5,
     .patch = {{
         {SQUARE, .db = -3, .hz = 72, .bend = 3, .bend_time = 0.015, .pass = LOW, .cutoff = 900,
          .decay = 0.18},
         {NOISE, .pass = LOW, .cutoff = 1100, .q = 2, .sweep = 5, .sweep_time = 0.018, .drive = 3,
          .decay = 0.23},
     }},
     .parts = {{&crack, .db = -3},
               {&gun_action, .at = 0.04, .db = -10, .pitch = 0.7},
               {&rumble, .db = -18}}},
    // A gun that fires from inside flesh.
    {"mutant-attack", WEAPON, .db = -2,
     .patch = {{
         {NOISE, .pass = LOW, .cutoff = 430, .q = 4, .sweep = 7, .sweep_time = 0.025, .drive = 3,
          .decay = 0.3},
         {NOISE, .db = -18, .at = 0.06, .pass = BAND, .cutoff = 4200, .q = 2, .attack = 0.03,
          .decay = 0.3},
     }},
     .parts = {{&crack, .db = -9}, {&wet_thud, .db = -3}}},
    // A slow, deep cannon.
    {"warden-attack", WEAPON, .db = -1,
     .patch = {{
         {SINE, .hz = 47, .bend = 5, .bend_time = 0.018, .decay = 0.28},
         {NOISE, .pass = LOW, .cutoff = 750, .sweep = 9, .sweep_time = 0.028, .drive = 4,
          .hold = 0.015, .decay = 0.27},
     }},
     .parts = {{&crack, .db = -3},
               {&gun_action, .at = 0.06, .db = -14, .pitch = 0.45},
               {&rumble, .db = -14}}},
    // A rifle that cracks like a whip.
    {"huntress-attack", WEAPON, .db = -1.5,
     .patch = {{
         {SINE, .db = -3, .hz = 92, .bend = 4, .bend_time = 0.01, .decay = 0.18},
         {NOISE, .pass = BAND, .cutoff = 1300, .q = 2.5, .sweep = 5, .sweep_time = 0.04, .drive = 3,
          .decay = 0.3},
         {SAW, .db = -12, .hz = 420, .bend = 7, .bend_time = 0.025, .decay = 0.18},
     }},
     .parts = {{&crack, .db = 1}, {&rumble, .db = -17}}},
    // A ringing brass breech.
    {"general-attack", WEAPON, .db = -1.5,
     .patch = {{
         {SINE, .db = -1, .hz = 64, .bend = 4, .bend_time = 0.013, .decay = 0.22},
         {NOISE, .pass = LOW, .cutoff = 1700, .q = 1.8, .sweep = 3, .sweep_time = 0.03, .drive = 4,
          .decay = 0.26},
         {IRON, .db = -9, .hz = 610, .decay = 0.32},
     }},
     .parts = {{&crack, .db = -2}, {&rumble, .db = -16}}},
    // A piston-driven rivet gun.
    {"juggernaut-attack", WEAPON, .db = -1,
     .patch = {{
         {SAW, .hz = 49, .bend = 3, .bend_time = 0.02, .pass = LOW, .cutoff = 1200, .q = 2,
          .drive = 3, .decay = 0.24},
         {NOISE, .db = -2, .pass = LOW, .cutoff = 900, .sweep = 9, .sweep_time = 0.018, .drive = 3,
          .decay = 0.2},
         {IRON, .db = -4, .hz = 235, .decay = 0.3},
         {NOISE, .db = -17, .at = 0.06, .pass = HIGH, .cutoff = 4000, .attack = 0.01, .decay = 0.2},
     }},
     .parts = {{&crack, .db = -2}, {&rumble, .db = -16}}},
    // Two barrels, a hair apart.
    {"tyrant-attack", WEAPON, .db = -0.5,
     .patch = {{
         {SINE, .hz = 54, .bend = 6, .bend_time = 0.015, .decay = 0.26},
         {NOISE, .pass = LOW, .cutoff = 1300, .sweep = 8, .sweep_time = 0.02, .drive = 4,
          .decay = 0.22, .repeats = 1, .gap = 0.028},
         {SQUARE, .db = -9, .hz = 165, .bend = 4, .bend_time = 0.03, .pass = LOW, .cutoff = 2500,
          .decay = 0.24},
     }},
     .parts = {{&crack}, {&crack, .at = 0.028, .db = -2}, {&rumble, .db = -13}}},
    {0},
};
