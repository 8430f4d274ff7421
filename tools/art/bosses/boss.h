// What one form of a boss must supply. It is sculpted as a figure is, standing on y = 0 and facing
// +z in a frame of 128 units, and is then magnified to its size. So it can use the figures' rig
// and wardrobe. Most forms keep a table with a row for each Picture, where zero means "as usual".
#pragma once
#include "bosses/flares.h"
#include "figures/figure.h"

// clang-format off
typedef enum {
    STAND,
    WALK_1, WALK_2, WALK_3, WALK_4,
    PAIN_1, PAIN_2,
    WARN, STRIKE, RECOVER,
    WARN_2, STRIKE_2, RECOVER_2,
    DEATH_1, DEATH_2, DEATH_3, DEATH_4, DEATH_5, DEATH_6, DEATH_7, REMAINS,
    PICTURE_COUNT,
    // A form that can be dazed has these in place of a second attack.
    DAZED_1 = WARN_2, DAZED_2, DAZED_3,
} Picture;
// clang-format on

// One picture being sculpted.
typedef struct {
    Picture picture;
    float phase; // of whatever flickers or sways, in turns; a walk takes one
    bool is_item;
    Model *model;
    Flares *flares;
    Scene scene; // for the rig and wardrobe
} Sitting;

// A picture of a boss that is also an item's.
typedef struct {
    const char *name;
    Picture picture;
} Likeness;

typedef struct {
    const char *name;
    void (*sculpt)(Sitting *sitting);
    int tiles; // the side of its frame
    bool front_only, never_walks;
    Likeness items[2];
} Boss;

static inline bool picture_is_walk(Picture picture)
{
    return picture >= WALK_1 && picture <= WALK_4;
}

static inline bool picture_is_pain(Picture picture)
{
    return picture == PAIN_1 || picture == PAIN_2;
}

// How far a picture is from `first` to `last`, held between 0 and 1.
static inline float picture_share(Picture picture, Picture first, Picture last)
{
    return limited(((float)picture - (float)first) / (float)(last - first), 0, 1);
}

static inline float sway(float turns)
{
    return sinf(radians(360 * turns));
}

extern const Boss boss_iron_juggernaut, boss_iron_tyrant, boss_unmasked_tyrant;
extern const Boss boss_rail_founder, boss_pouring_founder, boss_molten_founder;
extern const Boss boss_mask_idol, boss_flying_mask, boss_mask_host, boss_first_mask;
