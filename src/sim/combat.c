#include "sim/combat.h"

int combat_marksman_distance(int distance)
{
    return distance * 2 / 3;
}

bool combat_enemy_hits(int distance, bool player_running, bool enemy_in_view, int draw)
{
    // A player who can see the shot coming is taken to dodge it.
    return draw < (player_running ? 160 : 256) - distance * (enemy_in_view ? 16 : 8);
}

int combat_enemy_damage(int distance, int draw)
{
    if (distance < 2)
        return draw / 4;
    return distance < 4 ? draw / 8 : draw / 16;
}

bool combat_is_long_shot(int distance)
{
    return distance >= 4;
}

bool combat_player_hits(int distance, int draw)
{
    return !combat_is_long_shot(distance) || draw / 12 >= distance;
}

int combat_player_damage(int distance, int draw)
{
    return distance < 2 ? draw / 4 : draw / 6;
}

int combat_stab_damage(int draw)
{
    return draw / 16;
}

bool combat_bite_hits(int draw)
{
    return draw < 180;
}

int combat_bite_damage(int draw)
{
    return draw / 16;
}

int combat_damage_to_enemy(int damage, bool enemy_alerted)
{
    return enemy_alerted ? damage : 2 * damage;
}

int combat_damage_to_player(int damage, int difficulty, bool god_mode)
{
    if (god_mode)
        return 0;
    return difficulty == 0 ? damage / 4 : damage;
}
