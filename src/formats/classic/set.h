// A set of classic data, opened: its files, its game, and its levels by number.
#pragma once
#include "formats/classic/code_table.h"
#include "formats/classic/identity.h"
#include "formats/pack_file.h"

typedef struct {
    ClassicFiles files;
    Buffer maps;
    ClassicArchive archive;
    ClassicCensus census;
    ClassicIdentity identity;
    CodeTable codes;
    ClassicReading reading;
} ClassicSet;

// NULL on failure.
ClassicSet *classic_set_open(const char *path, Error *error);

// The pack.txt beside it, over its game's definitions; as pack_read. Its [codes] may name
// another game than the files suggest.
bool classic_set_read_pack(ClassicSet *set, Pack *out, LevelNotes *notes, Error *error);
void classic_set_close(ClassicSet *set);

bool classic_set_has(const ClassicSet *set, int number);

// The content is the pack's, or laid over that. The notes may be NULL.
bool classic_set_load(Level *out, LevelNotes *notes, const ClassicSet *set, int number,
                      const Content *content, Error *error);

// As the first release read every set: as Wolfenstein's, blank slots too, and with no pack.txt.
// Games that it stored name their levels by the hashes of this reading.
bool classic_set_load_plainly(Level *out, const ClassicSet *set, int number, Error *error);

// What its game knows of the level by its number.
ClassicLevel classic_set_level(const ClassicSet *set, int number);

// Its episode and floor, and then its name unless that is only an editor's.
Name classic_set_level_title(const ClassicSet *set, int number);
