// hope.h for a scripted level: what a walk could come to if triggers only ever helped. Nothing
// closes or is taken away, every teleport can be undone, and there is no hurry.
#pragma once
#include "check/hope.h"

// With the keys as given; returns those that it came across. The tiles that it gets to are left
// visited, and Walker.relaxed is left with the things that it spawns.
uint16_t relaxed_hope(Walker *walker, const Walk *walk, uint16_t keys, Hope *hope);
