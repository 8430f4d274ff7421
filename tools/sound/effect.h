// A sound effect as a row of a table: layers, a cry, jingles and shared parts, all in one room.
#pragma once
#include "master.h"
#include "synth.h"
#include "voice.h"

// The class sets the loudness and the room.
typedef enum { WEAPON, BLAST, VOICE, GIANT, GHOST, WORLD, PICKUP, MENU } EffectClass;

// A patch that several effects use: played once, or as an instrument if there is a tune.
typedef struct {
    const Patch *patch;
    double at, db, pitch;
    const char *tune; // see notation.h
    double bar_seconds;
} Part;

enum { EFFECT_PARTS = 4 };

typedef struct {
    const char *name;
    EffectClass kind;
    double db; // against the rest of its class
    const Throat *throat;
    Pose cry[CRY_POSES];
    Patch patch;
    Part parts[EFFECT_PARTS];
} Effect;

// Each table ends with a row that has no name.
extern const Effect weapon_effects[], world_effects[], pickup_effects[], menu_effects[];
extern const Effect soldier_effects[], boss_effects[], wraith_effects[], arsenal_effects[];

// Parts that more than one table uses.
extern const Patch blast, body_fall, iron_slam, wood_knock, crack, rumble, gun_action, clack, slide;

bool effect_render(Mix *out, const Effect *effect, Error *error);
