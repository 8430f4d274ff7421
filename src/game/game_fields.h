// A game at one moment, as tables. Its levels are not among them: they are on its level store.
#pragma once
#include "core/bytes.h"
#include "game/game.h"

bool game_pack(Buffer *out, const Game *game, Error *error);

// Like game_open, it takes the level store only if it succeeds. NULL on failure.
Game *game_unpack(LevelStore *levels, Bytes tables, Error *error);

// Reads a setup, and refuses rules that this release does not have.
bool setup_read(Setup *out, Bytes tables, Error *error);
