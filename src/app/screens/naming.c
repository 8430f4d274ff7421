// Asks for a name: typed, or picked from a grid of letters with a gamepad or the mouse.
#include <string.h>

#include "app/screens/screens.h"
#include "core/text.h"
#include "ui/menu_paint.h"

static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-'!";

enum {
    COLUMNS = 13,
    LETTER_COUNT = sizeof letters - 1,
    CELL_SPACE = LETTER_COUNT, // the last row has three wide cells
    CELL_ERASE,
    CELL_DONE,
    CELL_COUNT,
    WIDE_CELLS = CELL_COUNT - LETTER_COUNT,
    ROWS = LETTER_COUNT / COLUMNS + 1,
    CELL_WIDTH = 24,
    CELL_HEIGHT = 21,
    FIELD_HEIGHT = 32,
    MOST_BYTES = 32,
};

typedef struct {
    Question question;
    char name[MOST_BYTES + 1];
    bool untouched; // the first letter replaces the suggestion
    int cell;
} Naming;

static void type(Naming *naming, const char *text)
{
    size_t used = naming->untouched ? 0 : strlen(naming->name);
    text_copy(naming->name + used, sizeof naming->name - used, text);
    naming->untouched = false;
}

static void erase(Naming *naming)
{
    size_t length = strlen(naming->name);
    while (length > 0 && (naming->name[--length] & 0xC0) == 0x80)
        continue;
    naming->name[length] = '\0';
    naming->untouched = false;
}

static void press_cell(App *app, Naming *naming, int cell)
{
    bool blank = !naming->name[strspn(naming->name, " ")];
    jukebox_play(&app->jukebox, cell == CELL_DONE && !blank ? "menu-confirm" : "menu-move");
    if (cell == CELL_ERASE) {
        erase(naming);
    } else if (cell != CELL_DONE) {
        type(naming, cell == CELL_SPACE ? " " : (char[]){letters[cell], '\0'});
    } else if (!blank) {
        screen_pop(app);
        naming->question.accept(app, naming->name);
    }
}

static int cell_beside(int cell, MenuMove move)
{
    int across = (move == MOVE_RIGHT) - (move == MOVE_LEFT);
    bool wide = cell >= LETTER_COUNT;
    if (wide && across)
        return LETTER_COUNT + wrap_int(cell - LETTER_COUNT + across, WIDE_CELLS);
    int column = wide ? (2 * (cell - LETTER_COUNT) + 1) * COLUMNS / (2 * WIDE_CELLS)
                      : wrap_int(cell + across, COLUMNS);
    int row = wrap_int(cell / COLUMNS + (move == MOVE_DOWN) - (move == MOVE_UP), ROWS);
    return row * COLUMNS + (row == ROWS - 1 ? column * WIDE_CELLS / COLUMNS : column);
}

static Rect cell_rect(const MenuLayout *layout, int cell)
{
    int scale = layout->scale;
    int width = (cell < LETTER_COUNT ? CELL_WIDTH : CELL_WIDTH * COLUMNS / WIDE_CELLS) * scale;
    return (Rect){layout->banner.x + cell % COLUMNS * width,
                  layout->banner.y + (FIELD_HEIGHT + cell / COLUMNS * CELL_HEIGHT) * scale, width,
                  CELL_HEIGHT * scale};
}

static bool point(Naming *naming, const MenuLayout *layout, const InputEvent *event)
{
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (rect_contains(cell_rect(layout, cell), (int)(event->x * (float)layout->screen.width),
                          (int)(event->y * (float)layout->screen.height))) {
            naming->cell = cell;
            return true;
        }
    }
    return false;
}

static bool press(App *app, Naming *naming, const InputEvent *event)
{
    MenuMove move = menu_move_of(event->input);
    bool on_pad = input_is_on_pad(event->input);
    if (event->input == MOUSE_LEFT && !point(naming, &screen_top(app)->menu.layout, event))
        return false;
    if (event->input == MOUSE_LEFT || (on_pad && move == MOVE_CONFIRM))
        press_cell(app, naming, naming->cell);
    else if (move == MOVE_ERASE)
        press_cell(app, naming, CELL_ERASE);
    else if (event->input == input_named("Return") || event->input == input_named("Keypad Enter") ||
             event->input == input_named("Pad Start"))
        press_cell(app, naming, CELL_DONE);
    else if (on_pad)
        naming->cell = cell_beside(naming->cell, move);
    return move != MOVE_BACK;
}

static bool handle_event(App *app, void *state, const InputEvent *event, Action action)
{
    (void)action;
    if (event->type == INPUT_TYPED)
        type(state, event->text);
    if (event->type == INPUT_MOUSE_MOVED)
        app->needs_frame |= point(state, &screen_top(app)->menu.layout, event);
    return event->type == INPUT_PRESSED && press(app, state, event);
}

static void list(App *app, void *state, Menu *menu)
{
    (void)app;
    menu_title(menu, "%s", ((Naming *)state)->question.title);
    menu->page.width = COLUMNS * CELL_WIDTH + 2 * MENU_PADDING;
    menu->page.banner_height = FIELD_HEIGHT + ROWS * CELL_HEIGHT;
}

static void draw(App *app, void *state, const Menu *menu, Image target)
{
    const Naming *naming = state;
    int scale = menu->layout.scale;
    Rect field = menu->layout.banner;
    field.height = (FIELD_HEIGHT - 8) * scale;
    TextStyle style = text_style(&app->hud.font, scale, INK_BRIGHT, ALIGN_LEFT);
    Rect text = {field.x + 8 * scale, field.y + 4 * scale,
                 min_int(text_width(style, naming->name), field.width - 18 * scale),
                 FONT_HEIGHT * scale};
    paint_well(target, field, scale);
    if (naming->untouched)
        paint_rect(target, rect_inset(text, -scale), 0xFF3C4668);
    paint_text_within(target, style, text.x, text.y, text.width, naming->name);
    paint_rect(target, (Rect){text.x + text.width + 2 * scale, text.y, scale, text.height},
               with_alpha(INK_GOLD, 255));

    const char *const wide_labels[] = {"Space", "Erase", naming->question.verb};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        const char letter[] = {letters[min_int(cell, LETTER_COUNT)], '\0'};
        paint_key(target, &app->hud.font, scale, rect_inset(cell_rect(&menu->layout, cell), scale),
                  letter[0] ? letter : wide_labels[cell - LETTER_COUNT], cell == naming->cell);
    }
}

void show_naming(App *app, Question question, const char *suggestion)
{
    static const ScreenKind kind = {sizeof(Naming), .takes_text = true, .event = handle_event,
                                    .menu = list, .draw = draw};
    Screen *screen = screen_push(app, &kind);
    if (!screen)
        return;
    Naming *naming = screen->state;
    *naming = (Naming){question, .untouched = true, .cell = CELL_DONE};
    text_copy(naming->name, sizeof naming->name, suggestion);
}
