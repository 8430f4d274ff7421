#include "check/search.h"

#include <stdlib.h>
#include <string.h>

#include "check/push.h"
#include "check/settle.h"
#include "core/hash.h"

// A search that has found a way to finish goes on for perfect runs with this part of its effort.
enum { PERFECTION_SHARE = 8, MEMO_SLOTS = 1 << 17, MOST_DEPTH = 2000 };

typedef struct {
    Walker walker;
    Finds *finds;
    uint64_t *memo; // the states already tried
    int memo_count;
} Search;

int64_t search_usual_effort(const Terrain *terrain)
{
    return 16000000 + 48 * (int64_t)terrain->size;
}

void finds_free(Finds *finds)
{
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        free(finds->best[goal].spots);
    free(finds->moves);
    *finds = (Finds){0};
}

static void record(Search *search, const Walk *walk)
{
    Walker *walker = &search->walker;
    Finds *finds = search->finds;
    if (walk->endings && !finds->endings && walker->terms.keeps_moves)
        walker->out_of_memory |= !(finds->moves = moves_made(walker, walk, &finds->move_count));
    if (walk->endings && !finds->endings)
        walker->terms.effort /= PERFECTION_SHARE;
    finds->endings |= walk->endings;
    for (int goal = 0; goal < GOAL_COUNT; goal++) {
        Walk *best = &finds->best[goal];
        if (best->spots &&
            (!walk->endings || (best->endings && best->found[goal] >= walk->found[goal])))
            continue;
        free(best->spots);
        walker->out_of_memory |= !walk_copy(best, walk, walker->terrain);
    }
}

static bool could_improve(const Search *search, const Hope *hope)
{
    const Finds *finds = search->finds;
    bool could = hope->endings & ~finds->endings || search->walker.terms.thrifty;
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        could |=
            finds->best[goal].found[goal] < min_int(hope->most[goal], finds->ceiling.most[goal]);
    return could && hope->endings;
}

static uint64_t key_of(const Walker *walker, const Walk *walk)
{
    uint64_t key = walk->history + hash_mix((uint64_t)walker->first_in_reach << 40 | walk->earned);
    if (walker->terrain->target_count > 0)
        key += hash_bytes((Bytes){(const uint8_t *)&walk->loadout, sizeof walk->loadout});
    return key | 1;
}

static bool is_new_state(Search *search, uint64_t key)
{
    uint64_t slot = key >> 32;
    while (search->memo[slot % MEMO_SLOTS] && search->memo[slot % MEMO_SLOTS] != key)
        slot++;
    if (search->memo[slot % MEMO_SLOTS])
        return false;
    search->memo[slot % MEMO_SLOTS] = key;
    search->memo_count++;
    return true;
}

static bool goes_on(Search *search, const Hope *hope, int depth)
{
    const Walker *walker = &search->walker;
    Finds *finds = search->finds;
    if (!could_improve(search, hope))
        return false;
    finds->cut_short |= walker->work > walker->terms.effort ||
                        search->memo_count >= MEMO_SLOTS / 2 || depth > MOST_DEPTH;
    return !finds->cut_short && !walker->out_of_memory;
}

static void explore(Search *search, Walk *walk, int depth);

static void try_move(Search *search, const Walk *walk, const Move *move, int depth)
{
    Walker *walker = &search->walker;
    Walk next;
    walker->out_of_memory |= !walk_copy(&next, walk, walker->terrain);
    if (next.spots) {
        if (move->kind == MOVE_PUSH && !walker->terms.generous)
            loadout_leave(walker->terrain->content,
                          &next.loadout); // the wall may cut off what was left lying
        move_make(walker, &next, move);
        explore(search, &next, depth + 1);
    }
    free(next.spots);
}

static void *copy_of(Walker *walker, const void *array, int count, size_t element_size)
{
    void *copy = count > 0 ? malloc((size_t)count * element_size) : NULL;
    walker->out_of_memory |= count > 0 && !copy;
    return copy ? memcpy(copy, array, (size_t)count * element_size) : NULL;
}

static void explore(Search *search, Walk *walk, int depth)
{
    Walker *walker = &search->walker;
    walk_settle(walker, walk, false);
    search->finds->cut_short |= walker->gave_up;
    if (!is_new_state(search, key_of(walker, walk)))
        return;
    record(search, walk);
    int push_count = walker->push_count;
    int move_count = walker->move_count;
    if (push_count + move_count == 0)
        return;
    Hope hope = walk_best_hope(walker, walk);
    Push *pushes = copy_of(walker, walker->pushes, push_count, sizeof *pushes);
    Move *moves = copy_of(walker, walker->moves, move_count, sizeof *moves);
    for (int i = 0; pushes && i < push_count && goes_on(search, &hope, depth); i++) {
        Move outcomes[MAX_PUSH_OUTCOMES];
        int count = push_outcomes(walker, walk, pushes[i], outcomes);
        for (int k = 0; k < count && goes_on(search, &hope, depth); k++)
            try_move(search, walk, &outcomes[k], depth);
    }
    for (int i = 0; moves && i < move_count && goes_on(search, &hope, depth); i++)
        try_move(search, walk, &moves[i], depth);
    free(pushes);
    free(moves);
}

static bool run(Search *search, Walk *start)
{
    Walker *walker = &search->walker;
    Walk hasty;
    if (!walk_copy(&hasty, start, walker->terrain))
        return false;
    walk_settle(walker, &hasty, true);
    record(search, &hasty);
    free(hasty.spots);
    search->finds->ceiling = walk_best_hope(walker, start);
    if (!walker->out_of_memory && could_improve(search, &search->finds->ceiling)) {
        search->memo = calloc(MEMO_SLOTS, sizeof *search->memo);
        if (!search->memo)
            return false;
        walker->work = 0;
        walker->gave_up = false;
        explore(search, start, 0);
    }
    return !walker->out_of_memory;
}

bool search_walks(Finds *out, const Terrain *terrain, Terms terms, Error *error)
{
    *out = (Finds){0};
    Search search = {.finds = out};
    Walk start = {0};
    bool done = walker_create(&search.walker, terrain, terms) &&
                walk_start(&start, &search.walker) && run(&search, &start);
    memcpy(out->left, search.walker.left, sizeof out->left);
    out->met_a_doubt = search.walker.met_a_doubt;
    out->depends_on_difficulty = search.walker.depends_on_difficulty;
    free(start.spots);
    free(search.memo);
    walker_free(&search.walker);
    return done || error_no_memory(error);
}
