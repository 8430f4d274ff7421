// The odds of a shot as people read them: fractions, by stance, and as a labelled graph.
#pragma once
#include "sim/odds.h"
#include "ui/font.h"

enum { ODDS_FURTHEST = 24, ODDS_STANCES = 4 };

extern const char *const odds_stance_names[ODDS_STANCES];

static inline Shot shot_in_stance(Shooter shooter, int distance, int stance, int difficulty)
{
    return (Shot){shooter, distance, stance / 2 != 0, stance % 2 != 0, difficulty, NULL};
}

static inline double odds_hit_chance(Odds odds)
{
    return (double)odds.hits / ODDS_DRAWS;
}

static inline double odds_mean_damage(Odds odds)
{
    return (double)odds.total_damage / (ODDS_DRAWS * ODDS_DRAWS);
}

// Creates the picture.
bool odds_graph_draw(Image *out, const Font *font, Error *error);
