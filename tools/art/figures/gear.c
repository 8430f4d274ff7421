#include "figures/gear.h"

const Landing landing_mask = {{{-15, 8, 26}, {12, -32, -16}}, .arc = 44, .spin = -30};
const Landing landing_muzzle = {{{-26, 9, 16}, {-38, 0, -14}}, .arc = 44, .spin = -30};
const Landing landing_helmet = {{{36, 9, 2}, {-25, -12, 32}}, .arc = 46, .spin = 35};
const Landing landing_gun = {{{-16, 3, 16}, {-104, 0, 60}}, .arc = 6, .spin = 30};

// How much of the way is behind it at each stage.
static const float dropped[FALL_STAGES] = {0.2F, 0.55F, 0.86F, 1, 1};
static const float thrown[FALL_STAGES] = {0.2F, 0.46F, 0.7F, 0.9F, 1};

Space gear_space(const Scene *scene, Space held, const Landing *landing)
{
    if (scene->action != ACTION_DEATH)
        return held;
    bool blasted = scene->fall == FALL_BLAST;
    float share = (blasted ? thrown : dropped)[scene->stage];
    float lift = blasted ? 4 * share * (1 - share) : 0;

    Turn turn = landing->rest.turn;
    Space viewer = space_turned(space_at(vec(0, 0, 0)), scene->swivel, 0, 0);
    Space rest =
        space_turned(space_moved(viewer, landing->rest.at), turn.yaw, turn.pitch, turn.roll);

    // It leaves sideways at once, and falls faster and faster.
    Vec at = vec_mix(held.origin, rest.origin, blasted ? sqrtf(share) : share);
    at.y = vec_mix(held.origin, rest.origin, share * share).y + landing->arc * lift * share;
    Space space = space_between(at, vec_add(at, vec_mix(held.up, rest.up, share)),
                                vec_mix(held.front, rest.front, share));
    return space_scaled(space_turned(space, 0, 0, landing->spin * lift), held.scale);
}

int gear_begin(Scene *scene, Space worn, const Landing *landing)
{
    scene->model->space = scene->fall == FALL_BLAST ? gear_space(scene, worn, landing) : worn;
    return scene->model->part_count;
}

void gear_end(Scene *scene, int first_part)
{
    for (int i = first_part; i < scene->model->part_count; i++)
        scene->spared[i] = true;
}
