// The effigy: a winged tomb statue in pale, mossy stone. It stands with its claws crossed on its
// breast, is only ever seen frozen in mid-stride, and dies by coming apart at the joints.
#include "figures/remains.h"
#include "figures/wardrobe.h"

static const Ramp ramp_limestone = {.keys = {0x14161E, 0x50585C, 0xA4ACA4, 0xF0F4E4}};
static const Ramp ramp_moss = {.keys = {0x0C1810, 0x304C28, 0x648444, 0xB0C480}};
static const Surface stone = {&ramp_limestone, .tone = 0.08F, .grain = 0.13F,
                              .grain_size = {2.5F, 3.5F, 2.5F}};
static const Surface moss = {&ramp_moss, .tone = 0.1F, .grain = 0.3F,
                             .grain_size = {1.5F, 1.5F, 1.5F}};
static const Surface dust = {&ramp_limestone, .tone = 0.12F, .unshadowed = true};

static const Build build = {.scale = 1.02F,
                            .legs = 1,
                            .arms = 1.15F,
                            .hip_x = 6,
                            .shoulder = {14, 22, 0},
                            .head = {0, 35, 2},
                            .head_scale = 1.05F,
                            .girth = 9};

// clang-format off
static const Stance stance_tomb = {
    .pelvis = {{0, 48, 0}}, .head = {0, 14, 0}, .feet = {{{6, 5, 1}, {8, 0, 0}}, {{6, 5, 1}, {8, 0, 0}}}};

static const Arms arms_crossed = {.hands = {{{-16, -5, 9}}, {{-16, -7, 12}}}, LIMP, .elbows_out = 0.4F};
static const Arms arms_reach = {.hands = {{{6, -9, 20}}, {{6, -9, 20}}}, LIMP, .elbows_out = 1, .swing = 7};
static const Arms arms_claws_up = {.hands = {{{15, 17, 8}}, {{15, 17, 8}}}, LIMP, .elbows_out = 4};
static const Arms arms_rake = {.hands = {{{-10, -10, 25}}, {{-6, -17, 22}}}, LIMP, .elbows_out = 2};
static const Arms arms_low = {.hands = {{{10, -22, 10}}, {{10, -22, 10}}}, LIMP, .elbows_out = 2};

static const Pose pose_jolted = {.stance = &stance_flinch, .arms = &arms_low};

static const Repertoire moves = {
    .gait = stances_march,
    .idle = &stance_tomb,
    .carry = &arms_reach,
    .attack = {{.stance = &stance_recoil, .arms = &arms_claws_up},
               {.stance = &stance_lunge, .arms = &arms_rake},
               {.stance = &stance_brace, .arms = &arms_low}},
    .pain = {&pose_jolted, &(const Pose){.stance = &stance_wince, .arms = &arms_crossed}},
};

// Where each block comes to rest.
static const Landing head_landing = {{{-14, 9, 26}, {14, -22, -28}}, 40, -40};
static const Landing chest_landing = {{{-8, 10, 0}, {20, -30, 62}}, 20, 30};
static const Landing skirt_landing = {{{4, 12, -12}, {0, 10, 74}}, 6, -20};
static const Landing wing_landings[SIDES] = {
    {{{-20, 6, -16}, {0, -35, -62}}, 14, -30}, {{{20, 4, -14}, {0, -48, 50}}, 14, 30}};
static const Landing arm_landings[SIDES][2] = {
    {{{{-32, 4, 10}, {30, 0, -84}}, 30, 60}, {{{-30, 4, 22}, {0, 0, -66}}, 40, -70}},
    {{{{10, 4, 24}, {-20, 0, 86}}, 30, -60}, {{{30, 3, 16}, {0, 0, 36}}, 40, 70}}};
// clang-format on

static void sculpt_head(Model *m, const Surface *eyes, bool snarls)
{
    sculpt_mask(m, &stone, eyes);
    shade(m, 0.14F, ball(vec(0, 0, 0), 20));
    if (snarls) {
        paint(m, eyes, turned(box(vec(3.6F, 0.9F, 7), vec(2.5F, 1.5F, 5), 0), 0, 0, -17));
        twin(m);
        paint(m, eyes, box(vec(0, -6, 9), vec(3, 2, 4), 0));
    }
    sculpt_helmet(m, &stone, 10);
    add_curves(m, vec(5, 8, 1), vec(9, 13, 1), vec(6, 19, -3), 2.8F, 0.6F);
    paint(m, &moss, ball(vec(-6, 9, -2), 5.5F));
}

// It grows from the shoulder blade along x. `spread` is 0 when folded and 1 when wide open.
static void sculpt_wing(Model *m, float spread)
{
    Vec wrist = vec_mix(vec(15, 32, -4), vec(27, 36, -2), spread);
    part(m, &stone, 1);
    add_curve(m, vec(0, 0, 0), vec(wrist.x, 8, -3), wrist, 4, 3);
    add(m, cone(wrist, vec_add(wrist, vec(-4, 10, 1)), 3, 0.4F));
    paint(m, &moss, ball(vec_add(wrist, vec(2, -3, 0)), 4.5F));
    keep_above_floor(m);
    for (int feather = 0; feather < 5; feather++) {
        float share = (float)feather / 4;
        float angle = radians(-10 + 19 * share + spread * (8 + 72 * share));
        float length = 46 + 22 * share - spread * (4 + 39 * share);
        Vec root = vec_add(wrist, vec(-5 + 6 * share, -4 + 2 * share, -4 + 4 * share));
        Vec tip =
            vec_add(root, vec(sinf(angle) * length, -cosf(angle) * length, -8 * (1 - spread)));
        piece(m, &stone, squashed(capsule(vec_mix(root, tip, 0.45F), tip, 5.4F, 1), 0.6F));
        add(m, squashed(capsule(root, vec_mix(root, tip, 0.45F), 3.4F, 5.4F), 0.6F));
        shade(m, -0.16F + 0.12F * share, ball(root, 90));
        if (spread < 0)
            trim(m, ball(wrist, 26 + 6 * (float)(feather % 2)));
        keep_above_floor(m);
    }
}

static void sculpt_arm(const Body *body, int side)
{
    Model *m = body->scene->model;
    const Limbs *limbs = &body->sides[side];
    m->space = gear_space(body->scene, limbs->upper_arm, &arm_landings[side][0]);
    piece(m, &stone, capsule(vec(0, 1, 0), vec(0, body->upper_arm, 0), 5.4F, 3.4F));
    paint(m, &moss, ball(vec(1, -3, 0), side == LEFT ? 6 : 4));
    m->space = gear_space(body->scene, limbs->forearm, &arm_landings[side][1]);
    part(m, &stone, 1);
    add(m, capsule(vec(0, 1, 0), vec(0, body->forearm - 3, 0), 4, 2.8F));
    Vec palm = space_point(&m->space, vec(0, body->forearm - 2, 0));
    m->space = space_between(palm, vec_add(palm, m->space.up), vec(0, 0.2F, 1));
    for (int claw = -1; claw <= 1; claw++) {
        float x = (float)claw;
        add_curve(m, vec(1.6F * x, 0, 0), vec(6.5F * x, 6, -1), vec(6 * x, 14, 3), 2.1F, 0.5F);
    }
    shade(m, 0.16F, ball(vec(0, 9, 0), 11));
}

static void sculpt_chips(Scene *scene)
{
    Model *m = scene->model;
    for (int i = 0; i < 14; i++) {
        float n = (float)i, x = (float)(i * 37 % 97) - 48, size = 2 + (float)(i % 4) * 0.9F;
        Landing landing = {
            {{x, size * 0.8F, (float)(i * 23 % 38) - 10}, {40 * n, 25 * n, 0}}, 5 * n, 90};
        m->space = gear_space(scene, space_at(vec(x / 3, 14 + 5 * n, 8)), &landing);
        piece(m, i % 5 ? &stone : &moss, box(vec(0, 0, 0), vec(size * 1.3F, size, size), 0.6F));
    }
}

static float wing_spread(const Scene *scene)
{
    static const float attack[] = {1, 0.6F, 0.3F};
    if (scene->action == ACTION_ATTACK)
        return attack[scene->frame];
    if (scene->action == ACTION_DEATH && scene->stage > 0)
        return -0.01F; // snapped short
    return scene->action == ACTION_STAND ? 0 : 0.12F;
}

// Stone does not slump, so every death starts from one pose and the blocks fall from there.
static Body pose(Scene *scene)
{
    Repertoire repertoire = moves;
    if (scene->action == ACTION_STAND)
        repertoire.carry = &arms_crossed;
    if (scene->action != ACTION_DEATH)
        return body_pose(scene, &build, &repertoire);
    Scene struck = {.action = ACTION_PAIN};
    Body body = body_pose(&struck, &build, &repertoire);
    body.scene = scene;
    scene->look_down = 3.5F * (float)scene->stage;
    scene->swivel = scene->fall == FALL_BACK ? 170 : 0;
    return body;
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = pose(scene);
    bool dying = scene->action == ACTION_DEATH,
         attacks = scene->action == ACTION_ATTACK && scene->frame < 2;
    m->space = gear_space(scene, body.head, &head_landing);
    sculpt_head(m, attacks || (dying && scene->stage == 0) ? &glow_frost : NULL, attacks);
    for (int side = 0; side < SIDES; side++) {
        Space blade =
            space_moved(side == RIGHT ? space_mirrored(body.chest) : body.chest, vec(5, 18, -9));
        m->space = gear_space(scene, blade, &wing_landings[side]);
        if (dying && side == RIGHT)
            m->space = space_mirrored(m->space);
        sculpt_wing(m, wing_spread(scene));
        sculpt_arm(&body, side);
    }

    Body trunk = body;
    trunk.chest = gear_space(scene, body.chest, &chest_landing);
    wear_trunk(&trunk, &stone, 8);
    const Surface *crack = attacks || (dying && scene->stage < 2) ? &glow_frost : &dye_felt;
    static const Vec cracks[] = {{-9, 24, 0}, {-2, 16, 0}, {-5, 11, 0}, {3, 5, 0}, {1, -2, 0}};
    for (int i = 1; i < COUNT_OF(cracks); i++)
        paint(m, crack, bar(cracks[i - 1], cracks[i], attacks ? 1.4F : 0.7F, 14));
    paint(m, crack, bar(cracks[1], vec(10, 20, 0), attacks ? 1.2F : 0.6F, 14));
    if (scene->action == ACTION_PAIN)
        scene_spray(scene, &ramp_limestone, vec(3, 15, 9), vec(24, 28, 9), 18);

    if (!dying || scene->stage < 1) {
        wear_skirt(&body, (Skirt){&stone, &moss, 1.72F, 10, 11, 0});
        wear_boots(&body, &stone, &stone, 0.8F);
    } else {
        m->space = gear_space(scene, body.pelvis, &skirt_landing);
        piece(m, &stone, fluted(cone(vec(0, 4, 0), vec(0, -18, 0), 9, 12), 9, 1));
        m->space = space_at(vec(0, 0, 0));
        float stump = scene->fall == FALL_BLAST ? 6 : 30 - 4 * (float)scene->stage;
        piece(m, &stone, fluted(cone(vec(0, 30, 0), vec(0, 0, 0), 12, 16), 11, 1.2F));
        carve(m, turned(box(vec(0, stump + 20, 0), vec(30, 20, 30), 0), 0, 10, 16));
        paint_band(m, &moss, 0, 3);
    }
    if (!dying)
        return;
    sculpt_chips(scene);
    if (scene->stage == 2 || scene->stage == 3)
        raise_dust(scene, &dust, 18 * (float)scene->stage);
}

const Figure figure_effigy = {
    .name = "effigy", .sculpt = sculpt, .frames = SOLDIER_FRAMES(3, 5), .every_fall = true};
