// The bombardier: olive blast armour, a rack of rockets and a four-tube launcher on his shoulder.
#include "figures/arsenal.h"
#include "figures/flame.h"
#include "figures/wardrobe.h"

static const Ramp ramp_olive = {.keys = {0x10140C, 0x40541C, 0x90A438, 0xF4F8B0}};
static const Surface olive = {&ramp_olive, FINISH_ENAMEL, .tone = 0.05F, .grain = 0.06F,
                              .grain_size = {2, 4, 2}};
static const Surface warning = {&ramp_brass, FINISH_CLOTH, .tone = 0.24F};
static const Surface casing = {&ramp_steel, FINISH_ENAMEL, .tone = -0.08F};

static const Build build = {.scale = 1.12F,
                            .legs = 0.95F,
                            .arms = 1.15F,
                            .hip_x = 9.5F,
                            .shoulder = {22, 24, 0},
                            .head = {4, 37, 4},
                            .head_scale = 1.05F,
                            .girth = 14,
                            .swivel = 12};

static const Arms arms_shoulder = {
    .hands = {{{11, 0, 15}}, {{8, -27, 6}}}, .elbows_out = 0.8F, .swing = 3};
static const Arms arms_steady = {.hands = {{{11, 0, 15}}, {{-10, -12, 20}}}, .elbows_out = 1.6F};
static const Arms arms_kick = {.hands = {{{11, 1, 13}}, {{15, -18, 10}}}, .elbows_out = 1.6F};

static const Repertoire moves = {
    .gait = stances_stomp,
    .carry = &arms_shoulder,
    .attack = {{.stance = &stance_brace, .arms = &arms_steady},
               {&stance_recoil, &arms_kick, {true, false}}},
    .death = {&pose_stagger, &pose_buckle, &pose_topple, &pose_on_back},
};

static void wear_helmet(const Body *body)
{
    Model *m = body->scene->model;
    wear_mask(body, &surface_mask, &glow_ember);
    sculpt_helmet(m, &olive, 10.5F);
    paint(m, &surface_armour, box(vec(0, -3.5F, 9), vec(8.2F, 8.4F, 7), 1));
    paint(m, &dye_linen, box(vec(0, 11, 0), vec(2, 6, 12), 0));
    piece(m, &dye_gunmetal, rounded(cylinder(vec(-4, 1.2F, 7), vec(-4, 1.2F, 13), 3.8F), 0.8F));
    paint(m, body->dead ? &surface_black : &glow_frost, ball(vec(-4, 1.2F, 13), 2.4F));
}

static void paint_hazard_stripes(Model *m, float y, float half_height)
{
    paint_band(m, &warning, y - half_height, y + half_height);
    for (int stripe = -3; stripe <= 3; stripe++) {
        Vec middle = vec(7 * (float)stripe, y, 0);
        paint(m, &surface_boots,
              bar(vec_add(middle, vec(-half_height, -half_height, 0)),
                  vec_add(middle, vec(half_height, half_height, 0)), 1.3F, 40));
    }
}

static Space launcher_space(const Body *body)
{
    if (body->scene->action == ACTION_DEATH) {
        float fall = lesser(body->stance->fallen / 0.7F, 1);
        Vec at = vec_mix(vec(-36, 84, 0), vec(-18, 12, 44), fall);
        return space_turned(space_at(at), -35 + 5 * fall, 30 * (1 - fall), 0);
    }
    Space space = space_at(space_point(&body->chest, vec(-22, 40, 2)));
    bool aimed = body->scene->action == ACTION_ATTACK;
    return space_scaled(space_turned(space, aimed ? 0 : -22, aimed ? -2 : -14, 0),
                        aimed ? 1.2F : 1.05F);
}

static void carry_launcher(const Body *body)
{
    Model *m = body->scene->model;
    Space launcher = launcher_space(body);
    m->space = launcher;
    piece(m, &casing, box(vec(0, 0, -2), vec(11.5F, 11.5F, 18), 4));
    piece(m, &olive, box(vec(0, 0, 13), vec(13, 13, 4), 3.5F));
    paint(m, &dye_gunmetal, box(vec(0, 0, 17), vec(11, 11, 2), 2));
    for (int tube = 0; tube < 4; tube++) {
        m->space = space_moved(launcher, vec(tube % 2 ? 5.4F : -5.4F, tube < 2 ? 5.4F : -5.4F, 19));
        sculpt_muzzle(m, &surface_steel, vec(0, 0, 0), 5.2F);
        m->space = space_turned(m->space, 0, 90, 0);
        sculpt_rocket(m, vec(0, -2, 0), 3.4F);
    }
    m->space = launcher;
    if (body->sides[RIGHT].fires) {
        sculpt_cloud(m, &dye_smoke, vec(-8, 4, -24), 17, 3);
        scene_flash(body->scene, vec(2, -4, 24), 27);
    }
}

static void wear_rack(const Body *body)
{
    Model *m = body->scene->model;
    for (int i = 0; i < 3; i++) {
        m->space =
            space_turned(space_moved(body->chest, vec(12, 12, -14)), 0, 0, 2 + 15 * (float)i);
        piece(m, &dye_linen, cylinder(vec(0, 0, 0), vec(0, 32, 0), 3.2F));
        sculpt_rocket(m, vec(0, 33 - (float)i, 0), 4.2F);
    }
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &build, &moves);
    wear_helmet(&body);
    wear_trunk(&body, &olive, 15);
    paint_band(m, &dye_slate, -20, 7);
    paint_hazard_stripes(m, 16, 3.2F);
    wear_wound(&body, &dye_gore);
    piece(m, &dye_gunmetal, turned(ring(vec(4, 28, 3), 11, 3.2F), 0, 16, 0));
    if (!body.dead)
        wear_rack(&body);
    wear_belt(&body, &surface_leather, 16.2F);
    for (int bomb = 0; bomb < 4; bomb++) {
        Vec at = vec_around(bomb < 2 ? 28 + 28 * (float)bomb : 28 - 28 * (float)bomb, 16, 3);
        piece(m, &surface_armour, ball(at, 4));
        piece(m, &surface_brass, cylinder(at, vec_add(at, vec(0, 6, 0)), 1.5F));
    }
    wear_pauldrons(&body, (Armour){&olive, &dye_gunmetal, NULL, 1.5F});
    Armour limbs = {&olive, &surface_steel, &dye_slate, 1.4F};
    wear_plated_arms(&body, limbs);
    wear_plated_legs(&body, limbs);
    wear_gloves(&body, &dye_slate, 1.5F);
    carry_launcher(&body);
}

const Figure figure_bombardier = {
    .name = "bombardier", .sculpt = sculpt, .frames = BOSS_FRAMES(2, 4)};
