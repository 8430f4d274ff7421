// What lies under a point of the picture: for the crosshair's marker, and for picking by mouse.
#pragma once
#include "render/renderer.h"
#include "sim/ray.h"
#include "view/art.h"

typedef enum { PICK_FLOOR, PICK_CEILING, PICK_HIT } PickKind;

typedef struct {
    PickKind kind;
    RayHit hit;     // for the floor or ceiling, only its tile, point and distance
    int32_t height; // in units
} Pick;

// `spot` is measured from the middle of the picture, in half widths, to the right and up.
Pick aim_pick(const World *world, Camera camera, Vec2 spot);

// The other way. False if the place is behind the eye.
bool aim_project(Camera camera, Vec2 position, float height, Vec2 *spot);

// The ring is red, and on the target, if the weapon in hand has one: see sim/targeting.h.
// Otherwise it is pale, and on whatever the crosshair is on.
typedef struct {
    RayHit hit;
    bool red;
} AimRing;

AimRing aim_ring(const World *world, Camera camera);
void aim_draw_marker(Renderer *renderer, const Art *art, const World *world, Camera camera);

// The ring's two pictures. False if memory runs out.
bool aim_make_rings(Image *out);
