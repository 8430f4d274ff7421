// The first mask's last form: as large as a wall, in a wheel of black glass, with two hands that
// float beside it. It dies by breaking in pieces, and the lights of those whom it held go free.
#include "bosses/ancient_face.h"
#include "props/materials.h"

enum { FACE_PIECES = 4 };
static const float face_scale = 1.24F;
static const Vec middle = {0, 63, 0};

typedef struct {
    Placing hand; // the left; the right mirrors it
    float curl;   // of the fingers, up to 1
    float gape, stare, tilt;
} Key;

// clang-format off
static const Key keys[PICTURE_COUNT] = {
    [STAND] = {{{44, 19, 22}, {0, 0, 4}}, 0.25F, 0, 0, 0},
    [PAIN_1] = {{{44, 24, 22}, {0, 0, -14}}, 0.9F, 0.5F, -0.8F, -5},
    [PAIN_2] = {{{45, 20, 22}, {0, 0, 6}}, 0.8F, 0.35F, -0.6F, 5},
    [WARN] = {{{45, 62, 22}, {0, 0, 2}}, 0, 0.6F, 1, 0},
    [STRIKE] = {{{45, 44, 26}, {0, 10, 4}}, 0.2F, 1, 0.7F, 0},
    [RECOVER] = {{{44, 19, 22}, {0, 20, 0}}, 0.7F, 0.4F, -0.5F, 0},
    [WARN_2] = {{{27, 46, 32}, {0, 0, -28}}, 0.1F, 0, -1, 0},
    [STRIKE_2] = {{{45, 58, 26}, {0, 0, 4}}, 0, 0.8F, 1.4F, 0},
    [RECOVER_2] = {{{44, 24, 22}, {0, 10, 0}}, 0.6F, 0.2F, -0.4F, 0},
    [DEATH_1] = {{{42, 40, 26}, {0, 0, -12}}, 0.9F, 0.8F, 1.2F, -4},
    [DEATH_2] = {{{40, 56, 26}, {0, 0, -18}}, 0.7F, 1, 1.4F, 4},
    [DEATH_3] = {{{45, 70, 26}, {0, 0, 2}}, 0, 1, 1.4F, 0},
};

// Where each quarter of the face comes to rest: upper left, upper right, lower left, lower right.
static const Placing rests[FACE_PIECES] = {
    {{-20, 24, 20}, {6, -10, -9}}, {{23, 22, 12}, {-8, -14, 15}},
    {{-38, 7, -4}, {-20, -20, -52}}, {{8, 5, 34}, {10, -30, -78}},
};
// clang-format on

static void sculpt_hand(Model *m, const Surface *ivory, float curl)
{
    part(m, ivory, 2);
    add(m, ellipsoid(vec(0, 4, 0), vec(8, 9.5F, 3.6F)));
    add(m, cone(vec(0, 0, 0), vec(0, -14, -3), 5, 1));
    paint(m, &surface_black, ellipsoid(vec(0, 4, 3), vec(5.4F, 3.4F, 4)));
    paint(m, &ancient_light, ellipsoid(vec(0, 4, 3), vec(4, 2.1F, 4)));
    for (int finger = 0; finger < 5; finger++) {
        float angle = finger == 0 ? -68 : (float)finger * 15 - 38,
              length = finger == 0 ? 8 : 12 - fabsf((float)finger - 2.4F);
        Vec root = vec_add(clockwise(angle * 1.6F, 7, 0), vec(0, 4, 0));
        Vec knuckle = vec_add(root, clockwise(angle * (1 - 0.4F * curl), length, 3 * curl));
        Vec tip =
            vec_add(knuckle, clockwise(angle * 0.6F, length * (1.15F - 1.5F * curl), 12 * curl));
        piece(m, ivory, capsule(root, knuckle, 2.2F, 2));
        piece(m, &ancient_glass, capsule(knuckle, tip, 2, 0.2F));
        paint(m, &ancient_gold, ball(knuckle, 2.8F));
    }
}

// Those whom it has worn hang round the rim. Its spokes shoot out as a warning: all of them before
// a ring, and a cross of them before its glare.
static void sculpt_wheel(Sitting *sitting, const Surface *glass)
{
    static const Surface depths = {&ramp_high_aurora, .tone = -0.55F, .grain = 0.4F,
                                   .grain_size = {2, 26, 9}};
    static const Surface violet = {&ramp_high_aurora, .tone = -0.1F};
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    bool lit = picture == WARN || picture >= DEATH_1;
    Space hub = space_at(vec_add(middle, vec(0, 0, -16)));
    m->space = hub;
    piece(m, glass, facing_disc(vec(0, 0, 0), 50, 2));
    shade(m, -0.14F, facing_disc(vec(0, 0, 0), 48, 20));
    paint(m, &depths, facing_disc(vec(0, 0, 0), 35, 20));
    paint(m, &ancient_gold, hollowed(facing_disc(vec(0, 0, 0), 49, 20), 2));
    paint(m, lit ? &ancient_light : &ancient_gold,
          hollowed(facing_disc(vec(0, 0, 0), 35, 20), 1.4F));
    for (int i = 0; i < 16; i++) {
        float angle = 22.5F * (float)i;
        m->space = hub;
        if (picture == WARN_2 && i % 4 == 2)
            sculpt_crystal(m, &violet, clockwise(angle, 26, 8), clockwise(angle, 84, 8), 7);
        else if (picture != WARN_2)
            sculpt_crystal(m, lit ? &ancient_light : &ancient_ice,
                           clockwise(angle + 11.25F, 44, -4),
                           clockwise(angle + 11.25F,
                                     lit ? 57 + 15 * fabsf(sway((angle + 11.25F) / 180)) : 57, -4),
                           4);
        m->space = space_scaled(
            space_turned(space_moved(hub, clockwise(angle, 42, 1)), 0, 0, angle), 0.6F);
        sculpt_mask(m, &surface_mask, lit ? &ancient_light : NULL);
        shade(m, -0.25F, ball(vec(0, 0, 0), 20));
    }
}

static void sculpt_ring_of_shards(Sitting *sitting, float radius)
{
    sitting->model->space = space_at(vec(0, 38, 40));
    for (int i = 0; i < 12; i++)
        flare(sitting->flares, FLARE_RAY, &ramp_cold_fire,
              clockwise(30 * (float)i, radius * 0.55F, 0), clockwise(30 * (float)i, radius, 0),
              radius / 13);
}

static void sculpt_whole(Sitting *sitting)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    const Key *key = &keys[picture];
    bool dying = picture >= DEATH_1;
    const Surface *glass = dying ? &ancient_split_glass : &ancient_glass;
    sculpt_wheel(sitting, glass);
    for (int side = 0; side < SIDES; side++) {
        Space floor = space_at(vec(0, 0, 0)), half = side ? floor : space_mirrored(floor);
        enter(m, key->hand, 1.15F);
        m->space = space_within(&half, &m->space);
        sculpt_hand(m, dying ? &ancient_split_ivory : &ancient_ivory, key->curl);
        if (picture == WARN || picture == WARN_2)
            flare_flash(sitting->flares, &ramp_aurora, vec(0, 4, 5), 11);
    }
    enter(m, (Placing){middle, {2 * key->tilt, 0, key->tilt}}, face_scale);
    sculpt_ancient_face(m, (AncientFace){dying ? &ancient_split_ivory : &ancient_crazed_ivory,
                                         &ancient_light, key->stare, key->gape});
    sculpt_horns(m, glass);
    show_pain(sitting, &ramp_aurora, vec(0, -2, 18));
    if (picture == WARN_2)
        flare_flash(sitting->flares, &ramp_high_aurora, vec(0, 26, 30), 16);
    for (int side = -1; side <= 1 && (picture == STRIKE_2 || picture == DEATH_2); side += 2)
        flare_flash(sitting->flares, &ramp_aurora, vec(10 * (float)side, 7.5F, 16), 14);
    if (dying)
        flare_rays(sitting->flares, &ramp_aurora, vec(2, -4, 20),
                   16 + 22 * picture_share(picture, DEATH_1, DEATH_3));
    if (picture == STRIKE) {
        flare_flash(sitting->flares, &ramp_aurora, vec(0, -19, 18), 11);
        sculpt_ring_of_shards(sitting, 37);
    }
}

static void sculpt_broken(Sitting *sitting)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    float age = 0.2F + 0.8F * picture_share(picture, DEATH_4, DEATH_7);
    for (int i = 0; i < FACE_PIECES; i++) {
        Vec own = vec(i % 2 ? 10 : -10, i / 2 ? -16 : 14, 0);
        Placing start = {vec_along(middle, own, face_scale * 1.1F), {0, 0, own.x}};
        enter(m, falling(start, rests[i], age), face_scale);
        step_into(m, vec_scale(own, -1), 0, 0, 0);
        sculpt_ancient_face(
            m, (AncientFace){picture < DEATH_7 ? &ancient_split_ivory : &ancient_crazed_ivory,
                             picture < DEATH_7 ? &ancient_light : NULL, 0.6F, 0.7F});
        Space face = step_into(m, vec(0, -4, 0), 0, 0, 9);
        trim(m, box(vec(i % 2 ? 30 : -30, i / 2 ? -30 : 30, 0), vec(30, 30, 40), 0));
        if (i >= 2)
            continue;
        m->space = face;
        sculpt_horns(m, &ancient_glass);
        trim(m, box(vec(i % 2 ? 30 : -30, 30, 0), vec(30, 30, 40), 0));
    }
    sculpt_heap(m, &ancient_glass, 50, 6 + 14 * age);
    sculpt_shards(m, &ancient_ice, middle, 58, age, 36);
    sculpt_shards(m, &ancient_glass, vec_add(middle, vec(0, 14, -10)), 56, age, 41);
    m->space = space_at(vec_add(middle, vec(0, 0, -30)));
    if (picture <= DEATH_5) {
        flare_flash(sitting->flares, &ramp_aurora, vec(0, 0, 0), picture == DEATH_4 ? 56 : 40);
        flare_rays(sitting->flares, &ramp_high_aurora, vec(0, 0, 0), 62);
    }
    for (int i = 0; i < 18 && picture > DEATH_4 && picture < REMAINS; i++) {
        Vec at = clockwise(137.5F * (float)i, 11 * sqrtf((float)i + 1), 0);
        at.y = at.y * 0.55F + 50 * age - 20;
        flare(sitting->flares, FLARE_FLAME, &ramp_aurora, at, vec_add(at, vec(0, -16, 0)), 2.6F);
    }
}

static void sculpt(Sitting *sitting)
{
    if (sitting->picture < DEATH_4)
        sculpt_whole(sitting);
    else
        sculpt_broken(sitting);
}

const Boss boss_first_mask = {
    .name = "first-mask", .sculpt = sculpt, .tiles = 3, .front_only = true, .never_walks = true};
