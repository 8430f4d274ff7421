// Plays the real simulation by commands alone, as a player could. It knows nothing of the checker.
#pragma once
#include "sim/world.h"

void puppet_step(World *world, Command command);
void puppet_face(World *world, int32_t angle);

// In a straight line, to the very unit, or until it is teleported. False if something is in the
// way.
bool puppet_walk(World *world, Point position);

// Faces a neighbouring tile, and presses Use.
void puppet_use(World *world, Point tile);

// Opens the door on a neighbouring tile, if it has one, and waits for it.
void puppet_open(World *world, Point tile);

// Fires once. False if the weapon cannot be taken in hand.
bool puppet_fire(World *world, int weapon, int32_t angle);

// Until nothing flies, burns, slides or changes its form; and until the doors that can shut have
// done so.
void puppet_wait(World *world);
void puppet_wait_for_doors(World *world);
void puppet_wait_for_triggers(World *world);
