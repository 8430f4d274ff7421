// A short way from the start to the exit, by the keys that it needs, for showing on a plan.
#pragma once
#include "check/terrain.h"

typedef struct {
    Point *tiles; // the caller frees them
    int count;    // 0 if no way is known
} Route;

// It keeps clear of secrets if it can.
bool route_find(Route *out, const Level *level, int difficulty, Rules rules, Error *error);
