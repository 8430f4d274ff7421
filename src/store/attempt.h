// One attempt, from its first step until it is finished or given up: its replay on disk, its
// scorecard, its place in the records, and the way back for practice. It knows no window or clock.
//
// A file that cannot be written never stops the game: the fault is left in `problem`, and what
// was to be written is kept, and tried again until the attempt ends.
#pragma once
#include "game/timeline.h"
#include "store/history.h"
#include "store/record_folder.h"
#include "store/recorder.h"
#include "store/replay_file.h"

typedef struct {
    Path home;
    const LevelSet *set;
    Origin origin;
    int64_t time;
    Scorecard card;
    Timeline timeline;
    Recorder recorder;
    ReplayFile file;
    bool recording;
    bool promoted; // the file is among the finished runs
    bool stalled;  // the last write to it failed, and that has been said

    // For playing an ending over. Only one that beats those before is kept with the finished runs.
    int32_t kept_tics;
    size_t unclosed_size; // of the recording, with its checksum there
    uint32_t unclosed_checksum;

    // Until the run ends, these are of the end that it is likeliest to take.
    CourseMap map;   // has no ends if the course is not known
    Records before;  // as they stood at the start, to compare with
    Records records; // with what this attempt has added
    bool counted;    // among the attempts, as it began with no aid
    bool records_changed;
    int unstored_attempts, unstored_finishes;
    unsigned beaten; // the categories in which it set a record

    History history; // this attempt alone, until it is stored

    int level_position; // where in the timeline the level was entered
    Error problem;      // empty, or for the owner to show and clear
} Attempt;

// For a game that has just been started, loaded, or changed by anything but a step or
// game_continue. `map` is known from an earlier attempt on the same level store, or NULL.
// NULL if memory runs out.
Attempt *attempt_start(const Game *game, RunLabel label, const CourseMap *map, const char *home,
                       Error *error);

// Closes the replay, writes the records and frees the attempt, which may be NULL. `game` is for a
// last hash; pass NULL if it has since been changed or freed.
bool attempt_end(Attempt *attempt, const Game *game, Error *error);

// After each step that the game played.
void attempt_step(Attempt *attempt, const Game *game, Command command, const Events *events,
                  RealTime real);

// Puts every step so far on disk, as before a pause.
void attempt_flush(Attempt *attempt, RealTime real);

// Practice, within the level, even once it is finished. These two return whether the game has
// changed; it then has a new world, is GAME_PLAYING, and has AID_REWIND.
bool attempt_rewind(Attempt *attempt, Game *game, int steps);
bool attempt_return_to_mark(Attempt *attempt, Game *game);
void attempt_set_mark(Attempt *attempt);
