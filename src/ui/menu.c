#include "ui/menu.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/text/text.h"
#include "ui/menu_paint.h"

void menu_begin(Menu *menu)
{
    menu->page = (MenuPage){0};
    menu->answered = false;
}

static void keep_in_view(Menu *menu)
{
    int count = menu->page.row_count;
    menu->selected = clamp_int(menu->selected, 0, max_int(count - 1, 0));
    int first =
        clamp_int(menu->first_in_view, menu->selected - MENU_ROWS_IN_VIEW + 1, menu->selected);
    menu->first_in_view = clamp_int(first, 0, max_int(count - MENU_ROWS_IN_VIEW, 0));
}

void menu_end(Menu *menu)
{
    menu->move = MOVE_NONE;
    keep_in_view(menu);
}

#define PRINT_INTO(buffer, format)                                                                 \
    do {                                                                                           \
        va_list values;                                                                            \
        va_start(values, format);                                                                  \
        text_format_list(buffer, sizeof(buffer), format, values);                                  \
        va_end(values);                                                                            \
    } while (0)

void menu_title(Menu *menu, const char *format, ...)
{
    PRINT_INTO(menu->page.title, format);
}

void menu_page_help(Menu *menu, const char *format, ...)
{
    menu->page.has_help = true;
    PRINT_INTO(menu->page.help, format);
}

void menu_figure(Menu *menu, const char *label, bool shines, const char *format, ...)
{
    if (menu->page.figure_count == MENU_MAX_FIGURES)
        return;
    MenuRow *row = &menu->page.figures[menu->page.figure_count++];
    text_format(row->label, sizeof row->label, "%s", label);
    row->shines = shines;
    PRINT_INTO(row->value, format);
}

bool menu_row_is_selected(const Menu *menu)
{
    return menu->selected == menu->page.row_count - 1;
}

void menu_help(Menu *menu, const char *format, ...)
{
    menu->page.has_help = true;
    if (menu_row_is_selected(menu))
        PRINT_INTO(menu->page.help, format);
}

// Returns the move that is meant for the new row.
static MenuMove add_row(Menu *menu, MenuRowKind kind, const char *label, const char *value,
                        float fraction)
{
    int place = menu->page.row_count++ - menu->first_in_view;
    if (place >= 0 && place < MENU_ROWS_IN_VIEW) {
        MenuRow *row = &menu->page.rows[place];
        *row = (MenuRow){kind, .fraction = fraction};
        text_format(row->label, sizeof row->label, "%s", label);
        text_format(row->value, sizeof row->value, "%s", value);
    }
    return menu_row_is_selected(menu) ? menu->move : MOVE_NONE;
}

static bool answer(Menu *menu, bool taken)
{
    menu->answered |= taken;
    return taken;
}

bool menu_button(Menu *menu, const char *label)
{
    return menu_entry(menu, label, "");
}

bool menu_entry(Menu *menu, const char *label, const char *value)
{
    return answer(menu, add_row(menu, ROW_BUTTON, label, value, 0) == MOVE_CONFIRM);
}

bool menu_keys(Menu *menu, const char *label, const char *keys)
{
    return answer(menu, add_row(menu, ROW_KEYS, label, keys, 0) == MOVE_CONFIRM);
}

bool menu_row_erased(Menu *menu, const char *verb)
{
    if (menu_row_is_selected(menu))
        menu->page.erase = verb;
    return answer(menu, menu_row_is_selected(menu) && menu->move == MOVE_ERASE);
}

int menu_choice(Menu *menu, const char *label, const char *value, int position, int last)
{
    MenuMove move = add_row(menu, ROW_CHOICE, label, value, 0);
    int way = (move == MOVE_RIGHT || move == MOVE_CONFIRM) - (move == MOVE_LEFT);
    answer(menu, way != 0);
    return wrap_int(position + way, last + 1);
}

int menu_slider(Menu *menu, const char *label, const char *value, int position, int last)
{
    MenuMove move = add_row(menu, ROW_SLIDER, label, value, (float)position / (float)last);
    int wanted = move == MOVE_SLIDE ? (int)(menu->slid_to * (float)last + 0.5F)
                                    : position + (move == MOVE_RIGHT) - (move == MOVE_LEFT);
    wanted = clamp_int(wanted, 0, last);
    answer(menu, wanted != position);
    return wanted;
}

void menu_move(Menu *menu, MenuMove move)
{
    if (move == MOVE_UP || move == MOVE_DOWN)
        menu->selected =
            wrap_int(menu->selected + (move == MOVE_UP ? -1 : 1), max_int(menu->page.row_count, 1));
    else if (move == MOVE_PAGE_UP || move == MOVE_PAGE_DOWN)
        menu->selected += move == MOVE_PAGE_UP ? -MENU_ROWS_IN_VIEW : MENU_ROWS_IN_VIEW;
    else
        menu->move = move;
    keep_in_view(menu);
}

void menu_scroll(Menu *menu, int rows)
{
    menu->first_in_view += rows;
    menu->selected += rows;
    keep_in_view(menu);
}

static void click_row(Menu *menu, int place, int x, PointerUse use)
{
    Rect control = menu_control_rect(&menu->layout, menu_row_rect(&menu->layout, place));
    Rect track = menu_track_rect(&menu->layout, control);
    MenuRowKind kind = menu->page.rows[place].kind;
    int slack = 8 * menu->layout.scale;
    bool on_track = x >= track.x - slack && x < track.x + track.width + slack;
    if (kind == ROW_SLIDER && on_track) {
        menu->move = MOVE_SLIDE;
        menu->slid_to = (float)(x - track.x) / (float)track.width;
    } else if (use == POINTER_CLICKS) {
        bool on_left_arrow =
            kind == ROW_CHOICE && x >= control.x - slack && x < control.x + 3 * slack;
        menu->move = on_left_arrow ? MOVE_LEFT : MOVE_CONFIRM;
    }
}

void menu_point(Menu *menu, float x, float y, PointerUse use)
{
    const MenuLayout *layout = &menu->layout;
    Point at = {(int)(x * (float)layout->screen.width), (int)(y * (float)layout->screen.height)};
    for (int place = 0; place < min_int(menu->page.row_count, MENU_ROWS_IN_VIEW); place++)
        if (use != POINTER_DRAGS && rect_contains(menu_row_rect(layout, place), at.x, at.y))
            menu->selected = menu->first_in_view + place;

    int place = menu->selected - menu->first_in_view;
    if (use == POINTER_CLICKS && rect_contains(layout->back, at.x, at.y))
        menu->move = MOVE_BACK;
    else if (use == POINTER_CLICKS && rect_contains(layout->erase, at.x, at.y))
        menu->move = MOVE_ERASE;
    else if (use == POINTER_DRAGS ||
             (use == POINTER_CLICKS && rect_contains(menu_row_rect(layout, place), at.x, at.y)))
        click_row(menu, place, at.x, use);
}

Name minutes_text(int seconds)
{
    Name out;
    if (seconds >= 3600)
        snprintf(out.text, sizeof out.text, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
    else
        snprintf(out.text, sizeof out.text, "%d:%02d", seconds / 60, seconds % 60);
    return out;
}
