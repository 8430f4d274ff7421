// The deaths that figures share: pitching forward when struck from behind, and being thrown by a
// blast. The figure still faces +z; it is the camera that goes round behind it.
#pragma once
#include "figures/pose.h"

// The pose of a two-legged figure, in a scene whose fall is not FALL_FRONT.
Pose fall_pose(const Scene *scene);

// Turns and tips the camera for those falls, and leaves it alone in any other scene.
void fall_place_camera(Scene *scene);
