// Turns the pieces of a ray into the frame's patches, group by group from the left.
#pragma once
#include "render/column_ray.h"

// For columns that all show what the ray does, and that follow those added last.
void patches_add(const Caster *caster, const RayView *view, int first, int end);
