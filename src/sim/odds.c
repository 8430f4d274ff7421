#include "sim/odds.h"

#include "sim/combat.h"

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
        int damage = player ? combat_player_damage(distance, draw)
                            : combat_damage_to_player(combat_enemy_damage(distance, draw),
                                                      shot.difficulty, false);
        odds.total_damage += odds.hits * damage;
        odds.max_damage = max_int(odds.max_damage, damage);
    }
    return odds;
}
