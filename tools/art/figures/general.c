// The general: stout and decorated, in a scarlet coat and a cocked hat, with a rocket tube under
// one arm and a chaingun on the other.
#include "figures/arsenal.h"
#include "figures/wardrobe.h"

static const Build build = {.scale = 1.13F,
                            .legs = 0.82F,
                            .arms = 1.12F,
                            .hip_x = 10.5F,
                            .shoulder = {23, 28, 0},
                            .head = {0, 41, 4},
                            .head_scale = 1.15F,
                            .girth = 16,
                            .swivel = 8};

static const Repertoire moves = {
    .gait = stances_stomp,
    .carry = &arms_twin_carry,
    .attack = {{.stance = &stance_brace, .arms = &arms_twin_aim},
               {&stance_recoil, &arms_twin_right, {true, false}},
               {&stance_brace, &arms_twin_left, {false, true}},
               {&stance_twist_left, &arms_twin_aim, {false, true}}},
    .death = {&pose_flung, &pose_buckle, &pose_topple, &pose_laid_out},
};

static void wear_cocked_hat(const Body *body)
{
    Model *m = body->scene->model;
    wear_mask(body, &surface_mask, &glow_ember);
    sculpt_helmet(m, &surface_armour, 10.5F);
    part(m, &surface_brass, 0);
    add_curves(m, vec(1.5F, -3, 10), vec(9, -7.5F, 10), vec(12.5F, -1, 8), 1.7F, 0.7F);

    m->space = space_moved(body_hat_space(body, 4.6F), vec(0, 0, 2));
    part(m, &surface_brass, 5);
    add(m, ellipsoid(vec(0, 0, 0), vec(12, 13.5F, 8)));
    add(m, ellipsoid(vec(0, 0, 0), vec(23, 5, 7)));
    trim(m, box(vec(0, 10, 0), vec(30, 10, 30), 0));
    paint(m, &dye_felt, ellipsoid(vec(0, 0, 0), vec(11.5F, 11.8F, 40)));
    paint(m, &dye_felt, ellipsoid(vec(0, 0, 0), vec(21, 4.4F, 40)));
    piece(m, &surface_brass, turned(box(vec(0, 5.5F, 8), vec(2.8F, 2.8F, 1.2F), 0.5F), 0, 0, 45));
    part(m, &dye_linen, 1);
    add_curves(m, vec(1, 12.5F, -2), vec(9, 16, -2), vec(17, 7, -2), 2, 1.4F);
}

static void wear_decorations(const Body *body)
{
    Model *m = body->scene->model;
    static const Surface *const ribbons[] = {&surface_coat, &dye_linen, &surface_coat};
    for (int i = 0; i < COUNT_OF(ribbons); i++) {
        Vec pin = vec(7 + 4.4F * (float)i, 23, 16 - 1.7F * (float)i);
        piece(m, ribbons[i], box(pin, vec(1.6F, 2, 1), 0));
        piece(m, &surface_brass, ball(vec_add(pin, vec(0, -4, 1.5F)), 2.1F));
    }
}

static void wear_coat(const Body *body)
{
    Model *m = body->scene->model;
    wear_trunk(body, &dye_scarlet, 16);
    add(m, ellipsoid(vec(0, 7, 4), vec(21, 15, 17)));
    paint(m, &surface_brass, ellipsoid(vec(0, 0, 20), vec(12.6F, 21.5F, 16)));
    paint(m, &dye_linen, ellipsoid(vec(0, 0, 20), vec(11, 20, 16)));
    for (int button = 0; button < 4; button++)
        paint(m, &surface_brass, ellipsoid(vec(0, 5 * (float)button - 2, 20), vec(1.5F, 1.5F, 10)));
    paint(m, &surface_coat, bar(vec(-16, 32, 0), vec(20, -3, 0), 3.2F, 30));
    wear_wound(body, &dye_gore);
    wear_decorations(body);
    wear_skirt(body, (Skirt){&dye_scarlet, &surface_brass, 0.9F, 19, 15, 8});
}

static void sculpt(Scene *scene)
{
    Body body = body_pose(scene, &build, &moves);
    wear_cocked_hat(&body);
    wear_coat(&body);
    wear_epaulettes(&body, 1.6F);
    wear_sleeves(&body, &dye_scarlet, &surface_brass, 1.4F);
    wear_gloves(&body, &dye_linen, 1.3F);
    wear_boots(&body, &dye_linen, &surface_boots, 1.4F);
    carry_rocket_tube(&body);
    carry_chaingun(&body, LEFT, &dye_iron, 1);
}

const Figure figure_general = {.name = "general", .sculpt = sculpt, .frames = BOSS_FRAMES(4, 4)};
