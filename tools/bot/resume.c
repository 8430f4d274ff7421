// Reads a world into one of the checker's walks. Enemies are taken to be where they began.
#include "bot/guide.h"
#include "check/push.h"
#include "check/script/deeds.h"

const Actor *actor_of_thing(const World *world, int thing)
{
    for (int i = 0; i < world->actors.count; i++)
        if (world_actors(world)[i].thing == thing + 1 && world_actors(world)[i].shootable)
            return &world_actors(world)[i];
    return NULL;
}

static bool is_done_with(const World *world, int thing)
{
    const ThingState *state = &world_thing_states(world)[thing];
    return state->finished || state->presence == THING_GONE;
}

static void set_flags(Walk *walk, int tile, unsigned flags)
{
    walk_remember(walk, tile, walk->spots[tile].flags, flags);
    walk->spots[tile].flags = (uint8_t)flags;
}

static bool has_obstacle(const Terrain *terrain, const World *world, int tile)
{
    const Ground *ground = &terrain->ground[tile];
    Point at = terrain_point(terrain, tile);
    if (ground->cracked)
        return world_cell(world, at)->structure == STRUCTURE_CRACKED_WALL;
    if (ground->explosive)
        return world_cover(world, at) && item_is_fragile(world_cover(world, at));
    const Thing *enemy = ground_has_obstacle(ground) ? terrain_enemy(terrain, tile) : NULL;
    const Actor *actor = enemy ? actor_of_thing(world, thing_number(terrain, enemy)) : NULL;
    return actor && point_equals(actor->goal, at);
}

static void resume_tile(const Terrain *terrain, Walk *walk, const World *world, Point at)
{
    int tile = terrain_index(terrain, at);
    const Ground *ground = &terrain->ground[tile];
    const Cell *cell = world_cell(world, at);
    const TileState *state = world_tile_state(world, at);
    bool is_marked = ground->marked && cell->marker == MARKER_PUSHWALL;
    bool has_wall = (ground->is_floor || ground->has_wall) && cell->structure != STRUCTURE_OPEN;
    if (ground->marked && !is_marked)
        marker_count_claims(terrain, walk, tile, -1);
    set_flags(walk, tile,
              (is_marked ? SPOT_MARKED : 0) | (has_wall ? SPOT_WALL : 0) |
                  (has_obstacle(terrain, world, tile) ? SPOT_INTACT : 0));
    if (ground->scripted)
        progress_set(
            walk, &progress_of(terrain, walk).tiles[tile],
            (cell->structure == STRUCTURE_DOOR ? world_doors(world)[cell->index].control : 0) |
                (state->removed ? TILE_REMOVED : 0) | (state->off ? TILE_OFF : 0) |
                (state->used ? TILE_USED : 0));
}

static void resume_wounds(const Terrain *terrain, Walk *walk, const World *world, int thing)
{
    int mark = enemy_next_mark(terrain, walk, thing, INT32_MAX);
    const Actor *actor = mark ? actor_of_thing(world, thing) : NULL;
    int health = actor ? actor_def(world->content, actor->kind)->health[world->difficulty] : 0;
    for (; actor && mark && 100 * actor->hit_points < mark * health;
         mark = enemy_next_mark(terrain, walk, thing, mark))
        progress_set(walk, &progress_of(terrain, walk).wounds[thing], (unsigned)(UNHURT - mark));
}

static void resume_thing(const Terrain *terrain, Walk *walk, const World *world, int number)
{
    const Thing *thing = &terrain->level->things[number];
    const ThingState *state = &world_thing_states(world)[number];
    int tile = terrain_index(terrain, thing->tile);
    if (!thing_role(terrain, thing)) {
        if (thing_appears(thing, world->difficulty) && is_done_with(world, number))
            walk->spots[tile].flags |= SPOT_SEEN;
        return;
    }
    bool has_left_keys = state->finished && thing->type == THING_ENEMY &&
                         thing_keys(terrain->content, thing, false) & ~walk->keys;
    progress_set(walk, &progress_of(terrain, walk).things[number],
                 state->presence | (state->finished ? THING_FINISHED : 0) |
                     (state->used ? THING_USED : 0) | (has_left_keys ? THING_LEFT_KEYS : 0));
    resume_wounds(terrain, walk, world, number);
}

static void resume_triggers(const Terrain *terrain, Walk *walk, const World *world)
{
    const Wiring *wiring = terrain->wiring;
    const GroupState *groups = world_section(world, world->group_states);
    Progress progress = progress_of(terrain, walk);
    for (int i = 0; i < wiring->plan.groups; i++) {
        progress.awaited[i] = groups[i].awaited;
        progress.done[i] = groups[i].done;
    }
    for (int i = 0; i < wiring->trigger_count; i++) {
        const Trigger *trigger = &wiring->triggers[i];
        TriggerState state = world_trigger_states(world)[i];
        if (!(wiring->bearings[i] & TRIGGER_MATTERS))
            continue;
        progress_set(walk, &progress.triggers[i], (unsigned)state.phase);
        if (state.phase == TRIGGER_WAITING)
            progress.timers[walk->timer_count++] = (Timer){i, state.due - world->script.clock};
        if (state.phase == TRIGGER_SPENT && action_takes_name(trigger->action))
            progress.live[wiring->names[trigger->target].family * ACTION_KINDS + trigger->action]--;
    }
}

void walk_resume(Walker *walker, Walk *walk, const World *world)
{
    const Terrain *terrain = walker->terrain;
    const Inventory *inventory = &world->player.inventory;
    walk->player = terrain_index(terrain, tile_of(world->player.position));
    walk->keys = (uint16_t)(inventory->keys << 1);
    walk->loadout = loadout_of_inventory(inventory);
    for (int i = 0; i < world->width * world->height; i++)
        resume_tile(terrain, walk, world, level_point(terrain->level, i));
    for (int i = 0; i < terrain->level->thing_count; i++)
        resume_thing(terrain, walk, world, i);
    resume_triggers(terrain, walk, world);
    walker->change_count = 0;
    progress_fire(walker, walk);
}
