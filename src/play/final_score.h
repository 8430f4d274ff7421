// The score of a game that has been won or lost. It joins the high scores with no name, so that
// closing the window or skipping the question cannot lose it, and can then be signed.
#pragma once
#include "play/play.h"
#include "store/scores.h"

#define NAMELESS "Nameless"

typedef struct {
    Score score;
    ScoreTable table;
    int episode; // 0 if the game's own maps are not at hand
    int place;   // from 1; or 0 if it is not among the high scores
} FinalScore;

// Of the game in play, as yet with no place.
FinalScore final_score_of(const Play *play);

// Gives it its place, if it earns one. A game is entered only once. Faults go to the host.
void final_score_enter(FinalScore *final, Play *play);
