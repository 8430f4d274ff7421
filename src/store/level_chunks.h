// A game's levels in a save or a replay: one MAPS chunk that lists them, and a LEVL for each held.
#pragma once
#include "game/level_store.h"
#include "store/chunks.h"

void level_store_write_list(ChunkWriter *out, const LevelStore *levels);
void level_store_write_level(ChunkWriter *out, const LevelStore *levels, int number);

bool chunk_is_for_level_store(const Chunk *chunk);
bool level_store_read_chunk(LevelStore *levels, const Chunk *chunk, Error *error);
