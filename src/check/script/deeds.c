#include "check/script/deeds.h"

#include "check/fights.h"
#include "check/push.h"
#include "check/script/race.h"

static Inquest weigh(Walker *walker, const Walk *walk, const Move *move)
{
    Inquest inquest = {.walker = walker, .seen = walk, .move = move};
    causes_go_through(&inquest);
    return inquest;
}

static Move deed(TriggerEvent event, int stand, int target)
{
    return (Move){.kind = MOVE_DEED, .event = (uint8_t)event, .stand = stand, .target = target};
}

static Weight weight_of(Walker *walker, const Walk *walk, Move move)
{
    return weigh(walker, walk, &move).weight;
}

Move deed_of_push(const Move *push)
{
    return deed(WHEN_USED, push->stand, push->target);
}

// The least that keeps a walk from passing it by.
static Weight weight_that_stops(const Walker *walker)
{
    return walker->is_lenient ? WEIGHT_RISKY : WEIGHT_BULK;
}

// Under the classic rules a player who looks away picks nothing up.
static bool is_picked_up_in_passing(const Walker *walker, const Thing *thing)
{
    const ItemDef *def = item_def(walker->terrain->content, thing->kind);
    return !walker->terms.generous ||
           (rules_have(walker->terrain->rules, MEND_TOUCH_PICKUPS) && pickup_is_always_taken(def));
}

// A sure walk passes no enemy without killing it, but for one whose death ends the level.
static bool thing_is_in_the_way(Walker *walker, const Walk *walk, const Thing *thing, int tile)
{
    const Terrain *terrain = walker->terrain;
    Move move = deed(thing->type == THING_ITEM ? WHEN_TAKEN : WHEN_KILLED, tile, tile);
    move.thing = thing_number(terrain, thing);
    if (progress_of_thing(terrain, walk, thing) & THING_LEFT_KEYS)
        return !walker->terms.generous &&
               weight_of(walker, walk, deed(WHEN_TAKEN, tile, tile)) >= weight_that_stops(walker);
    if (!progress_has(terrain, walk, thing) ||
        !thing_can_have_event(terrain->content, thing, move.event, terrain->difficulty))
        return false;
    if (thing->type == THING_ENEMY)
        return !walker->terms.generous && !thing_wins_by_dying(terrain->content, thing) &&
               weight_of(walker, walk, move) >= weight_that_stops(walker);
    if (!pickup_can_be_taken(walker, walk, thing)) // there is no telling whether it would be
        return pickup_weight(walker, walk, thing) == WEIGHT_RISKY;
    return is_picked_up_in_passing(walker, thing) &&
           weight_of(walker, walk, move) >= weight_that_stops(walker);
}

// Whether something there must be dealt with first. A door cannot be opened without using it.
static bool is_in_the_way(Walker *walker, const Walk *walk, int tile)
{
    const Terrain *terrain = walker->terrain;
    unsigned state = progress_at(terrain, walk, tile);
    if (!(~site_at(terrain, tile) & (SITE_DOOR | SITE_USABLE)) &&
        (state & TILE_CONTROL) == DOOR_FREE && !(walker->terms.generous && state & TILE_USED) &&
        weight_of(walker, walk, deed(WHEN_USED, tile, tile)) >= weight_that_stops(walker))
        return true;
    for (const Thing *thing = NULL; (thing = wiring_thing(terrain, tile, thing));)
        if (thing_is_in_the_way(walker, walk, thing, tile))
            return true;
    return false;
}

static bool has_room(const Walker *walker, const Walk *walk, int tile)
{
    return walk_has_room(walker, walk, tile) &&
           !ground_is_locked(&walker->terrain->ground[tile], walk->keys);
}

static bool is_clear(Walker *walker, const Walk *walk, int tile)
{
    return has_room(walker, walk, tile) && !is_in_the_way(walker, walk, tile);
}

static bool can_step_back(Walker *walker, const Walk *walk, int from, int to)
{
    return !walker->terrain->ground[from].scripted ||
           (is_clear(walker, walk, from) &&
            weight_of(walker, walk, deed(WHEN_ENTERED, to, from)) < weight_that_stops(walker));
}

Passage passage_between(Walker *walker, const Walk *walk, int from, int to, int *lands)
{
    const Ground *ground = walker->terrain->ground;
    if (ground[to].solid ||
        !(ground[to].scripted ? is_clear(walker, walk, to) : has_room(walker, walk, to)))
        return PASSAGE_SHUT;
    if (lands)
        *lands = to;
    if (!(site_at(walker->terrain, to) & SITE_PLATE))
        return !ground[from].scripted || can_step_back(walker, walk, from, to) ? PASSAGE_FREE
                                                                               : PASSAGE_ONE_WAY;
    Move move = deed(WHEN_ENTERED, from, to);
    Inquest inquest = weigh(walker, walk, &move);
    if (lands && inquest.arrival)
        *lands = inquest.arrival;
    if (inquest.weight < weight_that_stops(walker))
        return can_step_back(walker, walk, from, to) ? PASSAGE_FREE : PASSAGE_ONE_WAY;
    return !inquest.does_more && is_clear(walker, walk, inquest.arrival) ? PASSAGE_ONE_WAY
                                                                         : PASSAGE_DEED;
}

Weight deed_weigh(Walker *walker, const Walk *walk, Move *move)
{
    Inquest inquest = weigh(walker, walk, move);
    if (move->event == WHEN_ENTERED && !can_step_back(walker, walk, move->stand, move->target))
        inquest.weight = WEIGHT_RISKY;
    move->weight = (uint8_t)inquest.weight;
    move->trigger = inquest.trigger;
    move->is_tricky = inquest.has_delay;
    return inquest.weight;
}

// Whether there is so much health between the two that the blade cannot take it in one blow.
static bool can_stop_between(Walker *walker, const Thing *enemy, int high, int low)
{
    const Terrain *terrain = walker->terrain;
    walker->depends_on_difficulty = true;
    const ActorDef *def = actor_def(terrain->content, enemy->kind);
    int health = def->health[terrain->difficulty];
    if (low == 0 && def->becomes != NO_KIND && !def->wins) // a whole form is left
        return true;
    return (high - low) * health / 100 > 2 * weapon_most_damage(terrain->content, LAST_RESORT);
}

// A sure walk wounds an enemy only where it can stop there, or where it makes no odds. It kills one
// outright only if no wound on the way could spoil that.
bool deeds_list_blows(Walker *walker, const Walk *walk, Move move, DeedOffer *offer, void *context)
{
    const Terrain *terrain = walker->terrain;
    const Thing *enemy = &terrain->level->things[move.thing];
    int mark = enemy_next_mark(terrain, walk, move.thing, INT32_MAX);
    Move wound = move;
    wound.event = WHEN_HURT;
    move.event = WHEN_KILLED;
    deed_weigh(walker, walk, &move);
    if (mark == 0)
        return offer(context, &move);
    deed_weigh(walker, walk, &wound);
    int next = enemy_next_mark(terrain, walk, move.thing, mark);
    bool generous = walker->terms.generous;
    bool can_stop = generous || move.weight < WEIGHT_RISKY ||
                    (!move.is_remote && can_stop_between(walker, enemy, mark, next));
    if (can_stop && (generous || !move.is_remote) && offer(context, &wound))
        return true;
    if (generous)
        return move.weight == WEIGHT_RISKY && offer(context, &move);
    return (!can_stop || move.is_remote) &&
           (move.weight < WEIGHT_RISKY || (wound.weight < WEIGHT_RISKY && next == 0)) &&
           offer(context, &move);
}

// An exit ends the level as it is used, and a pushwall that can slide is used by pushing it.
static bool can_only_use(const Walker *walker, const Walk *walk, int tile, int side)
{
    const Terrain *terrain = walker->terrain;
    Point at = terrain_point(terrain, tile);
    uint8_t flags = walk->spots[tile].flags;
    if (flags & SPOT_WALL && flags & SPOT_MARKED)
        return walker->terms.generous || terrain->ground[tile + terrain->steps[side]].stops_walls;
    return !tile_is_exit(level_tile(terrain->level, at)) ||
           !terrain_switch_works(terrain, at, 2 * side);
}

bool deeds_list(Walker *walker, const Walk *walk, int stand, int side, DeedOffer *offer,
                void *context)
{
    const Terrain *terrain = walker->terrain;
    int tile = stand + terrain->steps[side];
    unsigned site = site_at(terrain, tile);
    Move move = deed(WHEN_USED, stand, tile);
    move.side = (uint8_t)side;
    if (site & (SITE_USABLE | SITE_THINGS) && can_only_use(walker, walk, tile, side) &&
        deed_weigh(walker, walk, &move) && offer(context, &move))
        return true;
    bool is_open = !terrain->ground[tile].solid && !(walk->spots[tile].flags & SPOT_WALL) &&
                   !progress_fills(terrain, walk, tile);
    for (const Thing *thing = NULL; is_open && (thing = wiring_thing(terrain, tile, thing));) {
        move.thing = thing_number(terrain, thing);
        if (thing_can_be_shot(terrain->content, thing) && progress_has(terrain, walk, thing) &&
            !walk_is_racing(walker, walk) && deeds_list_blows(walker, walk, move, offer, context))
            return true;
    }
    move.event = WHEN_TAKEN;
    if (site & SITE_THINGS && has_room(walker, walk, tile) && deed_weigh(walker, walk, &move) &&
        offer(context, &move))
        return true;
    int lands;
    Passage passage = passage_between(walker, walk, stand, tile, &lands);
    move.event = WHEN_ENTERED;
    if (passage < PASSAGE_ONE_WAY ||
        (passage == PASSAGE_ONE_WAY &&
         (walk->spots[lands].flags & SPOT_IN_REACH || walk_is_racing(walker, walk))))
        return false;
    deed_weigh(walker, walk, &move);
    return offer(context, &move);
}

// A door shuts only once its doorway is clear. A sure player may have just come out of it; a
// generous one may be in any that is near, and in a fight in any at all.
static bool can_hold_door(const Walker *walker, const Walk *walk, const Move *move, int door)
{
    const Terrain *terrain = walker->terrain;
    if (!(site_at(terrain, door) & SITE_DOOR) || !(walk->spots[door].flags & SPOT_IN_REACH))
        return false;
    if (!walker->terms.generous)
        return move->event == WHEN_ENTERED && door == move->stand;
    return move->event == WHEN_KILLED || move->event == WHEN_HURT ||
           point_distance(terrain_point(terrain, door), terrain_point(terrain, move->target)) <=
               1 ||
           (move->event == WHEN_USED &&
            point_distance(terrain_point(terrain, door), terrain_point(terrain, move->stand)) <= 1);
}

void deed_offer_choices(Walker *walker, const Walk *walk, const Move *move)
{
    const Terrain *terrain = walker->terrain;
    Inquest inquest = weigh(walker, walk, move);
    Move held = *move;
    move_offer(walker, move);
    for (int i = 0; i < inquest.close_count && !inquest.arrival; i++) {
        for (List list = wiring_of_name(terrain->wiring, inquest.closes[i]); list.first < list.end;
             list.first++) {
            held.door = wiring_named(terrain, *list.first).tile;
            if (can_hold_door(walker, walk, move, held.door))
                move_offer(walker, &held);
        }
    }
}

static void go_through(Walker *walker, Walk *walk, const Move *move)
{
    causes_go_through(&(Inquest){.walker = walker, .walk = walk, .seen = walk, .move = move});
    progress_fire(walker, walk);
}

void deed_make(Walker *walker, Walk *walk, const Move *move)
{
    const Terrain *terrain = walker->terrain;
    bool is_blow = move->event == WHEN_KILLED || move->event == WHEN_HURT;
    race_pass_time(walker, walk, move->tics);
    walk->player = move->door                    ? move->door
                   : move->event == WHEN_ENTERED ? move->target
                                                 : move->stand;
    walker->player_is_anywhere = is_blow && walker->terms.generous;
    walker->reach_is_stale |= move->weight == WEIGHT_RISKY;
    if (move->weight == WEIGHT_RISKY && !walker->terms.lazy) {
        uint8_t *state = &progress_of(terrain, walk).tiles[move->target];
        progress_set(walk, state, *state | TILE_TRIED);
    }
    int racing = walk->timer_count;
    go_through(walker, walk, move);
    if (walker->terms.generous && !is_blow && racing == 0)
        race_rule_out(walker, walk);
    // What has come to be underfoot is picked up.
    for (Move take; !walker->terms.generous && !walk_has_ended(walk);) {
        take = deed(WHEN_TAKEN, walk->player, walk->player);
        if (weight_of(walker, walk, take) < WEIGHT_RISKY)
            break;
        go_through(walker, walk, &take);
    }
}

static bool match(void *context, const Move *listed)
{
    Move *move = context;
    bool is_blow = move->event == WHEN_KILLED || move->event == WHEN_HURT;
    if (listed->event != move->event || (is_blow && listed->thing != move->thing))
        return false;
    move->weight = listed->weight;
    move->trigger = listed->trigger;
    return true;
}

bool deed_works(Walker *walker, Walk *walk, Move *move)
{
    move->tics = walk_is_racing(walker, walk) ? DEED_TICS : 0;
    if (move->tics >= progress_horizon(walker, walk))
        return false;
    if (!move->is_remote)
        return deeds_list(walker, walk, move->stand, move->side, match, move);
    return !walk_is_racing(walker, walk) &&
           progress_has(walker->terrain, walk, &walker->terrain->level->things[move->thing]) &&
           deeds_list_blows(walker, walk, *move, match, move) && fight_works(walker, walk, move);
}
