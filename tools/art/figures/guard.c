// The guard: a cobalt coat, a horned helmet and a rifle.
#include "figures/arsenal.h"
#include "figures/remains.h"
#include "figures/wardrobe.h"

static const Ramp ramp_cobalt = {.keys = {0x08082C, 0x162CA0, 0x286CF8, 0x88CCFF}};
static const Surface cobalt = {&ramp_cobalt, FINISH_CLOTH, .tone = -0.03F};

static const Build build = {.scale = 1,
                            .legs = 1,
                            .arms = 1,
                            .hip_x = 6.5F,
                            .shoulder = {15, 21, 0},
                            .head = {0, 35, 1},
                            .head_scale = 1.05F,
                            .girth = 9.5F,
                            .foregrip = 15};

static const Repertoire moves = {
    .gait = stances_march,
    .carry = &arms_port,
    .attack = {{.stance = &stance_stand, .arms = &arms_raise_rifle},
               {.stance = &stance_brace, .arms = &arms_aim_rifle},
               {&stance_recoil, &arms_fire_rifle, {true, false}}},
    .death = {&pose_flung, &pose_buckle, &pose_topple, &pose_on_back},
};

static void wear_helmet(const Body *body)
{
    Model *m = body->scene->model;
    sculpt_helmet(m, &dye_iron, 9.2F);
    add(m, ellipsoid(vec(0, 7, 0), vec(1.1F, 6, 8.6F)));
    shade(m, -0.12F, box(vec(0, -4, 0), vec(12, 7, 12), 0));
    paint_band(m, &surface_brass, 3.7F, 5);
    part(m, &surface_brass, 0);
    add_curves(m, vec(7.5F, 6.5F, 0), vec(14.5F, 7.5F, 0), vec(12.5F, 16, 3), 2.6F, 0.7F);
}

static void wear_pack(const Body *body)
{
    Model *m = body->scene->model;
    if (body->dead && body->scene->fall != FALL_BACK) // he lies on it
        return;
    m->space = body->chest;
    piece(m, &surface_leather, box(vec(0, 12, -11), vec(8, 7.5F, 4), 2.2F));
    shade(m, 0.12F, box(vec(0, 17, -12), vec(9, 4, 6), 0));
    paint(m, &surface_boots, box(vec(4, 12, -12), vec(0.9F, 9, 6), 0));
    twin(m);
    piece(m, &dye_linen, rounded(cylinder(vec(-10, 22, -11), vec(10, 22, -11), 3.4F), 1.5F));
    paint(m, &surface_leather, box(vec(4, 22, -12), vec(0.9F, 9, 9), 0));
    twin(m);
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &build, &moves);
    wear_mask(&body, &surface_mask, &glow_ember);
    wear_headgear(&body, wear_helmet);
    wear_trunk(&body, &cobalt, 10);
    paint(m, &surface_leather, bar(vec(10, 26, 0), vec(-9, 1, 0), 1.7F, 14));
    wear_wound(&body, &dye_gore);
    wear_pack(&body);
    wear_belt(&body, &surface_leather, 12.2F);
    part(m, &surface_leather, 0);
    add(m, turned(box(vec(12, 3, -3), vec(3.2F, 3.8F, 2.4F), 1.2F), 105, 0, 0));
    twin(m);
    wear_skirt(&body, (Skirt){&cobalt, &surface_brass, 0.92F, 11, 10, 4});
    wear_pauldrons(&body, (Armour){&surface_steel, &surface_brass, NULL, 1.05F});
    wear_sleeves(&body, &cobalt, &dye_linen, 1);
    wear_gloves(&body, &surface_leather, 1);
    wear_boots(&body, &dye_slate, &surface_boots, 1.05F);
    leave_remains(scene, body.chest, (Remains){&cobalt, &surface_steel, &surface_boots});
    carry_rifle(&body);
}

const Figure figure_guard = {
    .name = "guard",
    .sculpt = sculpt,
    .frames = SOLDIER_FRAMES(3, 4),
    .every_fall = true,
};
