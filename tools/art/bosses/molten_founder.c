// The founder's last form: half clad in the metal that fell on him, and armed with tongs. He dies
// as it spreads: he burns white, slumps like a candle, and sets with one hand still reaching.
#include "bosses/founder.h"
#include "props/materials.h"

static const Surface white_hot = {&ramp_fire, .tone = 0.05F, .grain = 0.2F,
                                  .grain_size = {3, 6, 3}};
static const Surface runny = {&ramp_fire, .tone = -0.4F, .grain = 0.45F,
                              .grain_size = {2.4F, 14, 2.4F}};
static const Surface set_metal = {&ramp_steel, FINISH_METAL, .tone = -0.2F, .grain = 0.08F,
                                  .grain_size = {3, 3, 3}};

typedef struct {
    const Stance *stance;
    const Arms *arms;
    float jaws; // degrees that the tongs are open
} Key;

// clang-format off
static const Key stalking = {NULL, ARMS(HAND(10, -18, 12, 24, -62), HAND(16, -18, 12, 0, 0)), 10};
static const Key keys[PICTURE_COUNT] = {
    [PAIN_1] = {&stance_struck_right, ARMS(HAND(4, -22, 14, 14, -50), HAND(14, -4, 14, 0, 0)), 20},
    [PAIN_2] = {&stance_struck_left, ARMS(HAND(10, -18, 12, 20, -66), HAND(-4, -16, 22, 0, 0)), 4},
    [WARN] = {&stance_squatting, ARMS(HAND(6, 0, 14, 60, -84), HAND(20, -10, 10, 0, 0)), 27},
    [STRIKE] = {&stance_lunge, ARMS(HAND(2, -6, 26, -60, -4), HAND(18, -8, -2, 0, 0)), 0},
    [RECOVER] = {&stance_twist_left, ARMS(HAND(-4, -22, 20, -50, 34), HAND(14, -20, 4, 0, 0)), 8},
    [WARN_2] = {&stance_brace, ARMS(HAND(4, -24, 12, 12, 30), HAND(19, 8, 2, 0, 0)), 6},
    [STRIKE_2] = {&stance_stooping, ARMS(HAND(10, -14, 6, 20, -50), HAND(-10, -2, 28, 0, 0)), 6},
    [RECOVER_2] = {&stance_twist_left, ARMS(HAND(10, -20, 10, 24, -56), HAND(-4, -22, 20, 0, 0)), 10},
    [DEATH_1] = {&stance_struck_right, OPEN_HANDS(HAND(14, -8, 12, 0, 0), HAND(16, 8, 12, 0, 0)), 0},
    [DEATH_2] = {&stance_rearing, OPEN_HANDS(HAND(16, 16, 6, 0, 0), HAND(16, 16, 6, 0, 0)), 0},
    [DEATH_3] = {&stance_arched, OPEN_HANDS(HAND(18, 18, 6, 0, 0), HAND(18, 18, 6, 0, 0)), 0},
};
// clang-format on

// Along z, opening across the viewer's line of sight.
static void sculpt_tongs(Model *m, float jaws, const Surface *tips)
{
    Space pivot = space_moved(m->space, vec(0, 0, 17));
    pivot = space_scaled(
        space_between(pivot.origin, space_point(&pivot, vec(0, 0, 1)), vec(0, 0.1F, 1)),
        pivot.scale);
    for (int side = 0; side < SIDES; side++) {
        m->space = side ? pivot : space_mirrored(pivot);
        piece(m, &dye_iron, capsule(vec(0, 0, 0), vec(-2.6F, -27, 0), 2, 1.5F));
        step_into(m, vec(0, 0, 0), 0, 0, jaws);
        part(m, &surface_steel, 0);
        add_curve(m, vec(0, 0, 0), vec(14, 14, 0), vec(0.5F, 31, 0), 2.8F, 1.2F);
        for (int tooth = 0; tooth < 2; tooth++)
            add(m, cone(vec(7 - 1.5F * (float)tooth, 16 + 6 * (float)tooth, 0),
                        vec(1, 15 + 6 * (float)tooth, 0), 1.8F, 0.2F));
        paint_band(m, tips, tips == &white_hot ? 4 : 19, 40);
    }
    piece(m, &founder_copper, facing_disc(vec(0, 0, 0), 3.8F, 3.2F));
}

static void sculpt_clad(Sitting *sitting, const Body *body, FounderLook look)
{
    Model *m = sitting->model;
    sculpt_founder(sitting, body, look);
    m->space = body->chest;
    flare(sitting->flares, FLARE_AURA, &ramp_fire, vec(20, 22, 0), vec(27, 76, 0), 17);
    flare(sitting->flares, FLARE_AURA, &ramp_fire, vec(2, 36, 6), vec(4, 72, 4), 11);
    lamp(m, vec(34, 20, 34), 0.3F, 70);
    m->space = space_at(body->sides[LEFT].hand.origin);
    for (int i = 0; i < 3; i++) {
        float age = fmodf(sitting->phase + (float)i / 3, 1);
        Vec drop = vec(3 * (float)i - 3, -7 - 24 * age, 2);
        piece(m, &prop_molten, capsule(drop, vec_add(drop, vec(0, 5, 0)), 1.5F, 0.3F));
        keep_above_floor(m);
    }
}

void sculpt_molten_founder_rising(Sitting *sitting)
{
    const Stance *stance = stance_rising(sitting->picture);
    Body body = boss_body(sitting, &founder_build, stance, stalking.arms);
    const Surface *metal = stance == &stance_kneeling ? &prop_molten : &founder_hot_crust;
    sculpt_clad(sitting, &body, (FounderLook){&surface_fire, .clad[LEFT] = metal});
}

static void sculpt_fighting(Sitting *sitting)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    const Key *key = keys[picture].arms ? &keys[picture] : &stalking;
    Body body = boss_body(sitting, &founder_build, key->stance, key->arms);
    const Surface *metal = picture == WARN_2 ? &prop_molten : &founder_hot_crust;
    sculpt_clad(sitting, &body, (FounderLook){&surface_fire, .clad[LEFT] = metal});
    if (picture == WARN_2) {
        piece(m, &founder_hot_crust, ball(vec(0, 10, 2), 11));
        flare_flash(sitting->flares, &ramp_fire, vec(0, 10, -30), 21);
    }
    if (picture == STRIKE_2)
        flare_flash(sitting->flares, &ramp_fire, vec(0, 0, 8), 23);
    m->space = body.sides[RIGHT].hand;
    if (picture == WARN || picture == STRIKE)
        flare_flash(sitting->flares, &ramp_fire, vec(0, 0, picture == WARN ? 38 : 48), 13);
    sculpt_tongs(m, key->jaws, picture == WARN || picture == STRIKE ? &white_hot : &prop_molten);
    m->space = body.chest;
    show_pain(sitting, &ramp_fire, vec(0, 14, 24));
}

static void sculpt_burning(Sitting *sitting)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    Body body = boss_body(sitting, &founder_build, keys[picture].stance, keys[picture].arms);
    const Surface *other = picture == DEATH_2 ? &founder_hot_crust : &prop_molten;
    sculpt_clad(
        sitting, &body,
        (FounderLook){&surface_fire, .clad = {picture == DEATH_1 ? NULL : other, &prop_molten}});
    m->space = body.chest;
    flare_rays(sitting->flares, &ramp_fire, vec(0, 16, -30), 58);
    flare_flash(sitting->flares, &ramp_fire, vec(4, 12, 26), picture == DEATH_1 ? 22 : 15);
    sculpt_shards(m, &founder_hot_crust, vec(0, 76, 20), 58,
                  0.3F + 0.5F * picture_share(picture, DEATH_1, DEATH_3), 15);
}

static void sculpt_melting(Sitting *sitting)
{
    static const Surface *const metals[] = {&runny, &runny, &founder_hot_crust, &prop_crust,
                                            &set_metal};
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    const Surface *metal = metals[picture - DEATH_4];
    float sunk = picture_share(picture, DEATH_3, DEATH_7), top = 76 - 60 * sunk;
    m->space = space_at(vec(0, 0, 0));
    part(m, metal, 7);
    add(m, ellipsoid(vec(0, 0, 0), vec(36 + 18 * sunk, 4, 26)));
    add(m, fluted(capsule(vec(0, top - 12, 0), vec(0, -8, 0), 17, 27), 9, 3));
    add(m, capsule(vec(-18, top * 0.7F, 0), vec(-34, 2, 10), 10 - 4 * sunk, 6));
    keep_above_floor(m);
    for (int i = -3; i <= 3 && picture >= DEATH_6; i++) {
        float x = (float)i, high = top * (0.9F - 0.06F * x * x);
        piece(m, metal,
              turned(box(vec(9 * x * (1 + sunk / 2), high * (i % 2 ? 0.5F : 0.9F), 18 - fabsf(x)),
                         vec(6, 7, 4), 2),
                     12 * x, -20, 25 * x));
    }
    Vec wrist = vec(31, top * 0.6F + 24, 14);
    part(m, picture < DEATH_6 ? &founder_hot_crust : metal, 2);
    add(m, capsule(vec(16, top * 0.6F, 0), vec(40, top * 0.6F + 2, 4), 10, 7));
    add(m, capsule(vec(40, top * 0.6F + 2, 4), wrist, 7, 4.4F));
    Space floor = step_into(m, wrist, 0, 0, -22);
    add(m, ellipsoid(vec(0, 4, 0), vec(6.5F, 6, 3.6F)));
    for (int i = -2; i <= 2; i++) {
        float x = (float)i;
        add_curve(m, vec(2.4F * x, 6, 0), vec(8 * x, 20 - 2.4F * x * x, 2),
                  vec(4.6F * x, 19 - 1.2F * x * x, 10), 2, 0.7F);
    }
    m->space = floor;
    sitting->scene.look_down = 10 * sunk;
    for (int i = -1; i <= 1 && picture < REMAINS; i++) {
        Vec base = vec(24 * (float)i, 4, -24);
        if (picture < DEATH_6)
            flare_fire(sitting->flares, &ramp_fire, base, 20, top + 56 - 30 * (float)(i * i));
        else
            flare(sitting->flares, FLARE_VAPOUR, &ramp_steam, base,
                  vec(34 * (float)i, 76 - 16 * (float)(i * i), -24), 19);
    }
    enter(m, (Placing){{-2, top + 5, 15}, {14, -24, -14 - 14 * sunk}}, 1.35F);
    sculpt_founder_mask(m, picture < DEATH_7 ? &surface_fire : &surface_black);
}

static void sculpt(Sitting *sitting)
{
    Picture picture = sitting->picture;
    if (picture < DEATH_1) {
        sculpt_fighting(sitting);
        return;
    }
    if (picture < DEATH_4)
        sculpt_burning(sitting);
    else
        sculpt_melting(sitting);
    Placing held = {{-44, 56, 24}, {-20, -70, 0}}, dropped = {{-2, 3, 36}, {-80, 0, 0}};
    enter(sitting->model, falling(held, dropped, picture_share(picture, DEATH_1, DEATH_3)),
          founder_build.scale);
    sculpt_tongs(sitting->model, 0, &surface_steel);
}

const Boss boss_molten_founder = {.name = "molten-founder", .sculpt = sculpt, .tiles = 2};
