// Finds which trigger a dead end waits for, and what that trigger waits for in turn.
#pragma once
#include "check/report.h"
#include "check/script/progress.h"

typedef struct {
    const Trigger *trigger; // NULL if there is none
    int tile;               // where the player must get to, to set it off; 0 if that has been done
    const char *what;       // is there
    bool is_absent;         // and nothing that can fire spawns it
} Opener;

// For a scripted door, wall or piece of furniture.
Opener opener_find(const Terrain *terrain, const Walk *walk, int obstacle);

// The same for the trigger that spawns an absent thing.
Opener opener_of_thing(const Terrain *terrain, const Walk *walk, const Thing *thing);

// The same for a trigger or a scripted boss that gives one of those endings.
Opener opener_of_ending(const Terrain *terrain, const Walk *walk, unsigned endings);

// Whether it is a barred door, or something that a trigger removes.
bool obstacle_is_scripted(const Terrain *terrain, const Walk *walk, int tile);

// Where a trigger on the tile or beside it teleports the player to, or 0.
int teleport_from(const Terrain *terrain, int tile);

typedef struct {
    const char *goal;
    int tile; // of the gate or the absent thing that waits; 0 for the level's end
    Opener opener;
    int obstacle; // the first on the way to the opener's tile: -1 for none, and 0 if walls cut it
                  // off
} Impasse;
void opener_report(Report *report, Severity severity, const Terrain *terrain, const Walk *walk,
                   Impasse impasse);
