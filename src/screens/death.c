// The page after a death, at the top and the foot of a view that has turned to the killer.
#include "play/saves.h"
#include "screens/ending.h"
#include "screens/games.h"
#include "screens/screens.h"

enum { PAGE_WIDTH = 230, LIVES_PITCH = 24 };

static void list(App *app, void *state, Menu *menu)
{
    const Ending *ending = state;
    const Game *game = app->play.game;
    const Inventory *inventory = &game->world->player.inventory;
    bool over = game->state == GAME_OVER;
    menu_title(menu, "%s", over ? "Game over" : "You died");
    menu->page.dress = DRESS_DEATH;
    menu->page.words = ending->words.text;
    menu->page.width = PAGE_WIDTH;
    menu->page.no_back = menu->page.centred = true;
    if (over)
        menu_figure(menu, "Score", false, "%d", inventory->score);
    else if (menu_button(menu, inventory->lives == 1 ? "Try again, with your last life"
                                                     : "Try the floor again"))
        ending_go_on(app);
    if (ending->can_load && menu_button(menu, "Load the latest save"))
        load_game(app, ending->newest_save.text);
    if (over && menu_button(menu, "Accept your fate"))
        show_final_score(app);
    if (!over && menu_button(menu, "Quit to the title"))
        quit_to_title(app);
}

static void draw_lives(App *app, void *state, const Menu *menu, Image target)
{
    (void)state;
    int scale = menu->layout.scale;
    int lives = app->play.game->world->player.inventory.lives;
    int side = ICON_SIDE * scale;
    Point corner = {HUD_MARGIN * scale, target.height - HUD_MARGIN * scale - side};
    int pitch =
        min_int(LIVES_PITCH * scale, (menu->layout.rows.x - corner.x - side) / max_int(lives, 1));
    for (int i = 0; i < lives; i++)
        paint_image(target, (Rect){corner.x + i * pitch, corner.y, side, side},
                    app->hud.icons[ICON_LIVES], UINT32_MAX);
    if (lives > 0)
        paint_text(target, text_style(&app->hud.font, scale, INK_SOFT, ALIGN_LEFT),
                   corner.x + 4 * scale, corner.y - FONT_HEIGHT * scale, "Lives %d", lives);
}

void show_death(App *app)
{
    static const ScreenKind kind = {
        sizeof(Ending), .event = ending_handle_event, .update = ending_pass_time,
        .menu = list,   .behind = ending_draw_behind, .draw = draw_lives};
    Ending *ending = ending_push(app, &kind);
    SaveInfo info;
    if (ending)
        ending->can_load = saves_find_newest(&app->play, false, &ending->newest_save, &info);
}
