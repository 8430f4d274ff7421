// The riveter: a stooped smith in a violet gown, with a forge on his back, spare masks at his
// belt, a hammer, and a hot rivet in his tongs.
#include "figures/flame.h"
#include "figures/remains.h"
#include "figures/wardrobe.h"

static const Ramp ramp_violet = {.keys = {0x120828, 0x44209C, 0x8C54F4, 0xDCC0FF}};
static const Surface violet = {&ramp_violet, FINISH_CLOTH, .tone = -0.01F};
static const Surface apron = {&ramp_leather, FINISH_LEATHER, .tone = -0.12F, .grain = 0.1F,
                              .grain_size = {3, 4, 3}};

static const Build build = {.scale = 1,
                            .legs = 0.96F,
                            .arms = 1.1F,
                            .hip_x = 6.5F,
                            .shoulder = {16, 22, 0},
                            .head = {0, 33, 6},
                            .head_scale = 1.05F,
                            .girth = 10,
                            .hunch = 16,
                            .swivel = 14};

// clang-format off
static const Stance stance_stoop = {
    .pelvis = {{0, 36, -6}, {0, 10, 0}}, .chest = {8, 16, 4}, .head = {-8, -22, 0},
    .feet = {{{11, 5, -8}, {20, 0, 0}}, {{11, 5, 6}, {15, 0, 0}}}};

static const Arms arms_carry = {
    .hands = {{{7, -24, 12}, {-40, -16, 158}}, {{7, -16, 17}, {0, 30, 22}}}, HELD, .elbows_out = 1, .swing = 3};
static const Arms arms_raise = {
    .hands = {{{19, 21, 4}, {0, 0, 24}}, {{19, 19, 6}, {0, 0, 22}}}, HELD, .elbows_out = 3};
static const Arms arms_strike = {
    .hands = {{{9, -14, 24}, {0, 0, -98}}, {{6, -25, 22}, {0, 0, -112}}}, HELD, .elbows_out = 2};
static const Arms arms_recover = {
    .hands = {{{10, -8, 16}, {0, 15, 24}}, {{6, -22, 16}, {0, 30, 120}}}, HELD, .elbows_out = 2};

static const Repertoire moves = {
    .gait = stances_march,
    .carry = &arms_carry,
    .attack = {{.stance = &stance_stand, .arms = &arms_raise},
               {.stance = &stance_stoop, .arms = &arms_strike},
               {.stance = &stance_stand, .arms = &arms_recover}},
    .death = {&pose_stagger, &pose_kneel, &pose_slump, &pose_pitch, &pose_on_face},
    .pain = {&(const Pose){.stance = &stance_flinch, .arms = &arms_recover},
             &(const Pose){.stance = &stance_wince, .arms = &arms_carry}},
};
// clang-format on

static const Landing hammer_landing = {{{-16, 4, 24}, {0, 40, -84}}, .peak = 60, .spin = 70};
static const Landing tongs_landing = {{{20, 2, 28}, {0, 0, 88}}, .peak = 70, .spin = -70};
static const Landing forge_landing = {{{-22, 6, -24}, {180, 0, 84}}, .peak = 50, .spin = 20};

static void sculpt_cowl(const Body *body)
{
    Model *m = body->scene->model;
    sculpt_helmet(m, &violet, 11);
    paint_band(m, &apron, 4.4F, 7.4F);
    for (int side = -1; side <= 1; side += 2) {
        Vec goggle = vec(3.8F * (float)side, 6.6F, 8.4F);
        piece(m, &surface_brass, rounded(facing_disc(goggle, 3.3F, 1.8F), 0.6F));
        paint(m, &surface_black, ball(vec_add(goggle, vec(0, 0, 1.8F)), 2));
    }
}

static void wear_forge(const Body *body)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    Space back = space_turned(space_moved(body->chest, vec(0, 16, -16)), 0,
                              -build.hunch * (1 - body->stance->fallen), 0);
    int first = gear_begin(scene, back, &forge_landing);
    piece(m, &dye_iron, box(vec(0, 0, 0), vec(11, 13, 7.5F), 4));
    paint_band(m, &surface_brass, 7, 9);
    for (int slot = -1; slot <= 1; slot++) {
        const Surface *coals = body->dead ? &surface_black : &glow_ember;
        paint(m, coals, box(vec(4.6F * (float)slot, -2, -7), vec(1.4F, 5.5F, 3), 0));
        paint(m, coals, box(vec(0, -2 + 4 * (float)slot, -1), vec(14, 1, 3), 0));
    }
    for (int side = -1; side <= 1; side += 2) {
        Vec top = vec(10 * (float)side, side < 0 ? 26 : 32, 2);
        piece(m, &surface_steel, cylinder(vec(6 * (float)side, 10, 0), top, 3));
        piece(m, &surface_brass,
              cone(vec_add(top, vec(0, -3, 0)), vec_add(top, vec(0, 2, 0)), 3, 5.2F));
        if (scene->action != ACTION_DEATH)
            sculpt_flame(m, &glow_ember, vec_add(top, vec(0, 3, 0)), 3, 8,
                         0.25F * (float)(scene->frame + side));
    }
    gear_end(scene, first);
}

static void wear_spare_masks(const Body *body)
{
    Model *m = body->scene->model;
    for (int side = -1; side <= 1; side += 2) {
        m->space =
            space_moved(space_turned(body->pelvis, 62 * (float)side, 0, 0), vec(0, -5, 10.5F));
        m->space = space_scaled(space_turned(m->space, -25 * (float)side, -10, 0), 0.7F);
        sculpt_mask(m, &surface_mask, NULL);
    }
}

static void carry_tools(const Body *body)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    bool attacks = scene->action == ACTION_ATTACK;
    m->space = gear_space(scene, body->sides[RIGHT].hand, &hammer_landing);
    piece(m, &surface_leather, upright(-7, 26, 1.8F, 2));
    piece(m, &surface_steel, box(vec(0, 24, 0), vec(10, 5.6F, 5.6F), 1.5F));
    paint(m, &surface_brass, box(vec(0, 24, 0), vec(2.4F, 7, 7), 0));
    keep_above_floor(m);

    m->space = gear_space(scene, body->sides[LEFT].hand, &tongs_landing);
    part(m, &surface_steel, 0);
    add_curves(m, vec(-2, -6, 0), vec(-1, 6, 0), vec(0, 9, 0), 1.1F, 1.1F);
    add_curves(m, vec(0, 9, 0), vec(6, 13, 0), vec(2, 18, 0), 1.2F, 1.1F);
    if (attacks && scene->frame == 2)
        return;
    m->space = space_scaled(space_moved(m->space, vec(0, 15, 0)), attacks ? 1.6F : 1);
    piece(m, body->dead ? &dye_iron : &surface_fire, upright(0, 8, 2, 2.4F));
    add(m, ellipsoid(vec(0, 8, 0), vec(5.4F, 3, 5.4F)));
    if (attacks)
        shade(m, 0.25F, ball(vec(0, 6, 0), 9));
    if (attacks && scene->frame == 0) {
        lamp(m, vec(0, 6, 10), 0.3F, 50);
        scene_spray(scene, &ramp_fire, vec(0, 6, 0), vec(8, -8, 0), 16);
    }
    if (attacks && scene->frame == 1) {
        scene_flash(scene, vec(0, 4, 0), 15);
        scene_spray(scene, &ramp_fire, vec(0, 4, 0), vec(-14, -16, 0), 26);
        sculpt_streak(m, &glow_ember, vec(-34, 112, 0), vec(-52, 70, 0), vec(-6, 36, 40), 3.5F);
    }
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &build, &moves);
    wear_mask(&body, &surface_mask, &glow_ember);
    wear_headgear(&body, sculpt_cowl);
    wear_trunk(&body, &violet, 10.5F);
    paint(m, &apron, box(vec(0, 8, 10), vec(6.5F, 11, 8), 1));
    paint(m, &apron, bar(vec(6, 16, 0), vec(10, 28, 0), 1.5F, 20));
    twin(m);
    wear_wound(&body, &dye_gore);
    wear_forge(&body);
    wear_belt(&body, &apron, 12.4F);
    wear_skirt(&body, (Skirt){&violet, &surface_brass, 1.3F, 11.5F, 10, 0});
    paint(m, &apron, box(vec(0, 13, 12), vec(8.5F, 18, 8), 2));
    wear_spare_masks(&body);
    wear_pauldrons(&body, (Armour){&dye_iron, &surface_brass, NULL, 1.1F});
    wear_sleeves(&body, &violet, &apron, 1.1F);
    wear_gloves(&body, &surface_leather, 1.15F);
    wear_boots(&body, &dye_slate, &surface_boots, 1.15F);
    leave_remains(scene, body.chest, (Remains){&violet, &dye_iron, &surface_boots});
    carry_tools(&body);
}

const Figure figure_riveter = {
    .name = "riveter", .sculpt = sculpt, .frames = SOLDIER_FRAMES(3, 5), .every_fall = true};
