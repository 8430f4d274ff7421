// Numbers with units, as people type them and as the rules hold them: "1.64 tiles a second" is 1535
// units a tic. A value is rounded down, and is written with the fewest decimals that give it back.
#pragma once
#include "core/text/phrase.h"

typedef enum {
    MEASURE_COUNT, // a whole number of things
    MEASURE_LENGTH,
    MEASURE_SPEED,
    MEASURE_TIME,         // must say tics or seconds
    MEASURE_TIME_IN_TICS, // may say seconds
    MEASURE_ANGLE,
    MEASURE_HUNDREDTHS,
} Measure;

typedef struct {
    Measure measure;
    int low, high; // as held
} MeasureLimits;

// On failure each stays on the word at fault.
bool measure_read(int *out, Phrase *phrase, MeasureLimits limits, Error *error);

// "3", "1 to 64 tics" or "6-13".
bool measure_read_range(int *low, int *high, Phrase *phrase, MeasureLimits limits, Error *error);

// Whether a factor such as "x2", "x 0.5", "2x" or "150%" is next; if so, steps over it.
bool factor_take(double *out, Phrase *phrase);

// Rounds to the nearest, and refuses a result outside the limits.
bool measure_multiply(int *value, double factor, MeasureLimits limits, Error *error);

void measure_write_number(Buffer *out, int value, Measure measure);

// With its unit.
void measure_write(Buffer *out, int value, Measure measure);
