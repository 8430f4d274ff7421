// What an enemy is about to do, or cannot do: its line of aim, the glint of its warning pose, the
// dust of its charge and the stars of its daze. All come from the world as it stands, so they are
// right after a load or a seek.
#pragma once
#include "render/renderer.h"
#include "sim/world.h"

void warnings_draw(Renderer *renderer, const World *world, Vec2 eye, float tics);
