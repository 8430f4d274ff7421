#include "check/script/race.h"

#include "check/script/deeds.h"

enum {
    MOST_ERRANDS = 3, // the nearest, of the places that are worth a run
    // Along an axis, running forward and sideways at once; and that in bullet time.
    LEAST_TICS_PER_TILE = 3,
    LEAST_SLOWED_TICS_PER_TILE = 1,
    HEAD_START_TILES = 2,
};

static const Trigger *trigger_of(const Terrain *terrain, const Walk *walk, int timer)
{
    return &terrain->wiring->triggers[progress_of(terrain, walk).timers[timer].trigger];
}

void race_pass_time(Walker *walker, Walk *walk, int tics)
{
    Timer *timers = progress_of(walker->terrain, walk).timers;
    for (int i = 0; i < walk->timer_count; i++)
        timers[i].due -= tics;
    if (tics > 0)
        progress_fire(walker, walk);
}

static int tics_after_step(const Walker *walker, const Walk *walk, int tics, int to)
{
    const Terrain *terrain = walker->terrain;
    if (level_tile(terrain->level, terrain_point(terrain, to))->kind == TILE_DOOR)
        tics = (progress_at(terrain, walk, to) & TILE_CONTROL) == DOOR_HELD_OPEN
                   ? max_int(tics, DOOR_TICS) // it may only just have begun to open
                   : tics + DOOR_TICS;
    return tics + SURE_TICS_PER_TILE;
}

// Leaves the tiles that can be run to in time in the queue, nearest first. Returns their number.
static int survey(Walker *walker, const Walk *walk)
{
    const Terrain *terrain = walker->terrain;
    int horizon = progress_horizon(walker, walk);
    int count = 1;
    walker->queue[0] = walk->player;
    walker->legs[walk->player] = (WalkLeg){0};
    walker->visits[walk->player] = ++walker->visit;
    for (int head = 0; head < count; head++, walker->work += 2) {
        int tile = walker->queue[head];
        for (int side = 0; side < 4 && !terrain->ground[tile].victory; side++) {
            int next = tile + terrain->steps[side];
            int lands;
            Passage passage = passage_between(walker, walk, tile, next, &lands);
            if (passage == PASSAGE_SHUT || passage == PASSAGE_DEED ||
                walker->visits[lands] == walker->visit)
                continue;
            int tics = tics_after_step(walker, walk, walker->legs[tile].tics, next);
            if (tics >= horizon)
                continue;
            walker->visits[lands] = walker->visit;
            walker->legs[lands] = (WalkLeg){.from = tile, .tics = tics};
            walker->queue[count++] = lands;
        }
    }
    return count;
}

int race_came_from(const Walker *walker, int tile)
{
    return walker->legs[tile].from;
}

static Move run_to(const Walker *walker, const Walk *walk, MoveKind kind, int tile)
{
    return (Move){.kind = (uint8_t)kind,
                  .weight = WEIGHT_RISKY,
                  .stand = walk->player,
                  .target = tile,
                  .thing = progress_first_timer(walker, walk)->trigger,
                  .tics =
                      kind == MOVE_RUN ? walker->legs[tile].tics : progress_horizon(walker, walk)};
}

// Marks the tiles that a timer will shut. Returns whether some timer does more than that.
static bool mark_gates(Walker *walker, const Walk *walk)
{
    const Terrain *terrain = walker->terrain;
    bool does_more = false;
    walker->mark++;
    for (int i = 0; i < walk->timer_count; i++) {
        const Trigger *trigger = trigger_of(terrain, walk, i);
        bool shuts = trigger->action == DO_CLOSE || trigger->action == DO_TURN_ON ||
                     trigger->action == DO_TOGGLE || trigger->action == DO_SPAWN;
        does_more |= !shuts && trigger->action != DO_OPEN && trigger->action != DO_TURN_OFF;
        for (List list = wiring_of_name(terrain->wiring, shuts ? trigger->target : 0);
             list.first < list.end; list.first++, walker->work++)
            walker->marks[wiring_named(terrain, *list.first).tile] = walker->mark;
    }
    return does_more;
}

static bool raise_to(void *context, const Move *move)
{
    Weight *most = context;
    *most = move->weight > *most ? move->weight : *most;
    return false;
}

// What lies on the near side of every gate can be left until afterwards, unless it is another race.
static bool is_errand(Walker *walker, const Walk *walk, int tile)
{
    const Terrain *terrain = walker->terrain;
    const Ground *ground = &terrain->ground[tile];
    Weight most = WEIGHT_NONE;
    for (int side = 0; side < 4; side++)
        if (terrain->ground[tile + terrain->steps[side]].scripted)
            deeds_list(walker, walk, tile, side, raise_to, &most);
    if (!walker->legs[tile].is_beyond)
        return most == WEIGHT_RISKY;
    return most != WEIGHT_NONE || (!(walk->spots[tile].flags & SPOT_SEEN) &&
                                   (ground->secrets || ground->treasure || ground->supplies));
}

// One waits in a doorway, which holds the door, or just past anything else.
static bool is_place_to_wait(const Walker *walker, int tile)
{
    int from = walker->legs[tile].from;
    if (walker->marks[tile] == walker->mark)
        return site_at(walker->terrain, tile) & SITE_DOOR;
    return walker->marks[from] == walker->mark && !(site_at(walker->terrain, from) & SITE_DOOR);
}

static bool offer_in_time(void *context, const Move *listed)
{
    Move move = *listed;
    move.tics = DEED_TICS;
    move_offer(context, &move);
    return false;
}

// Of the first `count` tiles in the queue, on one side of the gates.
static void list_errands(Walker *walker, const Walk *walk, int count, bool is_beyond)
{
    const Terrain *terrain = walker->terrain;
    int errands = 0;
    unsigned endings = 0;
    for (int i = 1; i < count; i++) {
        int tile = walker->queue[i];
        const Ground *ground = &terrain->ground[tile];
        if (walker->legs[tile].is_beyond != is_beyond)
            continue;
        bool wins = ground->wins & ~endings && !ground->boss;
        if (!wins && (errands == MOST_ERRANDS || !is_errand(walker, walk, tile)))
            continue;
        endings |= wins ? ground->wins : 0;
        errands += !wins;
        Move move = run_to(walker, walk, MOVE_RUN, tile);
        move.is_beyond = is_beyond;
        move_offer(walker, &move);
    }
}

// The likeliest to be of use come first.
static void list_runs(Walker *walker, const Walk *walk)
{
    int count = survey(walker, walk);
    walker->legs[walk->player].is_beyond = mark_gates(walker, walk) || walk->is_beyond;
    for (int i = 1; i < count; i++) {
        WalkLeg *leg = &walker->legs[walker->queue[i]];
        leg->is_beyond =
            walker->legs[leg->from].is_beyond || walker->marks[walker->queue[i]] == walker->mark;
    }
    for (int side = 0; side < 4 && DEED_TICS < progress_horizon(walker, walk); side++)
        deeds_list(walker, walk, walk->player, side, offer_in_time, walker);
    list_errands(walker, walk, count, true);
    for (int i = count; i-- > 0;) {
        Move move = run_to(walker, walk, MOVE_WAIT, walker->queue[i]);
        if (i == 0 || is_place_to_wait(walker, move.target))
            move_offer(walker, &move);
    }
    list_errands(walker, walk, count, false);
}

// Each timer may run out next, with the player anywhere: so where it is now, or in any doorway.
static void list_expiries(Walker *walker, const Walk *walk)
{
    const Terrain *terrain = walker->terrain;
    for (int i = 0; i < walk->timer_count; i++) {
        const Trigger *trigger = trigger_of(terrain, walk, i);
        Move move = {.kind = MOVE_WAIT,
                     .weight = WEIGHT_RISKY,
                     .stand = walk->player,
                     .target = walk->player,
                     .trigger = (int)(trigger - terrain->wiring->triggers) + 1};
        move_offer(walker, &move);
        for (List list =
                 wiring_of_name(terrain->wiring, trigger->action == DO_CLOSE ? trigger->target : 0);
             list.first < list.end; list.first++) {
            move.target = wiring_named(terrain, *list.first).tile;
            if (site_at(terrain, move.target) & SITE_DOOR &&
                walk->spots[move.target].flags & SPOT_IN_REACH)
                move_offer(walker, &move);
        }
    }
}

void race_list(Walker *walker, const Walk *walk)
{
    if (walker->terms.generous)
        list_expiries(walker, walk);
    else if (walk->timer_count > 0)
        list_runs(walker, walk);
}

void race_make(Walker *walker, Walk *walk, const Move *move)
{
    Timer *timers = progress_of(walker->terrain, walk).timers;
    walk->player = move->target;
    walk->is_beyond = move->is_beyond;
    walker->reach_is_stale = true;
    walker->player_is_anywhere = walker->terms.generous;
    for (int i = 0; walker->terms.generous && i < walk->timer_count; i++)
        timers[i].due = timers[i].trigger == move->trigger - 1 ? 0 : timers[i].due;
    race_pass_time(walker, walk, move->tics);
    progress_fire(walker, walk);
}

bool race_works(Walker *walker, Walk *walk, Move *move)
{
    if (!walk_is_racing(walker, walk))
        return false;
    survey(walker, walk);
    if (walker->visits[move->target] != walker->visit)
        return false;
    *move = run_to(walker, walk, move->kind, move->target);
    return true;
}

// Through all but what is solid for ever, and diagonally too. False if there may be a short cut.
static bool spread_at_top_speed(Walker *walker, int from, int tiles)
{
    const Terrain *terrain = walker->terrain;
    int count = 1;
    walker->queue[0] = from;
    walker->legs[from].tics = 0;
    walker->visits[from] = ++walker->visit;
    for (int head = 0; head < count && walker->legs[walker->queue[head]].tics < tiles; head++) {
        int tile = walker->queue[head];
        walker->work += 2;
        for (Direction way = EAST; way < NO_DIRECTION; way++) {
            int next = terrain_toward(terrain, tile, way);
            if (site_at(terrain, next) & SITE_DEPARTURE)
                return false;
            if (walker->visits[next] == walker->visit || terrain->ground[next].solid)
                continue;
            walker->visits[next] = walker->visit;
            walker->legs[next].tics = walker->legs[tile].tics + 1;
            walker->queue[count++] = next;
        }
    }
    return true;
}

void race_rule_out(Walker *walker, Walk *walk)
{
    const Terrain *terrain = walker->terrain;
    const Wiring *wiring = terrain->wiring;
    Timer *timers = progress_of(terrain, walk).timers;
    int pace = wiring->has_bullet_time ? LEAST_SLOWED_TICS_PER_TILE : LEAST_TICS_PER_TILE;
    bool any = false;
    for (int i = 0; i < walk->timer_count && !wiring->teleports_from_afar; i++) {
        const Trigger *trigger = trigger_of(terrain, walk, i);
        bool is_too_far =
            trigger->action == DO_CLOSE &&
            spread_at_top_speed(walker, walk->player, timers[i].due / pace + HEAD_START_TILES);
        for (List list = wiring_of_name(wiring, trigger->target);
             is_too_far && list.first < list.end; list.first++)
            is_too_far = walker->visits[wiring_named(terrain, *list.first).tile] != walker->visit;
        // One that is to be opened in the meantime must be barred after that.
        for (int other = 0; is_too_far && other < i; other++)
            is_too_far = timers[other].due == 0;
        timers[i].due = is_too_far ? 0 : timers[i].due;
        any |= is_too_far;
    }
    if (any)
        progress_fire(walker, walk);
}
