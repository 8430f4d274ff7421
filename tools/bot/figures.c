#include "bot/figures.h"

#include <stdio.h>

#include "core/text/text.h"

void figures_add(Figures *figures, const FloorReport *floor)
{
    figures->name = floor->name;
    text_make_printable(figures->name.text);
    figures->visits++;
    figures->deaths += floor->deaths;
    figures->health_lost += floor->health_lost;
    figures->blast_wounds += floor->blast_wounds;
    for (int slot = 0; slot < WEAPON_SLOTS; slot++)
        figures->attacks[slot] += floor->attacks[slot];
    if (!floor->won)
        return;
    figures->wins++;
    figures->complete += floor->found.kills >= floor->total.kills &&
                         floor->found.secrets >= floor->total.secrets &&
                         floor->found.treasure >= floor->total.treasure;
    figures->rounds_left += floor->left.rounds[RANKED_AMMUNITION];
    figures->winning_tics += floor->last_life_tics;
}

void figures_print_heading(void)
{
    puts("| Floor                     | Difficulty |   Won | 100% | Deaths | Health lost | To "
         "blasts "
         "|  Rounds left |  Time | Attacks, slots 1 to 8           |");
    puts("|---|---|---|---|---|---|---|---|---|---|");
}

void figures_print(const Figures *figures, int level_number, int difficulty)
{
    double visits = figures->visits;
    int wins = max_int(figures->wins, 1);
    int seconds = (int)(figures->winning_tics / wins / TICS_PER_SECOND);
    printf("| %2d %-22s | %10d | %2d/%-2d | %4d | %6.2f | %11.0f | %9.0f | %12d | %2d:%02d |",
           level_number, figures->name.text, difficulty, figures->wins, figures->visits,
           figures->complete, figures->deaths / visits, figures->health_lost / visits,
           figures->blast_wounds / visits, figures->rounds_left / wins, seconds / 60, seconds % 60);
    for (int slot = 0; slot < WEAPON_SLOTS; slot++)
        printf(" %3.0f", figures->attacks[slot] / visits);
    puts(" |");
}
