// The thrall: a starved digger in rags and a collar, black with frostbite at the hands and feet,
// with ice growing from his back and a pick that is too heavy for him.
#include "figures/flame.h"
#include "figures/remains.h"
#include "figures/wardrobe.h"
#include "props/materials.h"

static const Ramp ramp_livid = {.keys = {0x140C20, 0x50406C, 0x9C8CB0, 0xE4DCEC}};
static const Ramp ramp_rags = {.keys = {0x180C06, 0x583410, 0xA07020, 0xE0B858}};
static const Surface livid = {&ramp_livid, FINISH_CLOTH, .tone = 0.07F};
static const Surface frostbite = {&ramp_livid, FINISH_LEATHER, .tone = -0.24F};
static const Surface rags = {&ramp_rags, .grain = 0.16F, .grain_size = {2, 4, 2}};

static const Build build = {.scale = 0.98F,
                            .legs = 1.04F,
                            .arms = 1.2F,
                            .hip_x = 5,
                            .shoulder = {12.5F, 22, 0},
                            .head = {0, 32, 7},
                            .head_scale = 1.02F,
                            .girth = 7.5F,
                            .hunch = 24,
                            .swivel = 16};

// clang-format off
static const Stance stance_sag = {
    .pelvis = {{1, 43, -3}, {0, 0, 4}}, .chest = {6, 4, -9}, .head = {-6, 4, 16}, .knees_out = 0.1F,
    .feet = {{{11, 5, 3}, {8, 0, 0}}, {{10, 5, -5}, {-6, 0, 0}}}};
static const Stance stance_rear = {
    .pelvis = {{0, 43, 0}}, .chest = {0, -26, -4}, .head = {0, 24, 4}, .knees_out = 0.6F,
    .feet = {{{16, 5, -7}, {35, 0, 0}}, {{14, 5, 8}, {15, 0, 0}}}};

static const Arms arms_drag = {
    .hands = {{{7, -22, 14}, {-35, 22, 148}}, {{6, -24, 14}}}, .grips = {GRIP_AIM, GRIP_LIMP}, .elbows_out = 1, .swing = 5};
static const Arms arms_heave = {
    .hands = {{{-4, 23, 2}, {0, 0, 74}}, {{-12, 21, 4}}}, HELD, .elbows_out = 4};
static const Arms arms_hew = {
    .hands = {{{-6, -14, 26}, {0, 25, -152}}, {{-13, -12, 22}}}, HELD, .elbows_out = 2};
static const Arms arms_wrench = {
    .hands = {{{2, -19, 18}, {0, 10, -104}}, {{11, -20, 8}}}, .grips = {GRIP_AIM, GRIP_LIMP}, .elbows_out = 2};

static const Repertoire moves = {
    .gait = stances_run,
    .idle = &stance_sag,
    .carry = &arms_drag,
    .attack = {{.stance = &stance_rear, .arms = &arms_heave},
               {.stance = &stance_lunge, .arms = &arms_hew},
               {.stance = &stance_twist_left, .arms = &arms_wrench}},
    .death = {&pose_stagger, &pose_kneel, &pose_slump, &pose_pitch, &pose_on_face},
    .pain = {&(const Pose){.stance = &stance_flinch, .arms = &arms_drag},
             &(const Pose){.stance = &stance_wince, .arms = &arms_wrench}},
};
// clang-format on

static const Landing pick_landing = {{{10, 3, 32}, {0, -62, -84}}, .peak = 56, .spin = 70};

static void sculpt_hair(const Body *body)
{
    Model *m = body->scene->model;
    m->space = body->head;
    part(m, &surface_boots, 1);
    add(m, ellipsoid(vec(0, 3, -1), vec(7.4F, 7.2F, 7.6F)));
    for (int lock = 0; lock < 7; lock++) {
        float angle = 72 + 36 * (float)lock;
        add_curve(m, vec(0, 8, 2), vec_around(angle, 12, 9),
                  vec_around(angle, 10, lock % 2 ? -8 : -14), 2.4F, 0.8F);
    }
    shade_all(m, -0.12F);
    keep_above_floor(m);
    piece(m, &dye_iron, hoop(-10, 6, 2.4F));
    keep_above_floor(m);
    if (!body->dead) {
        Vec staple = space_point(&body->head, vec(0, -12, 7));
        m->space = space_at(staple);
        sculpt_chain(m, &surface_steel, vec(0, 0, 0), vec(4 * body->stance->stride, -19, 1));
    }
}

static void sculpt_trunk(const Body *body)
{
    Model *m = body->scene->model;
    wear_trunk(body, &livid, 4.6F);
    for (int rib = 0; rib < 4; rib++) {
        float y = 9 + 3.2F * (float)rib;
        shade(m, -0.3F, bar(vec(1.5F, y + 1, 0), vec(12, y - 2, 0), 0.6F, 14));
        twin(m);
    }
    paint(m, &rags, bar(vec(10, 30, 0), vec(4, -3, 0), 3.4F, 20));
    wear_wound(body, &dye_gore);
    for (int i = -1; i <= 2; i++) {
        float x = 6 * (float)i - 1;
        sculpt_prism(m, &prop_ice, vec(x, 20, -4), vec(x * 2.1F, i % 2 ? 38 : 34, -19), 3.8F);
        keep_above_floor(m);
    }
}

static void wear_rags(const Body *body)
{
    Model *m = body->scene->model;
    wear_skirt(body, (Skirt){&rags, &rags, 0.2F, 7.5F, 6, 0});
    m->space = body->pelvis;
    for (int tatter = 0; tatter < 9; tatter++) {
        float angle = 40 * (float)tatter, length = 13 + 5 * (float)(tatter % 3);
        Vec tip = vec_around(angle + 10 * body->stance->stride, 12, -length);
        piece(m, &rags, capsule(vec_around(angle, 6, 0), tip, 3.6F, 0.6F));
        shade_all(m, tatter % 2 ? -0.12F : 0.06F);
        keep_above_floor(m);
    }
    piece(m, &rags, ellipsoid(vec(0, 1, 0), vec(7.4F, 6, 5.6F)));
    piece(m, &surface_boots, squashed(hoop(5.5F, 6.4F, 1.5F), 0.85F));
}

// A thin bone with a knob at its root, in the current space.
static void add_shank(Model *m, float length, float radius)
{
    add(m, ball(vec(0, 0, 0), radius + 0.4F));
    add(m, capsule(vec(0, length * 0.3F, 0), vec(0, length - 1, 0), radius, radius * 0.68F));
    add(m, capsule(vec(0, 0, 0), vec(0, length * 0.3F, 0), radius * 0.7F, radius));
}

static void sculpt_limbs(const Body *body)
{
    Model *m = body->scene->model;
    for (const Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        m->space = limbs->upper_arm;
        part(m, &livid, 1);
        add_shank(m, body->upper_arm, 3.2F);
        m->space = limbs->forearm;
        add_shank(m, body->forearm, 2.7F);
        paint(m, &frostbite, ball(vec(0, body->forearm, 0), 11));
        piece(m, &surface_steel,
              rounded(upright(body->forearm - 8, body->forearm - 4.5F, 3.8F, 3.8F), 0.8F));
        m->space = limbs->thigh;
        part(m, &livid, 1);
        add_shank(m, body->thigh, 3.8F);
        m->space = limbs->shin;
        add_shank(m, body->shin, 3.2F);
        m->space = limbs->foot;
        add(m, capsule(vec(0, -1.5F, -1), vec(0, -3, 8), 3, 2.4F));
        paint(m, &frostbite, ball(vec(0, 0, 0), 13));
        m->space = limbs->shin;
        piece(m, &rags, hoop(body->shin - 5, 2.4F, 1.6F));
        add(m, turned(hoop(body->shin - 8, 2.6F, 1.4F), 0, 0, 18));
    }
    wear_gloves(body, &frostbite, 1);
}

static void carry_pick(const Body *body)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    bool attacks = scene->action == ACTION_ATTACK;
    m->space = gear_space(scene, body->sides[RIGHT].hand, &pick_landing);
    piece(m, &surface_wood, upright(-10, 32, 1.7F, 2));
    keep_above_floor(m);
    part(m, &surface_steel, 1);
    add_curves(m, vec(0, 29, 0), vec(10, 29, 0), vec(19, 21, 0), 3.4F, 0.6F);
    if (attacks && scene->frame == 0) {
        paint(m, &glow_ember, ball(vec(19, 21, 0), 11));
        twin(m);
        scene_glare(scene, glow_ember.ramp, vec(0, 29, 4), 8);
    }
    keep_above_floor(m);
    if (attacks && scene->frame == 1) {
        scene_spray(scene, prop_ice.ramp, vec(0, 30, 0), vec(-16, 12, 0), 18);
        sculpt_streak(m, &glow_ember, vec(-30, 116, 20), vec(-54, 50, 30), vec(-4, 20, 50), 3);
    }
}

static void sculpt(Scene *scene)
{
    Body body = body_pose(scene, &build, &moves);
    wear_mask(&body, &surface_mask, &glow_ember);
    sculpt_hair(&body);
    sculpt_trunk(&body);
    wear_rags(&body);
    sculpt_limbs(&body);
    leave_remains(scene, body.chest, (Remains){&rags, &prop_ice, NULL});
    carry_pick(&body);
}

const Figure figure_thrall = {
    .name = "thrall", .sculpt = sculpt, .frames = SOLDIER_FRAMES(3, 5), .every_fall = true};
