// The bellman: a small, quick runner in a green coat cut like a bell, with a fool's cap, white
// stockings and a handbell as big as his head.
#include "figures/remains.h"
#include "figures/wardrobe.h"

static const Ramp ramp_emerald = {.keys = {0x041810, 0x0C641C, 0x2CC830, 0xC4FC88}};
static const Ramp ramp_chime = {.keys = {0xB06808, 0xF8B820, 0xFFF070, 0xFFFFFF}, .glows = true};
static const Surface emerald = {&ramp_emerald, FINISH_CLOTH, .tone = 0.02F};
static const Surface chime = {&ramp_chime, .prominence = 1};

static const Build build = {.scale = 0.87F,
                            .legs = 1.08F,
                            .arms = 1.05F,
                            .hip_x = 5,
                            .shoulder = {12, 19, 0},
                            .head = {0, 33, 2},
                            .head_scale = 1.12F,
                            .girth = 8};

// The bell's mouth is down its hand's y axis.
// clang-format off
static const Arms arms_carry = {
    .hands = {{{16, -14, 8}, {0, 0, -12}}, {{6, -20, 6}}}, .grips = {GRIP_AIM}, .elbows_out = 1, .swing = 9};
static const Arms arms_raise = {
    .hands = {{{13, 28, 3}, {0, 0, 185}}, {{22, -4, 8}}}, .grips = {GRIP_AIM, GRIP_LIMP}, .elbows_out = 3};
static const Arms arms_ring_out = {
    .hands = {{{15, 20, 6}, {0, 0, 235}}, {{-2, 9, 14}}}, .grips = {GRIP_AIM, GRIP_LIMP}, .elbows_out = 4};
static const Arms arms_ring_in = {
    .hands = {{{4, 31, 6}, {0, 0, 128}}, {{20, -10, 8}}}, .grips = {GRIP_AIM, GRIP_LIMP}, .elbows_out = 4};

static const Repertoire moves = {
    .gait = stances_run,
    .carry = &arms_carry,
    .attack = {{.stance = &stance_brace, .arms = &arms_raise},
               {.stance = &stance_twist_right, .arms = &arms_ring_out},
               {.stance = &stance_twist_left, .arms = &arms_ring_in}},
    .death = {&pose_flung, &pose_reel, &pose_buckle, &pose_topple, &pose_on_back},
};
// clang-format on

static const Landing bell_landing = {{{-22, 5, 22}, {20, 0, 104}}, .arc = 30, .spin = 80};

static void sculpt_cap(const Body *body)
{
    Model *m = body->scene->model;
    sculpt_helmet(m, &emerald, 8.4F);
    paint_band(m, &surface_brass, 3.7F, 5.6F);
    for (int side = 0; side < SIDES; side++) {
        Vec tip = vec(17, 8 + 3 * body->stance->stride * (side == RIGHT ? -1.0F : 1.0F), -4);
        m->space = space_mirrored(m->space);
        part(m, side == RIGHT ? &emerald : &dye_linen, 1);
        add_curve(m, vec(3, 8, 0), vec(13, 22, -2), tip, 5, 1.2F);
        keep_above_floor(m);
        piece(m, &surface_brass, ball(vec_add(tip, vec(0.5F, -2.4F, 0)), 2.6F));
    }
}

static void wear_collar(const Body *body)
{
    Model *m = body->scene->model;
    m->space = body->chest;
    part(m, &dye_linen, 0);
    for (int i = 0; i < 8; i++) {
        float angle = 45 * (float)i;
        Vec tip = vec_around(angle, 17, 17);
        tip.z *= 0.68F;
        add(m, capsule(vec_around(angle, 5, 23), tip, 3.8F, 0.8F));
    }
}

// Arcs that spread from both sides of the bell.
static void sculpt_peal(Model *m, int arcs)
{
    for (int arc = 0; arc < arcs; arc++) {
        float radius = 17 + 6 * (float)arc;
        piece(m, &chime, facing_ring(vec(0, -15, 0), radius, 1.2F));
        trim(m, box(vec(0, -15, 0), vec(40, radius * 0.45F, 4), 0));
    }
}

static void carry_bell(const Body *body)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    bool rings = scene->action == ACTION_ATTACK;
    const Surface *metal = rings ? &chime : &surface_brass;
    m->space = gear_space(scene, body->sides[RIGHT].hand, &bell_landing);
    piece(m, &surface_wood, capsule(vec(0, 5, 0), vec(0, -6, 0), 2.2F, 1.6F));
    part(m, metal, 2);
    add(m, capsule(vec(0, -11, 0), vec(0, -18, 0), 6.4F, 7.6F));
    add(m, upright(-25, -18, 12.5F, 7));
    carve(m, layer(-40, -25));
    carve(m, upright(-26, -17, 10.6F, 4));
    shade(m, -0.3F, layer(-20.4F, -19));
    shade(m, -0.3F, upright(-24.8F, -16, 10.4F, 4.6F));
    piece(m, &dye_iron, ball(vec(rings ? 5 * (float)(scene->frame * 2 % 3) - 5 : 0, -26, 0), 3));
    if (rings) {
        lamp(m, vec(0, -15, 16), 0.3F, 70);
        sculpt_peal(m, scene->frame == 0 ? 1 : 2);
    }
}

static void wear_stockings(const Body *body)
{
    Model *m = body->scene->model;
    for (const Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        m->space = limbs->thigh;
        part(m, &dye_linen, 1);
        add(m, capsule(vec(0, 4, 0), vec(0, body->thigh, 0), 4.2F, 3.2F));
        m->space = limbs->shin;
        add(m, capsule(vec(0, 5, -0.6F), vec(0, body->shin, 0), 3.6F, 2.2F));
        paint_band(m, &emerald, 1, 3.4F);
        m->space = limbs->foot;
        part(m, &emerald, 1.5F);
        add(m, capsule(vec(0, 1, -0.5F), vec(0, -1.6F, -0.5F), 3.4F, 3.4F));
        add_curve(m, vec(0, -2, 2), vec(0, -4, 12), vec(0, 2, 13), 3.2F, 0.8F);
    }
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &build, &moves);
    wear_mask(&body, &surface_mask, &glow_ember);
    wear_headgear(&body, sculpt_cap);
    wear_trunk(&body, &emerald, 8);
    wear_wound(&body, &dye_gore);
    for (int button = 0; button < 2; button++)
        piece(m, &surface_brass, ball(vec(0, 6 + 5 * (float)button, 7.6F), 1.5F));
    wear_collar(&body);
    wear_belt(&body, &surface_boots, 9.6F);
    wear_skirt(&body, (Skirt){&emerald, &surface_brass, 0.5F, 9, 13, 0});
    wear_sleeves(&body, &emerald, &dye_linen, 0.8F);
    wear_gloves(&body, &dye_skin, 0.95F);
    wear_stockings(&body);
    leave_remains(scene, body.chest, (Remains){&emerald, &surface_brass, NULL});
    carry_bell(&body);
}

const Figure figure_bellman = {
    .name = "bellman", .sculpt = sculpt, .frames = SOLDIER_FRAMES(3, 5), .every_fall = true};
