#include "shell/screen_stack.h"

#include <stdlib.h>

#include "ui/menu_paint.h"

#define MENU_SHADE 0x98060610

Screen *screen_push(App *app, const ScreenKind *kind)
{
    ScreenStack *stack = &app->screens;
    bool has_room = stack->count - stack->leaving + stack->arriving_count < SCREENS_MAX;
    Screen *screen = has_room ? calloc(1, sizeof *screen + kind->state_size) : NULL;
    if (!screen) {
        app_report(app, has_room ? "there is not enough memory for another screen"
                                 : "Too many pages are open. Go back from some.");
        return NULL;
    }
    screen->kind = kind;
    screen->state = screen + 1;
    stack->arriving[stack->arriving_count++] = screen;
    return screen;
}

static void close_screen(App *app, Screen *screen)
{
    assert(screen);
    if (screen->kind->close)
        screen->kind->close(app, screen->state);
    free(screen);
}

void screen_pop(App *app)
{
    ScreenStack *stack = &app->screens;
    if (stack->arriving_count > 0)
        close_screen(app, stack->arriving[--stack->arriving_count]);
    else
        stack->leaving = min_int(stack->leaving + 1, stack->count);
}

void screen_pop_all(App *app)
{
    while (app->screens.arriving_count > 0)
        screen_pop(app);
    app->screens.leaving = app->screens.count;
}

Screen *screen_top(const App *app)
{
    return app->screens.count ? app->screens.open[app->screens.count - 1] : NULL;
}

Screen *screen_below(const App *app)
{
    return app->screens.open[app->screens.count - app->screens.leaving - 1];
}

bool screens_are_changing(const App *app)
{
    return app->screens.leaving > 0 || app->screens.arriving_count > 0;
}

void screen_list_menu(App *app, Screen *screen)
{
    menu_begin(&screen->menu);
    screen->kind->menu(app, screen->state, &screen->menu);
    menu_end(&screen->menu);
}

void screens_settle(App *app)
{
    ScreenStack *stack = &app->screens;
    while (screens_are_changing(app)) {
        for (; stack->leaving > 0; stack->leaving--)
            close_screen(app, stack->open[--stack->count]);
        for (int i = 0; i < stack->arriving_count; i++)
            stack->open[stack->count++] = stack->arriving[i];
        stack->arriving_count = 0;
        Screen *top = screen_top(app);
        if (top && top->kind->uncovered)
            top->kind->uncovered(app, top->state);
        if (top && top->kind->menu && !screens_are_changing(app))
            screen_list_menu(app, top);
    }
}

void screens_draw(App *app, Image target)
{
    Screen *top = screen_top(app);
    int level = app->screens.count - 1;
    while (level >= 0 && !app->screens.open[level]->kind->is_scene)
        level--;
    Screen *scene = level >= 0 ? app->screens.open[level] : NULL;
    if (scene)
        scene->kind->draw(app, scene->state, &scene->menu, target);
    else if (top->kind->backdrop)
        top->kind->backdrop(app, top->state, target);
    else
        paint_backdrop(target, app_title_picture(app));
    if (top->kind->menu) {
        const MenuPage *page = &top->menu.page;
        screen_list_menu(app, top);
        if (top->kind->behind)
            top->kind->behind(app, top->state, target);
        else if (!page->bare && !page->unshaded)
            paint_rect(target, (Rect){0, 0, target.width, target.height}, MENU_SHADE);
        menu_draw(&top->menu, &app->hud.font, app->pad_in_use, target);
    }
    if (top != scene && top->kind->draw)
        top->kind->draw(app, top->state, &top->menu, target);
}
