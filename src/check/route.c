#include "check/route.h"

#include <stdlib.h>
#include <string.h>

#include "check/gunshot.h"

// A state is a tile times this, plus the keys held.
enum { KEY_SETS = 8 };
static_assert(KEY_LAUNCHER == 1 && LOCK_GOLD == 1 && LOCK_SILVER == 2, "the keys fit a state");

// Which walls count: those at the start; those at the end of a finishing run; or only those in
// both.
typedef enum { WALLS_UNPUSHED, WALLS_PUSHED, WALLS_UNMOVED, WALLS_COUNT } Walls;

typedef struct {
    const Terrain *terrain;
    const Walk *run;
    int *queue;
    int *came_from; // the state before, plus 1
} Finder;

// A keg on the far side is no help, unless there is no other way to show.
static bool keg_opens(const Finder *finder, int from, int wall, Walls walls)
{
    const Terrain *terrain = finder->terrain;
    bool on_this_side = false;
    for (Direction toward = EAST; toward <= NO_DIRECTION; toward++)
        on_this_side |= terrain->ground[terrain_toward(terrain, from, toward)].keg;
    return terrain->ground[wall].fused && !(finder->run->spots[wall].flags & SPOT_INTACT) &&
           (on_this_side || walls == WALLS_UNMOVED);
}

static bool is_open(const Finder *finder, int from, int tile, int keys, Walls walls)
{
    const Ground *ground = &finder->terrain->ground[tile];
    if (ground->cracked && !(keys & KEY_LAUNCHER) && !keg_opens(finder, from, tile, walls))
        return false;
    bool after = finder->run->spots[tile].flags & SPOT_WALL;
    bool blocked[WALLS_COUNT] = {ground->has_wall, after, ground->has_wall && after};
    return !ground->solid && !blocked[walls] && !(ground->lock & ~keys);
}

// The winning state, or -1.
static int search_states(const Finder *finder, Walls walls)
{
    const Terrain *terrain = finder->terrain;
    memset(finder->came_from, 0, (size_t)terrain->size * KEY_SETS * sizeof(int));
    int count = 1;
    finder->queue[0] = terrain->start * KEY_SETS + terrain->ground[terrain->start].keys;
    finder->came_from[finder->queue[0]] = finder->queue[0] + 1;
    for (int head = 0; head < count; head++) {
        int tile = finder->queue[head] / KEY_SETS;
        int keys = finder->queue[head] % KEY_SETS;
        if (terrain->ground[tile].wins || terrain->ground[tile].is_switch)
            return finder->queue[head];
        for (int side = 0; side < 4; side++) {
            int next = tile + terrain->steps[side];
            int state = next * KEY_SETS + (keys | terrain->ground[next].keys);
            if (!finder->came_from[state] && is_open(finder, tile, next, keys, walls)) {
                finder->came_from[state] = finder->queue[head] + 1;
                finder->queue[count++] = state;
            }
        }
    }
    return -1;
}

static bool trace_back(Route *out, const Finder *finder)
{
    int end = -1;
    for (Walls walls = WALLS_UNPUSHED; walls < WALLS_COUNT && end < 0; walls++)
        end = search_states(finder, walls);
    if (end < 0)
        return true;
    int count = 1;
    for (int state = end; finder->came_from[state] != state + 1; count++)
        state = finder->came_from[state] - 1;
    out->tiles = calloc((size_t)count, sizeof *out->tiles);
    out->count = out->tiles ? count : 0;
    for (int i = out->count, state = end; i-- > 0; state = finder->came_from[state] - 1)
        out->tiles[i] = terrain_point(finder->terrain, state / KEY_SETS);
    return out->tiles != NULL;
}

bool route_find(Route *out, const Level *level, int difficulty, Rules rules, Error *error)
{
    *out = (Route){0};
    Terrain terrain;
    Findings findings = {0};
    bool done = terrain_make(&terrain, level, difficulty, rules, error) &&
                (!terrain_can_start(&terrain) || search_with_gunshots(&findings, &terrain, error));
    if (done && findings.finishes == VERDICT_YES) {
        size_t states = (size_t)terrain.size * KEY_SETS;
        Finder finder = {&terrain, &findings.best[GOAL_SECRETS], malloc(states * sizeof(int)),
                         malloc(states * sizeof(int))};
        done = (finder.queue && finder.came_from && trace_back(out, &finder)) ||
               error_no_memory(error);
        free(finder.queue);
        free(finder.came_from);
    }
    findings_free(&findings);
    terrain_free(&terrain);
    return done;
}
