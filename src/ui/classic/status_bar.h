// The 1992 status bar, from a copy's own pictures.
#pragma once
#include "sim/world.h"
#include "ui/classic/canvas.h"

enum { BAR_LOCKS = 2 }; // the first two, gold and silver, have a place on it

// What the face shows that the world does not hold. Starts zeroed.
typedef struct {
    bool grins, was_paused;
    bool syringe_is_near, is_grey;
} BarFace;

void bar_face_step(BarFace *face, const World *world, const Events *events);

typedef struct {
    const World *world;
    int floor;
    int score; // which a tally holds back while it counts
    BarFace face;
} StatusBar;

// Into the canvas's last 40 rows.
void status_bar_draw(Canvas *canvas, const StatusBar *bar);
