#include "ui/notice.h"

#include "ui/hud.h"
#include "ui/menu_paint.h"

enum { WIDEST = 520, BANNER_PADDING = 6 };

void notice_draw(const char *text, bool is_fault, const Font *font, Image target)
{
    int scale = menu_scale(target);
    TextStyle style = text_style(font, scale, is_fault ? INK_ALARM : INK_PLAIN, ALIGN_CENTRE);
    int width =
        min_int(text_width(style, text), min_int(WIDEST * scale, target.width - 40 * scale));
    Rect words = {(target.width - width) / 2, 14 * scale, width,
                  min_int(paragraph_height(style, width, text), target.height - 28 * scale)};
    paint_panel(
        target,
        (Rect){words.x - 18 * scale, 5 * scale, width + 36 * scale, words.height + 19 * scale},
        scale);
    paint_paragraph_within(target, style, target.width / 2, words.y, width, words.height, text);
}

void notice_draw_banner(const char *heading, const char *text, bool is_fault, const Font *font,
                        Image target)
{
    int scale = ui_scale(target);
    int padding = BANNER_PADDING * scale;
    int top = padding + FONT_HEIGHT * scale;
    int width = target.width - 2 * padding;
    TextStyle style = text_style(font, scale, INK_PLAIN, ALIGN_LEFT);
    paint_rect(target,
               (Rect){0, 0, target.width, top + paragraph_height(style, width, text) + padding},
               is_fault ? 0xFF501410 : 0xFF403008);
    paint_text_within(target, text_style(font, scale, INK_GOLD, ALIGN_LEFT), padding, padding,
                      width, heading);
    paint_paragraph_within(target, style, padding, top, width, target.height - top, text);
}
