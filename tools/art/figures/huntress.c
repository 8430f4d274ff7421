// The huntress: tall, in emerald plate and a wolf-skin mantle, with antlers and two long pistols.
#include "figures/arsenal.h"
#include "figures/wardrobe.h"

static const Ramp ramp_emerald = {.keys = {0x04141C, 0x0C6444, 0x28C870, 0xD8FFC0}};
static const Ramp ramp_auburn = {.keys = {0x2C0808, 0x942408, 0xF06818, 0xFFC870}};
static const Surface emerald = {&ramp_emerald, FINISH_ENAMEL, .tone = 0.04F};
static const Surface hair = {&ramp_auburn, FINISH_LEATHER, .tone = 0.1F};
static const Surface pelt = {&ramp_linen, .tone = 0.1F, .grain = 0.15F, .grain_size = {1.5F, 4, 2}};
static const Surface hide = {&ramp_leather, FINISH_CLOTH, .tone = -0.02F};

static const Build build = {.scale = 1.1F,
                            .legs = 1.14F,
                            .arms = 1.08F,
                            .hip_x = 7.5F,
                            .shoulder = {16, 21, 0},
                            .head = {0, 35, 2},
                            .head_scale = 0.98F,
                            .girth = 9.5F,
                            .swivel = 16};

static const Arms arms_ready = {
    .hands = {{{13, -16, 12}, {75, -52, 0}}, {{9, -26, 6}, {80, 52, 0}}},
    .elbows_out = 0.5F,
    .swing = 4};
static const Arms arms_level = {.hands = {{{9, -7, 24}, {-3, 0, 0}}, {{9, -7, 24}, {-3, 0, 0}}},
                                .grips = {GRIP_AIM, GRIP_AIM},
                                .elbows_out = 0.6F};
static const Stance stance_astride = {.pelvis = {{0, 46.5F, 0}},
                                      .head = {0, 4, 0},
                                      .feet = {{{17, 5, 0}, {25, 0, 0}}, {{17, 5, 0}, {25, 0, 0}}}};
static const Stance stance_kick_right = {
    .pelvis = {{1, 46.5F, 0}},
    .chest = {-12, -3, -3},
    .head = {12, 5, 3},
    .feet = {{{17, 5, 0}, {25, 0, 0}}, {{17, 5, 0}, {25, 0, 0}}}};
static const Stance stance_kick_left = {
    .pelvis = {{-1, 46.5F, 0}},
    .chest = {12, -3, 3},
    .head = {-12, 5, -3},
    .feet = {{{17, 5, 0}, {25, 0, 0}}, {{17, 5, 0}, {25, 0, 0}}}};

static const Repertoire moves = {
    .gait = stances_march,
    .carry = &arms_ready,
    .attack = {{.stance = &stance_astride, .arms = &arms_level},
               {&stance_kick_right, &arms_level, {true, false}},
               {&stance_kick_left, &arms_level, {false, true}}},
    .death = {&pose_flung, &pose_buckle, &pose_topple, &pose_laid_out},
};

static void wear_antlers(const Body *body)
{
    Model *m = body->scene->model;
    wear_mask(body, &surface_mask, &glow_ember);
    sculpt_helmet(m, &hair, 9.5F);
    paint_band(m, &surface_brass, 4, 6);
    piece(m, &emerald, turned(box(vec(0, 7, 8.6F), vec(2.2F, 2.2F, 1.2F), 0.4F), 0, 0, 45));
    part(m, &dye_bone, 0.5F);
    add_curves(m, vec(6, 7, 0), vec(24, 7, 0), vec(25, 19, 0), 2.2F, 0.8F);
    add_curves(m, vec(10, 8, 0), vec(11, 13, 1), vec(7, 18, 2), 1.5F, 0.7F);
    add_curves(m, vec(16, 9, 0), vec(18, 14, 1), vec(15, 19, 2), 1.5F, 0.7F);
    add_curves(m, vec(20, 10, 0), vec(26, 8, 1), vec(31, 12, 2), 1.4F, 0.7F);
    keep_above_floor(m);
}

static void wear_braid(const Body *body)
{
    Model *m = body->scene->model;
    Vec from = space_point(&body->head, vec(9, -5, 3));
    Vec to = space_point(&body->chest, vec(12 + body->stance->stride, 5, 12));
    m->space = space_between(from, to, vec(0, 0, 1));
    float length = vec_length(vec_sub(to, from));
    for (int knot = 0; knot < 7; knot++)
        piece(m, &hair, ball(vec(knot % 2 ? 0.8F : -0.8F, length * (float)knot / 7, 3), 2.9F));
    piece(m, &hair, cone(vec(0, length - 2, 3), vec(0, length + 7, 3), 2.8F, 0.6F));
    paint_band(m, &surface_brass, length - 3, length + 0.5F);
}

// Long boots and plate that follows the leg, where the other bosses wear barrels.
static void wear_greaves(const Body *body, const Limbs *limbs)
{
    Model *m = body->scene->model;
    m->space = limbs->thigh;
    piece(m, &emerald, capsule(vec(0, 3, 0), vec(0, body->thigh, 0), 6.6F, 3.8F));
    paint(m, &surface_brass, turned(box(vec(0, -1, 0), vec(14, 7.6F, 14), 0), 0, 0, 30));
    paint(m, &surface_boots, turned(box(vec(0, -1, 0), vec(14, 6, 14), 0), 0, 0, 30));
    m->space = limbs->shin;
    part(m, &emerald, 2);
    add(m, capsule(vec(0, 8, -0.5F), vec(0, body->shin, 0), 4.6F, 2.6F));
    add(m, capsule(vec(0, 0, 0), vec(0, 8, 0), 3.4F, 4));
    m->space = limbs->foot;
    add(m, capsule(vec(0, -1, 0), vec(0, -3.4F, 9), 3.4F, 1.8F));
    m->space = limbs->shin;
    piece(m, &surface_brass, turned(box(vec(0, 0, 3.4F), vec(3.2F, 3.2F, 2), 1), 0, 0, 45));
}

static void wear_mantle(const Body *body)
{
    Model *m = body->scene->model;
    wear_cape(body, &hide, &pelt, 64, 24);
    for (int side = 0; side < SIDES; side++) {
        m->space = body->sides[side].shoulder;
        part(m, &pelt, 1);
        add(m, ellipsoid(vec(-2, 3, -1), vec(9.5F, 5.5F, 7.5F)));
        for (int tuft = 0; tuft < 5; tuft++) {
            float angle = radians(70 - 28 * (float)tuft);
            add(m, capsule(vec(0, 2, 1), vec(12 * cosf(angle), 2 + 9.5F * sinf(angle), 2), 3.6F,
                           0.6F));
        }
    }
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &build, &moves);
    wear_antlers(&body);
    wear_trunk(&body, &emerald, 7.5F);
    add(m, ellipsoid(vec(0, 15, 5), vec(10, 5.4F, 7)));
    paint_band(m, &surface_boots, -20, 8);
    paint(m, &surface_brass, bar(vec(0, 7, 8), vec(13, 11.5F, 8), 0.9F, 12));
    twin(m);
    paint(m, &surface_brass, box(vec(0, 15, 10), vec(0.7F, 8, 6), 0));
    wear_wound(&body, &dye_gore);
    wear_braid(&body);
    wear_mantle(&body);
    wear_belt(&body, &surface_leather, 10);
    piece(m, &surface_boots, ellipsoid(vec(0, 1, 0), vec(11, 7, 7)));
    piece(m, &pelt, squashed(capsule(vec(0, 1, 8), vec(0, -17, 10), 4.6F, 1.2F), 0.5F));
    wear_sleeves(&body, &emerald, &surface_brass, 0.8F);
    wear_gloves(&body, &surface_leather, 0.95F);
    for (int side = 0; side < SIDES; side++) {
        wear_greaves(&body, &body.sides[side]);
        carry_pistol(&body, side, &surface_steel, 1.55F);
    }
}

const Figure figure_huntress = {.name = "huntress", .sculpt = sculpt, .frames = BOSS_FRAMES(3, 4)};
