// The masked subjects of the Drowned Works and the Hollow Court. As among the enemies with roles,
// each warning has a rhythm and a register of its own.
#include "effect.h"
#include "instruments.h"

static const Throat furnaceman = {.hz = 112, .size = 1.22, .rasp = 0.95, .mask_hz = 330};
static const Throat diver = {.hz = 84, .size = 1.4, .rasp = 0.35, .mask_hz = 150, .motor_hz = 13};
static const Throat courtier = {.hz = 295, .size = 0.9, .mask_hz = 2100};
static const Throat thrall = {.hz = 148, .size = 0.88, .rasp = 1, .mask_hz = 1250};

static const Patch bubbles = {{
    {SINE, .hz = 520, .bend = 0.45, .bend_time = 0.025, .attack = 0.004, .decay = 0.1, .repeats = 4,
     .gap = 0.11, .fade_db = 2},
    {SINE, .db = -4, .at = 0.04, .hz = 830, .bend = 0.5, .bend_time = 0.02, .attack = 0.004,
     .decay = 0.07, .repeats = 5, .gap = 0.083, .fade_db = 2},
}};

const Effect subject_effects[] = {
    {"furnaceman-alert", VOICE, .narrow = true, .throat = &furnaceman, .line = line_call,
     .pace = 1.25},
    {"furnaceman-pain", VOICE, .narrow = true, .db = -2, .throat = &furnaceman, .line = line_hurt},
    {"furnaceman-death", VOICE, .narrow = true, .throat = &furnaceman, .line = line_dying,
     .parts = {{&body_fall, .at = 0.5, .db = -5}, {&hiss, .at = 0.5, .db = -14}}},
    // The firebox clanks open, and the bellows give three puffs.
    {"furnaceman-warn", VOICE, .narrow = true,
     .patch = {{{IRON, .db = -3, .hz = 420, .decay = 0.15},
                {NOISE, .at = 0.07, .pass = BAND, .cutoff = 700, .q = 2, .sweep = 0.3,
                 .sweep_time = 0.04, .drive = 2, .attack = 0.06, .decay = 0.13, .repeats = 2,
                 .gap = 0.14, .fade_db = -2}}}},
    {"furnaceman-attack", VOICE, .narrow = true, .db = -2,
     .patch = {{{NOISE, .pass = BAND, .cutoff = 1100, .sweep = 4, .sweep_time = 0.02, .drive = 4,
                 .decay = 0.2},
                {SINE, .db = -2, .hz = 105, .bend = 3, .bend_time = 0.012, .decay = 0.16}}},
     .parts = {{&clack, .db = -5}}},

    {"diver-alert", VOICE, .narrow = true, .throat = &diver, .line = line_challenge, .pace = 1.7,
     .parts = {{&bubbles, .at = 0.4, .db = -10}}},
    {"diver-pain", VOICE, .narrow = true, .db = -2, .throat = &diver, .line = line_hurt,
     .parts = {{&gong, .db = -9, .pitch = 1.7}}},
    {"diver-death", VOICE, .narrow = true, .throat = &diver, .line = line_dying, .pace = 1.3,
     .parts = {{&bubbles, .at = 0.35, .db = -5, .pitch = 0.7}, {&iron_slam, .at = 0.7, .db = -4}}},
    // A cable groans as it is wound tight, and the catch drops.
    {"diver-warn", VOICE, .narrow = true,
     .patch = {{{SAW, .hz = 95, .bend = 0.25, .bend_time = 0.22, .pass = BAND, .cutoff = 900,
                 .q = 4, .sweep = 0.4, .sweep_time = 0.25, .drive = 3, .attack = 0.04, .hold = 0.44,
                 .decay = 0.08}}},
     .parts = {{&clack, .at = 0.52, .pitch = 0.7}}},
    {"diver-attack", VOICE, .narrow = true,
     .patch = {{{NOISE, .pass = BAND, .cutoff = 800, .sweep = 6, .sweep_time = 0.05, .drive = 3,
                 .decay = 0.35},
                {SINE, .hz = 72, .bend = 4, .bend_time = 0.015, .decay = 0.25}}},
     .parts = {{&bubbles, .at = 0.1, .db = -12}}},
    // The shaft quivers, and its line runs off the reel.
    {"harpoon", WORLD, .narrow = true,
     .patch = {{{WIRE, .hz = 196, .vibrato = 0.08, .decay = 0.55},
                {SAW, .db = -6, .hz = 38, .bend = 3, .bend_time = 0.25, .pass = BAND,
                 .cutoff = 2600, .q = 3, .attack = 0.03, .hold = 0.2, .decay = 0.4}}},
     .parts = {{&whoosh, .db = -3}}},

    {"courtier-alert", VOICE, .narrow = true, .throat = &courtier, .line = line_jeer, .pace = 1.15},
    {"courtier-pain", VOICE, .narrow = true, .db = -2, .throat = &courtier, .line = line_hurt},
    {"courtier-death", VOICE, .narrow = true, .throat = &courtier, .line = line_wail, .pace = 1.15,
     .parts = {{&glass_ring, .at = 0.55, .db = -4, .pitch = 0.8}}},
    // A fan opens, rib by rib, up a chord.
    {"courtier-warn", VOICE, .narrow = true, .db = -1,
     .parts = {{&chime, .tune = "bb5 db6 f6 a6", .bar_seconds = 0.44}}},
    {"courtier-attack", VOICE, .narrow = true, .db = -3,
     .patch = {{{NOISE, .pass = BAND, .cutoff = 3800, .q = 3, .sweep = 0.3, .sweep_time = 0.04,
                 .attack = 0.02, .decay = 0.14, .repeats = 2, .gap = 0.045}}}},

    {"thrall-alert", VOICE, .narrow = true, .throat = &thrall, .line = line_roar,
     .parts = {{&mail_rattle, .at = 0.1, .db = -10, .pitch = 1.4}}},
    {"thrall-pain", VOICE, .narrow = true, .db = -2, .throat = &thrall, .line = line_hurt,
     .pace = 0.8},
    {"thrall-death", VOICE, .narrow = true, .throat = &thrall, .line = line_dying, .pace = 0.85,
     .parts = {{&body_fall, .at = 0.4, .db = -7},
               {&mail_rattle, .at = 0.42, .db = -6, .pitch = 1.4}}},
    // Two gasps, short and long. Thralls come in packs, so it is quiet.
    {"thrall-warn", VOICE, .narrow = true, .db = -3, .throat = &thrall,
     .cry = {{0, EH, 1, 0, 0},
             {0.04, EH, 1.3, 0.2, 1},
             {0.12, EE, 1.4, 0, 0},
             {0.18, EH, 1.3, 0, 0},
             {0.24, EH, 1.6, 0.3, 1},
             {0.42, EE, 2.2, 0.5, 1},
             {0.47, EE, 2.2, 0, 0}}},
    {"thrall-attack", VOICE, .narrow = true, .db = -2, .throat = &thrall, .line = line_effort,
     .parts = {{&whoosh, .db = 2}, {&mail_rattle, .at = 0.05, .db = -5, .pitch = 1.4}}},
    {0},
};
