// --reload: watches the files of the level in play, and swaps in each good save without moving the
// player. A broken one leaves the game as it was, and shows its error until the next.
#pragma once
#include "assets/assets.h"
#include "game/game.h"

// Starts zeroed.
typedef struct {
    int level_number; // that is being watched
    LevelNotes notes; // which name its files
    uint64_t loaded;  // the files' change mark when they were last read
    uint64_t seen;    // and when they were last looked at
    double next_look; // in the caller's seconds
    Error banner;     // empty while all is well
    bool is_stale;    // the banner is of a save that could not be used
} Reload;

// Call once a frame. True if the game's level or pictures have changed, so that its view must be
// made again at once. `set` and `assets` are the game's own.
bool reload_poll(Reload *reload, Game *game, LevelSet *set, Assets *assets, double now_seconds);

void reload_free(Reload *reload);
