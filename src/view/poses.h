// An actor's pictures come in strips, one for each pose, and each of its sequences plays from one.
#pragma once
#include "content/actor_def.h"

// A missile has only POSE_STAND. The last two, where the art has them, stand in for POSE_DEATH.
typedef enum {
    POSE_STAND,
    POSE_WALK,
    POSE_PAIN,
    POSE_ATTACK,
    POSE_DEATH,
    POSE_DEATH_BACK,
    POSE_DEATH_BLAST,
    POSE_COUNT
} Pose;

extern const char *const pose_names[POSE_COUNT];
extern const Pose sequence_poses[SEQUENCE_COUNT];

bool actor_has_pose(const ActorDef *def, Pose pose);

// How many pictures of the pose its sequences count on; at least 1.
int pose_picture_count(const ActorDef *def, Pose pose);
