// What is wrong with a level, and what can be done in it. docs/check.md lists the problems and says
// what the search takes into account.
#pragma once
#include "check/verdict.h"
#include "level/notes.h"

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
    Severity severity;
    Point tile;           // or NO_TILE
    TextPlace place;      // if the file has lines, and this has one that is not its tile's
    uint8_t difficulties; // those that it was found on
    const char *kind;     // the same pointer for all problems of one kind
    int others;           // further ones of its kind that are not listed
    uint8_t counted_on;   // the difficulties that those were found on
    char text[600];       // the cause, and after a semicolon the fix
} Problem;

typedef struct {
    Verdict finishes;
    char reason[400];          // why that is not known
    Loadout start;             // what it was finished with: a new game's, unless that is too little
    int total[GOAL_COUNT];     // as the tally counts them
    int most[GOAL_COUNT];      // that one finishing run can get
    bool is_most[GOAL_COUNT];  // or whether a run might get more
    Verdict all[GOAL_COUNT];   // whether that is all of them
    int rounds, rounds_needed; // from a pistol start, to kill all that can be killed
    int health, health_needed;
} Prospects;

// Starts zeroed.
typedef struct {
    int doors;
    int reachable_tiles; // that one run surely can stand on, on the difficulty with the most
    Verdict finishes;    // on every difficulty
    uint8_t endings;     // that might be had on any; all that it has, if none can
    Prospects prospects[DIFFICULTY_COUNT];
    Problem *problems; // errors first, once report_finish has run
    int problem_count;
    uint8_t difficulties; // those that new problems are found on; 0 for all
    bool out_of_memory;
} Report;

// Problems with one format are of one kind, and only the first few of a kind are listed.
// Returns the new problem, or NULL if it was only counted or was already there.
Problem *report_add(Report *report, Severity severity, Point tile, const char *format, ...)
    PRINTF_LIKE(4, 5);
#define report_warn(report, ...) report_add(report, SEVERITY_WARNING, __VA_ARGS__)

void report_add_note(Report *report, Severity severity, const Note *note);

// Sorts the problems, and adds to each one's text the difficulties and the number left out.
void report_finish(Report *report);

int report_count(const Report *report, Severity severity);
void report_free(Report *report);
