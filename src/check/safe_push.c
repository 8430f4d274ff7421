// Which pushes need no searching over. Nearly all in real maps are of these two kinds, which is
// what keeps the search in proportion to the map.
#include "check/push.h"
#include "check/script/deeds.h"

// How far each proof looks before giving up, in tiles.
enum { MOST_DETOUR = 160, MOST_POCKET = 1500 };

static bool might_slide(const Terrain *terrain, int marker, int step)
{
    return !terrain->ground[marker - step].solid && !terrain->ground[marker + step].stops_walls;
}

int marker_claims(const Terrain *terrain, int marker, int out[MAX_CLAIMS])
{
    int count = 0;
    out[count++] = marker;
    for (int side = 0; side < 4; side++) {
        int step = terrain->steps[side];
        if (might_slide(terrain, marker, step) || might_slide(terrain, marker, -step))
            out[count++] = marker + step;
        if (might_slide(terrain, marker, step) && !terrain->ground[marker + 2 * step].stops_walls)
            out[count++] = marker + 2 * step;
    }
    return count;
}

typedef struct {
    Walker *walker;
    const Walk *walk;
    int wall, rest;
    bool within_reach; // keep to where the player can get now, and not to where is sure for ever
    int claims[MAX_CLAIMS];
    int claim_count;
} Detour;

static bool might_ever_be_open(const Terrain *terrain, const Walk *walk, int tile)
{
    uint8_t flags = walk->spots[tile].flags;
    return !terrain->ground[tile].solid && (!(flags & SPOT_WALL) || flags & SPOT_MARKED);
}

static bool is_usable(const Detour *detour, int tile)
{
    const Terrain *terrain = detour->walker->terrain;
    Spot spot = detour->walk->spots[tile];
    if (tile == detour->rest || terrain->ground[tile].victory || terrain->ground[tile].scripted)
        return false;
    if (detour->within_reach)
        return spot.flags & SPOT_IN_REACH;
    for (int i = 0; i < detour->claim_count; i++)
        spot.claims -= detour->claims[i] == tile;
    return spot.claims == 0 && !(spot.flags & SPOT_INTACT) && !terrain->ground[tile].hemmed &&
           might_ever_be_open(terrain, detour->walk, tile) &&
           !ground_is_locked(&terrain->ground[tile], detour->walk->keys);
}

// Whether the tiles round the resting place are joined without it.
static bool has_detour(const Detour *detour)
{
    Walker *walker = detour->walker;
    const Terrain *terrain = walker->terrain;
    int ends[4];
    int end_count = 0;
    for (int side = 0; side < 4; side++) {
        int next = detour->rest + terrain->steps[side];
        if (terrain->ground[next].scripted && next != detour->wall)
            return false;
        if (detour->within_reach ? is_usable(detour, next)
                                 : might_ever_be_open(terrain, detour->walk, next))
            ends[end_count++] = next;
    }
    if (end_count < 2 || !is_usable(detour, ends[0]))
        return end_count < 2;
    int count = 1;
    int missing = end_count - 1;
    walker->queue[0] = ends[0];
    walker->visits[ends[0]] = ++walker->visit;
    for (int head = 0; head < count && count < MOST_DETOUR && missing > 0; head++) {
        for (int side = 0; side < 4; side++) {
            int next = walker->queue[head] + terrain->steps[side];
            if (walker->visits[next] == walker->visit || !is_usable(detour, next))
                continue;
            walker->visits[next] = walker->visit;
            walker->queue[count++] = next;
            for (int i = 1; i < end_count; i++)
                missing -= ends[i] == next;
        }
    }
    walker->work += count;
    return missing == 0;
}

// No other wall can meet this one, and it stops where it buries nothing and bars no way.
static bool is_harmless(Walker *walker, const Walk *walk, Push push)
{
    const Terrain *terrain = walker->terrain;
    Detour detour = {.walker = walker, .walk = walk, .wall = push.wall};
    detour.rest = push_resting_place(terrain, walk, push);
    detour.claim_count = marker_claims(terrain, push.wall, detour.claims);
    for (int i = 0; i < detour.claim_count; i++)
        if (walk->spots[detour.claims[i]].claims > 1)
            return false;
    const Ground *buried = &terrain->ground[detour.rest];
    bool holds_something = ground_is_worth_a_visit(terrain, buried);
    return !terrain->ground[push.wall].is_switch && !buried->wins &&
           (!holds_something || walk->spots[detour.rest].flags & SPOT_SEEN) && has_detour(&detour);
}

// All that lies behind the wall has no other way in, so this push is the only one it can get.
static bool seals_pocket(Walker *walker, const Walk *walk, Push push)
{
    const Terrain *terrain = walker->terrain;
    int behind = push.wall - terrain->steps[push.side];
    int count = 1;
    if (walk->spots[push.wall].claims > 1)
        return false;
    walker->queue[0] = push.wall;
    walker->visits[push.wall] = ++walker->visit;
    for (int head = 0; head < count; head++) {
        walker->work++;
        for (int side = 0; side < 4; side++) {
            int next = walker->queue[head] + terrain->steps[side];
            if (walker->visits[next] == walker->visit || (head == 0 && next == behind) ||
                !might_ever_be_open(terrain, walk, next))
                continue;
            if (walk->spots[next].flags & SPOT_IN_REACH || count == MOST_POCKET ||
                site_at(terrain, next) & SITE_ARRIVAL)
                return false;
            walker->visits[next] = walker->visit;
            walker->queue[count++] = next;
        }
    }
    return true;
}

// Then what the push does depends on whether a shot comes first, or the other way about. A generous
// walk lets an obstacle stop a wall even after it has gone, and lets shots through a pushed wall.
static bool meets_obstacle(const Walker *walker, const Walk *walk, int marker)
{
    const Terrain *terrain = walker->terrain;
    int claims[MAX_CLAIMS];
    for (int i = terrain->target_count ? marker_claims(terrain, marker, claims) : 0; i-- > 0;) {
        if (walker->terms.generous ? ground_has_obstacle(&terrain->ground[claims[i]])
                                   : walk->spots[claims[i]].flags & SPOT_INTACT)
            return true;
        for (int side = 0; side < 4 && !walker->terms.generous; side++)
            if (walk->spots[claims[i] + terrain->steps[side]].flags & SPOT_INTACT)
                return true;
    }
    return false;
}

// Whether triggers could change what the push does, or the push sets off a risky one.
static bool meets_script(Walker *walker, const Walk *walk, Push push)
{
    const Terrain *terrain = walker->terrain;
    int claims[MAX_CLAIMS];
    if (!terrain->wiring)
        return false;
    for (int i = marker_claims(terrain, push.wall, claims); i-- > 0;)
        if (site_at(terrain, claims[i]) & ~(i == 0 ? SITE_USABLE : 0))
            return true;
    Move move = push_plain(terrain, walk, push);
    move = deed_of_push(&move);
    return deed_weigh(walker, walk, &move) == WEIGHT_RISKY;
}

bool push_is_safe(Walker *walker, const Walk *walk, Push push, bool cheaply)
{
    return !meets_obstacle(walker, walk, push.wall) && !meets_script(walker, walk, push) &&
           (is_harmless(walker, walk, push) || (!cheaply && seals_pocket(walker, walk, push)));
}

bool push_keeps_reach(Walker *walker, const Walk *walk, Push push)
{
    Detour detour = {.walker = walker, .walk = walk, .wall = push.wall, .within_reach = true};
    detour.rest = push_resting_place(walker->terrain, walk, push);
    uint8_t flags = walk->spots[detour.rest].flags;
    if (meets_script(walker, walk, push))
        return false;
    return !(flags & SPOT_IN_REACH) ||
           (!(flags & SPOT_MARKED) && !walker->terrain->ground[detour.rest].wins &&
            has_detour(&detour));
}
