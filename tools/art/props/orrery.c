// The court's orrery. Each orbit carries several worlds that are alike, so that the picture loops
// after a small part of a turn.
#include "figures/wardrobe.h"
#include "props/prop.h"

enum { SUN_HEIGHT = 316, MERIDIAN_RADIUS = 178 };

static const Surface sunlight = {&ramp_fire, .tone = 0.02F};
static const Surface brass = {&ramp_brass, FINISH_METAL, .tone = 0.04F, .unshadowed = true};

typedef struct {
    float radius, pitch, roll;
    int worlds;
    float direction;
    const Surface *surface;
    float size;
} Orbit;

static const Orbit orbits[] = {
    {78, 32, -30, 3, 1, &prop_ruby, 11},
    {128, 24, 22, 4, -1, &prop_sapphire, 18},
    {222, 15, -8, 7, 1, &prop_china, 15},
};

static void sculpt_frame(Model *m)
{
    lathe(m, &prop_gunmetal,
          (Station[]){{66, 0}, {66, 10}, {56, 16}, {52, 74}, {62, 80}, {62, 86}, {0, 0}});
    paint_band(m, &surface_coat, 20, 70);
    piece(m, &brass, hoop(14, 59, 4));
    add(m, hoop(82, 61, 4.5F));
    lathe(m, &brass,
          (Station[]){{44, 86},
                      {20, 100},
                      {12, 116},
                      {24, 130},
                      {10, 142},
                      {4, 160},
                      {4, 494},
                      {9, 497},
                      {0.5F, 507},
                      {0, 0}});
    step_into(m, vec(0, SUN_HEIGHT, 0), 0, 0, 0);
    piece(m, &brass, facing_disc(vec(0, 0, 0), MERIDIAN_RADIUS + 2, 4));
    carve(m, facing_disc(vec(0, 0, 0), MERIDIAN_RADIUS - 18, 9));
    paint(m, &surface_coat, facing_ring(vec(0, 0, 4), MERIDIAN_RADIUS - 8, 6));
    for (int i = 0; i < 36; i++) {
        step_into(m, vec(0, 0, 0), 0, 0, 10);
        piece(m, &brass, ball(vec(0, MERIDIAN_RADIUS - 8, 4), i % 3 == 2 ? 5 : 2));
    }
}

static void sculpt_orbit(Model *m, const Orbit *orbit, float phase)
{
    Space sun = step_into(m, vec(0, 0, 0), 0, 0, orbit->roll);
    step_into(m, vec(0, 0, 0), 0, orbit->pitch, 0);
    piece(m, &brass, hoop(0, orbit->radius, 3.4F));
    for (int i = 0; i < orbit->worlds; i++) {
        float angle = 360 * ((float)i + orbit->direction * phase) / (float)orbit->worlds;
        Vec at = vec_around(angle, orbit->radius, 0);
        piece(m, orbit->surface, ball(at, orbit->size));
        shade(m, -0.2F, box(vec_add(at, vec(0, orbit->size * 0.4F, 0)), vec(30, 1.4F, 30), 0));
        piece(m, &prop_copper, cylinder(vec(0, 0, 0), at, 1.6F));
    }
    m->space = sun;
}

static void animate_orrery(Model *m, float phase)
{
    sculpt_gear(m, &brass, vec(0, 46, 60), 30, 12, 90 * phase);
    for (int side = -1; side <= 1; side += 2)
        sculpt_gear(m, &prop_copper, vec(46 * (float)side, 46, 54), 21, 9, 10 - 120 * phase);
    step_into(m, vec(0, SUN_HEIGHT, 0), 0, 0, 0);
    for (int i = 0; i < COUNT_OF(orbits); i++)
        sculpt_orbit(m, &orbits[i], phase);
    piece(m, &sunlight, ball(vec(0, 0, 0), 36));
    Space sun = m->space;
    m->space = space_scaled(space_moved(sun, vec(0, 2, 18)), 2.6F);
    sculpt_mask(m, &prop_gold, NULL);
    for (int i = 0; i < 16; i++) {
        m->space = space_turned(sun, 0, 0, 22.5F * ((float)i - 2 * phase));
        piece(m, &sunlight, squashed(upright(32, i % 2 ? 52 : 64, 7, 0.5F), 0.5F));
    }
}

const Prop orrery_props[] = {
    {"items/orrery", sculpt_frame, animate_orrery, .frames = 12, .pitch = 2, .tiles = 4},
    {0},
};
