// Finds traps: places that the player can get to, and then never finish from. The way in is a sure
// walk that does no deed unless it is asked to, as most traps catch those who have left something
// undone. Each of its risky moves is followed by a generous search for any ending.
#include <stdlib.h>

#include "check/check.h"
#include "check/memo.h"
#include "check/push.h"
#include "check/script/telling.h"
#include "check/settle.h"
#include "core/hash.h"

enum { MOST_DEPTH = 2000, MOST_TOLD = 5, MOST_STATES_TO_ORDER = 100, EFFORT_SHARE = 3 };

// Trying every order is too much for a level with many triggers. So first each move is tried just
// once, with the nearest deeds done first, and then again with the farthest.
typedef enum { PASS_NEAREST, PASS_FARTHEST, PASS_EVERY_ORDER, PASS_COUNT } Pass;

typedef struct {
    Report *report;
    Walker walker;
    Pass pass;
    Memo states, moves;
    uint8_t *reported; // by trigger, from 1
    uint16_t keys;     // that can be had
    Error *error;
    bool failed;
} Trapper;

static void tell_way(Buffer *text, Trapper *trapper, const Walk *walk)
{
    const Terrain *terrain = trapper->walker.terrain;
    int count;
    int told = 0;
    Move *moves = moves_made(&trapper->walker, walk, &count);
    text->failed |= !moves;
    for (int i = 0; moves && i < count; i++)
        if (moves[i].kind != MOVE_RUN &&
            (moves[i].kind != MOVE_DEED || moves[i].weight >= WEIGHT_SAFE))
            moves[told++] = moves[i];
    for (int i = max_int(told - MOST_TOLD, 0); i < told; i++)
        buffer_print(text, "%s%s",
                     i == 0                  ? ""
                     : i == told - MOST_TOLD ? "..., "
                                             : ", ",
                     tell_move(terrain, &moves[i]).text);
    unsigned lacking = trapper->keys & terrain->locks & ~walk->keys;
    for (int lock = 1; lacking >> lock; lock++)
        if ((lacking & -lacking) >> lock == 1)
            buffer_print(text, ", without the %s key",
                         content_name(terrain->content, DEF_LOCK, lock));
    free(moves);
}

static void report_trap(Trapper *trapper, const Walk *walk, const Move *culprit)
{
    const Terrain *terrain = trapper->walker.terrain;
    Buffer way = {0};
    if (trapper->reported[culprit->trigger] && culprit->trigger)
        return;
    trapper->reported[culprit->trigger] = true;
    tell_way(&way, trapper, walk);
    trapper->report->out_of_memory |= way.failed;
    Point at = terrain_point(terrain, walk->player);
    if (!way.failed && way.data)
        report_warn(trapper->report, terrain_point(terrain, culprit->target),
                    "this is a trap: the level can never be finished from %d,%d after these steps: "
                    "%s; add a way back, or see that all that is needed comes first",
                    at.x, at.y, (char *)way.data);
    buffer_free(&way);
}

// What the sure walk has seen on its way here, it has left behind.
static bool is_dead(Trapper *trapper, const Walk *walk, const Walk *before)
{
    Walker *walker = &trapper->walker;
    const Terrain *terrain = walker->terrain;
    Walk start;
    bool is_dead = false;
    trapper->failed |= !walk_copy(&start, walk, terrain) && !error_no_memory(trapper->error);
    for (int i = 0; start.spots && i < terrain->size; i++)
        start.spots[i].flags &= (uint8_t)~SPOT_SEEN;
    start.last_move = 0;
    Terms terms = {.start = walker->terms.start,
                   .effort = walker->terms.effort - walker->work,
                   .generous = true,
                   .bottomless = true};
    trapper->failed |= start.spots && !search_dead_end(&is_dead, &walker->work, terrain, terms,
                                                       &start, before, trapper->error);
    free(start.spots);
    return is_dead;
}

static bool goes_on(const Trapper *trapper)
{
    const Walker *walker = &trapper->walker;
    return !trapper->failed && !walker->out_of_memory && walker->work < walker->terms.effort &&
           !memo_is_full(&trapper->states) && !memo_is_full(&trapper->moves);
}

// Steps, runs and waits are told apart by what they follow, and the ways onto a plate are not.
static bool is_new_move(Trapper *trapper, const Move *move, const Move *culprit)
{
    uint64_t key = move->trigger ? (uint64_t)move->trigger << 32 | (uint64_t)move->door
                                 : (uint64_t)move->target << 40 | (uint64_t)move->thing << 8 |
                                       move->event << 4 | move->kind;
    if (!move->trigger && move->weight == WEIGHT_RISKY && culprit)
        key += hash_mix((uint64_t)culprit->trigger);
    return trapper->pass == PASS_EVERY_ORDER || memo_add(&trapper->moves, hash_mix(key));
}

static void explore(Trapper *trapper, const Walk *walk, const Move *culprit, int depth);

static void try_move(Trapper *trapper, const Walk *walk, const Move *move, const Move *culprit,
                     int depth)
{
    Walker *walker = &trapper->walker;
    Walk next;
    walker->out_of_memory |= !walk_copy(&next, walk, walker->terrain);
    if (!next.spots)
        return;
    bool is_scripted = move_is_scripted(move);
    move_make(walker, &next, move);
    walk_settle(walker, &next, false);
    culprit = move->trigger || !culprit || !is_scripted ? move : culprit;
    if (!walk_has_ended(&next) && memo_add(&trapper->states, walk_key(walker, &next))) {
        bool is_risky = !is_scripted || move->weight == WEIGHT_RISKY || walk->timer_count;
        // A race is judged once it is over.
        if (!is_risky || next.endings || next.timer_count || !is_dead(trapper, &next, walk))
            explore(trapper, &next, is_risky ? culprit : NULL, depth + 1);
        else if (is_scripted || move->trigger)
            report_trap(trapper, &next, culprit);
    }
    free(next.spots);
}

// The walker's lists must be those of this walk. Risky moves come first, while least has been done.
static void explore(Trapper *trapper, const Walk *walk, const Move *culprit, int depth)
{
    Walker *walker = &trapper->walker;
    for (int i = 0; i < walker->push_count; i++) {
        Move push = push_plain(walker->terrain, walk, walker->pushes[i]);
        move_offer(walker, &push);
    }
    Move *moves = walker->moves;
    int count = walker->move_count;
    walker->moves = NULL;
    walker->move_count = 0;
    for (int round = 0; round < 2 && depth < MOST_DEPTH; round++) {
        for (int i = 0; i < count && goes_on(trapper); i++) {
            const Move *move = &moves[trapper->pass == PASS_FARTHEST ? count - 1 - i : i];
            if ((move->weight == WEIGHT_RISKY) == (round == 0) &&
                is_new_move(trapper, move, culprit))
                try_move(trapper, walk, move, culprit, depth);
        }
    }
    free(moves);
}

static void run_pass(Trapper *trapper)
{
    Walker *walker = &trapper->walker;
    Walk start;
    walker->log_count = 0;
    walker->gave_up = false;
    free(walker->log);
    walker->log = NULL;
    memo_forget_after(&trapper->states, 0);
    memo_forget_after(&trapper->moves, 0);
    walker->out_of_memory |= !walk_start(&start, walker);
    if (start.spots) {
        walk_settle(walker, &start, false);
        memo_add(&trapper->states, walk_key(walker, &start));
        explore(trapper, &start, NULL, 0);
    }
    free(start.spots);
}

bool check_traps(Report *report, const Terrain *terrain, const Findings *findings,
                 const Loadout *start, Error *error)
{
    if (!terrain->wiring->has_perils || terrain->has_slow_fuses || terrain->has_loose_explosives)
        return true;
    Trapper trapper = {.report = report,
                       .reported = calloc((size_t)terrain->wiring->trigger_count + 1, 1),
                       .keys = findings->sure.best[GOAL_TREASURE].keys,
                       .error = error};
    Terms terms = {.start = *start,
                   .effort = search_usual_effort(terrain) / EFFORT_SHARE,
                   .keeps_moves = true,
                   .lazy = true};
    bool done = walker_create(&trapper.walker, terrain, terms) && trapper.reported &&
                memo_create(&trapper.states) && memo_create(&trapper.moves);
    for (; done && trapper.pass < PASS_COUNT && goes_on(&trapper); trapper.pass++) {
        // Where a pass has been long, every order would be far too many.
        if (trapper.pass == PASS_EVERY_ORDER && trapper.states.count > MOST_STATES_TO_ORDER)
            break;
        run_pass(&trapper);
    }
    done = (done && !trapper.walker.out_of_memory) || error_no_memory(error);
    memo_free(&trapper.states);
    memo_free(&trapper.moves);
    walker_free(&trapper.walker);
    free(trapper.reported);
    return done && !trapper.failed;
}
