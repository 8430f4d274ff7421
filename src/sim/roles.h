// What can be asked of an enemy that has a role: which way it faces, what its shield covers, and
// where it aims. The rules, the view and the bot all ask here. docs/enemies.md has the roles.
#pragma once
#include "sim/world.h"

enum { FACES_VIEWER = -1 };

// It faces its target, whichever way it walks.
static inline bool enemy_has_front(const ActorDef *def)
{
    return def->shield || def->turn_rate;
}

// It is inside a host: alive, but not to be seen or shot.
static inline bool actor_is_worn(const Actor *actor)
{
    return actor->host != 0;
}

// An angle, or FACES_VIEWER for one that looks all round.
int32_t actor_facing(const Content *content, const Actor *actor);

// How far the way from one position to another is from a heading, to either side.
int32_t angle_off(int32_t heading, Point from, Point to);

bool enemy_shield_covers(const World *world, const Actor *actor, Point from);
bool enemy_is_shielded(const World *world, const Actor *actor); // all round

// One that moves only unseen, while the player looks its way.
bool enemy_is_frozen(const World *world, const Actor *actor);

// Where its target is: the enemy that it has turned on, or else the player.
Point enemy_target(const World *world, const Actor *actor);

// The same, or where that was when its aim was fixed.
Point enemy_aim(const World *world, const Actor *actor);

// Whether it is lining up an attack that it shows, and if so from where to where.
bool enemy_aim_line(const World *world, const Actor *actor, Point *from, Point *to);

// Of that attack of the two; 0 for no limit.
static inline int32_t attack_reach(const ActorDef *def, Sequence attack)
{
    return attack == SEQUENCE_SECOND_ATTACK ? def->second_reach : def->reach;
}
