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
    for (int attempt = 0; attempt < 3; attempt++) {
        if (puppet_walk(world, place))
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

static bool make(World *world, const RouteMove *move)
{
    bool done = true;
    if (move->kind == MOVE_PUSH)
        puppet_use(world, move->target);
    else if (move->kind == MOVE_FIGHT)
        done = fight(world, move);
    else
        done = shoot(world, move);
    puppet_wait(world);
    return done && go_to(world, place_in(world, player_tile(world)));
}

// The route comes to a shot through a door by way of that door.
static void open_for(World *world, const RouteMove *move)
{
    Point gap = point_subtract(move->door, player_tile(world));
    if (point_equals(move->door, NO_TILE) || point_dot(gap, gap) != 1)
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
    for (int step = 0, made = 0; step < route->count && !world->outcome; step++) {
        if (!step_to(world, route->tiles[step]))
            break;
        for (; made < route->move_count; made++) {
            open_for(world, &move[made]);
            if (move[made].step != step)
                break;
            if (!make(world, &move[made]))
                return world->won;
        }
    }
    throw_switch(world);
    for (int i = 0; i < 10 * TICS_PER_SECOND && !world->outcome; i++) // a boss is slow to die
        puppet_step(world, (Command){0});
    return world->won || (world->outcome && world->outcome != OUTCOME_DIED);
}
