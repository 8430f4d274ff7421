// Draws one band: floor and ceiling wherever the ground's wall does not cover all of its rows, then
// that wall in blocks, then the patches and the overlays. Compiled once for each kind of lanes, as
// DRAW_BAND.
#include "render/kernel_overlays.h"
#include "render/kernel_patches.h"

// 0 where the wall covers the band.
static Sides open_sides(const Columns *columns, int group, int first_row)
{
    if (columns->least_rows[group] >= first_row + BAND_ROWS)
        return 0;
    return columns->ceiling_rows[group] > first_row ? DRAW_BOTH : DRAW_BELOW;
}

static void draw_open_spans(FlatPen *pen)
{
    const Columns *columns = &pen->frame->columns;
    const int groups = pen->frame->padded_width / GROUP;
    const int first_row = pen->band->first_row;
    for (int first = 0, end = 0; first < groups; first = end) {
        Sides sides = open_sides(columns, first, first_row);
        while (++end < groups && open_sides(columns, end, first_row) == sides)
            continue;
        if (sides)
            draw_flat(pen, 0, sides, first * GROUP, end * GROUP);
    }
}

void DRAW_BAND(const Frame *frame, const Band *band)
{
    FlatPen pen;
    pen.frame = frame;
    pen.band = band;
    pen.height = -1;
    if (frame->scene.light)
        draw_open_spans(&pen);
    (frame->shaded ? draw_shaded_ground : draw_unshaded_ground)(frame, band);
    if (frame->patches.count > 0)
        draw_patches(&pen);
    draw_overlays(frame, band);
}
