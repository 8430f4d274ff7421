// A short way from the start to an exit, with the moves that it takes. It is the walk that proved
// the verdict, less what it can do without.
#pragma once
#include "check/moves.h"
#include "level/notes.h"

typedef struct {
    int step; // it is made on Route.tiles[step]
    MoveKind kind;
    int weapon;
    Point target;
    Point door;     // to shoot through, or NO_TILE; the route comes by it just before
    Point position; // of a shot or a fight
    int32_t angle;  // of a shot
    Cost cost;

    // On a scripted level.
    TriggerEvent event; // of a deed; one that enters ends on the next tile, or in `door`
    int thing;          // that it wounds or kills; or the trigger that a MOVE_WAIT waits for
    bool is_remote;     // it is a fight from `position`
    bool is_race;       // a risky timer runs afterwards; if not, all timers are waited for
} RouteMove;

typedef struct {
    Point *tiles; // each beside the last, but where a teleport leads
    int count;    // 0 if no way is known
    RouteMove *moves;
    int move_count;
    bool is_race; // from the start
} Route;

// It keeps clear of secrets if it can. `start` is the level's Prospects.start.
bool route_find(Route *out, const Level *level, int difficulty, Rules rules, const Loadout *start,
                Error *error);
void route_free(Route *route);

// The same on a terrain whose start is free.
bool route_find_on(Route *out, const Terrain *terrain, Terms terms, Error *error);

// Leaves out of a sure walk's moves those that it can finish without. False if memory ran out.
bool route_prune(Walker *walker, Move *moves, int *count);

// Begins a walk in which moves are to be made by hand, and makes one that works. Each leaves the
// reach worked out. The first is false if memory ran out.
bool route_begin(Walker *walker, Walk *walk);
void route_go_on(Walker *walker, Walk *walk, const Move *move);

// route_trace.c: the tiles that lead from each move to the next, by the keys and rounds that they
// need, and then to an exit. With `made`, all moves are made before the first step. The route is
// left empty if there is no way. False if memory ran out.
bool route_trace(Route *out, Walker *walker, const Move *moves, int count, bool made);
