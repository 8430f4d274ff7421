// The dart thrower: a wide iron hat, a magenta tunic and a fan of glowing darts on his back.
#include "figures/wardrobe.h"
#include "props/materials.h"
#include "weapons/ammunition.h"

static const Ramp ramp_magenta = {.keys = {0x180420, 0x640C5C, 0xBC2490, 0xF888CC}};
static const Surface magenta = {&ramp_magenta, FINISH_CLOTH, .tone = -0.06F};

static const Build build = {.scale = 0.98F,
                            .legs = 1.04F,
                            .arms = 1.14F,
                            .hip_x = 5.5F,
                            .shoulder = {13, 21, 0},
                            .head = {0, 34, 2},
                            .head_scale = 1.02F,
                            .girth = 8,
                            .hunch = 5,
                            .swivel = 8};

static const Arms arms_ready = {
    .hands = {{{9, -19, 10}, {35, -35, 0}}, {{6, -24, 5}}}, .elbows_out = 0.7F, .swing = 7};
static const Arms arms_aim = {.hands = {{{20, 17, 6}, {-15, -68, 0}}, {{16, -8, 20}}},
                              .grips = {GRIP_CARRY, GRIP_LIMP},
                              .elbows_out = 3};
static const Arms arms_loose = {
    .hands = {{{6, 0, 29}}, {{15, -16, -8}}}, .grips = {GRIP_LIMP, GRIP_LIMP}, .elbows_out = 2};
static const Arms arms_recover = {
    .hands = {{{-14, -20, 17}}, {{17, -13, 0}}}, .grips = {GRIP_LIMP, GRIP_LIMP}, .elbows_out = 1};

static const Repertoire moves = {
    .gait = stances_march,
    .carry = &arms_ready,
    .attack = {{.stance = &stance_twist_right, .arms = &arms_aim},
               {&stance_lunge, &arms_loose, {true, false}},
               {.stance = &stance_twist_left, .arms = &arms_recover}},
    .death = {&pose_flung, &pose_buckle, &pose_topple, &pose_on_back},
};

static void wear_hat(const Body *body)
{
    Model *m = body->scene->model;
    wear_mask(body, &surface_mask, &glow_frost);
    sculpt_helmet(m, &dye_felt, 9);
    m->space = space_turned(body_hat_space(body, 6.5F), 0, -5, 0);
    part(m, &dye_iron, 1.5F);
    add(m, upright(-1, 5, 21, 7));
    add(m, ellipsoid(vec(0, 5, 0), vec(8.6F, 7.5F, 8.6F)));
    trim(m, layer(-1, 20));
    paint(m, &surface_steel, hoop(-0.5F, 21, 2));
    paint_band(m, &magenta, 4.5F, 7.5F);
    keep_above_floor(m);
    piece(m, &surface_brass, capsule(vec(0, 11, 0), vec(0, 20, 0), 2.4F, 0.6F));
}

static void wear_quiver(const Body *body)
{
    Model *m = body->scene->model;
    if (body->dead)
        return;
    m->space = body->chest;
    piece(m, &surface_leather, squashed(cone(vec(0, 2, -10), vec(0, 17, -11), 4, 10), 0.45F));
    paint_band(m, &surface_brass, 14, 18);
    for (int i = 0; i < 6; i++) {
        float angle = radians(i < 3 ? 38 + 19 * (float)i : 19 - 19 * (float)i);
        Vec root = vec(0, 12, -11), outward = vec(sinf(angle), cosf(angle), -0.1F);
        sculpt_dart(m, root, vec_along(root, outward, 35), 4.4F);
    }
}

static void carry_dart(const Body *body)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    const Limbs *limbs = &body->sides[RIGHT];
    if (limbs->fires) {
        m->space = space_at(limbs->hand.origin);
        scene_glare(scene, &ramp_cold_fire, vec(-2, 8, 12), 15);
    } else if (limbs->grip != GRIP_LIMP || scene->action == ACTION_DEATH) {
        m->space = body_gun_space(body, RIGHT);
        sculpt_dart(m, vec(0, 0, -14), vec(0, 0, 22), 6);
        if (scene->action == ACTION_ATTACK)
            scene_glare(scene, &ramp_cold_fire, vec(0, 0, 15), 9);
    }
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &build, &moves);
    wear_hat(&body);
    wear_trunk(&body, &magenta, 8);
    paint(m, &surface_boots, bar(vec(-10, 26, 0), vec(8, 1, 0), 1.8F, 14));
    twin(m);
    paint(m, &surface_brass, ball(vec(0, 12, 8), 2.8F));
    wear_wound(&body, &dye_gore);
    piece(m, &dye_felt, turned(ring(vec(0, 24, 1), 7, 3), 0, 14, 0));
    wear_quiver(&body);
    wear_belt(&body, &surface_leather, 9.8F);
    wear_skirt(&body, (Skirt){&magenta, &surface_brass, 0.6F, 9, 9, 5});
    wear_sleeves(&body, &magenta, &surface_steel, 0.85F);
    wear_gloves(&body, &surface_leather, 0.95F);
    wear_boots(&body, &dye_slate, &surface_leather, 0.85F);
    carry_dart(&body);
}

const Figure figure_dart_thrower = {
    .name = "dart-thrower", .sculpt = sculpt, .frames = SOLDIER_FRAMES(3, 4)};
