// The sawmill's logs, and the great wooden machines that are built of them.
#include "core/random.h"
#include "figures/heads.h"
#include "props/fire.h"
#include "props/forms.h"
#include "props/prop.h"

enum { WHEEL_SPOKES = 12, WHEEL_RADIUS = 214, WHEEL_AXLE = 256 };

static const Ramp ramp_sapwood = {.keys = {0x38200C, 0x98682C, 0xE0B468, 0xFFECB4}};
static const Ramp ramp_foam = {.keys = {0x285878, 0x68A8C8, 0xC8E8F0, 0xFFFFFF}};
static const Surface sapwood = {&ramp_sapwood, .tone = 0.16F, .grain = 0.07F,
                                .grain_size = {2, 2, 2}};
static const Surface stream = {&ramp_foam, .tone = 0.1F, .grain = 0.4F, .grain_size = {1.5F, 16, 4},
                               .unshadowed = true};

// Lies along the current space's z axis, with its sawn end at `end`.
static void sculpt_log(Model *m, Vec end, float length, float radius)
{
    Space outer = step_into(m, end, 0, 90, 0);
    piece(m, &prop_bark, upright(-length, 0, radius, radius));
    paint(m, &sapwood, upright(-1, 1, radius - 1.6F, radius - 1.6F));
    shade(m, -0.2F, hoop(0, radius * 0.52F, 0.6F));
    shade(m, -0.3F, ball(vec(0, 0, 0), 1.4F));
    m->space = outer;
}

// Its grain runs from one end to the other.
static void sculpt_beam(Model *m, Vec from, Vec to, float half_width)
{
    Space outer = m->space, along = space_between(from, to, vec(0, 0, 1));
    float length = vec_length(vec_sub(to, from));
    m->space = space_within(&outer, &along);
    piece(m, &prop_staves,
          box(vec(0, length / 2, 0), vec(half_width, length / 2, half_width), 1.5F));
    for (int end = 0; end < 2; end++) {
        float y = end ? length - 22 : 14;
        paint(m, &prop_iron, layer(y, y + 8));
        paint(m, &prop_silver, facing_disc(vec(0, y + 4, 0), 1.7F, 30));
    }
    m->space = outer;
}

static void sculpt_log_pile(Model *m)
{
    Random random = {2};
    for (int row = 0; row < 4; row++) {
        for (int i = 0; i < 4 - row; i++) {
            Vec end = vec(19.4F * ((float)i - 1.5F + 0.5F * (float)row), 10 + 16.6F * (float)row,
                          random_real(&random, 26, 33));
            sculpt_log(m, end, 60, random_real(&random, 9, 10.4F));
        }
    }
    piece(m, &prop_staves, cone(vec(41, 0, 16), vec(43, 36, 16), 2.4F, 2.4F));
    twin(m);
}

static void sculpt_saw_bench(Model *m)
{
    for (int side = -1; side <= 1; side += 2) {
        float z = 12 * (float)side;
        piece(m, &prop_staves, bar(vec(40, 0, z * 1.3F), vec(34, 36, z), 3, 3));
        twin(m);
    }
    piece(m, &prop_planks, box(vec(0, 15, 14), vec(38, 2.4F, 1.6F), 0.5F));
    piece(m, &sapwood, upright(0, 11, 24, 3));
    piece(m, &prop_planks, box(vec(0, 37, 0), vec(50, 3.4F, 17), 1));
    Space bench = step_into(m, vec(16, 44, 3), 0, 0, 0);
    piece(m, &prop_silver, facing_disc(vec(0, 0, 0), 23, 0.8F));
    for (int i = 0; i < 18; i++) {
        step_into(m, vec(0, 0, 0), 0, 0, 20);
        add(m, squashed(cone(vec(0, 20, 0), vec(-4, 29, 0), 4, 0.4F), 0.3F));
    }
    shade(m, -0.16F, facing_ring(vec(0, 0, 0), 15, 1.3F));
    m->space = bench;
    shade(m, 0.25F, bar(vec(16, 44, 3), vec(0, 72, 3), 3, 3));
    piece(m, &prop_red_paint, facing_disc(vec(16, 44, 4), 6, 2));
    piece(m, &prop_iron, facing_ring(vec(16, 27, 19), 8, 1.8F));
    add(m, ball(vec(16, 27, 19), 3));
    add(m, box(vec(16, 27, 19), vec(8, 1, 1), 0));
    step_into(m, vec(-52, 50, 3), -90, 0, 0);
    sculpt_log(m, vec(0, 0, 0), 46, 10);
}

static void sculpt_rope(Model *m, Vec from, Vec to)
{
    piece(m, &prop_wicker, cylinder(from, to, 1.7F));
}

// A crate of masks in a sling, under a hook at the origin.
static void sculpt_load(Model *m)
{
    piece(m, &prop_red_paint, ellipsoid(vec(0, 20, 0), vec(9, 13, 6)));
    piece(m, &prop_iron, facing_ring(vec(0, 2, 0), 6, 2.2F));
    step_into(m, vec(0, -62, 0), 14, 0, 3);
    for (int i = -2; i <= 2; i++) {
        piece(m, &prop_planks, box(vec(0, 11 * (float)i, 0), vec(32, 5.3F, 24), 0.8F));
        shade_all(m, i % 2 ? 0.06F : 0.16F);
    }
    piece(m, &prop_staves, box(vec(29, 0, 0), vec(4, 28, 26), 0.8F));
    twin(m);
    sculpt_rope(m, vec(0, 60, 0), vec(29, 27, 26));
    twin(m);
    m->space = space_scaled(space_moved(m->space, vec(0, 1, 17)), 1.6F);
    sculpt_mask(m, &surface_mask, NULL);
}

static void sculpt_crane(Model *m)
{
    const Vec heel = {-128, 290, 20}, peak = {196, 468, 20}, cap = {0, 490, 0};
    sculpt_masonry(m, &prop_limestone, vec(0, 0, 0), vec(60, 10, 40), 2);
    sculpt_beam(m, vec(0, 40, 0), cap, 13);
    piece(m, &prop_verdigris, upright(488, 504, 22, 1));
    for (int side = -1; side <= 1; side += 2)
        sculpt_beam(m, vec(50 * (float)side, 36, 0), vec(8 * (float)side, 200, 0), 7);
    sculpt_beam(m, heel, peak, 10);
    sculpt_beam(m, vec(6, 226, 4), vec(122, 424, 4), 7);
    sculpt_beam(m, vec(-6, 236, 4), vec(-74, 320, 4), 6);
    piece(m, &prop_iron, facing_disc(vec(0, 360, 30), 15, 2));
    piece(m, &surface_steel, ball(vec(0, 360, 31), 5));
    piece(m, &prop_iron, cylinder(vec(0, 480, 14), peak, 2));
    piece(m, &prop_iron, cylinder(vec(0, 480, 14), heel, 2));
    sculpt_gear(m, &prop_verdigris, vec(0, 104, 22), 44, 18, 0);
    sculpt_gear(m, &prop_copper, vec(38, 63, 24), 17, 9, 10);
    sculpt_gear(m, &prop_copper, vec(190, 462, 34), 19, 15, 0);
    sculpt_rope(m, vec(30, 130, 16), vec(176, 470, 34));
    sculpt_rope(m, vec(206, 462, 34), vec(206, 320, 34));
    sculpt_masonry(m, &prop_rock, vec(-118, 196, 20), vec(28, 9, 20), 3);
    for (int side = -1; side <= 1; side += 2)
        sculpt_chain(m, &surface_steel, vec(-118, 290, 32), vec(-118 + 20 * (float)side, 248, 38));
    step_into(m, vec(206, 296, 34), 0, 0, 0);
    sculpt_load(m);
}

// One spoke's share of the wheel, pointing up from the axle.
static void sculpt_wheel_sector(Model *m)
{
    for (int side = -1; side <= 1; side += 2) {
        float z = 30 * (float)side;
        sculpt_beam(m, vec(0, 20, z), vec(0, WHEEL_RADIUS + 4, z + 3), 6);
        shade_all(m, side < 0 ? -0.2F : 0.06F);
        Space spoke = step_into(m, vec(0, 0, z), 0, 0, 180.0F / WHEEL_SPOKES);
        piece(m, &prop_planks, box(vec(0, WHEEL_RADIUS - 16, 0), vec(60, 22, 4), 0));
        trim(m, hollowed(facing_disc(vec(0, 0, 0), WHEEL_RADIUS - 14, 60), 28));
        paint(m, &prop_verdigris, facing_ring(vec(0, 0, 0), WHEEL_RADIUS, 7));
        shade(m, -0.25F, facing_ring(vec(0, 0, 4), WHEEL_RADIUS - 17, 0.8F));
        piece(m, &prop_planks, box(vec(0, 112, 0), vec(30, 5, 3.5F), 1));
        shade_all(m, side < 0 ? -0.2F : 0);
        m->space = spoke;
    }
    for (int i = 0; i < 2; i++) {
        step_into(m, vec(0, 0, 0), 0, 0, 180.0F / WHEEL_SPOKES);
        piece(m, &surface_wood, box(vec(0, WHEEL_RADIUS + 4, 0), vec(3.4F, 26, 27), 1));
        paint(m, &prop_olive, layer(WHEEL_RADIUS + 20, WHEEL_RADIUS + 40));
    }
}

static void animate_water_wheel(Model *m, float phase)
{
    Space ground = step_into(m, vec(0, WHEEL_AXLE, 0), 0, 0, 360 * phase / WHEEL_SPOKES);
    sculpt_gear(m, &prop_verdigris, vec(0, 0, 40), 58, 3 * WHEEL_SPOKES, 0);
    for (int i = 0; i < WHEEL_SPOKES; i++)
        sculpt_wheel_sector(m);
    // Water drains from the paddles as they rise.
    m->space = ground;
    for (int i = 0; i < 22; i++) {
        float age = fmodf(phase + 0.37F * (float)i, 1), x = -222 + 4.4F * (float)i;
        float top = WHEEL_AXLE - sqrtf(224 * 224 - x * x), y = top - (top - 40) * age * age;
        piece(m, &stream, capsule(vec(x, y, 36), vec(x, y - 8 - 22 * age, 36), 1, 2.4F));
    }
}

static void sculpt_mill_race(Model *m)
{
    for (int side = -1; side <= 1; side += 2)
        sculpt_beam(m, vec(54 * (float)side, 50, 56), vec(6 * (float)side, WHEEL_AXLE, 56), 9);
    sculpt_beam(m, vec(-48, 140, 62), vec(48, 140, 62), 7);
    piece(m, &prop_iron, box(vec(0, WHEEL_AXLE, 58), vec(22, 18, 11), 4));
    piece(m, &prop_copper, rounded(facing_disc(vec(0, WHEEL_AXLE, 66), 11, 9), 3));
    sculpt_masonry(m, &prop_limestone, vec(0, 0, 58), vec(76, 10, 18), 3);
    part(m, &stream, 6);
    for (int i = -7; i <= 7; i++)
        add(m, ellipsoid(vec(28 * (float)i, 0, 10), vec(26, i % 2 ? 16 : 22, 44)));
    trim(m, box(vec(0, 30, 0), vec(250, 30, 60), 0));
}

static void foam_water_wheel(const Take *take)
{
    for (int i = 0; i < 26; i++) {
        float age = fmodf(take->phase + 0.38F * (float)i, 1), x = 100 + 4.2F * (float)i;
        Vec at = vec(i % 2 ? x : -x, 14 + 46 * age * (1.3F - age), 50);
        fire_draw_vapour(take->canvas, &ramp_foam, camera_project(take->camera, at), 9 + 8 * age,
                         1.2F - age);
    }
}

const Prop timber_props[] = {
    {"items/log-pile", sculpt_log_pile, .yaw = 24, .pitch = 8},
    {"items/saw-bench", sculpt_saw_bench, .yaw = 16, .pitch = 11},
    {"items/crane", sculpt_crane, .yaw = 8, .pitch = 1, .tiles = 4},
    {"items/water-wheel", sculpt_mill_race, animate_water_wheel, foam_water_wheel, .frames = 8,
     .yaw = 14, .tiles = 4},
    {0},
};
