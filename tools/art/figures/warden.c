// The warden: the keep's huge gaoler, in blue plate, with a chaingun on each arm.
#include "figures/arsenal.h"
#include "figures/wardrobe.h"

static const Ramp ramp_blued = {.keys = {0x0A0C28, 0x1C4490, 0x48A0E8, 0xE8FCFF}};
static const Surface blued = {&ramp_blued, FINISH_ENAMEL, .tone = -0.05F, .grain = 0.05F,
                              .grain_size = {2, 5, 2}};

static const Build build = {.scale = 1.11F,
                            .legs = 0.95F,
                            .arms = 1.15F,
                            .hip_x = 10,
                            .shoulder = {25, 27, 0},
                            .head = {0, 40, 5},
                            .head_scale = 1.08F,
                            .girth = 15,
                            .swivel = 20};

static const Repertoire moves = {
    .gait = stances_stomp,
    .carry = &arms_twin_carry,
    .attack = TWIN_GUN_ATTACK,
    .death = {&pose_stagger, &pose_buckle, &pose_topple, &pose_laid_out},
};

static void wear_helm(const Body *body)
{
    Model *m = body->scene->model;
    wear_mask(body, &surface_mask, &glow_ember);
    sculpt_helmet(m, &surface_armour, 10.5F);
    piece(m, &surface_brass, rounded(bar(vec(0, 3.4F, 10), vec(9, 7, 5), 1.3F, 1.6F), 0.5F));
    twin(m);
    part(m, &dye_bone, 0);
    add_curves(m, vec(8, 5, 0), vec(29, 1, 0), vec(22, 17, 5), 4.2F, 0.7F);
    paint(m, &surface_brass, box(vec(0, 5, 0), vec(11.5F, 9, 9), 0));
    keep_above_floor(m);
}

// The breastplate carries a portcullis.
static void wear_breastplate(const Body *body)
{
    Model *m = body->scene->model;
    wear_trunk(body, &blued, 15);
    paint_band(m, &dye_gunmetal, -20, 6);
    shade(m, -0.3F, box(vec(0, 3, 0), vec(30, 0.5F, 30), 0));
    paint(m, &surface_black, ellipsoid(vec(0, 17, 14), vec(13, 11, 14)));
    for (int rail = -2; rail <= 2; rail++) {
        float x = 4.5F * (float)rail, tip = 6 + 0.9F * (float)(rail * rail);
        paint(m, &surface_brass, squashed(cone(vec(x, 27, 14), vec(x, tip, 14), 1.5F, 0.7F), 8));
    }
    paint(m, &surface_brass, box(vec(0, 21.5F, 14), vec(12, 0.9F, 8), 0));
    paint(m, &surface_brass, box(vec(0, 15.5F, 14), vec(12.5F, 0.9F, 8), 0));
    wear_wound(body, &dye_gore);
    piece(m, &dye_iron, turned(ring(vec(0, 31, 3), 11.5F, 3.2F), 0, 18, 0));
}

static void wear_keys(const Body *body)
{
    Model *m = body->scene->model;
    m->space =
        space_turned(space_moved(body->pelvis, vec(0, 1, 14)), 0, 0, 12 * body->stance->stride);
    piece(m, &surface_brass, turned(ring(vec(0, -2, 0), 3.4F, 1.2F), 0, 90, 0));
    add(m, cylinder(vec(0, -5, 0), vec(0, -18, 0), 1.3F));
    add(m, box(vec(2.5F, -16.5F, 0), vec(2.5F, 1, 1), 0));
    add(m, box(vec(2, -13, 0), vec(2, 1, 1), 0));
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &build, &moves);
    wear_helm(&body);
    wear_breastplate(&body);
    wear_belt(&body, &surface_leather, 16.5F);
    wear_keys(&body);
    wear_pauldrons(&body, (Armour){&blued, &surface_brass, NULL, 1.75F});
    Armour limbs = {&blued, &surface_steel, &surface_boots, 1.45F};
    wear_plated_arms(&body, limbs);
    wear_plated_legs(&body, limbs);
    for (int side = 0; side < SIDES; side++) {
        carry_chaingun(&body, side, &dye_iron, 1.2F);
        m->space = body.sides[side].shoulder;
        piece(m, &surface_steel, cone(vec(8, 5, 0), vec(17, 14, 0), 3.6F, 0.3F));
        keep_above_floor(m);
    }
}

const Figure figure_warden = {.name = "warden", .sculpt = sculpt, .frames = BOSS_FRAMES(3, 4)};
