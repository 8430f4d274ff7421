// The bot's runs behind the title: after the picture has shown for a while, one fades in, and then
// the picture comes back. They are silent, write nothing, and are loaded only when they are due.
// A copy of the 1992 game shows its own demos instead.
#pragma once
#include "screens/replay_viewer.h"
#include "shell/app.h"

#define ATTRACT_WAIT_SECONDS 8.0

// Starts zeroed, and must not move in memory.
typedef struct {
    double idle_since;
    bool playing;
    ReplayViewer viewer;
    int shown; // how many have been begun
    bool has_no_demos;
    double steps_owed;
    float darkness; // of a fade, from 0 to 1
} Attract;

// Back to the picture, and the wait begins again.
void attract_stop(Attract *attract, double now);

// Returns whether the picture is moving. `now` is by system_seconds. Without the focus it rests.
bool attract_update(Attract *attract, App *app, bool focused, double now, double seconds);

// Fills the target.
void attract_draw(Attract *attract, App *app, Image target);
