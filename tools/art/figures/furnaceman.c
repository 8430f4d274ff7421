// The furnaceman: bare, sooty arms, a long leather apron, and a rivet gun that is fed from the hod
// of hot iron behind his shoulder.
#include "figures/flame.h"
#include "figures/remains.h"
#include "figures/wardrobe.h"

static const Ramp ramp_sooty = {.keys = {0x120A0C, 0x483430, 0xA87860, 0xF8C8A0}};
static const Ramp ramp_hide = {.keys = {0x0C0406, 0x2C0E10, 0x5C221C, 0xB06848}};
static const Surface sooty = {&ramp_sooty,  .gloss = 0.35F, .sharpness = 12,
                              .tone = 0.1F, .grain = 0.24F, .grain_size = {3, 4, 3}};
static const Surface hide = {&ramp_hide, FINISH_LEATHER, .grain = 0.1F, .grain_size = {3, 5, 3}};
static const Surface hot_iron = {&ramp_fire, .tone = -0.3F, .prominence = 0.8F};

static const Build build = {.scale = 1,
                            .legs = 0.98F,
                            .arms = 1.12F,
                            .hip_x = 7,
                            .shoulder = {19, 23, 0},
                            .head = {0, 35, 3},
                            .head_scale = 1.02F,
                            .girth = 11,
                            .hunch = 6,
                            .swivel = 14,
                            .foregrip = 13};

// clang-format off
static const Arms arms_low = {.hands = {{{5, -26, 10}, {-28, 22, 0}}, {{8, -27, 4}}}, .elbows_out = 1.2F, .swing = 5};
static const Arms arms_stoke = {.hands = {{{13, 5, 10}, {8, -78, 0}}, {{12, -14, 10}}}, HELD, .elbows_out = 2};
static const Arms arms_fire = {.hands = {{{-15, -17, 14}, {-2, 0, 0}}}, .grips = {GRIP_AIM}, .two_handed = true, .elbows_out = 4};
static const Arms arms_vent = {.hands = {{{-9, -20, 15}, {-48, -18, 0}}}, .two_handed = true, .elbows_out = 2};

static const Repertoire moves = {
    .gait = stances_march,
    .carry = &arms_low,
    .attack = {{.stance = &stance_brace, .arms = &arms_stoke},
               {&stance_recoil, &arms_fire, {true, false}},
               {.stance = &stance_brace, .arms = &arms_vent}},
    .death = {&pose_flung, &pose_reel, &pose_buckle, &pose_topple, &pose_on_back},
};
// clang-format on

static const Landing hod_landing = {{{-30, 10, -16}, {20, 0, -70}}, .peak = 56, .spin = -40};

static const Surface *heat_of(const Body *body)
{
    return body->dead ? &dye_felt : &hot_iron;
}

// A leather hood, with a furnace visor tipped up over the brow.
static void sculpt_hood(const Body *body)
{
    Model *m = body->scene->model;
    sculpt_helmet(m, &surface_boots, 11.5F);
    step_into(m, vec(0, 10, 6), 0, -22, 0);
    piece(m, &dye_iron, box(vec(0, 1, 0), vec(9.5F, 5.5F, 2.4F), 1.5F));
    paint(m, heat_of(body), box(vec(0, 1.5F, 2), vec(6, 1.4F, 2), 0));
}

static void wear_hod(const Body *body)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    m->space = gear_space(scene, space_turned(space_moved(body->chest, vec(13, 27, -14)), 0, 0, 14),
                          &hod_landing);
    int first = m->part_count;
    piece(m, &dye_iron, cone(vec(-3, -24, 0), vec(0, -4, 0), 4, 8));
    keep_above_floor(m);
    piece(m, heat_of(body), upright(-4, 12, 7, 10.5F));
    for (int i = 0; i < 5; i++)
        add(m, ball(vec_around(72 * (float)i, 5, 13 + (float)(i % 2)), 3.6F));
    piece(m, &dye_iron, hoop(11, 11, 1.6F));
    add(m, hoop(-3, 7.6F, 1.6F));
    for (int i = 0; i < 8; i++)
        add(m, capsule(vec_around(45 * (float)i, 7.4F, -3), vec_around(45 * (float)i, 11.4F, 15),
                       1.2F, 1.1F));
    if (scene->action != ACTION_DEATH)
        sculpt_flame(m, &surface_fire, vec(0, 15, 0), 4.4F, 12, 0.25F * (float)scene->frame);
    gear_end(scene, first);
}

static void wear_arms(const Body *body)
{
    Model *m = body->scene->model;
    for (const Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        m->space = limbs->upper_arm;
        part(m, &sooty, 1);
        add(m, ellipsoid(vec(0, 1, 0), vec(7.2F, 7.6F, 7.2F)));
        add(m, ellipsoid(vec(0, 11, 0.5F), vec(5.6F, 8, 6.4F)));
        m->space = limbs->forearm;
        add(m, capsule(vec(0, 3, 0), vec(0, body->forearm - 3, 0), 5.4F, 3.8F));
        shade(m, -0.2F, ball(vec(0, body->forearm, 0), 12));
    }
    wear_gloves(body, &surface_boots, 1.35F);
}

static void carry_rivet_gun(const Body *body)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    bool fires = body->sides[RIGHT].fires,
         warns = scene->action == ACTION_ATTACK && scene->frame == 0;
    const Surface *heat = warns ? &surface_fire : heat_of(body);
    float mouth = fires ? 10 : 5.6F;
    m->space = body_gun_space(body, RIGHT);
    piece(m, &dye_gunmetal, rounded(facing_disc(vec(0, 6, 1), 6.4F, 8), 2.5F));
    paint(m, &surface_brass, facing_disc(vec(0, 6, -3), 8, 1.2F));
    piece(m, heat, cone(vec(0, 6, 8), vec(0, 6, 28), 5, mouth - 1.6F));
    for (int fin = 0; fin < 2; fin++)
        piece(m, &dye_iron, facing_disc(vec(0, 6, 14 + 6 * (float)fin), 6, 0.8F));
    piece(m, &surface_steel, facing_ring(vec(0, 6, 28), mouth - 1, 1.8F));
    if (warns) {
        scene_flash(scene, vec(0, 6, 29), 14);
        scene_spray(scene, &ramp_fire, vec(0, 6, 29), vec(14, 6, 18), 16);
    } else if (fires) {
        scene_flash(scene, vec(0, 6, 32), 21);
    } else if (scene->action == ACTION_ATTACK) {
        scene_spray(scene, &ramp_fire, vec(0, 6, 29), vec(0, -12, 32), 9);
    }
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &build, &moves);
    wear_mask(&body, &surface_mask, &glow_ember);
    wear_headgear(&body, sculpt_hood);
    wear_trunk(&body, &sooty, 11);
    paint(m, &hide, box(vec(0, 7, 10), vec(9.5F, 13, 10), 1));
    paint(m, &hide, bar(vec(7, 16, 0), vec(10, 30, 0), 1.8F, 20));
    twin(m);
    paint(m, &hide, bar(vec(-12, 2, -10), vec(9, 22, -10), 1.8F, 8));
    twin(m);
    paint(m, &surface_brass, ball(vec(7, 18, 10), 2));
    twin(m);
    wear_wound(&body, &dye_gore);
    wear_belt(&body, &surface_boots, 13);
    wear_skirt(&body, (Skirt){&hide, &surface_leather, 1.3F, 12, 8.5F, 0});
    carve(m, box(vec(0, 28, -22), vec(30, 20, 20), 0));
    paint(m, &surface_leather, box(vec(0, 16, 12), vec(6.5F, 4, 10), 1));
    for (int i = -1; i <= 1; i++)
        paint(m, &surface_steel, box(vec(4 * (float)i, 10, 12), vec(0.9F, 3, 10), 0));
    wear_arms(&body);
    wear_boots(&body, &dye_slate, &surface_boots, 1.2F);
    wear_hod(&body);
    leave_remains(scene, body.chest, (Remains){&hide, &dye_iron, &surface_boots});
    carry_rivet_gun(&body);
}

const Figure figure_furnaceman = {
    .name = "furnaceman", .sculpt = sculpt, .frames = SOLDIER_FRAMES(3, 5), .every_fall = true};
