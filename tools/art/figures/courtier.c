// The courtier: a towering wig, a ruff, a hooped gown and a fan of ice. The gown is midnight blue
// to show against ice, and edged all round in white to show against black glass.
#include "figures/flame.h"
#include "figures/remains.h"
#include "figures/wardrobe.h"
#include "props/materials.h"

static const Ramp ramp_midnight = {.keys = {0x040418, 0x0C1040, 0x1C2478, 0x5060C0}};
static const Ramp ramp_rime = {.keys = {0x141838, 0x7080B0, 0xD4E0F4, 0xFFFFFF}};
static const Surface midnight = {&ramp_midnight, FINISH_LEATHER, .tone = 0.02F};
static const Surface rime = {&ramp_rime, FINISH_CLOTH, .tone = 0.2F, .unshadowed = true};
static const Surface silver = {&ramp_mask, FINISH_ENAMEL, .tone = 0.12F, .unshadowed = true};

static const Build build = {.scale = 1,
                            .legs = 1.1F,
                            .arms = 1.1F,
                            .hip_x = 5.5F,
                            .shoulder = {12.5F, 21, 0},
                            .head = {0, 36, 1},
                            .head_scale = 1,
                            .girth = 8,
                            .swivel = 34};

// clang-format off
// Small steps, under the gown.
static const Stance stances_glide[WALK_STEPS] = {
    {.pelvis = {{-1, 46, 0}, {9, 0, 3}}, .chest = {-14, -3, -5}, .head = {5, 0, 2}, .stride = 1,
     .feet = {{{5, 5, 11}, {8, 0, 0}}, {{6, 7, -11}, {8, 25, 0}}}},
    {.pelvis = {{-2, 47.5F, 0}}, .chest = {0, -3, -2}, .feet = {{{5, 5, 0}, {8, 0, 0}}, {{6, 8, 1}, {8, 15, 0}}}},
    {.pelvis = {{1, 46, 0}, {-9, 0, -3}}, .chest = {14, -3, 5}, .head = {-5, 0, -2}, .stride = -1,
     .feet = {{{6, 7, -11}, {8, 25, 0}}, {{5, 5, 11}, {8, 0, 0}}}},
    {.pelvis = {{2, 47.5F, 0}}, .chest = {0, -1, 2}, .feet = {{{6, 8, -2}, {8, 25, 0}}, {{5, 5, 0}, {8, 0, 0}}}},
};

static const Arms arms_poised = {
    .hands = {{{12, -13, 12}, {20, 0, 24}}, {{14, -22, 4}}}, .grips = {GRIP_AIM, GRIP_LIMP}, .elbows_out = 0.5F, .swing = 3};
static const Arms arms_flourish = {
    .hands = {{{18, 12, 6}, {0, 0, 8}}, {{25, 9, 6}}}, .grips = {GRIP_AIM, GRIP_LIMP}, .elbows_out = 2};
static const Arms arms_sweep = {
    .hands = {{{-10, -10, 26}, {0, 0, -20}}, {{24, -10, -8}}}, .grips = {GRIP_AIM, GRIP_LIMP}, .elbows_out = 2};
static const Arms arms_bow = {
    .hands = {{{-17, -16, 16}, {0, 0, -95}}, {{22, -16, -4}}}, .grips = {GRIP_AIM, GRIP_LIMP}, .elbows_out = 1};

static const Repertoire moves = {
    .gait = stances_glide,
    .carry = &arms_poised,
    .attack = {{.stance = &stance_stand, .arms = &arms_flourish},
               {&stance_twist_left, &arms_sweep, {true, false}},
               {.stance = &stance_brace, .arms = &arms_bow}},
    .death = {&pose_flung, &pose_stagger, &pose_slump, &pose_pitch, &pose_on_face},
    .pain = {&(const Pose){.stance = &stance_flinch, .arms = &arms_poised},
             &(const Pose){.stance = &stance_wince, .arms = &arms_bow}},
};
// clang-format on

static const Landing fan_landing = {{{-14, 2, 36}, {0, -66, -30}}, .peak = 64, .spin = 60};

static void sculpt_wig(const Body *body)
{
    Model *m = body->scene->model;
    sculpt_helmet(m, &midnight, 9.5F);
    m->space = body->scene->fall == FALL_FRONT ? body_hat_space(body, 6)
                                               : space_moved(m->space, vec(0, 6, 0));
    piece(m, &rime, fluted(capsule(vec(0, 4, -2), vec(0, 14, -3), 7.6F, 7), 9, 0.8F));
    keep_above_floor(m);
    for (int curl = 0; curl < 3; curl++) {
        float y = 1 + 5.4F * (float)curl, x = 9.4F - 0.9F * (float)curl;
        piece(m, &rime, capsule(vec(x, y, -5), vec(x, y, 2), 3, 3));
        twin(m);
    }
    piece(m, &prop_gold, upright(-0.5F, 2, 9, 9));
    add(m, squashed(cone(vec(0, 1, 8), vec(0, 11, 6), 4, 0.4F), 0.5F));
    piece(m, body->dead ? &midnight : &glow_frost, ball(vec(0, 2.5F, 9.4F), 1.9F));
}

static void wear_ruff(const Body *body)
{
    Model *m = body->scene->model;
    m->space = space_turned(space_moved(body->chest, vec(0, 27, 0)), 0, 24, 0);
    for (int pleat = 0; pleat < 16; pleat++) {
        float angle = 22.5F * (float)pleat;
        piece(m, &rime, capsule(vec_around(angle, 5, 0), vec_around(angle, 14, 0), 1.4F, 2.8F));
        shade_all(m, pleat % 2 ? -0.16F : 0.04F);
        keep_above_floor(m);
    }
}

static void wear_gown(const Body *body)
{
    Model *m = body->scene->model;
    float spread = 1 - 0.4F * body->stance->fallen;
    wear_skirt(body, (Skirt){&midnight, &rime, 1.78F, 9, 19 * spread, 0});
    paint(m, &rime, squashed(cone(vec(0, 2, 12), vec(0, 52, 16), 1, 10), 2));
    paint_band(m, &rime, 41, 60);
    for (int i = 0; i < 3; i++)
        paint(m, &midnight,
              turned(box(vec(0, 21 + 9 * (float)i, 16), vec(1.8F, 1.8F, 12), 0), 0, 0, 45));
    for (int side = -1; side <= 1; side += 2) {
        m->space = body->pelvis;
        piece(m, &rime,
              fluted(capsule(vec(5 * (float)side, 4, -1), vec(14 * spread * (float)side, -7, -1), 3,
                             8),
                     8, 1));
        keep_above_floor(m);
    }
    wear_boots(body, &midnight, &prop_silver, 0.7F);
}

static void wear_puffed_sleeves(const Body *body)
{
    Model *m = body->scene->model;
    wear_sleeves(body, &midnight, &rime, 0.8F);
    for (const Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        m->space = limbs->upper_arm;
        piece(m, &rime, ellipsoid(vec(0, 3, 0), vec(6, 7, 6)));
        for (int slash = 0; slash < 2; slash++)
            paint(m, &midnight,
                  turned(box(vec(0, 3, 0), vec(1, 5, 9), 0), 90 * (float)slash, 0, 0));
    }
    wear_gloves(body, &rime, 0.85F);
}

// It opens wide and shines before the ice is thrown.
static void carry_fan(const Body *body)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    bool warns = scene->action == ACTION_ATTACK && scene->frame == 0,
         fires = body->sides[RIGHT].fires;
    float step = warns || fires ? 22 : 14, reach = warns ? 28 : 21;
    m->space = gear_space(scene, body->sides[RIGHT].hand, &fan_landing);
    for (int i = -3; i <= 3; i++) {
        Space hand = step_into(m, vec(0, 0, 2), 0, 0, step * (float)i);
        float width = reach * step / 125;
        piece(m, &midnight, squashed(upright(0, reach * 0.75F, 1, width), 0.5F));
        add(m, squashed(upright(reach * 0.75F, reach * 1.1F, width, 0.4F), 0.5F));
        paint_band(m, body->dead ? &prop_ice : &glow_frost, reach * (i % 2 ? 0.62F : 0.3F), 40);
        m->space = hand;
    }
    if (warns)
        scene_glare(scene, &ramp_cold_fire, space_local(&m->space, body->sides[LEFT].hand.origin),
                    12);
    if (!fires)
        return;
    scene_glare(scene, &ramp_cold_fire, vec(0, 4, 8), 16);
    sculpt_streak(m, &glow_frost, vec(-42, 104, 30), vec(-50, 46, 40), vec(4, 56, 44), 3);
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &build, &moves);
    wear_mask(&body, &silver, &glow_frost);
    wear_headgear(&body, sculpt_wig);
    wear_trunk(&body, &midnight, 6.5F);
    paint(m, &prop_gold, bar(vec(0, 0, 6), vec(6, 20, 6), 0.8F, 8));
    twin(m);
    wear_wound(&body, &dye_gore);
    wear_ruff(&body);
    wear_gown(&body);
    wear_puffed_sleeves(&body);
    leave_remains(scene, body.chest, (Remains){&midnight, &prop_silver, NULL});
    carry_fan(&body);
}

const Figure figure_courtier = {
    .name = "courtier", .sculpt = sculpt, .frames = SOLDIER_FRAMES(3, 5), .every_fall = true};
