// A program that plays. It reads the world and answers with a command, as a player's hands would.
// It knows the floor's plan, but notices an enemy only by sight or sound, and takes a moment to
// react. The same seed and the same worlds always give the same commands.
#pragma once
#include "sim/world.h"

enum {
    BOT_REACTION_TICS = 18,
    BOT_MOST_TURN = 5 * DEGREE, // in a tic
};

typedef enum {
    MANNER_DIRECT,   // to the exit, with detours for supplies, and no secret that it can do without
    MANNER_THOROUGH, // every enemy, secret and treasure first, and the secret exit if there is one
    MANNER_NOVICE,   // direct, but half as quick to react, and it stands still to fight
    MANNER_STANDING, // direct and quick, but it only stands and shoots at whoever is nearest
} Manner;

typedef struct Bot Bot;

// For worlds of this one's size, with steps of one tic. NULL if memory runs out.
Bot *bot_create(const World *world, Manner manner, uint64_t seed);
void bot_free(Bot *bot);

// On a scripted level it needs to be shown the level, which must outlast it: it then follows the
// checker's way through the triggers. False if memory runs out.
bool bot_study(Bot *bot, const Level *level, const World *world);

// Call it before each step. It starts afresh if the world is not the one after the last, so others
// may play in between, and a level may be restarted or rewound.
Command bot_command(Bot *bot, const World *world);
