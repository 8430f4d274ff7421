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
