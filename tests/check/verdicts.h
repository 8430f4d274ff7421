// Holds the verdict on a typed map against what is expected, and against the real simulation.
#pragma once
#include "check/check.h"

// `words` are those of the error, or of the reason for not knowing.
void assert_verdict(const char *map, Verdict verdict, const char *words);
