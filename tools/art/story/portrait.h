// A bare head, with enough detail to fill a picture. Its radius is 8, like any figure's.
#pragma once
#include "sculpt/model.h"

typedef struct {
    const Surface *hair;
    float beard; // how far it hangs below the chin; 0 for none
    float mane;  // how far the hair falls down the back
    float smile; // how far the corners of the mouth are raised
    bool eyes_shut;
} Portrait;

extern const Surface hair_brown, hair_black, hair_red, hair_white;

// In the current space. It bears the marks of the rivets.
void sculpt_portrait(Model *m, const Portrait *portrait);
