// The shieldman: a wall of iron from the front, and from anywhere else a man in a crimson jerkin,
// with bare arms and no armour.
#include "figures/flame.h"
#include "figures/remains.h"
#include "figures/wardrobe.h"

static const Ramp ramp_crimson = {.keys = {0x28040C, 0x94101C, 0xEC2C30, 0xFF9478}};
static const Surface crimson = {&ramp_crimson, FINISH_CLOTH, .tone = 0.02F};
static const Surface plate = {&ramp_steel, FINISH_ENAMEL, .tone = 0.1F, .grain = 0.09F,
                              .grain_size = {2, 7, 2}};
static const Surface rim = {&ramp_steel, FINISH_METAL, .tone = 0.2F, .prominence = 0.5F};

static const Build build = {.scale = 1,
                            .legs = 0.96F,
                            .arms = 1.05F,
                            .hip_x = 7.5F,
                            .shoulder = {17, 22, 0},
                            .head = {0, 36, 1},
                            .head_scale = 1.02F,
                            .girth = 10.5F,
                            .swivel = 8};

// clang-format off
static const Arms arms_guard = {
    .hands = {{{9, -21, 5}, {0, 12, 14}}, {{-10, -21, 19}}}, HELD, .elbows_out = 1};
static const Arms arms_raise = {
    .hands = {{{14, 20, 0}, {0, -8, -44}}, {{-9, -19, 19}, {0, 0, 5}}}, HELD, .elbows_out = 3};
static const Arms arms_swing = {
    .hands = {{{8, -10, 22}, {0, 30, 128}}, {{12, -15, 14}, {38, 0, 4}}}, HELD, .elbows_out = 2};
static const Arms arms_recover = {
    .hands = {{{6, -26, 14}, {0, 30, 112}}, {{-1, -19, 19}, {16, 0, 0}}}, HELD, .elbows_out = 1};
static const Arms arms_jarred = {
    .hands = {{{16, -10, 6}, {0, 0, 32}}, {{8, -26, 14}, {30, -6, 14}}}, HELD, .elbows_out = 1};
static const Arms arms_sagging = {
    .hands = {{{8, -24, 6}, {0, 20, 120}}, {{2, -13, 20}, {22, 6, -6}}}, HELD, .elbows_out = 1};

static const Repertoire moves = {
    .gait = stances_march,
    .carry = &arms_guard,
    .attack = {{.stance = &stance_twist_left, .arms = &arms_raise},
               {.stance = &stance_lunge, .arms = &arms_swing},
               {.stance = &stance_brace, .arms = &arms_recover}},
    .death = {&pose_stagger, &pose_kneel, &pose_slump, &pose_pitch, &pose_on_face},
    .pain = {&(const Pose){.stance = &stance_flinch, .arms = &arms_jarred},
             &(const Pose){.stance = &stance_wince, .arms = &arms_sagging}},
};
// clang-format on

// It falls clear of him, whichever way he goes.
static const Landing shield_landings[FALL_COUNT] = {
    [FALL_FRONT] = {.rest = {{16, 8, -24}, {0, -66, 76}}},
    [FALL_BACK] = {.rest = {{12, 6, -26}, {0, -72, 84}}},
    [FALL_BLAST] = {{{14, 5, -26}, {0, -74, 72}}, .peak = 60, .spin = -20},
};
static const Landing mace_landing = {{{-16, 4, 24}, {0, 0, -86}}, .peak = 60, .spin = 60};

static void sculpt_kettle_hat(const Body *body)
{
    Model *m = body->scene->model;
    sculpt_helmet(m, &crimson, 8.6F);
    part(m, &surface_steel, 1);
    add(m, ellipsoid(vec(0, 6, 0), vec(9.4F, 8, 10)));
    add(m, upright(4.4F, 7.6F, 14.5F, 8));
    add(m, ellipsoid(vec(0, 9, 0), vec(1.2F, 7, 9)));
    carve(m, layer(-9, 4.4F));
    keep_above_floor(m);
}

// Its grip is at the origin.
static void sculpt_shield(Model *m, float fallen)
{
    const float curve = 34;
    step_into(m, vec(-5, -6, 6), 0, 0, 0);
    Shape face = cylinder(vec(0, -60, -curve), vec(0, 60, -curve), curve);
    piece(m, &rim, hollowed(face, 4));
    trim(m, box(vec(0, 0, 0), vec(22, 39, 14), 5));
    carve(m, box(vec(0, 40, 0), vec(8, 5, 14), 2));
    paint(m, &plate, box(vec(0, -1.5F, 0), vec(19, 34.5F, 20), 3));
    for (int chevron = 0; chevron < 2; chevron++) {
        float y = -19 - 11 * (float)chevron;
        paint(m, &crimson, bar(vec(-1, y, 0), vec(17.5F, y + 11, 0), 2.4F, 12));
        twin(m);
    }
    shade(m, -0.1F, box(vec(11, 0, 0), vec(11, 40, 14), 0));
    shade(m, -0.25F * fallen, ball(vec(0, 0, 0), 60)); // face up, it would glare
    face.size.x = face.size.z = curve - 1.2F;
    paint(m, &surface_wood, face);
    shade(m, -0.12F, face);
    for (int row = 0; row < 5; row++) {
        piece(m, &rim, ball(vec(16, 29 - 15 * (float)row, -2), 1.5F));
        twin(m);
    }
    piece(m, &dye_iron, rounded(facing_disc(vec(0, 13, 1), 11, 2), 1));
    piece(m, &surface_brass, ellipsoid(vec(0, 13, 2), vec(7, 7, 5)));
    add(m, cone(vec(0, 13, 5), vec(0, 13, 14), 3, 0.4F));
    keep_above_floor(m);
}

// It glows as it is raised.
static void sculpt_mace(Scene *scene)
{
    Model *m = scene->model;
    bool hot = scene->action == ACTION_ATTACK && scene->frame < 2;
    piece(m, &surface_leather, upright(-6, 20, 1.9F, 1.9F));
    paint_band(m, &surface_brass, 13, 20);
    if (scene->action == ACTION_ATTACK && scene->frame == 1) {
        Space held = space_moved(space_scaled(m->space, 1.25F), vec(0, -3, 0));
        Vec head = space_point(&held, vec(0, 23, -6));
        sculpt_streak(m, &glow_ember, vec(-10, 116, 0), vec(head.x - 22, 100, 0), head, 4.5F);
        m->space = held;
    }
    piece(m, hot ? &surface_fire : &dye_iron, ball(vec(0, 23, 0), hot ? 7 : 5.6F));
    part(m, hot ? &glow_ember : &rim, 0);
    for (int i = 0; i < 8; i++) {
        Vec out = vec(sinf(radians(45 * (float)i)), cosf(radians(45 * (float)i)), 0);
        add(m, cone(vec_along(vec(0, 23, 0), out, 4),
                    vec_along(vec(0, 23, 0), out, hot ? 12.5F : 9.5F), 2.6F, 0.4F));
    }
    for (int side = -1; side <= 1; side += 2)
        add(m, cone(vec(0, 23, 4 * (float)side), vec(0, 23, 9.5F * (float)side), 2.4F, 0.4F));
    if (hot)
        lamp(m, vec(0, 23, 10), 0.3F, 60);
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &build, &moves);
    wear_mask(&body, &surface_mask, &glow_ember);
    wear_headgear(&body, sculpt_kettle_hat);
    wear_trunk(&body, &crimson, 11.5F);
    paint(m, &dye_linen, bar(vec(12, 26, 0), vec(-11, 1, 0), 2, 16));
    twin(m);
    wear_wound(&body, &dye_gore);
    piece(m, &surface_brass, facing_ring(vec(0, 13, -10.2F), 2.6F, 1.2F));
    wear_belt(&body, &surface_leather, 13.2F);
    wear_skirt(&body, (Skirt){&crimson, &dye_linen, 0.55F, 12, 10.5F, 0});
    wear_bare_arms(&body, &surface_leather, 1.15F);
    wear_gloves(&body, &surface_leather, 1.1F);
    wear_boots(&body, &dye_slate, &surface_leather, 1.1F);
    leave_remains(scene, body.chest, (Remains){&crimson, &surface_steel, &surface_leather});

    m->space = body.sides[LEFT].hand;
    if (scene->action == ACTION_DEATH) {
        Space slipping =
            space_turned(space_at(vec(34, 46, scene->fall == FALL_BACK ? 18 : -10)), 25, 0, 6);
        m->space = gear_space(scene, slipping, &shield_landings[scene->fall]);
    }
    sculpt_shield(m, body.stance->fallen);
    m->space = gear_space(scene, body.sides[RIGHT].hand, &mace_landing);
    sculpt_mace(scene);
}

const Figure figure_shieldman = {
    .name = "shieldman", .sculpt = sculpt, .frames = SOLDIER_FRAMES(3, 5), .every_fall = true};
