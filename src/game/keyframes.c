#include "game/keyframes.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_KEYFRAMES = 1024,
    AHEAD_COUNTS_AS = 4, // times as far: people go back far more often than forward
    FARTHEST_SHARE = 8,  // past this share of the whole all is equally far, for seeks at random
};

const Keyframe *keyframes_find(const Keyframes *keyframes, int position)
{
    int low = 0;
    for (int high = keyframes->count; high - low > 1;) {
        int middle = (low + high) / 2;
        *(keyframes->list[middle].position <= position ? &low : &high) = middle;
    }
    return &keyframes->list[low];
}

static void release(Keyframes *keyframes, Keyframe *keyframe)
{
    snapshot_free(&keyframe->game, &keyframes->bytes);
    snapshot_free(&keyframe->world, &keyframes->bytes);
}

static void drop(Keyframes *keyframes, int index)
{
    Keyframe *keyframe = &keyframes->list[index];
    release(keyframes, keyframe);
    memmove(keyframe, keyframe + 1, (size_t)(--keyframes->count - index) * sizeof *keyframe);
}

bool keyframes_add(Keyframes *keyframes, const Game *game, int position, Error *error)
{
    Keyframe *list = array_grow(keyframes->list, keyframes->count, sizeof *list);
    if (!list)
        return error_no_memory(error);
    keyframes->list = list;
    int index = keyframes->count ? (int)(keyframes_find(keyframes, position) - list) + 1 : 0;
    Keyframe before = index ? list[index - 1] : (Keyframe){0};
    Keyframe added = {.position = position, .level_number = game->level_number};
    if (!snapshot_take(&added.game, game, sizeof *game, before.game, &keyframes->bytes) ||
        !snapshot_take(&added.world, game->world, world_size(game->world), before.world,
                       &keyframes->bytes)) {
        release(keyframes, &added);
        return error_no_memory(error);
    }
    memmove(&list[index + 1], &list[index], (size_t)(keyframes->count++ - index) * sizeof *list);
    list[index] = added;
    return true;
}

static int64_t distance_to_gap(int from, int first, int end)
{
    return from < first ? (int64_t)AHEAD_COUNTS_AS * (first - from) : max_int(from - end, 0);
}

// The gap that dropping it would leave, for how far off that is.
static double worth(const Keyframes *keyframes, int index, Focus focus)
{
    int first = keyframes->list[index - 1].position;
    int end = index + 1 < keyframes->count ? keyframes->list[index + 1].position : focus.length;
    int64_t distance = focus.length / FARTHEST_SHARE;
    const int places[] = {focus.present, focus.mark};
    for (int i = 0; i < COUNT_OF(places); i++) {
        int64_t from_place = distance_to_gap(places[i], first, end);
        distance = from_place < distance ? from_place : distance;
    }
    return (double)(end - first) / (double)(distance + focus.near);
}

// The first of the level in play goes last, or going back within it would load the level before.
static int least_missed(const Keyframes *keyframes, Focus focus, int level_number)
{
    int least = 1;
    double least_worth = INT32_MAX;
    for (int i = 1; i < keyframes->count; i++) {
        bool opens_level = keyframes->list[i].level_number == level_number &&
                           keyframes->list[i - 1].level_number != level_number;
        double own = worth(keyframes, i, focus);
        if (!opens_level && own < least_worth) {
            least = i;
            least_worth = own;
        }
    }
    return least;
}

void keyframes_thin(Keyframes *keyframes, Focus focus, int level_number, size_t budget_bytes)
{
    while (keyframes->count > MOST_KEYFRAMES ||
           (keyframes->count > 1 && keyframes->bytes > budget_bytes))
        drop(keyframes, least_missed(keyframes, focus, level_number));
}

void keyframes_drop_after(Keyframes *keyframes, int position)
{
    while (keyframes->count > 0 && keyframes->list[keyframes->count - 1].position > position)
        drop(keyframes, keyframes->count - 1);
}

void keyframes_free(Keyframes *keyframes)
{
    keyframes_drop_after(keyframes, -1);
    free(keyframes->list);
    *keyframes = (Keyframes){0};
}

// Gives the game another level, and a world of the right shape for it.
static bool change_level(Game *game, int number, Error *error)
{
    Level level;
    if (!level_store_load(&level, game->levels, number, error))
        return false;
    World *world = game_create_world(game, &level, game->entry, error);
    level_free(world ? &game->level : &level);
    if (!world)
        return false;
    world_free(game->world);
    game->level = level;
    game->world = world;
    return true;
}

bool keyframe_restore(const Keyframe *keyframe, Game *game, Error *error)
{
    if (keyframe->level_number != game->level_number &&
        !change_level(game, keyframe->level_number, error))
        return false;
    Level level = game->level;
    World *world = game->world;
    uint32_t aids = game->aids;
    snapshot_restore(keyframe->game, game);
    const Content *content = world->content; // the same, but it may have been read again since
    snapshot_restore(keyframe->world, world);
    world->content = content;
    game->level = level;
    game->world = world;
    game->aids = aids;
    return true;
}
