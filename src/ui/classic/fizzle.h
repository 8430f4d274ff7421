// The 1992 dissolve: a picture gives way pixel by pixel, in an order that looks like chance. A
// shift register of 17 bits names each pixel of a 512 x 256 screen once.
#pragma once
#include "ui/classic/canvas.h"

enum { FIZZLE_STEPS = 131071, FIZZLE_SLOW = 914, FIZZLE_FAST = 3200 }; // the last two in a tic

// Starts zeroed.
typedef struct {
    int steps;
    uint32_t number;
    bool turned[256][512];
} Fizzle;

// Goes on until it has taken so many steps in all.
void fizzle_advance(Fizzle *fizzle, double steps);

static inline bool fizzle_is_done(const Fizzle *fizzle)
{
    return fizzle->steps == FIZZLE_STEPS;
}

// Covers the pixels of `area` that have had their turn or, to uncover a picture, those that have
// not. They are as large as those of `screen`.
void fizzle_paint(const Fizzle *fizzle, bool uncovers, uint32_t colour, Rect screen, Image area);
