#include "figures/gear.h"

const Landing landing_mask = {{{-31, 8, 22}, {12, -28, -16}}, .peak = 112, .spin = -35};
const Landing landing_muzzle = {{{-34, 9, 16}, {-38, 0, -14}}, .peak = 102, .spin = -30};
const Landing landing_helmet = {{{39, 9, 4}, {-25, -12, 32}}, .peak = 100, .spin = 50};
const Landing landing_gun = {{{-4, 2, 34}, {94, 0, -80}}, .peak = 40, .spin = 30};

typedef struct {
    float across; // the share of the way that is behind it
    float down;   // the share of its fall
    float lift;   // the share of its peak that it has risen to
} Progress;

static const Progress dropped[FALL_STAGES] = {
    {0.25F, 0.06F, 0}, {0.6F, 0.36F, 0}, {0.88F, 0.8F, 0}, {1, 1, 0}, {1, 1, 0}};
static const Progress thrown[FALL_STAGES] = {
    {0.4F, 0, 0.6F}, {0.75F, 0, 1}, {0.9F, 1, 0.88F}, {0.97F, 1, 0.42F}, {1, 1, 0}};

Space gear_space(const Scene *scene, Space held, const Landing *landing)
{
    if (scene->action != ACTION_DEATH)
        return held;
    Progress flown = (scene->fall == FALL_BLAST ? thrown : dropped)[scene->stage];
    Turn turn = landing->rest.turn;
    Space viewer = space_turned(space_at(vec(0, 0, 0)), scene->swivel, 0, 0);
    Space rest =
        space_turned(space_moved(viewer, landing->rest.at), turn.yaw, turn.pitch, turn.roll);

    Vec at = vec_mix(held.origin, rest.origin, flown.across);
    at.y = vec_mix(held.origin, rest.origin, flown.down).y;
    at.y += (landing->peak - at.y) * flown.lift;
    Space space = space_between(at, vec_add(at, vec_mix(held.up, rest.up, flown.across)),
                                vec_mix(held.front, rest.front, flown.across));
    return space_scaled(space_turned(space, 0, 0, landing->spin * flown.lift), held.scale);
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
