// What is left of the keep's prisoners.
#include "props/dungeon.h"

#include "core/random.h"
#include "props/forms.h"
#include "props/prop.h"

typedef struct {
    Vec elbow, hand, knee, foot;
} Limbs;

// Joints are measured from the pelvis, with the spine along y. Both sides are given as if on the
// right.
typedef struct {
    Limbs sides[2];
    float head_yaw, head_pitch, head_roll;
} Posture;

void sculpt_skull_at(Model *m, Vec at, float yaw, float pitch, float roll)
{
    Space outer = step_into(m, at, yaw, pitch, roll);
    part(m, &prop_bone, 1.5F);
    add(m, ellipsoid(vec(0, 1.5F, 0), vec(6.4F, 6, 7)));
    add(m, box(vec(0, -4.5F, 3), vec(3.8F, 3.5F, 3.2F), 1.5F));
    paint(m, &surface_black, ellipsoid(vec(2.8F, 0, 6), vec(2, 2.1F, 3)));
    twin(m);
    paint(m, &surface_black, cone(vec(0, -3.8F, 6.3F), vec(0, -1.6F, 6.3F), 1.2F, 0.5F));
    for (int i = -1; i <= 1; i++)
        etch(m, &prop_bone, 0.15F, vec(2 * (float)i, -5.4F, 6), vec(2 * (float)i, -6.6F, 6));
    m->space = outer;
}

void sculpt_bone(Model *m, Vec from, Vec to)
{
    Vec side = space_between(from, to, vec(0, 0.5F, 1)).right;
    part(m, &prop_bone, 1);
    add(m, capsule(from, to, 1.2F, 1.1F));
    for (int i = 0; i < 4; i++)
        add(m, ball(vec_along(i / 2 ? to : from, side, i % 2 ? 1.1F : -1.1F), 1.6F));
}

static void sculpt_ribcage(Model *m)
{
    static const float widths[] = {7.5F, 9, 9, 7.5F};
    part(m, &prop_bone, 0);
    for (int i = 0; i < 11; i++)
        add(m, ellipsoid(vec(0, 3 + 3 * (float)i, -3), vec(2, 1.4F, 2)));
    piece(m, &surface_black, ellipsoid(vec(0, 20, -1), vec(7, 8, 3)));
    for (int i = 0; i < COUNT_OF(widths); i++) {
        Shape rib = squashed(hoop(14 + 4 * (float)i, widths[i], 1.15F), 0.7F);
        piece(m, &prop_bone, turned(rib, 0, 14, 0));
    }
    piece(m, &prop_bone, capsule(vec(0, 18, 6), vec(0, 27, 4.5F), 1, 1.4F));
    add(m, capsule(vec(0, 28, 4), vec(10, 29.5F, 0), 1.1F, 1.3F));
    twin(m);
}

static void sculpt_digits(Model *m, Vec root, Vec direction)
{
    part(m, &prop_bone, 0);
    for (int i = -1; i <= 1; i++)
        add(m, capsule(root, vec_add(vec_along(root, direction, 6), vec(2.3F * (float)i, 0, 0)), 1,
                       0.7F));
}

static void sculpt_skeleton_in(Model *m, const Posture *posture)
{
    sculpt_ribcage(m);
    sculpt_skull_at(m, vec(posture->head_roll * 0.12F, 39, 2), posture->head_yaw,
                    posture->head_pitch, posture->head_roll);
    for (int side = 0; side < 2; side++) {
        const Limbs *limbs = &posture->sides[side];
        piece(m, &prop_bone, turned(ellipsoid(vec(4, 2, 0), vec(3.4F, 5, 2.5F)), 0, 0, 35));
        paint(m, &surface_black, ball(vec(3, 0.5F, 2), 1.4F));
        sculpt_bone(m, vec(11, 29, 0), limbs->elbow);
        sculpt_bone(m, limbs->elbow, limbs->hand);
        sculpt_digits(m, limbs->hand, vec_unit(vec_sub(limbs->hand, limbs->elbow)));
        sculpt_bone(m, vec(5.5F, -2, 1), limbs->knee);
        sculpt_bone(m, limbs->knee, limbs->foot);
        sculpt_digits(m, limbs->foot, vec(0.3F, -0.6F, 0.7F));
        m->space = space_mirrored(m->space);
    }
}

static void sculpt_hanging_skeleton(Model *m)
{
    static const Posture hung = {{{{16, 43, -2}, {13, 57, -2}, {6, -22, 3}, {4, -41, 0}},
                                  {{16, 43, -2}, {13, 57, -2}, {7, -21, 6}, {6, -39, -2}}},
                                 0,
                                 10,
                                 18};
    for (int side = -1; side <= 1; side += 2) {
        float x = 13 * (float)side;
        sculpt_chain(m, &surface_steel, vec(x * 0.8F, 0, -2), vec(x, -15, -2));
        piece(m, &prop_iron, cylinder(vec(x, -18, -2), vec(x, -14, -2), 3.4F));
    }
    step_into(m, vec(0, -71, 0), 0, 0, 0);
    sculpt_skeleton_in(m, &hung);
}

static void sculpt_fallen_skeleton(Model *m)
{
    static const Posture sprawled = {{{{20, 18, -2}, {17, 4, -2}, {12, -20, 4}, {8, -39, -2}},
                                      {{21, 36, -2}, {19, 50, -2}, {7, -19, 11}, {9, -36, -2}}},
                                     -55,
                                     10,
                                     0};
    step_into(m, vec(2, 4, 0), 72, -86, 0);
    sculpt_skeleton_in(m, &sprawled);
}

static void sculpt_cage(Model *m)
{
    sculpt_chain(m, &surface_steel, vec(0, 0, 0), vec(0, -16, 0));
    piece(m, &prop_iron, ball(vec(0, -17, 0), 3.5F));
    for (int i = 0; i < 10; i++) {
        float angle = 18 + 36 * (float)i;
        part(m, &surface_steel, 0);
        add_curve(m, vec(0, -18, 0), vec_around(angle, 23, -19), vec_around(angle, 23, -42), 1, 1);
        add(m, cylinder(vec_around(angle, 23, -42), vec_around(angle, 23, -90), 1));
        shade(m, -0.12F + 0.08F * cosf(radians(angle)), layer(-100, 0));
    }
    piece(m, &prop_iron, hoop(-35, 22, 1.6F));
    piece(m, &prop_iron, upright(-93, -89, 24.5F, 24.5F));
    add(m, upright(-103, -93, 0.5F, 6));
    sculpt_studs(m, &surface_brass, 10, (Station){24.3F, -91}, 1.2F);
    piece(m, &prop_copper, box(vec(14, -66, 20), vec(3.2F, 3.6F, 1.5F), 1));
    paint(m, &surface_black, box(vec(14, -66, 21), vec(0.7F, 1.6F, 2), 0));
}

static void sculpt_caged_skeleton(Model *m)
{
    static const Posture slumped = {{{{16, 15, 6}, {14, 6, 18}, {7, 3, 26}, {9, -17, 29}},
                                     {{15, 16, 8}, {11, 26, 19}, {11, 15, 15}, {8, 1, 22}}},
                                    0,
                                    8,
                                    -16};
    sculpt_cage(m);
    step_into(m, vec(0, -86, 0), 0, 0, 0);
    sculpt_skeleton_in(m, &slumped);
}

static void scatter_bones(Model *m, int count, float radius, float height)
{
    Random random = {(uint64_t)count};
    for (int i = 0; i < count; i++) {
        float out = sqrtf(((float)i + 0.5F) / (float)count);
        Vec at = vec_around(137.5F * (float)i, radius * out, 2 + height * (1 - out));
        float heading = random_real(&random, 30, 150);
        Vec half = vec_around(heading, 8, height * random_real(&random, -0.2F, 0.2F));
        sculpt_bone(m, vec_sub(at, half), vec_add(at, half));
    }
}

static void sculpt_bones(Model *m)
{
    scatter_bones(m, 6, 20, 0);
}

static void sculpt_bone_heap(Model *m)
{
    piece(m, &prop_bone, upright(0, 17, 24, 2));
    shade(m, -0.55F, layer(-1, 30));
    scatter_bones(m, 30, 26, 20);
    sculpt_skull_at(m, vec(0, 28, 4), 10, -8, 8);
    sculpt_skull_at(m, vec(-14, 12, 21), -20, -12, -14);
    sculpt_skull_at(m, vec(17, 13, 17), 25, -12, 20);
}

static void sculpt_skull(Model *m)
{
    sculpt_skull_at(m, vec(0, 8, 0), -14, -16, 6);
    sculpt_bone(m, vec(7, 1.5F, 4), vec(20, 1.5F, -3));
    sculpt_bone(m, vec(-17, 1.5F, 5), vec(-4, 1.5F, -8));
}

static void sculpt_ribs(Model *m)
{
    for (int i = 0; i < 12; i++)
        piece(m, &prop_bone, ellipsoid(vec(3.6F * (float)i - 19, 2, 0), vec(1.6F, 2.2F, 2.4F)));
    for (int i = 0; i < 10; i++) {
        int pair = i / 2;
        float x = 5.5F * (float)pair - 16, side = i % 2 ? 1 : -1;
        float height = 19 - 1.8F * fabsf((float)pair - 1.5F) * (float)pair;
        part(m, &prop_bone, 0);
        add_curve(m, vec(x, 2, 0), vec(x - 3, 3, 19 * side), vec(x + 3, height, 4 * side), 1.4F,
                  0.8F);
        shade(m, 0.12F * side - 0.12F, layer(0, 30));
    }
}

static void sculpt_spill(Model *m, const Surface *liquid, int seed)
{
    Random random = {(uint64_t)seed};
    part(m, liquid, 4);
    add(m, ellipsoid(vec(0, 0, 0), vec(22, 3, 14)));
    for (int i = 0; i < 11; i++) {
        float size = i < 6 ? random_real(&random, 6, 11) : random_real(&random, 2, 3.5F);
        Vec at = vec_around(137.5F * (float)i, i < 6 ? 13 : 25, 0);
        add(m, ellipsoid(vec(at.x * 1.6F, 0, at.z), vec(size * 1.4F, 2, size)));
    }
    trim(m, layer(0, 0.8F));
    shade(m, -0.17F, layer(-1, 2));
    shade(m, -0.12F, ellipsoid(vec(0, 0, -4), vec(30, 4, 15)));
    shade(m, -0.12F, ellipsoid(vec(2, 0, -7), vec(22, 4, 9)));
    shade(m, 0.2F, squashed(hoop(1, 13, 1.3F), 0.8F));
    for (int i = 0; i < 3; i++) {
        Vec glint = vec(-12 + 8 * (float)i, 1, -7 + 6.5F * (float)i);
        shade(m, 0.55F, ellipsoid(glint, vec(9 - 2.5F * (float)i, 2, 1.5F)));
    }
}

static void sculpt_puddle(Model *m)
{
    sculpt_spill(m, &prop_water, 3);
}

static void sculpt_blood_pool(Model *m)
{
    sculpt_spill(m, &surface_blood, 8);
}

static void sculpt_gore(Model *m)
{
    sculpt_spill(m, &surface_blood, 5);
    for (int i = 0; i < 7; i++) {
        Vec at = vec_around(137.5F * (float)i, 6 * sqrtf((float)i), 3);
        part(m, &prop_flesh, 0);
        add_curve(m, at, vec_add(at, vec(4, 8 - (float)i, 4)), vec_add(at, vec(9, -1, -2)), 3, 2);
    }
    sculpt_bone(m, vec(4, 4, 0), vec(17, 14, 2));
    sculpt_skull_at(m, vec(-14, 8, 6), 15, -18, -25);
    paint(m, &surface_blood, ball(vec(-19, 13, 9), 4.5F));
}

static void sculpt_bloody_cage(Model *m)
{
    sculpt_cage(m);
    paint(m, &surface_blood, layer(-100, 0));
    for (int i = 0; i < 5; i++) {
        sculpt_skull_at(m,
                        i < 3 ? vec(13 * (float)i - 13, -81, 6) : vec(13 * (float)i - 45, -70, 3),
                        25 * (float)(i % 3 - 1), 0, 12 * (float)(i % 2));
        paint(m, &surface_blood, ball(vec(13 * (float)i - 16, i < 3 ? -76 : -66, 10), 5));
        Vec drip = vec_around(32 * (float)i - 64, 24, -90);
        piece(m, &surface_blood,
              capsule(drip, vec_add(drip, vec(0, -5 - 4 * (float)(i * 2 % 3), 0)), 1.8F, 1));
    }
}

static void sculpt_staked_skull(Model *m)
{
    piece(m, &prop_rock, ellipsoid(vec(0, 1, 0), vec(15, 7, 13)));
    trim(m, layer(0, 20));
    piece(m, &prop_staves, upright(0, 78, 2.8F, 2));
    paint(m, &surface_blood, ellipsoid(vec(1, 66, 2), vec(3, 16, 4)));
    m->space = space_scaled(space_moved(m->space, vec(0, 82, 0)), 1.5F);
    sculpt_skull_at(m, vec(0, 0, 0), 0, 4, 0);
    part(m, &prop_walnut, 0);
    for (int side = -1; side <= 1; side += 2)
        add_curve(m, vec(5 * (float)side, 4, 0), vec(16 * (float)side, 4, 0),
                  vec(13 * (float)side, 16, 2), 2.6F, 0.4F);
}

const Prop dungeon_props[] = {
    {"items/hanging-skeleton", sculpt_hanging_skeleton, .footing = PROP_HANGS},
    {"items/skeleton", sculpt_fallen_skeleton, .pitch = 26},
    {"items/cage", sculpt_cage, .footing = PROP_HANGS, .pitch = 6},
    {"items/cage-skeleton", sculpt_caged_skeleton, .footing = PROP_HANGS, .pitch = 6},
    {"items/bloody-cage", sculpt_bloody_cage, .footing = PROP_HANGS, .pitch = 6},
    {"items/staked-skull", sculpt_staked_skull, .pitch = 6},
    {"items/bones", sculpt_bones, .pitch = 24},
    {"items/bone-heap", sculpt_bone_heap, .pitch = 14},
    {"items/skull", sculpt_skull, .pitch = 16, .zoom = 1.2F},
    {"items/ribs", sculpt_ribs, .yaw = 24, .pitch = 16},
    {"items/puddle", sculpt_puddle, .pitch = 24},
    {"items/blood-pool", sculpt_blood_pool, .pitch = 24},
    {"items/gore", sculpt_gore, .pitch = 17},
    {0},
};
