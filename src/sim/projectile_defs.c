#include "sim/projectile_defs.h"

// clang-format off
const ProjectileDef projectile_defs[PROJECTILE_KIND_COUNT] = {
    [PROJECTILE_GRENADE] = {
        .speed = 9000, .loft = 2250, .radius = 4096, .mass = 40, .life_tics = 112, .blast = 140},
    [PROJECTILE_ROCKET] = {
        .speed = 20000, .radius = 6144, .mass = 320, .life_tics = 700, .blast = 180},
    [PROJECTILE_DART] = {
        .speed = 3400, .radius = 3072, .mass = 10, .life_tics = 420, .homes = true,
        .damage = {.base = 18, .per = 16}},
    [PROJECTILE_NEEDLE] = {
        .speed = 8192, .radius = 3072, .mass = 20, .life_tics = 420,
        .damage = {.base = 20, .per = 8}},
    [PROJECTILE_FIREBALL] = {
        .speed = 4608, .radius = 8192, .mass = 10, .life_tics = 420, .damage = {.per = 8}},
    [PROJECTILE_KEG] = {.mass = 1000, .life_tics = 9, .blast = 200},
};
// clang-format on
