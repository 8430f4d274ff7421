// Everything about runs that the window adds to store/attempt.h: every game is recorded, and a
// speedrun also has its clock, restart key, practice, ghost and LiveSplit. play.c calls the hooks.
#pragma once
#include "app/play.h"
#include "platform/livesplit.h"
#include "store/attempt.h"
#include "store/ghost.h"

typedef struct {
    RunGoal goal;
    bool set_seed; // otherwise each attempt draws its own
    Path ghost;    // a replay to race; empty for the personal best
} Speedrun;

// Starts zeroed.
typedef struct {
    Attempt *attempt; // NULL with no game in play
    RealTime real;
    double began_at, paused_at; // 0 before the first step, and while not paused

    bool timed; // it is a speedrun, and the rest applies
    bool starting;
    Speedrun speedrun;
    int first_level;
    Input rewinding; // the input that is being held for it
    double steps_to_rewind;
    Ghost ghost;
    Path ghost_path; // from which it was loaded, or tried
    GhostFigure figure;
    LiveSplit livesplit;
} Runs;

// Takes the game, as play_begin does.
bool runs_begin_speedrun(App *app, Game *game, const Speedrun *speedrun, Error *error);
void runs_restart(App *app);

// Hooks, in the order of a game's life.
void runs_level_started(App *app, LevelStart start);
void runs_view_changed(App *app);
void runs_stepped(App *app, Command command, const Events *events);
void runs_game_ending(App *app);

// Once a frame on any screen, and for any action that no screen took.
void runs_tick(App *app);
void runs_act(App *app, Input input, Action action);

// Once a frame of play. True if it has used the time, and no step is to be played.
bool runs_rewind(App *app, double seconds);

// NULL unless a ghost is on the level.
const GhostFigure *runs_ghost(const App *app);

// The clock and splits, if they are wanted. Returns how far to the right they reach, or 0.
int runs_draw(App *app, Image target);

static inline bool runs_speedrun_is_finished(const Runs *runs)
{
    return runs->timed && runs->attempt && runs->attempt->card.finished;
}
