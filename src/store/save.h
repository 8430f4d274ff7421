// Saved games (.iksave). A save holds the game at any step and, unless they are classic data, the
// levels of its campaign, so it outlives edits to the maps. It holds no path.
#pragma once
#include "game/game.h"

#define SAVE_EXTENSION ".iksave"

#define SAVE_MOST_ORDER ((int64_t)1 << 60)

int64_t save_order_at(int64_t time);

// What a list of saves shows.
typedef struct {
    Name name;
    int64_t time; // seconds since 1970
    // Saves are sorted by this. It follows the clock, but rises even if that stands or goes back.
    int64_t order;
    uint64_t playthrough; // 0 in a save of the first release
    Origin origin;
    Name level_name;
    int level_number;
    uint64_t level_hash;
    int difficulty, health, lives;
    int32_t run_tics;
} SaveInfo;

typedef struct {
    const char *name;
    int64_t time, order;
    Bytes picture; // a small PNG file, or empty
} SaveLabel;

// Any failure leaves an earlier file at the path whole. The first save of a game reads the rest of
// its campaign.
bool save_write(const char *path, const Game *game, SaveLabel label, Error *error);

// Checks the file's checksums but unpacks no level. `picture` may be NULL; if not, free it.
bool save_peek(SaveInfo *out, Buffer *picture, const char *path, Error *error);

// Reads only as far as the information goes.
bool save_peek_start(SaveInfo *out, const char *path, Error *error);

// `set` is the maps at hand, which store/known_maps.h can find, and must outlive the game. It gives
// classic levels and a map's own pictures; for other saves any set, or NULL, will do.
// The game has AID_SAVES. NULL on failure, and the file is left as it is.
Game *save_load(const char *path, const LevelSet *set, Error *error);
