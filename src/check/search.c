#include "check/search.h"

#include <stdlib.h>
#include <string.h>

#include "check/memo.h"
#include "check/push.h"
#include "check/script/progress.h"
#include "check/settle.h"

// A search that has found a way to finish goes on for perfect runs with this part of its effort.
enum { PERFECTION_SHARE = 8, MOST_DEPTH = 2000, MOVES_BEFORE_HOPE = 3 };

// The walks that led to the one in hand.
typedef struct Trail {
    const Walk *walk;
    const struct Trail *before;
    int depth;
} Trail;

typedef struct {
    Walker walker;
    Finds *finds;
    Memo memo;
    bool wants_any_ending;
    int most_found; // in all, by the walk whose moves are kept
    const Trail *outdone;
    Walk successor;
} Search;

int64_t search_usual_effort(const Terrain *terrain)
{
    return (terrain->wiring ? 32000000 : 16000000) + 48 * (int64_t)terrain->size;
}

void finds_free(Finds *finds)
{
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        free(finds->best[goal].spots);
    free(finds->moves);
    *finds = (Finds){0};
}

static int sum_of(const int found[GOAL_COUNT])
{
    return found[GOAL_KILLS] + found[GOAL_SECRETS] + found[GOAL_TREASURE];
}

// Of those that do not finish, it is the one that tells most of what is wrong.
static bool has_got_further(const Terrain *terrain, const Walk *walk, const Walk *other)
{
    int more = 0;
    for (int i = 0; i < terrain->size; i++)
        more += (walk->spots[i].flags & SPOT_SEEN) - (other->spots[i].flags & SPOT_SEEN);
    return more > 0 || (more == 0 && !walk->timer_count && !walk->is_lost);
}

static void record(Search *search, const Walk *walk)
{
    Walker *walker = &search->walker;
    Finds *finds = search->finds;
    bool is_scripted = walker->terrain->wiring;
    if (walk->endings && walker->terms.keeps_moves &&
        (!finds->endings || (walker->terms.perfect && sum_of(walk->found) > search->most_found))) {
        free(finds->moves);
        walker->out_of_memory |= !(finds->moves = moves_made(walker, walk, &finds->move_count));
        search->most_found = sum_of(walk->found);
    }
    if (walk->endings && !finds->endings && !is_scripted)
        walker->terms.effort /= PERFECTION_SHARE;
    finds->endings |= walk->endings;
    if (search->wants_any_ending)
        return;
    bool is_further = is_scripted && !finds->endings && finds->best[0].spots &&
                      has_got_further(walker->terrain, walk, &finds->best[0]);
    for (int goal = 0; goal < GOAL_COUNT; goal++) {
        Walk *best = &finds->best[goal];
        if (best->spots && !is_further &&
            (!walk->endings || (best->endings && best->found[goal] >= walk->found[goal])))
            continue;
        free(best->spots);
        walker->out_of_memory |= !walk_copy(best, walk, walker->terrain);
    }
}

// A walk that stops at the first choice would not show where a scripted level goes wrong.
static bool goes_as_far_as_it_can(const Search *search)
{
    const Walker *walker = &search->walker;
    return walker->terrain->wiring && !search->finds->ceiling.endings && !walker->terms.generous &&
           walker->work < walker->terms.effort / PERFECTION_SHARE;
}

static bool could_improve(const Search *search, const Hope *hope)
{
    const Finds *finds = search->finds;
    if (search->wants_any_ending || search->walker.terms.hurried)
        return hope->endings && !finds->endings;
    if (search->walker.terms.perfect)
        return hope->endings && (!finds->endings || sum_of(hope->most) > search->most_found);
    bool could = hope->endings & ~finds->endings || search->walker.terms.thrifty;
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        could |=
            finds->best[goal].found[goal] < min_int(hope->most[goal], finds->ceiling.most[goal]);
    return could && hope->endings;
}

static bool goes_on(Search *search, const Hope *hope, int depth)
{
    const Walker *walker = &search->walker;
    Finds *finds = search->finds;
    if (search->outdone)
        return false;
    if (!could_improve(search, hope))
        return goes_as_far_as_it_can(search) && depth <= MOST_DEPTH && !walker->out_of_memory;
    finds->cut_short |=
        walker->work > walker->terms.effort || memo_is_full(&search->memo) || depth > MOST_DEPTH;
    return !finds->cut_short && !walker->out_of_memory;
}

static void explore(Search *search, Walk *walk, const Trail *trail);

static void try_move(Search *search, const Trail *trail, const Move *move)
{
    Walker *walker = &search->walker;
    Walk next;
    walker->out_of_memory |= !walk_copy(&next, trail->walk, walker->terrain);
    if (next.spots) {
        if (move->kind == MOVE_PUSH && !walker->terms.generous)
            loadout_leave(walker->terrain->content,
                          &next.loadout); // the wall may cut off what was left lying
        next.choices +=
            !move_is_scripted(move) || !weapon_stabs(walker->terrain->content, move->weapon);
        move_make(walker, &next, move);
        if (move_is_scripted(move) && !walker->terms.generous && walker->reach_is_stale)
            loadout_leave(walker->terrain->content, &next.loadout);
        explore(search, &next, trail);
    }
    free(next.spots);
}

static void *copy_of(Walker *walker, const void *array, int count, size_t element_size)
{
    void *copy = count > 0 ? malloc((size_t)count * element_size) : NULL;
    walker->out_of_memory |= count > 0 && !copy;
    return copy ? memcpy(copy, array, (size_t)count * element_size) : NULL;
}

// Deeds come before pushes, as they are the likelier to lead back to where they began.
static void try_moves(Search *search, const Trail *trail)
{
    Walker *walker = &search->walker;
    int push_count = walker->push_count;
    int move_count = walker->move_count;
    if (push_count + move_count == 0)
        return;
    // A deed mostly leads back to where it began, so the first few are tried without this walk's
    // hope.
    int unhoped = walker->terrain->wiring ? MOVES_BEFORE_HOPE : 0;
    Hope hope = unhoped ? search->finds->ceiling : walk_best_hope(walker, trail->walk);
    Push *pushes = copy_of(walker, walker->pushes, push_count, sizeof *pushes);
    Move *moves = copy_of(walker, walker->moves, move_count, sizeof *moves);
    for (int i = 0; moves && i < move_count && goes_on(search, &hope, trail->depth); i++) {
        if (!move_is_scripted(&moves[i]))
            continue;
        try_move(search, trail, &moves[i]);
        if (--unhoped == 0 && !search->outdone && i + 1 < move_count + push_count)
            hope = walk_best_hope(walker, trail->walk);
    }
    if (unhoped > 0 && !search->outdone && (push_count > 0 || walker->terrain->target_count > 0))
        hope = walk_best_hope(walker, trail->walk);
    for (int i = 0; pushes && i < push_count && goes_on(search, &hope, trail->depth); i++) {
        Move outcomes[MAX_PUSH_OUTCOMES];
        int count = push_outcomes(walker, trail->walk, pushes[i], outcomes);
        for (int k = 0; k < count && goes_on(search, &hope, trail->depth); k++)
            try_move(search, trail, &outcomes[k]);
    }
    for (int i = 0; moves && i < move_count; i++)
        if (!move_is_scripted(&moves[i]) && goes_on(search, &hope, trail->depth))
            try_move(search, trail, &moves[i]);
    free(pushes);
    free(moves);
}

// If it does, the search goes back up to that walk and hands it this one's spots.
static bool outdoes_one_before(Search *search, Walk *walk, const Trail *trail)
{
    for (; search->walker.terrain->wiring && trail; trail = trail->before) {
        if ((walk->history != trail->walk->history || trail->depth < 0) &&
            walk_outdoes(&search->walker, walk, trail->walk)) {
            search->outdone = trail;
            search->successor = *walk;
            walk->spots = NULL;
            return true;
        }
    }
    return false;
}

static bool is_a_step_back(Search *search, const Walk *walk, const Trail *trail)
{
    for (; search->walker.terrain->wiring && trail && trail->depth >= 0; trail = trail->before)
        if (walk_has_only_lost(&search->walker, walk, trail->walk))
            return true;
    return false;
}

static void explore(Search *search, Walk *walk, const Trail *trail)
{
    Walker *walker = &search->walker;
    Trail here = {walk, trail, trail ? trail->depth + 1 : 0};
    walk_settle(walker, walk, false);
    for (;;) { // the walker's lists are always those of the walk that was settled last
        search->finds->cut_short |= walker->gave_up || memo_is_full(&search->memo);
        if (memo_is_full(&search->memo) || outdoes_one_before(search, walk, trail) ||
            is_a_step_back(search, walk, trail) || !memo_add(&search->memo, walk_key(walker, walk)))
            return;
        int known = search->memo.count;
        record(search, walk);
        try_moves(search, &here);
        if (search->outdone != &here)
            return;
        // Those in between were left half searched.
        memo_forget_after(&search->memo, known);
        free(walk->spots);
        *walk = search->successor;
        search->successor.spots = NULL;
        search->outdone = NULL;
    }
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
    if (!walker->out_of_memory &&
        (could_improve(search, &search->finds->ceiling) || goes_as_far_as_it_can(search))) {
        if (!memo_create(&search->memo))
            return false;
        walker->work = 0;
        walker->gave_up = false;
        explore(search, start, NULL);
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
    out->lost_at = search.walker.lost_at;
    out->met_a_doubt = search.walker.met_a_doubt;
    out->depends_on_difficulty = search.walker.depends_on_difficulty;
    free(start.spots);
    memo_free(&search.memo);
    walker_free(&search.walker);
    return done || error_no_memory(error);
}

bool search_dead_end(bool *out, int64_t *work, const Terrain *terrain, Terms terms, Walk *walk,
                     const Walk *before, Error *error)
{
    Finds finds = {.ceiling.endings = terrain->endings};
    Search search = {.finds = &finds, .wants_any_ending = true};
    Trail trail = {before, NULL, -1};
    bool done = walker_create(&search.walker, terrain, terms) && memo_create(&search.memo);
    if (done) {
        progress_fire(&search.walker, walk);
        explore(&search, walk, &trail);
    }
    *out = !finds.endings && !finds.cut_short && !search.outdone;
    *work += search.walker.work + terrain->size;
    done = done && !search.walker.out_of_memory;
    finds_free(&finds);
    free(search.successor.spots);
    memo_free(&search.memo);
    walker_free(&search.walker);
    return done || error_no_memory(error);
}
