// Route finding: a survey gives the cost of walking to every tile, through any door that the player
// can open, and then a trail can be laid to one of them.
#pragma once
#include "bot/guide.h"
#include "sim/world.h"

enum { COST_PER_TILE = 10, UNREACHABLE = INT32_MAX };

typedef struct {
    int32_t cost;
    uint8_t arrival;  // the Direction of the last step
    int32_t teleport; // the tile that the step was onto, from 1, if that led here
    uint8_t ground;
    bool queued;
} Surveyed;

typedef struct {
    const Guide *guide; // or NULL
    int width, height;
    Surveyed *tiles;
    Point *queue;
    Point *trail; // from the end back to the player
    int waypoint; // the place in it that is being walked to; 0 is the end
} Router;

// It is safe to free after a failure.
bool router_create(Router *out, const World *world);
void router_free(Router *router);

void router_survey(Router *router, const World *world);
int32_t router_cost(const Router *router, Point tile);

// The tile must be reachable. The trail ends sooner if it comes to a teleport.
void router_lay_trail(Router *router, Point end);

// Whether it lies where a drifter could soon touch whoever stands there.
bool router_is_near_drifter(const Router *router, Point tile);
