#include "check/search.h"

#include <stdlib.h>

// A search that has found a way to finish goes on for perfect runs with this part of its effort.
enum { PERFECTION_SHARE = 8, MEMO_SLOTS = 1 << 17, MOST_DEPTH = 2000 };

typedef struct {
    Walker walker;
    Findings *findings;
    int ceiling[GOAL_COUNT]; // no run can find more
    int64_t effort;
    uint64_t *memo; // the states already tried
    int memo_count;
    bool cut_short, out_of_memory;
} Search;

int64_t search_usual_effort(const Terrain *terrain)
{
    return 16000000 + 48 * (int64_t)terrain->size;
}

void findings_free(Findings *findings)
{
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        free(findings->best[goal].spots);
    *findings = (Findings){0};
}

void findings_cut_short(Findings *findings)
{
    findings->finishes = findings->finishes == VERDICT_YES ? VERDICT_YES : VERDICT_UNKNOWN;
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        findings->is_best[goal] = false;
}

static void record(Search *search, const Walk *walk)
{
    Findings *findings = search->findings;
    for (int goal = 0; goal < GOAL_COUNT; goal++) {
        Walk *best = &findings->best[goal];
        if (best->spots &&
            (!walk->can_win || (best->can_win && best->found[goal] >= walk->found[goal])))
            continue;
        free(best->spots);
        search->out_of_memory |= !walk_copy(best, walk, search->walker.terrain);
    }
}

static bool could_improve(const Search *search, const int most[GOAL_COUNT])
{
    const Walk *best = search->findings->best;
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        if (!best[goal].can_win ||
            best[goal].found[goal] < min_int(most[goal], search->ceiling[goal]))
            return true;
    return false;
}

static bool is_new_state(Search *search, const Walk *walk)
{
    uint64_t key =
        (walk->history + (uint64_t)search->walker.first_in_reach * 0x9E3779B97F4A7C15U) | 1;
    uint64_t slot = key >> 32;
    while (search->memo[slot % MEMO_SLOTS] && search->memo[slot % MEMO_SLOTS] != key)
        slot++;
    if (search->memo[slot % MEMO_SLOTS])
        return false;
    search->memo[slot % MEMO_SLOTS] = key;
    search->memo_count++;
    return true;
}

static bool must_stop(Search *search, int depth)
{
    int64_t effort = search->effort / (search->findings->best[0].can_win ? PERFECTION_SHARE : 1);
    search->cut_short |=
        search->walker.work > effort || search->memo_count >= MEMO_SLOTS / 2 || depth > MOST_DEPTH;
    return search->cut_short || search->out_of_memory;
}

static void explore(Search *search, Walk *walk, int depth)
{
    Walker *walker = &search->walker;
    int most[GOAL_COUNT];
    walk_settle(walker, walk, false);
    if (!is_new_state(search, walk))
        return;
    record(search, walk);
    int count = walker->push_count;
    if (count == 0 || !walk_best_hope(walker, walk, most))
        return;
    Push *pushes = malloc((size_t)count * sizeof *pushes);
    search->out_of_memory |= !pushes;
    for (int i = 0; pushes && i < count; i++)
        pushes[i] = walker->pushes[i];
    for (int i = 0; pushes && i < count && could_improve(search, most) && !must_stop(search, depth);
         i++) {
        Walk next;
        search->out_of_memory |= !walk_copy(&next, walk, walker->terrain);
        if (next.spots) {
            walk_push(walker->terrain, &next, pushes[i]);
            explore(search, &next, depth + 1);
        }
        free(next.spots);
    }
    free(pushes);
}

static bool run(Search *search, Walk *start)
{
    Walk hasty;
    if (!walk_copy(&hasty, start, search->walker.terrain))
        return false;
    walk_settle(&search->walker, &hasty, true);
    record(search, &hasty);
    free(hasty.spots);
    if (walk_best_hope(&search->walker, start, search->ceiling) &&
        could_improve(search, search->ceiling)) {
        search->memo = calloc(MEMO_SLOTS, sizeof *search->memo);
        if (!search->memo)
            return false;
        search->walker.work = 0;
        explore(search, start, 0);
    }
    return !search->out_of_memory;
}

bool search_level(Findings *out, const Terrain *terrain, int64_t effort, Error *error)
{
    *out = (Findings){0};
    Search search = {.findings = out, .effort = effort};
    Walk start = {0};
    bool done = walker_create(&search.walker, terrain) && walk_start(&start, terrain) &&
                run(&search, &start);
    out->finishes = search.cut_short ? VERDICT_UNKNOWN : VERDICT_NO;
    out->finishes = out->best[0].can_win ? VERDICT_YES : out->finishes;
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        out->is_best[goal] =
            !search.cut_short || out->best[goal].found[goal] == search.ceiling[goal];
    free(start.spots);
    free(search.memo);
    walker_free(&search.walker);
    return done || error_no_memory(error);
}
