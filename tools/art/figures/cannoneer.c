// The cannoneer: a gunner from the deep, in a copper diving helmet and a sea-blue greatcoat, with a
// rocket tube under one arm and a chaingun on the other.
#include "figures/arsenal.h"
#include "figures/wardrobe.h"
#include "props/materials.h"

static const Ramp ramp_sea = {.keys = {0x061420, 0x104860, 0x2890A0, 0xA8E8E0}};
static const Surface oilskin = {&ramp_sea, FINISH_LEATHER, .tone = 0.04F};

static const Build build = {.scale = 1.13F,
                            .legs = 0.88F,
                            .arms = 1.12F,
                            .hip_x = 10.5F,
                            .shoulder = {23, 27, 0},
                            .head = {0, 41, 4},
                            .head_scale = 1.15F,
                            .girth = 15,
                            .swivel = 14};

static const Repertoire moves = {
    .gait = stances_stomp,
    .carry = &arms_twin_carry,
    .attack = {{.stance = &stance_brace, .arms = &arms_twin_aim},
               {&stance_recoil, &arms_twin_right, {true, false}},
               {&stance_brace, &arms_twin_left, {false, true}},
               {&stance_twist_left, &arms_twin_aim, {false, true}}},
    .death = {&pose_flung, &pose_buckle, &pose_topple, &pose_laid_out},
};

static void wear_diving_helmet(const Body *body)
{
    Model *m = body->scene->model;
    m->space = body->head;
    piece(m, &prop_copper, ball(vec(0, 1, 0), 12));
    add(m, cone(vec(0, -6, 0), vec(0, -12, -1), 10, 14));
    paint(m, &surface_black, ball(vec(0, 0.5F, 12), 7.4F));
    paint_eyes(m, body->dead ? NULL : &glow_ember, vec(3.2F, 1.4F, 10));
    keep_above_floor(m);
    piece(m, &surface_brass, facing_ring(vec(0, 0.5F, 10), 7.2F, 1.5F));
    piece(m, &surface_brass, cylinder(vec(-13.5F, 1, 0), vec(13.5F, 1, 0), 4));
    keep_above_floor(m);
    piece(m, &surface_brass, cylinder(vec(0, 12, 0), vec(0, 15.5F, 0), 2.6F));
    part(m, &dye_felt, 0);
    add_curves(m, vec(13, 1, -2), vec(23, 3, -6), vec(17, -13, -9), 2.2F, 2.2F);
    keep_above_floor(m);
}

static void wear_greatcoat(const Body *body)
{
    Model *m = body->scene->model;
    wear_trunk(body, &oilskin, 16);
    paint(m, &surface_leather, bar(vec(16, 30, 0), vec(-18, 0, 0), 3, 30));
    for (int button = 0; button < 4; button++) {
        paint(m, &surface_brass, ellipsoid(vec(6, 4 + 5 * (float)button, 16), vec(1.5F, 1.5F, 10)));
        twin(m);
    }
    wear_wound(body, &dye_gore);
    wear_belt(body, &surface_leather, 17.5F);
    wear_skirt(body, (Skirt){&oilskin, &prop_copper, 1, 17, 15, 7});
}

static void sculpt(Scene *scene)
{
    Body body = body_pose(scene, &build, &moves);
    wear_diving_helmet(&body);
    wear_greatcoat(&body);
    wear_pauldrons(&body, (Armour){&prop_copper, &surface_brass, NULL, 1.4F});
    wear_sleeves(&body, &oilskin, &prop_copper, 1.4F);
    wear_gloves(&body, &surface_leather, 1.3F);
    wear_boots(&body, &dye_slate, &dye_iron, 1.5F);
    carry_rocket_tube(&body);
    carry_chaingun(&body, LEFT, &dye_iron, 1);
}

const Figure figure_cannoneer = {
    .name = "cannoneer", .sculpt = sculpt, .frames = BOSS_FRAMES(4, 4)};
