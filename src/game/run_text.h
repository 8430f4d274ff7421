// The times, aids and rules of a run as people read them, alike on screen, in files and in
// messages.
#pragma once
#include "core/text/name.h"
#include "game/scorecard.h"

typedef struct {
    char text[24];
} ClockText;

// "1:02.34" or "1:01:02.34", rounded down. No two tics look alike, as a hundredth is shorter.
ClockText clock_text(int32_t tics);

// The same for a time on the wall clock.
ClockText real_time_text(int64_t milliseconds);

// "+2.34", or "-1:02.34": the first time less the second, as clock_text shows each of them.
ClockText clock_difference_text(int32_t tics, int32_t against);

// The names of the bits that are set, with commas between them.
Name names_of_bits(unsigned bits, const char *const *names, int count);

// "classic"; "modern", for the modern rules of any release; or "custom".
const char *rules_name(Rules rules);

// Why the run is not in a category: "left 2 kills, 1 secret on floor 3". Empty if it still is.
Name miss_text(const Scorecard *card, Category category);

// "1 pause", "2 pauses" or "no pauses".
Name count_text(int count, const char *noun);

extern const char *const difficulty_labels[DIFFICULTY_COUNT];
