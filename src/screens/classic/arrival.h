// How a level begins with the 1992 screens: after "Get Psyched", or fizzling in from the red of a
// death. It is a part of the play screen, so that the key which skips it also plays.
#pragma once
#include "shell/app.h"
#include "ui/classic/fizzle.h"

typedef enum { ARRIVAL_OVER, ARRIVAL_LOADING, ARRIVAL_FIZZLE } ArrivalKind;

// Starts zeroed.
typedef struct {
    ArrivalKind kind;
    double tics;
    Fizzle fizzle;
} Arrival;

void arrival_begin(Arrival *arrival, const App *app);
void arrival_skip(Arrival *arrival);

// Once a frame. While it is true, the game stands still.
bool arrival_holds_play(Arrival *arrival, double seconds);

// Over the view. False if it is over, and has drawn nothing.
bool arrival_draw(const Arrival *arrival, App *app, Image target);
