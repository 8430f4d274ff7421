#include "check/campaign.h"

#include <stdlib.h>

#include "check/search.h"
#include "game/game.h"

enum {
    THRIFT_SHARE = 8, // of the usual effort
    MOST_LAPS = 3,    // of levels that lead round in a ring
};

typedef struct {
    Carry *carries;
    bool waiting[LEVEL_SET_MAX_LEVELS + 1];
    int visits[LEVEL_SET_MAX_LEVELS + 1];
} Tour;

Campaign *campaign_open(const LevelSet *set, Rules rules, Error *error)
{
    Campaign *campaign = calloc(1, sizeof *campaign);
    LevelStore *levels = campaign ? level_store_of_set(set) : NULL;
    if (!levels) {
        free(campaign);
        error_no_memory(error);
        return NULL;
    }
    campaign->set = set;
    campaign->rules = rules;
    campaign->levels = levels;
    return campaign;
}

void campaign_close(Campaign *campaign)
{
    if (!campaign)
        return;
    level_store_free(campaign->levels);
    free(campaign);
}

int campaign_next(const Campaign *campaign, int number, const Level *level, Ending ending)
{
    static const Outcome outcomes[ENDING_COUNT] = {[ENDING_EXIT] = OUTCOME_EXIT,
                                                   [ENDING_SECRET_EXIT] = OUTCOME_SECRET_EXIT,
                                                   [ENDING_VICTORY] = OUTCOME_VICTORY,
                                                   [ENDING_JUMP] = OUTCOME_JUMP};
    return game_level_after(campaign->levels, campaign->rules, number, &level->progression,
                            outcomes[ending]);
}

int campaign_leaps(int out[MOST_LINKS - ENDING_COUNT], const Campaign *campaign, int number,
                   const Level *level)
{
    int count = 0;
    for (int i = 0; i < level->script.trigger_count && count < MOST_LINKS - ENDING_COUNT; i++) {
        Progression progression =
            progression_with(level->progression, level->script.triggers[i].next_level);
        if (level->script.triggers[i].action != DO_END || !level->script.triggers[i].next_level)
            continue;
        out[count] =
            game_level_after(campaign->levels, campaign->rules, number, &progression, OUTCOME_EXIT);
        int first = 0;
        while (out[first] != out[count])
            first++;
        count += first == count;
    }
    return count;
}

// As if everything on the map were picked up, and nothing fired.
static Loadout all_there_is(const Terrain *terrain, Loadout loadout)
{
    for (int i = 0; i < terrain->level->thing_count; i++)
        if (thing_appears(&terrain->level->things[i], terrain->difficulty))
            loadout_take_from(terrain->content, &loadout, &terrain->level->things[i], true);
    loadout_leave(terrain->content, &loadout);
    return loadout;
}

// A level that cannot be finished has an error of its own, so it is taken to have been mended.
static bool find_left_over(Carry left[ENDING_COUNT], const Terrain *terrain, const Carry *carry,
                           Error *error)
{
    Finds sure = {0};
    Finds most = {0};
    // Ranked ammunition alone is not worth a search: the first walk's are sure, and no more than
    // all there are.
    bool counts = terrain->ballistic || loadout_is_ballistic(&carry->most);
    Terms terms = {.start = carry->sure,
                   .effort =
                       counts || terrain->wiring ? search_usual_effort(terrain) / THRIFT_SHARE : 0,
                   .thrifty = counts && terrain->target_count > 0};
    bool can_start = terrain_can_start(terrain);
    bool done = !can_start || search_walks(&sure, terrain, terms, error);
    terms.start = carry->most;
    terms.generous = terms.thrifty = true;
    done = done && (!can_start || !counts || search_walks(&most, terrain, terms, error));
    for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
        left[ending] = (Carry){sure.left[ending], most.left[ending]};
        if ((most.cut_short || !most.endings) && terrain->endings >> ending & 1)
            left[ending].most = all_there_is(terrain, carry->most);
    }
    finds_free(&sure);
    finds_free(&most);
    return done;
}

static void bring(Tour *tour, const Content *content, int number, Carry carry)
{
    Carry *known = &tour->carries[number];
    bool is_endless = tour->visits[number] >= MOST_LAPS;
    for (int kind = 0; kind < MOST_AMMUNITIONS; kind++) {
        carry.sure.fired[kind] = 0;
        if (is_endless && carry.most.rounds[kind] > known->most.rounds[kind])
            carry.most.rounds[kind] = MOST_ROUNDS;
    }
    tour->waiting[number] |= loadout_raise(&known->most, &carry.most) || !tour->visits[number];
    if (!is_endless && carry.sure.owned && loadout_is_better(content, &carry.sure, &known->sure)) {
        known->sure = carry.sure;
        tour->waiting[number] |= loadout_is_ballistic(&carry.sure);
    }
}

static bool visit(Tour *tour, const Campaign *campaign, int number, const Level *level,
                  int difficulty, Error *error)
{
    Terrain terrain;
    Carry left[ENDING_COUNT];
    Carry carry = carry_into(level->content,
                             level->progression.pistol_start ? (Carry){0} : tour->carries[number]);
    bool done = terrain_make(&terrain, level, difficulty, campaign->rules, error) &&
                find_left_over(left, &terrain, &carry, error);
    for (Ending ending = 0; done && ending < ENDING_COUNT; ending++) {
        int next = campaign_next(campaign, number, level, ending);
        if (next != LINK_TO_THE_END && left[ending].most.owned)
            bring(tour, level->content, next, left[ending]);
    }
    int leaps[MOST_LINKS - ENDING_COUNT];
    for (int i = done ? campaign_leaps(leaps, campaign, number, level) : 0; i-- > 0;)
        if (leaps[i] != LINK_TO_THE_END && left[ENDING_EXIT].most.owned)
            bring(tour, level->content, leaps[i], left[ENDING_EXIT]);
    terrain_free(&terrain);
    return done;
}

// Reading a level is most of the cost, so all difficulties go round together.
static bool visit_all(Tour *tours, const Campaign *campaign, int number, Error *error)
{
    Level level;
    Error unreadable;
    bool loaded = level_set_load(&level, campaign->set, number, &unreadable);
    bool done = true;
    for (int difficulty = 0; done && difficulty < DIFFICULTY_COUNT; difficulty++) {
        Tour *tour = &tours[difficulty];
        tour->waiting[number] = false;
        tour->visits[number]++;
        done = !loaded || visit(tour, campaign, number, &level, difficulty, error);
    }
    if (loaded)
        level_free(&level);
    return done;
}

// The first that waits or, with none, the first that nothing has led to; 0 when all are done.
static int next_visit(const Tour *tours, const LevelSet *set)
{
    int unvisited = 0;
    for (int number = 0; (number = level_set_after(set, number));) {
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
            if (tours[difficulty].waiting[number])
                return number;
        unvisited = unvisited || tours->visits[number] ? unvisited : number;
    }
    return unvisited;
}

static bool survey(Campaign *campaign, Error *error)
{
    Tour tours[DIFFICULTY_COUNT];
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        tours[difficulty] = (Tour){.carries = campaign->carries[difficulty]};
    for (int number; (number = next_visit(tours, campaign->set));)
        if (!visit_all(tours, campaign, number, error))
            return false;
    campaign->surveyed = true;
    return true;
}

bool campaign_carry(Carry *out, Campaign *campaign, int number, int difficulty, Error *error)
{
    *out = (Carry){0};
    if (number == level_set_after(campaign->set, 0))
        return true;
    if (!campaign->surveyed && !survey(campaign, error))
        return false;
    *out = campaign->carries[difficulty][number];
    return true;
}
