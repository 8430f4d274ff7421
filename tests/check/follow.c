#include "check/follow.h"

#include "check/puppet.h"

enum { LEAN = TILE_UNITS / 16, MOST_STABS = 2000 };

static Point player_tile(const World *world)
{
    return tile_of(world->player.position);
}

// The nearest, as one that has seen the player may have left its tile.
static const Actor *enemy_near(const World *world, Point tile)
{
    const Actor *nearest = NULL;
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        int32_t distance = point_distance(actor->position, centre_of(tile));
        if (actor->shootable &&
            (distance == 0 || actor_def(world->content, actor->kind)->speed > 0) &&
            (!nearest || distance < point_distance(nearest->position, centre_of(tile))))
            nearest = actor;
    }
    return nearest;
}

// The middle of the tile, or as near to it as dummies let a player stand.
static Point place_in(const World *world, Point tile)
{
    Point best = centre_of(tile);
    for (Direction lean = EAST; lean <= NO_DIRECTION; lean++) {
        Point step = lean == NO_DIRECTION ? (Point){0, 0} : direction_steps[lean];
        Point place = point_add(centre_of(tile), (Point){step.x * LEAN, step.y * LEAN});
        bool is_clear = true;
        for (int i = 0; i < world->actors.count; i++)
            is_clear &= !world_actors(world)[i].shootable ||
                        point_distance(world_actors(world)[i].position, place) > TILE_UNITS;
        best = is_clear ? place : best;
    }
    return best;
}

// Straight there, or else one axis at a time.
static bool go_to(World *world, Point place)
{
    const Point *at = &world->player.position;
    uint32_t teleport_step = world->script.teleport_step;
    for (int attempt = 0; attempt < 3; attempt++) {
        if (teleport_step != world->script.teleport_step || puppet_walk(world, place))
            return true;
        puppet_walk(world, attempt ? (Point){at->x, place.y} : (Point){place.x, at->y});
    }
    return false;
}

static bool step_to(World *world, Point tile)
{
    if (!point_equals(tile, player_tile(world)))
        puppet_open(world, tile);
    return go_to(world, place_in(world, tile));
}

// The classic guns hit whoever was last seen in the sights, if the player spins away in one step.
// So this turns as a hand does, once round.
static bool shoot(World *world, const RouteMove *move)
{
    if (point_equals(move->door, NO_TILE))
        puppet_wait_for_doors(world);
    if (!go_to(world, move->position))
        return false;
    for (int32_t turn = 0; turn < FULL_TURN; turn += 15 * DEGREE)
        puppet_face(world, move->angle + turn);
    return puppet_fire(world, move->weapon, move->angle);
}

static bool fight(World *world, const RouteMove *move)
{
    const Actor *foe = enemy_near(world, move->target);
    go_to(world, move->position); // a start between dummies cannot be come back to
    for (int i = 0; i < MOST_STABS && foe && foe->shootable; i++) {
        int32_t aim = fixed_bearing(world->player.position, foe->position);
        int weapon = move->weapon;
        for (int gun = 0; gun < content_count(world->content, DEF_WEAPON); gun++)
            if (move->cost.rounds[weapon_def(world->content, gun)->ammunition] &&
                weapon_delivery(world->content, gun) == DELIVERY_LINE &&
                inventory_can_choose(world->content, &world->player.inventory, gun))
                weapon = gun;
        if (!puppet_fire(world, weapon, aim) && !puppet_fire(world, LAST_RESORT, aim))
            return false;
    }
    if (foe && !foe->shootable && actor_def(world->content, foe->kind)->becomes != NO_KIND) {
        puppet_wait(world);
        return world->won || fight(world, move);
    }
    return !foe || !foe->shootable;
}

static bool has_pickup(const World *world, Point tile)
{
    for (const Item *item = world_items(world); item < world_items(world) + world->items.count;
         item++)
        if (item->present && point_equals((Point){item->x, item->y}, tile) &&
            item_is_pickup(item_def(world->content, item->kind)))
            return true;
    return false;
}

// No further than it must, as what it sets off may take the player elsewhere.
static void take(World *world, Point tile)
{
    for (int i = 0; i < TICS_PER_SECOND && has_pickup(world, tile); i++)
        puppet_step(world,
                    (Command){.turn = fixed_bearing(world->player.position, centre_of(tile)) -
                                      world->player.angle,
                              .forward = PACE_WALK});
    puppet_step(world, (Command){0});
}

static void touch_from_doorway(World *world, const RouteMove *move)
{
    Point way = point_subtract(move->target, move->door);
    int32_t far = HALF_TILE + LEAN;
    puppet_walk(world, point_add(centre_of(move->door), (Point){way.x * far, way.y * far}));
    puppet_walk(world, centre_of(move->door));
}

// One that has moved is gone after, and the player then comes back.
static bool wound(World *world, const RouteMove *move)
{
    int32_t firings = world->script.firings;
    const ThingState *state = &world_thing_states(world)[move->thing];
    const Actor *foe = world_actors(world);
    while (foe < world_actors(world) + world->actors.count && foe->thing != move->thing + 1)
        foe++;
    for (int i = 0; i < MOST_STABS && state->presence == THING_PRESENT && !state->finished &&
                    (move->event == WHEN_KILLED || firings == world->script.firings);
         i++) {
        if (point_distance(foe->position, world->player.position) > 3 * HALF_TILE)
            puppet_walk(world, foe->position);
        puppet_fire(world, LAST_RESORT, fixed_bearing(world->player.position, foe->position));
    }
    return state->finished || firings != world->script.firings;
}

static bool do_deed(World *world, const RouteMove *move)
{
    if (move->is_remote)
        return fight(world, move);
    if (move->event == WHEN_KILLED || move->event == WHEN_HURT)
        return wound(world, move);
    if (move->event == WHEN_USED)
        puppet_use(world, move->target);
    else if (move->event == WHEN_TAKEN)
        take(world, move->target);
    else if (!point_equals(move->door, NO_TILE))
        touch_from_doorway(world, move);
    else
        return step_to(world, move->target);
    return true;
}

static bool make_scripted(World *world, const RouteMove *move)
{
    bool done = move->kind != MOVE_DEED || do_deed(world, move);
    while (move->kind == MOVE_WAIT && !world->outcome &&
           world_trigger_states(world)[move->thing].phase == TRIGGER_WAITING)
        puppet_step(world, (Command){0});
    if (!move->is_race)
        puppet_wait_for_triggers(world);
    return done && go_to(world, place_in(world, player_tile(world)));
}

static bool make(World *world, const RouteMove *move)
{
    bool done = true;
    if (move->kind >= MOVE_DEED)
        return make_scripted(world, move);
    if (move->kind == MOVE_PUSH)
        puppet_use(world, move->target);
    else if (move->kind == MOVE_FIGHT)
        done = fight(world, move);
    else
        done = shoot(world, move);
    puppet_wait(world);
    if (!move->is_race)
        puppet_wait_for_triggers(world);
    return done && go_to(world, place_in(world, player_tile(world)));
}

// The route comes to a shot through a door by way of that door.
static void open_for(World *world, const RouteMove *move)
{
    Point gap = point_subtract(move->door, player_tile(world));
    if (point_equals(move->door, NO_TILE) || move->kind == MOVE_DEED || point_dot(gap, gap) != 1)
        return;
    puppet_wait_for_doors(world);
    puppet_open(world, move->door);
}

static void throw_switch(World *world)
{
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        Point tile = tile_toward(player_tile(world), side);
        const Cell *cell = world_cell(world, tile);
        if (cell->marker != MARKER_PUSHWALL &&
            (cell->structure == STRUCTURE_SWITCH || cell->structure == STRUCTURE_SECRET_SWITCH))
            puppet_use(world, tile);
    }
}

bool follow_route(World *world, const Route *route)
{
    const RouteMove *move = route->moves;
    if (world_is_scripted(world))
        puppet_step(world, (Command){0});
    if (!route->is_race)
        puppet_wait_for_triggers(world);
    for (int step = 0, made = 0; step < route->count && !world->outcome; step++) {
        // A step onto a trigger has been taken as a move.
        bool is_taken = made > 0 && move[made - 1].step == step - 1 &&
                        move[made - 1].kind == MOVE_DEED && move[made - 1].event == WHEN_ENTERED;
        if (!is_taken && !step_to(world, route->tiles[step]))
            break;
        for (; made < route->move_count; made++) {
            open_for(world, &move[made]);
            if (move[made].step != step)
                break;
            if (!make(world, &move[made]))
                return world->won || (world->outcome && world->outcome != OUTCOME_DIED);
        }
    }
    throw_switch(world);
    for (int i = 0; i < 10 * TICS_PER_SECOND && !world->outcome; i++) // a boss is slow to die
        puppet_step(world, (Command){0});
    return world->won || (world->outcome && world->outcome != OUTCOME_DIED);
}
