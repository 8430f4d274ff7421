#include "check/push.h"

#include "check/fights.h"
#include "check/script/deeds.h"
#include "check/script/race.h"

enum { MOST_SLIDE = 2, MOST_RACE_TILES = 400, SLIDE_TICS = 256 };

void marker_count_claims(const Terrain *terrain, Walk *walk, int marker, int change)
{
    int claims[MAX_CLAIMS];
    for (int i = marker_claims(terrain, marker, claims); i-- > 0;)
        walk->spots[claims[i]].claims += change;
}

int push_resting_place(const Terrain *terrain, const Walk *walk, Push push)
{
    int rest = push.wall;
    for (int moved = 0; moved < MOST_SLIDE; moved++) {
        int next = rest + terrain->steps[push.side];
        if (terrain->ground[next].stops_walls ||
            walk->spots[next].flags & (SPOT_WALL | SPOT_INTACT) ||
            (terrain->ground[next].scripted && progress_fills(terrain, walk, next)))
            break;
        rest = next;
    }
    return rest;
}

// Such an enemy may have stopped on the track. Where the player can get at it, it can be killed,
// but under the classic rules its body is as much in the way.
static bool might_meet_a_patrol(const Terrain *terrain, const Walk *walk, Push push, int rest)
{
    for (int tile = rest; tile != push.wall; tile -= terrain->steps[push.side])
        if (terrain->ground[tile].beat && !(walk->spots[tile].flags & SPOT_IN_REACH &&
                                            rules_have(terrain->rules, MEND_SWEEP_CORPSES)))
            return true;
    return false;
}

bool push_is_possible(Walker *walker, const Walk *walk, Push push)
{
    const Terrain *terrain = walker->terrain;
    int step = terrain->steps[push.side];
    uint8_t flags = walk->spots[push.wall].flags;
    if (!(flags & SPOT_WALL && flags & SPOT_MARKED) ||
        !(walk->spots[push.wall - step].flags & SPOT_IN_REACH))
        return false;
    int rest = push_resting_place(terrain, walk, push);
    if (!walker->terms.generous && might_meet_a_patrol(terrain, walk, push, rest)) {
        walker->met_a_doubt = true;
        return false;
    }
    if (rest != push.wall + step || walker->terms.generous)
        return rest != push.wall;
    const Ground *stopper = &terrain->ground[rest + step];
    uint8_t state = walk->spots[rest + step].flags;
    return stopper->stops_walls || !(state & SPOT_INTACT) ||
           (!(state & SPOT_HURT) && (!stopper->sentry || sentry_stays(walker, walk, rest + step)));
}

Move push_plain(const Terrain *terrain, const Walk *walk, Push push)
{
    int step = terrain->steps[push.side];
    return (Move){.kind = MOVE_PUSH,
                  .side = (uint8_t)push.side,
                  .slide = (uint8_t)((push_resting_place(terrain, walk, push) - push.wall) / step),
                  .target = push.wall,
                  .stand = push.wall - step};
}

// Whether there may be a way round to the second tile of the track, while the wall is on the first.
static bool might_outrun(Walker *walker, const Walk *walk, Push push)
{
    const Terrain *terrain = walker->terrain;
    int step = terrain->steps[push.side];
    int count = 1;
    walker->queue[0] = push.wall + 2 * step;
    if (!(walk->spots[walker->queue[0]].flags & SPOT_IN_REACH))
        return false;
    walker->visits[walker->queue[0]] = walker->visits[push.wall + step] = ++walker->visit;
    for (int head = 0; head < count; head++, walker->work++) {
        for (int side = 0; side < 4; side++) {
            int next = walker->queue[head] + terrain->steps[side];
            if (next == push.wall - step || count == MOST_RACE_TILES ||
                site_at(terrain, next) & SITE_ARRIVAL)
                return true;
            if (walker->visits[next] != walker->visit && walk->spots[next].flags & SPOT_IN_REACH) {
                walker->visits[next] = walker->visit;
                walker->queue[count++] = next;
            }
        }
    }
    return false;
}

int push_outcomes(Walker *walker, const Walk *walk, Push push, Move out[MAX_PUSH_OUTCOMES])
{
    const Terrain *terrain = walker->terrain;
    int count = 0;
    Move move = out[count++] = push_plain(terrain, walk, push);
    if (move.slide < MOST_SLIDE || (walker->met_a_doubt && !walker->terms.generous))
        return count;
    int rest = push.wall + MOST_SLIDE * terrain->steps[push.side];
    bool outruns = might_outrun(walker, walk, push);
    walker->met_a_doubt |= outruns;
    if (!walker->terms.generous)
        return count;
    move.is_tricky = true;
    if (outruns || ground_has_obstacle(&terrain->ground[rest]) || terrain->ground[rest].beat ||
        terrain->ground[rest].scripted) {
        out[count] = move;
        out[count++].slide = 1;
    }
    for (int turn = -1; outruns && turn <= 1; turn++) {
        move.stand = rest + terrain->steps[wrap_int(push.side + turn, 4)];
        if (walk->spots[move.stand].flags & SPOT_IN_REACH)
            out[count++] = move;
    }
    return count;
}

// A switch can be thrown once it has left its marker.
static unsigned endings_freed(Walker *walker, const Walk *walk, const Move *move, int rest)
{
    const Terrain *terrain = walker->terrain;
    if (!terrain->ground[move->target].is_switch)
        return 0;
    bool works =
        !(walk->spots[rest].flags & SPOT_MARKED) &&
        terrain_switch_works(terrain, terrain_point(terrain, move->target), 2 * move->side);
    walker->met_a_doubt |= !works;
    return works || walker->terms.generous
               ? 1U << terrain_switch_ending(terrain, move->target, move->stand)
               : 0;
}

// Whoever began where the wall comes to rest has left, or has had what it dropped swept aside.
static void allow_for_drops(Walker *walker, Walk *walk, int rest)
{
    const Ground *ground = &walker->terrain->ground[rest];
    if (!(ground->kills || ground->still) || walk->spots[rest].flags & SPOT_SEEN)
        return;
    walker->met_a_doubt |= ground->has_keys;
    if (walker->terms.generous)
        walk_take(walker, walk, rest);
}

void push_make(Walker *walker, Walk *walk, const Move *move)
{
    const Terrain *terrain = walker->terrain;
    int rest = move->target + move->slide * terrain->steps[move->side];
    walk->spots[move->target].flags &= (uint8_t) ~(SPOT_WALL | SPOT_MARKED);
    walk->spots[rest].flags = (walk->spots[rest].flags | SPOT_WALL) & ~SPOT_IN_REACH;
    walk_remember(walk, move->target, SPOT_WALL | SPOT_MARKED, 0);
    walk_remember(walk, rest, 0, SPOT_WALL);
    marker_count_claims(terrain, walk, move->target, -1);
    allow_for_drops(walker, walk, rest);
    walk->found[GOAL_SECRETS]++;
    walk->earned |= endings_freed(walker, walk, move, rest);
    if (site_at(terrain, move->target) & SITE_USABLE) {
        Move use = deed_of_push(move);
        deed_weigh(walker, walk, &use);
        deed_make(walker, walk, &use);
        if (walk_is_racing(walker, walk))
            race_pass_time(walker, walk, SLIDE_TICS);
    }
}

bool push_works(Walker *walker, Walk *walk, Move *move)
{
    Push push = {move->target, move->side};
    *move = push_plain(walker->terrain, walk, push);
    return push_is_possible(walker, walk, push);
}
