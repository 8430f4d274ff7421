// The list of saved games, for loading or for saving over.
#include "core/portable.h"
#include "core/text/text.h"
#include "play/saves.h"
#include "screens/games.h"
#include "screens/screens.h"
#include "ui/menu_paint.h"

enum { PICTURE_WIDTH = SAVE_PICTURE_WIDTH / 2, PICTURE_HEIGHT = SAVE_PICTURE_HEIGHT / 2 };

typedef enum { LIST_TO_LOAD, LIST_TO_SAVE, LIST_BACKUPS } Purpose;

typedef struct {
    Purpose purpose;
    SaveList saves;
    bool has_earlier;
    const SaveEntry *selected, *pictured;
    Image picture;
} SavedGames;

static void show_list(App *app, Purpose purpose);

static void forget(App *app, void *state)
{
    (void)app;
    SavedGames *games = state;
    save_list_free(&games->saves);
    image_free(&games->picture);
    games->selected = games->pictured = NULL;
}

// What a playthrough has gone on from is listed with the backups, to keep the first list short.
static void keep_entries(SaveList *list, bool superseded)
{
    for (int i = list->count - 1; i >= 0; i--)
        if (slot_is_superseded(list, i) != superseded)
            save_list_drop(list, i);
}

static void refresh(App *app, void *state)
{
    SavedGames *games = state;
    Error error;
    forget(app, state);
    bool done = saves_list(&games->saves, &app->play, false, SAVES_CAREFULLY, &error);
    int count = games->saves.count;
    keep_entries(&games->saves, games->purpose == LIST_BACKUPS);
    if (games->purpose == LIST_BACKUPS)
        done &= saves_list(&games->saves, &app->play, true, SAVES_CAREFULLY, &error);
    SaveList backups = {0};
    done &= saves_list(&backups, &app->play, true, SAVES_QUICKLY, &error);
    games->has_earlier = backups.count > 0 || games->saves.count < count;
    save_list_free(&backups);
    if (!done)
        app_report(app, error.text);
}

static void save_as(App *app, const char *path, const char *name)
{
    if (!saves_write(&app->play, path, name))
        return;
    app_tell(app, "Game saved");
    screen_pop(app);
}

static void save_anew(App *app, const char *name)
{
    save_as(app, slot_unused(saves_folder(&app->play).text).text, name);
}

static void save_over(App *app, const char *path)
{
    SaveInfo info;
    Error ignored;
    bool named = save_peek(&info, NULL, path, &ignored);
    save_as(app, path, named ? info.name.text : game_level_title(app->play.game).text);
}

static void erase(App *app, const char *path)
{
    Error error;
    if (!file_remove(path, &error))
        app_report(app, error.text);
}

static void list_entry(App *app, SavedGames *games, const SaveEntry *entry, Menu *menu)
{
    char when[32] = "unreadable";
    if (!entry->damaged)
        time_format(when, sizeof when, "%d %b %H:%M", entry->info.time);
    char label[MENU_TEXT_SIZE];
    text_copy(label, sizeof label, entry->info.name.text);
    if (!entry->damaged && slot_kind(entry->path) < SLOT_NAMED)
        text_format(label, sizeof label, "%s, floor %d", entry->info.name.text,
                    entry->info.level_number);
    bool chosen = menu_entry(menu, label, when);
    if (!menu_row_is_selected(menu))
        return;
    games->selected = entry;
    const char *path = entry->path;
    if (chosen && games->purpose == LIST_TO_SAVE)
        show_question(app, (Question){"Save over this?", "Save over it", .accept = save_over},
                      entry->info.name.text, path);
    else if (chosen)
        load_game(app, path);
    if (menu_row_erased(menu, "Delete"))
        show_question(app, (Question){"Delete this save?", "Delete it", .accept = erase},
                      entry->info.name.text, path);
}

static void list(App *app, void *state, Menu *menu)
{
    static const char *const titles[] = {"Load game", "Save game", "Earlier versions"};
    SavedGames *games = state;
    menu_title(menu, "%s", titles[games->purpose]);
    games->selected = NULL;
    if (games->purpose == LIST_TO_SAVE && menu_button(menu, "New save"))
        show_naming(app, (Question){"Name the save", "Save", .accept = save_anew},
                    game_level_title(app->play.game).text);
    for (int i = 0; i < games->saves.count; i++) {
        const SaveEntry *entry = &games->saves.entries[i];
        if (games->purpose != LIST_TO_SAVE || slot_kind(entry->path) == SLOT_NAMED)
            list_entry(app, games, entry, menu);
    }
    if (games->purpose == LIST_TO_LOAD && games->has_earlier &&
        menu_button(menu, "Earlier versions..."))
        show_list(app, LIST_BACKUPS);
    if (menu->page.row_count == 0) {
        menu->page.words = "There are no saved games yet.";
        return;
    }
    menu->page.width = 560;
    menu->page.aside_width = PICTURE_WIDTH + 2;
    menu->page.aside_height = PICTURE_HEIGHT + 8 * LINE_HEIGHT;
}

static void fetch_picture(SavedGames *games)
{
    if (games->pictured == games->selected)
        return;
    games->pictured = games->selected;
    image_free(&games->picture);
    SaveInfo info;
    Buffer file = {0};
    Error ignored;
    if (games->selected && save_peek(&info, &file, games->selected->path, &ignored))
        image_decode_png(&games->picture, buffer_bytes(&file), &ignored);
    buffer_free(&file);
}

static void draw(App *app, void *state, const Menu *menu, Image target)
{
    SavedGames *games = state;
    int scale = menu->layout.scale;
    Rect frame = menu->layout.aside;
    frame.height = (PICTURE_HEIGHT + 2) * scale;
    if (frame.width == 0)
        return;
    fetch_picture(games);
    paint_well(target, frame, scale);
    paint_image(target, rect_inset(frame, scale), games->picture, UINT32_MAX);

    TextStyle style = text_style(&app->hud.font, scale, INK_DIM, ALIGN_LEFT);
    int line = LINE_HEIGHT * scale;
    int y = frame.y + frame.height + 6 * scale;
    if (!games->selected || games->selected->damaged) {
        const char *unpictured =
            games->purpose == LIST_TO_SAVE
                ? "A slot of its own, with a name that you choose."
                : "What each save held before it was last written, and older autosaves.";
        paint_paragraph(target, style, frame.x, y, frame.width,
                        games->selected ? "This file cannot be read. Choose it to learn why."
                                        : unpictured);
        return;
    }
    const SaveInfo *info = &games->selected->info;
    y += paint_paragraph_within(target, text_style(&app->hud.font, scale, INK_GOLD, ALIGN_LEFT),
                                frame.x, y, frame.width, 2 * line, info->level_name.text) -
         line;
    paint_text(target, style, frame.x, y + line, "Floor %d, %s", info->level_number,
               difficulty_labels[info->difficulty]);
    paint_text(target, style, frame.x, y + 2 * line, "Health %d, lives %d", info->health,
               info->lives);
    paint_text(target, style, frame.x, y + 3 * line, "Played for %s",
               minutes_text(info->run_tics / TICS_PER_SECOND).text);
    char maps[MENU_TEXT_SIZE];
    text_format(maps, sizeof maps, "Maps: %s", info->origin.name.text);
    if (info->origin.place != PLACE_CAMPAIGN)
        paint_paragraph_within(target, style, frame.x, y + 4 * line, frame.width, 2 * line, maps);
}

static void show_list(App *app, Purpose purpose)
{
    static const ScreenKind kind = {sizeof(SavedGames), .menu = list, .draw = draw,
                                    .uncovered = refresh, .close = forget};
    Screen *screen = screen_push(app, &kind);
    if (screen)
        ((SavedGames *)screen->state)->purpose = purpose;
}

void show_load(App *app)
{
    show_list(app, LIST_TO_LOAD);
}

void show_save(App *app)
{
    show_list(app, LIST_TO_SAVE);
}
