// What the command line may say about a new game. Zero says nothing.
#pragma once
#include "game/game.h"

// A number that may not have been given.
typedef struct {
    bool given;
    int value;
} Optional;

static inline int optional_or(Optional optional, int otherwise)
{
    return optional.given ? optional.value : otherwise;
}

typedef struct {
    const char *text; // as typed; NULL for the level's own start
    Point position;
    int32_t angle;
    bool is_exact; // for a picture; a player is moved clear of the walls
} StartPlace;

typedef struct {
    Optional level, episode, difficulty, rules, seed;
    ModifierSet modifiers;
    StartPlace at;
    bool god_mode;
    bool reload; // pick up the map whenever it is saved
} GameOptions;

// Those that were asked for, or else those that suit the set.
Rules game_options_rules(const GameOptions *options, const LevelSet *set);

// `difficulty` and `seed` serve where the options have none. NULL on failure.
Game *game_options_start(const GameOptions *options, const LevelSet *set, int difficulty, int seed,
                         Error *error);

// For a game whose seed nobody chose.
int random_seed(void);
