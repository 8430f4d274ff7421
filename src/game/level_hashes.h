// What makes two levels the same to play, for saves, replays and records.
#pragma once
#include "level/level.h"

// The hash by which stored files name a level. It leaves out wind, sky and materials unless the
// level itself holds something ballistic, so it cannot prove that two levels play alike.
uint64_t level_hash(const Level *level);

// By all that any rule can read of the level, and of the definitions that it uses. Names, pictures,
// lights and placards make no difference, and nor does whatever else is defined.
uint64_t level_exact_hash(const Level *level);

// The same by every definition and its number, so a replay of one level stays in sync on the other,
// whatever is carried in.
bool level_plays_like(const Level *a, const Level *b);

// What can change the time that a level takes on one difficulty, with the definitions that it uses.
// Par, the bonus, where the exits lead, and items that can be neither taken nor bumped into are no
// part of it.
typedef struct {
    uint64_t layout;
    uint64_t ballistics; // wind, sky, materials and cover, which only rays and projectiles meet
} CourseHash;

CourseHash level_course_hash(const Level *level, int difficulty);

// By the rules of every weapon that it defines, placed there or not; 0 if they are the base's.
uint64_t level_arsenal_hash(const Level *level);
