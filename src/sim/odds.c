#include "sim/odds.h"

#include "sim/combat.h"
#include "sim/sim.h"

Odds odds_of(Shot shot)
{
    bool player = shot.shooter == SHOOTER_PLAYER;
    int distance =
        shot.shooter == SHOOTER_MARKSMAN ? combat_marksman_distance(shot.distance) : shot.distance;
    Odds odds = {0};
    for (int draw = 0; draw < ODDS_DRAWS; draw++)
        odds.hits += player ? combat_player_hits(distance, draw)
                            : combat_enemy_hits(distance, shot.running, shot.in_view, draw);
    for (int draw = 0; draw < ODDS_DRAWS && odds.hits > 0; draw++) {
        int damage =
            player ? combat_player_damage(distance, draw) : combat_enemy_damage(distance, draw);
        damage = shot.damage ? damage_result(*shot.damage, damage, draw) : damage;
        damage = player ? damage : combat_damage_to_player(damage, shot.difficulty, false);
        odds.total_damage += odds.hits * damage;
        odds.max_damage = max_int(odds.max_damage, damage);
    }
    return odds;
}

Odds odds_of_enemy(const World *world, const Actor *actor)
{
    const ActorDef *def = actor_def(world->content, actor->kind);
    const bool *connected = world_section(world, world->connected);
    if (!actor->shootable || !actor_has_cue(def, CUE_SHOOT) || actor->area == AREA_NONE ||
        !connected[actor->area] || !has_line_of_sight(world, actor))
        return (Odds){0};
    return odds_of((Shot){def->marksman ? SHOOTER_MARKSMAN : SHOOTER_ENEMY,
                          point_distance(actor->goal, tile_of(world->player.position)),
                          world->player.running, actor->in_view, world->difficulty, &def->damage});
}
