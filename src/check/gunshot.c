#include "check/gunshot.h"

#include <stdlib.h>

enum { RANGE_TILES = 21, MOST_BOSSES = 200, MOST_KEGS = 200, MOST_KEG_ROUNDS = 8 };

// A wall or door that the walk has passed through is open.
static bool is_opaque(const Terrain *terrain, const Walk *walk, Point at)
{
    const Tile *tile = level_tile(terrain->level, at);
    return (tile_is_wall(tile) || tile->kind == TILE_DOOR) &&
           !(walk && walk_has_seen(terrain, walk, at));
}

// Steps side to side through every tile that the line between the centres touches.
static bool line_is_clear(const Terrain *terrain, const Walk *walk, Point from, Point to)
{
    Point span = {abs(to.x - from.x), abs(to.y - from.y)};
    Point step = {to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
    for (Point done = {0, 0}; !point_equals(done, span);) {
        if ((2 * done.x + 1) * span.y < (2 * done.y + 1) * span.x)
            done.x++;
        else
            done.y++;
        if (is_opaque(terrain, walk, (Point){from.x + done.x * step.x, from.y + done.y * step.y}))
            return false;
    }
    return !is_opaque(terrain, walk, from);
}

static void range_around(const Level *level, Point centre, Point *low, Point *high)
{
    *low = (Point){max_int(centre.x - RANGE_TILES, 0), max_int(centre.y - RANGE_TILES, 0)};
    *high = (Point){min_int(centre.x + RANGE_TILES, level->width - 1),
                    min_int(centre.y + RANGE_TILES, level->height - 1)};
}

bool gunshot_reaches(const Terrain *terrain, const Walk *walk, Point target)
{
    Point low;
    Point high;
    range_around(terrain->level, target, &low, &high);
    for (Point at = low; at.y <= high.y; at.y++)
        for (at.x = low.x; at.x <= high.x; at.x++)
            if (walk_has_seen(terrain, walk, at) && line_is_clear(terrain, walk, target, at))
                return true;
    return false;
}

// Makes every tile with a clear shot at such a boss a winning tile. Returns how many were added, or
// -1 if there are too many bosses to try.
static int add_vantage_points(Terrain *terrain)
{
    const Level *level = terrain->level;
    int added = 0;
    for (int i = 0, bosses = 0; i < level->thing_count; i++) {
        const Thing *boss = &level->things[i];
        if (!thing_appears(boss, terrain->difficulty) || !thing_wins_by_dying(boss))
            continue;
        if (++bosses > MOST_BOSSES)
            return -1;
        Point low;
        Point high;
        range_around(level, boss->tile, &low, &high);
        for (Point at = low; at.y <= high.y; at.y++) {
            for (at.x = low.x; at.x <= high.x; at.x++) {
                Ground *ground = &terrain->ground[terrain_index(terrain, at)];
                if (!ground->wins && line_is_clear(terrain, NULL, boss->tile, at)) {
                    ground->wins = true;
                    added++;
                }
            }
        }
    }
    return added;
}

// Marks the kegs beside cracked walls that the walk could shoot, though not get to. Returns how
// many, or -1 if there are too many to try.
static int shoot_kegs(Terrain *terrain, const Walk *walk)
{
    int shot = 0;
    for (int i = 0, tried = 0; terrain->has_breakables && i < terrain->size; i++) {
        Ground *ground = &terrain->ground[i];
        if (!ground->keg || !ground->fused || !(walk->spots[i].flags & SPOT_INTACT))
            continue;
        if (++tried > MOST_KEGS)
            return shot > 0 ? shot : -1;
        ground->shot = gunshot_reaches(terrain, walk, terrain_point(terrain, i));
        shot += ground->shot;
    }
    return shot;
}

// Each keg that is shot may open the way to a sight of another.
static bool search_with_kegs(Findings *findings, Terrain *terrain, Error *error)
{
    for (int round = 1;; round++) {
        if (!search_level(findings, terrain, search_usual_effort(terrain), error))
            return false;
        int shot = shoot_kegs(terrain, &findings->best[GOAL_SECRETS]);
        if (shot == 0)
            return true;
        if (shot < 0 || round == MOST_KEG_ROUNDS) {
            findings_cut_short(findings);
            return true;
        }
        findings_free(findings);
    }
}

bool search_with_gunshots(Findings *findings, Terrain *terrain, Error *error)
{
    if (!search_with_kegs(findings, terrain, error))
        return false;
    int added = findings->finishes == VERDICT_YES ? 0 : add_vantage_points(terrain);
    if (added == 0)
        return true;
    findings_free(findings);
    bool done = search_with_kegs(findings, terrain, error);
    if (added < 0 && findings->finishes == VERDICT_NO)
        findings->finishes = VERDICT_UNKNOWN;
    return done;
}
