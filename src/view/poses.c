#include "view/poses.h"

const char *const pose_names[POSE_COUNT] = {"stand", "walk",       "pain",       "attack",
                                            "death", "death-back", "death-blast"};

const Pose sequence_poses[SEQUENCE_COUNT] = {
    [SEQUENCE_PATROL] = POSE_WALK,
    [SEQUENCE_CHASE] = POSE_WALK,
    [SEQUENCE_PAIN] = POSE_PAIN,
    [SEQUENCE_ATTACK] = POSE_ATTACK,
    [SEQUENCE_DEATH] = POSE_DEATH,
    [SEQUENCE_TIRED] = POSE_ATTACK,
    [SEQUENCE_SECOND_ATTACK] = POSE_ATTACK,
    [SEQUENCE_CHARGE] = POSE_WALK,
    [SEQUENCE_DAZED] = POSE_ATTACK,
};

bool actor_has_pose(const ActorDef *def, Pose pose)
{
    if (pose > POSE_DEATH)
        return def->health[0] > 0 && actor_has_sequence(def, SEQUENCE_DEATH);
    for (Sequence sequence = 0; sequence < SEQUENCE_COUNT; sequence++)
        if (sequence_poses[sequence] == pose && actor_has_sequence(def, sequence))
            return true;
    return false;
}

int pose_picture_count(const ActorDef *def, Pose pose)
{
    int count = 1;
    pose = pose > POSE_DEATH ? POSE_DEATH : pose;
    for (Sequence sequence = 0; sequence < SEQUENCE_COUNT; sequence++)
        for (const Phase *phase = def->sequences[sequence];
             sequence_poses[sequence] == pose && phase->tics; phase++)
            if (phase->picture != PICTURE_STANDING)
                count = max_int(count, phase->picture + 1);
    return count;
}
