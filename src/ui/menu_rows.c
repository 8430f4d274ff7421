#include "ui/menu_rows.h"

#include <string.h>

#include "core/text/text.h"

enum { TRACK_WIDTH = 104 };

Rect menu_row_rect(const MenuLayout *layout, int place)
{
    int height = ROW_HEIGHT * layout->scale;
    return (Rect){layout->rows.x, layout->rows.y + place * height, layout->rows.width, height};
}

Rect menu_control_rect(const MenuLayout *layout, Rect row)
{
    int width = layout->control_width;
    return (Rect){row.x + row.width - ROW_INSET * layout->scale - width, row.y, width, row.height};
}

Rect menu_track_rect(const MenuLayout *layout, Rect control)
{
    int scale = layout->scale;
    return (Rect){control.x, control.y + 7 * scale, TRACK_WIDTH * scale, 5 * scale};
}

int keycap_width(const Font *font, int scale, const char *name)
{
    return max_int(text_width(text_style(font, scale, 0, ALIGN_LEFT), name) + 8 * scale,
                   CAP_HEIGHT * scale);
}

int paint_keycap(Image target, const Font *font, int scale, int x, int y, const char *name)
{
    Rect cap = {x, y, keycap_width(font, scale, name), (CAP_HEIGHT + 1) * scale};
    paint_key(target, font, scale, cap, name, false);
    return cap.width;
}

static void paint_keys(Image target, const Font *font, int scale, Rect room, const MenuRow *row)
{
    char keys[MENU_TEXT_SIZE];
    text_copy(keys, sizeof keys, row->value);
    char *rest = NULL;
    int x = room.x;
    for (char *key = strtok_r(keys, "\t", &rest); key; key = strtok_r(NULL, "\t", &rest)) {
        if (x + keycap_width(font, scale, key) > room.x + room.width) {
            paint_text(target, text_style(font, scale, INK_DIM, ALIGN_LEFT), x, room.y, "...");
            return;
        }
        x += paint_keycap(target, font, scale, x, room.y + scale, key) + 4 * scale;
    }
}

static void paint_slider(Image target, Rect track, int scale, float fraction, bool selected)
{
    int filled = (int)(fraction * (float)(TRACK_WIDTH - 4)) * scale;
    Rect knob = {track.x + filled, track.y - 3 * scale, 4 * scale, track.height + 6 * scale};
    paint_rect(target, track, IRON_DARK);
    paint_rect(target, (Rect){track.x, track.y, filled, track.height},
               selected ? 0xFFE0A838 : 0xFF8C6C2C);
    paint_bevel(target, track, scale, IRON_DARK, IRON);
    paint_rect(target, knob, selected ? 0xFFF0EADC : IRON_LIGHT);
    paint_bevel(target, knob, scale, 0xFFD8DCE8, IRON);
}

static void paint_highlight(Image target, Rect rect, int scale)
{
    paint_band(target, rect, scale, with_alpha(CRIMSON, 200));
    paint_rect(target, rect, with_alpha(CRIMSON, 70));
    paint_band(target, (Rect){rect.x, rect.y, rect.width, scale}, scale, with_alpha(INK_GOLD, 170));
    paint_band(target, (Rect){rect.x, rect.y + rect.height - scale, rect.width, scale}, scale,
               with_alpha(INK_GOLD, 170));
    paint_arrow(target, rect.x + 3 * scale, rect.y + 9 * scale, 1, scale,
                with_alpha(INK_GOLD, 255));
}

void paint_row(Image target, const Menu *menu, const Font *font, int place)
{
    const MenuLayout *layout = &menu->layout;
    const MenuRow *row = &menu->page.rows[place];
    int scale = layout->scale;
    bool selected = menu->first_in_view + place == menu->selected;
    bool centred = (menu->page.centred || !menu->page.width) && !row->value[0];
    Rect rect = menu_row_rect(layout, place);
    Rect control = menu_control_rect(layout, rect);
    int left = rect.x + ROW_INSET * scale;
    int right = control.x + control.width;
    int y = rect.y + scale;
    if (selected)
        paint_highlight(target, rect, scale);

    TextStyle label = text_style(font, scale, selected ? INK_BRIGHT : INK_SOFT, ALIGN_LEFT);
    TextStyle value = text_style(font, scale, selected ? INK_GOLD : INK_DIM, ALIGN_RIGHT);
    if (row->kind == ROW_KEYS) {
        int keys_x = left + (MENU_KEY_LABEL_WIDTH + GAP) * scale;
        paint_keys(target, font, scale, (Rect){keys_x, rect.y, right - keys_x, 0}, row);
        right = keys_x - GAP * scale;
    } else if (row->kind == ROW_CHOICE) {
        value.align = ALIGN_CENTRE;
        paint_text_within(target, value, control.x + control.width / 2, y,
                          right - control.x - ARROWS_WIDTH * scale, row->value);
        uint32_t colour = selected ? value.colour : IRON;
        paint_arrow(target, control.x + 4 * scale, rect.y + 9 * scale, -1, scale, colour);
        paint_arrow(target, right - 4 * scale, rect.y + 9 * scale, 1, scale, colour);
    } else {
        if (row->kind == ROW_SLIDER)
            paint_slider(target, menu_track_rect(layout, control), scale, row->fraction, selected);
        // Where both do not fit, each is sure of half the row.
        int room = right - left - GAP * scale;
        room -= min_int(text_width(label, row->label), room / 2);
        paint_text_within(target, value, right, y, room, row->value);
        right -= min_int(text_width(value, row->value), room) + (centred ? 0 : GAP * scale);
    }
    label.align = centred ? ALIGN_CENTRE : ALIGN_LEFT;
    paint_text_within(target, label, centred ? rect.x + rect.width / 2 : left, y, right - left,
                      row->label);
    if (selected && centred)
        paint_arrow(target, rect.x + rect.width - 3 * scale, rect.y + 9 * scale, -1, scale,
                    value.colour);
}
