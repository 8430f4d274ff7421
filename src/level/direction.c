#include "level/direction.h"

const char *const direction_names[NO_DIRECTION + 1] = {"east",       "north-east", "north",
                                                       "north-west", "west",       "south-west",
                                                       "south",      "south-east", "none"};

const Point direction_steps[NO_DIRECTION + 1] = {{1, 0},  {1, -1}, {0, -1}, {-1, -1}, {-1, 0},
                                                 {-1, 1}, {0, 1},  {1, 1},  {0, 0}};
