// Gear that leaves a dying figure. A landing says where a thing ends up, and each picture of the
// death finds it further along the way. Pose the figure first, as that places the camera.
//
//     m->space = gear_space(scene, body.sides[RIGHT].hand, &mace_landing);
//     sculpt_mace(m);
#pragma once
#include "figures/pose.h"

typedef struct {
    Placing rest; // on the viewer's axes, so that it lies as clearly in view after any fall
    float peak;   // the height to which a blast throws it
    float spin;   // degrees that it has rolled by then
} Landing;

extern const Landing landing_mask, landing_muzzle, landing_helmet, landing_gun;

// Where something held at `held` is now: there still, unless the figure is dying.
Space gear_space(const Scene *scene, Space held, const Landing *landing);

// Enters the space of something that only a blast tears off. Give the result to gear_end once it
// is sculpted, so that it does not burn with the body.
int gear_begin(Scene *scene, Space worn, const Landing *landing);
void gear_end(Scene *scene, int first_part);
