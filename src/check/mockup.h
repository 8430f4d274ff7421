// Sets a part of the level, as a walk has left it, in a model that the simulation can play in.
#pragma once
#include "check/walk.h"
#include "sim/model.h"

typedef struct {
    Point low, high; // the tiles, which are clipped to the level; at most MODEL_MOST_SIDE across
    int door;        // one that stands open, or 0
    int foe;         // the tile of an enemy to fight, or 0; otherwise only obstacles are there
} Scene;

// What became of a round, by the scene that it was fired in.
typedef struct {
    uint64_t key;
    int tics; // from the trigger to the blast; 0 if there is none
    Point position;
} Flight;

struct Mockup {
    World *model;
    Point corner;   // the position in the level of the model's 0,0
    uint64_t shape; // a hash of what the model holds
    Events events;
    Flight flights[256];
};

// The tiles within `margin` of the box that holds both tiles.
Scene scene_around(Point first, Point second, int margin);

// NULL if memory runs out, or if the scene holds more enemies than a model can.
Mockup *mockup_set(Walker *walker, const Walk *walk, Scene scene);
void mockup_free(Mockup *mockup);

// An enemy's hit points in a scene with no foe: so many that what kills it does so on any
// difficulty.
int mockup_toughness(const Content *content, int kind);

// The tile of the terrain that holds a position of the model.
static inline int mockup_tile(const Mockup *mockup, const Terrain *terrain, Point position)
{
    return terrain_index(terrain, tile_of(point_add(position, mockup->corner)));
}
