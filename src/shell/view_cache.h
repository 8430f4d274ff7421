// Views that are kept for when their level comes round again, as making one takes too long for a
// restart or a seek. All are of one game, and only that of its present level may be used.
#pragma once
#include "game/game.h"
#include "view/view.h"

enum { VIEW_CACHE_MOST = 12 };

// Starts zeroed.
typedef struct {
    View *views[VIEW_CACHE_MOST];
    uint64_t keys[VIEW_CACHE_MOST];
    int count;
    bool has_evicted;
} ViewCache;

// A view of the game as it is now. Past `most`, or if the budget for pictures is short, the latest
// ones make way for a new one. NULL on failure.
View *view_cache_get(ViewCache *cache, int most, Assets *assets, const Game *game, Look look,
                     Error *error);
void view_cache_clear(ViewCache *cache);
