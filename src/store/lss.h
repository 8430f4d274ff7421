// A personal best as a LiveSplit splits file (.lss), in game time and real time, with
// the history of attempts.
#pragma once
#include "game/run_text.h"
#include "store/history.h"

typedef struct {
    char text[3 * sizeof(Name)];
} LssName;

#define LSS_DIFFICULTY_WORDS ", difficulty " // in every category's name

// The game knows its own splits again by these, when LiveSplit's server names them.
LssName lss_category_name(const Course *course, Category category);
LssName lss_segment_name(const Name *level, Outcome exit);

void lss_write(Buffer *out, const Records *records, const History *history, Category category);

// "00:01:02.3428571", as both that file and LiveSplit's server take a time.
ClockText lss_time_text(int32_t tics);
