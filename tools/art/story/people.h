// People with bare faces, on the figures' rig.
#pragma once
#include "figures/rig.h"
#include "story/portrait.h"

enum { PERSON_HEAD_HEIGHT = 89 };

typedef struct {
    Portrait portrait;
    const Surface *coat;
    Turn gaze;
    const Arms *arms;                // if they do not hang
    void (*dress)(const Body *body); // adds whatever else is worn or held
} Person;

// The player, in a greatcoat and a pack.
extern const Person person_soldier;

void sculpt_person(Model *m, const Person *person);

// The steel shoulders of the garrison.
void wear_guard_pauldrons(const Body *body);
