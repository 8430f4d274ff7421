// A page of the menus: a title, some words or figures, and rows to choose among.
// A screen lists its page afresh for every event and frame, between menu_begin and menu_end, and
// the call that lists a row also says what the player has just done to it:
//     if (menu_button(menu, "Resume"))
//         screen_pop(app);
// Only the rows in view are kept, so a page may have any number and never allocates. A page widens
// to fit its rows, and only text that does not fit the screen ends in dots.
#pragma once
#include "ui/font.h"

enum { MENU_ROWS_IN_VIEW = 11, MENU_MAX_FIGURES = 11, MENU_TEXT_SIZE = 256 };

typedef enum {
    MOVE_NONE,
    MOVE_UP,
    MOVE_DOWN,
    MOVE_LEFT,
    MOVE_RIGHT,
    MOVE_PAGE_UP,
    MOVE_PAGE_DOWN,
    MOVE_CONFIRM,
    MOVE_BACK,
    MOVE_ERASE,
    MOVE_SLIDE, // the pointer has put a slider at `slid_to`
} MenuMove;

typedef enum { ROW_BUTTON, ROW_CHOICE, ROW_SLIDER, ROW_KEYS } MenuRowKind;

typedef struct {
    MenuRowKind kind;
    char label[MENU_TEXT_SIZE], value[MENU_TEXT_SIZE];
    float fraction; // of a slider
    bool shines, warns;
} MenuRow;

// A page that marks an occasion is drawn larger, and has no panel: see ui/occasion.h.
typedef enum { DRESS_PANEL, DRESS_TALLY, DRESS_VICTORY, DRESS_DEATH } Dress;

// What a screen lists. Sizes are in the interface's own pixels, of which 600 x 360 always fit.
typedef struct {
    char title[MENU_TEXT_SIZE];
    uint32_t title_ink; // 0 for gold
    const char *words;  // a paragraph or several, which must outlive the drawing
    char help[512];     // about the selected row
    const char *erase;  // what MOVE_ERASE would do to it, if anything
    int width;          // the least; 0 for the default
    int aside_width;    // room beside the rows, for the screen to draw in
    int aside_height;
    int banner_height; // the same, under the title
    bool centred;      // its buttons are, as they always are at the default width
    bool keeps_width;  // however long its rows are
    bool has_help;
    bool bare;      // no panel: only rows, at the screen's lower left, or centred at its foot
    bool unshaded;  // what lies behind it is not dimmed, so that a change can be judged
    bool shows_hud; // nor is the HUD hidden
    Dress dress;
    bool no_back; // there is nowhere to go back to
    MenuRow figures[MENU_MAX_FIGURES];
    int figure_count;
    MenuRow rows[MENU_ROWS_IN_VIEW];
    int row_count; // in view or not
} MenuPage;

// In the target's pixels, as last drawn.
typedef struct {
    int scale;
    int control_width;
    Rect screen, panel, banner, words, figures, rows, aside, help, back, erase;
} MenuLayout;

// Starts zeroed.
typedef struct {
    MenuPage page;
    MenuLayout layout;
    int selected, first_in_view;
    int widest_label, widest_choice, widest_entry; // so far, so that scrolling never narrows it
    MenuMove move;                                 // until the page has next been listed
    float slid_to;
    bool answered; // a row took the move
} Menu;

void menu_begin(Menu *menu);
void menu_end(Menu *menu);

void menu_title(Menu *menu, const char *format, ...) PRINTF_LIKE(2, 3);

// Help that shows whichever row is selected.
void menu_page_help(Menu *menu, const char *format, ...) PRINTF_LIKE(2, 3);

// A line above the rows that cannot be chosen. Tabs in its value make columns.
void menu_figure(Menu *menu, const char *label, bool shines, const char *format, ...)
    PRINTF_LIKE(4, 5);

// True when it is chosen. An entry has a value at its right; keys are drawn as caps, one for each
// part of the text between tabs.
bool menu_button(Menu *menu, const char *label);
bool menu_entry(Menu *menu, const char *label, const char *value);
bool menu_keys(Menu *menu, const char *label, const char *keys);

// Both return the new position, from 0 to `last`. A choice wraps round.
int menu_choice(Menu *menu, const char *label, const char *value, int position, int last);
int menu_slider(Menu *menu, const char *label, const char *value, int position, int last);

// These three concern the row just listed.
bool menu_row_is_selected(const Menu *menu);
void menu_help(Menu *menu, const char *format, ...) PRINTF_LIKE(2, 3);
bool menu_row_erased(Menu *menu, const char *verb);

// Moves the selection, or leaves the move for the selected row.
void menu_move(Menu *menu, MenuMove move);
void menu_scroll(Menu *menu, int rows);

// The pointer, from 0 to 1 across the window, selects the row that it is over.
typedef enum { POINTER_HOVERS, POINTER_CLICKS, POINTER_DRAGS } PointerUse;
void menu_point(Menu *menu, float x, float y, PointerUse use);

// Such as "1:05", or "1:02:03".
Name minutes_text(int seconds);
