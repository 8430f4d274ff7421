#include "story/portrait.h"

#include "figures/wardrobe.h"
#include "surfaces/tiled.h"

#define STRANDS FINISH_CLOTH, .grain = 0.16F, .grain_size = {0.22F, 2.5F, 0.22F}

static const Ramp ramp_flesh = {.keys = {0x241018, 0x80483C, 0xD09C7C, 0xFFE8CC}};
static const Surface flesh = {&ramp_flesh, .gloss = 0.1F, .sharpness = 8, .grain = 0.025F,
                              .grain_size = {0.4F, 0.4F, 0.4F}};
static const Surface lips = {&ramp_skin, .tone = -0.14F};
static const Surface crease = {&ramp_flesh, .tone = -0.7F};
static const Surface sore = {&ramp_blood, .tone = -0.25F};
static const Surface eye_white = {&ramp_linen, .tone = 0.15F};

const Surface hair_brown = {&ramp_wood, STRANDS, .tone = -0.2F};
const Surface hair_black = {&ramp_boots, STRANDS, .tone = -0.1F};
const Surface hair_red = {&ramp_leather, STRANDS};
const Surface hair_white = {&ramp_linen, STRANDS, .tone = 0.08F};

static void sculpt_skull(Model *m)
{
    static const Vec rivet_marks[] = {{4.2F, 3.6F, 5.2F}, {4.6F, -1.4F, 4.8F}};
    part(m, &flesh, 1);
    add(m, ellipsoid(vec(0, 2, -0.3F), vec(5.7F, 6.3F, 6.3F)));
    add(m, ellipsoid(vec(0, 3.8F, 2.6F), vec(4.8F, 3.6F, 4.4F)));
    add(m, ellipsoid(vec(0, -3.2F, 2.6F), vec(4.3F, 4.1F, 4.4F)));
    add(m, ellipsoid(vec(0, -6.2F, 5.2F), vec(1.9F, 1.4F, 1.5F)));
    add(m, capsule(vec(0, -3, -0.6F), vec(0, -12, -1), 3.3F, 3.7F));
    add(m, capsule(vec(2.5F, -1.7F, 5.1F), vec(4.1F, -0.9F, 3.6F), 1.3F, 1.1F));
    twin(m);
    add(m, capsule(vec(1, 2, 6.3F), vec(3.8F, 2, 5.1F), 0.7F, 0.6F));
    twin(m);
    add(m, capsule(vec(0, 1.2F, 6.4F), vec(0, -1.8F, 8), 0.4F, 0.68F));
    add(m, ball(vec(0.85F, -2.2F, 7.1F), 0.5F));
    twin(m);
    add(m, turned(ellipsoid(vec(5.7F, -0.2F, 0.3F), vec(0.5F, 1.7F, 1)), -25, 0, 8));
    twin(m);
    shade(m, -0.1F, ellipsoid(vec(2.3F, 0.4F, 6), vec(1.9F, 1.35F, 2)));
    twin(m);
    paint(m, &crease, ellipsoid(vec(0.65F, -2.65F, 7.6F), vec(0.38F, 0.2F, 0.6F)));
    twin(m);
    for (int line = 0; line < 2; line++)
        shade(m, -0.09F, box(vec(0, 3.4F + 0.8F * line, 7), vec(3.2F - line, 0.09F, 2), 0));
    for (int i = 0; i < COUNT_OF(rivet_marks); i++) {
        paint(m, &sore, ball(rivet_marks[i], 0.36F));
        twin(m);
    }
}

static void sculpt_eyes(Model *m, const Portrait *portrait)
{
    piece(m, &flesh, ellipsoid(vec(2.35F, 0.55F, 5.5F), vec(1.5F, 0.95F, 1.05F)));
    twin(m);
    paint(m, &crease, ellipsoid(vec(2.35F, 0.55F, 6), vec(1.35F, 0.55F, 3)));
    twin(m);
    if (portrait->eyes_shut) {
        paint(m, &flesh, ellipsoid(vec(2.35F, 0.85F, 6), vec(1.5F, 0.62F, 3)));
        twin(m);
    } else {
        paint(m, &eye_white, ellipsoid(vec(2.35F, 0.42F, 6), vec(1.1F, 0.42F, 3)));
        twin(m);
        paint(m, &surface_black, ellipsoid(vec(2.3F, 0.55F, 6.4F), vec(0.5F, 0.52F, 1)));
        twin(m);
    }
    part(m, portrait->hair, 0);
    add_curves(m, vec(0.9F, 2.35F, 6.95F), vec(2.8F, 2.5F, 6.8F), vec(4.2F, 1.6F, 5.4F), 0.34F,
               0.2F);
}

static void sculpt_mouth(Model *m, float smile)
{
    Vec corner = {1.7F, -4.1F + smile, 6.5F};
    piece(m, &lips, capsule(vec(0, -4.6F, 6.75F), corner, 0.45F, 0.15F));
    twin(m);
    part(m, &crease, 0);
    add_curves(m, vec(0, -4.15F, 7.05F), vec(1, -4.2F, 7), vec(corner.x + 0.15F, corner.y, 6.6F),
               0.16F, 0.12F);
}

static void sculpt_beard(Model *m, const Portrait *portrait)
{
    part(m, portrait->hair, 0.2F);
    add_curves(m, vec(0.3F, -3.25F, 7.3F), vec(2, -3.2F, 7.2F), vec(2.7F, -5.2F, 6.3F), 0.5F,
               0.35F);
    for (int lock = -7; lock <= 7; lock++) {
        float side = fabsf((float)lock) / 7, fall = portrait->beard * (1 - side * side) *
                                                    (0.7F + 0.4F * tiled_chance(lock + 7, 1));
        Vec root = vec_around(12.5F * lock, 4.1F + 0.4F * side, -6.5F + 4.6F * side * side);
        root.z += 1.9F;
        Vec tip = {root.x * 0.55F, -8 - fall + 1.5F * side, root.z + 1 + 0.3F * fall};
        part(m, portrait->hair, 0);
        add_curve(m, root, vec(root.x * 1.1F, (root.y + tip.y) / 2, root.z + 1), tip,
                  1.25F - 0.4F * side, 0.35F);
    }
}

// Locks are swept back from the hairline.
static void sculpt_hair(Model *m, const Portrait *portrait)
{
    part(m, portrait->hair, 0.12F);
    add(m, ellipsoid(vec(0, 3.2F, -1), vec(6.3F, 6.2F, 6.6F)));
    for (int lock = -8; lock <= 8; lock++) {
        float across = sinf(radians(11.0F * lock)), up = cosf(radians(11.0F * lock));
        float fall = portrait->mane * (0.6F + 0.5F * tiled_chance(lock + 8, 2));
        Vec root = {5.2F * across, 2 + 4.9F * up, 1.4F + 2.6F * up + tiled_chance(lock + 8, 5)};
        Vec bend = {8.4F * across, 2.5F + 9 * up + tiled_chance(lock + 8, 3), -3};
        Vec nape = {5.2F * across, 4 * up - 1, -4 - 3 * up};
        add_curve(m, root, bend, nape, 0.7F + 0.5F * tiled_chance(lock + 8, 4), 1.3F);
        if (fall > 0)
            add_curve(m, nape, vec_add(nape, vec(across, -0.8F * fall, -1)),
                      vec_add(nape, vec(2 * across, 3 * up - fall, -0.7F * fall)), 1.3F, 0.2F);
    }
}

void sculpt_portrait(Model *m, const Portrait *portrait)
{
    sculpt_skull(m);
    sculpt_eyes(m, portrait);
    sculpt_mouth(m, portrait->smile);
    sculpt_hair(m, portrait);
    if (portrait->beard > 0)
        sculpt_beard(m, portrait);
}
