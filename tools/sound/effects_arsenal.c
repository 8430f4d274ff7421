// The heavy weapons, what their shots strike, and bullet time.
#include "effect.h"
#include "instruments.h"

// Stones that land one after another.
static const Patch falling_stones = {{
    {NOISE, .pass = LOW, .cutoff = 520, .sweep = 4, .sweep_time = 0.015, .decay = 0.2, .repeats = 5,
     .gap = 0.173, .fade_db = 2.5},
    {SINE, .db = -3, .at = 0.07, .hz = 64, .bend = 2.2, .bend_time = 0.015, .decay = 0.22,
     .repeats = 3, .gap = 0.262, .fade_db = 3.5},
    {NOISE, .db = -6, .at = 0.11, .pass = BAND, .cutoff = 1150, .q = 3, .decay = 0.09, .repeats = 9,
     .gap = 0.119, .fade_db = 1.7},
    {GRIT, .db = -8, .hz = 240, .pass = BAND, .cutoff = 2600, .q = 1.5, .attack = 0.1, .hold = 0.4,
     .decay = 1.5},
}};

// A hollow tube, struck by its own charge.
static const Patch tube_knock = {{
    {NOISE, .pass = BAND, .cutoff = 290, .q = 9, .sweep = 1.7, .sweep_time = 0.03, .decay = 0.3},
    {SINE, .db = -2, .hz = 215, .bend = 1.9, .bend_time = 0.025, .decay = 0.26},
}};

static const Patch dart_flight = {{
    {NOISE, .pass = BAND, .cutoff = 1100, .q = 3, .sweep = 4, .sweep_time = 0.07, .attack = 0.025,
     .decay = 0.25},
    {SINE, .db = -5, .hz = 1480, .bend = 0.6, .bend_time = 0.12, .vibrato = 0.05, .unison = 3,
     .shake = 0.6, .shake_hz = 45, .attack = 0.06, .hold = 0.2, .decay = 0.6},
    {SINE, .db = -6, .hz = 150, .bend = 2.5, .bend_time = 0.015, .decay = 0.12},
}};

const Effect arsenal_effects[] = {
    {"shotgun", WEAPON, .db = 2.5,
     .patch = {{
         {SINE, .db = 1, .hz = 44, .bend = 5, .bend_time = 0.025, .hold = 0.04, .decay = 0.7},
         {NOISE, .db = 1, .pass = LOW, .cutoff = 480, .sweep = 14, .sweep_time = 0.04, .drive = 5,
          .hold = 0.06, .decay = 0.65},
         {NOISE, .db = -3, .at = 0.008, .pass = BAND, .cutoff = 260, .q = 1.5, .drive = 3,
          .decay = 0.4},
         {NOISE, .db = -7, .pass = LOW, .cutoff = 200, .attack = 0.03, .decay = 1.3},
     }},
     .parts = {{&crack},
               {&slide, .at = 0.25, .db = -16},
               {&clack, .at = 0.35, .db = -10, .pitch = 0.62},
               {&clack, .at = 0.55, .db = -8, .pitch = 0.85}}},
    // A whip crack, and its echo from far off.
    {"rifle", WEAPON, .db = 0.5,
     .patch = {{
         {SINE, .db = -6, .hz = 95, .bend = 7, .bend_time = 0.009, .decay = 0.28},
         {NOISE, .pass = HIGH, .cutoff = 1300, .sweep = 3, .sweep_time = 0.03, .drive = 5,
          .hold = 0.008, .decay = 0.26},
         {SAW, .db = -8, .hz = 260, .bend = 12, .bend_time = 0.014, .decay = 0.14},
         {NOISE, .db = -9, .at = 0.16, .pass = BAND, .cutoff = 1400, .sweep = 2.5,
          .sweep_time = 0.1, .attack = 0.008, .decay = 0.6, .repeats = 2, .gap = 0.19,
          .fade_db = 6},
         {BELL, .db = -27, .at = 0.42, .hz = 3900, .decay = 0.16, .repeats = 1, .gap = 0.11,
          .fade_db = 5},
     }},
     .parts = {{&crack, .db = 2},
               {&gun_action, .at = 0.1, .db = -14, .pitch = 0.8},
               {&rumble, .db = -14}}},
    {"grenade-launcher", WEAPON,
     .patch = {{
         {SINE, .hz = 58, .bend = 3.5, .bend_time = 0.022, .decay = 0.32},
         {NOISE, .db = -4, .pass = LOW, .cutoff = 650, .sweep = 8, .sweep_time = 0.014, .drive = 3,
          .decay = 0.22},
     }},
     .parts = {{&tube_knock},
               {&clack, .at = 0.21, .db = -13, .pitch = 0.8},
               {&tube_knock, .at = 0.45, .db = -17, .pitch = 1.6},
               {&clack, .at = 0.61, .db = -10, .pitch = 0.55}}},
    {"rocket-launcher", WEAPON, .db = 1,
     .patch = {{
         {SINE, .hz = 42, .bend = 5, .bend_time = 0.028, .decay = 0.55},
         {NOISE, .db = -1, .pass = LOW, .cutoff = 700, .sweep = 10, .sweep_time = 0.03, .drive = 4,
          .decay = 0.35},
         {NOISE, .db = -3, .at = 0.03, .pass = BAND, .cutoff = 480, .q = 1.2, .sweep = 9,
          .sweep_time = 0.3, .drive = 3, .shake = 0.6, .shake_hz = 110, .attack = 0.05,
          .hold = 0.12, .decay = 1.3},
         {GRIT, .db = -10, .hz = 700, .pass = BAND, .cutoff = 2400, .attack = 0.06, .decay = 0.8},
     }},
     .parts = {{&crack, .db = -3},
               {&rumble, .db = -5},
               {&tube_knock, .at = 0.48, .db = -13, .pitch = 0.8},
               {&clack, .at = 0.6, .db = -11, .pitch = 0.5}}},
    {"dry-fire", WORLD, .db = -7,
     .parts = {{&clack, .db = -8, .pitch = 2.1}, {&clack, .at = 0.035, .pitch = 1.45}}},

    {"blast", BLAST, .db = 0.5,
     .patch = {{
         {SINE, .db = -1, .hz = 36, .bend = 5, .bend_time = 0.04, .hold = 0.05, .decay = 1.2},
         {NOISE, .db = -1, .pass = LOW, .cutoff = 700, .sweep = 14, .sweep_time = 0.04, .drive = 6,
          .hold = 0.04, .decay = 0.5},
     }},
     .parts = {{&crack}, {&blast, .at = 0.025, .db = -2}, {&falling_stones, .at = 0.6, .db = -23}}},
    {"wall-crumble", WORLD, .db = 3,
     .patch = {{
         {GRIT, .hz = 900, .pass = BAND, .cutoff = 900, .drive = 3, .decay = 0.35},
         {NOISE, .db = -2, .pass = LOW, .cutoff = 170, .shake = 0.6, .shake_hz = 22, .attack = 0.1,
          .hold = 0.5, .decay = 1.4},
     }},
     .parts = {{&falling_stones, .at = 0.15},
               {&falling_stones, .at = 0.41, .db = -3, .pitch = 0.8}}},
    {"grenade-bounce", WORLD, .db = -3,
     .patch = {{
         {IRON, .hz = 470, .decay = 0.24},
         {SINE, .db = -1, .hz = 130, .bend = 2, .bend_time = 0.008, .decay = 0.12},
         {NOISE, .db = -4, .pass = BAND, .cutoff = 2100, .decay = 0.035},
     }}},
    {"ricochet", WORLD, .db = -2,
     .patch = {{
         {NOISE, .pass = HIGH, .cutoff = 2200, .decay = 0.04},
         {IRON, .db = -5, .hz = 1750, .decay = 0.15},
         {SINE, .db = -5, .hz = 1050, .bend = 4, .bend_time = 0.2, .shake = 0.7, .shake_hz = 190,
          .attack = 0.02, .hold = 0.08, .decay = 0.75},
         {NOISE, .db = -10, .pass = BAND, .cutoff = 1500, .q = 12, .sweep = 4, .sweep_time = 0.2,
          .attack = 0.02, .decay = 0.7},
     }}},
    {"hit-wood", WORLD, .db = -5,
     .patch = {{
         {GRIT, .db = -7, .at = 0.008, .hz = 600, .pass = BAND, .cutoff = 2500, .q = 2,
          .decay = 0.22},
     }},
     .parts = {{&wood_knock}}},
    {"hit-steel", WORLD, .db = -5,
     .patch = {{
         {IRON, .hz = 1240, .decay = 0.45},
         {IRON, .db = -4, .hz = 395, .decay = 0.3},
         {NOISE, .pass = HIGH, .cutoff = 2500, .decay = 0.035},
     }}},

    {"dart", WEAPON, .db = -5, .parts = {{&dart_flight}}},
    // A blade that rings, and the dart going back higher than it came.
    {"parry", WEAPON, .db = -1,
     .patch = {{
         {IRON, .hz = 1175, .decay = 0.7},
         {BELL, .db = -3, .hz = 2349, .decay = 1},
         {NOISE, .pass = HIGH, .cutoff = 2000, .decay = 0.06},
         {SINE, .db = -2, .hz = 95, .bend = 3, .bend_time = 0.012, .decay = 0.2},
     }},
     .parts = {{&dart_flight, .at = 0.06, .db = -8, .pitch = 1.6}}},
    {"shot-down", WORLD,
     .patch = {{
         {NOISE, .pass = BAND, .cutoff = 1300, .sweep = 4, .sweep_time = 0.02, .drive = 3,
          .decay = 0.16},
         {SINE, .db = -2, .hz = 120, .bend = 3, .bend_time = 0.012, .decay = 0.16},
         {SINE, .db = -10, .hz = 330, .bend = 5, .bend_time = 0.09, .decay = 0.45},
         {IRON, .db = -7, .at = 0.02, .hz = 3300, .decay = 0.14, .repeats = 4, .gap = 0.057,
          .fade_db = 3.5},
     }}},

    // Time winds down like a great wheel, and winds up again.
    {"slow-start", WORLD, .db = 1,
     .patch = {{
         {SAW, .db = -4, .hz = 49, .bend = 9, .bend_time = 0.2, .unison = 3, .pass = LOW,
          .cutoff = 260, .q = 2, .sweep = 14, .sweep_time = 0.22, .attack = 0.02, .hold = 0.35,
          .decay = 1},
         {NOISE, .db = -6, .pass = BAND, .cutoff = 220, .q = 2, .sweep = 25, .sweep_time = 0.2,
          .attack = 0.04, .decay = 1.1},
         {BELL, .db = -8, .hz = 293.7, .bend = 2, .bend_time = 0.15, .decay = 1.4},
     }},
     .parts = {{&heartbeat, .at = 0.5, .db = -2}, {&heartbeat, .at = 0.78, .db = -6}}},
    {"slow-end", WORLD, .db = -2,
     .patch = {{
         {SAW, .db = -4, .hz = 880, .bend = 0.06, .bend_time = 0.3, .unison = 3, .pass = LOW,
          .cutoff = 5000, .q = 2, .sweep = 0.05, .sweep_time = 0.25, .attack = 0.3, .hold = 0.06,
          .decay = 0.12},
         {NOISE, .db = -3, .pass = BAND, .cutoff = 7000, .q = 2, .sweep = 0.03, .sweep_time = 0.25,
          .attack = 0.35, .decay = 0.15},
     }},
     .parts = {{&clack, .at = 0.37, .db = -2, .pitch = 1.3},
               {&chime, .at = 0.37, .db = -10, .tune = "d6", .bar_seconds = 0.1}}},
    {0},
};
