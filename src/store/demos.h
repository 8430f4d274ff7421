// The demos that the 1992 game plays behind its title, which lie among its pictures in VGAGRAPH.
#pragma once
#include "formats/level_set.h"
#include "store/inputs.h"

typedef struct {
    Inputs *list; // in the order of the file
    int count;
} Demos;

// Wolfenstein's inputs play by its shareware's rules, but Spear's demo has those of its full game.
void inputs_suit_set(Inputs *inputs, const LevelSet *set);

// Finding none is no failure. On failure there is nothing to free.
bool demos_read(Demos *out, const ClassicFiles *files, Error *error);
void demos_free(Demos *demos);

// One of a set's demos, counted from 0. On failure there is nothing to free.
bool demo_read(Inputs *out, const LevelSet *set, int number, Error *error);
