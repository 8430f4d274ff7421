// What the commands share in getting from their options to the things that they work on.
#pragma once
#include "cli/options.h"
#include "shell/launch.h"

enum { DEFAULT_DIFFICULTY = 2 };

// It points into the arguments, as the options do.
Launch options_launch(const Options *options);

// MAPS, or the bundled campaign.
LevelSet *options_open_set(const Options *options, Error *error);

// --rules, or those that suit the set.
Rules options_rules(const LevelSet *set, const Options *options);

// At --level, with the other options of its setup; `difficulty` and `seed` serve unless given.
Game *options_start_game(const LevelSet *set, const Options *options, int difficulty, int seed,
                         Error *error);

float options_fov(const Options *options, float otherwise);

// --size, or the size given.
bool options_create_image(Image *out, const Options *options, int width, int height, Error *error);
