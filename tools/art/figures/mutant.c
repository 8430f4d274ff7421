// The mutant: a hunched forge-thrall with a gun grafted into its chest and blades for hands.
// The abomination is a giant one, with four arms.
#include "figures/arsenal.h"
#include "figures/remains.h"
#include "figures/wardrobe.h"

static const Ramp ramp_flesh = {.keys = {0x161428, 0x44643C, 0x9CBC58, 0xF0FCB0}};
static const Ramp ramp_ichor = {.keys = {0x1C0428, 0x581070, 0xA428B8, 0xF490F0}};
static const Surface flesh = {&ramp_flesh, FINISH_LEATHER, .tone = 0.08F, .grain = 0.08F,
                              .grain_size = {3, 3, 3}};
static const Surface ichor = {&ramp_ichor, .gloss = 0.4F, .sharpness = 24};
static const Surface rags = {&ramp_leather, FINISH_CLOTH, .tone = -0.14F, .grain = 0.12F,
                             .grain_size = {2, 6, 2}};
static const Surface blade = {&ramp_mask, FINISH_METAL, .tone = 0.1F, .unshadowed = true};

static const Build build = {.scale = 1.07F,
                            .legs = 0.92F,
                            .arms = 1.1F,
                            .hip_x = 6.5F,
                            .shoulder = {17, 24, -1},
                            .head = {0, 36, 4},
                            .head_scale = 1.02F,
                            .girth = 11,
                            .hunch = 27,
                            .swivel = 14};

static const Stance stance_lurk = {.pelvis = {{0, 42, -3}},
                                   .head = {0, 0, 9},
                                   .knees_out = 0.6F,
                                   .feet = {{{13, 5, 3}, {25, 0, 0}}, {{13, 5, -4}, {25, 0, 0}}}};

static const Arms arms_dangle = {
    .hands = {{{8, -20, 13}}, {{8, -20, 13}}}, .elbows_out = 1.5F, .swing = 6};
static const Arms arms_wind_right = {.hands = {{{11, 15, 3}}, {{9, -20, 10}}}, .elbows_out = 4};
static const Arms arms_cut_right = {.hands = {{{10, -19, 15}}, {{15, -2, 8}}}, .elbows_out = 2};
static const Arms arms_wind_left = {.hands = {{{9, -20, 10}}, {{11, 15, 3}}}, .elbows_out = 4};
static const Arms arms_cut_left = {.hands = {{{15, -2, 8}}, {{10, -19, 15}}}, .elbows_out = 2};

static const Repertoire moves = {
    .gait = stances_march,
    .idle = &stance_lurk,
    .carry = &arms_dangle,
    .attack = {{.stance = &stance_twist_left, .arms = &arms_wind_right},
               {&stance_twist_right, &arms_cut_right, {true, false}},
               {.stance = &stance_twist_right, .arms = &arms_wind_left},
               {&stance_twist_left, &arms_cut_left, {true, false}}},
    .death = {&pose_stagger, &pose_kneel, &pose_slump, &pose_pitch, &pose_on_face},
};

static const Landing chest_gun_landing = {{{22, 6, 14}, {55, -8, 0}}, .peak = 50, .spin = 60};
static const Landing blade_landings[SIDES] = {
    {{{-22, 5, 4}, {0, -35, -82}}, .peak = 54, .spin = 70},
    {{{36, -2, -6}, {0, 0, 18}}, .peak = 60, .spin = -60}};

// Only the lower half of a mask, bolted on as a muzzle.
static void sculpt_head(const Body *body)
{
    Model *m = body->scene->model;
    m->space = body->head;
    part(m, &flesh, 2);
    add(m, ellipsoid(vec(0, 2, 1), vec(7.4F, 8, 8)));
    add(m, capsule(vec(1, 3, 8), vec(5.5F, 4.8F, 6), 1.5F, 1.5F));
    twin(m);
    add(m, capsule(vec(0, -2, -2), vec(0, -8, -8), 5, 6));
    paint(m, &dye_gunmetal, box(vec(0, 9, 0), vec(1.3F, 4, 12), 0));
    paint_eyes(m, body->dead ? NULL : &glow_ember, vec(3.6F, 1, 7));
    int first = gear_begin(body->scene, body->head, &landing_mask);
    piece(m, &surface_mask, rounded(cone(vec(0, -1.6F, 3), vec(0, -10, 5), 7.6F, 5), 1.2F));
    for (int slot = -2; slot <= 2; slot++) {
        float x = (float)slot * 2, z = 10.4F - x * x / 12;
        etch(m, &surface_black, 0, vec(x, -3.8F, z), vec(x, -7.8F, z));
    }
    gear_end(body->scene, first);
}

static void sculpt_trunk(const Body *body)
{
    Model *m = body->scene->model;
    wear_trunk(body, &flesh, 7.5F);
    add(m, ellipsoid(vec(0, 26, -5), vec(13, 10, 9)));
    for (int rib = 0; rib < 3; rib++) {
        float y = 6 + 3.5F * (float)rib;
        shade(m, -0.25F, bar(vec(5, y + 1, 0), vec(16, y - 2, 0), 0.6F, 14));
        twin(m);
    }
    paint(m, &surface_boots, bar(vec(13, 30, 0), vec(-11, 2, 0), 1.6F, 20));
    paint(m, &ichor, ball(vec(0, 13, 11), 8.4F));
    wear_wound(body, &ichor);
    for (int side = 0; side < SIDES; side++) {
        m->space = space_mirrored(m->space);
        Vec base = vec(8, 26, -10), top = vec(13, 42, -15);
        piece(m, body->dead ? &dye_slate : &glow_venom, cylinder(base, top, 3));
        part(m, &dye_iron, 0);
        add(m, rounded(cylinder(base, vec_mix(base, top, 0.4F), 4.2F), 1));
        add(m, rounded(cylinder(vec_mix(base, top, 0.92F), vec_mix(base, top, 1.1F), 3.9F), 1));
    }
    for (int knob = 0; knob < 4; knob++)
        piece(m, &surface_steel,
              ball(vec(0, 24 - 6 * (float)knob, -14 + 2.4F * (float)knob), 2.3F));
}

static void sculpt_chest_gun(const Body *body)
{
    Model *m = body->scene->model;
    Space mount = space_turned(space_moved(body->chest, vec(0, 13, 9)), 0, -build.hunch, 0);
    int first = gear_begin(body->scene, mount, &chest_gun_landing);
    piece(m, &surface_brass, turned(ring(vec(0, 0, 1), 5.6F, 1.6F), 0, 90, 0));
    piece(m, &dye_gunmetal, cone(vec(0, 0, -2), vec(0, 0, 11), 5, 3));
    sculpt_muzzle(m, &surface_steel, vec(0, 0, 14), 3.8F);
    keep_above_floor(m);
    gear_end(body->scene, first);
    if (body->sides[RIGHT].fires)
        scene_flash(body->scene, vec(0, -1, 16), 17);
}

static void sculpt_arm(const Body *body, const Limbs *limbs)
{
    Model *m = body->scene->model;
    m->space = limbs->upper_arm;
    part(m, &flesh, 2);
    add(m, ball(vec(0, 1, 0), limbs == &body->sides[LEFT] ? 7.5F : 5.4F));
    if (limbs == &body->sides[LEFT])
        paint(m, &dye_iron, ball(vec(2, -2, 0), 8.6F));
    add(m, capsule(vec(0, 7, 0.5F), vec(0, body->upper_arm, 0), 4.4F, 3));
    m->space = limbs->forearm;
    add(m, capsule(vec(0, 3, 0), vec(0, 11, 0), 4.2F, 3.2F));
    piece(m, &dye_iron, rounded(cylinder(vec(0, 9, 0), vec(0, 15, 0), 4.6F), 1));
    paint_band(m, &surface_brass, 11, 13);

    // The flat of the blade is turned toward the viewer, in whichever view that is.
    Vec wrist = space_point(&limbs->forearm, vec(0, 14, 0));
    Vec viewer = vec_around(360.0F * (float)body->scene->view / VIEWS, 1, 0.1F);
    Vec heading = vec_along(limbs->forearm.up, viewer, -0.6F * vec_dot(limbs->forearm.up, viewer));
    m->space = space_between(wrist, vec_add(wrist, heading), viewer);
    if (limbs == &body->sides[RIGHT])
        m->space = space_mirrored(m->space);
    int first = gear_begin(body->scene, m->space, &blade_landings[limbs - body->sides]);
    float length = body->stance->fallen >= 1 && body->scene->fall != FALL_BLAST ? 14 : 22;
    piece(m, &blade, ellipsoid(vec(0, 9, 0), vec(7.5F, length, 2)));
    carve(m, ellipsoid(vec(7, length - 2, 0), vec(7.5F, length - 5, 9)));
    trim(m, box(vec(0, 20, 0), vec(9, 20, 9), 0));
    shade(m, -0.2F, ellipsoid(vec(4, 10, 0), vec(8, length - 2, 9)));
    keep_above_floor(m);
    gear_end(body->scene, first);
}

static void sculpt_leg(const Body *body, const Limbs *limbs)
{
    Model *m = body->scene->model;
    m->space = limbs->thigh;
    part(m, &flesh, 2);
    add(m, capsule(vec(0, 5, 0), vec(0, body->thigh, 0), 5.4F, 3.4F));
    add(m, ball(vec(0, body->thigh, 1), 3.8F));
    m->space = limbs->shin;
    add(m, capsule(vec(0, 6, -1), vec(0, body->shin, 0), 4.2F, 2.4F));
    m->space = limbs->foot;
    for (int toe = -1; toe <= 1; toe++)
        add(m, capsule(vec(0, -2, -1), vec(3.4F * (float)toe, -3.6F, 9), 2.6F, 1.3F));
    m->space = limbs->shin;
    piece(m, &dye_iron,
          rounded(cylinder(vec(0, body->shin - 6, 0), vec(0, body->shin - 2, 0), 4.6F), 1));
}

static void wear_rags(const Body *body)
{
    Model *m = body->scene->model;
    wear_belt(body, &dye_iron, 9.6F);
    for (int i = 0; i < 9; i++) {
        float angle = 40 * (float)i,
              length = 11 + 7 * fabsf(cosf(radians(angle))) + (float)(i % 3) * 2;
        m->space = space_turned(body->pelvis, angle, 0, 0);
        piece(m, &rags, squashed(capsule(vec(0, 1, 7), vec(0, -length, 11), 5.6F, 1), 0.5F));
        keep_above_floor(m);
    }
}

static void sculpt(Scene *scene)
{
    Body body = body_pose(scene, &build, &moves);
    sculpt_head(&body);
    sculpt_trunk(&body);
    sculpt_chest_gun(&body);
    wear_rags(&body);
    for (int side = 0; side < SIDES; side++) {
        sculpt_arm(&body, &body.sides[side]);
        sculpt_leg(&body, &body.sides[side]);
    }
    leave_remains(scene, body.chest, (Remains){&flesh, &dye_iron, NULL});
}

const Figure figure_mutant = {
    .name = "mutant", .sculpt = sculpt, .frames = SOLDIER_FRAMES(4, 5), .every_fall = true};

static const Build giant = {.scale = 1.22F,
                            .legs = 0.85F,
                            .arms = 0.9F,
                            .hip_x = 8,
                            .shoulder = {19, 25, -1},
                            .head = {0, 37, 5},
                            .head_scale = 1.02F,
                            .girth = 13,
                            .hunch = 20,
                            .swivel = 34};

static const Arms arms_lower = {
    .hands = {{{3, -23, 12}}, {{3, -23, 12}}}, .elbows_out = 1.5F, .swing = 5};
static const Arms arms_upper = {
    .hands = {{{15, 12, 4}}, {{15, 12, 4}}}, .elbows_out = 4, .swing = -3};
static const Arms arms_upper_right = {.hands = {{{17, 2, 10}}, {{13, 12, 4}}}, .elbows_out = 4};
static const Arms arms_upper_left = {.hands = {{{13, 12, 4}}, {{17, 2, 10}}}, .elbows_out = 4};

static const Repertoire giant_moves = {
    .gait = stances_stomp,
    .carry = &arms_lower,
    .attack = {{.stance = &stance_brace, .arms = &arms_lower},
               {&stance_twist_right, &arms_lower, {true, false}},
               {&stance_twist_left, &arms_lower, {true, false}},
               {&stance_recoil, &arms_lower, {true, false}}},
    .death = {&pose_wince, &pose_kneel, &pose_slump, &pose_pitch, &pose_on_face},
};

// The same stances, for the second pair of arms.
static const Repertoire upper_moves = {
    .gait = stances_stomp,
    .carry = &arms_upper,
    .attack = {{.stance = &stance_brace, .arms = &arms_upper},
               {.stance = &stance_twist_right, .arms = &arms_upper_right},
               {.stance = &stance_twist_left, .arms = &arms_upper_left},
               {.stance = &stance_recoil, .arms = &arms_upper}},
};

static void sculpt_abomination(Scene *scene)
{
    Build size = giant;
    size.scale -= scene->action == ACTION_DEATH ? 0.04F * (float)scene->frame : 0; // to fit, lying
    Body body = body_pose(scene, &size, &giant_moves);
    sculpt_head(&body);
    sculpt_trunk(&body);
    sculpt_chest_gun(&body);
    wear_rags(&body);
    for (int side = 0; side < SIDES; side++) {
        sculpt_arm(&body, &body.sides[side]);
        sculpt_leg(&body, &body.sides[side]);
    }
    if (scene->action == ACTION_DEATH) // the upper pair is shot away
        return;
    Body upper = body_pose(scene, &size, &upper_moves);
    for (int side = 0; side < SIDES; side++)
        sculpt_arm(&upper, &upper.sides[side]);
}

const Figure figure_abomination = {
    .name = "abomination", .sculpt = sculpt_abomination, .frames = BOSS_FRAMES(4, 5)};
