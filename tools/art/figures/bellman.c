// The bellman: a small, quick town crier in a green coat and a cocked hat, with a handbell as big
// as his head. He is mostly seen running away, so a second bell nods on a spring from his back.
#include "figures/remains.h"
#include "figures/wardrobe.h"

static const Ramp ramp_emerald = {.keys = {0x041810, 0x0C641C, 0x2CC830, 0xC4FC88}};
static const Ramp ramp_chime = {.keys = {0xB06808, 0xF8B820, 0xFFF070, 0xFFFFFF}, .glows = true};
static const Surface emerald = {&ramp_emerald, FINISH_CLOTH, .tone = 0.01F};
static const Surface bottle_green = {&ramp_emerald, FINISH_CLOTH, .tone = -0.26F};
static const Surface chime = {&ramp_chime, .prominence = 1};

static const Build build = {.scale = 0.88F,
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
    .hands = {{{15, 30, 3}, {0, 0, 262}}, {{22, -4, 8}}}, .grips = {GRIP_AIM, GRIP_LIMP}, .elbows_out = 3};
static const Arms arms_ring_out = {
    .hands = {{{15, 22, 6}, {0, 0, 225}}, {{20, -14, 6}}}, .grips = {GRIP_AIM, GRIP_LIMP}, .elbows_out = 4};
static const Arms arms_ring_in = {
    .hands = {{{24, 10, 8}, {0, 0, 345}}, {{20, -10, 8}}}, .grips = {GRIP_AIM, GRIP_LIMP}, .elbows_out = 4};

static const Repertoire moves = {
    .gait = stances_run,
    .carry = &arms_carry,
    .attack = {{.stance = &stances_march[1], .arms = &arms_raise},
               {.stance = &stance_twist_right, .arms = &arms_ring_out},
               {.stance = &stance_twist_left, .arms = &arms_ring_in}},
    .death = {&pose_flung, &pose_reel, &pose_buckle, &pose_topple, &pose_on_back},
};
// clang-format on

static const Landing back_bell_landing = {{{-40, 5, -10}, {0, 0, 100}}, .peak = 70, .spin = -80};
static const Landing bell_landing = {{{30, 7, 30}, {-20, 0, -100}}, .peak = 70, .spin = 80};

static void sculpt_cocked_hat(const Body *body)
{
    Model *m = body->scene->model;
    Space head = m->space;
    sculpt_helmet(m, &dye_felt, 8);
    piece(m, &emerald, ellipsoid(vec(0, 8, 0), vec(8, 6, 8)));
    for (int flap = 0; flap < 3; flap++) {
        m->space = space_moved(space_turned(head, 60 + 120 * (float)flap, 0, 0), vec(0, 4.6F, 8));
        piece(m, &surface_brass, ellipsoid(vec(0, 0, 0), vec(17, 10.5F, 2.2F)));
        carve(m, layer(-12, 0));
        paint(m, &bottle_green, ellipsoid(vec(0, -1, 0), vec(15, 9.2F, 9)));
        keep_above_floor(m);
    }
    m->space = head;
}

static void wear_capelet(const Body *body)
{
    Model *m = body->scene->model;
    m->space = body->chest;
    piece(m, &emerald, squashed(rounded(cone(vec(0, 25, 0), vec(0, 15, 0), 10, 19), 1), 0.6F));
    paint_band(m, &surface_brass, 14, 16.6F);
    keep_above_floor(m);
    piece(m, &dye_linen, fluted(cone(vec(0, 23, 8), vec(0, 12, 11), 2, 4), 5, 0.8F));
}

// It hangs from the origin.
static void sculpt_bell(Model *m, const Surface *metal, float clapper_x)
{
    part(m, metal, 2);
    add(m, capsule(vec(0, -11, 0), vec(0, -18, 0), 6.4F, 7.6F));
    add(m, upright(-25, -18, 12.5F, 7));
    carve(m, layer(-40, -25));
    carve(m, upright(-26, -17, 10.6F, 4));
    shade(m, -0.3F, layer(-20.4F, -19));
    shade(m, -0.3F, upright(-24.8F, -16, 10.4F, 4.6F));
    piece(m, &dye_iron, ball(vec(clapper_x, -26, 0), 3));
}

static void wear_back_bell(const Body *body)
{
    Model *m = body->scene->model;
    float nod = body->stance->stride;
    Vec hook = vec(13 + 3 * nod, 66, -20);
    if (body->scene->action == ACTION_DEATH && body->scene->stage > 0) {
        m->space = gear_space(body->scene, body->head, &back_bell_landing);
    } else {
        m->space = body->chest;
        part(m, &surface_steel, 0);
        add_curve(m, vec(0, 4, -9), vec(-8, 82, -16), hook, 1.6F, 1.1F);
        m->space = space_turned(space_moved(body->chest, hook), 0, -8, -22 * nod);
    }
    m->space = space_moved(space_scaled(m->space, 0.7F), vec(0, 4, 0));
    sculpt_bell(m, &surface_brass, 0);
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
    static const float clapper_xs[] = {0, 6, -6};
    Scene *scene = body->scene;
    Model *m = scene->model;
    bool rings = scene->action == ACTION_ATTACK;

    m->space = gear_space(scene, body->sides[RIGHT].hand, &bell_landing);
    piece(m, &surface_wood, capsule(vec(0, 5, 0), vec(0, -6, 0), 2.2F, 1.6F));
    sculpt_bell(m, rings ? &chime : &surface_brass, rings ? clapper_xs[scene->frame] : 0);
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
        paint(m, &dye_felt, ball(vec(0, -8, 0), 12));
        m->space = limbs->foot;
        part(m, &surface_boots, 1.5F);
        add(m, capsule(vec(0, -1.4F, -1), vec(0, -2.4F, 8), 3.6F, 2.6F));
        paint(m, &surface_brass, ball(vec(0, 1.4F, 5), 2.4F));
    }
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &build, &moves);
    wear_mask(&body, &surface_mask, &glow_ember);
    wear_headgear(&body, sculpt_cocked_hat);
    wear_trunk(&body, &emerald, 8);
    wear_wound(&body, &dye_gore);
    for (int button = 0; button < 2; button++)
        piece(m, &surface_brass, ball(vec(0, 6 + 5 * (float)button, 7.6F), 1.5F));
    wear_capelet(&body);
    wear_belt(&body, &surface_boots, 9.6F);
    wear_skirt(&body, (Skirt){&emerald, &surface_brass, 0.85F, 9.5F, 8.4F, 7});
    wear_sleeves(&body, &emerald, &dye_linen, 0.8F);
    wear_gloves(&body, &dye_skin, 0.95F);
    wear_stockings(&body);
    leave_remains(scene, body.chest, (Remains){&emerald, &surface_brass, NULL});
    wear_back_bell(&body);
    carry_bell(&body);
}

const Figure figure_bellman = {
    .name = "bellman", .sculpt = sculpt, .frames = SOLDIER_FRAMES(3, 5), .every_fall = true};
