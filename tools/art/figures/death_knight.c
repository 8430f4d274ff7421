// The death knight: black plate and bone, with two chainguns and a rocket pod on each shoulder.
#include "figures/arsenal.h"
#include "figures/wardrobe.h"

static const Ramp ramp_night = {.keys = {0x08040E, 0x2A1C40, 0x645088, 0xE0D8F8}};
static const Surface night = {&ramp_night, FINISH_METAL, .tone = -0.04F};

static const Build build = {.scale = 1.11F,
                            .legs = 0.97F,
                            .arms = 1.15F,
                            .hip_x = 10,
                            .shoulder = {25, 26, 0},
                            .head = {0, 39, 5},
                            .head_scale = 1.12F,
                            .girth = 15,
                            .swivel = 22};

// The second and third frames are the right and left pods', and the fourth is the guns'.
static const Repertoire moves = {
    .gait = stances_stomp,
    .carry = &arms_twin_carry,
    .attack = {{.stance = &stance_brace, .arms = &arms_twin_aim},
               {.stance = &stance_twist_right, .arms = &arms_twin_aim},
               {.stance = &stance_twist_left, .arms = &arms_twin_aim},
               {&stance_recoil, &arms_twin_aim, {true, true}}},
    .death = {&pose_flinch, &pose_wince, &pose_stagger, &pose_reel, &pose_buckle, &pose_topple,
              &pose_laid_out},
};

static void wear_skull(const Body *body)
{
    Model *m = body->scene->model;
    wear_mask(body, &dye_bone, &glow_frost);
    sculpt_helmet(m, &night, 11);
    for (int spike = -1; spike <= 1; spike++) {
        float out = (float)spike;
        piece(m, &surface_steel,
              cone(vec(5 * out, 9, 2), vec(8 * out, 18 - 3 * out * out, 2), 2.4F, 0.3F));
    }
}

static void wear_ribs(const Body *body)
{
    Model *m = body->scene->model;
    wear_trunk(body, &night, 14);
    paint(m, &dye_bone, box(vec(0, 16, 14), vec(1.5F, 11, 8), 0));
    for (int rib = 0; rib < 4; rib++) {
        float y = 25 - 5 * (float)rib;
        paint(m, &dye_bone, bar(vec(0, y, 10), vec(16 - 1.5F * (float)rib, y - 4, 10), 1.2F, 10));
        twin(m);
    }
    wear_wound(body, &dye_gore);
}

static void carry_pod(const Body *body, int side)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    m->space = space_moved(body->sides[side].shoulder, vec(1, 15, -1));
    piece(m, &dye_iron, rounded(cylinder(vec(0, 0, -9), vec(0, 0, 8), 7.2F), 1.5F));
    paint(m, &surface_black, ball(vec(0, 0, 8), 5.4F));
    keep_above_floor(m);
    if (scene->action == ACTION_ATTACK && scene->frame == 1 + side) {
        scene_flash(scene, vec(0, 0, 12), 19);
    } else if (!body->dead) {
        m->space = space_turned(m->space, 0, 90, 0);
        sculpt_rocket(m, vec(0, 5, 0), 4.2F);
    }
}

static void sculpt(Scene *scene)
{
    Body body = body_pose(scene, &build, &moves);
    wear_skull(&body);
    wear_ribs(&body);
    wear_belt(&body, &dye_scarlet, 15.5F);
    wear_pauldrons(&body, (Armour){&night, &dye_bone, NULL, 1.7F});
    Armour limbs = {&night, &dye_bone, &surface_boots, 1.45F};
    wear_plated_arms(&body, limbs);
    wear_plated_legs(&body, limbs);
    for (int side = 0; side < SIDES; side++) {
        carry_chaingun(&body, side, &night, 1.15F);
        carry_pod(&body, side);
    }
}

const Figure figure_death_knight = {
    .name = "death-knight", .sculpt = sculpt, .frames = BOSS_FRAMES(4, 7)};
