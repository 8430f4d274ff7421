// The one ray query: what do I meet first, where, and on which face?
// It crosses the grid tile by tile, and tests boxes by slabs and bodies as circles. Rays are level.
//
// It is exact. A position stands for the middle of its unit square, so a ray never runs along an
// edge or starts on one. A ray through the very corner of a box meets it.
#pragma once
#include "sim/world.h"

typedef enum {
    LAYER_NONE = 0,
    LAYER_WALLS = 1, // moving ones too, and whatever is outside the level
    LAYER_DOORS = 2, // the part that is shut
    LAYER_GRATES = 4,
    LAYER_COVER = 8, // crates, pillars and so on: see ItemDef.cover
    LAYER_EXPLOSIVES = 16,
    LAYER_ENEMIES = 32,
    LAYER_PLAYER = 64,
    LAYER_MISSILES = 128,    // the 1992 bosses', which are actors
    LAYER_PROJECTILES = 256, // those of the pool that are the enemy's
    LAYER_DRIFTERS = 512,    // which nothing can hurt

    LAYERS_OPAQUE = LAYER_WALLS | LAYER_DOORS,
    LAYERS_INCOMING = LAYER_MISSILES | LAYER_PROJECTILES,
} Layer;

enum {
    DOOR_THICKNESS = TILE_UNITS / 16, // and a grate's
    INCOMING_RADIUS = TILE_UNITS / 4, // generous, so that shooting one down is fair
};

typedef struct {
    Point origin;
    Point direction; // of any length up to 1 << 26 on either axis; with none, nothing is met
    int32_t range;   // 0 for no limit
    unsigned layers;
    int32_t radius; // added to that of every circle
    int32_t
        height; // if set, it flies at this height: over some walls, and into the wall over a door
    int32_t blind; // if set, a circle whose centre is less far along than this is passed

    // Actors to pass through, by index.
    const int *passed;
    int passed_count;
} Ray;

// A ray that starts inside something meets it at its origin, with no face.
typedef struct {
    Layer layer; // LAYER_NONE if nothing is met: the point is then where the ray ends
    Point point; // just outside what is met
    int32_t distance;

    // Of a box.
    Point tile;
    Direction face; // the way that it looks, or NO_DIRECTION
    Material material;
    Point exit; // just beyond its far side, in this tile

    // Of a circle.
    int index;    // of the actor or projectile
    int32_t miss; // by how much the ray passes its centre
} RayHit;

RayHit ray_cast(const World *world, const Ray *ray);

// Along the player's line of sight, turned by `aside`. It starts at the camera, but meets no body
// that is behind the player.
Ray ray_from_eye(const Player *player, int32_t aside, unsigned layers);

// Whether nothing of these layers lies between two positions.
bool ray_is_clear(const World *world, Point from, Point to, unsigned layers);

// The same ray, from beyond the box that it has met. False if no range is left.
bool ray_pass_box(Ray *ray, const RayHit *hit);

// Turns a vector as a face does that it strikes.
static inline Point reflected(Point vector, Direction face)
{
    Point normal = direction_steps[face];
    return (Point){normal.x ? -vector.x : vector.x, normal.y ? -vector.y : vector.y};
}
