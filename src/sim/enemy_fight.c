// Blows between an enemy and the player, and the enemy's death. The numbers are in combat.c.
#include "content/soundness.h"
#include "sim/combat.h"
#include "sim/script.h"

enum { BITE_REACH = 2 * TILE_UNITS, PELLETS_THROW_WITHIN = 3 * TILE_UNITS };

static void strike_player(Sim *sim, const Actor *actor, int by_formula, int draw)
{
    Damage damage = actor_def(sim->content, actor->kind)->damage;
    player_hurt(sim, damage_result(damage, by_formula, draw), actor->position);
}

static void fire_gun(Sim *sim, Actor *actor)
{
    if (!area_is_connected(sim, actor->area))
        return;
    enemy_announce_attack(sim, actor);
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

// Between enemies a shot or a bite that has a clear line always lands.
static bool attacks_foe(Sim *sim, const Actor *actor, BlowKind kind)
{
    Actor *foe = enemy_foe(sim, actor);
    if (!actor->foe)
        return false;
    enemy_announce_attack(sim, actor);
    if (foe && ray_is_clear(sim->world, actor->position, foe->position, LAYERS_OPAQUE) &&
        (kind == BLOW_SHOT || point_distance(actor->position, foe->position) <= BITE_REACH))
        enemy_hurt_target(sim, actor, foe, kind);
    return true;
}

void enemy_shoot(Sim *sim, Actor *actor)
{
    if (attacks_foe(sim, actor, BLOW_SHOT))
        return;
    fire_gun(sim, actor);
    int maul = actor_def(sim->content, actor->kind)->maul;
    if (maul && actor_tile_distance(sim, actor) <= 1)
        player_hurt(sim, maul, actor->position);
}

void enemy_bite(Sim *sim, Actor *actor)
{
    if (attacks_foe(sim, actor, BLOW_STAB))
        return;
    enemy_announce_attack(sim, actor);
    if (actor_is_within(sim, actor, BITE_REACH) && !is_shielded_by_door(sim->world, actor) &&
        combat_bite_hits(sim_draw(sim))) {
        int draw = sim_draw(sim);
        strike_player(sim, actor, combat_bite_damage(draw), draw);
    }
}

static Fall fall_from(const Content *content, const Actor *actor, Blow blow)
{
    Point way = point_subtract(actor->position, blow.origin);
    if (blow.kind == BLOW_BLAST || blow.kind == BLOW_TRAMPLE ||
        (blow.kind == BLOW_PELLETS && point_length(way) < PELLETS_THROW_WITHIN))
        return FALL_THROWN;
    int32_t facing = actor_facing(content, actor);
    bool from_behind =
        facing != FACES_VIEWER && blow.kind != BLOW_OWN &&
        (actor->sequence <= SEQUENCE_CHASE || enemy_has_front(actor_def(content, actor->kind))) &&
        angle_off(facing, blow.origin, actor->position) < 60 * DEGREE;
    return from_behind ? FALL_FORWARD : FALL_PLAIN;
}

static void die(Sim *sim, Actor *actor, Blow blow)
{
    // A host is worth what it was.
    const ActorDef *def =
        actor_def(sim->content, actor->own_kind ? actor->own_kind - 1 : actor->kind);
    actor->fall = (uint8_t)fall_from(sim->content, actor, blow);
    actor_emit(sim, EVENT_ENEMY_KILLED, actor, blow.origin, (int)blow.kind);
    if (def->hides_among != NO_KIND)
        decoys_crumble(sim, actor);
    actor->goal = tile_of(actor->position); // the cell of its old goal is left holding it
    actor->shootable = false;
    sim_cell(sim, actor->goal)->occupant = OCCUPANT_NONE;
    actor_start(sim->content, actor, SEQUENCE_DEATH);
    if (actor->has_returned) { // it has given all that it had
        sim->world->found.kills +=
            !sim_mends(sim, MEND_ONE_KILL_EACH) && actor_has_cue(def, CUE_RETURN);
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

// Returns what gets through.
static int meet_shield(Sim *sim, Actor *actor, int damage, Blow blow)
{
    const ActorDef *def = actor_def(sim->content, actor->kind);
    if (blow.kind == BLOW_PARRIED || blow.kind == BLOW_OWN ||
        !enemy_shield_covers(sim->world, actor, blow.origin))
        return damage;
    bool goes_round =
        def->shield < HALF_TURN && (blow.kind == BLOW_BLAST || blow.kind == BLOW_FIRE);
    actor_emit(sim, EVENT_SHIELD_BLOCKS, actor, blow.origin, 0);
    return (damage * max_int(def->shield_lets, goes_round ? 50 : 0) + 99) / 100;
}

// Bosses keep to the player, and so does whoever has no way to hurt another enemy.
static void take_sides(Sim *sim, Actor *actor, Blow blow)
{
    const ActorDef *def = actor_def(sim->content, actor->kind);
    const Actor *other = blow.by ? actor_with_id(sim, blow.by) : NULL;
    if (!blow.by)
        actor->foe = 0;
    else if (other && other->shootable && other->kind != actor->kind && enemy_fights(def) &&
             enemy_is_common(def) && def->missile == NO_KIND &&
             def->behaviour != BEHAVIOUR_RUNNER &&
             (def->feuds || other->foe || actor_def(sim->content, other->kind)->feuds))
        actor->foe = other->id;
}

static bool flinches(const ActorDef *def, Actor *actor, int lost)
{
    if (!actor_has_sequence(def, SEQUENCE_PAIN) || actor->sequence == SEQUENCE_CHARGE ||
        actor->sequence == SEQUENCE_DAZED)
        return false;
    int bruises = actor->bruises + lost;
    actor->bruises = (int16_t)(bruises < def->flinches_at ? bruises : 0);
    return bruises >= def->flinches_at;
}

void enemy_take_hit(Sim *sim, Actor *actor, int damage, Blow blow)
{
    const ActorDef *def = actor_def(sim->content, actor->kind);
    int through = def->shield ? meet_shield(sim, actor, damage, blow) : damage;
    bool is_stopped = def->shield && through == 0;
    int lost = min_int(combat_damage_to_enemy(through, actor->alerted), actor->hit_points);
    sim->noise = true;
    actor->awake = true; // one that has never been seen would get no turn to react
    actor->hit_points = (int16_t)(actor->hit_points - lost);
    if (!is_stopped)
        actor_emit(sim, EVENT_ENEMY_HIT, actor, blow.origin, lost);
    if (actor->thing && !is_stopped)
        script_note_blow(sim, actor, lost);
    if (actor->hit_points == 0 && !is_stopped) {
        die(sim, actor, blow);
        return;
    }
    if (!actor->alerted)
        enemy_alert(sim, actor);
    take_sides(sim, actor, blow);
    if (blow.kind == BLOW_PARRIED)
        enemy_daze(sim, actor);
    if (through == damage && !is_stopped && flinches(def, actor, lost)) {
        actor_start(sim->content, actor, SEQUENCE_PAIN);
        actor_emit(sim, EVENT_ENEMY_HURT, actor, blow.origin, lost);
    }
}

void enemy_daze(Sim *sim, Actor *actor)
{
    if (!actor->shootable || actor->sequence == SEQUENCE_DAZED ||
        !actor_has_sequence(actor_def(sim->content, actor->kind), SEQUENCE_DAZED))
        return;
    actor_start(sim->content, actor, SEQUENCE_DAZED);
    actor_emit(sim, EVENT_ENEMY_CRASHES, actor, actor->position, 0);
}

void enemy_drop_shield(Sim *sim, Actor *actor)
{
    actor_start(sim->content, actor, SEQUENCE_DAZED);
}

void enemy_perish(Sim *sim, Actor *actor)
{
    if (actor->shootable)
        enemy_take_hit(sim, actor, actor->hit_points, (Blow){BLOW_OWN, actor->position, actor->id});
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
    actor_emit(sim, EVENT_ENEMY_CRIES, actor, actor->position, choice);
}

// It steps out at rest, and clear of the player, who could not move with it so near.
static void step_out(Sim *sim, Actor *rider)
{
    Point tile = rider->goal;
    bool is_too_near = actor_is_within(sim, rider, TILE_UNITS);
    bool is_rooted = actor_def(sim->content, rider->kind)->speed == 0;
    cell_vacate(sim, tile);
    if ((is_too_near || is_rooted) && !free_tile_find(&tile, sim, tile, ROOM_FOR_ENEMY))
        tile = rider->goal;
    enemy_put(sim, rider, is_too_near || is_rooted ? centre_of(tile) : rider->position);
    sim_cell(sim, rider->goal)->occupant = OCCUPANT_ACTOR + rider->id;
    rider->awake = true;
    rider->pause = TICS_PER_SECOND;
    if (enemy_has_front(actor_def(sim->content, rider->kind)))
        rider->heading = fixed_bearing(rider->position, sim->player->position);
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
    rider->stage = (uint8_t)min_int(wreck->stage + 1, MOST_FORMS);
    if (enemy_plans(actor_def(sim->content, rider->kind)))
        step_out(sim, rider);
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
