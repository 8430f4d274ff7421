// The first mask's first form: a winged statue of black glass, which is the same as the item but
// for its breath. Like the item it has one view, or its turning would give it away.
#include "bosses/ancient_face.h"

static const Ramp ramp_breath = {.keys = {0x307888, 0x70C0C0, 0xC0F4E8, 0xFFFFFF}, .glows = true};
static const Surface smooth_glass = {&ramp_high_aurora, .tone = -0.6F};

typedef struct {
    float spread; // of its wings, from 0 folded to 1
    float raised; // its arms, from 0 crossed to 1
    float gape, lean;
    bool awake;
} Key;

// clang-format off
static const Key keys[PICTURE_COUNT] = {
    [PAIN_1] = {0.15F, 0.1F, 0.5F, -3, true}, [PAIN_2] = {0.25F, 0.2F, 0.7F, 3, true},
    [WARN] = {1, 0.15F, 0.5F, 0, true}, [STRIKE] = {0.75F, 0.5F, 1, 0, true}, [RECOVER] = {0.3F, 0.2F, 0.2F, 0, true},
    [WARN_2] = {0.55F, 1, 0.4F, 0, true}, [STRIKE_2] = {1, 0.6F, 1, 0, true}, [RECOVER_2] = {0.4F, 0.35F, 0, 0, true},
    [DEATH_1] = {0.5F, 0.5F, 1, -3, true}, [DEATH_2] = {0.9F, 0.9F, 1, 2, true}, [DEATH_3] = {1, 1, 1, 0, true},
};
// clang-format on

static void sculpt_plinth(Model *m)
{
    m->space = space_at(vec(0, 0, 0));
    piece(m, &ancient_glass, box(vec(0, 3, 0), vec(29, 3, 20), 1));
    piece(m, &ancient_glass, box(vec(0, 9, 0), vec(24, 3.5F, 17), 1));
    for (int i = -3; i <= 3; i++)
        paint(m, &ancient_gold,
              turned(box(vec(6 * (float)i, 9, 17), vec(1.4F, 1.4F, 2), 0), 0, 0, 45));
    for (int i = 0; i < 6; i++) {
        float x = (i % 2 ? -1.0F : 1) * (21 + 1.6F * (float)i);
        sculpt_crystal(m, &ancient_ice, vec(x, 1, 18), vec(x * 1.15F, 20 - 2 * (float)i, 20), 2.6F);
    }
}

static void sculpt_half(Sitting *sitting, const Key *key, const Surface *glass)
{
    Model *m = sitting->model;
    Vec wrist = vec_mix(vec(24, 100, -9), vec(31, 98, -9), key->spread);
    piece(m, glass, capsule(vec(10, 80, -8), wrist, 4, 3.4F));
    sculpt_crystal(m, glass, wrist, vec_add(wrist, vec(2, 22, 0)), 3.2F);
    for (int i = 0; i < 7; i++) {
        float share = (float)i / 6, angle = 184 - share * (14 + 118 * key->spread);
        float length = lesser(80 - 34 * share, 30 / greater(sinf(radians(angle)), 0.1F));
        sculpt_crystal(m, glass, wrist, vec_add(wrist, clockwise(angle, length, (float)i - 5)), 5);
        if (key->spread > 0.7F)
            paint(m, &ancient_light,
                  ball(vec_add(wrist, clockwise(angle, length, (float)i - 5)), 11));
    }
    Vec shoulder = vec(15, 79, 0), elbow = vec_mix(vec(20, 60, 8), vec(33, 76, 8), key->raised);
    Vec hand = vec_mix(vec(-5, 73, 15), vec(40, 98, 12), key->raised);
    hand.y -= 16 * sway(key->raised / 2);
    piece(m, glass, capsule(shoulder, elbow, 6, 5));
    piece(m, glass, cone(elbow, hand, 5.4F, 2.6F));
    paint(m, &ancient_gold, hollowed(ball(hand, 5), 2));
    Vec along = vec_unit(vec_sub(hand, elbow)), across = vec(along.y, -along.x, 0);
    part(m, glass, 1);
    for (int finger = -1; finger <= 2; finger++)
        add(m,
            capsule(hand, vec_along(vec_along(hand, along, 11), across, 2.6F * (float)finger - 1),
                    1.8F, 0.5F));
    if (sitting->picture == WARN_2 || sitting->picture == STRIKE_2)
        flare_flash(sitting->flares, &ramp_aurora, vec_along(hand, along, 7), 17);
}

static void sculpt_statue(Sitting *sitting)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    const Key *key = &keys[picture];
    const Surface *glass =
        picture >= DEATH_1 || picture_is_pain(picture) ? &ancient_split_glass : &ancient_glass;
    Space whole = space_turned(space_at(vec(0, 0, 0)), 0, 0, key->lean / 2);
    m->space = whole;
    part(m, glass, 3);
    add(m, squashed(fluted(cone(vec(0, 60, 0), vec(0, 12, 0), 10, 20), 13, 1.6F), 0.75F));
    add(m, ellipsoid(vec(0, 72, 0), vec(15, 15, 10)));
    piece(m, glass, bar(vec(0, 58, 11), vec(0, 13, 18), 4.4F, 1));
    for (int i = 0; i < 5; i++)
        paint(m, key->awake ? &ancient_light : &smooth_glass,
              turned(box(vec(0, 19 + 8 * (float)i, 14), vec(1.8F, 1.8F, 8), 0), 0, 0, 45));
    piece(m, &ancient_gold, squashed(upright(55, 58, 11.4F, 11.4F), 0.85F));
    for (int side = 0; side < SIDES; side++) {
        m->space = space_moved(side ? whole : space_mirrored(whole), vec(0, 0, (float)side));
        sculpt_half(sitting, key, glass);
    }
    m->space = whole;
    piece(m, glass, capsule(vec(0, 101, -3), vec(0, 86, -3), 12, 14));
    piece(m, &ancient_gold, facing_ring(vec(0, 102, -6), 18, 1.3F));
    show_pain(sitting, &ramp_aurora, vec(0, 66, 18));
    if (picture >= DEATH_1)
        flare_rays(sitting->flares, &ramp_aurora, vec(0, 70, -20),
                   40 + 18 * picture_share(picture, DEATH_1, DEATH_3));
    m->space = space_scaled(space_moved(whole, vec(0, 98, 9)), 0.5F);
    sculpt_horns(m, glass);
    sculpt_ancient_face(m, (AncientFace){&ancient_ivory, key->awake ? &ancient_light : NULL,
                                         key->awake ? 0.6F : -0.9F, key->gape});
    if (!key->awake)
        shade(m, -0.16F, ball(vec(0, 0, 0), 50));
    if (picture == STRIKE)
        flare_flash(sitting->flares, &ramp_aurora, vec(0, -22, 16), 36);
    if (picture <= WALK_4 && !sitting->is_item) {
        float blown = picture == STAND ? 0.7F : (float)(picture - STAND) / 4;
        flare(sitting->flares, FLARE_VAPOUR, &ramp_breath, vec(0, -16, 16),
              vec(52 * blown, -20 - 14 * blown, 16), 8 + 17 * blown);
    }
}

// The statue bursts, and leaves the mask hanging in the air.
static void sculpt_burst(Sitting *sitting)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    float age = 0.3F + 0.7F * picture_share(picture, DEATH_4, DEATH_7);
    sculpt_heap(m, &ancient_glass, 38, 14 + 14 * age);
    sculpt_shards(m, &ancient_glass, vec(0, 74, 10), 56, age, 44);
    for (int i = -2; i <= 2; i++) {
        float x = (float)i;
        enter(m,
              falling((Placing){{14 * x, 60, -8}, {0, 0, 0}},
                      (Placing){{11 * x, 8, -8}, {0, 0, 24 * x + 9}}, age),
              1);
        sculpt_crystal(m, &ancient_glass, vec(0, 0, 0), vec(0, 30, 0), 5);
    }
    if (picture == REMAINS)
        return;
    enter(m, (Placing){{0, 98 - 24 * age, 14}, {0, 0, 0}}, 0.4F + 0.55F * age);
    sculpt_ice_crown(m, &ancient_ice, 44);
    sculpt_horns(m, &ancient_glass);
    sculpt_ancient_face(m, (AncientFace){&ancient_ivory, &ancient_light, 0.6F, 1.1F - age});
    m->space = space_at(vec(0, 68, -10));
    flare_rays(sitting->flares, &ramp_aurora, vec(0, 0, 0), 58);
    if (picture == DEATH_4)
        flare_flash(sitting->flares, &ramp_aurora, vec(0, -14, 30), 38);
}

static void sculpt(Sitting *sitting)
{
    sculpt_plinth(sitting->model);
    if (sitting->picture < DEATH_4)
        sculpt_statue(sitting);
    else
        sculpt_burst(sitting);
}

const Boss boss_mask_idol = {.name = "mask-idol",
                             .sculpt = sculpt,
                             .tiles = 2,
                             .front_only = true,
                             .items = {{"items/idol", STAND}, {"items/idol-rubble", REMAINS}}};
