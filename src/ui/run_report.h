// What a run came to, as its result page, a replay's end and a video's last seconds all show it:
// the time, each category or why it was missed, and a line for each floor.
#pragma once
#include "store/records.h"
#include "ui/menu.h"

enum { REPORT_WIDTH = 596 };

typedef struct {
    const Scorecard *card;
    const Game *game; // for its setup, its modifiers and its aids
    RealTime real;
    const Records *before; // to compare with, or NULL
    Category category;     // whose splits those are
    unsigned beaten;
} RunReport;

// "Soldier, modern rules, seed 7", with any modifiers.
void run_report_list_setup(Menu *menu, const Game *game);

// Nothing, if it has none.
void run_report_list_aids(Menu *menu, const Game *game);

// A figure for each category that the run has lost, with the reason.
void run_report_list_misses(Menu *menu, const Scorecard *card);

// Lists the figures. The caller may add a few, and then leaves room for the floors: this says how
// much, so that the page fits any screen.
void run_report_list(const RunReport *report, Menu *menu);
int run_report_floors_height(const RunReport *report, const Menu *menu);
void run_report_draw_floors(const RunReport *report, const Font *font, int scale, Rect room,
                            Image target);

// All of it as a page with nothing to choose.
void run_report_draw(const RunReport *report, const char *runner, const Font *font, Image target);

// "2 pauses (0:03.10)", or "no pauses".
Name pauses_text(int pauses, int64_t paused_ms);
