// Things drawn flat, on top of a rendered model. Find where with camera_project, whose z is
// ignored here. The same seed always draws the same stamp.
#pragma once
#include "ramp.h"
#include "sculpt/vec.h"

// A muzzle flash: a star of nine uneven points with a white heart.
void stamp_flash(Canvas *canvas, const Ramp *ramp, Vec centre, float radius, int seed);

// Drops of blood, or sparks, flying from `from` to about `to`.
void stamp_spray(Canvas *canvas, const Ramp *ramp, Vec from, Vec to, int drops, int seed);
