// The sight pass: what the player picks up, who wakes, and who is in the sights. It is a rule, so
// it uses a view of its own, 304 columns wide, whatever the screen shows.
#include "sim/sim.h"

enum {
    PICKUP_AHEAD = 73728, // from the eye
    PICKUP_ASIDE = 32768,
    PICKUP_TOUCH = PICKUP_AHEAD - FOCAL_LENGTH, // the same reach, on every side
    ACTOR_HALF_DEPTH = 16384,
    LEAST_DEPTH = 22528,
    AIM_SCALE = 207,
    SIGHTS_HALF_WIDTH = 30,
};

typedef struct {
    Point position;
    int32_t sine, cosine;
    TileBox marked;
} Eye;

typedef struct {
    int32_t ahead, aside;
} ViewPoint;

static ViewPoint view_point(const Eye *eye, Point position)
{
    Point offset = point_subtract(position, eye->position);
    return (ViewPoint){fixed_scale(offset.x, eye->cosine) - fixed_scale(offset.y, eye->sine),
                       fixed_scale(offset.x, eye->sine) + fixed_scale(offset.y, eye->cosine)};
}

static bool is_marked(const Sim *sim, Point tile)
{
    return world_cell(sim->world, tile)->seen_step == sim->world->step;
}

static bool is_in_reach(const Sim *sim, const Eye *eye, Point tile)
{
    if (sim_mends(sim, MEND_TOUCH_PICKUPS))
        return point_distance(centre_of(tile), sim->player->position) <= PICKUP_TOUCH;
    ViewPoint at = view_point(eye, centre_of(tile));
    return is_marked(sim, tile) && at.ahead < PICKUP_AHEAD && at.aside > -PICKUP_ASIDE &&
           at.aside < PICKUP_ASIDE;
}

// A loop of its own, so that the many that are passed over cost a comparison each.
static Item *first_within(Item *item, const Item *end, TileBox box)
{
    while (item < end && !box_contains(box, (Point){item->x, item->y}))
        item++;
    return item;
}

static void offer_pickups(Sim *sim, const Eye *eye)
{
    // Nothing further off can be both marked and in reach.
    TileBox near = tiles_within(sim->player->position, 2 * TILE_UNITS);
    Item *end = sim->items + sim->world->items.count;
    for (Item *item = first_within(sim->items, end, near); item < end;
         item = first_within(item + 1, end, near))
        if (item->present && item_is_pickup(item_def(sim->content, item->kind)) &&
            is_in_reach(sim, eye, (Point){item->x, item->y}))
            item_offer(sim, item);
}

static bool is_exposed(const Sim *sim, const Actor *actor)
{
    if (is_marked(sim, actor->goal))
        return true;
    for (Direction side = EAST; side < NO_DIRECTION; side++) {
        const Cell *cell = world_cell(sim->world, tile_toward(actor->goal, side));
        if (cell->seen_step == sim->world->step && cell->structure == STRUCTURE_OPEN)
            return true;
    }
    return false;
}

static void locate(const Sim *sim, const Eye *eye, Actor *actor)
{
    ViewPoint at = view_point(eye, actor->position);
    actor->awake = true;
    actor->depth = at.ahead - ACTOR_HALF_DEPTH;
    if (actor->depth >= LEAST_DEPTH) {
        actor->in_view = true;
        actor->aim_offset = (int32_t)((int64_t)at.aside * AIM_SCALE / actor->depth);
    } else if (sim_mends(sim, MEND_TRUE_AIM)) {
        // Too near to project. The classic rules keep wherever it last was, even if that is behind.
        actor->in_view =
            at.ahead >= FOCAL_LENGTH && at.aside > -PLAYER_RADIUS && at.aside < PLAYER_RADIUS;
        actor->aim_offset = 0;
    }
}

static Eye eye_of(const Player *player)
{
    Eye eye = {.sine = fixed_sin(player->angle), .cosine = fixed_cos(player->angle)};
    eye.position = (Point){player->position.x - fixed_scale(FOCAL_LENGTH, eye.cosine),
                           player->position.y + fixed_scale(FOCAL_LENGTH, eye.sine)};
    return eye;
}

int32_t sight_depth(const Player *player, const Actor *actor)
{
    Eye eye = eye_of(player);
    return view_point(&eye, actor->position).ahead - ACTOR_HALF_DEPTH;
}

void sight_pass(Sim *sim)
{
    Eye eye = eye_of(sim->player);
    eye.marked = sight_mark_tiles(sim, eye.position, eye.sine, eye.cosine);
    offer_pickups(sim, &eye);

    TileBox around = {point_subtract(eye.marked.low, (Point){1, 1}),
                      point_add(eye.marked.high, (Point){1, 1})};
    for (Actor *actor = sim->actors, *end = actor + sim->world->actors.count; actor < end;
         actor++) {
        if (box_contains(around, actor->goal) && is_exposed(sim, actor))
            locate(sim, &eye, actor);
        else
            actor->in_view = false;
    }
}

const Actor *sight_target(const World *world)
{
    const Actor *target = NULL;
    for (const Actor *actor = world_actors(world), *end = actor + world->actors.count; actor < end;
         actor++) {
        bool in_sights = actor->in_view && actor->aim_offset > -SIGHTS_HALF_WIDTH &&
                         actor->aim_offset < SIGHTS_HALF_WIDTH;
        if (actor->shootable && in_sights && (!target || actor->depth < target->depth))
            target = actor;
    }
    return target;
}
