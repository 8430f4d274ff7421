#include "shell/view_cache.h"

#include "core/hash.h"
#include "game/level_fields.h"

// By all that the level holds, since its file may have been edited between two visits.
static uint64_t key_of(const Game *game)
{
    Buffer packed = {0};
    level_pack(&packed, &game->level);
    uint64_t key = hash_bytes(buffer_bytes(&packed));
    buffer_free(&packed);
    return key;
}

View *view_cache_get(ViewCache *cache, int most, Assets *assets, const Game *game, Look look,
                     Error *error)
{
    uint64_t key = key_of(game) + 2 * look + game->world->ballistic;
    for (int i = 0; i < cache->count; i++) {
        if (cache->keys[i] == key) {
            view_reset(cache->views[i], game->world);
            return cache->views[i];
        }
    }
    ArtSetting setting = art_setting(game->world, look);
    while (cache->count > 0 &&
           (cache->count >= most || !art_has_room(assets, &game->level, setting))) {
        view_free(cache->views[--cache->count]);
        cache->has_evicted = true;
    }
    View *view = view_create(assets, &game->level, game->world, look, error);
    if (view) {
        cache->keys[cache->count] = key;
        cache->views[cache->count++] = view;
    }
    return view;
}

void view_cache_clear(ViewCache *cache)
{
    while (cache->count > 0)
        view_free(cache->views[--cache->count]);
    cache->has_evicted = false;
}
