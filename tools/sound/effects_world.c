// Doors, walls and switches. Doors travel for 0.9 s and pushwalls for 3.6 s.
#include "effect.h"

const Patch iron_slam = {{
    {SINE, .db = -4, .hz = 54, .bend = 2.6, .bend_time = 0.025, .decay = 0.5},
    {IRON, .db = -3, .hz = 143, .decay = 0.8},
    {IRON, .db = -5, .hz = 367, .decay = 0.55},
    {NOISE, .db = -2, .pass = LOW, .cutoff = 600, .sweep = 7, .sweep_time = 0.02, .decay = 0.3},
}};

const Patch wood_knock = {{
    {NOISE, .pass = BAND, .cutoff = 540, .q = 5, .decay = 0.13},
    {SINE, .db = -2, .hz = 185, .bend = 1.8, .bend_time = 0.006, .decay = 0.13},
    {NOISE, .db = -4, .pass = BAND, .cutoff = 1350, .q = 4, .decay = 0.07},
}};

static const Patch latch = {{
    {IRON, .hz = 520, .decay = 0.16},
    {NOISE, .db = -2, .pass = BAND, .cutoff = 2200, .decay = 0.04},
    {SINE, .db = -3, .hz = 115, .bend = 2, .bend_time = 0.01, .decay = 0.12},
}};

// Rollers on a rail, and the chain that pulls them.
static const Patch door_travel = {{
    {NOISE, .db = -2, .pass = LOW, .cutoff = 230, .q = 1.5, .shake = 0.5, .shake_hz = 28,
     .attack = 0.15, .hold = 0.65, .decay = 0.25},
    {GRIT, .db = -2, .hz = 1500, .pass = BAND, .cutoff = 1100, .q = 2, .shake = 0.6, .shake_hz = 20,
     .attack = 0.2, .hold = 0.6, .decay = 0.2},
    {IRON, .db = -10, .at = 0.08, .hz = 760, .decay = 0.08, .repeats = 10, .gap = 0.068,
     .fade_db = 0.3},
}};

static const Patch stone_thud = {{
    {SINE, .db = -4, .hz = 46, .bend = 2.2, .bend_time = 0.03, .decay = 0.5},
    {NOISE, .pass = LOW, .cutoff = 380, .sweep = 5, .sweep_time = 0.025, .decay = 0.4},
    {GRIT, .db = -13, .hz = 160, .pass = BAND, .cutoff = 2400, .q = 2, .decay = 0.7},
}};

// A heavy chain over a ratchet.
static const Patch winch = {{
    {IRON, .db = -3, .hz = 410, .decay = 0.13, .repeats = 11, .gap = 0.085, .fade_db = 0.25},
    {IRON, .db = -9, .at = 0.04, .hz = 1130, .decay = 0.07, .repeats = 11, .gap = 0.083,
     .fade_db = 0.4},
    {NOISE, .db = -1, .pass = LOW, .cutoff = 170, .q = 1.5, .shake = 0.5, .shake_hz = 12,
     .attack = 0.1, .hold = 0.85, .decay = 0.3},
    {GRIT, .db = -5, .hz = 700, .pass = BAND, .cutoff = 1900, .q = 2, .shake = 0.8, .shake_hz = 12,
     .attack = 0.1, .hold = 0.8, .decay = 0.25},
}};

const Effect world_effects[] = {
    {"door-open", WORLD,
     .patch = {{
         {SAW, .db = -13, .at = 0.05, .hz = 96, .bend = 0.55, .bend_time = 0.35, .pass = BAND,
          .cutoff = 520, .q = 3, .shake = 0.4, .shake_hz = 30, .attack = 0.15, .hold = 0.62,
          .decay = 0.2},
     }},
     .parts = {{&latch, .db = -1},
               {&door_travel, .at = 0.05, .db = -4},
               {&iron_slam, .at = 0.88, .db = -11, .pitch = 1.3}}},
    {"door-close", WORLD,
     .patch = {{
         {SAW, .db = -17, .hz = 52, .bend = 1.9, .bend_time = 0.6, .pass = BAND, .cutoff = 450,
          .q = 3, .shake = 0.4, .shake_hz = 30, .attack = 0.06, .hold = 0.75, .decay = 0.2},
     }},
     .parts = {{&latch, .db = -14, .pitch = 0.7},
               {&door_travel, .db = -8, .pitch = 0.85},
               {&iron_slam, .at = 0.89},
               {&latch, .at = 0.98, .db = -10}}},
    {"door-locked", WORLD, .db = -1,
     .patch = {{
         {IRON, .db = -9, .at = 0.03, .hz = 1240, .decay = 0.07, .repeats = 5, .gap = 0.041,
          .fade_db = 2},
     }},
     .parts = {{&latch, .pitch = 0.8},
               {&latch, .at = 0.15, .pitch = 0.66},
               {&iron_slam, .at = 0.15, .db = -9, .pitch = 1.2}}},
    {"pushwall", WORLD,
     .patch = {{
         {NOISE, .db = -3, .pass = LOW, .cutoff = 140, .q = 1.5, .shake = 0.5, .shake_hz = 9,
          .attack = 0.2, .hold = 3.3, .decay = 0.4},
         {GRIT, .db = -4, .hz = 260, .pass = BAND, .cutoff = 390, .q = 2.5, .drive = 2,
          .shake = 0.7, .shake_hz = 7, .attack = 0.2, .hold = 3.3, .decay = 0.3},
         {GRIT, .db = -5, .hz = 1800, .pass = BAND, .cutoff = 1250, .q = 1.3, .shake = 0.9,
          .shake_hz = 16, .attack = 0.3, .hold = 3.2, .decay = 0.3},
         {GRIT, .db = -16, .hz = 45, .pass = BAND, .cutoff = 3300, .q = 3, .attack = 0.3,
          .hold = 3.2, .decay = 0.5},
     }},
     .parts = {{&stone_thud, .db = -4, .pitch = 1.3}, {&stone_thud, .at = 3.56, .db = -1}}},
    {"switch", WORLD, .db = 1,
     .patch = {{
         {IRON, .db = -9, .hz = 1350, .decay = 0.05, .repeats = 3, .gap = 0.033},
         {SAW, .db = -17, .at = 0.16, .hz = 110, .bend = 0.5, .bend_time = 0.12, .pass = LOW,
          .cutoff = 800, .q = 2, .attack = 0.1, .hold = 0.2, .decay = 0.5},
     }},
     .parts = {{&latch, .db = -6, .pitch = 1.3},
               {&latch, .at = 0.14},
               {&iron_slam, .at = 0.15, .db = -3, .pitch = 1.4}}},
    {"lever", WORLD,
     .patch = {{
         {IRON, .db = -8, .hz = 980, .decay = 0.05, .repeats = 4, .gap = 0.036},
         {GRIT, .db = -9, .hz = 900, .pass = BAND, .cutoff = 1500, .q = 3, .attack = 0.03,
          .hold = 0.1, .decay = 0.05},
     }},
     .parts = {{&latch, .db = -8, .pitch = 1.2},
               {&latch, .at = 0.19, .pitch = 0.85},
               {&iron_slam, .at = 0.2, .db = -5, .pitch = 1.6}}},
    {"bell", WORLD, .db = 2,
     .patch = {{
         {BELL, .hz = 293.7, .decay = 3.2},
         {BELL, .db = -7, .hz = 295.1, .decay = 2.8}, // so that it beats
         {SINE, .db = -8, .hz = 146.8, .attack = 0.02, .decay = 3.6},
         {SINE, .db = -11, .hz = 349.2, .decay = 2.4}, // a church bell's minor third
         {IRON, .db = -9, .hz = 1170, .decay = 0.25},
         {NOISE, .db = -10, .pass = BAND, .cutoff = 2600, .decay = 0.03},
     }}},
    {"horn", WORLD, .db = 2,
     .patch = {{
         {SAW, .hz = 146.8, .bend = 0.8, .bend_time = 0.06, .unison = 2, .vibrato = 0.004,
          .pass = LOW, .cutoff = 900, .q = 2, .sweep = 0.3, .sweep_time = 0.1, .attack = 0.08,
          .hold = 0.35, .decay = 0.25},
         {SAW, .at = 0.45, .hz = 220, .bend = 0.85, .bend_time = 0.05, .unison = 2,
          .vibrato = 0.006, .pass = LOW, .cutoff = 1300, .q = 2, .sweep = 0.4, .sweep_time = 0.12,
          .attack = 0.07, .hold = 0.85, .decay = 0.7},
         {NOISE, .db = -22, .pass = BAND, .cutoff = 1100, .attack = 0.1, .hold = 1.2, .decay = 0.4},
     }}},
    {"door-barred", WORLD, .db = -1,
     .patch = {{
         {IRON, .db = -6, .at = 0.02, .hz = 610, .decay = 0.16, .repeats = 4, .gap = 0.075,
          .fade_db = 3},
     }},
     .parts = {{&iron_slam, .db = -2, .pitch = 1.5},
               {&iron_slam, .at = 0.16, .db = -5, .pitch = 1.7}}},
    {"gate-open", WORLD, .db = 2,
     .parts = {{&iron_slam, .db = -4, .pitch = 1.2},
               {&winch, .at = 0.1},
               {&iron_slam, .at = 1.1, .db = -3, .pitch = 0.9}}},
    {"gate-close", WORLD, .db = 3,
     .patch = {{
         {IRON, .db = -8, .hz = 520, .decay = 0.08, .repeats = 7, .gap = 0.036},
         {GRIT, .db = -8, .hz = 1800, .pass = BAND, .cutoff = 2100, .q = 2, .attack = 0.25,
          .decay = 0.1},
         {IRON, .db = -9, .at = 0.3, .hz = 233, .decay = 1.5},
     }},
     .parts = {{&iron_slam, .at = 0.3, .pitch = 0.8}, {&stone_thud, .at = 0.3, .db = -2}}},
    {"spawn", WORLD,
     .patch = {{
         {NOISE, .pass = BAND, .cutoff = 500, .q = 2, .sweep = 9, .sweep_time = 0.1, .attack = 0.02,
          .decay = 0.7},
         {SINE, .db = -3, .hz = 62, .bend = 3, .bend_time = 0.04, .decay = 0.4},
         {SAW, .db = -11, .hz = 311, .bend = 0.4, .bend_time = 0.12, .unison = 3, .vibrato = 0.02,
          .pass = LOW, .cutoff = 1800, .q = 3, .attack = 0.04, .decay = 0.8},
         {GRIT, .db = -12, .hz = 260, .pass = BAND, .cutoff = 4200, .q = 3, .decay = 0.8},
     }}},
    {"vanish", WORLD, .db = -3,
     .patch = {{
         {NOISE, .pass = BAND, .cutoff = 4500, .q = 2.5, .sweep = 0.1, .sweep_time = 0.15,
          .attack = 0.05, .decay = 0.6},
         {SINE, .db = -8, .hz = 1244, .bend = 0.25, .bend_time = 0.15, .vibrato = 0.02,
          .attack = 0.03, .decay = 0.6},
     }}},
    {"teleport", WORLD, .db = 1,
     .patch = {{
         {SINE, .db = -3, .hz = 55, .bend = 4, .bend_time = 0.05, .decay = 0.5},
         {SAW, .db = -5, .hz = 587.3, .bend = 0.12, .bend_time = 0.11, .unison = 3, .pass = LOW,
          .cutoff = 3200, .q = 3, .sweep = 0.1, .sweep_time = 0.12, .attack = 0.02, .hold = 0.12,
          .decay = 0.7},
         {NOISE, .db = -5, .pass = BAND, .cutoff = 5200, .q = 2, .sweep = 0.06, .sweep_time = 0.14,
          .attack = 0.02, .decay = 0.8},
         {BELL, .db = -10, .at = 0.16, .hz = 1174.7, .decay = 0.7, .repeats = 3, .gap = 0.11,
          .fade_db = 4},
     }}},
    {"turn-on", WORLD, .db = -2,
     .patch = {{
         {NOISE, .pass = LOW, .cutoff = 1300, .sweep = 0.12, .sweep_time = 0.08, .shake = 0.4,
          .shake_hz = 22, .attack = 0.07, .hold = 0.1, .decay = 0.7},
         {SINE, .db = -5, .hz = 70, .bend = 0.6, .bend_time = 0.08, .attack = 0.03, .decay = 0.4},
         {GRIT, .db = -12, .hz = 90, .pass = BAND, .cutoff = 3000, .q = 2, .attack = 0.1,
          .decay = 0.8},
     }},
     .parts = {{&latch, .db = -9, .pitch = 0.8}}},
    {"turn-off", WORLD, .db = -4,
     .patch = {{
         {NOISE, .pass = BAND, .cutoff = 400, .q = 1.2, .sweep = 10, .sweep_time = 0.18,
          .attack = 0.01, .decay = 0.9},
         {SINE, .db = -6, .hz = 45, .bend = 2.5, .bend_time = 0.15, .decay = 0.6},
     }},
     .parts = {{&latch, .db = -6, .pitch = 0.65}}},
    {"floor-hurts", WORLD, .db = -3,
     .patch = {{
         {NOISE, .db = -3, .pass = BAND, .cutoff = 5200, .q = 1.2, .shake = 0.6, .shake_hz = 45,
          .attack = 0.01, .hold = 0.1, .decay = 0.35},
         {GRIT, .hz = 420, .pass = BAND, .cutoff = 2800, .q = 1.5, .hold = 0.1, .decay = 0.35},
     }}},
    {"use-nothing", WORLD, .db = -8, .parts = {{&stone_thud, .pitch = 1.9}}},
    {"juggernaut-step", GIANT, .db = -2,
     .patch = {{
         {NOISE, .db = -17, .at = 0.14, .pass = BAND, .cutoff = 4200, .q = 1.5, .attack = 0.03,
          .decay = 0.35},
         {SAW, .db = -21, .at = 0.1, .hz = 330, .bend = 0.5, .bend_time = 0.1, .pass = BAND,
          .cutoff = 1200, .attack = 0.06, .hold = 0.1, .decay = 0.15},
     }},
     .parts = {{&iron_slam, .pitch = 0.85}, {&latch, .at = 0.035, .db = -7, .pitch = 0.6}}},
    {0},
};
