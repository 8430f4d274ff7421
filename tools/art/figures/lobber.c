// The lobber: squat and round, in an orange smock, with fire pots swinging from a yoke.
#include "figures/flame.h"
#include "figures/remains.h"
#include "figures/wardrobe.h"

static const Ramp ramp_orange = {.keys = {0x380A0C, 0xC0400A, 0xFF8410, 0xFFC460}};
static const Ramp ramp_clay = {.keys = {0x200E10, 0x70442C, 0xC49868, 0xFCECC8}};
static const Surface orange = {&ramp_orange, FINISH_CLOTH, .tone = 0.04F};
static const Surface clay = {&ramp_clay, FINISH_ENAMEL, .tone = 0.08F};

static const Build build = {.scale = 0.97F,
                            .legs = 0.76F,
                            .arms = 1.05F,
                            .hip_x = 8.5F,
                            .shoulder = {16, 22, 0},
                            .head = {0, 35, 4},
                            .head_scale = 1.05F,
                            .girth = 13,
                            .swivel = 6};

// clang-format off
static const Arms arms_carry = {
    .hands = {{{3, -16, 19}}, {{6, -24, 7}}}, .grips = {GRIP_AIM}, .elbows_out = 1, .swing = 4};
static const Arms arms_wind = {
    .hands = {{{13, 22, 0}}, {{16, 8, 20}}}, .grips = {GRIP_AIM, GRIP_LIMP}, .elbows_out = 3};
static const Arms arms_throw = {.hands = {{{3, 27, 18}}, {{20, -12, 6}}}, LIMP, .elbows_out = 2};
static const Arms arms_follow = {.hands = {{{-16, -18, 22}}, {{14, -14, -8}}}, LIMP, .elbows_out = 1};

static const Repertoire moves = {
    .gait = stances_stomp,
    .carry = &arms_carry,
    .attack = {{.stance = &stance_twist_left, .arms = &arms_wind},
               {.stance = &stance_brace, .arms = &arms_throw},
               {.stance = &stance_lunge, .arms = &arms_follow}},
    .death = {&pose_flung, &pose_reel, &pose_buckle, &pose_topple, &pose_on_back},
};
// clang-format on

static const Landing yoke_landing = {{{0, 3, -22}, {14, 0, 0}}, .peak = 60, .spin = 30};
static const Landing held_landing = {{{12, 6, 30}, {0, 20, -80}}, .peak = 70, .spin = 90};
static const Landing pot_landings[SIDES] = {{{{-44, 7, -6}, {0, 30, -70}}, .peak = 70, .spin = 60},
                                            {{{44, 7, 24}, {0, 25, 100}}, .peak = 60, .spin = -60}};

static void sculpt_turban(const Body *body)
{
    Model *m = body->scene->model;
    sculpt_helmet(m, &dye_slate, 10);
    for (int wrap = 0; wrap < 3; wrap++) {
        float up = (float)wrap;
        piece(m, &orange,
              turned(ring(vec(0, 7 + 3 * up, -0.5F), 7.6F - 2.4F * up, 3.2F), 0, -6,
                     wrap % 2 ? 12 : -8));
    }
    piece(m, &surface_brass, ball(vec(0, 7.5F, 10), 2.2F));
}

// A fallen one is cracked open.
static void sculpt_pot(Scene *scene, float radius)
{
    Model *m = scene->model;
    m->space = space_scaled(m->space, radius / 8);
    part(m, &clay, 1);
    add(m, ellipsoid(vec(0, 0, 0), vec(8, 7.4F, 8)));
    add(m, upright(6, 10.5F, 3, 4.4F));
    paint_band(m, &dye_scarlet, -1, 2);
    if (scene->action == ACTION_DEATH && scene->stage >= 3) {
        Shape hole = turned(box(vec(2, -3, 6), vec(4.5F, 4.5F, 5), 0), 0, 0, 35);
        carve(m, hole);
        paint(m, &surface_black, ball(vec(1, -2, 2), 5.6F));
        return;
    }
    if (scene->action != ACTION_DEATH)
        sculpt_flame(m, &glow_ember, vec(0, 11.5F, 0), 2.8F, 7, 0.25F * (float)scene->frame);
}

static void wear_yoke(const Body *body)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    // It is slewed in the side views, where it would otherwise be end on.
    float slew = scene->view % 4 == 2 ? 40 : 0;
    Space yoke = space_turned(space_moved(body->chest, vec(0, 27, -8)), slew, 0, 0);
    m->space = gear_space(scene, yoke, &yoke_landing);
    part(m, &surface_leather, 0);
    add_curves(m, vec(0, 0, 0), vec(20, -1, 0), vec(35, 4, 0), 3, 2);
    paint(m, &surface_brass, ball(vec(35, 4, 0), 5));
    twin(m);
    for (int side = 0; side < SIDES; side++) {
        float out = side == RIGHT ? -1 : 1;
        Vec hook = space_point(&yoke, vec(33 * out, 3, 0));
        Vec pot = vec_add(hook, vec(2 * body->stance->stride, -27, 4 * out * body->stance->stride));
        m->space = space_at(vec(0, 0, 0));
        if (scene->action != ACTION_DEATH)
            sculpt_chain(m, &surface_steel, hook, vec_add(pot, vec(0, 11, 0)));
        pot.y = greater(pot.y, 8);
        m->space = gear_space(scene, space_at(pot), &pot_landings[side]);
        sculpt_pot(scene, 9);
    }
}

static void carry_pot(const Body *body)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    bool lit = scene->action == ACTION_ATTACK;
    if (lit && scene->frame > 0) {
        Vec hand = body->sides[RIGHT].hand.origin;
        if (scene->frame == 1) {
            sculpt_streak(m, &surface_fire, vec(-44, 84, -10), vec(-40, 116, -10),
                          vec(hand.x, 112, -10), 4);
            scene_spray(scene, &ramp_fire, hand, vec(hand.x + 4, 116, 0), 20);
        }
        return;
    }
    m->space = gear_space(scene, space_moved(body->sides[RIGHT].hand, vec(0, 7, 1)), &held_landing);
    if (lit) {
        sculpt_flame(m, &surface_fire, vec(0, 11, -5), 9.5F, 20, 0.1F);
        lamp(m, vec(0, 12, 14), 0.35F, 70);
    }
    sculpt_pot(scene, lit ? 8 : 6.5F);
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &build, &moves);
    wear_mask(&body, &surface_mask, &glow_ember);
    wear_headgear(&body, sculpt_turban);
    wear_trunk(&body, &orange, 14);
    add(m, ellipsoid(vec(0, 3, 2), vec(17.5F, 15, 16)));
    paint(m, &dye_felt, box(vec(0, 11, 12), vec(7, 9, 9), 2));
    paint(m, &dye_felt, bar(vec(6, 18, 0), vec(9, 28, 0), 1.4F, 20));
    twin(m);
    paint_band(m, &surface_leather, -1, 3);
    wear_wound(&body, &dye_gore);
    piece(m, &surface_brass, box(vec(0, 1, 17), vec(3.4F, 3, 1.2F), 1));
    wear_skirt(&body, (Skirt){&orange, &dye_felt, 0.75F, 15.5F, 13.5F, 0});
    wear_sleeves(&body, &orange, &dye_felt, 1.1F);
    wear_gloves(&body, &dye_bone, 1.25F);
    wear_boots(&body, &dye_slate, &surface_boots, 1.15F);
    leave_remains(scene, body.chest, (Remains){&orange, &clay, &surface_boots});
    if (scene->fall == FALL_BLAST && scene->stage > 0) // the pots go up with him
        return;
    wear_yoke(&body);
    carry_pot(&body);
}

const Figure figure_lobber = {
    .name = "lobber", .sculpt = sculpt, .frames = SOLDIER_FRAMES(3, 5), .every_fall = true};
