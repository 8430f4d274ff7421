// The effigy: a winged tomb statue in pale, mossy stone. It stands with its claws crossed on its
// breast, is only ever seen frozen in mid-stride, and dies by coming apart at the joints.
#include "core/random.h"
#include "figures/flame.h"

#include "figures/wardrobe.h"

static const Ramp ramp_limestone = {.keys = {0x14161E, 0x505654, 0xACB09C, 0xFCFCE4}};
static const Ramp ramp_moss = {.keys = {0x0C1810, 0x304C28, 0x648444, 0xB0C480}};
static const Surface stone = {&ramp_limestone, .tone = 0.16F, .grain = 0.13F,
                              .grain_size = {2.5F, 3.5F, 2.5F}};
static const Surface moss = {&ramp_moss, .tone = 0.1F, .grain = 0.3F,
                             .grain_size = {1.5F, 1.5F, 1.5F}};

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

static const Arms arms_crossed = {.hands = {{{-15, -8, 9}}, {{-15, -9, 12}}}, LIMP, .elbows_out = 2};
static const Arms arms_reach = {.hands = {{{6, -9, 20}}, {{6, -9, 20}}}, LIMP, .elbows_out = 1, .swing = 7};
static const Arms arms_claws_up = {.hands = {{{7, 25, 8}}, {{7, 25, 8}}}, LIMP, .elbows_out = 4};
static const Arms arms_rake = {.hands = {{{-22, -16, 16}}, {{20, -14, 8}}}, LIMP, .elbows_out = 2};
static const Arms arms_low = {.hands = {{{10, -22, 10}}, {{10, -22, 10}}}, LIMP, .elbows_out = 2};

static const Pose pose_jolted = {.stance = &stance_flinch, .arms = &arms_low};

static const Repertoire moves = {
    .gait = stances_march,
    .idle = &stance_tomb,
    .carry = &arms_reach,
    .attack = {{.stance = &stance_stand, .arms = &arms_claws_up},
               {.stance = &stances_march[0], .arms = &arms_rake},
               {.stance = &stance_stand, .arms = &arms_low}},
    .pain = {&pose_jolted, &(const Pose){.stance = &stance_wince, .arms = &arms_crossed}},
};

// Where each block comes to rest.
static const Landing head_landing = {{{-24, 9, 30}, {14, -22, -38}}, 104, -40};
static const Landing chest_landing = {{{-14, 8, 6}, {20, -50, 72}}, 62, 30};
static const Landing skirt_landing = {{{24, 10, -8}, {30, 0, 80}}, 34, -20};
static const Landing wing_landings[SIDES] = {
    {{{-12, 4, -20}, {0, -50, -52}}, 70, -10}, {{{8, 0, -18}, {0, -56, 24}}, 66, 20}};
static const Landing arm_landings[SIDES][2] = {
    {{{{-34, 4, 10}, {30, 0, -84}}, 56, 60}, {{{-6, 3, -22}, {0, 0, -86}}, 40, -70}},
    {{{{34, 4, 0}, {-20, 0, 86}}, 88, -60}, {{{20, -4, 20}, {0, 0, 24}}, 50, 70}}};
// clang-format on

static bool is_awake(const Scene *scene)
{
    return scene->action == ACTION_ATTACK && scene->frame < 2;
}

// Struck from behind, it stays whole until it meets the floor.
static bool is_broken(const Scene *scene)
{
    return scene->action == ACTION_DEATH && scene->stage >= (scene->fall == FALL_BACK ? 2 : 1);
}

static Space block_space(const Scene *scene, Space place, const Landing *landing)
{
    return is_broken(scene) ? gear_space(scene, place, landing) : place;
}

static void sculpt_head(Model *m, bool snarls)
{
    const Surface *eyes = snarls ? &glow_frost : NULL;
    sculpt_mask(m, snarls ? &dye_felt : &stone, eyes);
    shade(m, 0.14F, ball(vec(0, 0, 0), 20));
    if (snarls) {
        paint(m, eyes, turned(box(vec(3.6F, 0.9F, 7), vec(2, 1.1F, 5), 0), 0, 0, -17));
        twin(m);
        paint(m, &surface_black, box(vec(0, -6, 9), vec(4, 2.8F, 4), 0));
        paint(m, eyes, box(vec(0, -6, 9), vec(3, 1.8F, 4), 0));
    }
    sculpt_helmet(m, &stone, 10);
    add_curves(m, vec(5, 8, 1), vec(9, 13, 1), vec(6, 19, -3), 2.8F, 0.6F);
    paint(m, &moss, ball(vec(-6, 9, -2), 5.5F));
}

// It grows from the shoulder blade along x. `spread` is 0 when folded and 1 when wide open.
static void sculpt_wing(Model *m, float spread, bool snapped)
{
    Vec wrist = vec_mix(vec(15, 32, -9), vec(29, 22, -6), spread);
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
        Vec tip = vec_add(root, vec(sinf(angle) * length, -cosf(angle) * length,
                                    -12 * (1 - spread) * (1.2F - share)));
        piece(m, &stone, squashed(capsule(vec_mix(root, tip, 0.45F), tip, 5.4F, 1), 0.6F));
        add(m, squashed(capsule(root, vec_mix(root, tip, 0.45F), 3.4F, 5.4F), 0.6F));
        shade(m, -0.24F + 0.14F * share, ball(root, 90));
        if (snapped)
            trim(m, ball(wrist, 26 + 6 * (float)(feather % 2)));
        keep_above_floor(m);
    }
}

static void sculpt_arm(const Body *body, int side)
{
    Model *m = body->scene->model;
    const Limbs *limbs = &body->sides[side];
    m->space = block_space(body->scene, limbs->upper_arm, &arm_landings[side][0]);
    piece(m, &stone, capsule(vec(0, 1, 0), vec(0, body->upper_arm, 0), 5.4F, 3.4F));
    paint(m, &moss, ball(vec(1, -3, 0), side == LEFT ? 6 : 4));
    m->space = block_space(body->scene, limbs->forearm, &arm_landings[side][1]);
    part(m, &stone, 1);
    add(m, capsule(vec(0, 1, 0), vec(0, body->forearm - 3, 0), 4, 2.8F));
    Vec palm = space_point(&m->space, vec(0, body->forearm - 2, 0));
    m->space = space_between(palm, vec_add(palm, m->space.up), vec(0, 0.2F, 1));
    for (int claw = -1; claw <= 1; claw++) {
        float x = (float)claw;
        add_curve(m, vec(1.6F * x, 0, 0), vec(8 * x, 6, -1), vec(6 * x, 14, 3), 2.1F, 0.5F);
    }
    shade(m, is_awake(body->scene) ? 0.35F : 0.16F, ball(vec(0, 9, 0), 11));
    if (is_awake(body->scene))
        paint(m, &glow_frost, box(vec(0, 13, 0), vec(12, 8, 9), 0));
    keep_above_floor(m);
}

static void wear_robe(const Body *body)
{
    Model *m = body->scene->model;
    wear_skirt(body, (Skirt){&stone, &moss, 1.8F, 10, 9.5F, 0});
    for (int fold = 0; fold < 5; fold++)
        shade(m, -0.2F,
              turned(box(vec(0, 32, 0), vec(30, 16 + 3 * (float)(fold % 3), 0.8F), 0),
                     18 + 36 * (float)fold, 0, 0));
    paint(m, &moss, ellipsoid(vec(9, 46, 4), vec(7, 13, 12)));
    m->space = body->pelvis;
    piece(m, &stone, squashed(rounded(upright(4, 8.5F, 10.5F, 10), 1.5F), 0.82F));
    shade(m, -0.12F, ball(vec(0, 6, 0), 14));
    wear_boots(body, &stone, &stone, 0.8F);
}

static void sculpt_chips(Scene *scene)
{
    Model *m = scene->model;
    Random random = {3};
    for (int i = 0; i < 6 * scene->stage; i++) {
        float x = random_real(&random, -48, 48), size = 8.5F - fabsf(x) / 10;
        float tilt = random_real(&random, 0, 180), z = random_real(&random, -8, 22);
        Landing landing = {
            {{x, size * 0.6F + greater(14 - z - fabsf(x) / 2, 0), z}, {2 * tilt, tilt, 0}},
            random_real(&random, 20, 112),
            90};
        m->space = gear_space(scene, space_at(vec(x / 2, landing.peak * 0.7F, 0)), &landing);
        piece(m, &stone, box(vec(0, 0, 0), vec(size * 1.3F, size, size), 0));
        trim(m, turned(box(vec(0, 0, 0), vec(size, size * 1.2F, size), 0), 40, 35, 30));
        shade(m, 0.06F - 0.12F * (float)(i % 4), ball(vec(0, 0, 0), 12));
    }
}

static float wing_spread(const Scene *scene)
{
    static const float attack[] = {1, 0.25F, 0.2F};
    if (scene->action == ACTION_ATTACK)
        return attack[scene->frame];

    return scene->action == ACTION_STAND || scene->action == ACTION_DEATH ? 0 : 0.12F;
}

// Tips the whole statue forward over its toes.
static void topple(Body *body, float degrees)
{
    Space tipped = space_turned(space_at(vec(0, 0, -degrees)), 0, degrees, 0);
    Space *trunk[] = {&body->pelvis, &body->chest, &body->head};
    for (int i = 0; i < COUNT_OF(trunk); i++)
        *trunk[i] = space_within(&tipped, trunk[i]);
    for (Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        Space *bones[] = {&limbs->upper_arm, &limbs->forearm, &limbs->thigh, &limbs->shin,
                          &limbs->foot};
        for (int i = 0; i < COUNT_OF(bones); i++)
            *bones[i] = space_within(&tipped, bones[i]);
    }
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
    if (scene->fall == FALL_BACK) {
        scene->swivel = scene->stage == 0 ? 160 : 132;
        topple(&body, scene->stage == 0 ? 16 : 58);
    }
    return body;
}

static void sculpt_trunk(const Body *body)
{
    static const Vec cracks[] = {{-9, 24, 0}, {-2, 16, 0}, {-5, 11, 0}, {3, 5, 0}, {1, -2, 0}};
    Scene *scene = body->scene;
    Model *m = scene->model;
    bool struck =
        scene->action == ACTION_PAIN || (scene->action == ACTION_DEATH && scene->stage < 2);
    const Surface *crack = is_awake(scene) || struck ? &glow_frost : &dye_felt;
    float width = is_awake(scene) ? 1.3F : 0.7F;
    Body block = *body;
    block.chest = block_space(scene, body->chest, &chest_landing);
    wear_trunk(&block, &stone, 8);
    for (int i = 1; i < COUNT_OF(cracks); i++)
        paint(m, crack, bar(cracks[i - 1], cracks[i], width, 14));
    paint(m, crack, bar(cracks[1], vec(10, 20, 0), width, 14));
    if (struck)
        scene_spray(scene, &ramp_limestone, vec(3, 15, 9), vec(24, 28, 9), 18);
}

// The robe snaps at the knee, and its foot stays standing unless a blast has levelled it.
static void sculpt_rubble(const Body *body)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    m->space = gear_space(scene, body->pelvis, &skirt_landing);
    piece(m, &stone, fluted(cone(vec(0, 4, 0), vec(0, -18, 0), 9, 12), 9, 1));
    m->space = space_turned(space_at(vec(0, 0, 0)), scene->swivel, 0, 0);
    float height = scene->fall == FALL_BLAST ? 6 : 28;
    piece(m, &stone, fluted(cone(vec(0, 38, -6), vec(0, 0, -6), 11, 16), 11, 1.4F));
    carve(m, turned(box(vec(0, height + 20, 0), vec(30, 20, 30), 0), 0, 14, 20));
    paint_band(m, &moss, 0, 4);
    sculpt_chips(scene);
    if (scene->stage == 2 || scene->stage == 3)
        scene_grit(scene, &ramp_limestone, 30 + 10 * (float)scene->stage);
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Body body = pose(scene);
    m->space = block_space(scene, body.head, &head_landing);
    sculpt_head(m, is_awake(scene));
    for (int side = 0; side < SIDES; side++) {
        Space chest = side == RIGHT ? space_mirrored(body.chest) : body.chest;
        m->space = block_space(scene, space_moved(chest, vec(5, 18, -9)), &wing_landings[side]);
        if (is_broken(scene) && side == RIGHT) // a flight loses the mirroring
            m->space = space_mirrored(m->space);
        sculpt_wing(m, wing_spread(scene), is_broken(scene));
        sculpt_arm(&body, side);
    }
    sculpt_trunk(&body);
    if (is_broken(scene))
        sculpt_rubble(&body);
    else
        wear_robe(&body);
    for (int claw = 0; is_awake(scene) && scene->frame == 1 && claw < 3; claw++) {
        Vec aside = vec(6 * (float)claw, 6 * (float)claw, 44);
        sculpt_streak(m, &glow_frost, vec_add(aside, vec(-46, 92, 0)),
                      vec_add(aside, vec(-30, 48, 0)), vec_add(aside, vec(14, 38, 0)), 1.8F);
    }
}

const Figure figure_effigy = {.name = "effigy",
                              .sculpt = sculpt,
                              .frames = SOLDIER_FRAMES(3, 5),
                              .every_fall = true,
                              .likeness = "items/statue"};
