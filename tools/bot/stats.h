// The table that the bot prints: a row of means for each floor and difficulty, in Markdown.
#pragma once
#include "bot/bot_run.h"

// Sums over the visits to one floor. Starts zeroed.
typedef struct {
    Name name;
    int visits, wins, complete; // the last are wins with every kill, secret and treasure
    int deaths, health_lost, blast_wounds, rounds_left;
    int attacks[WEAPON_SLOTS];
    int64_t winning_tics;
} Stats;

void stats_add(Stats *stats, const FloorReport *floor);
void stats_print_heading(void);
void stats_print(const Stats *stats, int level_number, int difficulty);
