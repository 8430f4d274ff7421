#include "store/released_maps.h"

#include "game/level_hashes.h"

enum { MOST_LEVELS = 10 };

typedef struct {
    uint32_t place;
    int level_count;
    uint64_t hashes[MOST_LEVELS]; // level_exact_hash plus level_arsenal_hash, from level 1
} ReleasedSet;

static const ReleasedSet released_sets[] = {
    // The first release.
    {PLACE_CAMPAIGN,
     10,
     {0xA124826E97BE45ED, 0x70DDF9025161B250, 0x2263998E18DF1072, 0x03D4E35619FF6EAE,
      0xE19509F2944F0253, 0x1994F225865F0DCA, 0xA1BB669BB12B4BFB, 0x5EC71E6D4F90C456,
      0x24F413F3EBB3D7ED, 0xE86AEDD2C064C9F3}},
    {PLACE_RANGE, 1, {0xE506829668AB990D}},
};

static bool has_level(const ReleasedSet *set, const LevelStore *levels, int number)
{
    Level level;
    Error ignored;
    if (number > set->level_count || !level_store_load(&level, levels, number, &ignored))
        return false;
    bool same = level_exact_hash(&level) + level_arsenal_hash(&level) == set->hashes[number - 1];
    level_free(&level);
    return same;
}

static bool is_of(const Playback *playback, const ReleasedSet *set)
{
    const LevelStore *levels = playback->game->levels;
    const Scorecard *card = &playback->card;
    // With a level left out, a campaign would pass over it.
    for (int number = 1; card->goal == GOAL_CAMPAIGN && number <= set->level_count; number++)
        if (!levels->slots[number].exists)
            return false;
    for (int i = 0; i < card->leg_count; i++)
        if (!has_level(set, levels, card->legs[i].level_number))
            return false;
    return true;
}

int released_set_number(const Playback *playback)
{
    for (int i = 0; i < COUNT_OF(released_sets); i++)
        if (is_of(playback, &released_sets[i]))
            return i + 1;
    return 0;
}

uint32_t released_place(const Playback *playback)
{
    int number = released_set_number(playback);
    return number ? released_sets[number - 1].place : PLACE_UNKNOWN;
}
