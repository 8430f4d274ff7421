// Turns a list of moves into steps from tile to tile, fetching only what the moves need.
#include <stdlib.h>

#include "check/route.h"
#include "check/script/deeds.h"
#include "check/script/race.h"

// Each leg is the shortest that picks up whichever it needs of so many missing keys. One that needs
// others goes by the nearest. A state is a tile times KEY_SETS, plus a bit for each of those held.
enum { KEYS_WEIGHED = 2, KEY_SETS = 1 << KEYS_WEIGHED };

// What is fetched before each push, in case the wall cuts it off.
typedef enum { FETCH_NOTHING, FETCH_KEYS, FETCH_ALL, FETCH_COUNT } Fetch;

typedef struct {
    Walker *walker;
    Walk walk;
    Route *route;
    int *queue;
    int *came_from; // the state before, plus 1; all 0 between legs
    const Move *move;
    Fetch fetch;
    int switch_tile; // from which a switch that has been pushed free is thrown
    bool stays;      // within what can be freely walked back from
    int wet_tics;    // on a floor that hurts, until it next does
    bool has_drowned;
} Tracer;

typedef bool Wanted(const Tracer *tracer, int tile);

static bool is_stand(const Tracer *tracer, int tile)
{
    return tile == tracer->move->stand;
}

static bool is_door_of_shot(const Tracer *tracer, int tile)
{
    return tile == tracer->move->door;
}

static bool is_exit(const Tracer *tracer, int tile)
{
    return tracer->walker->terrain->ground[tile].wins || tile == tracer->switch_tile;
}

static bool has_new_key(const Tracer *tracer, int tile)
{
    const Terrain *terrain = tracer->walker->terrain;
    return !terrain->ground[tile].victory &&
           terrain_keys(terrain, tile, false) & terrain->locks & ~tracer->walk.keys;
}

// A sentry that the wall would slide over is among them.
static bool is_fetched_before_push(const Tracer *tracer, int tile)
{
    const Terrain *terrain = tracer->walker->terrain;
    const Ground *ground = &terrain->ground[tile];
    const Move *move = tracer->move;
    int step = terrain->steps[move->side];
    bool on_track =
        move->slide && (tile == move->target + step || tile == move->target + move->slide * step);
    uint8_t flags = tracer->walk.spots[tile].flags;
    return !(flags & SPOT_SEEN) && ((on_track && flags & SPOT_INTACT) ||
                                    (tracer->fetch >= FETCH_KEYS && has_new_key(tracer, tile)) ||
                                    (tracer->fetch >= FETCH_ALL && ground->supplies));
}

static bool has_supplies(const Tracer *tracer, int tile)
{
    return tracer->walker->terrain->ground[tile].supplies &&
           !(tracer->walk.spots[tile].flags & SPOT_SEEN);
}

static bool helps_to_pay(const Tracer *tracer, int tile)
{
    const Cost *cost = &tracer->move->cost;
    const Loadout *before = &tracer->walk.loadout;
    if (!has_supplies(tracer, tile))
        return false;
    Walk after = tracer->walk;
    walk_take(tracer->walker, &after, tile);
    bool helps = before->health <= cost->health && after.loadout.health > before->health;
    for (int kind = 0; kind < MOST_AMMUNITIONS; kind++)
        helps |= loadout_rounds_in_a_fight(before, kind) < cost->rounds[kind] &&
                 after.loadout.rounds[kind] > before->rounds[kind];
    int weapon = tracer->move->weapon;
    return helps || loadout_owns(&after.loadout, weapon) != loadout_owns(before, weapon);
}

static void spend_time(Tracer *tracer, int tics)
{
    const Terrain *terrain = tracer->walker->terrain;
    int tile = tracer->walk.player;
    int16_t *health = &tracer->walk.loadout.health;
    if (!(site_at(terrain, tile) & SITE_HARM) ||
        progress_at(terrain, &tracer->walk, tile) & TILE_OFF) {
        tracer->wet_tics = 0;
        return;
    }
    for (tracer->wet_tics -= tics; tracer->wet_tics < 0 && *health > 0;
         tracer->wet_tics += HARM_TICS)
        *health -= level_tile(terrain->level, terrain_point(terrain, tile))->harm;
    tracer->has_drowned |= *health <= 0;
}

static void step_onto(Tracer *tracer, int tile)
{
    const Terrain *terrain = tracer->walker->terrain;
    if (level_tile(terrain->level, terrain_point(terrain, tile))->kind == TILE_DOOR)
        spend_time(tracer, DOOR_TICS);
    Route *route = tracer->route;
    Spot *spot = &tracer->walk.spots[tile];
    if (!(spot->flags & SPOT_SEEN))
        walk_take(tracer->walker, &tracer->walk, tile);
    spot->flags = (spot->flags | SPOT_SEEN) & ~SPOT_INTACT;
    tracer->walk.player = tile;
    spend_time(tracer, SURE_TICS_PER_TILE);
    Point *tiles = array_grow(route->tiles, route->count, sizeof *tiles);
    tracer->walker->out_of_memory |= !tiles;
    if (tiles) {
        route->tiles = tiles;
        tiles[route->count++] = terrain_point(tracer->walker->terrain, tile);
    }
}

// Where a step that way ends, or 0 if it cannot be taken without a deed.
static int landing(const Tracer *tracer, int tile, int side)
{
    const Terrain *terrain = tracer->walker->terrain;
    int next = tile + terrain->steps[side];
    if (!terrain->ground[tile].scripted && !terrain->ground[next].scripted)
        return next;
    Passage passage = passage_between(tracer->walker, &tracer->walk, tile, next, &next);
    return passage == PASSAGE_FREE || (passage == PASSAGE_ONE_WAY && !tracer->stays) ? next : 0;
}

// By way of the tile that teleports there, if it takes one.
static void step_to(Tracer *tracer, int tile)
{
    const Terrain *terrain = tracer->walker->terrain;
    int from = tracer->walk.player;
    int by = 0;
    for (int side = 0; terrain->wiring && side < 4 && by != tile; side++)
        by = landing(tracer, from, side) == tile ? from + terrain->steps[side] : by;
    if (by && by != tile)
        step_onto(tracer, by);
    step_onto(tracer, tile);
}

// Turns a bit for each lock into a bit for each of the first keys that are missing.
static int key_set(unsigned keys, unsigned missing)
{
    int set = 0;
    for (int i = 0; i < KEYS_WEIGHED; i++, missing &= missing - 1)
        set |= keys & missing & -missing ? 1 << i : 0;
    return set;
}

// Returns the nearest wanted state, or -1. `count` is how many are in the queue.
static int spread(const Tracer *tracer, Wanted *is_wanted, int *count)
{
    const Terrain *terrain = tracer->walker->terrain;
    *count = 1;
    unsigned missing = terrain->locks & terrain->keys & ~tracer->walk.keys;
    tracer->queue[0] = tracer->walk.player * KEY_SETS;
    tracer->came_from[tracer->queue[0]] = tracer->queue[0] + 1;
    for (int head = 0; head < *count; head++) {
        int tile = tracer->queue[head] / KEY_SETS;
        int held = tracer->queue[head] % KEY_SETS;
        if (is_wanted(tracer, tile))
            return tracer->queue[head];
        for (int side = 0; side < 4 && !terrain->ground[tile].victory; side++) {
            int next = landing(tracer, tile, side);
            const Ground *ground = &terrain->ground[next];
            int state =
                next * KEY_SETS + (ground->has_keys
                                       ? held | key_set(terrain_keys(terrain, next, false), missing)
                                       : held);
            if (!tracer->came_from[state] && walk_has_room(tracer->walker, &tracer->walk, next) &&
                (!ground_is_locked(ground, tracer->walk.keys) ||
                 held & key_set(1U << ground->lock, missing))) {
                tracer->came_from[state] = tracer->queue[head] + 1;
                tracer->queue[(*count)++] = state;
            }
        }
    }
    return -1;
}

static bool go_to(Tracer *tracer, Wanted *is_wanted)
{
    int count;
    int end = spread(tracer, is_wanted, &count);
    int first = tracer->queue[0];
    int ahead = end;
    for (int state = end, before; end >= 0 && state != first; state = before) { // turns the links
        before = tracer->came_from[state] - 1;
        tracer->came_from[state] = ahead + 1;
        ahead = state;
    }
    for (int state = ahead, last = first; end >= 0 && last != end;
         state = tracer->came_from[state] - 1)
        step_to(tracer, (last = state) / KEY_SETS);
    for (int i = 0; i < count; i++)
        tracer->came_from[tracer->queue[i]] = 0;
    return end >= 0;
}

// For what is fetched on the off chance, and must not be a step that cannot be taken back.
static bool fetch(Tracer *tracer, Wanted *is_wanted)
{
    tracer->stays = true;
    bool is_found = go_to(tracer, is_wanted);
    tracer->stays = false;
    return is_found;
}

// Dry-shod if it can; and past what a safe trigger has put in the way if it must.
static bool get_through_script(Tracer *tracer, Wanted *is_wanted)
{
    Walker *walker = tracer->walker;
    bool wades = walker->terms.wades;
    walker->terms.wades = false;
    bool is_found = go_to(tracer, is_wanted);
    walker->terms.wades = wades;
    is_found = is_found || (wades && go_to(tracer, is_wanted));
    walker->is_lenient = true;
    is_found = is_found || go_to(tracer, is_wanted);
    walker->is_lenient = false;
    return is_found;
}

static bool get_to(Tracer *tracer, Wanted *is_wanted)
{
    if (tracer->walker->terrain->wiring)
        return get_through_script(tracer, is_wanted);
    while (!go_to(tracer, is_wanted))
        if (!go_to(tracer, has_new_key))
            return false;
    return true;
}

static void add_move(Tracer *tracer, const Move *move)
{
    const Terrain *terrain = tracer->walker->terrain;
    Route *route = tracer->route;
    RouteMove *moves = array_grow(route->moves, route->move_count, sizeof *moves);
    tracer->walker->out_of_memory |= !moves;
    if (!moves)
        return;
    route->moves = moves;
    moves[route->move_count++] =
        (RouteMove){.step = route->count - 1,
                    .kind = move->kind,
                    .weapon = move->weapon,
                    .target = terrain_point(terrain, move->target),
                    .door = move->door ? terrain_point(terrain, move->door) : NO_TILE,
                    .position = move->position,
                    .angle = move->angle,
                    .cost = move->cost,
                    .event = move->event,
                    .thing = move->thing,

                    .is_remote = move->is_remote};
}

static void make(Tracer *tracer, const Move *move)
{
    uint8_t earned = tracer->walk.earned;
    move_make(tracer->walker, &tracer->walk, move);
    if (move->kind == MOVE_PUSH && tracer->walk.earned != earned)
        tracer->switch_tile =
            move->target + (move->slide - 1) * tracer->walker->terrain->steps[move->side];
}

static bool run(Tracer *tracer, Move *move)
{
    Walker *walker = tracer->walker;
    int count = 0;
    if (!race_works(walker, &tracer->walk, move))
        return false;
    for (int tile = move->target; tile != move->stand; tile = race_came_from(walker, tile))
        tracer->queue[count++] = tile;
    while (count-- > 0)
        step_to(tracer, tracer->queue[count]);
    return true;
}

static bool get_ready(Tracer *tracer, const Move *move)
{
    Walk *walk = &tracer->walk;
    bool may_cut_off =
        move->kind == MOVE_PUSH || (move->weight == WEIGHT_RISKY && !walk->timer_count);
    while (may_cut_off && fetch(tracer, is_fetched_before_push))
        continue;
    // What a gunfight takes is a matter of luck, so it is begun with all that can be had.
    while ((move->kind == MOVE_FIGHT || move->is_remote) &&
           !weapon_stabs(tracer->walker->terrain->content, move->weapon) &&
           fetch(tracer, has_supplies))
        continue;
    while (!loadout_can_pay(&walk->loadout, &move->cost) ||
           !loadout_owns(&walk->loadout, move->weapon))
        if (!fetch(tracer, helps_to_pay) && !get_to(tracer, helps_to_pay))
            return false;
    return (!move->door || move->kind == MOVE_DEED || get_to(tracer, is_door_of_shot)) &&
           get_to(tracer, is_stand);
}

// How long a fight takes is not known, so it cannot be fought on a floor that hurts.
static void make_and_note(Tracer *tracer, const Move *move)
{
    Walker *walker = tracer->walker;
    Walk *walk = &tracer->walk;
    bool is_quick =
        move_is_scripted(move) && move->event != WHEN_KILLED && move->event != WHEN_HURT;
    add_move(tracer, move);
    if (move->kind == MOVE_DEED && move->event == WHEN_ENTERED)
        step_onto(tracer, move->target);
    else
        spend_time(tracer, move->kind == MOVE_WAIT ? move->tics : is_quick ? DEED_TICS : INT16_MAX);
    int last = walk->player;
    make(tracer, move);
    spend_time(tracer, walker->waited);
    if (walk->player != last)
        step_onto(tracer, walk->player);
    if (!walker->out_of_memory)
        tracer->route->moves[tracer->route->move_count - 1].is_race = walk->timer_count > 0;
}

static bool follow(Tracer *tracer, const Move *moves, int count, bool made)
{
    Walk *walk = &tracer->walk;
    int start = walk->player;
    for (int i = 0; made && i < count; i++)
        make(tracer, &moves[i]);
    tracer->route->is_race = walk->timer_count > 0;
    step_onto(tracer, start);
    for (int i = 0; !made && i < count; i++) {
        Move move = moves[i];
        tracer->move = &moves[i];
        if (move.kind == MOVE_RUN || move.kind == MOVE_WAIT ? !run(tracer, &move)
                                                            : !get_ready(tracer, &move))
            return false;
        make_and_note(tracer, &move);
    }
    return (walk->is_over || walk->earned >> ENDING_VICTORY & 1 || get_to(tracer, is_exit)) &&
           !tracer->has_drowned;
}

bool route_trace(Route *out, Walker *walker, const Move *moves, int count, bool made)
{
    size_t states = (size_t)walker->terrain->size * KEY_SETS;
    int *queue = malloc(states * sizeof *queue);
    int *came_from = calloc(states, sizeof *came_from);
    walker->out_of_memory |= !queue || !came_from;
    bool found = false;
    for (Fetch extra = 0; queue && came_from && !found && extra < (made ? 1 : FETCH_COUNT);
         extra++) {
        Tracer tracer = {
            .walker = walker, .route = out, .queue = queue, .came_from = came_from, .fetch = extra};
        walker->out_of_memory |= !walk_start(&tracer.walk, walker);
        found = tracer.walk.spots && follow(&tracer, moves, count, made);
        free(tracer.walk.spots);
        if (!found)
            route_free(out);
    }
    free(queue);
    free(came_from);
    return !walker->out_of_memory;
}
