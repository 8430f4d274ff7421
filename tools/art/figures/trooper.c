// The trooper: a marksman in bulky amber plate, with a flat-topped helm and a machine gun.
#include "figures/arsenal.h"
#include "figures/remains.h"
#include "figures/wardrobe.h"

static const Ramp ramp_amber = {.keys = {0x2A0E0C, 0x94540C, 0xF4BC18, 0xFFFCB0}};
static const Surface amber = {&ramp_amber, FINISH_ENAMEL, .tone = 0.02F, .grain = 0.05F,
                              .grain_size = {2, 4, 2}};

static const Build build = {.scale = 1.07F,
                            .legs = 0.96F,
                            .arms = 1.12F,
                            .hip_x = 8,
                            .shoulder = {19, 23, 0},
                            .head = {0, 36, 3},
                            .head_scale = 1,
                            .girth = 12,
                            .swivel = 8,
                            .foregrip = 15};

static const Arms arms_aim = {.hands = {{{-14, -12, 13}, {-3, 0, 0}}},
                              .grips = {GRIP_AIM},
                              .two_handed = true,
                              .elbows_out = 4};

static const Repertoire moves = {
    .gait = stances_march,
    .carry = &arms_port,
    .attack = {{.stance = &stance_stand, .arms = &arms_raise_rifle},
               {.stance = &stance_brace, .arms = &arms_aim},
               {&stance_recoil, &arms_aim, {true, false}}},
    .death = {&pose_stagger, &pose_kneel, &pose_pitch, &pose_on_face},
};

static void wear_helm(const Body *body)
{
    Model *m = body->scene->model;
    sculpt_helmet(m, &amber, 10.4F);
    paint(m, &surface_armour, box(vec(0, -3.5F, 9), vec(8.2F, 8.4F, 7), 1));
    piece(m, &surface_armour, rounded(bar(vec(0, 3.6F, 10), vec(10, 6.4F, 4), 1.5F, 1.8F), 0.6F));
    twin(m);
    piece(m, &surface_armour, ellipsoid(vec(0, 7, -1), vec(2, 7.5F, 10)));
    part(m, &dye_gunmetal, 0);
    add(m, rounded(cylinder(vec(8, -1, 0), vec(11.5F, -1, 0), 3.6F), 1));
    twin(m);
}

static void wear_magazine(const Body *body)
{
    Model *m = body->scene->model;
    m->space = body->chest;
    piece(m, &dye_iron, rounded(cylinder(vec(0, 15, -10), vec(0, 15, -19), 11), 2));
    paint(m, &amber, cylinder(vec(0, 15, -18), vec(0, 15, -21), 7.5F));
    piece(m, &surface_steel, ball(vec(0, 15, -18.5F), 3));
}

static void wear_spikes(const Body *body)
{
    Model *m = body->scene->model;
    for (int side = 0; side < SIDES; side++) {
        m->space = body->sides[side].shoulder;
        piece(m, &surface_steel, cone(vec(3, 6, 0), vec(8, 16, 0), 3.2F, 0.3F));
    }
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &build, &moves);
    wear_mask(&body, &surface_mask, &glow_ember);
    wear_headgear(&body, wear_helm);
    wear_trunk(&body, &amber, 12);
    paint_band(m, &dye_slate, -20, 7);
    shade(m, -0.25F, box(vec(0, 15, 12), vec(0.6F, 12, 6), 0));
    wear_wound(&body, &dye_gore);
    piece(m, &dye_gunmetal, turned(ring(vec(0, 26.5F, 1), 10, 2.8F), 0, 16, 0));
    wear_magazine(&body);
    wear_belt(&body, &surface_leather, 13.5F);
    wear_spikes(&body);
    wear_pauldrons(&body, (Armour){&amber, &dye_gunmetal, NULL, 1.45F});
    Armour limbs = {&amber, &dye_iron, &surface_boots, 1.25F};
    wear_plated_arms(&body, limbs);
    wear_plated_legs(&body, limbs);
    wear_gloves(&body, &dye_slate, 1.15F);
    leave_remains(scene, body.chest, (Remains){&dye_slate, &amber, &amber});
    if (body.stance->fallen < 1) // the game puts a gun to pick up beside the corpse
        carry_machine_gun(&body);
}

const Figure figure_trooper = {
    .name = "trooper", .sculpt = sculpt, .frames = SOLDIER_FRAMES(3, 4), .every_fall = true};
