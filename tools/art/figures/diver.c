// The diver: a great copper helmet with the mask behind its port, a swollen canvas suit hung with
// lead and weed, and a harpoon gun.
#include "figures/remains.h"
#include "figures/wardrobe.h"
#include "props/harpoon.h"
#include "props/materials.h"

static const Ramp ramp_canvas = {.keys = {0x12140E, 0x484A30, 0x949064, 0xE0DCB0}};
static const Ramp ramp_brine = {.keys = {0x104060, 0x3890B8, 0xA0E0F0, 0xFFFFFF}};
static const Surface canvas = {&ramp_canvas, FINISH_CLOTH, .tone = 0.04F};

static const Build build = {.scale = 1.02F,
                            .legs = 0.94F,
                            .arms = 1.08F,
                            .hip_x = 8.5F,
                            .shoulder = {19, 21, 0},
                            .head = {0, 39, 2},
                            .head_scale = 1,
                            .girth = 13,
                            .hunch = 3,
                            .swivel = 24,
                            .foregrip = 12};

// clang-format off
static const Arms arms_upright = {.hands = {{{11, -19, 10}, {10, -82, 0}}, {{10, -26, 4}}}, .grips = {GRIP_AIM}, .elbows_out = 1.5F, .swing = 4};
static const Arms arms_level = {.hands = {{{-10, -14, 17}, {-24, -3, 0}}}, .grips = {GRIP_AIM}, .two_handed = true, .elbows_out = 4};
static const Arms arms_kicked = {.hands = {{{-13, -12, 14}, {-4, -6, 0}}}, .grips = {GRIP_AIM}, .two_handed = true, .elbows_out = 4};
static const Arms arms_reload = {.hands = {{{-6, -22, 16}, {-62, 10, 0}}}, .two_handed = true, .elbows_out = 1.5F};

static const Repertoire moves = {
    .gait = stances_stomp,
    .carry = &arms_upright,
    .attack = {{.stance = &stance_brace, .arms = &arms_level},
               {&stance_recoil, &arms_kicked, {true, false}},
               {.stance = &stance_stand, .arms = &arms_reload}},
    .death = {&pose_flung, &pose_reel, &pose_buckle, &pose_topple, &pose_laid_out},
    .pain = {&(const Pose){.stance = &stance_flinch, .arms = &arms_upright},
             &(const Pose){.stance = &stance_wince, .arms = &arms_reload}},
};
// clang-format on

static bool is_warning(const Scene *scene)
{
    return scene->action == ACTION_ATTACK && scene->frame == 0;
}

static void sculpt_diving_helmet(const Body *body)
{
    Model *m = body->scene->model;
    const Surface *lamp_glass = is_warning(body->scene) ? &glow_ember : &glow_frost;
    piece(m, &prop_copper, ball(vec(0, 1, -2), 16));
    carve(m, facing_disc(vec(0, -0.5F, 12), 10, 11));
    paint(m, &surface_black, facing_disc(vec(0, -0.5F, 10), 10.4F, 10));
    paint(m, &prop_verdigris, ellipsoid(vec(-9, 13, -8), vec(6, 7, 7)));
    piece(m, &surface_brass, facing_ring(vec(0, -0.5F, 9.5F), 10.6F, 1.9F));
    for (int side = -1; side <= 1; side += 2) {
        Space head = step_into(m, vec(0, 1, -2), 84 * (float)side, 0, 0);
        piece(m, &surface_brass, rounded(facing_disc(vec(0, 0, 15), 6.6F, 3), 1));
        paint(m, &surface_black, facing_disc(vec(0, 0, 18), 4.6F, 1.4F));
        paint(m, &surface_brass, box(vec(0, 0, 18), vec(0.7F, 6, 2), 0));
        m->space = head;
    }
    piece(m, &surface_brass, rounded(facing_disc(vec(0, 18, 2), 5, 5), 1.5F));
    paint(m, body->dead ? &surface_black : lamp_glass, facing_disc(vec(0, 18, 7), 3.4F, 1.4F));
    if (is_warning(body->scene))
        scene_glare(body->scene, glow_ember.ramp, vec(0, 16, 9), 15);
    lamp(m, vec(0, 0, 22), 0.25F, 22);
}

static void wear_corselet(const Body *body)
{
    Model *m = body->scene->model;
    m->space = body->chest;
    piece(m, &prop_copper, ellipsoid(vec(0, 18, 0), vec(19, 11, 15.5F)));
    trim(m, layer(17, 40));
    for (int i = 0; i < 10; i++) {
        Vec bolt = vec_around(36 * (float)i + 18, 18.5F, 19);
        piece(m, &surface_brass, ball(vec(bolt.x, bolt.y, bolt.z * 0.82F), 1.7F));
    }
    for (int side = -1; side <= 1; side += 2) {
        float x = 6.6F * (float)side;
        piece(m, &prop_verdigris, capsule(vec(x, 2, -15), vec(x, 19, -17), 6, 6));
        paint_band(m, &surface_brass, 9, 12);
        keep_above_floor(m);
    }
    part(m, &surface_boots, 0);
    add_curve(m, vec(10, 44, -10), vec(40, 46, -14), vec(9, 19, -17), 2.4F, 2.4F);
    keep_above_floor(m);
    part(m, &prop_leaf, 0);
    for (int i = 0; i < 3; i++) {
        float x = 8 + 3.4F * (float)i;
        add_curve(m, vec(x - 2, 26, 7), vec(x + 1, 20, 17 - (float)i), vec(x, i == 1 ? 2 : 9, 12),
                  1.8F, 0.8F);
    }
}

static void wear_weights(const Body *body)
{
    Model *m = body->scene->model;
    m->space = body->pelvis;
    piece(m, &canvas, ellipsoid(vec(0, 0, 0), vec(15, 10, 11.5F)));
    wear_belt(body, &surface_leather, 15.5F);
    for (int i = 1; i < 8; i++) {
        Vec at = vec_around(45 * (float)i, 15.5F, 6);
        piece(m, &dye_gunmetal,
              turned(box(vec(at.x, at.y, at.z * 0.8F), vec(3.6F, 4.6F, 2.2F), 1), 45 * (float)i, 0,
                     0));
    }
    for (const Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        m->space = limbs->thigh;
        piece(m, &canvas, capsule(vec(0, 3, 0), vec(0, body->thigh, 0), 8.4F, 7));
        for (int fold = 0; fold < 2; fold++)
            add(m, turned(hoop(11 + 6 * (float)fold, 6.8F, 1.6F), 0, 0, fold ? 14 : -14));
        m->space = limbs->foot;
        piece(m, &surface_steel, ellipsoid(vec(0, -3, 9), vec(6.4F, 6, 7.5F)));
        trim(m, layer(-5, 9));
    }
    wear_boots(body, &canvas, &dye_gunmetal, 1.35F);
}

static void carry_harpoon_gun(const Body *body)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    m->space = body_gun_space(body, RIGHT);
    piece(m, &surface_wood, box(vec(0, 2.5F, -4), vec(2.4F, 3.4F, 13), 1.5F));
    piece(m, &dye_gunmetal, facing_disc(vec(0, 5, 13), 3.8F, 15));
    piece(m, &surface_brass, cone(vec(0, 5, 23), vec(0, 5, 30), 4, 6));
    paint(m, &surface_black, ball(vec(0, 5, 30), 3.8F));
    piece(m, &prop_wicker, rounded(cylinder(vec(-3, -3, 14), vec(3, -3, 14), 5.4F), 2));
    if (body->sides[RIGHT].fires) {
        scene_glare(scene, &ramp_brine, vec(0, 5, 34), 22);
        scene_spray(scene, &ramp_brine, vec(0, 5, 34), vec(24, 18, 34), 14);
    }
    if (scene->action == ACTION_DEATH || (scene->action == ACTION_ATTACK && !is_warning(scene)))
        return;
    m->space =
        space_scaled(space_moved(m->space, vec(0, 5, 56)), is_warning(scene) ? 1.05F : 0.62F);
    sculpt_harpoon(m, 44);
}

static void sculpt(Scene *scene)
{
    Body body = body_pose(scene, &build, &moves);
    wear_mask(&body, &surface_mask, &glow_ember);
    wear_headgear(&body, sculpt_diving_helmet);
    wear_trunk(&body, &canvas, 14);
    if (body.stance->drops > 0 && scene->fall != FALL_BLAST)
        scene_spray(scene, &ramp_brine, vec(3, 12, 12), vec(26, 22, 18), body.stance->drops + 8);
    if (body.stance->fallen >= 1 && scene->fall != FALL_BLAST)
        scene_pool(scene, &prop_water, vec_add(body.chest.origin, vec(0, 0, 12)), 27);
    wear_corselet(&body);
    wear_weights(&body);
    wear_sleeves(&body, &canvas, &prop_copper, 1.45F);
    wear_gloves(&body, &surface_boots, 1.3F);
    leave_remains(scene, body.chest, (Remains){&canvas, &prop_copper, &dye_gunmetal});
    carry_harpoon_gun(&body);
}

const Figure figure_diver = {
    .name = "diver", .sculpt = sculpt, .frames = SOLDIER_FRAMES(3, 5), .every_fall = true};
