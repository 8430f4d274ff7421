// The tyrant's second form: on foot in black plate, with a hammer and a dragon-headed fire gun.
// As it dies his mask drops, and rolls away on its rim.
#include "bosses/tyrant.h"
#include "figures/tyrant.h"
#include "props/materials.h"

#include <stdlib.h>

static const Ramp ramp_jet = {.keys = {0x040308, 0x14101C, 0x343048, 0xC8C4E0}};
const Surface tyrant_gilt = {&ramp_brass, FINISH_METAL, .tone = 0.03F};
const Surface tyrant_jet = {&ramp_jet, FINISH_METAL, .tone = -0.04F};
const Surface tyrant_lacquer = {&ramp_scarlet, FINISH_ENAMEL, .tone = -0.08F};
static const Surface cloak = {&ramp_scarlet, FINISH_CLOTH, .tone = -0.13F};
static const Surface ermine = {&ramp_linen, .tone = 0.1F, .grain = 0.16F,
                               .grain_size = {0.8F, 2, 0.8F}};
static const Surface leak = {&ramp_sorcery, .tone = -0.25F};
static const Surface split_jet = {&ramp_jet, FINISH_METAL, .cracks = &leak, .crack_spacing = 12,
                                  .crack_width = 0.7F};
static const Surface split_mask = {&ramp_mask,          FINISH_LEATHER,
                                   .tone = 0.16F,       .cracks = &surface_black,
                                   .crack_spacing = 15, .crack_width = 0.35F};

static const Build build = {.scale = 1.08F,
                            .legs = 1.05F,
                            .arms = 1.12F,
                            .hip_x = 8.5F,
                            .shoulder = {21, 26, 0},
                            .head = {0, 38.5F, 3},
                            .head_scale = 1.04F,
                            .girth = 13};

// clang-format off
static const Pose carrying = {.arms = ARMS(HAND(16, -20, 10, 90, -84), HAND(11, -20, 12, 28, 26))};
static const Pose poses[PICTURE_COUNT] = {
    [PAIN_1] = {.stance = &stance_struck_right, .arms = ARMS(HAND(10, -24, 12, 70, -78), HAND(12, -10, 12, 30, -30))},
    [PAIN_2] = {.stance = &stance_struck_left, .arms = ARMS(HAND(16, -18, 8, 70, -76), HAND(4, -24, 12, 20, 40))},
    [WARN] = {.stance = &stance_squatting, .arms = ARMS(HAND(6, -22, 10, 30, 30), HAND(21, -6, 4, 75, -70))},
    [STRIKE] = {.stance = &stance_brace, .arms = ARMS(HAND(12, -24, 4, 80, -80), HAND(0, -14, 24, -6, 4))},
    [RECOVER] = {.stance = &stance_twist_left, .arms = ARMS(HAND(14, -22, 0, 80, -80), HAND(-8, -17, 22, -50, 14))},
    [WARN_2] = {.stance = &stance_squatting, .arms = ARMS(HAND(8, 26, 10, -90, -4), HAND(-2, -2, 22, -20, -60))},
    [STRIKE_2] = {.stance = &stance_stooping, .arms = ARMS(HAND(-12, -16, 22, -14, 32), HAND(18, 2, 0, 70, -50))},
    [RECOVER_2] = {.stance = &stance_lunge, .arms = ARMS(HAND(0, -22, 16, 8, 50), HAND(10, -20, 4, 35, 40))},
    [DEATH_1] = {.stance = &stance_struck_right, .arms = ARMS(HAND(12, -14, 12, 70, -76), HAND(12, -4, 12, 40, -50))},
    [DEATH_2] = {.stance = &stance_rearing, .arms = BOTH_ARMS(22, 8, 6, 70, -60)},
    [DEATH_3] = {.stance = &stance_kneeling, .arms = OPEN_HANDS(HAND(-8, 0, 18, 0, 0), HAND(12, -22, 10, 0, 0))},
    [DEATH_4] = {.stance = &stance_kneeling, .arms = OPEN_HANDS(HAND(6, -24, 12, 0, 0), HAND(6, -8, 26, 0, 0))},
    [DEATH_5] = {.stance = &stance_arched, .arms = OPEN_HANDS(HAND(22, -10, 6, 0, 0), HAND(22, -10, 6, 0, 0))},
};

// Off his face, on to its chin, then away to the right.
static const Placing mask_path[PICTURE_COUNT] = {
    [DEATH_3] = {{22, 72, 30}, {10, 0, 30}},
    [DEATH_4] = {{31, 42, 40}, {10, -10, 85}},
    [DEATH_5] = {{30, 14, 44}, {0, 0, 170}},
    [DEATH_6] = {{38, 12, 44}, {0, 0, 265}},
    [DEATH_7] = {{46, 17, 44}, {0, -10, 350}},
    [REMAINS] = {{50, 11, 44}, {-12, -24, 405}},
};
// clang-format on

static void sculpt_royal_mask(Model *m, const Surface *iron, const Surface *eyes)
{
    sculpt_mask(m, iron, eyes);
    for (int slot = -1; slot <= 1; slot++)
        paint(m, &surface_black, box(vec(2 * (float)slot, -6, 9), vec(0.5F, 2.2F, 3), 0));
    piece(m, &tyrant_gilt, capsule(vec(0.6F, 2, 9.4F), vec(6, 4.2F, 6.6F), 0.8F, 0.6F));
    twin(m);
    piece(m, &tyrant_gilt, cone(vec(0, -9, 6.5F), vec(0, -14, 8), 2.2F, 0.4F));
}

void sculpt_tyrant_head(Model *m, const Surface *eyes)
{
    sculpt_royal_mask(m, &surface_mask, eyes);
    sculpt_helmet(m, &tyrant_jet, 10);
    sculpt_crown(m);
}

void sculpt_spiked_pauldron(Model *m, const Surface *plate, float spike_length)
{
    for (int lame = 2; lame >= 0; lame--) {
        float drop = (float)lame;
        Vec centre = vec(1.3F * drop, -2.3F * drop, 0);
        piece(m, plate, ellipsoid(centre, vec(7.6F - drop, 6.2F - drop / 2, 7.4F - drop * 0.7F)));
        trim(m, layer(centre.y - 1, 10));
        paint_band(m, &tyrant_gilt, centre.y - 2, centre.y - 0.1F);
    }
    sculpt_studs(m, &tyrant_gilt, 12, (Station){7.2F, 1.4F}, 0.5F);
    for (int i = 0; i < 3; i++) {
        float angle = radians(-8 + 30 * (float)i);
        Vec out = vec(sinf(angle), cosf(angle), 0);
        piece(m, &tyrant_gilt,
              cone(vec_scale(out, 5.5F), vec_scale(out, 6 + spike_length * (1 - 0.2F * (float)i)),
                   1.6F, 0.15F));
    }
}

// Its haft runs along z, and its head along x.
static void sculpt_hammer(Model *m, const Surface *head)
{
    piece(m, &dye_iron, cylinder(vec(0, 0, -14), vec(0, 0, 36), 1.8F));
    paint(m, &cloak, box(vec(0, 0, 2), vec(4, 4, 12), 0));
    piece(m, &tyrant_gilt, ball(vec(0, 0, -14), 3));
    add(m, cone(vec(0, 0, 42), vec(0, 0, 52), 3, 0.3F));
    step_into(m, vec(0, 0, 36), 0, 0, 90);
    piece(m, head, box(vec(0, 0, 0), vec(10, 6, 6.5F), 1));
    add(m, box(vec(9.5F, 0, 0), vec(3, 7.6F, 8.2F), 1.4F));
    twin(m);
    paint(m, &tyrant_gilt, box(vec(5, 0, 0), vec(0.9F, 9, 9), 0));
    twin(m);
    paint(m, &glow_ember, turned(box(vec(0, 0, 0), vec(2, 9, 2), 0), 45, 0, 0));
}

// A dragon's head that covers the hand, and gapes along z.
static void sculpt_fire_gun(Sitting *sitting)
{
    Model *m = sitting->model;
    piece(m, &tyrant_lacquer, rounded(cone(vec(0, 0, -9), vec(0, 0, 6), 6, 7.5F), 2));
    part(m, &dye_iron, 2);
    add(m, ellipsoid(vec(0, 2, 8), vec(7, 6, 7)));
    add(m, capsule(vec(0, 3, 10), vec(0, 6.5F, 21), 4.6F, 3));
    add(m, capsule(vec(0, -3, 8), vec(0, -7, 19), 3.6F, 2));
    paint(m, &glow_ember, ball(vec(5, 6, 11), 1.8F));
    twin(m);
    piece(m, &tyrant_gilt, cone(vec(4, 6, 5), vec(8, 13, -4), 2, 0.3F));
    twin(m);
    add(m, cone(vec(2, 4.5F, 21), vec(2, -0.5F, 22), 1.1F, 0.2F));
    twin(m);
    piece(m, &surface_fire, ball(vec(0, -1, 15), 4.2F));
    Vec mouth = vec(0, -1, 19);
    if (sitting->picture == STRIKE) {
        flare_fire(sitting->flares, &ramp_fire, mouth, 20, 44);
        sculpt_explosion(sitting, mouth, 22);
    } else if (sitting->picture == WARN) {
        flare_fire(sitting->flares, &ramp_fire, mouth, 15, 52);
        flare_flash(sitting->flares, &ramp_fire, mouth, 15);
    } else if (sitting->picture == RECOVER) {
        flare(sitting->flares, FLARE_FLAME, &ramp_fire, mouth, vec(0, 6, 62), 11);
    } else {
        flare_fire(sitting->flares, &ramp_fire, mouth, 3, 11);
    }
}

static void wear_plate(const Body *body, const Surface *plate)
{
    Model *m = body->scene->model;
    wear_trunk(body, plate, 11);
    add(m, ellipsoid(vec(7.5F, 19, 7), vec(9, 7, 7.5F)));
    twin(m);
    for (int rib = 0; rib < 3; rib++) {
        float y = 2 + 3.6F * (float)rib;
        paint(m, &tyrant_gilt, bar(vec(0, y, 8), vec(18, y + 7, 8), 0.55F, 14));
        twin(m);
    }
    piece(m, &tyrant_gilt, turned(box(vec(0, 16, 13), vec(4.4F, 4.4F, 2), 0.6F), 0, 0, 45));
    piece(m, &glow_ember, ball(vec(0, 16, 14), 3));
    wear_belt(body, &tyrant_lacquer, 12.6F);
    piece(m, &cloak, bar(vec(0, 4, 11), vec(0, -29, 14), 5.5F, 0.7F));
    paint(m, &tyrant_gilt, box(vec(5.5F, -12, 12), vec(1.1F, 20, 6), 0));
    twin(m);
    paint(m, &tyrant_gilt, turned(box(vec(0, -19, 13), vec(2, 2, 4), 0), 0, 0, 45));
    keep_above_floor(m);
    Armour limbs = {plate, &tyrant_gilt, &dye_iron, 1.3F};
    wear_plated_arms(body, limbs);
    wear_plated_legs(body, limbs);
    wear_gloves(body, &dye_iron, 1.35F);
    for (const Limbs *side = body->sides; side < body->sides + SIDES; side++) {
        m->space = side->thigh;
        for (int lame = 2; lame >= 0; lame--) {
            float y = 4.5F * (float)lame;
            piece(m, plate, cone(vec(1, y - 3, 0), vec(1.5F, y + 4, 0), 8, 10));
            paint_band(m, &tyrant_gilt, y + 3, y + 5);
        }
        m->space = space_scaled(space_turned(side->shoulder, 0, 0, 18), 1.6F);
        sculpt_spiked_pauldron(m, plate, 8);
    }
}

static void wear_cloak(const Body *body)
{
    Model *m = body->scene->model;
    for (int layer = 0; layer < 2; layer++)
        wear_cape(body, &cloak, &ermine, 76, layer ? 41 : 34);
    m->space = body->chest;
    part(m, &ermine, 2);
    add_curves(m, vec(4, 23, 13), vec(15, 30, 10), vec(9, 31, -7), 2.6F, 5);
    for (int i = 0; i < 3; i++) {
        paint(m, &surface_black,
              ellipsoid(vec(6 + 4 * (float)i, 25 + 2.6F * (float)i, 12), vec(0.5F, 1.2F, 7)));
        twin(m);
    }
    piece(m, &cloak, fluted(cone(vec(0, 30, -3), vec(0, 49, -7), 11, 20), 14, 1));
    carve(m, cone(vec(0, 29, 1), vec(0, 52, -1), 11, 23));
}

static void sculpt_armed(Sitting *sitting, const Body *body)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    m->space = body->sides[LEFT].hand;
    sculpt_fire_gun(sitting);
    m->space = body->sides[RIGHT].hand;
    sculpt_hammer(m, picture == WARN_2 || picture == STRIKE_2 ? &prop_crust : &tyrant_jet);
    m->space = space_at(m->space.origin);
    if (picture == WARN_2)
        flare_flash(sitting->flares, &ramp_fire, vec(0, 0, -40), 32);
    if (picture == STRIKE_2) {
        Vec blow = m->space.origin;
        m->space = space_at(vec(blow.x, 4, blow.z));
        for (int i = -4; i <= 4; i++)
            flare(sitting->flares, FLARE_RAY, &ramp_fire, vec(i < 0 ? -12 : 12, -2, 0),
                  vec(15 * (float)i, 62 - 3.2F * (float)(i * i), 0), abs(i) < 2 ? 0.8F : 3.4F);
    }
}

void sculpt_iron_tyrant_rising(Sitting *sitting)
{
    const Stance *stance = stance_rising(sitting->picture);
    Body body = boss_body(sitting, &build, stance, carrying.arms);
    wear_plate(&body, &tyrant_jet);
    wear_cloak(&body);
    sculpt_armed(sitting, &body);
    sitting->model->space = body.head;
    sculpt_tyrant_head(sitting->model, &glow_ember);
}

static void sculpt_armoured(Sitting *sitting)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    const Pose *pose = poses[picture].arms ? &poses[picture] : &carrying;
    Body body = boss_body(sitting, &build, pose->stance, pose->arms);
    wear_plate(&body, picture >= DEATH_1 ? &split_jet : &tyrant_jet);
    wear_cloak(&body);
    if (picture < DEATH_2)
        sculpt_armed(sitting, &body);
    m->space = body.head;
    if (picture < DEATH_1) {
        sculpt_tyrant_head(m, &glow_ember);
    } else if (picture < DEATH_3) {
        sculpt_royal_mask(m, &split_mask, &leak);
        sculpt_helmet(m, &split_jet, 10);
        sculpt_crown(m);
        flare_rays(sitting->flares, &ramp_sorcery, vec(0, 0, -12), 30);
        flare_flash(sitting->flares, &ramp_sorcery, vec(5, 2, 10), 8);
    } else {
        sculpt_tyrant_face(m, 0.6F);
        sculpt_crown(m);
    }
    m->space = body.chest;
    show_pain(sitting, &ramp_fire, vec(0, 18, 16));
    if (picture == DEATH_1)
        sculpt_explosion(sitting, vec(10, 10, 18), 16);
    if (picture == DEATH_5) {
        flare_rays(sitting->flares, &ramp_sorcery, vec(0, 16, -20), 58);
        flare_flash(sitting->flares, &ramp_sorcery, vec(0, 14, 18), 20);
    }
}

static void sculpt_cast_armour(Sitting *sitting)
{
    Model *m = sitting->model;
    float age = 0.45F + 0.55F * picture_share(sitting->picture, DEATH_6, DEATH_7);
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side;
        enter(m,
              falling((Placing){{24 * x, 80, 0}, {0, 0, 0}},
                      (Placing){{17 * x - 10, 9 - 2 * x, -12}, {0, 10, 20 * x}}, age),
              1.6F);
        sculpt_spiked_pauldron(m, &tyrant_jet, 8);
    }
    sculpt_shards(m, &tyrant_jet, vec(0, 60, 10), 52, age, 16);
    m->space = space_at(vec(-12, 0, 0));
    part(m, &cloak, 3);
    for (int fold = 0; fold < 6; fold++) {
        float along = (float)fold;
        add_curve(m, vec(-16 + 2 * along, 13 - along, -8),
                  vec(4 * along - 10, 14 - 2 * along, 4 * along),
                  vec(30 - along * along * 2.2F, 1, 5 * along), 4, 2.6F);
    }
    paint(m, &ermine, hollowed(ball(vec(-14, 10, -8), 44), 8));
}

static void sculpt(Sitting *sitting)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    if (picture <= DEATH_5)
        sculpt_armoured(sitting);
    else
        sculpt_cast_armour(sitting);
    if (picture == DEATH_6 || picture == DEATH_7)
        sculpt_unmasked_tyrant_rising(sitting);
    if (picture >= DEATH_2) {
        Placing held = {{-46, 44, 12}, {90, -80, 0}}, dropped = {{-8, 7, 4}, {-62, 0, 90}};
        enter(m, falling(held, dropped, picture_share(picture, DEATH_2, DEATH_3)), build.scale);
        sculpt_hammer(m, &tyrant_jet);
    }
    if (picture >= DEATH_3) {
        enter(m, mask_path[picture], 1.4F);
        step_into(m, vec(0, 1.5F, -4), 0, 0, 0);
        sculpt_royal_mask(m, &split_mask, NULL);
        m->space = space_at(mask_path[picture].at);
        if (picture == DEATH_5)
            flare(sitting->flares, FLARE_SPARKS, &ramp_fire, vec(0, -9, 0), vec(-16, 2, 0), 12);
    }
}

const Boss boss_iron_tyrant = {.name = "iron-tyrant", .sculpt = sculpt, .tiles = 2};
