// Games for the tests of stored files: the trial campaign, and a bot that plays it.
#pragma once
#include "game/game.h"
#include "game/wander.h"
#include "support/support.h"

// tests/data/trial, opened once.
const LevelSet *trial_set(void);

// The seed also picks the difficulty and the rules.
Setup trial_setup(int seed);
Game *trial_game(int level_number, Setup setup);

// Goes on after a death or a level if need be, and returns whether a step can be played.
bool ready_to_step(Game *game);

// Byte for byte, so a member that the field list lacks makes a difference here.
void assert_same_game(const Game *a, const Game *b);

Buffer contents_of(const char *path);

// The bot's run of the trial campaign, for so many steps or until it ends.
typedef struct {
    Buffer file;
    Game *game;
} BotRun;

BotRun bot_run(int seed, int most_steps);
void bot_run_free(BotRun *run);

// The first of the bot's runs that dies, and yet finishes both levels.
BotRun winning_bot_run(void);

// The game's world with one field spoilt, saved and loaded; NULL if loading refuses it.
World *forged_world(const Game *game, Random *random);
