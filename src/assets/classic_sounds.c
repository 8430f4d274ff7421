#include "assets/classic_sounds.h"

#include <string.h>

#include "core/base.h"

enum { NONE = -1 };

static const struct {
    const char *name;
    ClassicSound numbers;
} sounds[] = {
    {"sounds/knife", {23, NONE}},
    {"sounds/pistol", {24, 5}},
    {"sounds/machine-gun", {26, 4}},
    {"sounds/chaingun", {11, 6}},
    {"sounds/player-death", {9, NONE}},
    {"sounds/use-nothing", {20, NONE}},
    {"sounds/victory", {72, 32}},
    {"sounds/door-open", {18, 3}},
    {"sounds/door-close", {19, 2}},
    {"sounds/door-locked", {6, NONE}},
    {"sounds/pushwall", {46, 15}},
    {"sounds/switch", {40, 30}},
    {"sounds/pickup-key", {12, NONE}},
    {"sounds/pickup-ammo", {31, NONE}},
    {"sounds/pickup-machine-gun", {30, NONE}},
    {"sounds/pickup-chaingun", {38, NONE}},
    {"sounds/pickup-food", {33, NONE}},
    {"sounds/pickup-first-aid", {34, NONE}},
    {"sounds/pickup-amulet", {35, NONE}},
    {"sounds/pickup-chalice", {36, NONE}},
    {"sounds/pickup-chest", {37, NONE}},
    {"sounds/pickup-crown", {45, NONE}},
    {"sounds/pickup-life", {44, NONE}},
    {"sounds/pickup-gore", {61, 22}},
    {"sounds/guard-alert", {21, 0}},
    {"sounds/guard-attack", {58, 21}},
    {"sounds/guard-death", {29, 12}},
    {"sounds/guard-death-2", {22, 13}},
    {"sounds/officer-alert", {66, 27}},
    {"sounds/officer-attack", {58, 21}},
    {"sounds/officer-death", {67, 28}},
    {"sounds/trooper-alert", {51, 7}},
    {"sounds/trooper-attack", {60, 11}},
    {"sounds/trooper-death", {56, 20}},
    {"sounds/mutant-attack", {58, 21}},
    {"sounds/mutant-death", {52, 17}},
    {"sounds/dog-alert", {41, 1}},
    {"sounds/dog-attack", {68, 29}},
    {"sounds/dog-death", {10, 16}},
    {"sounds/warden-alert", {55, 8}},
    {"sounds/warden-attack", {59, 10}},
    {"sounds/warden-death", {50, 9}},
    {"sounds/huntress-alert", {82, 43}},
    {"sounds/huntress-attack", {58, 21}},
    {"sounds/huntress-death", {83, 44}},
    {"sounds/surgeon-alert", {64, 25}},
    {"sounds/surgeon-death", {63, 24}},
    {"sounds/pyromancer-alert", {62, 23}},
    {"sounds/pyromancer-death", {65, 26}},
    {"sounds/juggernaut-alert", {53, 18}},
    {"sounds/juggernaut-attack", {59, 10}},
    {"sounds/juggernaut-step", {70, 31}},
    {"sounds/juggernaut-death", {57, 33}},
    {"sounds/tyrant-attack", {59, 10}},
    {"sounds/tyrant-death", {54, 19}},
    {"sounds/bombardier-alert", {80, 37}},
    {"sounds/bombardier-death", {79, 36}},
    {"sounds/general-alert", {81, 38}},
    {"sounds/general-death", {84, 45}},
    {"sounds/needle", {8, NONE}},
    {"sounds/fireball", {69, NONE}},
    {"sounds/rocket", {85, NONE}},
    {"sounds/explosion", {86, NONE}},
    {"sounds/menu-move", {5, NONE}},
    {"sounds/menu-confirm", {32, NONE}},
    {"sounds/menu-back", {39, NONE}},
    {"sounds/tally-tick", {42, NONE}},
    {"sounds/tally-done", {43, NONE}},
    {"sounds/tally-perfect", {48, NONE}},
};

ClassicSound classic_sound_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(sounds); i++)
        if (strcmp(sounds[i].name, name) == 0)
            return sounds[i].numbers;
    return (ClassicSound){NONE, NONE};
}
