#include "weapons/hand.h"

#include "props/materials.h"

enum { FINGERS = 4 };

static const Ramp ramp_hand = {.keys = {0x38141A, 0x9A5038, 0xDC9868, 0xFFE0B8}};
static const Ramp ramp_glove = {.keys = {0x10080A, 0x341E18, 0x66402A, 0xC09060}};
static const Surface skin = {&ramp_hand,    .gloss = 0.14F, .sharpness = 10,
                             .tone = 0.06F, .grain = 0.03F, .grain_size = {5, 5, 5}};
static const Surface glove = {&ramp_glove,   .gloss = 0.3F,  .sharpness = 10,
                              .tone = 0.04F, .grain = 0.03F, .grain_size = {2, 2, 2}};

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

static void sculpt_finger(Model *m, const Finger *finger, Vec nail_side)
{
    float radius = finger->radius;
    part(m, &skin, 1.5F);
    add(m, capsule(finger->knuckle, finger->middle, radius, radius));
    add(m, capsule(finger->middle, finger->last, radius, radius * 0.9F));
    add(m, capsule(finger->last, finger->tip, radius * 0.9F, radius * 0.8F));
    shade(m, -0.14F, slice(finger->middle, finger->last, 0.1F, 0.6F));
    shade(m, -0.14F, slice(finger->last, finger->tip, 0.02F, 0.6F));
    add_nail(m, finger, nail_side);

    Vec hem = vec_mix(finger->knuckle, finger->middle, 0.38F);
    piece(m, &glove, rounded(cylinder(finger->knuckle, hem, radius + 1.6F), 1.5F));
    shade(m, 0.16F, slice(finger->knuckle, hem, 0.92F, 1.5F));
}

static Finger thumb_of(const Grip *grip)
{
    Vec tip = grip->thumb_tip;
    Vec base = vec(-grip->half_width * 0.5F - 4, -4, grip->half_depth + 19);
    Vec bend = vec_add(vec_mix(base, tip, 0.58F), vec(-8, 5, 0));
    return (Finger){base, vec_mix(base, bend, 0.95F), bend, tip, 11.8F};
}

static void sculpt_palm(Model *m, const Grip *grip)
{
    Finger thumb = thumb_of(grip);
    Vec web = vec(grip->half_width * 0.6F, 0, grip->half_depth + 11);
    part(m, &glove, 7);
    for (int i = 0; i < FINGERS; i++) {
        Vec root = vec_add(grip->wrist, vec(4, 12 - 8 * (float)i, -6));
        add(m, capsule(root, finger_of(grip, i).knuckle, 14, 11.5F));
    }
    add(m, capsule(vec_add(grip->wrist, vec(-6, 4, -8)), thumb.knuckle, 19, 14));
    add(m, capsule(thumb.knuckle, web, 11, 10));
    add(m, capsule(web, finger_of(grip, 0).knuckle, 10, 10));
    add(m, capsule(web, grip->wrist, 11, 19));
    for (int i = 1; i < FINGERS; i++) {
        Vec gap = vec_mix(finger_of(grip, i - 1).knuckle, finger_of(grip, i).knuckle, 0.5F);
        Vec toward = vec_mix(gap, vec_add(grip->wrist, vec(4, 16 - 8 * (float)i, -6)), 0.7F);
        Shape seam = bar(vec_add(gap, vec(14, 0, 0)), vec_add(toward, vec(14, 0, 0)), 0.8F, 12);
        seam.space = space_between(seam.space.origin, vec_add(toward, vec(14, 0, 0)), vec(1, 0, 0));
        shade(m, -0.24F, seam);
    }
    for (int i = 0; i < FINGERS; i++)
        piece(m, &surface_brass, ball(vec_add(finger_of(grip, i).knuckle, vec(11, 0, 1)), 4.2F));
}

// Along y from the wrist, with the back of the hand toward z.
static void sculpt_forearm(Model *m)
{
    piece(m, &skin, squashed(capsule(vec(0, 0, 0), vec(0, 40, 0), 24, 27), 0.85F));
    piece(m, &glove, squashed(rounded(cone(vec(0, -8, 0), vec(0, 16, 0), 28, 28), 3), 0.88F));
    piece(m, &surface_leather,
          squashed(rounded(cylinder(vec(0, -1, 0), vec(0, 10, 0), 30), 1), 0.88F));
    piece(m, &surface_brass, box(vec(0, 4.5F, 26), vec(7, 8, 2.5F), 1.5F));
    carve(m, box(vec(0, 4.5F, 29), vec(4, 5, 2), 0));

    piece(m, &prop_olive, rounded(cone(vec(0, 34, 0), vec(0, 60, 0), 34, 37), 6));
    shade(m, 0.08F, ball(vec(0, 45, 0), 60));
    part(m, &prop_olive, 3);
    add(m, capsule(vec(0, 72, 0), vec(0, 330, 0), 33, 43));
    for (int i = 0; i < 7; i++) {
        float n = (float)i;
        add(m, turned(ring(vec(0, 76 + n * 27, 0), 29 + n * 1.2F, 8), n * 140, 17, 0));
    }
}

void sculpt_hand(Model *m, const Grip *grip)
{
    Space outer = m->space;
    m->space = space_within(&outer, &grip->space);
    sculpt_palm(m, grip);
    for (int i = 0; i < FINGERS; i++) {
        Finger finger = finger_of(grip, i);
        sculpt_finger(m, &finger, vec(-1, 0, 0));
    }
    Finger thumb = thumb_of(grip);
    sculpt_finger(m, &thumb, vec(-0.75F, 0.66F, 0));

    Space arm = space_between(grip->wrist, space_local(&m->space, grip->elbow), vec(1, 0, 0));
    m->space = space_within(&m->space, &arm);
    sculpt_forearm(m);
    m->space = outer;
}
