// The tyrant's first form: a walking ram, whose whole breast is a mask. When it is dazed the
// mask's halves swing apart and bare the engine's cold heart.
#include "bosses/tyrant.h"
#include "props/materials.h"

static const Surface face_plate = {&ramp_steel, FINISH_METAL, .tone = 0.06F, .grain = 0.05F,
                                   .grain_size = {2, 7, 2}};
static const Surface split_plate = {&ramp_steel, FINISH_METAL, .cracks = &prop_molten,
                                    .crack_spacing = 14, .crack_width = 1.1F};
static const Surface heart = {&ramp_cold_fire, .tone = 0.05F};
static const Surface heart_light = {&ramp_cold_fire, .tone = -0.3F};

static const Build build = {.scale = 1,
                            .legs = 0.84F,
                            .arms = 1.5F,
                            .hip_x = 15,
                            .shoulder = {35, 39, -2},
                            .head = {0, 57, 0},
                            .head_scale = 0.98F,
                            .girth = 20,
                            .hunch = 4};

typedef struct {
    const Stance *stance;
    const Arms *arms;
    float open;  // degrees that the mask's halves have swung
    float blast; // height of the flames from its stacks
} Key;

// clang-format off
static const Key keys[PICTURE_COUNT] = {
    [PAIN_1] = {&stance_struck_right, ARMS(HAND(2, -22, 14, 0, 0), HAND(4, -16, 18, 0, 0)), .open = 8},
    [PAIN_2] = {&stance_struck_left, ARMS(HAND(3, -14, 18, 0, 0), HAND(0, -24, 14, 0, 0)), .open = 8},
    [WARN] = {&stance_squatting, BOTH_ARMS(6, 23, 12, 0, 0), .blast = 26},
    [STRIKE] = {&stance_stooping, BOTH_ARMS(-8, -14, 28, 0, 0), .blast = 34},
    [RECOVER] = {&stance_brace, BOTH_ARMS(5, -29, 10, 0, 0)},
    [DAZED_1] = {&stance_sagging_right, BOTH_ARMS(5, -31, 2, 0, 0), .open = 95},
    [DAZED_2] = {&stance_sagging_left, BOTH_ARMS(5, -31, 2, 0, 0), .open = 118},
    [DAZED_3] = {&stance_sagging_right, BOTH_ARMS(4, -31, 0, 0, 0), .open = 110},
    [DEATH_1] = {&stance_struck_right, ARMS(HAND(2, -22, 14, 0, 0), HAND(4, 6, 22, 0, 0)), .open = 14, .blast = 16},
    [DEATH_2] = {&stance_struck_left, ARMS(HAND(4, 8, 22, 0, 0), HAND(0, -24, 14, 0, 0)), .open = 40, .blast = 18},
    [DEATH_3] = {&stance_arched, BOTH_ARMS(6, -28, 6, 0, 0), .open = 105, .blast = 36},
};
// clang-format on

// The left half, hinged at its outer edge.
static void sculpt_half_mask(Model *m, const Surface *plate, const Surface *fire)
{
    step_into(m, vec(-26, -24, -8), 0, 0, 0);
    Shape eye = turned(box(vec(12.5F, 30, 26), vec(8, 3.2F, 12), 1.5F), 0, 0, -20);
    part(m, plate, 4);
    add(m, ellipsoid(vec(0, 27, 8), vec(26, 23, 19)));
    add(m, rounded(cone(vec(0, 22, 10), vec(0, -8, 15), 21, 13), 3));
    add(m, capsule(vec(0, 34, 25), vec(0, 19, 31), 1.5F, 3));
    trim(m, box(vec(30.25F, 20, 36), vec(30, 40, 30), 0));
    carve(m, ellipsoid(vec(0, 22, 4), vec(21, 25, 17)));
    paint(m, &tyrant_lacquer, box(vec(0, 52, 10), vec(30, 9, 30), 0));
    paint(m, &tyrant_lacquer, bar(vec(17, 26, 24), vec(19, 12, 24), 1.6F, 12));
    paint(m, &surface_black, hollowed(eye, 3.2F));
    paint(m, fire, eye);
    for (int slot = 0; slot < 3; slot++) {
        float x = 2.6F + 4.6F * (float)slot;
        paint(m, &surface_black, box(vec(x, 5, 28), vec(1.7F, 9.5F - (float)slot, 9), 1));
        paint(m, fire, box(vec(x, 5, 28), vec(0.9F, 8.5F - (float)slot, 9), 0));
    }
    piece(m, &tyrant_gilt, capsule(vec(2, 32, 28), vec(23, 41, 17), 2.6F, 1.6F));
    for (int i = 0; i < 4; i++)
        piece(m, &tyrant_gilt,
              ball(vec(23 - 2.6F * (float)i, 22 - 8 * (float)i, 17.5F + (float)i), 1.3F));
}

static void sculpt_stack(Model *m)
{
    piece(m, &tyrant_jet, upright(0, 24, 5, 5));
    add(m, upright(22, 30, 5, 7.5F));
    paint_band(m, &tyrant_gilt, 27.5F, 31);
    paint_band(m, &tyrant_gilt, 17, 19);
}

// Along the y axis, from the elbow.
static void sculpt_ram_arm(Model *m, const Surface *knuckles)
{
    piece(m, &tyrant_gilt, ball(vec(0, 0, 0), 7.5F));
    piece(m, &tyrant_lacquer, rounded(upright(3, 20, 8.5F, 12), 2));
    paint_band(m, &tyrant_gilt, 17, 21);
    piece(m, knuckles, rounded(fluted(upright(20, 33, 11.5F, 12), 8, 1), 3));
    sculpt_studs(m, &tyrant_gilt, 8, (Station){10.2F, 11}, 1.3F);
    part(m, &face_plate, 0);
    for (int i = 0; i < 6; i++)
        add(m,
            cone(vec_around(60 * (float)i, 7, 31), vec_around(60 * (float)i, 9, 39), 3.2F, 0.3F));
    keep_above_floor(m);
}

static void sculpt_hull(Sitting *sitting, const Body *body, const Key *key, const Surface *fire)
{
    Model *m = sitting->model;
    m->space = body->chest;
    part(m, &tyrant_jet, 4);
    add(m, ellipsoid(vec(0, 27, -6), vec(30, 25, 23)));
    add(m, upright(-4, 12, 15, 20));
    carve(m, ball(vec(0, 22, 16), 18));
    if (key->open > 20) {
        paint(m, &heart_light, ball(vec(0, 22, 16), 18.6F));
        piece(m, &heart, ball(vec(0, 22, 10), 11));
        piece(m, &tyrant_gilt, facing_ring(vec(0, 22, 13), 13, 1.5F));
        flare_rays(sitting->flares, &ramp_cold_fire, vec(0, 22, 24), 24);
        lamp(m, vec(0, 22, 40), 0.4F, 60);
    }
    piece(m, &tyrant_lacquer, rounded(cylinder(vec(-19, 24, -24), vec(19, 24, -24), 15), 5));
    paint(m, &tyrant_gilt, box(vec(12, 24, -24), vec(1.4F, 20, 20), 0));
    twin(m);
    for (int bar = -1; bar <= 1; bar++)
        paint(m, fire, box(vec(0, 24 + 5 * (float)bar, -38), vec(8, 1.2F, 6), 0));
    piece(m, &tyrant_gilt, hoop(49, 12, 2.6F));
    for (int side = 0; side < SIDES; side++) {
        Space half = side ? body->chest : space_mirrored(body->chest);
        m->space = space_turned(space_moved(half, vec(26, 24, 8)), key->open, 0, 0);
        sculpt_half_mask(m, sitting->picture >= DEATH_1 ? &split_plate : &face_plate, fire);
        m->space = half;
        part(m, &dye_bone, 0);
        add_curve(m, vec(23, 6, 2), vec(30, -2, 34), vec(31, 24, 42), 6, 0.5F);
        m->space = space_turned(space_moved(half, vec(17, 33, -19)), 0, -6, 9);
        sculpt_stack(m);
        if (key->open > 90 && key->blast == 0)
            flare(sitting->flares, FLARE_VAPOUR, &ramp_steam, vec(0, 30, 0), vec(6, 46, 0), 8);
        else
            flare_fire(sitting->flares, &ramp_fire, vec(0, 27, 0), 6 + key->blast / 7,
                       14 + key->blast);
    }
}

static void sculpt_limbs(Sitting *sitting, const Body *body)
{
    Model *m = sitting->model;
    wear_plated_legs(body, (Armour){&tyrant_jet, &tyrant_gilt, &dye_iron, 1.9F});
    for (const Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        m->space = limbs->shin;
        piece(m, &tyrant_lacquer, rounded(upright(4, 15, 10.5F, 11.5F), 2));
        paint_band(m, &tyrant_gilt, 13, 16);
        m->space = limbs->foot;
        for (int toe = -1; toe <= 1; toe++)
            piece(m, &face_plate,
                  cone(vec(5 * (float)toe, -1, 16), vec(7.5F * (float)toe, -4, 27), 3.4F, 0.5F));
        m->space = limbs->upper_arm;
        piece(m, &dye_iron, fluted(upright(0, body->upper_arm, 8, 6.5F), 8, 1));
        m->space = limbs->forearm;
        sculpt_ram_arm(m, sitting->picture == WARN ? &prop_molten : &tyrant_jet);
        m->space = space_scaled(space_turned(limbs->shoulder, 0, 0, 14), 2.05F);
        sculpt_spiked_pauldron(m, &tyrant_lacquer, 6);
    }
}

static void sculpt_whole(Sitting *sitting)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    const Key *key = &keys[picture];
    Body body = boss_body(sitting, &build, key->stance,
                          key->arms ? key->arms : BOTH_ARMS(5, -25, 12, 0, 0));
    bool dazed = picture >= DAZED_1 && picture <= DAZED_3;
    const Surface *fire = key->blast > 0 ? &surface_fire : &glow_ember;
    sculpt_hull(sitting, &body, key, dazed ? &surface_black : fire);
    sculpt_limbs(sitting, &body);
    m->space = body.head;
    sculpt_tyrant_head(m, dazed ? NULL : &glow_ember);
    m->space = body.chest;
    if (dazed)
        show_daze(sitting, vec(0, 76, 0), 19);
    show_pain(sitting, &ramp_fire, vec(0, 22, 30));
    for (int side = -1; side <= 1; side += 2) {
        if (picture == WARN || picture == STRIKE)
            flare_flash(sitting->flares, &ramp_fire, vec(12.5F * (float)side, 30, 28), 12);
        if (picture == WARN || picture == RECOVER)
            flare(sitting->flares, FLARE_VAPOUR, &ramp_steam, vec(9 * (float)side, 2, 28),
                  vec(44 * (float)side, -20, 28), 11);
    }
    if (picture == DEATH_1 || picture == DEATH_3)
        sculpt_explosion(sitting, vec(24, 40, 30), 20);
    if (picture == DEATH_2 || picture == DEATH_3)
        sculpt_explosion(sitting, vec(-22, 8, 30), 24);
}

// The shell bursts, and its pieces fall to either side of the man within.
static void sculpt_wreck(Sitting *sitting)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    float age = 0.3F + 0.7F * picture_share(picture, DEATH_4, DEATH_7);
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side;
        Space mirror = side < 0 ? space_mirrored(space_at(vec(0, 0, 0))) : space_at(vec(0, 0, 0));
        enter(m,
              falling((Placing){{40, 70, 16}, {0, 0, 0}},
                      (Placing){{46, 16 + 3 * x, 8}, {0, -42, 14 * x}}, age),
              1);
        m->space = space_within(&mirror, &m->space);
        sculpt_half_mask(m, &split_plate, &surface_black);
        enter(m,
              falling((Placing){{30 * x, 100, -10}, {0, 0, 0}},
                      (Placing){{46 * x, 8, -8}, {0, 0, 10 * x}}, age),
              1.8F);
        sculpt_spiked_pauldron(m, &tyrant_lacquer, 6);
        enter(m,
              falling((Placing){{20 * x, 80, -20}, {0, 0, 0}},
                      (Placing){{20 * x, 8 + 4 * x, -22}, {0, 0, 25 * x}}, age),
              1);
        sculpt_stack(m);
        flare_fire(sitting->flares, &ramp_fire, vec(0, 28, 0), 5, 16);
    }
    enter(m, (Placing){{16, 9, 26}, {12, 0, -98}}, 0.85F);
    sculpt_ram_arm(m, &tyrant_jet);
    sculpt_heap(m, &tyrant_jet, 40, 16);
    sculpt_shards(m, &tyrant_gilt, vec(0, 70, 10), 56, age, 14);
    if (picture > DEATH_4 && picture < REMAINS)
        sculpt_iron_tyrant_rising(sitting);
    m->space = space_at(vec(0, 0, 0));
    if (picture == DEATH_4)
        sculpt_explosion(sitting, vec(0, 62, 40), 44);
    for (int i = -2; i <= 2 && picture < REMAINS; i++)
        flare_fire(sitting->flares, &ramp_fire, vec(20 * (float)i, 4, -30), 15,
                   150 - 85 * age - 14 * fabsf((float)i));
}

static void sculpt(Sitting *sitting)
{
    if (sitting->picture < DEATH_4)
        sculpt_whole(sitting);
    else
        sculpt_wreck(sitting);
}

const Boss boss_iron_juggernaut = {.name = "iron-juggernaut", .sculpt = sculpt, .tiles = 2};
