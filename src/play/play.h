// A game in play, on the maps in use: it is begun, stepped 70 times a second, recorded, restarted,
// rewound and reloaded here, and saved by play/saves.h. It knows no screen, and is told how time
// passes.
//
// A call that succeeds in beginning, going on, restarting, rewinding or reloading leaves the player
// at the start of something: `start` says of what, and the caller then shows the level afresh.
#pragma once
#include "play/game_options.h"
#include "play/maps.h"
#include "play/reload.h"
#include "play/run.h"
#include "store/progress.h"

typedef enum {
    START_NEW_GAME,
    START_LOADED,
    START_NEXT_LEVEL,
    START_AFTER_DEATH,
    START_MAP_EDITED,
    START_RESTARTED, // a speedrun
    START_REPLAYED,  // the level, from the pause menu
    START_REWOUND,
} LevelStart;

// Starts zeroed, but for the host and the options.
typedef struct {
    Host host;
    GameOptions next_game; // the first game uses up the level, the difficulty and the place
    Maps maps;

    Game *game; // or NULL, and then the rest means nothing
    LevelStart start;
    Run run;
    Reload reload;
    bool mapper_is_away;   // in the editor: time stands still, but their saves still show
    double steps_owed;     // to the time that has passed
    int steps_since_end;   // of the level, by a death or an exit
    unsigned new_bests;    // BEST_ bits: what the level just finished has beaten
    int32_t saved_at_tics; // on the run's clock
    bool score_is_entered;
    Path quick_save_loaded; // that this game was loaded from; or empty
} Play;

// Ends any game, closes the maps in use, and takes the set in their place. NULL for none.
void play_use_maps(Play *play, LevelSet *set);

// A game on the maps in use, by `next_game`, that is not yet in play. Level 0 is the one that the
// options name, or else the first. NULL on failure.
Game *play_create_game(Play *play, int level_number, int difficulty, Error *error);

// Each ends any game, and takes this one, which is on the maps in use.
void play_begin(Play *play, Game *game);
void play_begin_speedrun(Play *play, Game *game, const Speedrun *speedrun);
void play_begin_loaded(Play *play, Game *game, bool stays_timed);

// Closes the recording and frees the game, if there is one. It saves nothing.
void play_end(Play *play);

// A frame passes its time, and then plays a step for as long as it can claim one.
void play_pass_time(Play *play, double seconds);
bool play_claim_step(Play *play);

// Both are on the wall clock, in seconds.
typedef struct {
    double now;
    double shown_until; // frames have been given their time up to here, or have lost it
} StepTime;

void play_step(Play *play, Command command, StepTime time, Events *events);

// Once a frame, stepping or not. A speedrun counts its pauses, and shows them with its time.
void play_tick(Play *play, bool paused, double now);

// After a death or a finished level. On failure the game is as it was.
bool play_go_on(Play *play, Error *error);

// A new attempt at the speedrun in play. A takeover begins again where it first did.
bool play_restart(Play *play, Error *error);

// Starts the level in play again, in a new recording. On the game's first level that is simply a
// new game; later it is an aid. On failure the game is as it was.
bool play_replay_level(Play *play, int difficulty, Error *error);

// Practice within the level, for a game with an attempt. False if there is nowhere to go back to.
bool play_rewind(Play *play, int steps);
bool play_return_to_mark(Play *play);

// Once a frame of play. True if the options ask for reloading, and the level or its pictures have
// just been swapped for newer ones. `assets` are those of the maps in use.
bool play_reload(Play *play, Assets *assets, double now);
