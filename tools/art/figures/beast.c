#include "figures/beast.h"

#include "figures/falls.h"

// clang-format off
// Reach, land, gather, push off.
const BeastPose beast_gallop[WALK_STEPS] = {
    {.trunk = {{0, 39, -3}, {0, -3, 2}}, .head = {0, 8, 0}, .jaw = 30, .wag = 4,
     .fore = {{9, 18, 41}, {11, 9, 34}}, .hind = {{9, 18, -46}, {10, 9, -41}}},
    {.trunk = {{0, 35, -3}, {0, 9, -3}}, .head = {0, 2, 3}, .jaw = 18,
     .fore = {{10, 3, 25}, {10, 3, 10}}, .hind = {{10, 22, -30}, {10, 17, -18}}},
    {.trunk = {{0, 35, -3}, {0, 2, -2}}, .head = {0, 14, 0}, .jaw = 10, .wag = -4,
     .fore = {{7, 5, 0}, {8, 15, 5}}, .hind = {{14, 8, 1}, {14, 3, -8}}},
    {.trunk = {{0, 38, -3}, {0, -14, 3}}, .head = {0, 22, -3}, .jaw = 24,
     .fore = {{10, 24, 27}, {10, 16, 20}}, .hind = {{11, 3, -20}, {11, 3, -32}}},
};

static const BeastPose falls[FALL_COUNT][FALL_STAGES] = {
    // The haunches are kicked up, the forelegs fold, and it ploughs into the floor.
    [FALL_BACK] = {
        {.trunk = {{0, 38, 0}, {0, 14, 8}}, .head = {-20, -40, 0}, .jaw = 50, .wag = 8, .drops = 22, .fallen = 0.1F,
         .fore = {{14, 3, 22}, {14, 6, 26}}, .hind = {{16, 20, -36}, {18, 12, -32}}},
        {.trunk = {{0, 31, 0}, {0, 32, -6}}, .head = {-15, -40, 0}, .jaw = 36, .wag = -6, .drops = 12, .fallen = 0.3F,
         .fore = {{18, 3, 8}, {20, 3, 20}}, .hind = {{14, 34, -36}, {16, 22, -30}}},
        {.trunk = {{0, 22, 0}, {0, 20, -28}}, .head = {10, -16, 0}, .jaw = 26, .drops = 5, .fallen = 0.7F,
         .fore = {{-2, 3, 0}, {24, 3, 4}}, .hind = {{0, 8, -36}, {26, 22, -34}}},
        {.trunk = {{0, 14, 0}, {0, 6, -66}}, .head = {0, 4, 20}, .jaw = 26, .fallen = 0.9F,
         .fore = {{-24, 3, 12}, {30, 16, 18}}, .hind = {{-24, 6, -34}, {30, 20, -30}}},
        {.trunk = {{0, 5, -4}, {0, 0, -86}}, .head = {0, 12, 34}, .jaw = 22, .fallen = 1,
         .fore = {{-24, 3, 34}, {30, 3, 16}}, .hind = {{-28, 3, -26}, {18, 3, -50}}},
    },
    // Thrown up and over. Nothing of the body is drawn in the last.
    [FALL_BLAST] = {
        {.trunk = {{0, 44, 0}, {-24, -42, 10}}, .head = {10, 10, 15}, .jaw = 55, .wag = 8,
         .fore = {{26, 54, 30}, {28, 44, 28}}, .hind = {{18, 8, -4}, {16, 5, -8}}},
        {.trunk = {{0, 50, 0}, {-50, -76, 20}}, .head = {20, 10, 0}, .jaw = 45, .wag = -8,
         .fore = {{20, 72, 24}, {24, 60, 26}}, .hind = {{18, 24, 22}, {20, 30, 24}}},
        {.trunk = {{0, 30, 0}, {-64, -130, 10}}, .head = {20, 20, 0}, .jaw = 35,
         .fore = {{16, 66, 4}, {20, 60, -6}}, .hind = {{16, 42, 36}, {18, 34, 38}}},
        {.trunk = {{0, 9, 0}, {-76, -172, 10}}, .head = {10, 0, 0}, .jaw = 25, .fallen = 1,
         .fore = {{14, 34, -22}, {18, 30, -10}}, .hind = {{14, 30, 30}, {18, 26, 36}}},
        {.trunk = {{0, 20, 0}, {-64, -130, 10}}, .jaw = 12, .fallen = 1},
    },
};
// clang-format on

static Vec stretched(Vec point, Vec stretch)
{
    return vec(point.x * stretch.x, point.y * stretch.y, point.z * stretch.z);
}

Beast beast_pose(Scene *scene, const Breed *breed)
{
    BeastPose pose = scene->fall == FALL_FRONT ? breed->poses[scene->action][scene->frame]
                                               : falls[scene->fall][scene->stage];
    pose.trunk.at = stretched(pose.trunk.at, breed->stretch);
    pose.trunk.at.y += breed->girth * pose.fallen * pose.fallen;
    for (int side = 0; side < SIDES; side++) {
        pose.fore[side] = stretched(pose.fore[side], breed->stretch);
        pose.hind[side] = stretched(pose.hind[side], breed->stretch);
    }
    Turn turn = pose.trunk.turn;
    Beast beast = {.scene = scene, .pose = pose};
    beast.whole = space_scaled(space_at(vec(0, 0, 0)), breed->scale);
    beast.spine = space_turned(space_at(pose.trunk.at), turn.yaw, turn.pitch, turn.roll);
    beast.trunk = space_within(&beast.whole, &beast.spine);
    scene->look_down = 3 + 11 * pose.fallen;
    fall_place_camera(scene);
    if (scene->fall == FALL_BACK) // from straight behind, a beast is only a rump
        scene->swivel = 18 + scene->swivel * 0.7F;
    return beast;
}

Space beast_head(const Beast *beast, Vec at, float scale)
{
    Turn turn = beast->pose.head;
    Space head = space_turned(space_moved(beast->trunk, at), turn.yaw, turn.pitch, turn.roll);
    return space_scaled(head, scale + beast->pose.nearness);
}

void beast_sculpt_legs(const Beast *beast, SculptLeg *sculpt)
{
    Model *m = beast->scene->model;
    const BeastPose *pose = &beast->pose;
    Space trunk = beast->spine;
    Space ground =
        space_turned(space_at(vec(trunk.origin.x, 0, trunk.origin.z)), pose->trunk.turn.yaw, 0, 0);
    m->space = beast->whole;
    for (int side = 0; side < SIDES; side++) {
        trunk = space_mirrored(trunk);
        ground = space_mirrored(ground);
        sculpt(m, &trunk, space_point(&ground, pose->fore[side]), false);
        sculpt(m, &trunk, space_point(&ground, pose->hind[side]), true);
    }
}
