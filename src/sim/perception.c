// How enemies see and hear the player, and what they do about it.
#include "sim/sim.h"

enum { ALWAYS_SEEN_WITHIN = 98303 };

static bool sees_player(const Sim *sim, const Actor *actor)
{
    if (actor_is_within(sim, actor, ALWAYS_SEEN_WITHIN))
        return !is_shielded_by_door(sim->world, actor);
    Point facing = direction_steps[actor->direction];
    Point toward = point_subtract(sim->player->position, actor->position);
    bool looks_all_round = facing.x != 0 && facing.y != 0;
    return (looks_all_round || facing.x * toward.x + facing.y * toward.y >= 0) &&
           has_line_of_sight(sim->world, actor);
}

void enemy_watch(Sim *sim, Actor *actor)
{
    if (actor->reaction_timer > 0) {
        actor->reaction_timer = (int16_t)max_int(actor->reaction_timer - sim->tics, 0);
        if (actor->reaction_timer == 0)
            enemy_alert(sim, actor);
    } else if (area_is_connected(sim, actor->area) &&
               ((sim->noise && !actor->deaf) || sees_player(sim, actor))) {
        actor->deaf = false;
        actor->reaction_timer =
            (int16_t)sim_roll(sim, actor_def(sim->content, actor->kind)->reaction_tics);
    }
}

void enemy_alert(Sim *sim, Actor *actor)
{
    if (enemy_has_front(actor_def(sim->content, actor->kind)) && actor->direction != NO_DIRECTION)
        actor->heading = actor->direction * 45 * DEGREE;
    actor_start(sim->content, actor, SEQUENCE_CHASE);
    actor->alerted = true;
    actor->may_reverse = true;
    if (actor->remaining < 0 && !sim_mends(sim, MEND_PATIENT_PATROLS))
        actor->remaining = 0; // so it arrives in the doorway at once, open or not
    actor_emit(sim, EVENT_ENEMY_ALERTED, actor, actor->position, 0);
}
