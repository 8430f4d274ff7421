// Which of LiveSplit's segments a finished level belongs to. Its splits are a fixed list, while a
// run can take a secret floor or another exit; a time in the wrong segment would be a false best.
//
// A list of splits is held as lines of text: the category's name, then each segment's.
#pragma once
#include "store/records.h"

typedef struct {
    uint64_t segments[LEVEL_SET_MAX_LEVELS]; // hashes of their names
    int count;                               // 0 if the splits are of another course
    int next;
    Category category;
} SplitPlan;

// What LiveSplit has said of the splits that it has open. Only its newer servers say anything.
typedef struct {
    int count;    // 0 if it is not known
    Buffer lines; // empty if they are not known
} OpenSplits;

// Goes by the open splits if they are the game's own. Otherwise they are taken to follow the
// course's latest export, or else its best run, or else the usual exits.
void split_plan_make(SplitPlan *out, const OpenSplits *open, const char *home, const CourseMap *map,
                     const Records *records, Category category);

enum { SPLIT_NOTHING = -1, SPLIT_GIVE_UP = -2 };

// For the leg just finished: how many segments to skip before splitting, or one of those two.
int split_plan_follow(SplitPlan *plan, const Scorecard *card);

// Writes a best as a .lss file in the player's folder, and notes its splits for the plan.
bool splits_export(Path *out, const char *home, const Records *records, Category category,
                   Error *error);
