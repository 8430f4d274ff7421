// The sentinel: the warden's kinsman, in green plate and a crested helm, hung with ammunition.
#include "figures/arsenal.h"
#include "figures/wardrobe.h"

static const Ramp ramp_verdigris = {.keys = {0x06160E, 0x14583A, 0x48B468, 0xE8FFD8}};
static const Surface verdigris = {&ramp_verdigris, FINISH_ENAMEL, .tone = -0.05F, .grain = 0.05F,
                                  .grain_size = {2, 5, 2}};

static const Build build = {.scale = 1.08F,
                            .legs = 0.95F,
                            .arms = 1.15F,
                            .hip_x = 10,
                            .shoulder = {25, 27, 0},
                            .head = {0, 40, 5},
                            .head_scale = 1.08F,
                            .girth = 15,
                            .swivel = 20};

static const Repertoire moves = {
    .gait = stances_stomp,
    .carry = &arms_twin_carry,
    .attack = TWIN_GUN_ATTACK,
    .death = {&pose_stagger, &pose_buckle, &pose_topple, &pose_laid_out},
};

// The crest runs from ear to ear, so that it shows from the front.
static void wear_crested_helm(const Body *body)
{
    Model *m = body->scene->model;
    wear_mask(body, &surface_mask, &glow_ember);
    sculpt_helmet(m, &surface_brass, 10.5F);
    for (int tuft = -4; tuft <= 4; tuft++) {
        float lean = radians(19 * (float)tuft);
        Vec way = vec(sinf(lean), cosf(lean), 0);
        piece(
            m, tuft % 2 ? &dye_linen : &dye_scarlet,
            capsule(vec_along(vec(0, 3, -1), way, 8), vec_along(vec(0, 3, -1), way, 15), 1.8F, 3));
        keep_above_floor(m);
    }
}

static void wear_bandoliers(const Body *body)
{
    Model *m = body->scene->model;
    wear_trunk(body, &verdigris, 15);
    paint_band(m, &dye_gunmetal, -20, 6);
    paint(m, &surface_leather, bar(vec(-18, 32, 0), vec(16, 3, 0), 4, 30));
    twin(m);
    wear_wound(body, &dye_gore);
    for (int side = 0; side < SIDES; side++) {
        m->space = space_mirrored(m->space);
        for (int round = 0; round < 7; round++) {
            Vec at = vec_mix(vec(-13, 27.5F, 11), vec(11, 7, 13), (float)round / 6);
            at.z += 4 * sinf(radians(30 * (float)round));
            piece(m, &surface_brass,
                  capsule(vec_add(at, vec(-1.6F, -2, 0)), vec_add(at, vec(1.6F, 2, 0)), 1.5F, 1));
        }
    }
    piece(m, &dye_iron, turned(ring(vec(0, 31, 3), 11.5F, 3.2F), 0, 18, 0));
}

static void sculpt(Scene *scene)
{
    Body body = body_pose(scene, &build, &moves);
    wear_crested_helm(&body);
    wear_bandoliers(&body);
    wear_belt(&body, &surface_leather, 16.5F);
    wear_pauldrons(&body, (Armour){&verdigris, &surface_brass, NULL, 1.75F});
    Armour limbs = {&verdigris, &surface_brass, &surface_boots, 1.45F};
    wear_plated_arms(&body, limbs);
    wear_plated_legs(&body, limbs);
    for (int side = 0; side < SIDES; side++)
        carry_chaingun(&body, side, &dye_iron, 1.2F);
}

const Figure figure_sentinel = {.name = "sentinel", .sculpt = sculpt, .frames = BOSS_FRAMES(3, 4)};
