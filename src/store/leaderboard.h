// Ranks verified runs. Those that meet on a board were played on the same course, difficulty and
// rules, with the same modifiers and the same kind of controls, and with no aid. A run stands on
// the board of each category that it is in.
#pragma once
#include "store/verification.h"

// Any text is printable, and belongs to the leaderboard.
typedef struct {
    char *file;
    char *why; // it was rejected; NULL if it is ranked, and only then does the rest apply
    char *course, *note, *warnings; // the note says what sets it apart from today's like it
    Name runner, version, modifiers;
    int32_t tics;
    int64_t time;
    int pauses;
    Setup setup;
    int first_level;
    bool is_bundled;
    unsigned categories;
    uint64_t contest; // a hash of all that a board's runs share, but the category
    uint64_t inputs;  // and of its seed and commands
} BoardRun;

typedef struct {
    const BoardRun *like; // one whose words for the course most of them share
    bool has_namesake;    // another contest has those words too, so it needs its note
    Category category;
    const BoardRun **runs; // the fastest first
    int count;
} Board;

// Starts zeroed.
typedef struct {
    BoardRun *runs; // in the order given
    int run_count, rejected_count;
    Board *boards;
    int board_count;
} Leaderboard;

// All three fail only if memory runs out.
bool leaderboard_add(Leaderboard *all, const char *file, const Verification *found, Error *error);
bool leaderboard_reject(Leaderboard *all, const char *file, const char *why, Error *error);

// Once, at the end. Of runs with the same inputs, it keeps the one with the earliest date.
bool leaderboard_rank(Leaderboard *all, Error *error);
void leaderboard_free(Leaderboard *all);

// Equal times share a place. `before` is that of the run above.
static inline int board_place(const Board *board, int index, int before)
{
    return index > 0 && board->runs[index]->tics == board->runs[index - 1]->tics ? before
                                                                                 : index + 1;
}

// One page that needs no other file and runs no script.
void leaderboard_write_page(Buffer *out, const Leaderboard *all);
