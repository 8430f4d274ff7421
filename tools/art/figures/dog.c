// The dog: a tawny war hound in an iron mask and a scarlet coat.
#include "figures/beast.h"
#include "figures/remains.h"
#include "figures/wardrobe.h"

static const Ramp ramp_fur = {.keys = {0x180C14, 0x74401C, 0xE0A450, 0xFFF0C0}};
static const Surface fur = {&ramp_fur, FINISH_CLOTH, .tone = 0.08F, .grain = 0.2F,
                            .grain_size = {4, 6, 1.6F}};
static const Surface mane = {&ramp_boots, FINISH_LEATHER, .tone = 0.12F};
static const Surface barding = {&ramp_scarlet, FINISH_ENAMEL};
static const Surface tooth = {&ramp_linen, .tone = 0.6F, .prominence = 1, .unshadowed = true};

// clang-format off
static const BeastPose standing = {
    .trunk = {{0, 36, -3}, {0, -4, 0}}, .head = {0, 12, 0}, .jaw = 14,
    .fore = {{12, 3, 17}, {12, 3, 14}}, .hind = {{10, 3, -25}, {10, 3, -19}}};

static const BeastPose attack[] = {
    {.trunk = {{0, 27, 0}, {0, 16, 0}}, .head = {0, -6, 0}, .jaw = 16, .wag = 5,
     .fore = {{20, 3, 22}, {20, 3, 22}}, .hind = {{15, 3, -18}, {15, 3, -18}}},
    {.trunk = {{0, 44, 8}, {-4, -20, 4}}, .head = {8, 8, -10}, .jaw = 58, .wag = 16, .nearness = 0.5F,
     .fore = {{27, 34, 40}, {31, 44, 36}}, .hind = {{14, 12, -38}, {13, 17, -40}}},
    {.trunk = {{0, 40, 6}, {0, 6, -6}}, .head = {8, 2, 14}, .jaw = 26, .wag = 8, .nearness = 0.2F,
     .fore = {{15, 5, 32}, {17, 16, 36}}, .hind = {{15, 16, -28}, {14, 10, -24}}},
};

static const BeastPose death[] = {
    {.trunk = {{0, 42, 0}, {-35, -30, 8}}, .head = {10, -8, 15}, .jaw = 50, .drops = 22, .fallen = 0.1F,
     .fore = {{16, 42, 32}, {16, 30, 28}}, .hind = {{12, 3, -18}, {12, 3, -14}}},
    {.trunk = {{2, 28, 0}, {-58, -8, -22}}, .head = {22, 0, -10}, .jaw = 40, .drops = 12, .fallen = 0.3F,
     .fore = {{4, 5, 28}, {22, 16, 26}}, .hind = {{4, 3, -12}, {20, 5, -20}}},
    {.trunk = {{4, 16, 0}, {-76, 4, -50}}, .head = {22, 12, 5}, .jaw = 30, .drops = 5, .fallen = 0.7F,
     .fore = {{-20, 3, 24}, {28, 16, 20}}, .hind = {{-20, 3, -18}, {28, 14, -26}}},
    {.trunk = {{6, 8, -8}, {-88, 0, -88}}, .head = {6, 14, 42}, .jaw = 26, .fallen = 1,
     .fore = {{-30, 3, 24}, {33, 3, 6}}, .hind = {{-32, 3, -16}, {28, 3, -36}}},
};
// clang-format on

static const Breed breed = {
    .scale = 1.06F,
    .stretch = {1, 1, 1},
    .poses = {[ACTION_STAND] = &standing,
              [ACTION_WALK] = beast_gallop,
              [ACTION_ATTACK] = attack,
              [ACTION_DEATH] = death},
};

static const Landing collar_landing = {{{38, 6, 4}, {0, 14, 12}}, .peak = 80, .spin = 50};

// A row of teeth along both sides of a jaw, with the fangs in front. `bite` is 1 for up.
static void sculpt_teeth(Model *m, float y, float front, float bite)
{
    part(m, &tooth, 0);
    for (int i = 0; i < 3; i++) {
        Vec root = vec(2.8F + 0.5F * (float)i, y, front - 3.2F * (float)i);
        add(m, capsule(root, vec_add(root, vec(0, bite * (i == 0 ? 4 : 2.4F), 0)), 1.2F, 0.4F));
        twin(m);
    }
}

static void sculpt_head(Scene *scene, const BeastPose *pose)
{
    Model *m = scene->model;
    part(m, &fur, 2);
    add(m, ellipsoid(vec(0, -0.5F, -1), vec(9, 8, 8)));
    piece(m, &dye_gore, ellipsoid(vec(0, -4.5F, 4), vec(4.6F, 3.6F, 5)));
    shade(m, -0.15F, ball(vec(0, 0, 0), 20));
    int first = gear_begin(scene, m->space, &landing_muzzle);
    part(m, &surface_mask, 2.5F);
    add(m, ellipsoid(vec(0, 2, 2), vec(7.8F, 6.4F, 7)));
    add(m, box(vec(0, -1.6F, 11), vec(4.2F, 2.6F, 6), 1.8F));
    paint(m, &surface_black, box(vec(0, -4.4F, 12), vec(6, 1.5F, 7), 0));
    paint_eyes(m, pose->fallen > 0.5F ? NULL : &glow_ember, vec(4.2F, 3, 7));
    paint(m, &surface_black, ellipsoid(vec(0, -0.2F, 17), vec(2.4F, 1.6F, 2)));
    part(m, &dye_iron, 0);
    add(m, capsule(vec(0.5F, 3.2F, 9.4F), vec(6.4F, 6.2F, 5.6F), 0.9F, 1));
    twin(m);
    sculpt_teeth(m, -3.6F, 15, -1);
    part(m, &dye_iron, 0);
    add(m, squashed(capsule(vec(6, 5, -1), vec(10.5F, 13.5F, -7), 3.4F, 0.5F), 0.7F));
    twin(m);

    m->space = space_turned(space_moved(m->space, vec(0, -5, 2)), 0, pose->jaw, 0);
    piece(m, &dye_iron, box(vec(0, -1.2F, 6), vec(4.2F, 1.8F, 7.5F), 1.5F));
    paint(m, &dye_scarlet, box(vec(0, 1, 5), vec(2.6F, 1, 7), 0));
    sculpt_teeth(m, 0, 12, 0.8F);
    gear_end(scene, first);
}

static void sculpt_trunk(Scene *scene, const BeastPose *pose)
{
    Model *m = scene->model;
    part(m, &fur, 4);
    add(m, ellipsoid(vec(0, 0, 10), vec(13, 14.5F, 15)));
    add(m, capsule(vec(0, 2, 4), vec(0, 4, -18), 9.5F, 6.8F));
    add(m, capsule(vec(0, 4, 16), vec(0, 8, 27), 10, 7.5F));
    shade(m, 0.16F, ellipsoid(vec(0, -5, 22), vec(6, 11, 9)));
    paint(m, &mane, ellipsoid(vec(0, 12, -4), vec(18, 10, 30)));
    if (scene->action == ACTION_DEATH && scene->fall != FALL_BLAST)
        paint(m, &dye_gore, ellipsoid(vec(9, -5, 12), vec(8, 6, 7)));
    scene_spray(scene, &ramp_blood, vec(9, 0, 14), vec(24, 22, 0), pose->drops);

    for (int plate = 0; plate < 3; plate++) {
        float z = 12 - 8 * (float)plate, radius = 14 - 1.7F * (float)plate;
        piece(m, &barding,
              rounded(cone(vec(0, 2.5F, z + 4), vec(0, 2.5F, z - 5), radius - 1, radius), 1));
        carve(m, box(vec(0, -11, z), vec(20, 10, 9), 0));
    }
    part(m, &mane, 0);
    add_curve(m, vec(0, 7, -23), vec(pose->wag / 2, 5, -35),
              vec(pose->wag, 12 - 14 * pose->fallen, -43), 3, 1);
    part(m, &surface_steel, 0);
    for (int i = 0; i < 3; i++) {
        float z = 12 - 8 * (float)i, y = 14 - 1.7F * (float)i;
        add(m, cone(vec(0, y, z), vec(0, y + 9, z - 4), 2.8F, 0.3F));
    }

    Space neck = space_turned(space_moved(m->space, vec(0, 6.5F, 24)), 0, 68, 0);
    int first = gear_begin(scene, neck, &collar_landing);
    piece(m, &mane, rounded(cylinder(vec(0, -2.5F, 0), vec(0, 2.5F, 0), 11), 1.2F));
    if (scene->fall == FALL_BLAST)
        carve(m, upright(-4, 4, 8, 8));
    part(m, &surface_steel, 0);
    for (int i = 0; i < 8; i++)
        add(m,
            cone(vec_around(45 * (float)i, 10, 0), vec_around(45 * (float)i, 17, 0), 2.2F, 0.3F));
    gear_end(scene, first);
}

// A foreleg's elbow bends backward. A hind leg's knee bends forward, above a raised hock.
static void sculpt_leg(Model *m, const Space *trunk, Vec paw, bool hind)
{
    Vec root = space_point(trunk, hind ? vec(6, 2, -18) : vec(10.5F, -3, 14));
    Vec rise = space_direction(trunk, hind ? vec(0, 9, -3) : vec(0, 4, -1));
    Vec bend = vec_scale(trunk->front, hind ? 1.0F : -1.0F);
    Vec ankle = vec_add(paw, rise);
    Vec joint = joint_between(root, ankle, 15, 14, bend);
    part(m, &fur, 2);
    add(m, capsule(root, joint, hind ? 7.5F : 6.4F, 3.8F));
    add(m, capsule(joint, ankle, 3.6F, 2.5F));
    add(m, capsule(ankle, paw, 2.5F, 2.6F));
    add(m, capsule(paw, vec_along(paw, trunk->front, 3), 3, 3));
    shade(m, -0.2F, ball(paw, 8));
    if (!hind) {
        piece(
            m, &barding,
            rounded(cone(vec_mix(root, joint, -0.45F), vec_mix(root, joint, 0.5F), 8.4F, 6.8F), 3));
        paint(m, &surface_brass, ball(joint, 9.6F));
    }
    part(m, &dye_bone, 0);
    for (int claw = -1; claw <= 1; claw++) {
        Vec toe = vec_along(vec_along(paw, trunk->front, 4.5F), trunk->right, 2.2F * (float)claw);
        add(m, capsule(toe, vec_add(vec_along(toe, trunk->front, 3), vec(0, -2.4F, 0)), 1, 0.5F));
    }
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    Beast beast = beast_pose(scene, &breed);
    const BeastPose *pose = &beast.pose;
    m->space = beast.trunk;
    sculpt_trunk(scene, pose);
    m->space = beast_head(&beast, vec(0, 10, 32), 1.15F);
    sculpt_head(scene, pose);
    beast_sculpt_legs(&beast, sculpt_leg);
    if (pose->fallen >= 1 && scene->fall != FALL_BLAST)
        scene_pool(scene, &dye_gore, vec(-12, 0, 12), 26);
    leave_remains(scene, beast.trunk, (Remains){&fur, &barding, NULL});
}

const Figure figure_dog = {
    .name = "dog",
    .sculpt = sculpt,
    .frames = {[ACTION_STAND] = 1,
               [ACTION_WALK] = WALK_STEPS,
               [ACTION_ATTACK] = COUNT_OF(attack),
               [ACTION_DEATH] = COUNT_OF(death)},
    .every_fall = true,
};
