// Motes that drift with the wind. They are a function of the time, so they need no state.
#pragma once
#include "render/renderer.h"
#include "sim/world.h"

void wind_draw(Renderer *renderer, const World *world, Vec2 eye, double tics);
