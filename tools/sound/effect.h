// A sound effect as a row of a table: layers, a cry, jingles and shared parts, all in one room.
#pragma once
#include "master.h"
#include "synth.h"
#include "voice.h"

// The class sets the loudness and the room.
typedef enum {
    WEAPON,
    BLAST,
    VOICE,
    GIANT,
    GHOST,
    WORLD,
    PICKUP,
    MENU,
    FOOTSTEP,
    AMBIENCE
} EffectClass;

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
    const Pose *line; // a cry that several throats share, in place of that
    double pace;      // how many times as long it takes
    bool narrow;      // saved at half the rate and with half the room, to keep its file small
    Patch patch;
    Part parts[EFFECT_PARTS];
} Effect;

// Each table ends with a row that has no name.
extern const Effect weapon_effects[], world_effects[], pickup_effects[], menu_effects[];
extern const Effect soldier_effects[], boss_effects[], wraith_effects[], arsenal_effects[];
extern const Effect role_effects[], giant_effects[], place_effects[], subject_effects[];

// Parts that more than one table uses.
extern const Patch blast, body_fall, iron_slam, wood_knock, crack, rumble, gun_action, clack, slide;

extern const Patch mail_rattle, whoosh, hiss, ratchet, fire_roar, stone_grind, glass_ring, gong;

// Cries that several throats share; in lines.c.
extern const Pose line_challenge[], line_call[], line_jeer[], line_roar[], line_effort[],
    line_rising[];
extern const Pose line_hurt[], line_dying[], line_wail[];

// Whether it is a spoken alert, and if so another way of saying it, for a take from 2 to
// ALERT_TAKES.
enum { ALERT_TAKES = 3 };
bool effect_is_alert(const Effect *effect);
Effect effect_take(const Effect *effect, int take, const char *name);

bool effect_render(Mix *out, const Effect *effect, Error *error);
