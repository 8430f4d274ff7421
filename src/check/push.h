// Pushing walls: where one stops, the ways in which a push can turn out, and which need no search.
#pragma once
#include "check/moves.h"

// Where the wall would stop; the wall's own tile if it cannot move.
int push_resting_place(const Terrain *terrain, const Walk *walk, Push push);

// Whether the player is at it, it would move, and a sure walk knows how far.
bool push_is_possible(Walker *walker, const Walk *walk, Push push);

// The push with nothing done to hinder the wall.
Move push_plain(const Terrain *terrain, const Walk *walk, Push push);

// That one and, for a generous walk, the tricks: the wall is stopped short, by the player or by
// what has since gone, or the player runs past its resting place first. Returns their number.
enum { MAX_PUSH_OUTCOMES = 5 };
int push_outcomes(Walker *walker, const Walk *walk, Push push, Move out[MAX_PUSH_OUTCOMES]);

void push_make(Walker *walker, Walk *walk, const Move *move);
bool push_works(Walker *walker, Walk *walk, Move *move);

// safe_push.c

// Whether pushing now is at least as good as anything else that could be done with that wall.
bool push_is_safe(Walker *walker, const Walk *walk, Push push, bool cheaply);

// Whether the player could still get everywhere that they can now.
bool push_keeps_reach(Walker *walker, const Walk *walk, Push push);

// The tiles that a marker claims, itself first. Returns their number.
enum { MAX_CLAIMS = 9 };
int marker_claims(const Terrain *terrain, int marker, int out[MAX_CLAIMS]);
void marker_count_claims(const Terrain *terrain, Walk *walk, int marker, int change);
