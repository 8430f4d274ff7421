// What an enemy does with others of its side: wakes them, raises their bodies, or leaps into one.
#include "sim/script.h"

enum {
    AT_REST_TICS = TICS_PER_SECOND / 2, // before one that has just appeared can attack
    MOST_RAISED = 4,
};

typedef bool ActorTest(const Sim *sim, const Actor *actor, const Actor *other);

// `within` is 0 for no limit.
static Actor *nearest(const Sim *sim, const Actor *actor, int32_t within, bool in_sight,
                      ActorTest *suits)
{
    Actor *best = NULL;
    int32_t least = within ? within : INT32_MAX;
    for (Actor *other = sim->actors; other < sim->actors + sim->world->actors.count; other++) {
        int32_t distance = point_distance(other->position, actor->position);
        if (other != actor && !other->removed && distance < least && suits(sim, actor, other) &&
            (!in_sight ||
             ray_is_clear(sim->world, actor->position, other->position, LAYERS_OPAQUE))) {
            best = other;
            least = distance;
        }
    }
    return best;
}

static bool is_asleep(const Sim *sim, const Actor *actor, const Actor *other)
{
    const ActorDef *def = actor_def(sim->content, other->kind);
    (void)actor;
    return other->shootable && other->sequence <= SEQUENCE_PATROL && enemy_fights(def) &&
           enemy_is_common(def);
}

bool runner_find_help(Point *out, const Sim *sim, const Actor *actor)
{
    int32_t least = PATH_REACH + 1;
    for (const Item *item = sim->items; item < sim->items + sim->world->items.count; item++) {
        Point tile = {item->x, item->y};
        if (item->present && item_def(sim->content, item->kind)->alarm &&
            point_distance(tile, actor->goal) < least) {
            least = point_distance(tile, actor->goal);
            *out = tile;
        }
    }
    const Actor *sleeper =
        least > PATH_REACH ? nearest(sim, actor, PATH_REACH * TILE_UNITS, false, is_asleep) : NULL;
    if (sleeper)
        *out = sleeper->goal;
    return sleeper || least <= PATH_REACH;
}

void enemy_ring(Sim *sim, Actor *actor)
{
    int32_t earshot = actor_def(sim->content, actor->kind)->earshot;
    enemy_announce_attack(sim, actor);
    actor->errand_over = true;
    for (Actor *other = sim->actors; other < sim->actors + sim->world->actors.count; other++) {
        if (point_distance(other->position, actor->position) <= earshot &&
            is_asleep(sim, actor, other)) {
            other->awake = other->summoned = true;
            enemy_alert(sim, other);
        }
    }
}

static bool can_rise(const Sim *sim, const Actor *actor, const Actor *body)
{
    const ActorDef *def = actor_def(sim->content, body->kind);
    if (body->sequence != SEQUENCE_DEATH || body->timer != 0 || body->fall == FALL_THROWN)
        return false;
    const Actor *there = actor_in_cell(sim, body->goal);
    return !occupant_is_barrier(world_cell(sim->world, body->goal)->occupant) &&
           !(there && there->shootable) && !point_equals(body->goal, actor->goal) &&
           point_distance(centre_of(body->goal), sim->player->position) > TILE_UNITS &&
           !body->own_kind && enemy_is_plain(def) && !actor_has_cue(def, CUE_RAISE) &&
           !actor_has_cue(def, CUE_EXPLODE);
}

Actor *body_to_raise(const Sim *sim, const Actor *actor, int32_t within, bool in_sight)
{
    return nearest(sim, actor, within, in_sight, can_rise);
}

// It takes up the chase afresh, with all the health of its kind.
static void renew(Sim *sim, Actor *actor)
{
    actor->hit_points =
        (int16_t)actor_def(sim->content, actor->kind)->health[sim->world->difficulty];
    actor->shootable = actor->awake = actor->alerted = true;
    actor->foe = 0;
    actor->bruises = 0;
    actor->fall = FALL_PLAIN;
    actor->pause = AT_REST_TICS;
    actor_start(sim->content, actor, SEQUENCE_CHASE);
}

void enemy_raise(Sim *sim, Actor *actor)
{
    int32_t reach = attack_reach(actor_def(sim->content, actor->kind), actor->sequence);
    enemy_announce_attack(sim, actor);
    Actor *body = NULL;
    for (int i = 0; i < MOST_RAISED && (body = body_to_raise(sim, actor, reach, true)); i++) {
        enemy_vacate_cells_around(sim, body);
        renew(sim, body);
        body->has_returned = true;
        enemy_put(sim, body, centre_of(body->goal));
        sim_cell(sim, body->goal)->occupant = OCCUPANT_ACTOR + body->id;
        sim_post(sim, (Event){EVENT_ENEMY_RAISES, body->position, actor->kind,
                              .origin = actor->position, .actor = actor->id});
    }
}

static bool can_host(const Sim *sim, const Actor *actor, const Actor *other)
{
    return other->shootable && !other->own_kind && other->sequence != SEQUENCE_CHARGE &&
           enemy_is_plain(actor_def(sim->content, other->kind)) &&
           ray_is_clear(sim->world, actor->position, other->position, LAYERS_OPAQUE | LAYER_GRATES);
}

Actor *host_to_possess(const Sim *sim, const Actor *actor, int32_t within)
{
    return nearest(sim, actor, within, false, can_host);
}

void enemy_possess(Sim *sim, Actor *actor)
{
    const ActorDef *def = actor_def(sim->content, actor->kind);
    Actor *host = host_to_possess(sim, actor, attack_reach(def, actor->sequence));
    if (!host)
        return;
    enemy_announce_attack(sim, actor);
    sim_post(sim, (Event){EVENT_ENEMY_LEAPS, host->position, actor->kind, .origin = actor->position,
                          .actor = actor->id});
    host->own_kind = (uint16_t)(host->kind + 1);
    host->kind = (uint16_t)def->possesses;
    renew(sim, host);
    enemy_put(sim, actor, centre_of(host->goal));
    actor_start(sim->content, actor, SEQUENCE_CHASE);
    actor->host = host->id;
    actor->shootable = false;
    actor->awake = true;
}

// It keeps with its host, and comes out beside it when that falls.
void enemy_ride_host(Sim *sim, Actor *actor)
{
    const Actor *host = actor_with_id(sim, actor->host);
    Point tile = host ? host->goal : actor->goal;
    Point from = actor->position;
    actor->goal = tile;
    actor->position = centre_of(tile);
    if ((host && host->shootable) || !free_tile_find(&tile, sim, tile, ROOM_FOR_ENEMY))
        return;
    actor->host = 0;
    actor->shootable = true;
    actor->pause = AT_REST_TICS;
    enemy_put(sim, actor, centre_of(tile));
    sim_cell(sim, tile)->occupant = OCCUPANT_ACTOR + actor->id;
    actor_emit(sim, EVENT_ENEMY_LEAPS, actor, from, 0);
}
