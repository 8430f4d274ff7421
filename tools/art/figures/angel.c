// The angel: a horned demon with a bat's wings, who throws green sparks until he has to rest.
#include "figures/wardrobe.h"

static const Ramp ramp_hide = {.keys = {0x1C0408, 0x701810, 0xC85020, 0xFFC078}};
static const Ramp ramp_web = {.keys = {0x10040E, 0x3C1030, 0x782850, 0xC87088}};
static const Surface hide = {&ramp_hide, FINISH_LEATHER, .tone = 0.06F, .grain = 0.07F,
                             .grain_size = {2, 2, 2}};
static const Surface web = {&ramp_web, FINISH_LEATHER, .tone = 0.1F, .unshadowed = true};

static const Build build = {.scale = 1.06F,
                            .legs = 1,
                            .arms = 1.15F,
                            .hip_x = 8,
                            .shoulder = {20, 25, 0},
                            .head = {0, 38, 4},
                            .head_scale = 1.15F,
                            .girth = 12,
                            .swivel = 20};

static const Stance stance_spent = {.pelvis = {{0, 36, -6}, {0, 18, 0}},
                                    .chest = {0, 28, 0},
                                    .head = {0, -16, 0},
                                    .knees_out = 0.8F,
                                    .feet = {{{16, 5, 2}, {28, 0, 0}}, {{16, 5, 2}, {28, 0, 0}}}};
static const Stance stance_gasp = {.pelvis = {{0, 39, -5}, {0, 12, 0}},
                                   .chest = {0, 14, 0},
                                   .head = {0, -26, 0},
                                   .knees_out = 0.8F,
                                   .feet = {{{16, 5, 2}, {28, 0, 0}}, {{16, 5, 2}, {28, 0, 0}}}};

static const Arms arms_claw = {
    .hands = {{{10, -22, 12}}, {{10, -22, 12}}}, .elbows_out = 1.5F, .swing = 6};
static const Arms arms_kindle = {.hands = {{{13, 15, 6}}, {{9, -20, 12}}}, .elbows_out = 4};
static const Arms arms_hurl = {.hands = {{{-2, -8, 30}}, {{15, -14, 4}}}, .elbows_out = 2};
static const Arms arms_on_knees = {.hands = {{{0, -24, 20}}, {{0, -24, 20}}}, .elbows_out = 3};

// The last two frames of the attack are its rest.
static const Repertoire moves = {
    .gait = stances_stomp,
    .carry = &arms_claw,
    .attack = {{&stance_twist_left, &arms_kindle, {true, false}},
               {&stance_lunge, &arms_hurl, {true, false}},
               {.stance = &stance_gasp, .arms = &arms_on_knees},
               {.stance = &stance_spent, .arms = &arms_on_knees}},
    .death = {&pose_flinch, &pose_wince, &pose_stagger, &pose_flung, &pose_reel, &pose_buckle,
              &pose_topple, &pose_laid_out},
};

static void sculpt_head(const Body *body)
{
    Model *m = body->scene->model;
    m->space = body->head;
    part(m, &hide, 2);
    add(m, ellipsoid(vec(0, 2, 1), vec(7.4F, 7.5F, 8)));
    add(m, rounded(cone(vec(0, -1, 3), vec(0, -10, 6), 6.4F, 3), 1.2F));
    add(m, capsule(vec(1, 3, 8), vec(6, 5.4F, 6), 1.4F, 1.4F));
    twin(m);
    add(m, capsule(vec(0, -2, -2), vec(0, -9, -4), 5, 6.5F));
    paint_eyes(m, body->dead ? NULL : &glow_venom, vec(3.6F, 1, 7));
    paint(m, &surface_black, box(vec(0, -5.4F, 9), vec(3.8F, 1.7F, 5), 1));
    paint(m, &dye_bone, box(vec(2.2F, -4.8F, 9), vec(0.7F, 1.5F, 5), 0));
    twin(m);
    part(m, &dye_bone, 0);
    add_curves(m, vec(5, 6, 2), vec(19, 6, 2), vec(12, 19, 4), 3.4F, 0.5F);
    keep_above_floor(m);
}

// Fingers fan out from the wrist, and the web is a row of slats between each two.
static void sculpt_wing(const Body *body)
{
    enum { SLATS = 6 };
    static const Vec tips[] = {{47, 22, -13}, {46, -4, -13}, {34, -18, -13}, {10, -2, -12}};
    Model *m = body->scene->model;
    Vec wrist = vec(31, 47, -12);
    part(m, &web, 2);
    for (int finger = 0; finger + 1 < COUNT_OF(tips); finger++) {
        for (int slat = 0; slat <= SLATS; slat++) {
            float share = (float)slat / SLATS;
            Vec edge = vec_mix(tips[finger], tips[finger + 1], share);
            add(m, capsule(wrist, vec_mix(edge, wrist, 0.7F * share * (1 - share)), 1, 2.2F));
        }
    }
    add(m, capsule(vec(10, 22, -12), vec(26, 36, -12), 7, 3));
    keep_above_floor(m);
    part(m, &hide, 1);
    add(m, capsule(vec(7, 24, -9), vec_add(wrist, vec(0, 0, 2)), 3.4F, 2.4F));
    for (int finger = 0; finger + 1 < COUNT_OF(tips); finger++)
        add(m, capsule(vec_add(wrist, vec(0, 0, 2)), vec_add(tips[finger], vec(0, -2, 3)), 1.6F,
                       0.8F));
    keep_above_floor(m);
    piece(m, &dye_bone, cone(wrist, vec_add(wrist, vec(-4, 8, 2)), 2.2F, 0.3F));
    keep_above_floor(m);
}

// They beat as it walks, and shrivel as it dies.
static void sculpt_wings(const Body *body)
{
    const Scene *scene = body->scene;
    float spread = scene->action == ACTION_DEATH ? 0.9F - 0.07F * (float)scene->frame : 1;
    float beat = scene->action == ACTION_WALK ? 12 * (float)(scene->frame % 2) : 6;
    Space back = space_scaled(space_moved(body->chest, vec(0, 20 * (1 - spread), 0)), spread);
    for (int side = 0; side < SIDES; side++) {
        back = space_mirrored(back);
        scene->model->space = space_turned(back, beat, 0, 0);
        sculpt_wing(body);
    }
}

static void sculpt_limbs(const Body *body, const Limbs *limbs)
{
    Model *m = body->scene->model;
    m->space = limbs->upper_arm;
    part(m, &hide, 2);
    add(m, ball(vec(0, 1, 0), 7));
    add(m, capsule(vec(0, 8, 0.5F), vec(0, body->upper_arm, 0), 5.4F, 3.6F));
    m->space = limbs->forearm;
    add(m, capsule(vec(0, 4, 0), vec(0, body->forearm, 0), 4.8F, 3.4F));
    paint_band(m, &surface_brass, body->forearm - 7, body->forearm - 3);
    part(m, &dye_bone, 0);
    for (int claw = -1; claw <= 1; claw++)
        add(m, cone(vec(2.4F * (float)claw, body->forearm + 1, 1),
                    vec(4 * (float)claw, body->forearm + 9, 3), 1.6F, 0.3F));
    keep_above_floor(m);
    if (limbs->fires)
        scene_glare(body->scene, &ramp_venom, vec(0, body->forearm + 5, 3),
                    body->scene->frame ? 22 : 13);
    m->space = limbs->thigh;
    part(m, &hide, 2);
    add(m, capsule(vec(0, 5, 0), vec(0, body->thigh, 0), 7.4F, 4.6F));
    m->space = limbs->shin;
    add(m, capsule(vec(0, 5, -1), vec(0, body->shin, 0), 5.2F, 3));
    shade(m, -0.15F, layer(8, 40));
    m->space = limbs->foot;
    piece(m, &dye_gunmetal, capsule(vec(2, -1, 0), vec(2.8F, -3, 6), 3.4F, 2.2F));
    twin(m);
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &build, &moves);
    sculpt_head(&body);
    wear_trunk(&body, &hide, 9);
    add(m, ellipsoid(vec(7.5F, 19, 8), vec(8, 6, 5)));
    twin(m);
    for (int ridge = 0; ridge < 3; ridge++)
        shade(m, -0.22F, box(vec(0, 3 + 4 * (float)ridge, 10), vec(7, 0.5F, 8), 0));
    shade(m, -0.22F, box(vec(0, 12, 10), vec(0.5F, 13, 8), 0));
    wear_wound(&body, &dye_gore);
    wear_belt(&body, &surface_brass, 10.6F);
    wear_skirt(&body, (Skirt){&dye_felt, &surface_brass, 0.6F, 11, 11, 0});
    sculpt_wings(&body);
    for (int side = 0; side < SIDES; side++)
        sculpt_limbs(&body, &body.sides[side]);
}

const Figure figure_angel = {.name = "angel", .sculpt = sculpt, .frames = BOSS_FRAMES(4, 8)};
