// Blows between an enemy and the player, and the enemy's death. The numbers are in combat.c.
#include "sim/combat.h"
#include "sim/script.h"

enum { BITE_REACH = 2 * TILE_UNITS };

static void strike_player(Sim *sim, const Actor *actor, int by_formula, int draw)
{
    Damage damage = actor_def(sim->content, actor->kind)->damage;
    player_hurt(sim, damage_result(damage, by_formula, draw), actor->position);
}

static void fire_gun(Sim *sim, Actor *actor)
{
    if (!area_is_connected(sim, actor->area))
        return;
    sim_emit(sim, EVENT_ENEMY_ATTACKS, actor->position, actor->kind, 0);
    if (!has_line_of_sight(sim->world, actor))
        return;
    int distance = actor_tile_distance(sim, actor);
    if (actor_def(sim->content, actor->kind)->marksman)
        distance = combat_marksman_distance(distance);
    if (combat_enemy_hits(distance, sim->player->running, actor->in_view, sim_draw(sim))) {
        int draw = sim_draw(sim);
        strike_player(sim, actor, combat_enemy_damage(distance, draw), draw);
    }
}

void enemy_shoot(Sim *sim, Actor *actor)
{
    fire_gun(sim, actor);
    int maul = actor_def(sim->content, actor->kind)->maul;
    if (maul && actor_tile_distance(sim, actor) <= 1)
        player_hurt(sim, maul, actor->position);
}

void enemy_bite(Sim *sim, Actor *actor)
{
    sim_emit(sim, EVENT_ENEMY_ATTACKS, actor->position, actor->kind, 0);
    if (actor_is_within(sim, actor, BITE_REACH) && !is_shielded_by_door(sim->world, actor) &&
        combat_bite_hits(sim_draw(sim))) {
        int draw = sim_draw(sim);
        strike_player(sim, actor, combat_bite_damage(draw), draw);
    }
}

static void die(Sim *sim, Actor *actor)
{
    const ActorDef *def = actor_def(sim->content, actor->kind);
    actor->goal = tile_of(actor->position); // the cell of its old goal is left holding it
    actor->shootable = false;
    sim_cell(sim, actor->goal)->occupant = OCCUPANT_NONE;
    actor_start(sim->content, actor, SEQUENCE_DEATH);
    if (actor->has_returned) { // it has given all that it had
        sim->world->found.kills += !sim_mends(sim, MEND_ONE_KILL_EACH);
        return;
    }
    player_add_points(sim, def->points);
    if (enemy_fights(def)) {
        sim->world->found.kills += world_counts_thing(sim->world, actor->thing) &&
                                   (def->becomes == NO_KIND || !sim_mends(sim, MEND_ONE_KILL_EACH));
        bullet_time_reward_kill(sim);
    }

    bool lacks_weapon =
        def->drops_first != NO_KIND &&
        !inventory_owns(&sim->player->inventory, item_def(sim->content, def->drops_first)->gives);
    if (lacks_weapon || def->drops != NO_KIND)
        item_drop(sim, lacks_weapon ? def->drops_first : def->drops, actor->goal);
}

void enemy_take_hit(Sim *sim, Actor *actor, int damage)
{
    int lost = min_int(combat_damage_to_enemy(damage, actor->alerted), actor->hit_points);
    sim->noise = true;
    actor->awake = true; // one that has never been seen would get no turn to react
    actor->hit_points = (int16_t)(actor->hit_points - lost);
    sim_emit(sim, EVENT_ENEMY_HIT, actor->position, actor->kind, lost);
    if (actor->thing)
        script_note_blow(sim, actor, lost);
    if (actor->hit_points == 0) {
        die(sim, actor);
        return;
    }
    if (!actor->alerted)
        enemy_alert(sim, actor);
    if (actor_has_sequence(actor_def(sim->content, actor->kind), SEQUENCE_PAIN)) {
        actor_start(sim->content, actor, SEQUENCE_PAIN);
        sim_emit(sim, EVENT_ENEMY_HURT, actor->position, actor->kind, lost);
    }
}

void enemy_pant(Sim *sim, Actor *actor)
{
    sim_emit(sim, EVENT_ENEMY_PANTS, actor->position, actor->kind, 0);
}

void enemy_cry(Sim *sim, Actor *actor)
{
    const ActorDef *def = actor_def(sim->content, actor->kind);
    bool rare = sim->world->rare_cries && sim_draw(sim) == 0 && enemy_is_common(def);
    int choice = def->two_cries && !rare ? sim_draw(sim) : 0;
    sim_emit(sim, EVENT_ENEMY_CRIES, actor->position, actor->kind, choice);
}

static void release(Sim *sim, Actor *wreck)
{
    Actor *rider = actor_create(sim, actor_def(sim->content, wreck->kind)->becomes, wreck->goal);
    if (!rider)
        return;
    actor_start_midway(sim, rider, SEQUENCE_CHASE);
    sim_cell(sim, rider->goal)->occupant = OCCUPANT_ACTOR + rider->id;
    rider->area = rider->area == AREA_NONE ? wreck->area : rider->area;
    rider->position = wreck->position;
    rider->direction = wreck->direction;
    rider->remaining = wreck->remaining;
    rider->alerted = wreck->alerted;
    rider->may_reverse = wreck->may_reverse;
    rider->in_view = wreck->in_view;
    if (wreck->thing)
        script_note_enemy(sim, rider, wreck->thing - 1);
    wreck->thing = 0;
}

void enemy_finish_dying(Sim *sim, Actor *actor)
{
    const ActorDef *def = actor_def(sim->content, actor->kind);
    if (def->becomes != NO_KIND)
        release(sim, actor);
    if (def->sudden_victory) {
        sim->world->outcome = OUTCOME_VICTORY;
        sim_emit(sim, EVENT_VICTORY, sim->player->position, 0, 0);
    } else if (def->wins) {
        sim_win(sim);
    }
}
