// The enemies with roles. No two warnings share both a rhythm and a register, so that each can be
// known with the eyes shut.
#include "effect.h"

static const Throat shieldman = {.hz = 125, .size = 1.15, .rasp = 0.3, .mask_hz = 210};
static const Throat sharpshooter = {.hz = 215, .size = 0.96, .rasp = 0.05, .mask_hz = 1600};
static const Throat lobber = {.hz = 165, .size = 1.06, .rasp = 0.85, .mask_hz = 840};
static const Throat ram = {.hz = 70, .size = 1.55, .rasp = 1};
static const Throat bellman = {.hz = 330, .size = 0.85, .rasp = 0.25, .mask_hz = 1100};
static const Throat riveter = {.hz = 98, .size = 1.1, .rasp = 0.6, .mask_hz = 540, .motor_hz = 31};
static const Throat keg_bearer = {.hz = 270, .size = 1, .rasp = 0.9, .mask_hz = 450};
static const Throat effigy = {.hz = 58, .size = 0.8, .rasp = 1, .mask_hz = 95};
static const Throat mask_host = {
    .hz = 180, .size = 1.2, .rasp = 0.2, .mask_hz = 620, .motor_hz = 140};

const Effect role_effects[] = {
    {"shieldman-alert", VOICE, .narrow = true, .throat = &shieldman, .line = line_challenge,
     .pace = 1.15},
    {"shieldman-pain", VOICE, .narrow = true, .db = -2, .throat = &shieldman, .line = line_hurt},
    {"shieldman-death", VOICE, .narrow = true, .throat = &shieldman, .line = line_dying,
     .parts = {{&iron_slam, .at = 0.45, .db = -4, .pitch = 1.5}}},
    // Mace on shield, twice.
    {"shieldman-warn", VOICE, .narrow = true,
     .patch = {{{IRON, .hz = 310, .decay = 0.25, .repeats = 1, .gap = 0.2}}}},
    {"shieldman-attack", VOICE, .narrow = true, .throat = &shieldman, .line = line_effort,
     .parts = {{&whoosh, .db = 2}}},
    {"shieldman-block", VOICE, .narrow = true, .db = -3,
     .patch = {{{IRON, .hz = 640, .decay = 0.3},
                {SINE, .db = -8, .hz = 2300, .bend = 1.6, .bend_time = 0.05, .decay = 0.2}}},
     .parts = {{&crack, .db = -3}}},

    {"sharpshooter-alert", VOICE, .narrow = true, .throat = &sharpshooter, .line = line_call,
     .pace = 0.7},
    {"sharpshooter-pain", VOICE, .narrow = true, .db = -2, .throat = &sharpshooter,
     .line = line_hurt},
    {"sharpshooter-death", VOICE, .narrow = true, .throat = &sharpshooter, .line = line_dying,
     .parts = {{&body_fall, .at = 0.5, .db = -7}}},
    // The bolt, then a thin whine that climbs until he fires.
    {"sharpshooter-warn", VOICE, .narrow = true, .db = -2,
     .patch = {{{SINE, .db = -7, .at = 0.12, .hz = 3300, .bend = 0.5, .bend_time = 0.4,
                 .attack = 0.1, .hold = 0.65, .decay = 0.1}}},
     .parts = {{&gun_action}}},
    {"sharpshooter-attack", VOICE, .narrow = true, .db = 2,
     .patch = {{{NOISE, .pass = BAND, .cutoff = 1700, .sweep = 3, .sweep_time = 0.02, .drive = 5,
                 .decay = 0.2, .repeats = 2, .gap = 0.21, .fade_db = 11},
                {SINE, .db = -3, .hz = 90, .bend = 8, .bend_time = 0.008, .decay = 0.2}}},
     .parts = {{&crack, .db = 2}}},

    {"lobber-alert", VOICE, .narrow = true, .throat = &lobber, .line = line_jeer},
    {"lobber-pain", VOICE, .narrow = true, .db = -2, .throat = &lobber, .line = line_hurt},
    {"lobber-death", VOICE, .narrow = true, .throat = &lobber, .line = line_wail,
     .parts = {{&body_fall, .at = 0.55, .db = -6}}},
    // A rag catches fire.
    {"lobber-warn", VOICE, .narrow = true, .parts = {{&fire_roar}}},
    {"lobber-attack", VOICE, .narrow = true, .db = -3, .throat = &lobber, .line = line_effort,
     .pace = 1.3},

    {"ram-alert", VOICE, .narrow = true, .throat = &ram, .line = line_roar},
    {"ram-pain", VOICE, .narrow = true, .db = -2, .throat = &ram, .line = line_hurt},
    {"ram-death", VOICE, .narrow = true, .throat = &ram, .line = line_wail,
     .parts = {{&body_fall, .at = 0.6, .pitch = 0.6}}},
    // Two snorts and a pawing hoof.
    {"ram-warn", VOICE, .narrow = true,
     .patch = {{{NOISE, .pass = BAND, .cutoff = 950, .q = 3, .shake = 0.9, .shake_hz = 55,
                 .attack = 0.02, .hold = 0.07, .decay = 0.12, .repeats = 1, .gap = 0.3},
                {SINE, .db = -2, .at = 0.17, .hz = 70, .bend = 2.5, .bend_time = 0.015,
                 .decay = 0.15, .repeats = 1, .gap = 0.3}}}},
    {"ram-attack", VOICE, .narrow = true, .throat = &ram, .line = line_rising,
     .patch = {{{SINE, .hz = 66, .bend = 3, .bend_time = 0.012, .decay = 0.1, .repeats = 6,
                 .gap = 0.11, .fade_db = 1}}}},
    {"ram-crash", VOICE, .narrow = true, .db = 3,
     .parts = {{&iron_slam, .pitch = 0.8},
               {&stone_grind, .at = 0.05, .db = -3},
               {&rumble, .db = -3}}},

    {"bellman-alert", VOICE, .narrow = true, .throat = &bellman, .line = line_call, .pace = 1.1},
    {"bellman-pain", VOICE, .narrow = true, .db = -2, .throat = &bellman, .line = line_hurt},
    {"bellman-death", VOICE, .narrow = true, .throat = &bellman, .line = line_wail,
     .parts = {{&gong, .at = 0.55, .db = -12, .pitch = 5.2}}},
    // He draws breath to yell, and the clapper touches once.
    {"bellman-warn", VOICE, .narrow = true, .throat = &bellman, .line = line_rising,
     .parts = {{&gong, .db = -10, .pitch = 5.2}}},
    {"bellman-attack", VOICE, .narrow = true, .db = 1,
     .patch = {{{BELL, .hz = 1144, .decay = 0.5, .repeats = 5, .gap = 0.13}}}},

    {"riveter-alert", VOICE, .narrow = true, .throat = &riveter, .line = line_jeer, .pace = 1.3},
    {"riveter-pain", VOICE, .narrow = true, .db = -2, .throat = &riveter, .line = line_hurt},
    {"riveter-death", VOICE, .narrow = true, .throat = &riveter, .line = line_dying,
     .parts = {{&mail_rattle, .at = 0.5, .db = -6}}},
    // A hot rivet hisses.
    {"riveter-warn", VOICE, .narrow = true, .db = -2, .parts = {{&hiss}}},
    {"riveter-warn-2", VOICE, .narrow = true, .throat = &riveter, .line = line_rising},
    {"riveter-attack", VOICE, .narrow = true, .patch = {{{IRON, .hz = 1480, .decay = 0.4}}},
     .parts = {{&wood_knock, .db = -3}}},
    {"riveter-raise", VOICE, .narrow = true,
     .patch = {{{IRON, .hz = 990, .decay = 0.15, .repeats = 2, .gap = 0.1},
                {SAW, .db = -4, .at = 0.1, .hz = 220, .bend = 0.3, .bend_time = 0.25, .unison = 3,
                 .pass = LOW, .cutoff = 1200, .attack = 0.3, .hold = 0.2, .decay = 0.3}}}},

    {"keg-bearer-alert", VOICE, .narrow = true, .throat = &keg_bearer, .line = line_rising,
     .pace = 1.2},
    {"keg-bearer-pain", VOICE, .narrow = true, .db = -2, .throat = &keg_bearer, .line = line_hurt},
    {"keg-bearer-death", VOICE, .narrow = true, .throat = &keg_bearer, .line = line_hurt},
    // A kettle about to boil over.
    {"keg-bearer-warn", VOICE, .narrow = true,
     .patch = {{{SQUARE, .hz = 1500, .bend = 0.5, .bend_time = 0.25, .pass = LOW, .cutoff = 3500,
                 .decay = 0.09, .repeats = 7, .gap = 0.07}}},
     .parts = {{&hiss, .db = -8}}},
    {"keg-bearer-attack", VOICE, .narrow = true, .throat = &keg_bearer, .line = line_effort},
    {"keg-bearer-fuse", VOICE, .narrow = true, .db = -8,
     .patch = {{{GRIT, .hz = 900, .pass = BAND, .cutoff = 4300, .q = 2, .shake = 0.7,
                 .shake_hz = 22, .attack = 0.08, .hold = 0.7, .decay = 0.25}}}},

    {"effigy-alert", VOICE, .narrow = true, .throat = &effigy, .line = line_roar, .pace = 0.8},
    {"effigy-pain", VOICE, .narrow = true, .db = -2, .throat = &effigy, .line = line_hurt},
    {"effigy-death", VOICE, .narrow = true, .throat = &effigy, .line = line_hurt,
     .parts = {{&stone_grind, .at = 0.1, .db = 3}}},
    // Stone shrieks on stone.
    {"effigy-warn", VOICE, .narrow = true,
     .patch = {{{SAW, .hz = 930, .bend = 0.7, .bend_time = 0.2, .unison = 3, .vibrato = 0.06,
                 .pass = BAND, .cutoff = 2100, .q = 3, .shake = 0.8, .shake_hz = 60, .attack = 0.03,
                 .hold = 0.35, .decay = 0.15}}}},
    {"effigy-attack", VOICE, .narrow = true, .parts = {{&whoosh}, {&stone_grind, .at = 0.06}}},
    {"effigy-grind", VOICE, .narrow = true, .db = -5, .parts = {{&stone_grind}}},

    {"mask-host-alert", VOICE, .narrow = true, .throat = &mask_host, .line = line_challenge,
     .pace = 1.3},
    {"mask-host-pain", VOICE, .narrow = true, .db = -2, .throat = &mask_host, .line = line_hurt},
    {"mask-host-death", VOICE, .narrow = true, .throat = &mask_host, .line = line_wail,
     .parts = {{&glass_ring, .at = 0.3, .db = -9}}},
    // Frost forms.
    {"mask-host-warn", VOICE, .narrow = true,
     .patch = {{{BELL, .hz = 2500, .bend = 0.75, .bend_time = 0.2, .attack = 0.25, .decay = 0.3}}}},
    {"mask-host-attack", VOICE, .narrow = true, .db = -3, .throat = &mask_host,
     .line = line_effort},

    // These two are for any kind that has none of its own.
    {"warn", VOICE, .narrow = true,
     .patch = {{{SAW, .hz = 330, .bend = 0.66, .bend_time = 0.12, .unison = 2, .pass = LOW,
                 .cutoff = 1800, .attack = 0.03, .hold = 0.3, .decay = 0.15}}},
     .parts = {{&gun_action, .db = -3, .pitch = 0.6}}},
    {"stagger", WORLD, .narrow = true,
     .parts = {{&mail_rattle, .pitch = 0.7}, {&wood_knock, .pitch = 0.6}}},

    {"firepot", WORLD, .narrow = true, .db = -2, .parts = {{&whoosh}, {&fire_roar, .db = -9}}},
    {"firepot-burst", WORLD, .narrow = true, .db = 2,
     .patch = {{{GRIT, .hz = 500, .pass = BAND, .cutoff = 2400, .q = 5, .decay = 0.2}}},
     .parts = {{&wood_knock, .pitch = 2}, {&fire_roar, .db = -2}}},
    {"flame-gout", WORLD, .narrow = true, .db = -2, .parts = {{&fire_roar}}},
    {"iron-bolt", WORLD, .narrow = true,
     .patch = {{{WIRE, .hz = 147, .bend = 1.5, .bend_time = 0.04, .decay = 0.5}}},
     .parts = {{&whoosh, .db = -3}}},
    {"hot-rivet", WORLD, .narrow = true,
     .patch = {{{IRON, .hz = 1750, .decay = 0.12},
                {SINE, .hz = 140, .bend = 4, .bend_time = 0.01, .decay = 0.1}}}},
    {"slag", WORLD, .narrow = true,
     .patch = {{{SINE, .hz = 210, .bend = 0.4, .bend_time = 0.04, .decay = 0.12, .repeats = 2,
                 .gap = 0.09, .fade_db = 3}}},
     .parts = {{&hiss, .db = -12}}},
    {"ice-shard", WORLD, .narrow = true, .db = -2,
     .parts = {{&glass_ring, .pitch = 1.3}, {&whoosh, .db = -6}}},
    {"shockwave", WORLD, .narrow = true, .db = 3,
     .patch = {{{SINE, .hz = 42, .bend = 4, .bend_time = 0.06, .decay = 0.7}}},
     .parts = {{&rumble}}},
    {"syringe-mist", WORLD, .narrow = true, .db = -5, .parts = {{&hiss}}},
    {0},
};
