// Which set of maps a game is on, as saves, replays, records and scores say it. A name is not
// enough, as many sets are called "maps". So a set is known by its place, which outlasts edits,
// and by its content, which outlasts a move. store/identity.h weighs the two.
#pragma once
#include "core/fields.h"
#include "formats/level_set.h"

// The bundled maps have the same place wherever the game is installed.
enum { PLACE_UNKNOWN, PLACE_CAMPAIGN, PLACE_RANGE };

typedef struct {
    Name name; // of the file or folder
    bool classic;
    uint32_t place;   // a hash of its path; never in a replay, as those are passed round
    uint64_t content; // a hash of its map files; 0 in files of the first release
} Origin;

// The fields of a type's member called `origin`.
#define ORIGIN_FIELDS(type)                                                                        \
    TEXT_FIELD(type, origin.name.text), FLAG_FIELD(type, origin.classic),                          \
        RANGE_FIELD(type, origin.place, 0, UINT32_MAX), ANY_64_BITS_FIELD(type, origin.content)

// Reads every map file of the set, which the other two need not.
Origin origin_of(const LevelSet *set);
Name origin_name(const LevelSet *set);
uint32_t origin_place(const char *resolved_path);

// Whether a set now called `name` is called that in a stored origin.
bool origin_has_name(const Origin *stored, const Name *name);
