// The ram: a humped beast as tall as a man, in a shaggy fleece and copper plates, with an iron
// face between two great curled horns.
#include "figures/beast.h"
#include "figures/remains.h"
#include "figures/wardrobe.h"

static const Ramp ramp_fleece = {.keys = {0x160E18, 0x54485C, 0xACA0AC, 0xF8F0EC}};
static const Ramp ramp_copper = {.keys = {0x200808, 0x782410, 0xD45C24, 0xFFC888}};
static const Surface fleece = {&ramp_fleece, .tone = 0.04F, .grain = 0.24F,
                               .grain_size = {2.2F, 4, 2.2F}};
static const Surface hide = {&ramp_fleece, FINISH_LEATHER, .tone = -0.2F};
static const Surface copper = {&ramp_copper, FINISH_METAL, .tone = -0.06F, .grain = 0.06F,
                               .grain_size = {3, 3, 3}};
static const Surface hot_horn = {&ramp_fire, .tone = -0.08F};

enum { PAWING, REARING, IMPACT, DAZED };

// clang-format off
static const BeastPose standing = {
    .trunk = {{0, 37, -6}, {0, -5, 0}}, .head = {0, 10, 0},
    .fore = {{12, 2, 19}, {12, 2, 15}}, .hind = {{10, 2, -29}, {10, 2, -23}}};

static const BeastPose pain[] = {
    {.trunk = {{2, 38, -6}, {-14, -14, 6}}, .head = {-22, -8, 14}, .jaw = 26, .drops = 14,
     .fore = {{14, 2, 19}, {14, 12, 24}}, .hind = {{12, 2, -27}, {12, 2, -23}}},
    {.trunk = {{-2, 34, -6}, {14, 2, -7}}, .head = {20, 12, -16}, .jaw = 16, .drops = 10,
     .fore = {{17, 2, 19}, {15, 2, 15}}, .hind = {{12, 2, -27}, {12, 2, -23}}},
};

static const BeastPose attack[] = {
    {.trunk = {{0, 35, -6}, {-16, 24, 4}}, .head = {16, -6, -4}, .nearness = 0.16F, .wag = 6,
     .fore = {{17, 2, 30}, {27, 15, 2}}, .hind = {{13, 2, -24}, {15, 2, -30}}},
    {.trunk = {{4, 42, -6}, {-34, -38, 3}}, .head = {30, 46, -12}, .jaw = 28,
     .fore = {{16, 40, 50}, {16, 28, 44}}, .hind = {{12, 2, -12}, {12, 2, -22}}},
    {.trunk = {{0, 34, 0}, {0, 14, -4}}, .head = {0, 34, 6}, .nearness = 0.4F,
     .fore = {{20, 2, 4}, {20, 2, 8}}, .hind = {{14, 14, -40}, {14, 8, -38}}},
    {.trunk = {{-3, 27, -6}, {12, 4, -10}}, .head = {-16, 8, -22}, .jaw = 24,
     .fore = {{24, 2, 22}, {18, 2, 14}}, .hind = {{16, 2, -24}, {18, 2, -22}}},
    {.trunk = {{3, 27, -6}, {-12, 4, 10}}, .head = {16, 12, 22}, .jaw = 20,
     .fore = {{18, 2, 14}, {24, 2, 22}}, .hind = {{18, 2, -22}, {16, 2, -24}}},
};

static const BeastPose death[] = {
    {.trunk = {{0, 42, -4}, {-26, -28, 6}}, .head = {6, 4, 14}, .jaw = 34, .drops = 24, .fallen = 0.1F,
     .fore = {{14, 32, 34}, {14, 22, 32}}, .hind = {{12, 2, -20}, {12, 2, -16}}},
    {.trunk = {{2, 30, -4}, {-44, 18, -4}}, .head = {18, -14, -8}, .jaw = 26, .drops = 12, .fallen = 0.3F,
     .fore = {{10, 3, 2}, {14, 2, 26}}, .hind = {{10, 2, -26}, {12, 2, -22}}},
    {.trunk = {{4, 19, -4}, {-58, 8, -24}}, .head = {22, -4, 0}, .jaw = 22, .drops = 6, .fallen = 0.6F,
     .fore = {{0, 3, 4}, {22, 3, 18}}, .hind = {{-4, 2, -20}, {22, 2, -30}}},
    {.trunk = {{6, 11, -6}, {-68, 0, -70}}, .head = {22, 4, 26}, .jaw = 24, .fallen = 0.9F,
     .fore = {{-24, 6, 26}, {26, 24, 18}}, .hind = {{-24, 6, -20}, {24, 22, -32}}},
    {.trunk = {{4, 3, -8}, {-78, 2, -80}}, .head = {24, 16, 50}, .jaw = 26, .fallen = 1,
     .fore = {{-22, 2, 44}, {28, 2, 22}}, .hind = {{-24, 2, -34}, {16, 3, -58}}},
};
// clang-format on

static const Breed breed = {
    .scale = 1.07F,
    .stretch = {1.35F, 1.35F, 0.88F},
    .girth = 6,
    .poses = {[ACTION_STAND] = &standing,
              [ACTION_WALK] = beast_gallop,
              [ACTION_PAIN] = pain,
              [ACTION_ATTACK] = attack,
              [ACTION_DEATH] = death},
};

static const Landing horn_landings[SIDES] = {{{{-14, 10, -18}, {30, -20, -10}}, 66, 20},
                                             {{{20, 10, 4}, {-30, 10, 16}}, 86, -30}};

// A ridged spiral, which winds back, down and forward as it moves out from the head.
static void sculpt_horn(Model *m, const Surface *surface)
{
    enum { RINGS = 15 };
    Vec last = vec(4, 7, 1);
    for (int i = 1; i <= RINGS; i++) {
        float share = (float)i / RINGS, angle = radians(-30 + 385 * share), coil = 13 - 6 * share;
        Vec next = vec(8 + 13 * share + 0.62F * coil * sinf(angle) + 3, 1 + coil * cosf(angle),
                       -2 - 0.8F * coil * sinf(angle));
        float radius = 6 - 4.6F * share * share;
        piece(m, surface, capsule(last, next, radius, radius * 0.8F));
        shade(m, -0.26F,
              cylinder(vec_mix(last, next, 0.55F), vec_mix(last, next, 1.2F), radius + 1));
        keep_above_floor(m);
        last = next;
    }
}

static void sculpt_head(const Beast *beast)
{
    Scene *scene = beast->scene;
    Model *m = scene->model;
    bool attacks = scene->action == ACTION_ATTACK, dazed = attacks && scene->frame >= DAZED;
    Space head = beast_head(beast, vec(0, 5, 33), 1.15F);
    m->space = head;
    piece(m, &hide, capsule(vec(0, 0, -2), vec(0, -7, 9), 9, 4.6F));
    piece(m, &fleece, capsule(vec(0, -10, 3), vec(0, -20, 3), 5, 1));
    keep_above_floor(m);
    m->space = space_turned(space_moved(head, vec(0, -8, 2)), 0, 20 + beast->pose.jaw, 0);
    piece(m, &hide, box(vec(0, -1, 6), vec(3.6F, 1.8F, 6), 1.5F));
    paint(m, &dye_scarlet, box(vec(0, 1, 6), vec(2.6F, 1, 7), 0));

    int first = gear_begin(scene, head, &landing_muzzle);
    part(m, &surface_mask, 3);
    add(m, ellipsoid(vec(0, 2, 3), vec(8.6F, 7.5F, 7.5F)));
    add(m, capsule(vec(0, 0, 7), vec(0, -7, 14), 5, 4.2F));
    paint_eyes(m, dazed || beast->pose.fallen > 0.5F ? NULL : &glow_ember, vec(4.8F, 1.5F, 8));
    paint(m, &surface_black, ball(vec(2.2F, -7, 17.6F), 1.5F));
    twin(m);
    piece(m, &copper, squashed(cone(vec(0, 10, 6), vec(0, -1, 12.5F), 5.4F, 1), 0.6F));
    piece(m, &surface_brass, facing_ring(vec(0, -12, 16.5F), 3.2F, 1));
    gear_end(scene, first);

    for (int side = 0; side < SIDES; side++) {
        first = gear_begin(scene, head, &horn_landings[side]);
        if (side == RIGHT)
            m->space = space_mirrored(m->space);
        sculpt_horn(m, attacks && scene->frame <= REARING ? &hot_horn : &dye_bone);
        gear_end(scene, first);
    }
    m->space = head;
    if (attacks && scene->frame == IMPACT)
        scene_flash(scene, vec(0, 10, 10), 24);
}

// They circle its head while it is open to attack.
static void sculpt_stars(Scene *scene)
{
    scene->model->space = space_at(vec(0, 90, 30));
    for (int star = 0; star < 3; star++) {
        Vec at = vec_around(120 * (float)star + 60 * (float)scene->frame + 20, 26, 0);
        at.y = -0.25F * at.z;
        scene_flash(scene, at, 9);
    }
    scene->model->lamp_count = 0;
}

static void sculpt_trunk(const Beast *beast)
{
    Scene *scene = beast->scene;
    Model *m = scene->model;
    m->space = beast->trunk;
    part(m, &fleece, 5);
    add(m, ellipsoid(vec(0, 4, 9), vec(21, 25, 21)));
    add(m, capsule(vec(0, 1, 0), vec(0, 2, -22), 17, 14));
    add(m, capsule(vec(0, 6, -34), vec(beast->pose.wag, 0, -41), 3.6F, 2.4F));
    if (scene->action == ACTION_DEATH && scene->fall != FALL_BLAST)
        paint(m, &dye_gore, ellipsoid(vec(15, -6, -6), vec(9, 7, 8)));
    keep_above_floor(m);
    scene_spray(scene, &ramp_blood, vec(14, 4, 18), vec(34, 30, 10), beast->pose.drops);
    for (int lock = 0; lock < 9; lock++) {
        float angle = 30 * (float)lock - 120;
        Vec root = vec_add(vec_around(angle, 14, -8), vec(0, 0, 10));
        piece(m, &fleece,
              capsule(root, vec_add(root, vec_around(angle, 3, -17 - (float)(lock % 2) * 4)), 6,
                      1.2F));
        keep_above_floor(m);
    }
    for (int plate = 0; plate < 4; plate++) {
        static const float radii[] = {22.5F, 22.5F, 19, 16.5F}, heights[] = {7, 8, 4, 3};
        float z = 18 - 11.5F * (float)plate, y = heights[plate], radius = radii[plate];
        piece(m, &copper,
              rounded(cone(vec(0, y, z + 6), vec(0, y, z - 6.5F), radius - (plate ? 0 : 4), radius),
                      1.5F));
        carve(m, box(vec(0, y - 21, z), vec(30, 20, 9), 0));
        paint(m, &surface_brass, box(vec(0, y, z), vec(30, 1.2F, 9), 0));
        keep_above_floor(m);
        piece(m, &surface_steel,
              cone(vec(0, y + radius - 3, z), vec(0, y + radius + 11 - 1.5F * (float)plate, z - 3),
                   4, 0.4F));
    }
}

static void sculpt_leg(Model *m, const Space *trunk, Vec paw, bool hind)
{
    Vec root = space_point(trunk, hind ? vec(10, -2, -23) : vec(14, -7, 14));
    Vec ankle = vec_add(paw, space_direction(trunk, hind ? vec(0, 13, -4) : vec(0, 7, 0)));
    Vec joint = joint_between(root, ankle, 19, 17, trunk->front);
    piece(m, &fleece, capsule(root, joint, hind ? 11 : 9.5F, 5.6F));
    keep_above_floor(m);
    part(m, &hide, 2);
    add(m, capsule(joint, ankle, 5, 3.8F));
    add(m, capsule(ankle, paw, 3.8F, 3));
    Vec up = vec_unit(vec_sub(ankle, paw));
    piece(m, &copper, rounded(cylinder(vec_along(paw, up, 5), vec_along(paw, up, 10), 5), 1));
    for (int toe = -1; toe <= 1; toe += 2) {
        Vec heel = vec_along(paw, trunk->right, 2.4F * (float)toe);
        piece(m, &dye_iron,
              capsule(vec_along(heel, up, 3), vec_along(heel, trunk->front, 4), 3.6F, 2.2F));
    }
}

static void sculpt(Scene *scene)
{
    Beast beast = beast_pose(scene, &breed);
    sculpt_trunk(&beast);
    sculpt_head(&beast);
    beast_sculpt_legs(&beast, sculpt_leg);
    if (scene->action == ACTION_ATTACK && scene->frame >= DAZED)
        sculpt_stars(scene);
    if (scene->action == ACTION_ATTACK && scene->frame == PAWING)
        scene_grit(scene, &ramp_fire, 60);
    if (beast.pose.fallen >= 1 && scene->fall != FALL_BLAST)
        scene_pool(scene, &dye_gore, vec(-4, 0, 14), 28);
    leave_remains(scene, beast.trunk, (Remains){&fleece, &copper, NULL});
}

const Figure figure_ram = {
    .name = "ram", .sculpt = sculpt, .frames = SOLDIER_FRAMES(5, 5), .every_fall = true};
