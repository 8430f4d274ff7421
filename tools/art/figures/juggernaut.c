// The juggernaut: a boiler on legs with four chainguns, and the tyrant looking out of the top.
#include "figures/arsenal.h"
#include "figures/flame.h"
#include "figures/tyrant.h"
#include "figures/wardrobe.h"

static const Surface hull = {&ramp_steel, FINISH_METAL, .tone = 0.07F, .grain = 0.09F,
                             .grain_size = {2, 7, 2}};
static const Surface red_lead = {&ramp_scarlet, FINISH_ENAMEL, .grain = 0.07F,
                                 .grain_size = {2, 5, 2}};

static const Build build = {.scale = 1.1F,
                            .legs = 0.85F,
                            .arms = 1.1F,
                            .hip_x = 14,
                            .shoulder = {31, 26, 0},
                            .head = {0, 46, 8},
                            .head_scale = 0.9F,
                            .girth = 9};

// clang-format off
static const Stance stance_struck = {
    .pelvis = {{2, 44, 0}, {0, -4, -4}}, .chest = {10, -6, -6}, .knees_out = 0.5F,
    .feet = {{{12, 5, 0}, {20, 0, 0}}, {{14, 12, 6}, {20, -15, 0}}}};
static const Stance stance_listing = {
    .pelvis = {{0, 30, 0}, {0, 4, 6}}, .chest = {-8, 4, 7}, .knees_out = 1.4F, .fallen = 0.2F,
    .feet = {{{16, 5, 4}, {30, 0, 0}}, {{16, 5, 0}, {40, 0, 0}}}};
static const Stance stance_grounded = {
    .pelvis = {{0, 8, 0}, {0, 4, 0}}, .chest = {0, 2, -4}, .knees_out = 2, .fallen = 0.6F,
    .feet = {{{16, 6, 22}, {30, -30, 0}}, {{18, 6, 18}, {40, -20, 0}}}};
static const Stance stance_wrecked = {
    .pelvis = {{0, -4, 0}, {0, 6, 4}}, .chest = {6, 4, 6}, .knees_out = 3, .fallen = 0.9F,
    .feet = {{{24, 5, 22}, {55, 0, 0}}, {{20, 7, 26}, {50, -15, 10}}}};
static const Arms arms_slack = {
    .hands = {{{6, -24, 10}}, {{6, -22, 14}}}, .grips = {GRIP_LIMP, GRIP_LIMP}, .elbows_out = 1};
static const Arms arms_dropped = {
    .hands = {{{4, -24, 12}, {-10, -8, 0}}, {{2, -24, 12}, {25, -14, 0}}}, .grips = {GRIP_AIM, GRIP_AIM}, .elbows_out = 1};
// clang-format on

enum { WRECK_FRAME = 3 };

static const Repertoire moves = {
    .gait = stances_stomp,
    .carry = &arms_twin_carry,
    .attack = TWIN_GUN_ATTACK,
    .death = {&(const Pose){.stance = &stance_struck, .arms = &arms_twin_carry},
              &(const Pose){.stance = &stance_listing, .arms = &arms_slack},
              &(const Pose){.stance = &stance_grounded, .arms = &arms_dropped},
              &(const Pose){.stance = &stance_wrecked, .arms = &arms_dropped}},
};

static void sculpt_boiler(const Body *body)
{
    Model *m = body->scene->model;
    m->space = body->chest;
    piece(m, &hull, squashed(rounded(cone(vec(0, -10, 0), vec(0, 36, 0), 19, 27), 8), 0.75F));
    paint_band(m, &red_lead, 26.5F, 40);
    paint_band(m, &surface_brass, 25, 27);
    paint_band(m, &dye_gunmetal, -12, -2);
    paint_band(m, &surface_brass, -2.5F, -0.5F);
    shade(m, -0.2F, box(vec(19, 12, 10), vec(0.5F, 13, 12), 0));
    twin(m);
    if (body->dead) {
        for (int tear = -2; tear <= 2; tear++)
            carve(m, turned(box(vec(10 * (float)tear, 37 - (float)(tear * tear % 3) * 3, 0),
                                vec(8, 8, 30), 0),
                            0, 0, 40));
        carve(m, ellipsoid(vec(0, 30, 0), vec(21, 16, 15)));
        paint(m, &dye_felt, ellipsoid(vec(0, 30, 0), vec(22, 17, 16)));
        shade(m, -0.15F, ball(vec(0, 30, 0), 28));
    }
    keep_above_floor(m);
    part(m, &surface_steel, 0);
    for (int rivet = 0; rivet < 4; rivet++) {
        float y = 5 + 5.4F * (float)rivet;
        add(m, ball(vec(14.5F + y * 0.14F, y, 11.6F + y * 0.09F), 1.5F));
        twin(m);
    }

    m->space = space_turned(space_moved(body->chest, vec(0, 12, 17.5F)), 0, 6, 0);
    piece(m, &surface_brass, rounded(cylinder(vec(0, 0, -4), vec(0, 0, 2), 12), 1.4F));
    carve(m, cylinder(vec(0, 0, 0.5F), vec(0, 0, 4), 9.4F));
    paint(m, body->dead ? &surface_black : &surface_fire,
          cylinder(vec(0, 0, 0), vec(0, 0, 4), 9.5F));
    for (int band = 0; band < 3 && !body->dead; band++)
        shade(m, -0.17F, box(vec(0, 6 + 4 * (float)band, 0), vec(9.5F, 10, 0.8F), 0));
    part(m, &surface_armour, 0);
    for (int rail = -2; rail <= 1; rail++)
        add(m, box(vec(4.5F * ((float)rail + 0.5F), 0, 1.5F), vec(0.9F, 10, 1), 0));
    trim(m, ball(vec(0, 0, 1.5F), 9.8F));
}

static void sculpt_cockpit(const Body *body)
{
    Model *m = body->scene->model;
    wear_mask(body, &surface_mask, &glow_ember);
    sculpt_helmet(m, &surface_armour, 10);
    sculpt_crown(m);
    m->space = body->chest;
    piece(m, &hull, hollowed(ellipsoid(vec(0, 38, 2), vec(17, 25, 14)), 3));
    carve(m, ellipsoid(vec(0, 46, 15), vec(13.5F, 15, 17)));
    trim(m, box(vec(0, 55, 0), vec(30, 21, 30), 0));
    paint(m, &surface_brass, ellipsoid(vec(0, 46, 15), vec(15, 16.6F, 18)));
    paint(m, &surface_boots, ellipsoid(vec(0, 38, 2), vec(16.2F, 24.2F, 13.2F)));
}

static void sculpt_chimney(const Body *body, int side)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    m->space = side == RIGHT ? space_mirrored(body->chest) : body->chest;
    m->space = space_turned(space_moved(m->space, vec(19, 30, -12)), 0, 0, body->dead ? 62 : 6);
    float height = body->dead ? 16 : 24;
    piece(m, &dye_gunmetal, cylinder(vec(0, 0, 0), vec(0, height, 0), 3.8F));
    piece(m, &surface_brass,
          rounded(cone(vec(0, height - 4, 0), vec(0, height + 1, 0), 4, 5.8F), 0.8F));
    if (!body->dead)
        sculpt_flame(m, &surface_fire, vec(0, height, 0), 3, (scene->frame + side) % 2 ? 7 : 11,
                     (float)scene->frame / WALK_STEPS);
}

// The upper guns fire across from the lower ones.
static void sculpt_shoulder_gun(const Body *body, int side)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    m->space = body->sides[side].shoulder;
    piece(m, &red_lead, box(vec(3, 1, 0), vec(11, 8, 11), 5));
    paint_band(m, &surface_brass, -4.5F, -2.8F);
    if (body->dead) {
        carve(m, turned(box(vec(-4, 9, 0), vec(9, 7, 20), 0), 0, 0, -35));
        shade(m, -0.3F, ball(vec(-6, 8, 6), 15));
        return;
    }
    Space turret = space_at(space_point(&m->space, vec(6, 14, 2)));
    bool aimed = scene->action == ACTION_ATTACK;
    float spread = side == RIGHT ? -18 : 18;
    m->space = space_turned(turret, aimed ? 0 : spread, aimed ? 0 : -10, 0);
    piece(m, &hull, rounded(cylinder(vec(0, 0, -10), vec(0, 0, 8), 8.6F), 3));
    sculpt_barrels(m, 24, aimed ? 7.6F : 6.6F, 30 * (float)scene->frame);
    if (body->sides[SIDES - 1 - side].fires)
        scene_flash(scene, vec(0, 0, 26), 20);
}

static void sculpt_leg(const Body *body, const Limbs *limbs)
{
    Model *m = body->scene->model;
    m->space = limbs->thigh;
    piece(m, &dye_gunmetal, rounded(cylinder(vec(-7, 0, 0), vec(9, 0, 0), 8), 2));
    keep_above_floor(m);
    part(m, &surface_steel, 0);
    add(m, cylinder(vec(4, 0, 1), vec(4, body->thigh, 1), 3.2F));
    twin(m);
    paint_band(m, &surface_brass, 6, 11);
    keep_above_floor(m);
    m->space = limbs->shin;
    piece(m, &dye_gunmetal, rounded(cylinder(vec(-10, 0, 0), vec(10, 0, 0), 5.5F), 1.5F));
    piece(m, &hull, rounded(cone(vec(0, 1, 0), vec(0, body->shin - 1, 0), 7.5F, 10.5F), 2));
    paint_band(m, &surface_brass, body->shin - 5, body->shin - 3);
    keep_above_floor(m);
    piece(m, &red_lead, box(vec(0, 2, 7), vec(6.5F, 7.5F, 3), 2.5F));
    m->space = limbs->foot;
    for (int toe = -1; toe <= 1; toe++) {
        piece(m, &surface_steel,
              turned(box(vec(7.4F * (float)toe, -1.5F, 6), vec(3.5F, 3.5F, 8), 1.8F),
                     16 * (float)toe, 0, 0));
        shade(m, 0.15F, box(vec(0, 0, 16), vec(20, 9, 5), 0));
    }
}

static void sculpt_ruin(const Body *body)
{
    static const struct {
        Vec centre;
        float radius;
    } blasts[] = {{{16, 28, 26}, 15}, {{-14, 24, 28}, 22}, {{0, 42, 6}, 30}};
    Scene *scene = body->scene;
    Model *m = scene->model;
    m->space = body->chest;
    if (scene->frame == WRECK_FRAME) {
        sculpt_flame(m, &surface_fire, vec(-6, 24, 0), 5, 20, 0.2F);
        sculpt_flame(m, &surface_fire, vec(9, 24, 2), 3.5F, 13, 0.7F);
        return;
    }
    Vec centre = blasts[scene->frame].centre;
    float radius = blasts[scene->frame].radius;
    sculpt_cloud(m, &dye_smoke, vec_add(centre, vec(3, radius * 0.6F, -radius)), radius * 0.9F, 7);
    sculpt_cloud(m, &surface_fire, centre, radius, scene->frame);
    scene_flash(scene, centre, radius);
    scene_spray(scene, &ramp_fire, centre, vec_add(centre, vec(30, 22, 0)), 14);
    scene_spray(scene, &ramp_steel, centre, vec_add(centre, vec(-30, 24, 0)), 12);
}

static void sculpt(Scene *scene)
{
    Body body = body_pose(scene, &build, &moves);
    sculpt_boiler(&body);
    if (!body.dead)
        sculpt_cockpit(&body);
    wear_plated_arms(&body, (Armour){&hull, &surface_brass, &dye_gunmetal, 1.4F});
    for (int side = 0; side < SIDES; side++) {
        sculpt_leg(&body, &body.sides[side]);
        sculpt_chimney(&body, side);
        sculpt_shoulder_gun(&body, side);
        carry_chaingun(&body, side, &red_lead, 1.1F);
    }
    if (scene->action == ACTION_DEATH)
        sculpt_ruin(&body);
}

const Figure figure_juggernaut = {
    .name = "juggernaut", .sculpt = sculpt, .frames = BOSS_FRAMES(3, 4)};
