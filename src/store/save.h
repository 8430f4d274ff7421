// Saved games (.iksave). A save holds the game at any step and, unless they are classic data, the
// levels of its campaign, so it outlives edits to the maps. It holds no path.
#pragma once
#include "game/game.h"

#define SAVE_EXTENSION ".iksave"

// What a list of saves shows.
typedef struct {
    Name name;
    int64_t time; // seconds since 1970
    Origin origin;
    Name level_name;
    int level_number;
    uint64_t level_hash;
    int difficulty, health, lives;
    int32_t run_tics;
} SaveInfo;

// `picture` is a small PNG file, or empty. Any failure leaves an earlier file at the path whole.
// The first save of a game reads the rest of its campaign.
bool save_write(const char *path, const Game *game, const char *name, int64_t time, Bytes picture,
                Error *error);

// Checks the file's checksums but unpacks no level. `picture` may be NULL; if not, free it.
bool save_peek(SaveInfo *out, Buffer *picture, const char *path, Error *error);

// `set` is the maps at hand, which store/known_maps.h can find, and must outlive the game. It gives
// classic levels and a map's own pictures; for other saves any set, or NULL, will do.
// The game has AID_SAVES. NULL on failure, and the file is left as it is.
Game *save_load(const char *path, const LevelSet *set, Error *error);

typedef struct {
    Name file;    // its name in the folder
    bool damaged; // then `info` has only a name, and loading it says what is wrong
    SaveInfo info;
} SaveEntry;

typedef struct {
    SaveEntry *entries; // the newest first
    int count;
} SaveList;

// A folder that is not there has no saves.
bool save_list(SaveList *out, const char *folder, Error *error);
void save_list_free(SaveList *list);
