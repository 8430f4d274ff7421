// What follows a level for the owner of the 1992 game, from that copy's pictures: the fizzle of a
// death, the tally, the victory run or the boss's death again, the summary and the ending text.
// The game has already ended or stands still, so none of it is in a replay or on a clock, and a
// key skips each part. A speedrun has none of them.
#pragma once
#include "screens/screens.h"
#include "ui/hud_bar.h"

// Whether the game in play is shown this way.
bool classic_scenes_apply(const App *app);

// The level has been won, and its scene should begin at once.
bool classic_finale_is_due(const App *app);

// In place of show_level_end. False if it has nothing to show.
bool show_classic_end(App *app);

// The rest is for this folder.
void show_classic_death(App *app);
void show_classic_tally(App *app);
void show_classic_finale(App *app);
void show_classic_ending(App *app);

enum { DEATH_COLOUR = 4 };

// The start of each scene's state.
typedef struct {
    double tics;
    bool was_skipped; // for the scene to clear
} Beat;

// A ScreenKind's event. For a moment it takes no key, as a finger may still be on the trigger.
bool beat_handle_event(App *app, void *state, const InputEvent *event, Action action);

// Lets time pass, and returns whether a key has asked to go on.
bool beat_pass(Beat *beat, double seconds);

// Pages come up out of black.
void beat_fade_in(const Beat *beat, Image target);

// The 1992 screen's size in that target, which is what gives a fizzle its grain.
Rect classic_screen_rect(const App *app, Image target);
