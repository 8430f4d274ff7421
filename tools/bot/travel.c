// Walking a trail: cutting its corners, opening its doors, and doing the task at its end.
#include <stdlib.h>

#include "bot/internal.h"

enum {
    CRUISING_PACE = 52,
    LOOK_AHEAD_TILES = 6,
    ELBOW_ROOM = PLAYER_RADIUS + 4096,
    SQUARELY = 25 * DEGREE,
    STUCK_TICS = 5 * TICS_PER_SECOND,
    ARRIVAL_TICS = 4, // between plans, once there
};

static bool passes_drifter(const Bot *bot, Point to)
{
    Point here = bot_position(bot);
    for (int part = 1; part < LOOK_AHEAD_TILES; part++) {
        Point at = {here.x + (to.x - here.x) / LOOK_AHEAD_TILES * part,
                    here.y + (to.y - here.y) / LOOK_AHEAD_TILES * part};
        if (router_is_near_drifter(&bot->router, tile_of(at)))
            return true;
    }
    return false;
}

static bool is_squarely_beside(Point position, Point tile)
{
    Point gap = point_subtract(tile, tile_of(position));
    return abs(gap.x) + abs(gap.y) <= 1;
}

static bool is_shunned(const Bot *bot, Point tile)
{
    Point here = tile_of(bot_position(bot));
    return !point_equals(tile, here) &&
           (guide_shuns(bot->guide, tile) ||
            world_harm_at(bot->world, tile) > world_harm_at(bot->world, here));
}

bool way_is_open(const Bot *bot, Point to, int32_t radius)
{
    Point from = bot_position(bot);
    int probes = bot->guide ? point_distance(from, to) / (TILE_UNITS / 4) + 1 : 0;
    for (int i = 1; i <= probes; i++) {
        Point at = {from.x + (to.x - from.x) / probes * i, from.y + (to.y - from.y) / probes * i};
        for (Direction corner = EAST + 1; corner < NO_DIRECTION; corner += 2) {
            Point step = direction_steps[corner];
            Point offset = {step.x * radius, step.y * radius};
            Point tile = tile_of(point_add(at, offset));
            // With a corner over a fire already, it could otherwise go nowhere.
            bool is_leaving = world_harm_at(bot->world, tile) &&
                              point_equals(tile, tile_of(point_add(from, offset)));
            if (is_shunned(bot, is_leaving ? tile_of(at) : tile))
                return false;
        }
    }
    return way_is_clear(bot->world, from, to, radius);
}

static bool can_skip_to(const Bot *bot, Point tile)
{
    Point here = bot_position(bot), there = centre_of(tile);
    if (point_distance(tile_of(here), tile) <= 1)
        return way_is_open(bot, there, PLAYER_RADIUS) ||
               (bot->guide && is_squarely_beside(here, tile) &&
                way_is_clear(bot->world, here, there, PLAYER_RADIUS));
    return point_distance(tile_of(here), tile) <= LOOK_AHEAD_TILES && !passes_drifter(bot, there) &&
           way_is_open(bot, there, ELBOW_ROOM);
}

// Whether pressing "use" now would act on that tile.
static bool faces(const Bot *bot, Point tile)
{
    Point here = tile_of(bot_position(bot));
    Point gap = point_subtract(tile, here);
    int32_t heading = fixed_bearing(centre_of(here), centre_of(tile));
    return abs(gap.x) + abs(gap.y) == 1 &&
           abs(turn_between(bot->world->player.angle, heading)) < SQUARELY;
}

static bool is_shut_door(const World *world, Point tile)
{
    const Cell *cell = world_cell(world, tile);
    if (cell->structure != STRUCTURE_DOOR)
        return false;
    DoorState state = world_doors(world)[cell->index].state;
    return state == DOOR_CLOSED || state == DOOR_CLOSING;
}

Intent travel_along_route(Bot *bot)
{
    Router *router = &bot->router;
    while (router->waypoint > 0 && can_skip_to(bot, router->trail[router->waypoint - 1]))
        router->waypoint--;
    Point here = bot_position(bot);
    Point next = router->trail[max_int(router->waypoint - 1, 0)];
    Intent intent = {.moves = true,
                     .destination = centre_of(router->trail[router->waypoint]),
                     .pace = CRUISING_PACE,
                     .heading = bot->world->player.angle};
    if (point_distance(here, centre_of(next)) > HALF_TILE)
        intent.heading = heading_between(here, centre_of(next));
    intent.uses = is_shut_door(bot->world, next) && faces(bot, next);
    return intent;
}

static void watch_progress(Bot *bot)
{
    struct Memory *memory = &bot->memory;
    uint32_t now = bot->world->step;
    if (point_distance(bot_position(bot), memory->progress_position) > TILE_UNITS) {
        memory->progress_position = bot_position(bot);
        memory->progress_step = now;
    } else if (now - memory->progress_step > STUCK_TICS) {
        task_abandon(bot);
        memory->progress_step = now;
    }
}

// Rounds that it has no room for are taken once it has fired one.
static void step_in(Bot *bot, Intent *intent)
{
    const Task *task = &bot->memory.task;
    Point here = bot_position(bot);
    bool is_in = point_equals(tile_of(here), task->subject);
    if (!is_in && !point_equals(tile_of(here), task->tile))
        return;
    if (way_is_clear(bot->world, here, centre_of(task->subject), PLAYER_RADIUS))
        intent->destination = centre_of(task->subject);
    intent->uses = is_shut_door(bot->world, task->subject) && faces(bot, task->subject);
    intent->fires = is_in && task->kind == TASK_TAKE;
}

Intent travel_on_task(Bot *bot)
{
    struct Memory *memory = &bot->memory;
    const Task *task = &memory->task;
    Point here = bot_position(bot);
    watch_progress(bot);
    if (bot->world->step >= memory->plan_step || memory->off_trail)
        task_plan(bot);
    Intent intent = travel_along_route(bot);
    int32_t to_go = point_distance(here, centre_of(task->tile));
    if (task->kind == TASK_WALK && to_go < TILE_UNITS * 3 / 4)
        memory->plan_step = min_int(memory->plan_step, bot->world->step + ARRIVAL_TICS);
    if (task->kind > TASK_WALK && bot->router.waypoint == 0 && to_go < 2 * TILE_UNITS) {
        intent.heading = heading_between(here, centre_of(task->subject));
        intent.uses = intent.uses_subject =
            task->kind == TASK_USE && (!bot->guide || point_equals(tile_of(here), task->tile)) &&
            faces(bot, task->subject);
    }
    if (task->kind >= TASK_ENTER)
        step_in(bot, &intent);
    if (task->urgent && bot->guide && guide_is_racing(bot->guide))
        intent.pace = PACE_RUN;
    if (task->kind == TASK_SHOOT && to_go < TILE_UNITS / 8)
        trigger_fire_at(bot, task->weapon, task->aim, &intent);
    // Nobody runs flat out in a direction that they have yet to look in.
    int32_t askew = abs(turn_between(bot->world->player.angle, intent.heading));
    if (!router_is_near_drifter(&bot->router, tile_of(here)))
        intent.pace = intent.pace * clamp_int(130 - askew / DEGREE, 20, 100) / 100;
    return intent;
}
