// Goes through all that a deed sets off, either to weigh it or to do it.
#include "check/script/deeds.h"
#include "check/script/frontier.h"

enum {
    // The order of a group's members is searched only once no more than so many are left.
    FEW_MEMBERS = 3,
    MOST_WEIGHED = 16, // of one group's triggers
};

static void raise_weight(Inquest *inquest, Weight weight)
{
    inquest->weight = weight > inquest->weight ? weight : inquest->weight;
}

static void meet_trigger(Inquest *inquest, int number)
{
    if (inquest->walk) {
        progress_set_off(inquest->walker, inquest->walk, number);
        return;
    }
    const Terrain *terrain = inquest->walker->terrain;
    const Trigger *trigger = &terrain->wiring->triggers[number];
    Weight weight = trigger_weight(inquest->walker, inquest->seen, number);
    if (weight == WEIGHT_NONE)
        return;
    raise_weight(inquest, weight);
    if (weight == WEIGHT_RISKY && !inquest->trigger)
        inquest->trigger = number + 1;
    inquest->has_delay |= weight == WEIGHT_RISKY && trigger->delay_tics;
    if (trigger->action == DO_TELEPORT && !trigger->delay_tics)
        inquest->arrival = wiring_arrival(terrain, trigger);
    else
        inquest->does_more = true;
    if (trigger->action == DO_CLOSE && !trigger->delay_tics && inquest->close_count < MOST_CLOSES)
        inquest->closes[inquest->close_count++] = trigger->target;
}

Weight group_weight(Walker *walker, const Walk *walk, int group)
{
    List list = wiring_of_group(walker->terrain->wiring, group);
    if (list.end - list.first > MOST_WEIGHED)
        return walker->terrain->wiring->has_perils ? WEIGHT_RISKY : WEIGHT_SAFE;
    Inquest inquest = {.walker = walker, .seen = walk};
    for (; list.first < list.end; list.first++)
        meet_trigger(&inquest, *list.first);
    return inquest.weight;
}

// A member that is not the last may be what a trap lacks, and makes some other the last.
static Weight weight_of_member(const Inquest *inquest, int group, int awaited)
{
    const Terms *terms = &inquest->walker->terms;
    Weight weight = group_weight(inquest->walker, inquest->seen, group);
    if (weight == WEIGHT_NONE)
        return WEIGHT_IDLE;
    if (inquest->walker->terrain->wiring->groups[group].is_plain)
        weight = WEIGHT_SAFE;
    return awaited > FEW_MEMBERS && (weight == WEIGHT_SAFE || !terms->generous) ? WEIGHT_BULK
                                                                                : weight;
}

static void meet_group(Inquest *inquest, int group, bool is_new)
{
    const Terrain *terrain = inquest->walker->terrain;
    Progress progress = progress_of(terrain, inquest->seen);
    int awaited = progress.awaited[group];
    if (!terrain->wiring->groups[group].matters)
        return;
    if (is_new && inquest->walk) {
        progress.awaited[group]--;
        progress.done[group]++;
    } else if (is_new) {
        raise_weight(inquest,
                     awaited > 1 ? weight_of_member(inquest, group, awaited) : WEIGHT_IDLE);
    }
    for (List list = wiring_of_group(terrain->wiring, group);
         awaited == is_new && list.first < list.end; list.first++)
        meet_trigger(inquest, *list.first);
}

static void meet_list(Inquest *inquest, List list, TriggerEvent event, bool is_new)
{
    const Terrain *terrain = inquest->walker->terrain;
    const Wiring *wiring = terrain->wiring;
    for (; list.first < list.end; list.first++) {
        int group = *list.first - LISTED_GROUP;
        const Trigger *trigger = group < 0 ? &wiring->triggers[*list.first] : NULL;
        if (!trigger && wiring->groups[group].event == event)
            meet_group(inquest, group, is_new);
        else if (trigger && trigger->event == event &&
                 (event != WHEN_ENTERED ||
                  !trigger_covers(trigger, terrain_point(terrain, inquest->move->stand))))
            meet_trigger(inquest, *list.first);
    }
}

static void add_flags(Inquest *inquest, uint8_t *state, unsigned flags)
{
    if (inquest->walk)
        progress_set(inquest->walk, state, *state | flags);
}

static void use(Inquest *inquest)
{
    const Terrain *terrain = inquest->walker->terrain;
    Progress progress = progress_of(terrain, inquest->seen);
    int tile = inquest->move->target;
    if (site_at(terrain, tile) & SITE_USABLE && !(progress.tiles[tile] & TILE_REMOVED)) {
        meet_list(inquest, wiring_of_tile(terrain, tile), WHEN_USED,
                  !(progress.tiles[tile] & TILE_USED));
        add_flags(inquest, &progress.tiles[tile], TILE_USED);
    }
    for (const Thing *thing = NULL; (thing = wiring_thing(terrain, tile, thing));) {
        uint8_t *state = &progress.things[thing_number(terrain, thing)];
        if (thing_role(terrain, thing) & ROLE_USABLE &&
            (*state & THING_PRESENCE) == THING_PRESENT) {
            meet_list(inquest, wiring_of_thing(terrain->wiring, thing_number(terrain, thing)),
                      WHEN_USED, !(*state & THING_USED));
            add_flags(inquest, state, THING_USED);
        }
    }
}

static void enter(Inquest *inquest)
{
    const Terrain *terrain = inquest->walker->terrain;
    if (site_at(terrain, inquest->move->target) & SITE_PLATE)
        meet_list(inquest, wiring_of_tile(terrain, inquest->move->target), WHEN_ENTERED, false);
}

// One that there is no room for is left lying. Room can be made for rounds by firing one, but
// whether the player is hurt or has used any bullet time is not known.
bool pickup_can_be_taken(const Walker *walker, const Walk *walk, const Thing *thing)
{
    const Content *content = walker->terrain->content;
    if (!thing_can_have_event(content, thing, WHEN_TAKEN, 0))
        return false;
    const ItemDef *def = item_def(content, thing->kind);
    int kind = def->rounds.ammunition;
    if (walker->terms.generous)
        return true;
    if (item_is_ammunition(def))
        return walk->loadout.rounds[kind] < ammunition_def(content, kind)->most ||
               loadout_best(content, &walk->loadout, kind, DELIVERY_LINE) != NO_KIND;
    return pickup_is_always_taken(def);
}

Weight pickup_weight(Walker *walker, const Walk *walk, const Thing *thing)
{
    Inquest inquest = {.walker = walker, .seen = walk};
    meet_list(&inquest,
              wiring_of_thing(walker->terrain->wiring, thing_number(walker->terrain, thing)),
              WHEN_TAKEN, true);
    return inquest.weight;
}

static void gain_keys(Inquest *inquest, const Thing *thing)
{
    Walker *walker = inquest->walker;
    unsigned keys = terrain_haul(walker->terrain, thing, walker->terms.generous).keys;
    bool opens = keys & ~inquest->seen->keys & walker->terrain->locks;
    raise_weight(inquest, opens ? WEIGHT_SAFE : WEIGHT_IDLE);
    if (inquest->walk) {
        inquest->walk->keys |= keys;
        walker->reach_is_stale |= opens;
    }
}

static void take(Inquest *inquest)
{
    Walker *walker = inquest->walker;
    Walk *walk = inquest->walk;
    const Terrain *terrain = walker->terrain;
    for (const Thing *thing = NULL;
         (thing = wiring_thing(terrain, inquest->move->target, thing));) {
        int number = thing_number(terrain, thing);
        uint8_t *state = &progress_of(terrain, inquest->seen).things[number];
        if (*state & THING_LEFT_KEYS) {
            gain_keys(inquest, thing);
            if (walk)
                progress_set(walk, state, *state & ~THING_LEFT_KEYS);
        }
        if (!progress_has(terrain, inquest->seen, thing) ||
            !pickup_can_be_taken(walker, inquest->seen, thing))
            continue;
        gain_keys(inquest, thing);
        meet_list(inquest, wiring_of_thing(terrain->wiring, number), WHEN_TAKEN, true);
        if (thing_role(terrain, thing) & ROLE_USABLE) // it can be used no more
            raise_weight(inquest, WEIGHT_RISKY);
        if (!walk)
            continue;
        add_flags(inquest, state, THING_FINISHED);
        progress_lose_thing(walker, walk, number);
        loadout_take_from(terrain->content, &walk->loadout, thing, walker->terms.generous);
        tally_item(walk->found, terrain->content, thing);
    }
}

int enemy_next_mark(const Terrain *terrain, const Walk *walk, int thing, int below)
{
    const Wiring *wiring = terrain->wiring;
    int mark = 0;
    below = min_int(below, UNHURT - progress_of(terrain, walk).wounds[thing]);
    for (List own = wiring_of_thing(wiring, thing); own.first < own.end; own.first++) {
        const Trigger *trigger = *own.first < LISTED_GROUP ? &wiring->triggers[*own.first] : NULL;
        if (trigger && trigger->event == WHEN_HURT && trigger->percent < below &&
            wiring->bearings[*own.first] & TRIGGER_MATTERS)
            mark = max_int(mark, trigger->percent);
    }
    return mark;
}

static void wound_down_to(Inquest *inquest, int percent)
{
    const Terrain *terrain = inquest->walker->terrain;
    const Wiring *wiring = terrain->wiring;
    uint8_t *wound = &progress_of(terrain, inquest->seen).wounds[inquest->move->thing];
    raise_weight(inquest, WEIGHT_IDLE);
    for (List own = wiring_of_thing(wiring, inquest->move->thing); own.first < own.end;
         own.first++) {
        const Trigger *trigger = *own.first < LISTED_GROUP ? &wiring->triggers[*own.first] : NULL;
        if (trigger && trigger->event == WHEN_HURT && trigger->percent >= percent &&
            trigger->percent < UNHURT - *wound)
            meet_trigger(inquest, *own.first);
    }
    if (inquest->walk)
        progress_set(inquest->walk, wound, (unsigned)(UNHURT - percent));
}

static void wound(Inquest *inquest)
{
    wound_down_to(inquest, enemy_next_mark(inquest->walker->terrain, inquest->seen,
                                           inquest->move->thing, UNHURT));
}

// One that the player has been beside may have followed, and so drops what it has anywhere.
static bool might_have_followed(const Terrain *terrain, const Walk *walk, int tile)
{
    bool is_met = false;
    for (int side = 0; side < 4; side++)
        is_met |= walk->spots[tile + terrain->steps[side]].flags & SPOT_SEEN;
    return is_met;
}

static void lay_to_rest(Inquest *inquest, const Thing *enemy)
{
    Walker *walker = inquest->walker;
    Walk *walk = inquest->walk;
    const Terrain *terrain = walker->terrain;
    const Move *move = inquest->move;
    bool generous = walker->terms.generous;
    bool has_keys = thing_keys(terrain->content, enemy, generous);
    if (has_keys && generous && might_have_followed(terrain, walk, move->target)) {
        gain_keys(inquest, enemy);
        has_keys = false;
    }
    add_flags(inquest, &progress_of(terrain, walk).things[move->thing],
              THING_FINISHED | (has_keys ? THING_LEFT_KEYS : 0));
    if (generous || (!move->is_remote && move->weight < WEIGHT_RISKY))
        loadout_take_from(terrain->content, &walk->loadout, enemy, generous);
    walk->found[GOAL_KILLS] += thing_can_be_killed(terrain->content, enemy) && !enemy->uncounted;
    if (enemy == terrain_enemy(terrain, move->target) &&
        !ground_is_breakable(&terrain->ground[move->target]))
        walk_change(walker, walk, move->target,
                    walk->spots[move->target].flags & ~(SPOT_INTACT | SPOT_HURT));
    frontier_revisit(walker, walk, move->target);
    if (thing_wins_by_dying(terrain->content, enemy)) {
        walk->earned |= 1 << ENDING_VICTORY;
        walk->is_over |= !generous; // it is slow to die, and more may be done meanwhile
    }
}

static void slay(Inquest *inquest)
{
    const Terrain *terrain = inquest->walker->terrain;
    const Thing *enemy = &terrain->level->things[inquest->move->thing];
    wound_down_to(inquest, 0);
    meet_list(inquest, wiring_of_thing(terrain->wiring, inquest->move->thing), WHEN_KILLED, true);
    if (thing_keys(terrain->content, enemy, true) & ~inquest->seen->keys & terrain->locks)
        raise_weight(inquest, WEIGHT_SAFE);
    if (thing_role(terrain, enemy) & ROLE_TARGET) // it is in the way, and may stop a pushwall
        raise_weight(inquest, inquest->seen->spots[inquest->move->target].claims ? WEIGHT_RISKY
                                                                                 : WEIGHT_BULK);
    if (thing_wins_by_dying(terrain->content, enemy))
        raise_weight(inquest, WEIGHT_RISKY);
    if (inquest->walk)
        lay_to_rest(inquest, enemy);
}

void causes_go_through(Inquest *inquest)
{
    static void (*const events[WHEN_COUNT])(Inquest *) = {[WHEN_USED] = use,
                                                          [WHEN_TAKEN] = take,
                                                          [WHEN_KILLED] = slay,
                                                          [WHEN_ENTERED] = enter,
                                                          [WHEN_HURT] = wound};
    events[inquest->move->event](inquest);
}
