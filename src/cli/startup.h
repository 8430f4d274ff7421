// What the commands share in getting from their options to a level in play.
#pragma once
#include "assets/assets.h"
#include "cli/options.h"
#include "game/game.h"
#include "view/view.h"

#define CAMPAIGN_FOLDER "maps/campaign"
#define RANGE_FILE "maps/range.map"

enum { DEFAULT_DIFFICULTY = 2 };

// One of the game's own folders, such as "assets", wherever it is installed or built.
Path startup_data_path(const char *relative);

// MAPS, or the bundled campaign.
LevelSet *startup_open_set(const Options *options, Error *error);

// The set may be NULL.
Assets *startup_open_assets(const LevelSet *set, Error *error);

// --rules, or those that suit the set.
Rules startup_rules(const LevelSet *set, const Options *options);

int startup_random_seed(void);

// At --level, with the other options of its setup; `seed` is used unless --seed is given.
Game *startup_game(const LevelSet *set, const Options *options, int difficulty, int seed,
                   Error *error);

Look startup_look(const Options *options, const Assets *assets);
float startup_fov(const Options *options, float otherwise);

// --threads, or as many as help on this machine.
Workers startup_workers(const Options *options);

// --size, or the size given.
bool startup_create_image(Image *out, const Options *options, int width, int height, Error *error);

void print_asset_warnings(Assets *assets);
