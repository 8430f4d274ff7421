#include "ui/classic/layout.h"

enum { SIDE_MARGIN = 8, TOP_MARGIN = 4, ALIGNED_PIXELS = IMAGE_ALIGNMENT / sizeof(uint32_t) };

ClassicLayout classic_layout(Image target, bool tall)
{
    Rect screen = canvas_fit(rect_of_image(target), tall);
    int bar_height = screen.height * CLASSIC_BAR_HEIGHT / CLASSIC_HEIGHT;
    int top = target.height - bar_height;
    int page_height = screen.height - bar_height;
    int side = screen.width * SIDE_MARGIN / CLASSIC_WIDTH;
    int margin = screen.height * TOP_MARGIN / CLASSIC_HEIGHT;
    if (side > ALIGNED_PIXELS)
        side -= side % ALIGNED_PIXELS;
    return (ClassicLayout){
        .bar = {screen.x, top, screen.width, bar_height},
        .above = {0, 0, target.width, top},
        .page = {screen.x, (top - page_height) / 2, screen.width, page_height},
        .view = {side, margin, target.width - 2 * side, top - 2 * margin},
        .line = min_int(screen.width / CLASSIC_WIDTH, margin),
    };
}

void classic_layout_surround(const ClassicLayout *layout, uint32_t colour, uint32_t light,
                             Image target)
{
    Rect view = layout->view;
    Rect bar = layout->bar;
    int right = view.x + view.width;
    int bottom = view.y + view.height;
    int line = layout->line;
    const Rect parts[] = {
        {0, 0, target.width, view.y},
        {0, view.y, view.x, view.height},
        {right, view.y, target.width - right, view.height},
        {0, bottom, target.width, bar.y - bottom},
        {0, bar.y, bar.x, bar.height},
        {bar.x + bar.width, bar.y, target.width - bar.x - bar.width, bar.height},
    };
    for (int i = 0; i < COUNT_OF(parts); i++)
        paint_rect(target, parts[i], colour);
    paint_rect(target, (Rect){view.x - line, view.y - line, view.width + line, line}, 0xFF000000);
    paint_rect(target, (Rect){view.x - line, view.y, line, view.height}, 0xFF000000);
    paint_rect(target, (Rect){view.x - line, bottom, view.width + line, line}, light);
    paint_rect(target, (Rect){right, view.y - line, line, view.height + 2 * line}, light);
}
