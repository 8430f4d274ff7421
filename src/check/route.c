#include "check/route.h"

#include <stdlib.h>
#include <string.h>

#include "check/gunshot.h"

// A state is a tile times this, plus the keys held shifted down by one.
enum { KEY_SETS = 4 };
static_assert(LOCK_GOLD == 1 && LOCK_SILVER == 2, "the keys fit a state");

// Which walls count: those at the start; those at the end of a finishing run; or only those in
// both.
typedef enum { WALLS_UNPUSHED, WALLS_PUSHED, WALLS_UNMOVED, WALLS_COUNT } Walls;

typedef struct {
    const Terrain *terrain;
    const Walk *run;
    int *queue;
    int *came_from; // the state before, plus 1
} Finder;

static bool is_open(const Finder *finder, int tile, int keys, Walls walls)
{
    const Ground *ground = &finder->terrain->ground[tile];
    bool after = finder->run->spots[tile].flags & SPOT_WALL;
    bool blocked[WALLS_COUNT] = {ground->has_wall, after, ground->has_wall && after};
    return !ground->solid && !blocked[walls] && !(ground->lock & ~(keys << 1));
}

// The winning state, or -1.
static int search_states(const Finder *finder, Walls walls)
{
    const Terrain *terrain = finder->terrain;
    memset(finder->came_from, 0, (size_t)terrain->size * KEY_SETS * sizeof(int));
    int count = 1;
    finder->queue[0] = terrain->start * KEY_SETS + (terrain->ground[terrain->start].keys >> 1);
    finder->came_from[finder->queue[0]] = finder->queue[0] + 1;
    for (int head = 0; head < count; head++) {
        int tile = finder->queue[head] / KEY_SETS;
        int keys = finder->queue[head] % KEY_SETS;
        if (terrain->ground[tile].wins || terrain->ground[tile].is_switch)
            return finder->queue[head];
        for (int side = 0; side < 4; side++) {
            int next = tile + terrain->steps[side];
            int state = next * KEY_SETS + (keys | terrain->ground[next].keys >> 1);
            if (!finder->came_from[state] && is_open(finder, next, keys, walls)) {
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
