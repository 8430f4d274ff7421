// The officer: slim and quick, in a long white coat, with a scarlet crest and a pistol.
#include "figures/arsenal.h"
#include "figures/remains.h"
#include "figures/wardrobe.h"

static const Surface horsehair = {&ramp_scarlet, .tone = 0.14F, .grain = 0.16F,
                                  .grain_size = {1.5F, 7, 1.5F}};

static const Build build = {.scale = 1,
                            .legs = 1.1F,
                            .arms = 1,
                            .hip_x = 5.5F,
                            .shoulder = {13, 21, 0},
                            .head = {0, 35, 1},
                            .head_scale = 0.96F,
                            .girth = 8,
                            .swivel = 10};

static const Arms arms_ready = {
    .hands = {{{10, -13, 12}, {40, -66, 0}}, {{4, -25, 3}}}, .elbows_out = 0.5F, .swing = 9};
static const Arms arms_raise = {.hands = {{{9, 2, 13}, {8, -72, 0}}, {{0, -21, -1}}},
                                .elbows_out = 2};
static const Arms arms_aim = {
    .hands = {{{25, -4, 18}, {-3, 0, 0}}, {{1, -20, -2}}}, .grips = {GRIP_AIM}, .elbows_out = 3};
static const Arms arms_fire = {
    .hands = {{{25, -1, 14}, {-3, -10, 0}}, {{1, -20, -2}}}, .grips = {GRIP_AIM}, .elbows_out = 3};

static const Repertoire moves = {
    .gait = stances_run,
    .carry = &arms_ready,
    .attack = {{.stance = &stance_stand, .arms = &arms_raise},
               {.stance = &stance_duel, .arms = &arms_aim},
               {&stance_duel, &arms_fire, {true, false}}},
    .death = {&pose_flung, &pose_reel, &pose_buckle, &pose_topple, &pose_on_back},
};

static void wear_crested_helmet(const Body *body)
{
    Model *m = body->scene->model;
    sculpt_helmet(m, &surface_armour, 8);
    paint_band(m, &surface_brass, 3.7F, 5.2F);
    piece(m, &surface_brass, squashed(cone(vec(0, 4, 9), vec(0, 14, 6.5F), 3.4F, 0.8F), 0.6F));
    part(m, &horsehair, 1);
    add_curves(m, vec(0, 11, 2), vec(2, 20, 1), vec(6.5F, 22, -5), 2.2F, 1.6F);
    add_curves(m, vec(0, 11, 1), vec(4, 17, -1), vec(9.5F, 16, -6), 2, 1);
    keep_above_floor(m);
    part(m, &horsehair, 2);
    add_curve(m, vec(0, 12, 3), vec(0, 27, 4), vec(0, 21, -7), 2, 3.6F);
    add_curve(m, vec(0, 21, -7), vec(0, 15, -17), vec(2 * body->stance->stride, -3, -15), 3.6F,
              1.2F);
    keep_above_floor(m);
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &build, &moves);
    wear_mask(&body, &surface_mask, &glow_ember);
    wear_headgear(&body, wear_crested_helmet);
    wear_trunk(&body, &dye_linen, 8);
    shade(m, 0.1F, ball(vec(0, 12, 0), 30));
    paint(m, &dye_scarlet, bar(vec(-10, 26, 0), vec(8, 1, 0), 2.3F, 14));
    paint(m, &surface_brass, ball(vec(6, 17, 7.5F), 2.1F));
    wear_wound(&body, &dye_gore);
    piece(m, &dye_scarlet, cone(vec(0, 23, -0.5F), vec(0, 30, -1), 7, 9.6F));
    carve(m, box(vec(0, 30, 9), vec(5, 4.5F, 8), 1));
    wear_belt(&body, &surface_boots, 9.8F);
    wear_skirt(&body, (Skirt){&dye_linen, &dye_scarlet, 1.2F, 9, 9.6F, 7.5F});
    wear_epaulettes(&body, 0.95F);
    wear_sleeves(&body, &dye_linen, &dye_scarlet, 0.85F);
    wear_gloves(&body, &surface_boots, 0.9F);
    wear_boots(&body, &dye_slate, &surface_boots, 0.85F);
    leave_remains(scene, body.chest, (Remains){&dye_linen, &surface_brass, &surface_boots});
    carry_pistol(&body, RIGHT, &surface_steel, 1.25F);
}

const Figure figure_officer = {
    .name = "officer", .sculpt = sculpt, .frames = SOLDIER_FRAMES(3, 5), .every_fall = true};
