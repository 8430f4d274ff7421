// The two scenes that end an episode of the 1992 game: the hero's run to freedom, and a boss's
// death shown again. Both begin after the level has ended, and only read its world, so no rule,
// replay or clock knows of them. Each moment is a function of the tics since the scene began.
#pragma once
#include "view/view.h"

typedef enum { FINALE_NONE, FINALE_RUN, FINALE_REPLAY } FinaleKind;

// Which one the way that this level ended calls for.
FinaleKind finale_kind(const World *world);

typedef struct {
    FinaleKind kind;
    World *world;   // a copy, to draw; the boss rises again in it
    Strip pictures; // the hero, or the replay's caption
    Point camera;   // where it comes to rest
    int32_t angle;
    int boss; // among the actors
    int tics; // that it lasts
} Finale;

// `last_blow` is where the player stood at the kill. False, with nothing to free, if there is no
// such scene or the art lacks the hero.
bool finale_create(Finale *out, const World *world, Assets *assets, Point last_blow);
void finale_free(Finale *finale);

// Poses its world for that moment, and gives the camera.
Cutaway finale_pose(Finale *finale, float tics);

// Whether the hero shouts or the boss screams at this tic, as the event that sounds like it.
bool finale_event(const Finale *finale, int tic, Event *out);
