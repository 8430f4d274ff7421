// The iron mask that every soldier wears, the face under it, and the helmet round it.
#pragma once
#include "figures/rig.h"

// The army's iron mask, in the current space, for a head of radius 8. `eyes` is NULL for dark ones.
void sculpt_mask(Model *m, const Surface *iron, const Surface *eyes);
void paint_eyes(Model *m, const Surface *eyes, Vec left_eye);

// The man under the mask, in the current space.
void sculpt_bare_face(Model *m);

// Begins a part: a round helmet that frames the mask, and flares to `neck_radius`.
void sculpt_helmet(Model *m, const Surface *surface, float neck_radius);

// Enters the head's space and puts the mask on it. A blast tears it from the face.
void wear_mask(const Body *body, const Surface *iron, const Surface *eyes);

// Calls `sculpt` in the head's space, or wherever a blast has thrown what the head wore.
void wear_headgear(const Body *body, void (*sculpt)(const Body *body));
