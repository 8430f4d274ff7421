#include "ui/widgets.h"

void paint_bevel(Image target, Rect rect, int scale, uint32_t light, uint32_t dark)
{
    paint_frame(target, rect, scale, dark);
    paint_rect(target, (Rect){rect.x, rect.y, rect.width - scale, scale}, light);
    paint_rect(target, (Rect){rect.x, rect.y, scale, rect.height - scale}, light);
}

void paint_panel(Image target, Rect rect, int scale)
{
    paint_rect(target, rect, 0xF212131C);
    paint_frame(target, rect_inset(rect, -scale), 6 * scale, IRON_DARK);
    paint_frame(target, rect, 4 * scale, IRON);
    paint_bevel(target, rect, scale, IRON_LIGHT, 0xFF262936);
    for (int corner = 0; corner < 4; corner++) {
        int side = 10 * scale;
        Rect plate = {rect.x - scale + corner % 2 * (rect.width + 2 * scale - side),
                      rect.y - scale + corner / 2 * (rect.height + 2 * scale - side), side, side};
        paint_rect(target, rect_inset(plate, -scale), IRON_DARK);
        paint_rect(target, plate, 0xFF5A6074);
        paint_bevel(target, plate, scale, 0xFFA4ABBE, 0xFF30333F);
        paint_rect(target, rect_inset(plate, 3 * scale), 0xFFC8962E);
        paint_bevel(target, rect_inset(plate, 3 * scale), scale, 0xFFFFE08A, 0xFF6E4A12);
    }
}

void paint_arrow(Image target, int x, int middle, int way, int scale, uint32_t colour)
{
    for (int i = 0; i < 4; i++)
        paint_rect(target,
                   (Rect){x + (way > 0 ? i : -i - 1) * scale, middle - (3 - i) * scale, scale,
                          (7 - 2 * i) * scale},
                   colour);
}

void paint_band(Image target, Rect rect, int scale, uint32_t colour)
{
    for (int x = 0; x < rect.width; x += 2 * scale) {
        int from_end = min_int(x + scale, rect.width - x - scale);
        int alpha = (int)(colour >> 24) * min_int(4 * from_end, rect.width) / rect.width;
        paint_rect(target, (Rect){rect.x + x, rect.y, 2 * scale, rect.height},
                   with_alpha(colour, alpha));
    }
}

void paint_well(Image target, Rect rect, int scale)
{
    paint_rect(target, rect, IRON_DARK);
    paint_bevel(target, rect, scale, 0xFF262936, IRON);
}

void paint_key(Image target, const Font *font, int scale, Rect rect, const char *name, bool lit)
{
    paint_rect(target, rect, lit ? with_alpha(CRIMSON, 255) : 0xFF2C3040);
    paint_bevel(target, rect, scale, lit ? with_alpha(INK_GOLD, 255) : 0xFF646B80, IRON_DARK);
    paint_text(target, text_style(font, scale, INK_PLAIN, ALIGN_CENTRE),
               rect.x + rect.width / scale / 2 * scale,
               rect.y + (rect.height / scale - FONT_HEIGHT) / 2 * scale, "%s", name);
}
