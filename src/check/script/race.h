// Racing against a risky trigger's delay, as for a gate that shuts after some seconds.
//
// A sure walk then keeps the time. It is on one tile, and its only moves are to run somewhere, to
// do a deed other than a fight, and to wait. A generous walk has all the time that it likes, but
// for the doors that no run could reach.
#pragma once
#include "check/moves.h"
#include "check/script/progress.h"

enum {
    SURE_TICS_PER_TILE = 8, // a run takes 6.2
    DOOR_TICS = 75,         // to open one
    DEED_TICS = 20,
};

static inline bool walk_is_racing(const Walker *walker, const Walk *walk)
{
    return walk->timer_count > 0 && !walker->terms.generous;
}

// Adds to the walker's moves those of a walk whose timers are running.
void race_list(Walker *walker, const Walk *walk);

// Fires the timers that run out meanwhile.
void race_pass_time(Walker *walker, Walk *walk, int tics);

// For a generous walk that has just set off its timers: bars the doors that are too far away.
void race_rule_out(Walker *walker, Walk *walk);

// A MOVE_RUN goes to `target`, and a MOVE_WAIT does so and stays until a timer runs out.
void race_make(Walker *walker, Walk *walk, const Move *move);
bool race_works(Walker *walker, Walk *walk, Move *move);

// After race_works: the tile that the run comes to that one from.
int race_came_from(const Walker *walker, int tile);
