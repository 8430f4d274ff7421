// The surgeon: a beaked mask, a wide hat and a stained apron. He throws needles full of venom.
#include "figures/wardrobe.h"

static const Ramp ramp_gown = {.keys = {0x06141C, 0x14585C, 0x38B0A0, 0xC0FCE0}};
static const Surface gown = {&ramp_gown, FINISH_CLOTH, .tone = -0.07F};
static const Surface rubber = {&ramp_scarlet, FINISH_ENAMEL};

static const Build build = {.scale = 1.14F,
                            .legs = 1.02F,
                            .arms = 1.2F,
                            .hip_x = 8,
                            .shoulder = {18, 23, 0},
                            .head = {0, 37, 4},
                            .head_scale = 1.12F,
                            .girth = 12,
                            .hunch = 6,
                            .swivel = 14};

static const Arms arms_ready = {
    .hands = {{{13, -10, 11}, {80, -75, 0}}, {{11, -20, 9}, {75, 50, 0}}},
    .elbows_out = 0.5F,
    .swing = 4};
static const Arms arms_wind_up = {
    .hands = {{{21, 8, 8}, {-70, -50, 0}}, {{10, -12, 14}, {70, -30, 0}}}, .elbows_out = 3};
static const Arms arms_throw = {.hands = {{{24, 4, 16}}, {{14, -14, 6}, {60, 40, 0}}},
                                .grips = {GRIP_LIMP, GRIP_CARRY},
                                .elbows_out = 2};

static const Repertoire moves = {
    .gait = stances_stomp,
    .carry = &arms_ready,
    .attack = {{.stance = &stance_twist_right, .arms = &arms_wind_up},
               {&stance_lunge, &arms_throw, {true, false}}},
    .death = {&pose_flung, &pose_buckle, &pose_topple, &pose_on_back},
};

static void wear_beak(const Body *body)
{
    Model *m = body->scene->model;
    m->space = space_turned(body->head, 20, 0, 0); // head on, a beak would not show
    piece(m, &surface_boots, capsule(vec(0, 1, 0), vec(0, -7, -2), 8.6F, 10));
    part(m, &dye_bone, 2);
    add(m, ellipsoid(vec(0, 0, 3.5F), vec(7.4F, 7, 6.4F)));
    add_curve(m, vec(0, -3, 8), vec(0, -3, 21), vec(0, -16, 27), 4.2F, 0.6F);
    for (int side = 0; side < SIDES; side++) {
        m->space = space_mirrored(m->space);
        piece(m, &surface_boots,
              rounded(cylinder(vec(4, 1.8F, 6), vec(4.8F, 1.8F, 10.4F), 3.6F), 0.6F));
        paint(m, body->dead ? &surface_black : &glow_venom, ball(vec(4.8F, 1.8F, 10.4F), 2.3F));
    }
    m->space = space_turned(body_hat_space(body, 6.5F), 0, -3, -5);
    part(m, &dye_felt, 1);
    add(m, ellipsoid(vec(0, 0, 0), vec(19, 2.2F, 14)));
    add(m, rounded(cone(vec(0, 0, 0), vec(0, 10, 0), 8.4F, 9.4F), 1.5F));
    paint(m, &dye_scarlet, cylinder(vec(0, 2.2F, 0), vec(0, 5, 0), 10));
    keep_above_floor(m);
}

static void wear_vials(const Body *body)
{
    Model *m = body->scene->model;
    m->space = body->pelvis;
    for (int i = 0; i < 4; i++) {
        Vec foot = vec_around(i < 2 ? 26 + 22 * (float)i : 18 - 22 * (float)i, 14.5F, 0);
        piece(m, body->dead ? &gown : &glow_venom,
              capsule(foot, vec_add(foot, vec(0, 6, 0)), 1.8F, 1.8F));
        piece(m, &surface_steel,
              cylinder(vec_add(foot, vec(0, 6, 0)), vec_add(foot, vec(0, 9, 0)), 2.2F));
    }
}

static void wear_apron(const Body *body)
{
    Model *m = body->scene->model;
    wear_trunk(body, &gown, 12.5F);
    paint(m, &dye_linen, box(vec(0, 6, 12), vec(9.5F, 13, 10), 1));
    paint(m, &dye_linen, box(vec(8, 22, 10), vec(1.5F, 8, 12), 0));
    twin(m);
    paint(m, &dye_gore, ellipsoid(vec(-4, 9, 11), vec(3, 2.2F, 8)));
    wear_wound(body, &dye_gore);
    wear_belt(body, &surface_leather, 13.6F);
    wear_skirt(body, (Skirt){&gown, &gown, 1.35F, 14.5F, 11.5F, 0});
    paint(m, &dye_linen, squashed(cone(vec(0, 0, 14), vec(0, 38, 16), 10, 14), 1.4F));
    static const Vec stains[] = {{-3, 16, 4.4F}, {-5, 22, 1.8F}, {0, 24, 1.3F},
                                 {6, 12, 2},     {7, 26, 2.8F},  {3, 19, 1.5F}};
    for (int i = 0; i < COUNT_OF(stains); i++)
        paint(
            m, &dye_gore,
            ellipsoid(vec(stains[i].x, stains[i].y, 16), vec(stains[i].z, stains[i].z * 1.4F, 14)));
}

static void carry_syringe(const Body *body)
{
    Model *m = body->scene->model;
    m->space = body_gun_space(body, RIGHT);
    if (body->sides[RIGHT].fires) {
        Space thrown = space_at(vec_add(m->space.origin, vec(12, -10, 16)));
        m->space = space_scaled(space_turned(thrown, 24, 24, 0), 1.5F);
    }
    piece(m, &glow_venom, cylinder(vec(0, 0, 4), vec(0, 0, 17), 3.6F));
    shade(m, 0.2F, ball(vec(0, 0, 10), 10));
    part(m, &surface_steel, 0);
    add(m, rounded(cylinder(vec(0, 0, 3), vec(0, 0, 5.5F), 4.6F), 0.8F));
    add(m, cone(vec(0, 0, 16), vec(0, 0, 21), 4.6F, 1.5F));
    add(m, cone(vec(0, 0, 20), vec(0, 0, 32), 1.1F, 0.6F));
    add(m, cylinder(vec(0, 0, -9), vec(0, 0, 3), 1.3F));
    add(m, cylinder(vec(0, 0, -10.5F), vec(0, 0, -8.5F), 3.8F));
}

static void carry_saw(const Body *body)
{
    Model *m = body->scene->model;
    m->space = body_gun_space(body, LEFT);
    piece(m, &surface_wood, capsule(vec(0, 0, -5), vec(0, 0, 5), 2, 2));
    piece(m, &surface_steel, box(vec(0, -2, 14), vec(0.9F, 5, 10), 0.5F));
    for (int tooth = 0; tooth < 5; tooth++)
        carve(m, turned(box(vec(0, -7.4F, 6 + 4 * (float)tooth), vec(3, 1.6F, 1.6F), 0), 0, 45, 0));
    shade(m, 0.22F, ball(vec(0, 0, 14), 20));
    paint(m, &dye_gore, ellipsoid(vec(0, -7, 19), vec(4, 4.5F, 8)));
}

static void sculpt(Scene *scene)
{
    Body body = body_pose(scene, &build, &moves);
    wear_beak(&body);
    wear_apron(&body);
    wear_vials(&body);
    wear_pauldrons(&body, (Armour){&dye_felt, &surface_steel, NULL, 1.3F});
    wear_sleeves(&body, &gown, &rubber, 1.1F);
    wear_gloves(&body, &rubber, 1.2F);
    wear_boots(&body, &dye_slate, &surface_boots, 1.2F);
    carry_syringe(&body);
    carry_saw(&body);
}

const Figure figure_surgeon = {.name = "surgeon", .sculpt = sculpt, .frames = BOSS_FRAMES(2, 4)};
