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
} RouteMove;

typedef struct {
    Point *tiles;
    int count; // 0 if no way is known
    RouteMove *moves;
    int move_count;
} Route;

// It keeps clear of secrets if it can. `start` is the level's Prospects.start.
bool route_find(Route *out, const Level *level, int difficulty, Rules rules, const Loadout *start,
                Error *error);
void route_free(Route *route);

// route_trace.c: the tiles that lead from each move to the next, by the keys and rounds that they
// need, and then to an exit. With `made`, all moves are made before the first step. The route is
// left empty if there is no way. False if memory ran out.
bool route_trace(Route *out, Walker *walker, const Move *moves, int count, bool made);
