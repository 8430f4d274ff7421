// The tyrant: master of the keep, in gilded plate, ermine and a crown, with two chainguns.
#include "figures/tyrant.h"

#include "figures/arsenal.h"
#include "figures/wardrobe.h"

static const Surface gilt = {&ramp_brass, FINISH_METAL, .tone = 0.08F};
static const Surface jet = {&ramp_armour, FINISH_METAL, .tone = 0.08F};

static const Build build = {.scale = 1.1F,
                            .legs = 1.03F,
                            .arms = 1.1F,
                            .hip_x = 8,
                            .shoulder = {20, 24, 0},
                            .head = {0, 37.5F, 3},
                            .head_scale = 1.08F,
                            .girth = 12,
                            .swivel = 16};

static const Repertoire moves = {
    .gait = stances_stomp,
    .carry = &arms_twin_carry,
    .attack = TWIN_GUN_ATTACK,
    .death = {&pose_flinch, &pose_wince, &pose_stagger, &pose_flung, &pose_reel, &pose_buckle,
              &pose_topple, &pose_on_back},
};

void sculpt_crown(Model *m)
{
    piece(m, &surface_brass, hollowed(cone(vec(0, 4.4F, 0), vec(0, 9, 0), 9, 9.8F), 1.8F));
    carve(m, cylinder(vec(0, 2, 0), vec(0, 12, 0), 8));
    for (int point = 0; point < 8; point++) {
        float angle = 45 * (float)point;
        add(m, cone(vec_around(angle, 9.2F, 8), vec_around(angle, 12.5F, point == 0 ? 19 : 16.5F),
                    2.7F, 0.4F));
    }
    piece(m, &glow_ember, ellipsoid(vec(0, 7.6F, 10.6F), vec(1.8F, 2.4F, 1.5F)));
}

// As he falls it drops to the floor and rolls aside, as the story says.
static void lose_mask(const Body *body)
{
    Model *m = body->scene->model;
    float fallen = body->stance->fallen;
    Vec at = vec(4 + 22 * fallen, fmaxf(9, 96 - 170 * fallen), 24 + 20 * fallen);
    m->space = space_scaled(space_turned(space_at(at), 0, 0, -400 * fallen), body->head.scale);
    sculpt_mask(m, &surface_mask, NULL);
    m->space = body->head;
    sculpt_bare_face(m);
}

static void wear_crown(const Body *body)
{
    Model *m = body->scene->model;
    if (body->stance->fallen > 0.1F)
        lose_mask(body);
    else
        wear_mask(body, &surface_mask, &glow_ember);
    sculpt_helmet(m, &jet, 10);
    m->space = space_moved(body_hat_space(body, 5), vec(0, -5, 0));
    sculpt_crown(m);
}

static void wear_ermine(const Body *body)
{
    Model *m = body->scene->model;
    wear_cape(body, &dye_scarlet, &dye_linen, 72, 35);
    m->space = body->chest;
    part(m, &dye_linen, 2);
    add_curves(m, vec(3, 21, 12), vec(15, 28, 9), vec(12, 30, -5), 3, 5.4F);
    static const Vec spots[] = {{6, 23, 14}, {11, 28, 12}, {15, 27, 9}};
    for (int i = 0; i < COUNT_OF(spots); i++) {
        paint(m, &surface_black, ellipsoid(spots[i], vec(0.7F, 1.4F, 7)));
        twin(m);
    }
    if (body->dead)
        return;
    piece(m, &dye_scarlet, fluted(cone(vec(0, 28, -3), vec(0, 45, -7), 11, 19), 14, 1));
    carve(m, cone(vec(0, 27, 1), vec(0, 48, -1), 11, 22));
    keep_above_floor(m);
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &build, &moves);
    wear_crown(&body);
    wear_trunk(&body, &jet, 11);
    paint(m, &gilt, bar(vec(0, 5, 8), vec(18, 13, 8), 1.3F, 14));
    twin(m);
    paint(m, &gilt, turned(box(vec(0, 14, 12), vec(4.4F, 4.4F, 6), 0), 0, 0, 45));
    paint(m, body.dead ? &dye_scarlet : &glow_ember,
          turned(box(vec(0, 14, 12), vec(2.6F, 2.6F, 6), 0), 0, 0, 45));
    wear_wound(&body, &dye_gore);
    wear_ermine(&body);
    wear_belt(&body, &dye_scarlet, 12.6F);
    wear_pauldrons(&body, (Armour){&gilt, &jet, NULL, 1.45F});
    Armour limbs = {&jet, &gilt, &surface_boots, 1.2F};
    wear_plated_arms(&body, limbs);
    wear_plated_legs(&body, limbs);
    for (int side = 0; side < SIDES; side++) {
        carry_chaingun(&body, side, &gilt, 1.05F);
        m->space = body.sides[side].shoulder;
        part(m, &gilt, 0);
        add_curve(m, vec(6, 5, 0), vec(14, 8, 0), vec(14, 18, 0), 3.2F, 0.5F);
        keep_above_floor(m);
    }
}

const Figure figure_tyrant = {.name = "tyrant", .sculpt = sculpt, .frames = BOSS_FRAMES(3, 8)};
