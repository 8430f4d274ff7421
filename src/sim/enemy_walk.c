// Patrolling and chasing: walking from tile centre to tile centre, and deciding when to attack.
#include "sim/sim.h"

enum { CERTAIN = 256, NEARLY_THERE = 16384, FLEE_WITHIN_TILES = 4, TOUCH_DAMAGE_PER_TIC = 2 };

static void advance(Sim *sim, Actor *actor, int32_t units)
{
    Point step = direction_steps[actor->direction];
    Point position = point_add(actor->position, (Point){step.x * units, step.y * units});
    if (point_distance(position, sim->player->position) > TILE_UNITS || actor->unsighted ||
        !area_is_connected(sim, actor->area)) {
        actor->position = position;
        actor->remaining -= units;
    } else if (enemy_hurts_by_touch(actor_def(sim->content, actor->kind))) {
        Damage damage = actor_def(sim->content, actor->kind)->damage;
        player_hurt(sim,
                    damage.percent ? damage_result(damage, TOUCH_DAMAGE_PER_TIC * sim->tics, 0)
                                   : sim_roll(sim, damage.roll) * sim->tics,
                    actor->position);
    }
}

static bool is_held_up_by_door(Sim *sim, Actor *actor)
{
    if (actor->remaining >= 0)
        return false;
    Door *door = &sim->doors[-actor->remaining - 1];
    door_open(sim, door);
    if (door->state != DOOR_OPEN)
        return true;
    actor->remaining = TILE_UNITS;
    return false;
}

static bool pounces(Sim *sim, Actor *actor, int32_t allowance)
{
    if (actor->sequence != SEQUENCE_CHASE ||
        actor_def(sim->content, actor->kind)->behaviour != BEHAVIOUR_CHARGER ||
        !actor_is_within(sim, actor, TILE_UNITS + allowance))
        return false;
    return !actor->foe && enemy_begin_attack(sim, actor, true);
}

void enemy_put(Sim *sim, Actor *actor, Point position)
{
    uint32_t occupant = sim_cell(sim, actor->goal)->occupant;
    if (occupant == OCCUPANT_NONE || occupant == OCCUPANT_ACTOR + actor->id)
        cell_vacate(sim, actor->goal); // a door that it waited for gets its cell back
    actor->position = position;
    actor->goal = tile_of(position);
    actor->direction = NO_DIRECTION;
    actor->remaining = 0;
    int32_t area = sim_cell(sim, actor->goal)->area;
    actor->area = area == AREA_NONE ? actor->area : area;
}

// A charge, or the death of an earlier form, ends anywhere in a tile.
static bool returns_to_centre(Sim *sim, Actor *actor, const ActorDef *def, int32_t allowance)
{
    Point way = point_subtract(centre_of(actor->goal), actor->position);
    if (!(enemy_plans(def) || def->charge_speed) || point_equals(way, (Point){0, 0}))
        return false;
    Point position = point_length(way) <= allowance
                         ? centre_of(actor->goal)
                         : point_add(actor->position, point_with_length(way, allowance));
    if (point_distance(position, sim->player->position) > TILE_UNITS &&
        point_equals(tile_of(position), actor->goal))
        actor->position = position;
    return true;
}

void enemy_walk(Sim *sim, Actor *actor, Steer *setting_off, Steer *arriving)
{
    const ActorDef *def = actor_def(sim->content, actor->kind);
    bool chasing = actor->sequence == SEQUENCE_CHASE;
    int32_t allowance = (chasing ? def->speed : def->patrol_speed) * sim->tics;
    if (allowance == 0) { // one that is rooted to the spot claims no other tile
        pounces(sim, actor, 0);
        return;
    }
    if (actor->direction == NO_DIRECTION && returns_to_centre(sim, actor, def, allowance)) {
        pounces(sim, actor, allowance);
        return;
    }
    if (actor->direction == NO_DIRECTION)
        setting_off(sim, actor);

    while (allowance > 0 && actor->direction != NO_DIRECTION) {
        if (pounces(sim, actor, allowance) || is_held_up_by_door(sim, actor))
            return;
        if (allowance < actor->remaining) {
            advance(sim, actor, allowance);
            return;
        }
        actor->position = centre_of(actor->goal);
        allowance -= actor->remaining;
        arriving(sim, actor);
    }
}

void enemy_patrol(Sim *sim, Actor *actor)
{
    enemy_watch(sim, actor);
    if (!actor->alerted)
        enemy_walk(sim, actor, steer_along_route, steer_along_route);
}

// Out of 256, in this step.
static int attack_chance(const Sim *sim, const Actor *actor, Behaviour behaviour, int distance)
{
    if (behaviour != BEHAVIOUR_GUNMAN)
        return (behaviour == BEHAVIOUR_SKIRMISHER ? 8 : 2) * sim->tics;
    if (distance == 0 || (distance == 1 && actor->remaining < NEARLY_THERE))
        return CERTAIN;
    return 16 * sim->tics / distance;
}

static void chase_with_weapon(Sim *sim, Actor *actor, Behaviour behaviour)
{
    int distance = actor_tile_distance(sim, actor);
    actor->unsighted = !has_line_of_sight(sim->world, actor);
    if (!actor->unsighted && sim_draw(sim) < attack_chance(sim, actor, behaviour, distance) &&
        enemy_begin_attack(sim, actor, true))
        return;
    Steer *steer = actor->unsighted && behaviour != BEHAVIOUR_WEAVER ? steer_pursue : steer_dodge;
    bool flees = behaviour == BEHAVIOUR_SKIRMISHER && distance < FLEE_WITHIN_TILES;
    enemy_walk(sim, actor, steer, flees ? steer_flee : steer);
}

void enemy_chase(Sim *sim, Actor *actor)
{
    const ActorDef *def = actor_def(sim->content, actor->kind);
    Behaviour behaviour = def->behaviour;
    actor->pause = (int16_t)max_int(actor->pause - sim->tics, 0);
    if (enemy_plans(def) || actor->foe || actor->summoned)
        enemy_hunt(sim, actor);
    else if (behaviour == BEHAVIOUR_CHARGER)
        enemy_walk(sim, actor, steer_dodge, steer_dodge);
    else if (enemy_hurts_by_touch(def))
        enemy_walk(sim, actor, steer_pursue, steer_pursue);
    else if (behaviour != BEHAVIOUR_GUNMAN || !sim->world->won)
        chase_with_weapon(sim, actor, behaviour);
}
