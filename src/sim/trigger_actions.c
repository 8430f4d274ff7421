// What a trigger does as it fires.
#include "sim/script.h"

// A tile or thing that has the trigger's name.
typedef struct {
    Point tile;
    int thing;           // or -1
    const Thing *placed; // NULL for a tile
    const Trigger *trigger;
} Target;

static Target target_of(const World *world, const Trigger *trigger, int32_t list)
{
    int thing = list - list_of_thing(world, 0);
    if (thing < 0)
        return (Target){{list % world->width, list / world->width}, -1, NULL, trigger};
    const Thing *placed = (const Thing *)world_section(world, world->things) + thing;
    return (Target){placed->tile, thing, placed, trigger};
}

// Words and a teleport matter more than the last of a crowd of other events.
static void post_surely(Sim *sim, Event event)
{
    for (int i = EVENTS_MAX - 1; sim->events && sim->events->count == EVENTS_MAX && i >= 0; i--) {
        Event *list = sim->events->list;
        if (list[i].type < EVENT_GATE_OPENS || list[i].type > EVENT_WALL_REMOVED)
            continue;
        for (sim->events->count--; i < sim->events->count; i++)
            list[i] = list[i + 1];
    }
    sim_post(sim, event);
}

static Door *door_of(Sim *sim, Target target)
{
    const Cell *cell = sim_cell(sim, target.tile);
    return !target.placed && cell->structure == STRUCTURE_DOOR ? &sim->doors[cell->index] : NULL;
}

static bool thing_is(Sim *sim, Target target, ThingPresence presence)
{
    return target.placed && sim_thing_state(sim, target.thing)->presence == presence;
}

static Actor *actor_of(Sim *sim, Target target)
{
    Actor *actor = thing_is(sim, target, THING_PRESENT) && target.placed->type == THING_ENEMY
                       ? actor_with_id(sim, sim_thing_state(sim, target.thing)->body)
                       : NULL;
    return actor && actor->thing == target.thing + 1 ? actor : NULL;
}

static Item *item_of(Sim *sim, Target target)
{
    if (!thing_is(sim, target, THING_PRESENT) || target.placed->type != THING_ITEM)
        return NULL;
    uint32_t slot = sim_thing_state(sim, target.thing)->body;
    return slot < (uint32_t)sim->world->items.count && sim->items[slot].thing == target.thing + 1
               ? &sim->items[slot]
               : NULL;
}

static void open_door(Sim *sim, Target target)
{
    if (door_of(sim, target))
        door_hold_open(sim, door_of(sim, target));
}

static void close_door(Sim *sim, Target target)
{
    if (door_of(sim, target))
        door_bar(sim, door_of(sim, target));
}

static bool bring_in(Sim *sim, const Thing *thing, int number)
{
    if (thing->type == THING_ITEM) {
        const Item *item = item_place(sim, thing->kind, thing->tile);
        if (item)
            script_note_item(sim, item, number);
        return item != NULL;
    }
    Actor *enemy = enemy_place(sim, thing, false);
    if (enemy) {
        enemy->awake = true;
        script_note_enemy(sim, enemy, number);
    }
    return enemy != NULL;
}

static void spawn(Sim *sim, Target target)
{
    if (!thing_is(sim, target, THING_ABSENT))
        return;
    Thing thing = *target.placed;
    RoomFor whom = ROOM_FOR_ENEMY;
    if (thing.type == THING_ITEM)
        whom = item_def(sim->content, thing.kind)->blocks ? ROOM_FOR_OBSTACLE : ROOM_FOR_PICKUP;
    if (free_tile_find(&thing.tile, sim, target.tile, whom) && bring_in(sim, &thing, target.thing))
        sim_emit(sim, EVENT_SPAWN, centre_of(thing.tile), 0, 0);
    else
        script_note_thing_gone(sim, target.thing);
}

// After a wall or an obstacle has gone from it, the tile is blocked only by what is left.
static void clear_tile(Sim *sim, Point tile)
{
    if (sim_cell(sim, tile)->occupant == OCCUPANT_SOLID)
        cell_vacate(sim, tile);
    sim_material(sim, tile)->covered = false;
    if (sim_tile_state(sim, tile)->obstacles == 0)
        return;
    sim->work += sim->world->items.count;
    for (const Item *item = sim->items; item < sim->items + sim->world->items.count; item++)
        if (item->present && item->thing && point_equals((Point){item->x, item->y}, tile))
            item_obstruct(sim, item);
}

static void remove_wall(Sim *sim, Target target)
{
    Cell *cell = sim_cell(sim, target.tile);
    TileMaterial *made_of = sim_material(sim, target.tile);
    bool is_fence = made_of->grate || made_of->low_wall;
    if (cell->structure == STRUCTURE_OPEN ? !is_fence : cell->structure == STRUCTURE_MOVING_WALL)
        return;
    made_of->grate = made_of->low_wall = false;
    if (cell->marker == MARKER_PUSHWALL) {
        cell->marker = MARKER_NONE;
        sim->world->found.secrets++;
    }
    sim->work += sim->world->links.count;
    wall_make_gap(sim, target.tile, sim->world->script.spare_areas + target.trigger->target);
    clear_tile(sim, target.tile);
    script_note_wall_gone(sim, target.tile);
    sim_emit(sim, EVENT_WALL_REMOVED, centre_of(target.tile), 0, 0);
}

static void remove_enemy(Sim *sim, Actor *enemy)
{
    enemy_vacate_cells_around(sim, enemy);
    if (world_cell(sim->world, enemy->goal)->occupant == OCCUPANT_ACTOR + enemy->id)
        cell_vacate(sim, enemy->goal);
    enemy->shootable = false;
    actor_remove(sim, enemy);
    sim_emit(sim, EVENT_VANISH, enemy->position, 0, 0);
}

static void remove_thing(Sim *sim, Target target)
{
    Item *item = item_of(sim, target);
    Actor *enemy = actor_of(sim, target);
    if (item) {
        Point tile = {item->x, item->y};
        item->present = false;
        script_note_item_gone(sim, item, false);
        clear_tile(sim, tile);
        sim_emit(sim, EVENT_VANISH, centre_of(tile), 0, 0);
        return;
    }
    const ActorDef *def = enemy ? actor_def(sim->content, enemy->kind) : NULL;
    if (enemy && enemy->sequence == SEQUENCE_DEATH && (def->wins || def->sudden_victory))
        return; // the win has been earned
    if (enemy)
        remove_enemy(sim, enemy);
    script_note_thing_gone(sim, target.thing);
}

static void take_away(Sim *sim, Target target)
{
    if (door_of(sim, target))
        open_door(sim, target);
    else if (!target.placed)
        remove_wall(sim, target);
    else if (!thing_is(sim, target, THING_GONE))
        remove_thing(sim, target);
}

static void wake(Sim *sim, Target target)
{
    Actor *enemy = actor_of(sim, target);
    if (!enemy || !enemy_fights(actor_def(sim->content, enemy->kind)))
        return;
    enemy->awake = true;
    if (enemy->sequence == SEQUENCE_STAND || enemy->sequence == SEQUENCE_PATROL)
        enemy_alert(sim, enemy);
    if (target.trigger->stuns)
        enemy_daze(sim, enemy);
}

static void teleport(Sim *sim, Point wanted)
{
    Player *player = sim->player;
    Point tile;
    if (!free_tile_find(&tile, sim, wanted, ROOM_FOR_PLAYER))
        return;
    post_surely(sim, (Event){EVENT_TELEPORT, centre_of(tile), .origin = player->position});
    int marker = sim_cell(sim, wanted)->marker;
    player->position = centre_of(tile);
    player->area = sim_cell(sim, tile)->area;
    if (marker >= MARKER_TURN)
        player->angle = (marker - MARKER_TURN) * 45 * DEGREE;
    sim->world->script.teleport_step = sim->world->step;
    sim->links_changed = true;
}

// A tile may be listed for itself and for things on it, and must be toggled only once. So all are
// made like the first, which is also what a mapper expects of one switch.
static void turn(Sim *sim, const Trigger *trigger, List list)
{
    const World *world = sim->world;
    Point nearest = target_of(world, trigger, *list.first).tile;
    Point player = tile_of(sim->player->position);
    bool off = trigger->action == DO_TOGGLE ? !sim_tile_state(sim, nearest)->off
                                            : trigger->action == DO_TURN_OFF;
    bool changed = false;
    for (; list.first < list.end; list.first++) {
        Point tile = target_of(world, trigger, *list.first).tile;
        changed |= sim_tile_state(sim, tile)->off != off;
        sim_tile_state(sim, tile)->off = off;
        nearest = point_distance(tile, player) < point_distance(nearest, player) ? tile : nearest;
    }
    if (changed)
        sim_emit(sim, off ? EVENT_TURNED_OFF : EVENT_TURNED_ON, centre_of(nearest), 0, 0);
}

static void end_level(Sim *sim, const Trigger *trigger)
{
    World *world = sim->world;
    if (sim->has_ended || (world->outcome != OUTCOME_NONE && world->outcome != OUTCOME_EXIT))
        return;
    sim->has_ended = true;
    world->outcome = OUTCOME_EXIT;
    world->script.next_level = trigger->next_level;
}

// Spawning and removing are the costly ones, and can be begun again where they left off.
static bool act_on_each(Sim *sim, const Trigger *trigger, List list)
{
    static void (*const actions[DO_COUNT])(Sim *, Target) = {
        [DO_OPEN] = open_door,   [DO_CLOSE] = close_door, [DO_SPAWN] = spawn,
        [DO_REMOVE] = take_away, [DO_WAKE] = wake,
    };
    for (; list.first < list.end; list.first++) {
        if (sim->work > MOST_WORK)
            return false;
        actions[trigger->action](sim, target_of(sim->world, trigger, *list.first));
    }
    return true;
}

bool trigger_act(Sim *sim, int number)
{
    World *world = sim->world;
    const Trigger *trigger = &world_triggers(world)[number];
    TriggerAction action = trigger->action;
    if (action == DO_SAY || action == DO_SOUND)
        post_surely(sim, (Event){action == DO_SAY ? EVENT_SAY : EVENT_SOUND, sim->player->position,
                                 .subject = number});
    if (action == DO_MUSIC)
        world->script.music = number + 1;
    if (action == DO_END)
        end_level(sim, trigger);
    List list = script_list(world, list_of_name(world, trigger->target));
    bool done = true;
    if (!action_takes_name(action) || list.first == list.end)
        return true;
    if (action == DO_TELEPORT)
        teleport(sim, target_of(world, trigger, *list.first).tile);
    else if (action == DO_TURN_ON || action == DO_TURN_OFF || action == DO_TOGGLE)
        turn(sim, trigger, list);
    else
        done = act_on_each(sim, trigger, list);
    sim->work += (int)(list.end - list.first);
    return done;
}
