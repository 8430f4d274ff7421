// The pyromancer: a violet robe and a mask, held up by the fire inside them. When the fire goes
// out there is nobody there.
#include "figures/flame.h"
#include "figures/wardrobe.h"

static const Ramp ramp_violet = {.keys = {0x140828, 0x48187C, 0x9840D8, 0xF0B0FF}};
static const Surface violet = {&ramp_violet, FINISH_CLOTH, .tone = -0.02F};

static const Build build = {.scale = 1.04F,
                            .legs = 1,
                            .arms = 1.1F,
                            .hip_x = 6.5F,
                            .shoulder = {15, 21, 0},
                            .head = {0, 33, 2},
                            .head_scale = 1.08F,
                            .girth = 9.5F};

// clang-format off
static const Stance drift[WALK_STEPS] = {
    {.pelvis = {{0, 52, 0}, {0, 0, 2}}, .head = {0, 0, -2}, .stride = 1},
    {.pelvis = {{0, 54, 0}}},
    {.pelvis = {{0, 52, 0}, {0, 0, -2}}, .head = {0, 0, 2}, .stride = -1},
    {.pelvis = {{0, 50, 0}}},
};
static const Stance stance_cast = {.pelvis = {{0, 52, 0}}, .chest = {0, 10, 0}, .head = {0, -6, 0}};
static const Stance stance_seized = {.pelvis = {{0, 52, 0}, {0, -6, 4}}, .chest = {0, -14, -9}, .head = {0, -12, -8}};
static const Stance stance_burning = {.pelvis = {{0, 42, 0}, {0, 0, -4}}, .chest = {0, -6, 10}, .head = {0, -14, 12}, .fallen = 0.1F};
static const Stance stance_sagging = {.pelvis = {{0, 22, 0}, {0, 6, 6}}, .chest = {0, 18, -16}, .head = {0, 8, -20}, .fallen = 0.55F};
static const Stance stance_folding = {.pelvis = {{2, 6, -4}, {0, 14, -6}}, .chest = {0, 36, -14}, .head = {0, -12, -30}, .fallen = 0.8F};

static const Arms arms_offer = {.hands = {{{19, -14, 10}}, {{19, -14, 10}}}, .grips = {GRIP_LIMP, GRIP_LIMP}, .elbows_out = 0.2F, .swing = 3};
static const Arms arms_cast = {.hands = {{{21, 11, 3}}, {{21, 11, 3}}}, .grips = {GRIP_LIMP, GRIP_LIMP}, .elbows_out = 0.6F};
static const Arms arms_high = {.hands = {{{20, 14, 6}}, {{22, 8, 6}}}, .grips = {GRIP_LIMP, GRIP_LIMP}, .elbows_out = 1};
static const Arms arms_empty = {.hands = {{{14, -22, 10}}, {{14, -20, 12}}}, .grips = {GRIP_LIMP, GRIP_LIMP}, .elbows_out = 1};
// clang-format on

enum { FIRST_HEAP_FRAME = 4, DEATH_FRAMES = 6 };

static const Repertoire moves = {
    .gait = drift,
    .carry = &arms_offer,
    .attack = {{&stance_cast, &arms_cast, {true, true}}},
    .death = {&(const Pose){.stance = &stance_seized, .arms = &arms_high},
              &(const Pose){.stance = &stance_burning, .arms = &arms_offer},
              &(const Pose){.stance = &stance_sagging, .arms = &arms_empty},
              &(const Pose){.stance = &stance_folding, .arms = &arms_empty}},
};

static void sculpt_halo(Model *m)
{
    piece(m, &surface_brass, turned(ring(vec(0, 3, -6), 16, 1.3F), 0, 90, 0));
    for (int ray = -3; ray <= 3; ray++) {
        Vec out = vec(sinf(radians(30 * (float)ray)), cosf(radians(30 * (float)ray)), 0);
        add(m, cone(vec_along(vec(0, 3, -6), out, 16),
                    vec_along(vec(0, 3, -6), out, ray % 2 ? 21 : 24), 2.2F, 0.4F));
    }
    keep_above_floor(m);
}

static void wear_hood(const Body *body)
{
    Model *m = body->scene->model;
    wear_mask(body, &surface_mask, &glow_ember);
    part(m, &violet, 3);
    add(m, ellipsoid(vec(0, 1, 0), vec(11, 12, 10.5F)));
    add(m, capsule(vec(0, 2, -3), vec(0, -10, -2), 9, 11));
    carve(m, ellipsoid(vec(0, -2, 9), vec(8.2F, 10.5F, 11)));
    paint(m, &dye_scarlet, ellipsoid(vec(0, -2, 9), vec(9.8F, 12.4F, 12)));
    paint(m, &surface_black, ellipsoid(vec(0, -2, 8), vec(8.4F, 10.7F, 11)));
    sculpt_halo(m);
}

static void wear_robe(const Body *body)
{
    Model *m = body->scene->model;
    wear_trunk(body, &violet, 9);
    paint(m, &surface_brass, box(vec(0, 10, 10), vec(5, 20, 8), 0));
    paint(m, &dye_scarlet, box(vec(0, 10, 10), vec(3.4F, 20, 8), 0));
    wear_belt(body, &surface_boots, 10.4F);

    m->space = space_turned(body->pelvis, 0, 0, 5 * body->stance->stride);
    float hem = 24 + 22 * body->stance->fallen;
    piece(m, &violet,
          squashed(fluted(cone(vec(0, 5, 0), vec(0, -38, 0), 9.5F, hem), 11, 1.8F), 0.75F));
    for (int tatter = -3; tatter <= 3; tatter++) {
        Vec notch = vec(7.5F * (float)tatter, -42 + (float)((tatter + 3) % 3) * 1.5F, 0);
        carve(m, turned(box(notch, vec(5, 5, 30), 0), 0, 0, 45));
    }
    paint(m, &surface_brass, bar(vec(0, 5, 14), vec(0, -40, 14), 5.6F, 12));
    paint(m, &dye_scarlet, bar(vec(0, 5, 14), vec(0, -40, 14), 4, 12));
    for (int rune = 0; rune < 3; rune++)
        paint(m, body->dead ? &surface_black : &surface_fire,
              turned(box(vec(0, -6 - 9 * (float)rune, 14), vec(1.7F, 1.7F, 12), 0), 0, 0, 45));
    keep_above_floor(m);
}

static void wear_bell_sleeve(const Body *body, const Limbs *limbs)
{
    Model *m = body->scene->model;
    m->space = limbs->upper_arm;
    part(m, &violet, 3);
    add(m, capsule(vec(0, 0, 0), vec(0, body->upper_arm, 0), 5.4F, 4.8F));
    m->space = limbs->forearm;
    float wrist = body->forearm - 4;
    add(m, fluted(cone(vec(0, 0, 0), vec(0, wrist, 0), 4.6F, 7), 6, 0.6F));
    Vec cuff = vec(0, wrist - 4, 0);
    Vec hanging = space_local(&m->space, vec_add(space_point(&m->space, cuff), vec(0, -26, 0)));
    add(m, capsule(cuff, hanging, 6.4F, 0.8F));
    paint(m, &surface_brass, cylinder(vec(0, wrist - 2, 0), vec(0, wrist + 2, 0), 9));
    keep_above_floor(m);
}

static void sculpt_fire(const Body *body)
{
    static const float blaze_tops[FIRST_HEAP_FRAME] = {110, 123, 108, 72};
    Scene *scene = body->scene;
    Model *m = scene->model;
    float phase = (float)scene->frame / WALK_STEPS;
    m->space = space_at(vec(0, 0, 0));
    if (scene->action == ACTION_DEATH) {
        Vec heart = vec_add(space_point(&body->chest, vec(0, 18, 0)), vec(0, 0, -20));
        float top = blaze_tops[scene->frame], height = lesser(top - 14, 52);
        for (int i = -3; i <= 3; i++) {
            float aside = (float)i, fall = lesser(4 * aside * aside, top - height - 10);
            Vec base = vec(heart.x + 8 * aside, top - height - fall, -24 - fabsf(aside));
            m->space = space_turned(space_at(base), 0, 0, 4 * aside);
            sculpt_flame(m, &surface_fire, vec(0, 0, 0), 11 - fabsf(aside), height,
                         phase + 0.37F * aside);
        }
        m->space = space_at(vec(0, 0, 0));
        lamp(m, vec_add(heart, vec(0, 0, 50)), 0.2F, 90);
        scene_spray(scene, &ramp_fire, heart,
                    vec_add(heart, vec(scene->frame % 2 ? 30 : -30, 22, 0)), 16);
        return;
    }
    Vec hands[SIDES] = {body->sides[RIGHT].hand.origin, body->sides[LEFT].hand.origin};
    if (scene->action == ACTION_ATTACK) {
        Vec between = vec_add(vec_mix(hands[RIGHT], hands[LEFT], 0.5F), vec(0, -25, 27));
        sculpt_cloud(m, &surface_fire, between, 19, 1);
        scene_flash(scene, between, 22);
    } else {
        for (int side = 0; side < SIDES; side++) {
            Vec palm = vec_add(hands[side], vec(side == RIGHT ? -3 : 3, 9, 0));
            sculpt_flame(m, &surface_fire, palm, 6, 27, phase + 0.5F * (float)side);
            lamp(m, vec_add(palm, vec(0, 0, 6)), 0.3F, 45);
        }
    }
    m->space = space_turned(space_moved(body->pelvis, vec(0, -27, -2)), 0, 0, 180);
    for (int jet = -1; jet <= 1; jet++)
        sculpt_flame(m, &surface_fire, vec(9 * (float)jet, 4, 0), 6,
                     body->pelvis.origin.y - 37 - 4 * (float)(jet * jet),
                     phase + 0.3F * (float)jet);
}

// `height` is how much of the robe is still falling.
static void sculpt_heap(Scene *scene, float height)
{
    Model *m = scene->model;
    scene->look_down = 16;
    part(m, &violet, 1.5F);
    add(m, ellipsoid(vec(0, 0, 2), vec(30, 5, 20)));
    for (int fold = 0; fold < 11; fold++) {
        float angle = 33 * (float)fold, reach = 27 + 5 * (float)(fold % 3);
        Vec end = vec_around(angle + 22, reach, 1.5F);
        end.z *= 0.7F;
        add_curve(m, vec_around(angle, 6, 9 + height), vec_around(angle, 18, 6), end, 3, 2.6F);
    }
    keep_above_floor(m);
    paint(m, &surface_brass, bar(vec(2, 4, 0), vec(18, 4, 28), 14, 5));
    paint(m, &dye_scarlet, bar(vec(2, 4, 0), vec(18, 4, 28), 14, 3.4F));
    part(m, &violet, 2);
    add_curve(m, vec(-6, 8 + height, 0), vec(-26, 6, 4), vec(-42, 2, 14), 5, 3.6F);
    add_curve(m, vec(8, 8 + height, -2), vec(28, 7, -4), vec(43, 2, 4), 5, 3.6F);
    add(m, ellipsoid(vec(2, 9 + height, 0), vec(12, 5, 10)));
    paint(m, &surface_brass, box(vec(45, 0, 0), vec(5, 10, 30), 0));
    twin(m);
    for (int side = -1; side <= 1; side += 2) {
        Vec at = vec(4 + 15 * (float)side, 9 + height, 3);
        piece(m, &dye_scarlet, turned(ellipsoid(at, vec(8, 6, 7)), 0, 0, 25 * (float)side));
        paint(m, &surface_brass, turned(ring(at, 7.5F, 1.6F), 0, 0, 25 * (float)side));
    }
    m->space = space_turned(space_at(vec(6, 11 + height, -12)), -15, -22, 20);
    sculpt_halo(m);
    m->space = space_at(vec(0, 0, 0));
    if (height > 0)
        sculpt_flame(m, &surface_fire, vec(2, 12 + height, -4), 6, 24, 0);
    m->space = space_scaled(space_turned(space_at(vec(-12, 8 + height, 18)), 8, -32, -24), 1.15F);
    sculpt_mask(m, &surface_mask, NULL);
}

static void sculpt(Scene *scene)
{
    if (scene->action == ACTION_DEATH && scene->frame >= FIRST_HEAP_FRAME) {
        sculpt_heap(scene, 8 * (float)(DEATH_FRAMES - 1 - scene->frame));
        return;
    }
    Body body = body_pose(scene, &build, &moves);
    wear_hood(&body);
    wear_robe(&body);
    wear_pauldrons(&body, (Armour){&dye_scarlet, &surface_brass, NULL, 1.1F});
    for (int side = 0; side < SIDES; side++)
        wear_bell_sleeve(&body, &body.sides[side]);
    if (!body.dead)
        wear_gloves(&body, &dye_bone, 1.05F);
    sculpt_fire(&body);
}

const Figure figure_pyromancer = {
    .name = "pyromancer", .sculpt = sculpt, .frames = BOSS_FRAMES(1, DEATH_FRAMES)};
