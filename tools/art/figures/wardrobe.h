// Clothes and armour that fit any body. `bulk` is thickness as a share of a guard's.
#pragma once
#include "figures/dyes.h"
#include "figures/gear.h"
#include "figures/heads.h"
#include "figures/rig.h"
#include "props/forms.h"

// Paints everything of the latest part between two heights of the current space.
void paint_band(Model *m, const Surface *surface, float low, float high);

// A pair of horns or strands, one each side of x = 0. See add_curve.
void add_curves(Model *m, Vec from, Vec via, Vec to, float from_radius, float to_radius);

// Begins a part for the trunk, and leaves the model in the chest's space for painting it.
void wear_trunk(const Body *body, const Surface *surface, float waist_radius);

// Bloodies the latest part, which should cover the chest, if the body has been hit.
void wear_wound(const Body *body, const Surface *blood);

void wear_belt(const Body *body, const Surface *strap, float radius);
void wear_epaulettes(const Body *body, float size);
void wear_sleeves(const Body *body, const Surface *cloth, const Surface *cuff, float bulk);
void wear_bare_arms(const Body *body, const Surface *bracer, float bulk);
void wear_gloves(const Body *body, const Surface *glove, float bulk);
void wear_boots(const Body *body, const Surface *trousers, const Surface *boot, float bulk);

typedef struct {
    const Surface *cloth, *hem;
    float length; // as a share of the thigh
    float waist_radius, hem_radius;
    float opening; // half the gap at the front of the hem
} Skirt;

// The tails of a coat, which follow the thighs. Leaves the model in a space that runs down them.
void wear_skirt(const Body *body, Skirt skirt);

// Hangs from the shoulders in folds. `width` is half the hem's.
void wear_cape(const Body *body, const Surface *cloth, const Surface *hem, float length,
               float width);

typedef struct {
    const Surface *plate, *edge, *joint;
    float bulk;
} Armour;

void wear_pauldrons(const Body *body, Armour armour);
void wear_plated_arms(const Body *body, Armour armour);
void wear_plated_legs(const Body *body, Armour armour);
