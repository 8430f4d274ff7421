// What sets triggers off, and the clock that fires them.
#include "sim/script.h"
#include "sim/world_fields.h"

static TriggerState *state_of(Sim *sim, int trigger)
{
    return (TriggerState *)sim_section(sim, sim->world->trigger_states) + trigger;
}

void trigger_set_off(Sim *sim, int trigger)
{
    ScriptState *script = &sim->world->script;
    TriggerState *state = state_of(sim, trigger);
    if (state->phase != TRIGGER_READY)
        return;
    int32_t due = script->clock + world_triggers(sim->world)[trigger].delay_tics;
    *state = (TriggerState){min_int(due, MOST_STORED_COUNT), TRIGGER_WAITING};
    script->next_due = script->waiting++ ? min_int(script->next_due, state->due) : state->due;
}

// The group of a list's entry, if it is one that awaits this event.
static GroupState *group_awaiting(Sim *sim, int32_t entry, TriggerEvent event)
{
    GroupState *groups = sim_section(sim, sim->world->group_states);
    return entry >= LISTED_GROUP && groups[entry - LISTED_GROUP].event == (int32_t)event
               ? &groups[entry - LISTED_GROUP]
               : NULL;
}

static void set_off_if_complete(Sim *sim, const GroupState *group, int32_t entry)
{
    if (group->awaited > 0 || group->done == 0)
        return;
    List list = script_list(sim->world, list_of_group(sim->world, entry - LISTED_GROUP));
    for (; list.first < list.end; list.first++)
        trigger_set_off(sim, *list.first);
}

// `has_happened` is the tile's or thing's own note of it. Returns whether it made a difference.
static bool announce(Sim *sim, int number, TriggerEvent event, bool *has_happened)
{
    int32_t waiting = sim->world->script.waiting;
    bool counted = false;
    for (List list = script_list(sim->world, number); list.first < list.end; list.first++) {
        GroupState *group = group_awaiting(sim, *list.first, event);
        if (group && !*has_happened && group->awaited > 0) {
            group->awaited--;
            group->done++;
            counted = true;
        }
        if (group)
            set_off_if_complete(sim, group, *list.first);
        else if (*list.first < LISTED_GROUP &&
                 world_triggers(sim->world)[*list.first].event == event)
            trigger_set_off(sim, *list.first);
    }
    *has_happened = true;
    return counted || sim->world->script.waiting != waiting;
}

static void stop_awaiting(Sim *sim, int number, TriggerEvent event)
{
    for (List list = script_list(sim->world, number); list.first < list.end; list.first++) {
        GroupState *group = group_awaiting(sim, *list.first, event);
        if (group && group->awaited > 0) {
            group->awaited--;
            set_off_if_complete(sim, group, *list.first);
        }
    }
}

static int list_of_tile(const World *world, Point tile)
{
    return tile.y * world->width + tile.x;
}

void script_note_stride(Sim *sim, Point from)
{
    const World *world = sim->world;
    Point tile = tile_of(sim->player->position);
    if (point_equals(tile, tile_of(from)) || !world_contains(world, tile))
        return;
    for (List list = script_list(world, list_of_tile(world, tile)); list.first < list.end;
         list.first++) {
        const Trigger *trigger =
            *list.first < LISTED_GROUP ? &world_triggers(world)[*list.first] : NULL;
        if (trigger && trigger->event == WHEN_ENTERED && !trigger_covers(trigger, tile_of(from)))
            trigger_set_off(sim, *list.first);
    }
}

static bool use_tile(Sim *sim, Point tile)
{
    TileState *state = sim_tile_state(sim, tile);
    if (state->removed)
        return false;
    bool is_first = !state->used;
    bool answered = announce(sim, list_of_tile(sim->world, tile), WHEN_USED, &state->used);
    bool is_bell = state->form == SWITCH_BELL;
    if (state->form == SWITCH_NONE || !(answered || is_first || is_bell))
        return answered;
    state->thrown = is_bell || !state->thrown;
    sim_emit(sim, is_bell ? EVENT_BELL_RUNG : EVENT_LEVER_MOVED, centre_of(tile), 0, 0);
    return true;
}

static bool use_thing(Sim *sim, int thing)
{
    return announce(sim, list_of_thing(sim->world, thing), WHEN_USED,
                    &sim_thing_state(sim, thing)->used);
}

bool script_note_use(Sim *sim, Point tile)
{
    const World *world = sim->world;
    bool answered = world_contains(world, tile) && use_tile(sim, tile);
    for (const Item *item = sim->items; item < sim->items + world->items.count; item++)
        if (item->present && item->thing && point_equals((Point){item->x, item->y}, tile))
            answered |= use_thing(sim, item->thing - 1);
    for (const Actor *actor = sim->actors; actor < sim->actors + world->actors.count; actor++)
        if (actor->thing && point_equals(tile_of(actor->position), tile))
            answered |= use_thing(sim, actor->thing - 1);
    return answered;
}

void script_note_blow(Sim *sim, const Actor *enemy, int lost)
{
    const World *world = sim->world;
    const ActorDef *def = actor_def(sim->content, enemy->kind);
    int own = list_of_thing(world, enemy->thing - 1);
    for (List list = script_list(world, own); list.first < list.end; list.first++) {
        if (*list.first >= LISTED_GROUP || world_triggers(world)[*list.first].event != WHEN_HURT)
            continue;
        const Trigger *trigger = &world_triggers(world)[*list.first];
        int mark = trigger->percent * def->health[world->difficulty];
        bool passes = 100 * enemy->hit_points < mark && 100 * (enemy->hit_points + lost) >= mark;
        bool changes =
            enemy->hit_points == 0 && def->becomes != NO_KIND && enemy->stage + 2 == trigger->stage;
        if (trigger->stage ? changes : passes)
            trigger_set_off(sim, *list.first);
    }
    bool lives_on = def->becomes != NO_KIND &&
                    actor_def(sim->content, def->becomes)->health[world->difficulty] > 0;
    if (enemy->hit_points == 0 && !lives_on)
        announce(sim, own, WHEN_KILLED, &sim_thing_state(sim, enemy->thing - 1)->finished);
}

static bool is_obstacle(const Sim *sim, const Item *item)
{
    return item_def(sim->content, item->kind)->blocks || item_def(sim->content, item->kind)->cover;
}

void script_note_item(Sim *sim, const Item *item, int thing)
{
    ThingState *state = sim_thing_state(sim, thing);
    state->presence = THING_PRESENT;
    state->body = (uint32_t)(item - sim->items);
    sim->items[state->body].thing = (uint16_t)(thing + 1);
    sim_tile_state(sim, (Point){item->x, item->y})->obstacles += is_obstacle(sim, item);
}

void script_note_enemy(Sim *sim, Actor *enemy, int thing)
{
    ThingState *state = sim_thing_state(sim, thing);
    state->presence = THING_PRESENT;
    state->body = enemy->id;
    enemy->thing = (uint16_t)(thing + 1);
}

void script_note_item_gone(Sim *sim, const Item *item, bool taken)
{
    int thing = item->thing - 1;
    TileState *tile = sim_tile_state(sim, (Point){item->x, item->y});
    tile->obstacles -= tile->obstacles > 0 && is_obstacle(sim, item);
    if (taken)
        announce(sim, list_of_thing(sim->world, thing), WHEN_TAKEN,
                 &sim_thing_state(sim, thing)->finished);
    script_note_thing_gone(sim, thing);
}

void script_note_thing_gone(Sim *sim, int thing)
{
    ThingState *state = sim_thing_state(sim, thing);
    state->presence = THING_GONE;
    for (TriggerEvent event = 0; event < WHEN_ALL_COUNT; event++)
        if (!(event == WHEN_USED ? state->used : state->finished))
            stop_awaiting(sim, list_of_thing(sim->world, thing), event);
}

void script_note_wall_gone(Sim *sim, Point tile)
{
    TileState *state = sim_tile_state(sim, tile);
    if (!state->used && !state->removed)
        stop_awaiting(sim, list_of_tile(sim->world, tile), WHEN_USED);
    state->removed = true;
}

static void harm_player(Sim *sim)
{
    ScriptState *script = &sim->world->script;
    int harm = world_harm_at(sim->world, tile_of(sim->player->position));
    if (harm == 0 || script->harm_wait > 0 || sim->world->outcome != OUTCOME_NONE)
        return;
    script->harm_wait = HARM_TICS;
    sim_emit(sim, EVENT_FLOOR_HURTS, sim->player->position, 0, 0);
    player_hurt(sim, harm, sim->player->position);
}

// Returns false if the step has no more time for triggers.
static bool fire(Sim *sim, int number)
{
    if (sim->work > MOST_WORK || !trigger_act(sim, number))
        return false;
    bool again = world_triggers(sim->world)[number].every_time;
    *state_of(sim, number) = (TriggerState){.phase = again ? TRIGGER_READY : TRIGGER_SPENT};
    return true;
}

// Those that are due are marked first, so that any which they set off must wait for the next step.
static void fire_those_due(Sim *sim)
{
    enum { NOW = -1 };
    World *world = sim->world;
    ScriptState *script = &world->script;
    TriggerState *states = state_of(sim, 0);
    TriggerState *end = states + world->trigger_states.count;
    for (TriggerState *state = states; state < end; state++)
        if (state->phase == TRIGGER_WAITING && state->due <= script->clock)
            state->due = NOW;
    for (TriggerState *state = states; state < end; state++) {
        if (state->due == NOW && !fire(sim, (int)(state - states)))
            sim->work = MOST_WORK + 1;
        if (state->due == NOW)
            state->due = script->clock;
    }
    script->waiting = 0;
    script->next_due = MOST_STORED_COUNT;
    for (const TriggerState *state = states; state < end; state++) {
        if (state->phase == TRIGGER_WAITING) {
            script->waiting++;
            script->next_due = min_int(script->next_due, state->due);
        }
    }
    script->firings = script->firings % MOST_STORED_COUNT + 1;
}

void script_step(Sim *sim, bool world_moves)
{
    ScriptState *script = &sim->world->script;
    harm_player(sim);
    if (script->waiting && script->next_due <= script->clock &&
        sim->world->outcome != OUTCOME_DIED) {
        sim->links_changed = false;
        fire_those_due(sim);
        if (sim->doors_barred)
            doors_turn_enemies_back(sim);
        if (sim->links_changed)
            areas_reconnect(sim);
    }
    if (world_moves) {
        script->clock = min_int(script->clock + sim->tics, MOST_STORED_COUNT);
        script->harm_wait = max_int(script->harm_wait - sim->tics, 0);
    }
}
