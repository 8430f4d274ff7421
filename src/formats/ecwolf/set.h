// A set of ECWolf's maps, opened: its levels by number, its episodes, and what it needs that this
// game lacks. docs/ecwolf.md says how each part of the format is taken.
#pragma once
#include "formats/ecwolf/order.h"
#include "formats/pack_file.h"

typedef struct {
    EcwolfFiles files;
    EcwolfOrder order;
} EcwolfSet;

// Reads every map, to learn what they lack; one that is damaged fails only when it is loaded.
// NULL on failure.
EcwolfSet *ecwolf_set_open(const char *path, Error *error);
void ecwolf_set_close(EcwolfSet *set);

// Its episodes as a pack's, for episodes_resolve. On failure there is nothing to free.
bool ecwolf_set_read_pack(const EcwolfSet *set, Pack *out, Error *error);

// Levels count from 1, with no gaps. Errors name the file. The notes may be NULL.
bool ecwolf_set_load(Level *out, LevelNotes *notes, const EcwolfSet *set, int number, Error *error);

// The file on disk that holds the level: for a pk3, that itself.
Path ecwolf_set_file(const EcwolfSet *set, int number);

// A warning for each kind of thing that it needs and we lack; none if it plays whole.
void ecwolf_note_set(LevelNotes *notice, const EcwolfSet *set);
