#include "check/route.h"

#include <stdlib.h>
#include <string.h>

#include "check/search.h"

enum {
    PRUNING_WORK = 30000000,
    MOST_TRACING_WORK = 2000000000, // moves times tiles
    NEAR_THE_WAY_TILES = 2,
};

typedef struct {
    Walker walker;
    Move *moves, *trial;
    int count;
} Pruner;

void route_free(Route *route)
{
    free(route->tiles);
    free(route->moves);
    *route = (Route){0};
}

// Makes the trial's moves up to the first ending, and keeps them if it gets there.
static bool try_moves(Pruner *pruner, int count)
{
    Walker *walker = &pruner->walker;
    Walk walk;
    int made = 0;
    walker->out_of_memory |= !walk_start(&walk, walker);
    if (!walk.spots)
        return false;
    walk_flood(walker, &walk);
    for (; !walk.endings && made < count && move_works(walker, &walk, &pruner->trial[made]);
         made++) {
        const Move *move = &pruner->trial[made];
        int rest = move->target + move->slide * walker->terrain->steps[move->side];
        bool may_cut_off = move->kind == MOVE_PUSH && walk.spots[rest].flags & SPOT_IN_REACH;
        move_make(walker, &walk, move);
        if (may_cut_off)
            walk_flood(walker, &walk);
        else
            walk_flood_on(walker, &walk, move->target);
        if (walker->work > walker->terms.effort)
            break;
    }
    free(walk.spots);
    if (walk.endings && walker->work <= walker->terms.effort) {
        pruner->count = made;
        memcpy(pruner->moves, pruner->trial, (size_t)made * sizeof(Move));
    }
    return walk.endings && pruner->count == made;
}

static bool try_without(Pruner *pruner, int first, int end)
{
    memcpy(pruner->trial, pruner->moves, (size_t)first * sizeof(Move));
    memcpy(pruner->trial + first, pruner->moves + end,
           (size_t)(pruner->count - end) * sizeof(Move));
    return try_moves(pruner, pruner->count - (end - first));
}

// A first guess, for maps too large to try much else: the moves beside the way that they open.
static void keep_those_on_the_way(Pruner *pruner, const Route *way)
{
    Walker *walker = &pruner->walker;
    const Terrain *terrain = walker->terrain;
    walker->visit++;
    for (int i = 0; i < way->count; i++) {
        for (int y = -NEAR_THE_WAY_TILES; y <= NEAR_THE_WAY_TILES; y++) {
            for (int x = -NEAR_THE_WAY_TILES; x <= NEAR_THE_WAY_TILES; x++) {
                Point at = point_add(way->tiles[i], (Point){x, y});
                if (level_contains(terrain->level, at))
                    walker->visits[terrain_index(terrain, at)] = walker->visit;
            }
        }
    }
    int count = 0;
    for (int i = 0; i < pruner->count; i++)
        if (walker->visits[pruner->moves[i].target] == walker->visit)
            pruner->trial[count++] = pruner->moves[i];
    try_moves(pruner, count);
}

// Leaves out ever shorter stretches of moves, from the last to the first.
static void prune(Pruner *pruner)
{
    const Walker *walker = &pruner->walker;
    for (int length = pruner->count; length > 0; length = length > 1 ? (length + 1) / 2 : 0)
        for (int end = pruner->count; end > 0 && walker->work < walker->terms.effort;
             end = min_int(end - length, pruner->count))
            try_without(pruner, max_int(end - length, 0), end);
}

static bool prune_and_trace(Route *out, Pruner *pruner)
{
    Walker *walker = &pruner->walker;
    Route way = {0};
    bool done = true;
    if (pruner->count > 0 && !try_without(pruner, 0, pruner->count)) {
        done = route_trace(&way, walker, pruner->moves, pruner->count, true);
        walker->work = 0;
        keep_those_on_the_way(pruner, &way);
        prune(pruner);
    }
    if (done && (int64_t)pruner->count * walker->terrain->size < MOST_TRACING_WORK)
        done = route_trace(out, walker, pruner->moves, pruner->count, false);
    if (out->count == 0)
        *out = way;
    else
        route_free(&way);
    return done && !walker->out_of_memory;
}

static bool find_on(Route *out, const Terrain *terrain, const Loadout *start, Error *error)
{
    Terms terms = {.start = *start, .effort = search_usual_effort(terrain), .keeps_moves = true};
    Finds finds;
    bool done = search_walks(&finds, terrain, terms, error);
    if (done && finds.endings) {
        Pruner pruner = {.moves = finds.moves,
                         .trial = calloc((size_t)finds.move_count + 1, sizeof(Move)),
                         .count = finds.move_count};
        terms = (Terms){.start = *start, .effort = PRUNING_WORK};
        done = (walker_create(&pruner.walker, terrain, terms) && pruner.trial &&
                prune_and_trace(out, &pruner)) ||
               error_no_memory(error);
        walker_free(&pruner.walker);
        free(pruner.trial);
    }
    finds_free(&finds);
    return done;
}

bool route_find(Route *out, const Level *level, int difficulty, Rules rules, const Loadout *start,
                Error *error)
{
    *out = (Route){0};
    Terrain terrain;
    bool done = terrain_make(&terrain, level, difficulty, rules, error) &&
                (!terrain_can_start(&terrain) || find_on(out, &terrain, start, error));
    terrain_free(&terrain);
    return done;
}
