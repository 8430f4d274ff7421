// How a projectile moves. The world is only read, so a flight can also be foreseen.
#pragma once
#include "sim/ray.h"

Projectile projectile_at_launch(const Content *content, int kind, Point position, Point toward,
                                bool hostile);
Projectile projectile_of_player(const Content *content,
                                const Player *player); // from the weapon in hand
RayHit projectile_move(const World *world, Projectile *projectile, Events *events);
RayHit projectile_fly_to_burst(const World *world, Projectile *projectile); // or until it is spent

// Slows one that has just been thrown, so that it first comes down so far off.
void projectile_lob(const Content *content, Projectile *projectile, int32_t distance);
