// A game's levels in a save or a replay: one MAPS chunk that lists them, and a LEVL for each held.
#pragma once
#include "game/shelf.h"
#include "store/chunks.h"

void shelf_write_list(ChunkWriter *out, const Shelf *shelf);
void shelf_write_level(ChunkWriter *out, const Shelf *shelf, int number);

bool chunk_is_for_shelf(const Chunk *chunk);
bool shelf_read_chunk(Shelf *shelf, const Chunk *chunk, Error *error);
