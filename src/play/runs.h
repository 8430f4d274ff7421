// Everything about runs that the window adds to store/attempt.h: every game is recorded, and a
// speedrun also has its clock, restart key, practice, ghost and LiveSplit. play.c calls the hooks.
#pragma once
#include "platform/livesplit.h"
#include "play/play.h"
#include "play/run_clock.h"
#include "store/attempt.h"
#include "store/ghost.h"

typedef struct {
    RunGoal goal;
    bool set_seed; // otherwise each attempt draws its own
    Path ghost;    // a replay to race; empty for the personal best
} Speedrun;

typedef struct {
    Action action;
    Input input;
    double at;
} KeyPress;

// Starts zeroed.
typedef struct {
    Attempt *attempt; // NULL with no game in play
    RunClock clock;

    bool timed;                   // it is a speedrun, and the rest applies
    bool starting, quick_loading; // the game that is about to begin is this speedrun's
    bool is_loaded;               // from a save, whose levels may not be the course's
    Speedrun speedrun;
    CourseMap map; // has no ends until the first attempt has found it
    Setup setup;
    int first_level;
    bool is_placed; // by --at
    GhostPose start;
    KeyPress unconfirmed;
    Input rewinding; // the input that is being held for it
    double steps_to_rewind;
    Ghost ghost;
    int64_t ghost_time; // with its tics, the best that was loaded or tried; or -1 for a chosen file
    int32_t ghost_tics;
    GhostFigure figure;
    LiveSplit livesplit;
    Records expected; // as the run began, before its exit was known
    SplitPlan split_plan;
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

// Before anything else sees an action. One that would cost a long run is held back, as
// ACTION_NONE, until its key is pressed again or held.
Action runs_guard(App *app, const InputEvent *event, Action action);

// Once a frame of play. True if no step is to be played: the run is being rewound, or its clock
// is waiting for the first press.
bool runs_rewind(App *app, double seconds);

// Between runs.c and speedrun_keys.c.
void runs_confirm_held_key(App *app, double now);
void runs_show_earlier_world(App *app);

// NULL unless a ghost is on the level.
const GhostFigure *runs_ghost(const App *app);

// The clock and splits, if they are wanted. Returns how far to the right they reach, or 0.
int runs_draw(App *app, Image target);

static inline bool runs_speedrun_is_finished(const Runs *runs)
{
    return runs->timed && runs->attempt && runs->attempt->card.finished;
}
