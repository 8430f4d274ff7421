// Pickups and menus. The jingles share the key of D, so that a run of them makes a chord.
#include "effect.h"
#include "instruments.h"

static const Patch clack = {{
    {IRON, .hz = 900, .decay = 0.11},
    {NOISE, .db = -1, .pass = BAND, .cutoff = 2800, .decay = 0.04},
    {SINE, .db = -4, .hz = 170, .bend = 2, .bend_time = 0.008, .decay = 0.09},
}};

static const Patch slide = {{
    {NOISE, .pass = BAND, .cutoff = 2800, .q = 3, .sweep = 0.4, .sweep_time = 0.06, .shake = 0.6,
     .shake_hz = 150, .attack = 0.03, .hold = 0.05, .decay = 0.08},
}};

static const Patch coins = {{
    {IRON, .hz = 3150, .decay = 0.18, .repeats = 3, .gap = 0.071, .fade_db = 3},
    {IRON, .db = -2, .at = 0.027, .hz = 3870, .decay = 0.14, .repeats = 4, .gap = 0.053,
     .fade_db = 3},
    {IRON, .db = -3, .at = 0.044, .hz = 2640, .decay = 0.2, .repeats = 2, .gap = 0.097,
     .fade_db = 3},
}};

static const Patch gulp = {{
    {SINE, .hz = 330, .bend = 0.35, .bend_time = 0.035, .attack = 0.012, .hold = 0.02,
     .decay = 0.13},
    {NOISE, .db = -9, .pass = BAND, .cutoff = 500, .q = 3, .attack = 0.01, .decay = 0.1},
}};

static const Patch blip = {{
    {WIRE, .hz = 440, .attack = 0.001, .decay = 0.22},
}};

const Effect pickup_effects[] = {
    {"pickup-key", PICKUP, .db = 1,
     .parts = {{&coins, .db = -5, .pitch = 0.75},
               {&chime, .at = 0.08, .tune = "a5 e6", .bar_seconds = 0.26},
               {&harp, .at = 0.08, .db = -7, .tune = "a4 .", .bar_seconds = 0.26}}},
    {"pickup-ammo", PICKUP, .db = -2,
     .parts = {{&clack, .db = -4, .pitch = 1.4}, {&slide, .db = -10}, {&clack, .at = 0.1}}},
    {"pickup-machine-gun", PICKUP, .db = 1,
     .parts = {{&clack, .db = -3, .pitch = 0.6},
               {&slide, .at = 0.1, .db = -6},
               {&clack, .at = 0.2, .db = -2, .pitch = 1.1},
               {&clack, .at = 0.34, .pitch = 0.75}}},
    {"pickup-chaingun", PICKUP, .db = 3,
     .patch = {{
         {SAW, .db = -11, .hz = 220, .bend = 0.2, .bend_time = 0.18, .pass = BAND, .cutoff = 1100,
          .attack = 0.15, .hold = 0.35, .decay = 0.4},
         {IRON, .db = -10, .at = 0.1, .hz = 1150, .decay = 0.04, .repeats = 9, .gap = 0.043,
          .fade_db = 0.7},
     }},
     .parts = {{&iron_slam, .db = -3, .pitch = 1.5},
               {&clack, .pitch = 0.6},
               {&trumpet, .at = 0.25, .db = -6, .tune = "a3 d4 - -", .bar_seconds = 0.55},
               {&horn, .at = 0.25, .db = -7, .tune = "d3 a3 - -", .bar_seconds = 0.55}}},
    {"pickup-food", PICKUP, .db = -1,
     .patch = {{
         {GRIT, .hz = 1300, .pass = BAND, .cutoff = 1700, .sweep = 2, .sweep_time = 0.03,
          .drive = 3, .attack = 0.004, .decay = 0.18, .repeats = 1, .gap = 0.13, .fade_db = 3},
         {SINE, .db = -7, .hz = 120, .bend = 1.6, .bend_time = 0.02, .decay = 0.1, .repeats = 1,
          .gap = 0.13},
     }},
     .parts = {{&gulp, .at = 0.3, .db = -5}}},
    {"pickup-first-aid", PICKUP,
     .patch = {{
         {NOISE, .db = -9, .at = 0.03, .pass = BAND, .cutoff = 5000, .q = 2, .sweep = 0.4,
          .sweep_time = 0.1, .attack = 0.04, .decay = 0.4},
     }},
     .parts = {{&clack, .db = -3, .pitch = 1.2},
               {&flute, .at = 0.08, .db = -6, .tune = "d4 a4 d5 -", .bar_seconds = 0.32}}},
    {"pickup-amulet", PICKUP, .db = -1,
     .parts = {{&chime, .tune = "a5 d6", .bar_seconds = 0.14}, {&coins, .db = -16}}},
    {"pickup-chalice", PICKUP, .db = -0.5,
     .parts = {{&chime, .tune = "a5 d6 f#6", .bar_seconds = 0.21},
               {&chime, .db = -4, .tune = "d5", .bar_seconds = 0.2}}},
    {"pickup-chest", PICKUP,
     .parts = {{&clack, .db = -2, .pitch = 0.4},
               {&coins, .at = 0.03, .db = -4},
               {&chime, .at = 0.03, .tune = "a5 d6 f#6 a6", .bar_seconds = 0.28},
               {&chime, .db = -4, .tune = "d4 d5", .bar_seconds = 0.2}}},
    {"pickup-crown", PICKUP, .db = 1,
     .parts = {{&chime, .tune = "d5 a5 d6 f#6 a6 d7", .bar_seconds = 0.42},
               {&horn, .db = -5, .tune = "a3 d4 - -", .bar_seconds = 0.6},
               {&horn, .db = -7, .tune = ". f#4 - -", .bar_seconds = 0.6},
               {&coins, .at = 0.35, .db = -12, .pitch = 1.2}}},
    {"pickup-life", PICKUP, .db = 2,
     .parts = {{&trumpet, .tune = "d4 f#4 a4 d5 . a4 | d5 - - .", .bar_seconds = 0.5},
               {&horn, .db = -4, .tune = "d3 a3 | f#4 - - .", .bar_seconds = 0.5},
               {&chime, .at = 0.5, .db = -5, .tune = "d6 f#6 a6 d7", .bar_seconds = 0.24}}},
    {"pickup-gore", PICKUP, .db = -1,
     .patch = {{
         {GRIT, .hz = 260, .pass = BAND, .cutoff = 1900, .q = 7, .sweep = 0.25, .sweep_time = 0.12,
          .drive = 2, .attack = 0.01, .hold = 0.2, .decay = 0.15},
     }},
     .parts = {{&gulp, .at = 0.27, .db = -5, .pitch = 0.85},
               {&gulp, .at = 0.43, .db = -8, .pitch = 0.7}}},
    {"victory", VOICE,
     .parts = {{&trumpet, .tune = "d4 . d4 a4 - - | bb4 - - c5 - - | d5 | - .", .bar_seconds = 0.6},
               {&horn, .db = -3, .tune = "a3 . a3 d4 - - | f4 - - g4 - - | f#4 | - .",
                .bar_seconds = 0.6},
               {&horn, .db = -3, .tune = "d3 | bb2 c3 | d3 | - .", .bar_seconds = 0.6},
               {&timpani, .db = -6, .tune = "d2 | . . . . a2 a2 | d2", .bar_seconds = 0.6}}},
    {0},
};

const Effect menu_effects[] = {
    {"menu-move", MENU, .db = -4, .parts = {{&clack, .db = -3}, {&blip}}},
    {"menu-confirm", MENU, .db = 1,
     .parts = {{&clack, .pitch = 0.6},
               {&blip, .tune = "a4 d5", .bar_seconds = 0.13},
               {&chime, .at = 0.065, .db = -9, .tune = "d5", .bar_seconds = 0.1}}},
    {"menu-back", MENU, .db = -1,
     .parts = {{&clack, .db = -4, .pitch = 0.5}, {&blip, .tune = "a4 d4", .bar_seconds = 0.15}}},
    {"tally-tick", MENU, .db = -7,
     .patch = {{
         {BELL, .hz = 1174.7, .decay = 0.06},
         {NOISE, .db = -5, .pass = BAND, .cutoff = 3000, .decay = 0.02},
     }}},
    {"tally-done", MENU, .db = 1,
     .parts = {{&iron_slam, .db = -3, .pitch = 2.05},
               {&clack, .db = -3},
               {&chime, .db = -3, .tune = "d5", .bar_seconds = 0.1}}},
    {"tally-perfect", MENU, .db = 3,
     .parts = {{&chime, .tune = "d5 f#5 a5 d6 a5 d6", .bar_seconds = 0.45},
               {&trumpet, .db = -4, .tune = "a4 . a4 d5 - - - -", .bar_seconds = 0.6},
               {&horn, .db = -6, .tune = "d4 . d4 f#4 - - - -", .bar_seconds = 0.6}}},
    {0},
};
