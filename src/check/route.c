#include "check/route.h"

#include <stdlib.h>
#include <string.h>

#include "check/script/frontier.h"
#include "check/script/wiring.h"
#include "check/search.h"

enum {
    PRUNING_WORK = 30000000,
    MOST_TRACING_WORK = 2000000000, // moves times tiles
    NEAR_THE_WAY_TILES = 2,
};

typedef struct {
    Walker *walker;
    Move *moves, *trial;
    int count;
} Pruner;

void route_free(Route *route)
{
    free(route->tiles);
    free(route->moves);
    *route = (Route){0};
}

bool route_begin(Walker *walker, Walk *walk)
{
    walker->out_of_memory |= !walk_start(walk, walker);
    if (walk->spots)
        walk_flood(walker, walk);
    if (walk->spots && walker->terrain->wiring)
        frontier_widen(walker, walk);
    return walk->spots != NULL;
}

void route_go_on(Walker *walker, Walk *walk, const Move *move)
{
    int rest = move->target + move->slide * walker->terrain->steps[move->side];
    bool may_cut_off = move->kind == MOVE_PUSH && walk->spots[rest].flags & SPOT_IN_REACH;
    move_make(walker, walk, move);
    if (may_cut_off)
        walk_flood(walker, walk);
    else
        walk_flood_on(walker, walk, move->target);
    if (walker->terrain->wiring)
        frontier_widen(walker, walk);
}

// Makes the trial's moves up to the first ending, and keeps them if it gets there.
static bool try_moves(Pruner *pruner, int count)
{
    Walker *walker = pruner->walker;
    Walk walk;
    int made = 0;
    if (!route_begin(walker, &walk))
        return false;
    while (!walk.endings && made < count && walker->work <= walker->terms.effort &&
           move_works(walker, &walk, &pruner->trial[made]))
        route_go_on(walker, &walk, &pruner->trial[made++]);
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
    Walker *walker = pruner->walker;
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
    const Walker *walker = pruner->walker;
    for (int length = pruner->count; length > 0; length = length > 1 ? (length + 1) / 2 : 0)
        for (int end = pruner->count; end > 0 && walker->work < walker->terms.effort;
             end = min_int(end - length, pruner->count))
            try_without(pruner, max_int(end - length, 0), end);
}

// A first guess for a scripted level: without all that only adds to the tally.
static void keep_those_that_matter(Pruner *pruner)
{
    int count = 0;
    for (int i = 0; i < pruner->count; i++)
        if (pruner->moves[i].kind != MOVE_DEED || pruner->moves[i].weight != WEIGHT_IDLE)
            pruner->trial[count++] = pruner->moves[i];
    try_moves(pruner, count);
}

// `way` is left as a route that stands in if no better can be traced, or else empty.
static bool prune_all(Walker *walker, Move *moves, int *count, Route *way)
{
    Pruner pruner = {walker, moves, calloc((size_t)*count + 1, sizeof(Move)), *count};
    bool done = pruner.trial;
    if (done && pruner.count > 0 && !try_without(&pruner, 0, pruner.count)) {
        done = walker->terrain->wiring || route_trace(way, walker, moves, pruner.count, true);
        walker->work = 0;
        if (walker->terrain->wiring)
            keep_those_that_matter(&pruner);
        else
            keep_those_on_the_way(&pruner, way);
        prune(&pruner);
    }
    *count = pruner.count;
    free(pruner.trial);
    return done && !walker->out_of_memory;
}

bool route_prune(Walker *walker, Move *moves, int *count)
{
    Route way = {0};
    bool done = prune_all(walker, moves, count, &way);
    route_free(&way);
    return done;
}

static bool prune_and_trace(Route *out, Walker *walker, Move *moves, int count)
{
    Route way = {0};
    bool done = prune_all(walker, moves, &count, &way);
    if (done && (int64_t)count * walker->terrain->size < MOST_TRACING_WORK)
        done = route_trace(out, walker, moves, count, false);
    if (out->count == 0)
        *out = way;
    else
        route_free(&way);
    return done;
}

bool route_find_on(Route *out, const Terrain *terrain, Terms terms, Error *error)
{
    Finds finds;
    *out = (Route){0};
    terms.effort = search_usual_effort(terrain);
    terms.keeps_moves = true;
    terms.hurried = terrain->wiring;
    bool done = search_walks(&finds, terrain, terms, error);
    if (done && finds.endings) {
        Walker walker;
        terms = (Terms){.start = terms.start, .effort = PRUNING_WORK, .wades = terms.wades};
        done = (walker_create(&walker, terrain, terms) &&
                prune_and_trace(out, &walker, finds.moves, finds.move_count)) ||
               error_no_memory(error);
        walker_free(&walker);
    }
    finds_free(&finds);
    return done;
}

static bool find_on(Route *out, const Terrain *terrain, const Loadout *start, Error *error)
{
    bool may_wade = terrain->wiring && terrain->wiring->has_harm;
    return route_find_on(out, terrain, (Terms){.start = *start}, error) &&
           (out->count > 0 || !may_wade ||
            route_find_on(out, terrain, (Terms){.start = *start, .wades = true}, error));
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
