// The furniture of the bosses' halls. Most of it stands two tiles high.
#include "core/random.h"
#include "figures/wardrobe.h"
#include "props/fire.h"
#include "props/prop.h"

static const Surface granite = {&ramp_stone, FINISH_LEATHER, .tone = 0.05F, .grain = 0.09F,
                                .grain_size = {2, 4, 2}};

static void sculpt_plinth(Model *m)
{
    piece(m, &granite, box(vec(0, 4, 0), vec(28, 4, 28), 1));
    piece(m, &granite, hoop(10.5F, 23, 3.5F));
    piece(m, &surface_brass, hoop(15, 21.5F, 1.6F));
}

static void sculpt_great_pillar(Model *m)
{
    sculpt_plinth(m);
    piece(m, &granite, fluted(upright(-400, 114, 24, 19), 18, 1));
    trim(m, layer(8, 114));
    for (int drum = 1; drum < 5; drum++)
        shade(m, -0.25F, layer(15 + 20 * (float)drum, 15.6F + 20 * (float)drum));
    piece(m, &prop_iron, upright(62, 84, 21, 21));
    paint_band(m, &surface_brass, 62, 64);
    paint_band(m, &surface_brass, 82, 84);
    piece(m, &surface_brass, hoop(108, 20.5F, 1.6F));
    piece(m, &granite, fluted(upright(109, 121, 19, 26), 12, 1.2F));
    piece(m, &granite, box(vec(0, 124.5F, 0), vec(28, 3.5F, 28), 1));
    m->space = space_scaled(space_moved(m->space, vec(0, 73.5F, 17)), 0.95F);
    sculpt_mask(m, &surface_mask, NULL);
}

// What is left of a great pillar: low enough to walk over and to see past.
static void sculpt_rubble(Model *m)
{
    Random random = {4};
    piece(m, &granite, fluted(cylinder(vec(-40, 16, -8), vec(-8, 18, -20), 18), 18, 1.2F));
    carve(m, turned(box(vec(-2, 38, -14), vec(14, 12, 30), 0), 0, 0, 30));
    piece(m, &surface_brass, turned(ring(vec(26, 12, -8), 19, 2), 0, 12, -22));
    for (int i = 0; i < 34; i++) {
        float out = 9 * sqrtf((float)i), size = random_real(&random, 0.7F, 1.2F) * (11 - out / 8);
        Vec at = vec_around(137.5F * (float)i, out, size * 0.6F + greater(14 - out / 2, 0));
        at.z *= 0.6F;
        float yaw = random_real(&random, 0, 90), roll = random_real(&random, -40, 40);
        piece(m, &granite, turned(box(at, vec(size, size * 0.6F, size * 0.8F), 1), yaw, 20, roll));
    }
    m->space = space_scaled(space_turned(space_at(vec(16, 14, 30)), -15, -30, 25), 1.4F);
    sculpt_mask(m, &surface_mask, NULL);
}

// Its back is a fan of blades, hung with the masks of those who made it.
static void sculpt_throne(Model *m)
{
    for (int step = 0; step < 3; step++) {
        float half = 50 - 8 * (float)step, y = 2.5F + 5 * (float)step;
        piece(m, &granite, box(vec(0, y, 0), vec(half, 2.5F, half * 0.7F), 0.6F));
        paint(m, &surface_brass, box(vec(0, y, 0), vec(15, 4, 60), 0));
        paint(m, &prop_velvet, box(vec(0, y, 0), vec(13.5F, 4, 60), 0));
    }
    for (int i = -6; i <= 6; i++) {
        float angle = radians(9.5F * (float)i), reach = (i % 2 ? 70 : 82) - 0.5F * (float)(i * i);
        Vec root = vec(2 * (float)i, 42, i % 2 ? -20 : -17);
        Vec tip = vec_along(root, vec(sinf(angle), cosf(angle), 0), reach - fabsf((float)i));
        piece(m, i % 2 ? &prop_iron : &surface_steel,
              squashed(cone(root, vec_mix(root, tip, 0.75F), 3, 5), 0.4F));
        add(m, squashed(cone(vec_mix(root, tip, 0.75F), tip, 5, 0.2F), 0.4F));
    }
    piece(m, &surface_brass, box(vec(0, 56, -13), vec(20, 41, 3), 2));
    piece(m, &prop_velvet, box(vec(0, 62, -10), vec(16, 30, 3), 3));
    for (int i = 0; i < 4; i++) {
        shade(m, -0.3F, ball(vec(7, 50 + 11 * (float)i, -7), 1.3F));
        twin(m);
    }
    piece(m, &prop_iron, box(vec(0, 26, 0), vec(24, 11, 15), 1.5F));
    piece(m, &prop_velvet, box(vec(0, 39, 2), vec(18, 3.5F, 15), 3));
    Space whole = m->space;
    for (int side = -1; side <= 1; side += 2) {
        float x = 24 * (float)side;
        m->space = whole;
        piece(m, &prop_iron, box(vec(x, 34, 2), vec(5.5F, 19, 16), 1.5F));
        paint_band(m, &surface_brass, 15, 19);
        piece(m, &surface_brass, box(vec(x, 54, 2), vec(6.5F, 2, 17), 1.5F));
        m->space = space_scaled(space_moved(whole, vec(x, 43, 14)), 0.8F);
        sculpt_mask(m, &surface_mask, NULL);
    }
    m->space = space_scaled(space_moved(whole, vec(0, 98, -12)), 1.25F);
    sculpt_mask(m, &surface_brass, &glow_ember);
}

static void sculpt_crucible(Model *m)
{
    piece(m, &prop_iron, rounded(upright(16, 74, 24, 38), 9));
    add(m, upright(60, 80, 35, 39));
    carve(m, upright(72, 90, 33, 35));
    paint_band(m, &prop_crust, 10, 32);
    piece(m, &prop_copper, hoop(79, 37.5F, 3));
    add(m, hoop(54, 33.5F, 2));
    sculpt_studs(m, &prop_copper, 18, (Station){36, 65}, 1.6F);
    for (int side = -1; side <= 1; side += 2) {
        float x = 47 * (float)side;
        piece(m, &prop_iron, bar(vec(x * 1.12F, 0, 14), vec(x, 62, 0), 3.5F, 3));
        add(m, bar(vec(x * 1.12F, 0, -14), vec(x, 62, 0), 3.5F, 3));
        add(m, box(vec(x * 1.1F, 2, 0), vec(8, 2, 20), 1));
        piece(m, &prop_copper,
              rounded(cylinder(vec(x * 0.7F, 60, 0), vec(x * 1.16F, 60, 0), 6), 1));
    }
    piece(m, &prop_molten, upright(70, 78, 33, 34));
    part(m, &prop_molten, 2);
    add_curve(m, vec(-9, 82, 34), vec(-9, 82, 44), vec(-8, 50, 35), 3.5F, 1.2F);
    add_curve(m, vec(15, 82, 32), vec(16, 82, 41), vec(15, 66, 35), 2.4F, 1);
    piece(m, &prop_embers, ellipsoid(vec(0, 2, 0), vec(30, 6, 24)));
    lamp(m, vec(0, 0, 50), 0.4F, 70);
}

static void light_crucible(const Take *take)
{
    for (int i = -1; i <= 1; i++) {
        float side = (float)i, phase = take->phase + 0.37F * side;
        fire_draw_blaze(take->canvas, camera_project(take->camera, vec(36 * side, 162, 0)), 24,
                        70 - 24 * side * side, phase);
        fire_draw_blaze(take->canvas, camera_project(take->camera, vec(34 * side, 8, 40)), 15, 36,
                        phase + 0.5F);
    }
}

static void sculpt_alarm_bell(Model *m)
{
    for (int side = -1; side <= 1; side += 2) {
        float x = 33 * (float)side;
        piece(m, &prop_staves, box(vec(x, 56, 0), vec(4, 56, 4), 0.6F));
        paint_band(m, &prop_iron, 20, 24);
        piece(m, &prop_planks, box(vec(x, 4, 0), vec(9, 4, 16), 1));
        piece(m, &prop_staves, bar(vec(x, 88, 0), vec(x * 0.5F, 110, 0), 2.5F, 2.5F));
    }
    piece(m, &prop_red_paint, box(vec(0, 112, 0), vec(44, 5, 6), 1));
    piece(m, &prop_iron, box(vec(0, 106, 0), vec(4, 12, 7), 1));
    part(m, &prop_gold, 4);
    add(m, capsule(vec(0, 86, 0), vec(0, 72, 0), 12, 14));
    add(m, upright(57, 70, 24, 14));
    trim(m, layer(57, 110));
    shade(m, -0.25F, layer(82, 83.5F));
    shade(m, -0.25F, layer(65, 66.5F));
    piece(m, &prop_gold, hoop(57, 23, 2));
    piece(m, &prop_iron, ball(vec(0, 52, 0), 4.5F));
    piece(m, &prop_straw, cylinder(vec(0, 50, 0), vec(1, 26, 0), 1.3F));
    piece(m, &prop_velvet, capsule(vec(1, 30, 0), vec(1, 17, 0), 2, 3.2F));
}

const Prop arena_props[] = {
    {"items/great-pillar", sculpt_great_pillar, .zoom = 2, .tiles = 2},
    {"items/rubble", sculpt_rubble, .pitch = 12},
    {"items/throne", sculpt_throne, .pitch = 5, .zoom = 1.95F, .tiles = 2},
    {"items/crucible", sculpt_crucible, .overlay = light_crucible, .frames = 4, .pitch = 9,
     .zoom = 2, .tiles = 2},
    {"items/alarm-bell", sculpt_alarm_bell, .yaw = 12, .pitch = 4},
    {0},
};
