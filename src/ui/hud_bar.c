#include "ui/hud_bar.h"

#include "ui/plain_bar.h"
#include "ui/widgets.h"

enum { LIT_EDGE = 125 };

bool hud_has_bar(const Hud *hud)
{
    return hud->options.style == HUD_AUTOMATIC ? hud->screens != NULL
                                               : hud->options.style == HUD_CLASSIC;
}

ClassicLayout hud_layout(const Hud *hud, Image target)
{
    return classic_layout(target, hud->options.tall_art && hud->screens);
}

Rect hud_view_rect(const Hud *hud, Image target)
{
    return hud_has_bar(hud) ? hud_layout(hud, target).view : rect_of_image(target);
}

Image hud_view(const Hud *hud, Image target)
{
    return image_part(target, hud_view_rect(hud, target));
}

static void show_bar(const Hud *hud, Canvas *canvas, const World *world, int score, Image target)
{
    status_bar_draw(canvas, &(StatusBar){world, hud->floor, score, hud->bar_face});
    canvas_show(canvas, CLASSIC_BAR_TOP, CLASSIC_BAR_HEIGHT, hud->screens->palette,
                hud_layout(hud, target).bar, target);
}

void hud_draw_surround(const Hud *hud, const World *world, Image target)
{
    if (!hud_has_bar(hud))
        return;
    ClassicLayout layout = hud_layout(hud, target);
    if (!hud->screens) {
        classic_layout_surround(&layout, PLAIN_BAR_SURROUND, IRON, target);
        plain_bar_draw(hud, world, layout.bar, target);
        return;
    }
    Canvas canvas; // only the bar's rows are used, and it covers them
    canvas.screens = hud->screens;
    classic_layout_surround(&layout, canvas_colour(hud->screens, CLASSIC_SURROUND),
                            canvas_colour(hud->screens, LIT_EDGE), target);
    show_bar(hud, &canvas, world, world->player.inventory.score, target);
}

void hud_draw_page(const Hud *hud, Canvas *page, const World *world, int score, Image target)
{
    paint_rect(target, rect_of_image(target), canvas_colour(hud->screens, CLASSIC_SURROUND));
    canvas_show(page, 0, CLASSIC_BAR_TOP, hud->screens->palette, hud_layout(hud, target).page,
                target);
    show_bar(hud, page, world, score, target);
}
