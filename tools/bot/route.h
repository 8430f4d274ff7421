// Route finding: a survey gives the cost of walking to every tile, through any door that the player
// can open, and then a trail can be laid to one of them.
#pragma once
#include "sim/world.h"

enum { COST_PER_TILE = 10, UNREACHABLE = INT32_MAX };

typedef struct {
    int32_t cost;
    uint8_t arrival; // the Direction of the last step
    uint8_t ground;
    bool queued;
} Surveyed;

typedef struct {
    int width, height;
    Surveyed *tiles;
    Point *queue;
    Point *trail; // from the end back to the player
    int waypoint; // the place in it that is being walked to; 0 is the end
} Route;

// It is safe to free after a failure.
bool route_create(Route *out, const World *world);
void route_free(Route *route);

void route_survey(Route *route, const World *world);
int32_t route_cost(const Route *route, Point tile);

// The tile must be reachable.
void route_lay_trail(Route *route, Point end);

// Whether it lies where a drifter could soon touch whoever stands there.
bool route_is_near_drifter(const Route *route, Point tile);
