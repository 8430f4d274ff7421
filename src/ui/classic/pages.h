// The 1992 pages that stand above the status bar. Each fills the canvas's first 160 rows.
#pragma once
#include "game/tally.h"
#include "ui/classic/canvas.h"

enum { TALLY_RATIOS = 3 };

// A tally at some moment of its counting: the bonus for time, and then each ratio.
typedef struct {
    int bonus;
    int ratios[TALLY_RATIOS]; // -1 before its turn
    bool is_done;
    const char *sound; // that starts at this tic, or NULL
} TallyCount;

enum { TALLY_END_TICS = 100000 }; // by which any count is done

TallyCount tally_count(const LevelResult *result, int tics);

typedef struct {
    const LevelResult *result;
    int floor;
    bool is_secret;
    TallyCount count;
    int tics; // since it was shown, for the hero's breath
} TallyPage;

void page_draw_tally(Canvas *canvas, const TallyPage *page);
void page_draw_victory(Canvas *canvas, const Summary *summary);

// Before a boss's death is shown again.
void page_draw_encore(Canvas *canvas);

// Before a level. Its bar is so many hundredths full.
void page_draw_loading(Canvas *canvas, int percent);
