// Play stands still, and the mouse is free to point at things.
#include "screens/play_screen.h"
#include "screens/screens.h"
#include "ui/hud_bar.h"
#include "ui/inspection.h"

static bool handle_event(App *app, void *state, const InputEvent *event, Action action)
{
    if (event->type == INPUT_MOUSE_MOVED)
        *(Vec2 *)state = (Vec2){event->x, event->y};
    if (action == ACTION_INSPECT || controls_ask_for_menu(event, action))
        screen_pop(app);
    return false;
}

static void draw(App *app, void *state, const Menu *menu, Image target)
{
    (void)menu;
    const Game *game = app->play.game;
    int scale = ui_scale(target);
    Rect rect = hud_view_rect(&app->hud, target);
    Image view = image_part(target, rect);
    Vec2 pointer = *(Vec2 *)state;
    pointer.x = (pointer.x * (float)target.width - (float)rect.x) / (float)rect.width;
    pointer.y = (pointer.y * (float)target.height - (float)rect.y) / (float)rect.height;
    Camera camera = view_camera(app->view, play_screen_view_options(app), view);
    inspection_draw(game->world, &game->level, camera, pointer, &app->hud.font, view);
    paint_rect(target, (Rect){0, 0, target.width, (FONT_HEIGHT + 6) * scale}, 0xB8101218);
    paint_text(target, text_style(&app->hud.font, scale, INK_PLAIN, ALIGN_CENTRE), target.width / 2,
               3 * scale, "Point at anything. Escape plays on. This run now sets no record.");
}

void show_inspection(App *app)
{
    static const ScreenKind kind = {sizeof(Vec2), .event = handle_event, .draw = draw};
    Screen *screen = screen_push(app, &kind);
    if (!screen)
        return;
    *(Vec2 *)screen->state = (Vec2){0.5F, 0.5F};
    app->play.game->aids |= AID_INSPECT;
}
