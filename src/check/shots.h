// Finds a place and an aim from which one round surely destroys an explosive or a cracked wall.
// Each candidate is fired in the simulation's model.
#pragma once
#include "check/moves.h"

// Whether the weapon's round goes just where it is aimed, and can destroy the target. Of those
// owned that would do just the same, only the first suits.
bool shot_suits(const Terrain *terrain, const Loadout *loadout, int target, int weapon);

// The shot that harms the player least, of those tried. Only a thorough search aims at anything but
// the target. The walk is left as it was.
bool shot_find(Walker *walker, Walk *walk, int target, int weapon, bool thorough, Move *out);

// Fills in the move's position, burst and cost, from its stand, door, angle and weapon.
bool shot_works(Walker *walker, Walk *walk, Move *move);

// Calls `visit` for the tiles in reach round the target, ring by ring, until it returns true.
bool shot_search_stands(const Terrain *terrain, const Walk *walk, int target, int radius,
                        bool (*visit)(void *context, int stand), void *context);
