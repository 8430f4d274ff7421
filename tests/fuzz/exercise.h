// What the targets do with a level or a game once it has loaded: play it a little, and draw it.
// The input's hash picks the rules, the look and the player's moves, so a run can be repeated.
#pragma once
#include "fuzz/target.h"
#include "game/game.h"
#include "game/wander.h"
#include "ui/hud.h"

Random random_of(Bytes input);

// The interface's real pictures, loaded once, and a frame to draw it in.
Hud *shared_hud(void);
Image shared_frame(void);

// The set's own pictures and sounds. Ours are left out, since decoding them would take far longer
// than all the rest; a chequer stands in for each.
Assets *bare_assets(const LevelSet *set, Error *error);

// `assets` may be NULL.
void exercise_game(Game *game, Assets *assets, Random *random);

// Plays the level, and now and then checks, saves or converts it. False if it cannot be played.
bool exercise_level(const LevelSet *set, int number, Random *random);

// Opens the path, and does that for its first few levels.
bool exercise_maps(const char *path, Random *random);
