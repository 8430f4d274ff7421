// Runs as pictures: a course's history, the gap between two runs, and a medal.
#pragma once
#include "store/comparison.h"
#include "store/history.h"
#include "store/medals.h"
#include "ui/font.h"

// From left to right, a dot for each finish at the height of its time, a notch for each attempt
// that was given up, and a line for the best so far. `medals` may be NULL.
void history_graph_draw(const History *history, Category category, const MedalSet *medals,
                        const Font *font, int scale, Rect room, Image target);

// Above the line, the first run is behind. The stretch between two of its tics is lit.
void gap_graph_draw(const Comparison *comparison, int32_t from, int32_t to, const Font *font,
                    int scale, Rect room, Image target);

// Each has its own number of pips, so that colour is not the only sign. None is an empty socket.
void medal_draw(Medal medal, Point middle, int scale, Image target);
