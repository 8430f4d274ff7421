#include "store/ghost.h"

#include <stdlib.h>

enum {
    NEAR_UNITS = 2 * TILE_UNITS,
    SEARCH_STEPS = 60 * TICS_PER_SECOND,
    // Where a route crosses itself, this favours the pass that follows on from the last match.
    UNITS_PER_STEP_SKIPPED = 200,
};

bool ghost_load(Ghost *out, Bytes file, const LevelSet *set, Error *error)
{
    *out = (Ghost){0};
    Playback playback;
    bool done = playback_open(&playback, file, set, 0, error);
    if (done) {
        out->step_tics = playback.game->setup.step_tics;
        out->poses = calloc((size_t)playback.timeline.count + 1, sizeof *out->poses);
        done = out->poses || error_no_memory(error);
    }
    while (done && !playback_at_end(&playback)) {
        done = playback_check_step(&playback, error);
        const Player *player = &playback.game->world->player;
        out->poses[out->pose_count++] = (GhostPose){player->position, player->angle};
    }
    out->card = playback.card;
    playback.card = (Scorecard){0};
    playback_close(&playback);
    return done;
}

void ghost_free(Ghost *ghost)
{
    scorecard_free(&ghost->card);
    free(ghost->poses);
    *ghost = (Ghost){0};
}

// Its poses on a level, from `first` up to `end`.
typedef struct {
    int first, end;
} Stretch;

static Stretch stretch_on(const Ghost *ghost, const Leg *live)
{
    const Leg *legs = ghost->card.legs;
    for (int i = 0; i < ghost->card.leg_count; i++)
        if (legs[i].course_hash.layout == live->course_hash.layout)
            return (Stretch){(legs[i].start_tics - legs[0].start_tics) / ghost->step_tics,
                             (legs[i].end_tics - legs[0].start_tics) / ghost->step_tics};
    return (Stretch){0};
}

const GhostPose *ghost_pose(const Ghost *ghost, const Leg *live, int32_t run_tics)
{
    Stretch stretch = stretch_on(ghost, live);
    if (stretch.first == stretch.end)
        return NULL;
    int index = stretch.first + max_int((run_tics - live->start_tics) / ghost->step_tics - 1, 0);
    return index < stretch.end ? &ghost->poses[index] : NULL;
}

void ghost_follow(Ghost *ghost, const Leg *live, Point position)
{
    Stretch stretch = stretch_on(ghost, live);
    bool entering = live->end_tics - live->start_tics <= 1 || ghost->matched < stretch.first ||
                    ghost->matched >= stretch.end;
    int expected = entering ? stretch.first : ghost->matched + 1;
    ghost->has_gap &= !entering;

    int32_t least = INT32_MAX;
    int end = min_int(stretch.end, expected + SEARCH_STEPS);
    for (int i = max_int(stretch.first, expected - SEARCH_STEPS); i < end; i++) {
        int32_t distance = point_distance(ghost->poses[i].position, position);
        int32_t cost = distance + abs(i - expected) * UNITS_PER_STEP_SKIPPED;
        if (distance < NEAR_UNITS && cost < least) {
            least = cost;
            ghost->matched = i;
        }
    }
    if (least == INT32_MAX)
        return;
    // A ghost of one level has no clock for those before it, so each is timed from its entry.
    int32_t live_tics = live->end_tics;
    int32_t ghost_tics = (ghost->matched + 1) * ghost->step_tics;
    if (stretch.first == 0)
        live_tics -= live->start_tics;
    else if (live->start_tics == 0)
        ghost_tics -= stretch.first * ghost->step_tics;
    ghost->gap = (GhostGap){live_tics, ghost_tics};
    ghost->has_gap = true;
}
