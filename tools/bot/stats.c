#include "bot/stats.h"

#include <stdio.h>

#include "core/text/text.h"

void stats_add(Stats *stats, const FloorReport *floor)
{
    stats->name = floor->name;
    text_make_printable(stats->name.text);
    stats->visits++;
    stats->deaths += floor->deaths;
    stats->health_lost += floor->health_lost;
    stats->blast_wounds += floor->blast_wounds;
    for (int slot = 0; slot < WEAPON_SLOTS; slot++)
        stats->attacks[slot] += floor->attacks[slot];
    if (!floor->won)
        return;
    stats->wins++;
    stats->complete += floor_is_complete(floor);
    stats->rounds_left += floor->left.rounds[RANKED_AMMUNITION];
    stats->winning_tics += floor->last_life_tics;
}

void stats_print_heading(void)
{
    puts("| Floor                     | Difficulty |   Won | 100% | Deaths | Health lost | To "
         "blasts "
         "|  Rounds left |  Time | Attacks, slots 1 to 8           |");
    puts("|---|---|---|---|---|---|---|---|---|---|");
}

void stats_print(const Stats *stats, int level_number, int difficulty)
{
    double visits = stats->visits;
    int wins = max_int(stats->wins, 1);
    int seconds = (int)(stats->winning_tics / wins / TICS_PER_SECOND);
    printf("| %2d %-22s | %10d | %2d/%-2d | %4d | %6.2f | %11.0f | %9.0f | %12d | %2d:%02d |",
           level_number, stats->name.text, difficulty, stats->wins, stats->visits, stats->complete,
           stats->deaths / visits, stats->health_lost / visits, stats->blast_wounds / visits,
           stats->rounds_left / wins, seconds / 60, seconds % 60);
    for (int slot = 0; slot < WEAPON_SLOTS; slot++)
        printf(" %3.0f", stats->attacks[slot] / visits);
    puts(" |");
}
