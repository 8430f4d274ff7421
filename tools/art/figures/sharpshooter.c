// The sharpshooter: thin, in a teal cloak and a feathered cap, with a lens for an eye and a rifle
// that stands taller than he does.
#include "figures/arsenal.h"
#include "figures/remains.h"
#include "figures/wardrobe.h"

static const Ramp ramp_teal = {.keys = {0x04141E, 0x086874, 0x18D0C8, 0xB8FFF0}};
static const Surface teal = {&ramp_teal, FINISH_CLOTH, .tone = 0.04F};
static const Surface shadowed_teal = {&ramp_teal, FINISH_CLOTH, .tone = -0.14F};

static const Build build = {.scale = 0.97F,
                            .legs = 1.12F,
                            .arms = 1.05F,
                            .hip_x = 5,
                            .shoulder = {12, 21, 0},
                            .head = {0, 34, 2},
                            .head_scale = 0.98F,
                            .girth = 7.5F,
                            .hunch = 5,
                            .swivel = 16,
                            .foregrip = 14};

// clang-format off
static const Stance stance_kneel = {
    .pelvis = {{0, 22, -2}, {-22, 4, 0}}, .chest = {4, 6, -3}, .head = {18, -12, -9}, .knees_out = 0.5F,
    .feet = {{{13, 7, -26}, {20, 110, 0}}, {{20, 5, 16}, {30, 0, 0}}}};
static const Stance stance_kicked = {
    .pelvis = {{0, 23, -4}, {-22, -2, 0}}, .chest = {-4, -8, 2}, .head = {22, 0, 0}, .knees_out = 0.5F,
    .feet = {{{13, 7, -26}, {20, 110, 0}}, {{20, 5, 16}, {30, 0, 0}}}};

static const Arms arms_shoulder = {
    .hands = {{{7, -17, 10}, {50, -76, 0}}, {{4, -27, 3}}}, .grips = {GRIP_AIM}, .elbows_out = 0.5F, .swing = 3};
static const Arms arms_aim = {
    .hands = {{{-5, -1, 13}, {-2, 0, 0}}}, .grips = {GRIP_AIM}, .two_handed = true, .elbows_out = 6};
static const Arms arms_fire = {
    .hands = {{{-5, -3, 11}, {-2, -9, 0}}}, .grips = {GRIP_AIM}, .two_handed = true, .elbows_out = 6};
static const Arms arms_bolt = {
    .hands = {{{-4, -15, 14}, {-78, -40, 0}}}, .two_handed = true, .elbows_out = 3};

static const Repertoire moves = {
    .gait = stances_march,
    .carry = &arms_shoulder,
    .attack = {{.stance = &stance_kneel, .arms = &arms_aim},
               {&stance_kicked, &arms_fire, {true, false}},
               {.stance = &stance_kneel, .arms = &arms_bolt}},
    .death = {&pose_flung, &pose_reel, &pose_buckle, &pose_topple, &pose_laid_out},
};
// clang-format on

static const Landing rifle_landing = {{{-16, 3, 28}, {94, 0, -60}}, .peak = 46, .spin = 30};

static void sculpt_cap(const Body *body)
{
    Model *m = body->scene->model;
    sculpt_helmet(m, &teal, 9.6F);
    part(m, &teal, 1.5F);
    add(m, ellipsoid(vec(0, 7, 0), vec(9.6F, 6.4F, 10.5F)));
    add(m, squashed(capsule(vec(0, 6.5F, 4), vec(0, 5.6F, 17), 7, 1.4F), 0.4F));
    carve(m, layer(-9, 4.2F));
    part(m, &dye_linen, 1);
    add_curve(m, vec(7.5F, 7, 2), vec(11, 17, -1), vec(14, 19, -9), 1, 3);
    add_curve(m, vec(14, 19, -9), vec(17, 20, -15), vec(19, 14 + body->stance->stride, -20), 3,
              0.6F);
    keep_above_floor(m);
    piece(m, &surface_brass, rounded(facing_disc(vec(-3.6F, 0.8F, 9.5F), 3.6F, 2), 0.6F));
    paint(m, body->dead ? &surface_black : &glow_frost, ball(vec(-3.6F, 0.8F, 11.5F), 2.4F));
}

static void wear_mantle(const Body *body)
{
    Model *m = body->scene->model;
    m->space = body->chest;
    piece(m, &teal, squashed(fluted(cone(vec(0, 28, 0), vec(0, 13, 0), 8, 19), 11, 1.2F), 0.66F));
    carve(m, cone(vec(0, 24, 10), vec(0, 11, 12), 0.5F, 6));
    paint_band(m, &dye_linen, 12, 14.6F);
    keep_above_floor(m);
}

// A four-pointed star, which is not to be mistaken for the flash of a shot.
static void sculpt_glint(Model *m, Vec centre)
{
    m->space = space_at(space_point(&m->space, centre));
    m->space.origin.y += 2;
    m->space.origin.z += 34;
    part(m, &glow_frost, 2);
    add(m, ball(vec(0, 0, 0), 4.4F));
    for (int ray = 0; ray < 8; ray++) {
        float angle = radians(45 * (float)ray), length = ray % 2 ? 10 : 27;
        add(m, cone(vec(0, 0, 0), vec(sinf(angle) * length, cosf(angle) * length, 0), 2.6F, 0.5F));
    }
    shade(m, 0.45F, ball(vec(0, 0, 0), 11));
    lamp(m, vec(0, 0, 0), 0.25F, 80);
}

static void sculpt_rifle(const Body *body)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    bool attacks = scene->action == ACTION_ATTACK;
    float wide = attacks && scene->frame < 2 ? 1.8F : 1;
    m->space = body->sides[RIGHT].hand;
    if (scene->action == ACTION_DEATH) // it is too long to fly from an outflung hand
        m->space =
            gear_space(scene, space_turned(space_at(vec(-24, 48, 12)), 60, -80, 0), &rifle_landing);
    part(m, &surface_leather, 1.5F);
    add(m, rounded(bar(vec(0, 2.5F, 0), vec(0, -0.5F, -17), 1.7F, 2), 1));
    add(m, box(vec(0, -1.4F, -16), vec(1.8F, 3.8F, 3), 1.2F));
    add(m, capsule(vec(0, 2.6F, 0), vec(0, 3, 26), 2.2F, 1.8F));
    piece(m, &surface_steel, cone(vec(0, 4.6F, 0), vec(0, 4.6F, 56), 2.1F, 1.7F * wide));
    paint(m, &dye_linen, box(vec(0, 4, 36), vec(6, 6, 3.5F), 0));
    sculpt_muzzle(m, &surface_steel, vec(0, 4.6F, 59), 2.3F * wide);
    piece(m, &surface_brass, cone(vec(0, 9, 3), vec(0, 9.4F, 23), 1.8F, 2.9F));
    add(m, box(vec(0, 7, 12), vec(1, 2, 4), 0));
    if (body->sides[RIGHT].fires)
        scene_flash(scene, vec(0, 4, 60), 23);
    if (attacks && scene->frame == 2)
        piece(m, &surface_brass, cylinder(vec(8, 20, 0), vec(10, 25, -3), 1.6F));
    if (attacks && scene->frame == 0)
        sculpt_glint(m, vec(0, 9.4F, 23));
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &build, &moves);
    wear_mask(&body, &surface_mask, &glow_ember);
    wear_headgear(&body, sculpt_cap);
    wear_trunk(&body, &shadowed_teal, 7.5F);
    paint(m, &surface_leather, bar(vec(-9, 22, 0), vec(8, 0, 0), 2.2F, 14));
    wear_wound(&body, &dye_gore);
    for (int round = 0; round < 3; round++) {
        Vec at = vec(-1 + 2.6F * (float)round, 10 - 3.4F * (float)round, 7);
        piece(m, &surface_brass, capsule(at, vec_add(at, vec(2.4F, 1.8F, 0)), 1, 1));
    }
    wear_mantle(&body);
    bool kneels = scene->action == ACTION_ATTACK;
    wear_cape(&body, &shadowed_teal, &teal, kneels ? 44 : 56, kneels ? 21 : 14);
    wear_belt(&body, &surface_leather, 9);
    wear_skirt(&body, (Skirt){&shadowed_teal, &teal, 0.4F, 8.6F, 7, 3});
    wear_sleeves(&body, &shadowed_teal, &dye_linen, 0.75F);
    wear_gloves(&body, &surface_leather, 0.85F);
    wear_boots(&body, &dye_bone, &surface_leather, 0.78F);
    leave_remains(scene, body.chest, (Remains){&teal, &surface_brass, &surface_leather});
    sculpt_rifle(&body);
}

const Figure figure_sharpshooter = {
    .name = "sharpshooter", .sculpt = sculpt, .frames = SOLDIER_FRAMES(3, 5), .every_fall = true};
