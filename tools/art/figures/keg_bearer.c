// The keg-bearer: a half-naked convict in striped breeches, who runs hugging a red powder keg that
// is wider than he is. However he dies the keg goes up, so each of his deaths ends as a blast.
#include "figures/flame.h"
#include "figures/remains.h"
#include "figures/wardrobe.h"

static const Surface staves = {&ramp_scarlet, FINISH_LEATHER, .tone = 0.08F};
static const Surface seam_glow = {&ramp_fire, .tone = 0.1F, .prominence = 1};

static const Surface fireball = {&ramp_fire, .tone = -0.08F, .grain = 0.3F,
                                 .grain_size = {6, 6, 6}};

static const Ramp ramp_dying_fire = {.keys = {0x201418, 0x541814, 0xC43408, 0xFFA020},
                                     .glows = true};
static const Surface dying_fire = {&ramp_dying_fire, .tone = -0.16F, .grain = 0.5F,
                                   .grain_size = {6, 6, 6}};

static const Build build = {.scale = 0.92F,
                            .legs = 0.98F,
                            .arms = 1.08F,
                            .hip_x = 6,
                            .shoulder = {15, 21, 0},
                            .head = {0, 35, 2},
                            .head_scale = 1.05F,
                            .girth = 8.5F};

// clang-format off
static const Stance stance_heave = {
    .pelvis = {{0, 39, 0}}, .chest = {0, -3, 0}, .head = {0, -6, 0}, .knees_out = 1,
    .feet = {{{19, 5, 0}, {40, 0, 0}}, {{19, 5, 0}, {40, 0, 0}}}};

static const Arms arms_hug = {.hands = {{{13, -17, 20}}, {{13, -17, 20}}}, .elbows_out = 2};
static const Arms arms_overhead = {.hands = {{{8, 26, 3}}, {{8, 26, 3}}}, .elbows_out = 5};

static const Repertoire moves = {
    .gait = stances_run,
    .carry = &arms_hug,
    .attack = {{.stance = &stance_heave, .arms = &arms_overhead},
               {.stance = &stance_twist_right, .arms = &arms_overhead},
               {.stance = &stance_heave, .arms = &arms_overhead}},
    .death = {&(const Pose){.stance = &stance_flinch, .arms = &arms_hug}},
    .pain = {&(const Pose){.stance = &stance_flinch, .arms = &arms_hug},
             &(const Pose){.stance = &stance_wince, .arms = &arms_hug}},
};
// clang-format on

static void sculpt_head_cage(const Body *body)
{
    Model *m = body->scene->model;
    m->space = body->head;
    if (body->scene->fall != FALL_BLAST)
        piece(m, &dye_skin, ellipsoid(vec(0, 2, -0.5F), vec(7.4F, 8.4F, 8)));
    piece(m, &dye_iron, hoop(4.6F, 7.4F, 1.4F));
    piece(m, &dye_iron, turned(ring(vec(0, 2, -0.5F), 8.2F, 1.3F), 0, 0, 90));
    trim(m, box(vec(0, 8, -4), vec(9, 12, 11), 0));
    piece(m, &dye_iron, rounded(upright(-11, -7, 7, 6.4F), 1));
}

// It lies along x. `strain` runs from 0 to 2, as fire opens the seams.
static void sculpt_keg(Model *m, float strain)
{
    enum { STAVES = 6 };
    float radius = 15 + 1.2F * strain;
    Space whole = step_into(m, vec(0, 0, 0), 0, 0, 90);
    piece(m, &staves, ellipsoid(vec(0, 0, 0), vec(radius, 42, radius)));
    trim(m, layer(-26, 26));
    for (int stave = 0; stave < STAVES; stave++) {
        Shape seam =
            turned(box(vec(0, 0, 0), vec(20, 25, 0.5F + 0.4F * strain * strain + 0.4F * strain), 0),
                   15 + 180 * (float)stave / STAVES, 0, 0);
        if (strain > 0)
            paint(m, &seam_glow, seam);
        else
            shade(m, -0.2F, seam);
    }
    paint(m, strain > 1 ? &seam_glow : &dye_linen, upright(-28, 28, 5.5F, 5.5F));
    for (int end = -1; end <= 1; end += 2) {
        float y = 18 * (float)end;
        piece(m, &surface_steel,
              rounded(upright(y - 1.8F, y + 1.8F, radius - 0.4F, radius - 0.4F), 0.6F));
    }
    m->space = whole;
    piece(m, &dye_linen, ellipsoid(vec(0, 1.5F, radius - 1), vec(6, 5.4F, 2)));
    add(m, box(vec(0, -4.4F, radius - 1.2F), vec(3.2F, 2.6F, 1.4F), 0.5F));
    paint(m, &surface_black, ball(vec(2.5F, 1, radius + 0.6F), 1.8F));
    twin(m);
}

static void carry_keg(const Body *body)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    bool raised = scene->action == ACTION_ATTACK;
    float frame = (float)scene->frame;
    m->space = space_moved(body->chest, raised ? vec(0, 58, 3) : vec(0, 6, 22));
    if (raised)
        m->space = space_turned(m->space, 0, 0, 5 * frame * (scene->frame == 1 ? 1.0F : -0.5F));
    sculpt_keg(m, raised ? frame : 0);
    Vec spark = raised ? vec(34, 5, 4) : vec(33, 30, 0);
    part(m, &dye_bone, 0);
    add_curve(m, vec(25, 0, 0), vec(raised ? 31 : 44, 4, 0), spark, 1.3F, 1.1F);
    scene_flash(scene, spark, raised ? 16 + 3 * frame : 8 + (float)(scene->frame % 2) * 2);
    scene_spray(scene, &ramp_fire, spark, vec_add(spark, vec(12, 8, -8)), 7);
}

// The keg splits, and then hoops and staves fly out of the fireball.
static void burst_keg(const Body *body, int seed)
{
    static const Landing landings[] = {
        {{{36, 4, 6}, {0, 8, 10}}, 98, 60},     {{{-46, 3, 0}, {20, 0, 84}}, 40, -80},
        {{{8, 3, 30}, {-15, 0, -86}}, 112, 70}, {{{-26, 7, -22}, {0, 0, -68}}, 80, 90},
        {{{44, 6, -18}, {10, 0, 72}}, 36, -50},
    };
    Scene *scene = body->scene;
    Model *m = scene->model;
    if (scene->stage == 0) {
        m->space = space_moved(body->chest, vec(0, 6, 22));
        sculpt_keg(m, 2);
        scene_flash(scene, vec(26, 4, 0), 22);
        return;
    }
    Space keg = space_scaled(space_at(vec(0, 60, 18)), build.scale);
    for (int i = 0; i < COUNT_OF(landings); i++) {
        m->space = gear_space(scene, keg, &landings[i]);
        piece(m, i == 0 ? &surface_steel : &staves,
              i == 0 ? hoop(0, 13, 1.5F) : box(vec(0, 0, 0), vec(3, 12, 1.6F), 0.5F));
        paint(m, &surface_boots, ball(vec(0, 13, 0), 7));
    }
    m->space = space_at(vec(0, 0, 0));
    if (scene->stage == 1)
        sculpt_cloud(m, &fireball, vec(0, 52, 10), 42, seed);
    if (scene->stage == 2)
        sculpt_cloud(m, &dying_fire, vec(0, 62, -16), 38, seed);
}

// A spare, so that he is as plain from behind.
static void wear_spare_keg(const Body *body)
{
    Model *m = body->scene->model;
    m->space =
        space_scaled(space_turned(space_moved(body->chest, vec(0, 14, -17)), 180, 0, 0), 0.68F);
    sculpt_keg(m, 0);
}

static void wear_breeches(const Body *body)
{
    Model *m = body->scene->model;
    m->space = body->pelvis;
    piece(m, &dye_linen, ellipsoid(vec(0, 1, 0), vec(10.5F, 7.5F, 7.5F)));
    paint_band(m, &dye_felt, -2, 1.5F);
    for (const Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        m->space = limbs->thigh;
        piece(m, &dye_linen, capsule(vec(0, 2, 0), vec(0, body->thigh, 0), 6, 5.2F));
        for (int stripe = 0; stripe < 3; stripe++)
            paint_band(m, &dye_felt, 5 + 7.5F * (float)stripe, 8.6F + 7.5F * (float)stripe);
        m->space = limbs->shin;
        part(m, &dye_skin, 1.5F);
        add(m, capsule(vec(0, 5, -0.6F), vec(0, body->shin, 0), 4.2F, 2.5F));
        m->space = limbs->foot;
        add(m, capsule(vec(0, -2, -1), vec(0, -3, 8), 3, 2.4F));
        m->space = limbs->shin;
        piece(m, &dye_iron, rounded(upright(body->shin - 6, body->shin - 2, 4.4F, 4.4F), 1));
    }
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Fall fall = scene->fall;
    if (scene->action == ACTION_DEATH && scene->stage > 0)
        scene->fall = FALL_BLAST;
    Body body = body_pose(scene, &build, &moves);
    wear_mask(&body, &surface_mask, &glow_ember);
    sculpt_head_cage(&body);
    wear_trunk(&body, &dye_skin, 8);
    shade(m, -0.18F, box(vec(0, 12, 0), vec(0.7F, 12, 14), 0));
    paint(m, &dye_scarlet, bar(vec(10, 26, 0), vec(-9, 1, 0), 2, 14));
    wear_wound(&body, &dye_gore);
    wear_belt(&body, &dye_scarlet, 10);
    wear_spare_keg(&body);
    wear_breeches(&body);
    wear_bare_arms(&body, &dye_iron, 0.95F);
    wear_gloves(&body, &dye_skin, 1);
    leave_remains(scene, body.chest, (Remains){&dye_linen, &staves, NULL});
    if (scene->action == ACTION_DEATH)
        burst_keg(&body, (int)fall);
    else
        carry_keg(&body);
}

const Figure figure_keg_bearer = {
    .name = "keg-bearer", .sculpt = sculpt, .frames = SOLDIER_FRAMES(3, 5), .every_fall = true};
