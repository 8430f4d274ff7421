// Where to put its feet in a fight. It weighs a short dash in each direction: who could hit it
// there, what is flying that way, and whether its own target would still be in sight.
#include <stdlib.h>

#include "bot/internal.h"

enum {
    DASH_UNITS = TILE_UNITS * 3 / 2,
    DASH_TICS = 13,
    DASH_PACE = 44, // just enough to count as running
    COVER_TILES = 6,
    COVER_MARGIN = TILE_UNITS / 3,

    // What a place is charged for.
    FOR_LOSING_TARGET = 260,
    FOR_EACH_TILE_OFF_RANGE = 10,
    FOR_STANDING = 25,
    FOR_TURNING_ABOUT = 36,
    FOR_KEG = 60,
    FOR_EACH_POINT_OF_HARM = 40,
};

static int gunfire_at(const Bot *bot, Point at)
{
    static const int by_tiles[] = {220, 200, 90, 75, 32, 27, 22, 17, 12, 8, 4};
    int risk = 0;
    for (int i = 0; i < bot->memory.contact_count; i++) {
        const Actor *actor = bot->memory.contacts[i].actor;
        int tiles = point_distance(tile_of(at), actor->goal);
        tiles = actor_def(bot->world->content, actor->kind)->marksman ? tiles * 2 / 3 : tiles;
        if (actor_is_foe(bot->world, actor) && actor->alerted &&
            !enemy_plans(actor_def(bot->world->content, actor->kind)) &&
            tiles < COUNT_OF(by_tiles) && sight_is_clear(bot->world, at, actor->position))
            risk += by_tiles[tiles] * (actor_is_boss(bot->world, actor) ? 2 : 1);
    }
    return risk;
}

static int charge_for(const Bot *bot, Point at, const Actor *target, int32_t range)
{
    int charge = hazard_at(bot, at) + (keg_is_near(bot->world, at, BLAST_RADIUS) ? FOR_KEG : 0);
    charge += FOR_EACH_POINT_OF_HARM * world_harm_at(bot->world, tile_of(at));
    if (range > 2 * TILE_UNITS)
        charge += gunfire_at(bot, at);
    if (!target)
        return charge;
    int32_t off_range = abs(length_between(at, target->position) - range);
    bool in_sight = sight_is_clear(bot->world, at, target->position);
    return charge + answer_charge_for(bot, at, target) + (in_sight ? 0 : FOR_LOSING_TARGET) +
           off_range / 256 * FOR_EACH_TILE_OFF_RANGE *
               (enemy_plans(actor_def(bot->world->content, target->kind)) ? 3 : 1) / 256;
}

static Point dash_end(const Bot *bot, Direction direction, int32_t length)
{
    return point_along(bot_position(bot), (int32_t)direction * 45 * DEGREE, length);
}

// One that follows as fast as the bot can circle would pin it, if it tried to run through.
static bool runs_into_hunter(const Bot *bot, Direction direction)
{
    Point next = dash_end(bot, direction, HALF_TILE);
    for (int i = 0; i < bot->memory.contact_count; i++) {
        const Actor *actor = bot->memory.contacts[i].actor;
        if (actor->shootable && enemy_plans(actor_def(bot->world->content, actor->kind)) &&
            point_distance(next, actor->position) <= TILE_UNITS)
            return true;
    }
    return false;
}

static Direction choose_dash(Bot *bot, const Actor *target, int32_t range)
{
    Point here = bot_position(bot);
    bool threatened = !target || (target->alerted && actor_is_foe(bot->world, target));
    Direction best = NO_DIRECTION;
    int least = charge_for(bot, here, target, range) + (threatened ? FOR_STANDING : -FOR_STANDING);
    for (Direction direction = EAST; direction < NO_DIRECTION; direction++) {
        Point end = dash_end(bot, direction, DASH_UNITS);
        if (!way_is_open(bot, end, PLAYER_RADIUS))
            end = dash_end(bot, direction, DASH_UNITS / 2);
        if (!way_is_open(bot, end, PLAYER_RADIUS) || runs_into_hunter(bot, direction))
            continue;
        int eighths = abs(wrap_int((int)direction - (int)bot->memory.footwork + 4, 8) - 4);
        int charge = charge_for(bot, end, target, range) + eighths * FOR_TURNING_ABOUT / 4 +
                     random_between(&bot->random, 0, 6);
        if (charge < least) {
            least = charge;
            best = direction;
        }
    }
    return best;
}

void footwork_step(Bot *bot, const Actor *target, int32_t range, Intent *intent)
{
    struct Memory *memory = &bot->memory;
    if (bot->world->step >= memory->footwork_step) {
        memory->footwork = choose_dash(bot, target, range);
        memory->footwork_step = bot->world->step + DASH_TICS;
    }
    intent->moves = memory->footwork != NO_DIRECTION;
    intent->destination = dash_end(bot, memory->footwork, DASH_UNITS);
    bool hurries = target && (answer_is_to_chase(bot, target) || answer_holds_fire(bot, target));
    intent->pace = hurries || hazard_at(bot, bot_position(bot)) ? PACE_RUN : DASH_PACE;
}

static bool is_hidden_from(const World *world, Point at, Point enemy)
{
    int32_t across = fixed_bearing(at, enemy) + QUARTER_TURN;
    return !sight_is_clear(world, point_along(at, across, COVER_MARGIN), enemy) &&
           !sight_is_clear(world, point_along(at, across, -COVER_MARGIN), enemy);
}

static bool find_cover(Bot *bot, Point enemy)
{
    Point here = tile_of(bot_position(bot)), best = here;
    int32_t least = COVER_TILES * COST_PER_TILE;
    router_survey(&bot->router, bot->world);
    for (int y = here.y - COVER_TILES; y <= here.y + COVER_TILES; y++)
        for (int x = here.x - COVER_TILES; x <= here.x + COVER_TILES; x++) {
            Point tile = {x, y};
            int32_t cost = router_cost(&bot->router, tile);
            if (cost < least && !tile_is_obstacle(bot->world, tile) &&
                is_hidden_from(bot->world, centre_of(tile), enemy)) {
                least = cost;
                best = tile;
            }
        }
    router_lay_trail(&bot->router, best);
    bot->memory.off_trail = true;
    return least < COVER_TILES * COST_PER_TILE;
}

bool footwork_take_cover(Bot *bot, const Actor *from, Intent *intent)
{
    struct Memory *memory = &bot->memory;
    if (!memory->hiding && bot->world->step >= memory->footwork_step)
        memory->hiding = find_cover(bot, from->position);
    if (!memory->hiding)
        return false;
    *intent = travel_along_route(bot);
    intent->pace = PACE_RUN;
    memory->progress_step = bot->world->step;
    return true;
}
