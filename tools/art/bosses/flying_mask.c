// The first mask's second form: loose in the air on wings of ice, trailing the strings by which it
// works its hosts. As it dies it sheds the wings and swells.
#include "bosses/ancient_face.h"

static const Surface string = {&ramp_aurora, .tone = -0.35F};
static const Surface far_string = {&ramp_high_aurora, .tone = -0.25F};

typedef struct {
    Placing at;
    float scale;
    float lift;    // of its wings, in degrees
    float strings; // how far they splay, from 0 hanging to 1
    float gape, stare;
} Key;

// clang-format off
static const Key keys[PICTURE_COUNT] = {
    [STAND] = {{{0, 76, 0}, {0, 0, 0}}, 0.95F, 0, 0.15F, 0, 0},
    [WALK_1] = {{{0, 73, 0}, {0, 8, 0}}, 0.95F, 22, 0.1F, 0, 0},
    [WALK_2] = {{{0, 75, 0}, {0, 8, 0}}, 0.95F, 0, 0.25F, 0, 0},
    [WALK_3] = {{{0, 76, 0}, {0, 8, 0}}, 0.95F, -26, 0.15F, 0, 0},
    [WALK_4] = {{{0, 75, 0}, {0, 8, 0}}, 0.95F, -4, 0, 0, 0},
    [PAIN_1] = {{{-3, 76, 0}, {-24, -10, -14}}, 0.92F, -20, 0.4F, 0.6F, -0.8F},
    [PAIN_2] = {{{3, 74, 0}, {24, 6, 14}}, 0.92F, 10, 0.3F, 0.4F, -0.8F},
    [WARN] = {{{0, 68, 0}, {0, -6, 0}}, 0.98F, 36, 0, 0.6F, 1},
    [STRIKE] = {{{0, 70, 0}, {0, 6, 0}}, 1.02F, -38, 0.5F, 1, 0.6F},
    [RECOVER] = {{{0, 74, 0}, {0, 12, 0}}, 0.95F, -14, 0.2F, 0.3F, -0.5F},
    [WARN_2] = {{{0, 72, 0}, {0, -10, 0}}, 0.95F, 14, 1, 0.3F, 1},
    [STRIKE_2] = {{{0, 62, 0}, {0, 20, 0}}, 1.1F, 50, 0.7F, 1, 1},
    [RECOVER_2] = {{{0, 72, 0}, {0, 0, 0}}, 0.95F, -10, 0.4F, 0, -0.5F},
    [DEATH_1] = {{{0, 76, 0}, {-16, -14, -12}}, 0.95F, 24, 0.8F, 1, 1},
    [DEATH_2] = {{{0, 60, 0}, {20, 0, 24}}, 0.95F, 0, 0, 0.8F, -0.5F},
    [DEATH_3] = {{{0, 28, 0}, {0, -20, 50}}, 0.95F, 0, 0, 0.4F, -0.9F},
    [DEATH_4] = {{{0, 30, 0}, {0, -14, 14}}, 1, 0, 0, 0, 1},
    [DEATH_5] = {{{0, 48, 0}, {0, 0, -5}}, 1.14F, 0, 0, 0.5F, 1},
    [DEATH_6] = {{{0, 54, 0}, {0, 0, 3}}, 1.24F, 0, 0, 0.8F, 1},
    [DEATH_7] = {{{0, 58, 0}, {0, 0, 0}}, 1.33F, 0, 0, 1, 1},
};
// clang-format on

static void sculpt_wing(Model *m, float lift, const Surface *tips)
{
    step_into(m, vec(17, 2, -5), 24, 0, -lift);
    for (int i = 0; i < 7; i++) {
        float angle = 44 + 15 * (float)i;
        Vec tip = clockwise(angle, 48 - 1.6F * (float)i, -(float)i);
        sculpt_crystal(m, &ancient_ice, vec(0, 0, 0), tip, 4.4F);
        if (tips)
            paint(m, tips, ball(tip, 17));
        sculpt_crystal(m, &ancient_glass, vec(0, 0, 3), clockwise(angle + 7, 25 - (float)i, 4),
                       3.4F);
    }
}

static void sculpt_strings(Sitting *sitting, float splay)
{
    Model *m = sitting->model;
    for (int i = -3; i <= 3; i++) {
        float x = (float)i, wave = sway(sitting->phase + 0.3F * x);
        Vec end = vec(x * (6 + 12 * splay) + 5 * wave, -66 + 1.6F * x * x * (1 + splay),
                      -16 - 9 * (float)(i & 1));
        part(m, i % 2 ? &far_string : &string, 0);
        add_curve(m, vec(3 * x, -8, -6), vec(x * (6 + 7 * splay) - 10 * wave, -44, -6), end, 3.2F,
                  0.4F);
        keep_above_floor(m);
        if (splay >= 1)
            flare(sitting->flares, FLARE_STAR, &ramp_aurora, end, end, 8);
    }
}

static void sculpt_shed_wings(Sitting *sitting)
{
    Model *m = sitting->model;
    float age = 0.4F + 0.6F * picture_share(sitting->picture, DEATH_2, DEATH_4);
    sitting->scene.look_down = sitting->picture == REMAINS ? 10 : 0;
    for (int i = -5; i <= 5; i++) {
        float x = (float)i;
        Placing lying = {{7.5F * x, 3, 22 - 9 * (float)(i & 3)},
                         {20 * x, 0, (i < 0 ? -84.0F : 84) - 9 * (float)(i % 4)}};
        enter(m, falling((Placing){{6 * x, 96 - 5 * fabsf(x), 0}, {0, 0, 14 * x}}, lying, age), 1);
        sculpt_crystal(m, i % 3 ? &ancient_ice : &ancient_glass, vec(0, -10, 0), vec(0, 21, 0),
                       4.2F);
    }
}

static void sculpt(Sitting *sitting)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    const Key *key = &keys[picture];
    if (picture >= DEATH_2)
        sculpt_shed_wings(sitting);
    if (picture == REMAINS)
        return;
    enter(m, key->at, key->scale);
    Space whole = m->space;
    sculpt_ancient_face(m, (AncientFace){picture >= DEATH_1 ? &ancient_split_ivory : &ancient_ivory,
                                         picture == DEATH_3 ? NULL : &ancient_light, key->stare,
                                         key->gape});
    show_pain(sitting, &ramp_aurora, vec(0, -2, 18));
    if (picture == STRIKE || picture == DEATH_1)
        flare_flash(sitting->flares, &ramp_aurora, vec(0, -21, 18), 19);
    if (picture == WARN || picture >= DEATH_4 || picture == DEATH_1)
        flare_rays(sitting->flares, &ramp_aurora, vec(0, 0, -20), 68 / key->scale);
    sculpt_horns(m, &ancient_glass);
    if (picture >= DEATH_2)
        return;
    sculpt_ice_crown(m, &ancient_ice, 42);
    piece(m, &string, ellipsoid(vec(0, 4, -5), vec(11, 17, 6)));
    sculpt_strings(sitting, key->strings);
    for (int side = 0; side < SIDES; side++) {
        m->space = side ? whole : space_mirrored(whole);
        sculpt_wing(m, key->lift, picture == WARN ? &ancient_light : NULL);
    }
}

const Boss boss_flying_mask = {.name = "flying-mask", .sculpt = sculpt, .tiles = 2};
