#include "weapons/hand.h"

#include "props/materials.h"

enum { FINGERS = 4 };

static const Ramp ramp_hand = {.keys = {0x38141A, 0x9A5038, 0xDC9868, 0xFFE0B8}};
static const Ramp ramp_glove = {.keys = {0x10080C, 0x301C1A, 0x5C3A2C, 0xB88C68}};
static const Surface skin = {&ramp_hand,    .gloss = 0.14F, .sharpness = 10,
                             .tone = 0.06F, .grain = 0.03F, .grain_size = {5, 5, 5}};
static const Surface glove = {&ramp_glove,   .gloss = 0.42F, .sharpness = 16,
                              .tone = 0.02F, .grain = 0.03F, .grain_size = {2, 2, 2}};

static const Surface wool = {&ramp_olive, .tone = -0.04F, .grain = 0.05F, .grain_size = {2, 2, 2}};

typedef struct {
    Vec knuckle, middle, last, tip;
    float radius;
} Finger;

static Finger finger_of(const Grip *grip, int which)
{
    static const float radii[FINGERS] = {10, 10.4F, 9.8F, 8.8F};
    static const float shortfalls[FINGERS] = {3, 0, 3, 10};
    float x = grip->half_width, z = grip->half_depth, y = -20.5F * (float)which;
    float shortfall = shortfalls[which];
    return (Finger){.knuckle = vec(x + 15, y * 0.95F, -z * 0.3F + shortfall),
                    .middle = vec(x * 0.5F + shortfall * 0.5F, y, -z - 15 + shortfall * 0.3F),
                    .last = vec(-x - 5 + shortfall * 0.5F, y - 2, -z - 1 - shortfall * 0.4F),
                    .tip = vec(-x - 8, y - 4, -z + 21 - shortfall),
                    .radius = radii[which]};
}

// A thin slice across a limb, for creases and seams.
static Shape slice(Vec from, Vec to, float share, float half_thickness)
{
    Vec at = vec_mix(from, to, share), along = vec_unit(vec_sub(to, from));
    return cylinder(vec_along(at, along, -half_thickness), vec_along(at, along, half_thickness),
                    15);
}

// `outward` points from the bone to the nail.
static void add_nail(Model *m, const Finger *finger, Vec outward)
{
    Vec bed = vec_along(vec_mix(finger->last, finger->tip, 0.75F), outward, finger->radius * 0.8F);
    Vec end = vec_along(finger->tip, outward, finger->radius * 0.7F);
    shade(m, -0.2F, capsule(bed, end, 6, 6));
    shade(m, 0.36F, capsule(bed, end, 5, 5));
}

static void sculpt_hem(Model *m, Vec from, Vec to, float radius)
{
    piece(m, &glove, rounded(cylinder(from, to, radius), 1.5F));
    shade(m, 0.16F, slice(from, to, 0.92F, 1.5F));
}

static void sculpt_finger(Model *m, const Finger *finger)
{
    float radius = finger->radius;
    part(m, &skin, 1.5F);
    add(m, capsule(finger->knuckle, finger->middle, radius, radius));
    add(m, capsule(finger->middle, finger->last, radius, radius * 0.9F));
    add(m, capsule(finger->last, finger->tip, radius * 0.9F, radius * 0.8F));
    shade(m, -0.14F, slice(finger->middle, finger->last, 0.1F, 0.6F));
    shade(m, -0.14F, slice(finger->last, finger->tip, 0.02F, 0.6F));
    add_nail(m, finger, vec(-1, 0, 0));
    sculpt_hem(m, finger->knuckle, vec_mix(finger->knuckle, finger->middle, 0.38F), radius + 1.6F);
}

static void sculpt_thumb(Model *m, const Grip *grip)
{
    const Vec *joints = grip->thumb;
    Vec bend = vec_unit(vec_sub(joints[1], vec_mix(joints[0], joints[2], 0.5F)));
    part(m, &skin, 1.5F);
    add(m, capsule(joints[0], joints[1], 11.5F, 11.2F));
    add(m, capsule(joints[1], joints[2], 11.2F, 9));
    shade(m, -0.15F, slice(joints[0], joints[1], 0.92F, 0.6F));
    shade(m, -0.15F, slice(joints[1], joints[2], 0.08F, 0.6F));
    add_nail(m, &(Finger){.last = joints[1], .tip = joints[2], .radius = 11}, bend);
    sculpt_hem(m, joints[0], vec_mix(joints[0], joints[1], 0.3F), 13.6F);
}

static void stitch(Model *m, Vec from, Vec to, Vec outward)
{
    Space along = space_between(from, to, outward);
    float length = vec_length(vec_sub(to, from));
    Shape seam = box(from, vec(0.8F, length / 2, 14), 0);
    seam.space = space_moved(along, vec(0, length / 2, 14));
    shade(m, -0.26F, seam);
    for (int i = 0; i < (int)(length / 6); i++) {
        Shape thread = box(from, vec(0.7F, 1.6F, 14), 0);
        thread.space = space_moved(along, vec(2.2F, 3 + 6 * (float)i, 14));
        shade(m, 0.26F, thread);
    }
}

// Short folds across the leather, each a dark line with a bright lip.
static void wrinkle(Model *m, Vec from, Vec to, Vec outward)
{
    for (int i = 0; i < 3; i++) {
        float n = (float)i;
        Space along = space_between(vec_mix(from, to, 0.15F + 0.2F * n), to, outward);
        Shape fold = ellipsoid(from, vec(12 - 2 * n, 1, 14));
        fold.space = space_turned(space_moved(along, vec(2 * n - 2, 0, 14)), 0, 0, 12 * n - 12);
        shade(m, -0.24F, fold);
        fold.space = space_moved(fold.space, vec(0, 2, 0));
        shade(m, 0.14F, fold);
    }
}

static void sculpt_palm(Model *m, const Grip *grip)
{
    Vec web = vec(grip->half_width * 0.6F, -2, grip->half_depth + 11), thumb = grip->thumb[0];
    Vec knuckles[FINGERS], roots[FINGERS];
    part(m, &glove, 6);
    for (int i = 0; i < FINGERS; i++) {
        knuckles[i] = finger_of(grip, i).knuckle;
        roots[i] = vec_add(grip->wrist, vec(4, 12 - 8 * (float)i, -6));
        add(m, capsule(roots[i], knuckles[i], 14, 11.5F));
    }
    add(m, capsule(web, knuckles[0], 10, 10));
    add(m, capsule(web, grip->wrist, 11, 21));
    add(m, capsule(thumb, web, 9, 10));
    for (int i = 1; i < FINGERS; i++)
        stitch(m, vec_mix(knuckles[i - 1], knuckles[i], 0.5F),
               vec_mix(roots[i - 1], roots[i], 0.5F), vec(1, 0, 0));
    wrinkle(m, web, grip->wrist, vec(0.3F, 1, 0.5F));

    // The ball of the thumb is a part of its own, so that a crease sets it off.
    part(m, &glove, 4);
    add(m, capsule(vec_add(grip->wrist, vec(-5, 3, -4)), thumb, 18, 13.4F));
    add(m, ball(vec_add(vec_mix(grip->wrist, thumb, 0.5F), vec(-3, -5, -4)), 17));
    stitch(m, thumb, grip->wrist, vec(-1, 0.3F, 0.4F));
    wrinkle(m, thumb, grip->wrist, vec(-0.2F, 1, 0.6F));
    for (int i = 0; i < FINGERS; i++)
        piece(m, &surface_brass, ball(vec_add(knuckles[i], vec(11, 0, 1)), 4.2F));
}

// Along y from the wrist, with the back of the hand toward z.
static void sculpt_forearm(Model *m)
{
    piece(m, &skin, squashed(cone(vec(0, 5, 0), vec(0, 50, 0), 23, 28), 0.88F));
    piece(m, &glove, squashed(capsule(vec(0, 2, 0), vec(0, 10, 0), 24, 26), 0.9F));
    trim(m, box(vec(0, -15, 0), vec(40, 31, 40), 0));
    piece(m, &surface_leather,
          squashed(rounded(cylinder(vec(0, 0, 0), vec(0, 11, 0), 28.5F), 1.5F), 0.9F));
    for (int i = 0; i < 9; i++)
        piece(m, &surface_steel, ball(vec_around(40 * (float)i, 26.6F, 5.5F), 2.8F));

    piece(m, &wool, rounded(fluted(cone(vec(0, 30, 0), vec(0, 54, 0), 32, 35), 26, 0.7F), 5));
    piece(m, &wool, capsule(vec(0, 72, 0), vec(0, 330, 0), 33, 43));
    shade(m, -0.1F, ball(vec(0, 0, 0), 400));
    for (int i = 0; i < 8; i++) {
        float n = (float)i;
        Shape fold = ellipsoid(vec(0, 70 + n * 24, 0), vec(39 + n * 1.3F, 17, 38 + n * 1.3F));
        piece(m, &wool, turned(fold, n * 140, 20, 0));
    }
}

void sculpt_hand(Model *m, const Grip *grip)
{
    Space outer = m->space;
    m->space = space_within(&outer, &grip->space);
    sculpt_palm(m, grip);
    for (int i = 0; i < FINGERS; i++) {
        Finger finger = finger_of(grip, i);
        sculpt_finger(m, &finger);
    }
    sculpt_thumb(m, grip);

    Space arm = space_between(grip->wrist, space_local(&m->space, grip->elbow), vec(1, 0, 0));
    m->space = space_within(&m->space, &arm);
    sculpt_forearm(m);
    m->space = outer;
}

void sculpt_fore_hand(Model *m, Vec at, float size)
{
    Space fore_end = space_between(at, vec_add(at, vec(0, 0, -75)), vec(-1, -0.3F, 0));
    sculpt_hand(m, &(Grip){.space = space_scaled(space_mirrored(fore_end), size),
                           .half_width = 23,
                           .half_depth = 21,
                           .wrist = vec(46, -58, 56),
                           .thumb = {{14, -26, 46}, {-8, -4, 44}, {-20, 16, 29}},
                           .elbow = vec(-100, -165, -200)});
}
