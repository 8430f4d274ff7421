#include "check/explore.h"

#include "check/puppet.h"
#include "core/hash.h"
#include "support/support.h"

enum { MOST_STATES = 256, MOST_TILES = 256, ROOM_IN_TILE = HALF_TILE - PLAYER_RADIUS - 1 };

// The tiles that the player might walk to, nearest first.
typedef struct {
    Point tiles[MOST_TILES];
    int came_from[MOST_TILES];
    int count;
} Reach;

typedef struct {
    World *world;
    uint64_t key;
    int room; // how far it lets the player get
} State;

static bool is_open(const World *world, Point tile)
{
    const Cell *cell = world_cell(world, tile);
    if (cell->structure == STRUCTURE_DOOR && world_doors(world)[cell->index].control)
        return world_doors(world)[cell->index].control == DOOR_HELD_OPEN;
    if (cell->structure == STRUCTURE_DOOR)
        return inventory_has_key(&world->player.inventory, world_doors(world)[cell->index].lock);
    for (int i = 0; i < world->actors.count; i++)
        if (world_actors(world)[i].shootable && point_equals(world_actors(world)[i].goal, tile))
            return false;
    return cell->occupant != OCCUPANT_SOLID;
}

static void survey(Reach *reach, const World *world)
{
    bool met[MOST_TILES] = {false};
    reach->tiles[0] = tile_of(world->player.position);
    reach->count = 1;
    met[reach->tiles[0].y * world->width + reach->tiles[0].x] = true;
    for (int head = 0; head < reach->count; head++) {
        for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
            Point next = tile_toward(reach->tiles[head], side);
            if (is_open(world, next) && !met[next.y * world->width + next.x]) {
                met[next.y * world->width + next.x] = true;
                reach->came_from[reach->count] = head;
                reach->tiles[reach->count++] = next;
            }
        }
    }
}

static Point somewhere_in(Point tile, Random *random)
{
    return point_add(centre_of(tile), (Point){random_between(random, -1, 1) * ROOM_IN_TILE,
                                              random_between(random, -1, 1) * ROOM_IN_TILE});
}

static bool walk_to(World *world, Random *random, const Reach *reach, int place)
{
    uint32_t teleport_step = world->script.teleport_step;
    if (place > 0 && (!walk_to(world, random, reach, reach->came_from[place]) ||
                      teleport_step != world->script.teleport_step))
        return false;
    if (place > 0)
        puppet_open(world, reach->tiles[place]);
    for (int attempt = 0; attempt < 6; attempt++)
        if (puppet_walk(world, somewhere_in(reach->tiles[place], random)))
            return true;
    return place == 0;
}

// Mostly at or near something that might give way.
static int32_t pick_aim(const World *world, Random *random)
{
    Point from = tile_of(world->player.position);
    for (int i = 0; i < 60; i++) {
        Point tile =
            point_add(from, (Point){random_between(random, -7, 7), random_between(random, -3, 3)});
        const Cell *cell = world_cell(world, tile);
        if (cell->structure == STRUCTURE_CRACKED_WALL || cell->occupant >= OCCUPANT_ACTOR ||
            (world_cover(world, tile) && item_is_fragile(world_cover(world, tile))))
            return fixed_bearing(world->player.position, somewhere_in(tile, random));
    }
    return random_between(random, 0, FULL_TURN - 1);
}

// One shot, or enough to kill.
static void attack(World *world, Random *random)
{
    const Inventory *inventory = &world->player.inventory;
    int weapon;
    do
        weapon = random_between(random, 0, content_count(world->content, DEF_WEAPON) - 1);
    while (weapon != inventory->weapon && !inventory_can_choose(world->content, inventory, weapon));
    int32_t aim = pick_aim(world, random);
    for (int shots = world->actors.count && random_one_in(random, 3) ? 40 : 1; shots > 0; shots--)
        if (!puppet_fire(world, weapon, aim) && !puppet_fire(world, inventory->weapon, aim))
            return;
}

static bool waits_for_use(const World *world, Point tile)
{
    bool waits = world_tile_state(world, tile)->form != SWITCH_NONE;
    for (int i = 0; i < world->triggers.count; i++)
        waits |= world_triggers(world)[i].event == WHEN_USED && !world_triggers(world)[i].all &&
                 trigger_covers(&world_triggers(world)[i], tile);
    return waits;
}

// A tile beside that place which Use might do something to.
static bool find_usable(Point *out, const World *world, Point at, bool pushes)
{
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        *out = tile_toward(at, side);
        const Cell *cell = world_cell(world, *out);
        if (pushes ? cell->marker == MARKER_PUSHWALL || waits_for_use(world, *out)
                   : cell->structure == STRUCTURE_SWITCH)
            return true;
    }
    return false;
}

// Goes somewhere and does something. It may run on before a shot has landed or a wall has stopped.
static void act(World *world, Random *random)
{
    Reach reach;
    Point usable;
    survey(&reach, world);
    int place = random_between(random, 0, reach.count - 1);
    bool pushes = random_one_in(random, world_is_scripted(world) ? 2 : 3);
    // On a scripted level, any place may be worth going to.
    bool seeks = !world_is_scripted(world) || !random_one_in(random, 3);
    for (int i = 0, first = place; seeks && i < reach.count; i++)
        if (find_usable(&usable, world, reach.tiles[(first + i) % reach.count], pushes))
            place = (first + i) % reach.count;
    walk_to(world, random, &reach, place);
    if (find_usable(&usable, world, tile_of(world->player.position), pushes))
        puppet_use(world, usable);
    else
        attack(world, random);
    if (random_one_in(random, 3)) {
        survey(&reach, world);
        walk_to(world, random, &reach, random_between(random, 0, reach.count - 1));
    }
    puppet_wait(world);
    if (world->script.waiting && random_one_in(random, 2))
        puppet_wait_for_triggers(world);
}

// States with the same obstacles, pickups and reach count as one.
static State state_of(const World *world)
{
    Reach reach;
    survey(&reach, world);
    State state = {.room = reach.count, .key = (uint64_t)reach.count};
    for (int i = 0; i < world->width * world->height; i++)
        state.key =
            hash_mix(state.key + is_open(world, (Point){i % world->width, i / world->width}));
    for (int i = 0; i < world->items.count; i++)
        state.key = hash_mix(state.key + world_items(world)[i].present);
    for (int i = 0; i < world->triggers.count; i++)
        state.key = hash_mix(state.key + (uint64_t)world_trigger_states(world)[i].phase);
    for (int i = 0; world_is_scripted(world) && i < reach.count; i++)
        state.key += hash_mix((uint64_t)reach.tiles[i].y * world->width + reach.tiles[i].x);
    for (int i = 0; i < world->tile_states.count; i++)
        state.key = hash_mix(
            state.key + world_tile_state(world, (Point){i % world->width, i / world->width})->used);
    return state;
}

// Those that have opened more of the map are played on from more often.
static const State *pick_state(const State *states, int count, Random *random)
{
    const State *one = &states[random_between(random, 0, count - 1)];
    const State *other = &states[random_between(random, 0, count - 1)];
    return one->room > other->room ? one : other;
}

bool explore_finishes(const World *start, Random *random, int actions)
{
    require(start->width * start->height <= MOST_TILES);
    State states[MOST_STATES] = {state_of(start)};
    World *world = world_clone(start);
    states[0].world = world_clone(start);
    require(world && states[0].world);
    int count = 1;
    bool finished = false;
    for (; actions > 0 && !finished; actions--) {
        world_copy(world, pick_state(states, count, random)->world);
        act(world, random);
        finished = world->won || (world->outcome && world->outcome != OUTCOME_DIED);
        State state = state_of(world);
        int known = 0;
        while (known < count && states[known].key != state.key)
            known++;
        if (known == count && count < MOST_STATES && !world->outcome) {
            state.world = world_clone(world);
            require(state.world);
            states[count++] = state;
        }
    }
    while (count-- > 0)
        world_free(states[count].world);
    world_free(world);
    return finished;
}
