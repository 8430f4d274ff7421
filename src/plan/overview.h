// A level's floor plan: its things, the areas that carry sound, the route to the exit and the
// problems that the checker found, with a key beside it.
#pragma once
#include "check/check.h"
#include "check/route.h"
#include "plan/glyphs.h"

typedef struct {
    const Level *level;
    const Report *report;
    int difficulty;
    Rules rules;
    Assets *assets;
} OverviewSubject;

bool overview_draw(Image *out, OverviewSubject subject, Error *error);

// The parts of overview_draw.

enum { PANEL_WIDTH = 380 };

// The least that it needs.
int overview_panel_height(OverviewSubject subject, const Font *font, const Route *route);

// Problems are numbered in the report's order, from 1; 0 if it is not one of this difficulty.
int overview_problem_number(OverviewSubject subject, int index);
void overview_badge(Image target, const Font *font, Point centre, const Problem *problem,
                    int number);
void overview_panel(Image panel, OverviewSubject subject, const Font *font, const Route *route);
