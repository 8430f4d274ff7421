// Asks for a name: typed, or picked from a grid of letters with a gamepad or the mouse.
#include <string.h>

#include "screens/screens.h"
#include "shell/menu_input.h"
#include "ui/menu_paint.h"
#include "ui/text_field.h"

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
};

typedef struct {
    Question question;
    TextField field;
    int cell;
    Input held; // the last that was pressed here
    Edit edit;  // what that does, each time it repeats
} Naming;

static const char *const edit_keys[EDIT_COUNT] = {
    [EDIT_ERASE_BACK] = "Backspace", [EDIT_ERASE_AHEAD] = "Delete", [EDIT_LEFT] = "Left",
    [EDIT_RIGHT] = "Right",          [EDIT_HOME] = "Home",          [EDIT_END] = "End",
};

static void type(App *app, Naming *naming, const char *text)
{
    if (!text_field_type(&naming->field, text))
        app_tell(app, "The name can be no longer");
}

static void press_cell(App *app, Naming *naming, int cell)
{
    const char *name = naming->field.name.text;
    bool blank = !name[strspn(name, " ")];
    audio_player_play(&app->audio, cell == CELL_DONE && !blank ? "menu-confirm" : "menu-move");
    if (cell == CELL_ERASE) {
        naming->edit = EDIT_ERASE_BACK;
        text_field_edit(&naming->field, naming->edit);
    } else if (cell != CELL_DONE) {
        type(app, naming, cell == CELL_SPACE ? " " : (char[]){letters[cell], '\0'});
    } else if (!blank) {
        screen_pop(app);
        naming->question.accept(app, name);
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

static Edit edit_of(const TextField *field, Input input)
{
    Edit edit = EDIT_COUNT - 1;
    while (edit != EDIT_NONE && input != input_named(edit_keys[edit]))
        edit--;
    bool at_end = !field->name.text[field->caret];
    return input == input_named("Pad X") || (edit == EDIT_ERASE_AHEAD && at_end) ? EDIT_ERASE_BACK
                                                                                 : edit;
}

// What a press does at once, and again for as long as it is held.
static void repeat(Naming *naming)
{
    text_field_edit(&naming->field, naming->edit);
    if (input_is_on_pad(naming->held))
        naming->cell = cell_beside(naming->cell, menu_move_of(naming->held));
}

static bool press(App *app, Naming *naming, const InputEvent *event)
{
    Input input = event->input;
    MenuMove move = menu_move_of(input);
    if (input == MOUSE_LEFT && !point(naming, &screen_top(app)->menu.layout, event))
        return false;
    naming->held = input;
    naming->edit = edit_of(&naming->field, input);
    if (input_is_on_pad(input)) // keys repeat by themselves
        menu_input_hold(app, input);
    if (input == MOUSE_LEFT || (input_is_on_pad(input) && move == MOVE_CONFIRM))
        press_cell(app, naming, naming->cell);
    else if (input == input_named("Return") || input == input_named("Keypad Enter") ||
             input == input_named("Pad Start"))
        press_cell(app, naming, CELL_DONE);
    else
        repeat(naming);
    return move != MOVE_BACK;
}

static bool handle_event(App *app, void *state, const InputEvent *event, Action action)
{
    (void)action;
    Naming *naming = state;
    bool repeats = event->type == INPUT_REPEATED && event->input == naming->held;
    if (repeats)
        repeat(naming);
    if (event->type == INPUT_TYPED)
        type(app, naming, event->text);
    if (event->type == INPUT_MOUSE_MOVED)
        app->needs_frame |= point(naming, &screen_top(app)->menu.layout, event);
    return repeats || (event->type == INPUT_PRESSED && press(app, naming, event));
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
    text_field_draw(&naming->field, &app->hud.font, scale, field, target);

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
    if (screen)
        *(Naming *)screen->state = (Naming){question, text_field_of(suggestion), .cell = CELL_DONE};
}
