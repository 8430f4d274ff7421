// Draws one band: floor and ceiling wherever a wall does not cover all of its rows, then the walls
// in blocks, then the overlays. Compiled once for each kind of lanes, as DRAW_BAND.
#include "render/kernel_flats.h"
#include "render/kernel_overlays.h"
#include "render/kernel_walls.h"

static void draw_open_spans(const Frame *frame, const Band *band)
{
    const int32_t *least_rows = frame->columns.least_rows;
    const int groups = frame->padded_width / GROUP;
    const int end_row = band->first_row + BAND_ROWS;
    FloorRow rows[BAND_ROWS];
    bool planned = false;
    for (int group = 0; group < groups; group++) {
        int first = group * GROUP;
        while (group < groups && least_rows[group] < end_row)
            group++;
        int end = group * GROUP;
        if (first == end)
            continue;
        for (int i = 0; i < BAND_ROWS; i++) {
            if (!planned)
                rows[i] = floor_row_plan(frame, band->first_row + i);
            draw_flats(frame, band, i, &rows[i], first, end);
        }
        planned = true;
    }
}

void DRAW_BAND(const Frame *frame, const Band *band)
{
    if (frame->scene.light)
        draw_open_spans(frame, band);
    if (frame->shaded)
        draw_walls(frame, band, true);
    else
        draw_walls(frame, band, false);
    draw_overlays(frame, band);
}
