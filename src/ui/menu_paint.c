#include "ui/menu_paint.h"

#include <string.h>

#include "core/text/text.h"
#include "ui/hud.h"
#include "ui/menu_rows.h"
#include "ui/occasion.h"

// In the menus' own pixels.
enum {
    DEFAULT_WIDTH = 300,
    COLUMN_WIDTH = 84,
    TITLE_HEIGHT = 46,
    FIGURE_HEIGHT = 17,
    HELP_HEIGHT = 2 * LINE_HEIGHT + 6,
    PROMPTS_HEIGHT = 24,
    CONTROL_WIDTH = 186,
};

int menu_scale(Image target)
{
    return max_int(min_int(target.height / 360, target.width / 600), 1);
}

static void paint_scroll_bar(Image target, const Menu *menu)
{
    int scale = menu->layout.scale;
    Rect rows = menu->layout.rows;
    int count = menu->page.row_count;
    Rect bar = {rows.x + rows.width + 2 * scale, rows.y, 3 * scale, rows.height};
    int thumb = max_int(bar.height * MENU_ROWS_IN_VIEW / count, 8 * scale);
    paint_rect(target, bar, IRON_DARK);
    bar.y += (bar.height - thumb) * menu->first_in_view / (count - MENU_ROWS_IN_VIEW);
    bar.height = thumb;
    paint_rect(target, bar, IRON_LIGHT);
}

// Returns the width.
static int paint_columns(Image target, TextStyle style, int right, int y, int room,
                         const char *text)
{
    int offset = 0;
    for (const char *tab = text; (tab = strchr(tab, '\t')); tab++)
        offset += COLUMN_WIDTH * style.scale;
    int length = (int)strcspn(text, "\t");
    if (text[length])
        paint_columns(target, style, right, y, room, text + length + 1);
    char column[MENU_TEXT_SIZE];
    text_format(column, sizeof column, "%.*s", length, text);
    paint_text_within(target, style, right - offset, y, room - offset, column);
    return min_int(offset + text_width(style, column), room);
}

static void paint_figures(Image target, const Menu *menu, const Font *font)
{
    int scale = menu->layout.scale;
    Rect line = menu->layout.figures;
    line.height = FIGURE_HEIGHT * scale;
    for (int i = 0; i < menu->page.figure_count; i++, line.y += line.height) {
        const MenuRow *row = &menu->page.figures[i];
        int left = line.x + ROW_INSET * scale;
        int right = line.x + line.width - ROW_INSET * scale;
        if (i % 2 == 0)
            paint_rect(target, line, 0x0CFFFFFF);
        uint32_t ink = row->warns ? INK_ALARM : row->shines ? INK_GOLD : 0;
        TextStyle label = text_style(font, scale,
                                     ink                ? ink
                                     : menu->page.dress ? INK_SOFT
                                                        : INK_DIM,
                                     ALIGN_LEFT);
        int room = right - left - GAP * scale;
        room -= min_int(text_width(label, row->label), room / 4);
        right -= paint_columns(target, text_style(font, scale, ink ? ink : INK_PLAIN, ALIGN_RIGHT),
                               right, line.y, room, row->value);
        paint_text_within(target, label, left, line.y, right - left - GAP * scale, row->label);
    }
}

static void paint_title(Image target, const Menu *menu, const Font *font)
{
    int scale = menu->layout.scale;
    Rect panel = menu->layout.panel;
    Rect inner = rect_inset(panel, MENU_PADDING * scale);
    uint32_t ink = menu->page.title_ink ? menu->page.title_ink : INK_GOLD;
    TextStyle style = text_style(font, 2 * scale, ink, ALIGN_CENTRE);
    int middle = panel.x + panel.width / 2;
    int rule_y = panel.y + (TITLE_HEIGHT - 7) * scale;
    if (text_width(style, menu->page.title) > inner.width)
        style.scale = scale;
    paint_text_within(target, style, middle, panel.y + 20 * scale - FONT_HEIGHT / 2 * style.scale,
                      inner.width, menu->page.title);
    paint_band(target, (Rect){inner.x, rule_y, inner.width, scale}, scale, with_alpha(ink, 150));
    for (int way = -1; way <= 1; way += 2)
        paint_arrow(target, middle, rule_y, way, scale, with_alpha(ink, 255));
}

static void paint_epitaph(Image target, const MenuPage *page, const Font *font, int scale)
{
    paint_text(target, text_style(font, 3 * scale, INK_ALARM, ALIGN_CENTRE), target.width / 2,
               -3 * scale, "%s", page->title);
    if (page->words)
        paint_text_within(target, text_style(font, scale, INK_PLAIN, ALIGN_CENTRE),
                          target.width / 2, 42 * scale, target.width, page->words);
}

// Lays a prompt out leftward from *right.
static Rect paint_prompt(Image target, const Font *font, int scale, int *right, int y,
                         const char *key, const char *verb)
{
    int end = *right;
    *right -=
        paint_text(target, text_style(font, scale, INK_DIM, ALIGN_RIGHT), end, y, "%s", verb) +
        4 * scale + keycap_width(font, scale, key);
    paint_keycap(target, font, scale, *right, y, key);
    Rect rect = {*right, y, end - *right, CAP_HEIGHT * scale};
    *right -= 12 * scale;
    return rect_inset(rect, -3 * scale);
}

static void paint_prompts(Image target, Menu *menu, const Font *font, bool for_pad)
{
    MenuLayout *layout = &menu->layout;
    int scale = layout->scale;
    int right = layout->panel.x + layout->panel.width - (MENU_PADDING + 2) * scale;
    int y = layout->panel.y + layout->panel.height - (PROMPTS_HEIGHT + 2) * scale;
    if (!menu->page.no_back)
        layout->back = paint_prompt(target, font, scale, &right, y, for_pad ? "B" : "Esc", "Back");
    const MenuRow *row = &menu->page.rows[menu->selected - menu->first_in_view];
    if (menu->page.row_count && row->kind != ROW_SLIDER)
        paint_prompt(target, font, scale, &right, y, for_pad ? "A" : "Enter", "Choose");
    if (menu->page.erase)
        layout->erase =
            paint_prompt(target, font, scale, &right, y, for_pad ? "X" : "Del", menu->page.erase);
}

// Gives the next part of a column, with a gap after it unless it is empty.
static Rect take_height(Rect *column, int height, int gap)
{
    Rect part = {column->x, column->y, column->width, height};
    column->y += height ? height + gap : 0;
    return part;
}

static void measure_rows(Menu *menu, const Font *font)
{
    TextStyle style = text_style(font, 1, 0, ALIGN_LEFT);
    for (int place = 0; place < min_int(menu->page.row_count, MENU_ROWS_IN_VIEW); place++) {
        const MenuRow *row = &menu->page.rows[place];
        int label = text_width(style, row->label) + GAP;
        int value = text_width(style, row->value);
        if (row->kind == ROW_BUTTON) {
            menu->widest_entry = max_int(menu->widest_entry, label + value);
        } else if (row->kind == ROW_CHOICE) {
            menu->widest_label = max_int(menu->widest_label, label);
            menu->widest_choice = max_int(menu->widest_choice, value + ARROWS_WIDTH);
        }
    }
}

// Fills in the panel's width and that of the controls, which grow as far as the screen allows.
static void fit_widths(MenuLayout *out, const Menu *menu)
{
    const MenuPage *page = &menu->page;
    int margins =
        2 * (MENU_PADDING + ROW_INSET) + (page->aside_width ? page->aside_width + GAP + 4 : 0);
    int needed = margins + max_int(menu->widest_entry, menu->widest_label + menu->widest_choice);
    int width = max_int(page->width ? page->width : DEFAULT_WIDTH,
                        page->keeps_width ? 0 : min_int(needed, out->screen.width / out->scale));
    int control = min_int(menu->widest_choice, width - margins - menu->widest_label);
    out->panel.width = width * out->scale;
    out->control_width = max_int(control, CONTROL_WIDTH) * out->scale;
}

static int page_scale(const MenuPage *page, Image target)
{
    return page->dress ? ui_scale(target) : menu_scale(target);
}

// With the panel's top at `top`, and `excess` taken off the height of its words.
static MenuLayout lay_out(const Menu *menu, const Font *font, Image target, int top, int excess)
{
    const MenuPage *page = &menu->page;
    int scale = page_scale(page, target);
    bool is_bare = page->bare || page->dress == DRESS_DEATH;
    MenuLayout out = {scale, .screen = {0, 0, target.width, target.height}, .panel.y = top};
    fit_widths(&out, menu);
    out.panel.x = page->bare && !page->centred ? 0 : (target.width - out.panel.width) / 2;
    Rect column = rect_inset(out.panel, MENU_PADDING * scale);
    column.y = top + (is_bare ? 0 : TITLE_HEIGHT * scale);
    TextStyle style = text_style(font, scale, 0, ALIGN_LEFT);
    int words_width = column.width - 2 * ROW_INSET * scale;
    int words = page->words && page->dress != DRESS_DEATH
                    ? paragraph_height(style, words_width, page->words)
                    : 0;
    words = max_int(words - excess, min_int(words, LINE_HEIGHT * scale));
    if (page->dress) // its words are a subtitle
        out.words = take_height(&column, words, GAP / 2 * scale);
    out.banner = take_height(&column, page->banner_height * scale, GAP * scale);
    if (!page->dress)
        out.words = take_height(&column, words, GAP * scale);
    out.words.x += ROW_INSET * scale;
    out.words.width = words_width;
    out.figures = take_height(&column, page->figure_count * FIGURE_HEIGHT * scale, GAP * scale);
    int rows = min_int(page->row_count, MENU_ROWS_IN_VIEW) * ROW_HEIGHT;
    out.rows = take_height(&column, max_int(rows, page->aside_height) * scale, 4 * scale);
    if (page->aside_width) {
        out.rows.width -= (page->aside_width + GAP + 4) * scale;
        out.aside = (Rect){column.x + column.width - page->aside_width * scale, out.rows.y,
                           page->aside_width * scale, out.rows.height};
    }
    out.help = take_height(&column, page->has_help && !page->bare ? HELP_HEIGHT * scale : 0, 0);
    out.panel.height = column.y - top +
                       (is_bare       ? 0
                        : page->dress ? BANNER_TAIL
                                      : PROMPTS_HEIGHT + 6) *
                           scale;
    return out;
}

void menu_draw(Menu *menu, const Font *font, bool for_pad, Image target)
{
    const MenuPage *page = &menu->page;
    measure_rows(menu, font);
    int excess = max_int(lay_out(menu, font, target, 0, 0).panel.height - target.height, 0);
    int spare = target.height - lay_out(menu, font, target, 0, excess).panel.height;
    int scale = page_scale(page, target);
    int foot = page->bare                   ? 2 * GAP * scale
               : page->dress == DRESS_DEATH ? GAP / 2 * scale
                                            : spare / 2;
    menu->layout = lay_out(menu, font, target, spare - foot, excess);
    const MenuLayout *layout = &menu->layout;
    if (page->dress == DRESS_DEATH) {
        paint_epitaph(target, page, font, scale);
    } else if (page->dress) {
        occasion_draw_banner(page->dress, layout->panel, scale, target);
        paint_title(target, menu, font);
    } else if (!page->bare) {
        paint_panel(target, layout->panel, scale);
        paint_title(target, menu, font);
        paint_prompts(target, menu, font, for_pad);
    } else if (!page->centred) {
        Rect shade = {-layout->panel.width * 2, 0, layout->panel.width * 4, target.height};
        paint_band(target, shade, scale, 0xC0080610);
    }
    if (layout->words.height)
        paint_paragraph_within(target, text_style(font, scale, INK_PLAIN, ALIGN_CENTRE),
                               layout->words.x + layout->words.width / 2, layout->words.y,
                               layout->words.width, layout->words.height, page->words);
    paint_figures(target, menu, font);
    for (int place = 0; place < min_int(page->row_count, MENU_ROWS_IN_VIEW); place++)
        paint_row(target, menu, font, place);
    if (page->row_count > MENU_ROWS_IN_VIEW)
        paint_scroll_bar(target, menu);
    if (page->has_help && !page->bare) {
        Rect help = layout->help;
        paint_band(target, (Rect){help.x, help.y, help.width, scale}, scale, IRON);
        paint_paragraph_within(target, text_style(font, scale, INK_DIM, ALIGN_CENTRE),
                               help.x + help.width / 2, help.y + 3 * scale, help.width, help.height,
                               page->help);
    }
}
