// A game at one moment, as tables. Its levels are not among them: they are on its shelf.
#pragma once
#include "core/bytes.h"
#include "game/game.h"

bool game_pack(Buffer *out, const Game *game, Error *error);

// Like game_open, it takes the shelf only if it succeeds. NULL on failure.
Game *game_unpack(Shelf *shelf, Bytes tables, Error *error);

// Reads a setup, and refuses rules that this release does not have.
bool setup_read(Setup *out, Bytes tables, Error *error);
