// A screen is a few callbacks and some state, and the app is a stack of them: see screen_stack.h.
#pragma once
#include "platform/input.h"
#include "store/actions.h"
#include "ui/menu.h"

typedef struct App App;

// Any callback may be NULL.
typedef struct {
    size_t state_size;
    bool is_scene;       // it fills the frame, and the menus above it are drawn over it
    bool captures_mouse; // and is drawn at the render scale
    bool takes_text;

    // Before the menu sees the event; true keeps it from the menu and from the app's own keys.
    bool (*event)(App *app, void *state, const InputEvent *event, Action action);

    // Once a frame. While it returns false, or is NULL, frames come only with events.
    bool (*update)(App *app, void *state, double seconds);

    // Lists a page, as ui/menu.h describes. The stack steers it, draws it and pops it on "back".
    void (*menu)(App *app, void *state, Menu *menu);

    // While it is on top and there is no scene, it fills the frame in place of the title picture.
    void (*backdrop)(App *app, void *state, Image target);

    // Between the scene and its menu, in place of the usual shade.
    void (*behind)(App *app, void *state, Image target);

    // After the menu, if there is one, whose layout says where there is room.
    void (*draw)(App *app, void *state, const Menu *menu, Image target);

    void (*uncovered)(App *app, void *state); // it is on top, for the first time or again
    void (*close)(App *app, void *state);
} ScreenKind;

typedef struct {
    const ScreenKind *kind;
    void *state;
    Menu menu;
} Screen;

enum { SCREENS_MAX = 16 };

typedef struct {
    Screen *open[SCREENS_MAX];
    int count;
    int leaving; // how many of those will go
    Screen *arriving[SCREENS_MAX];
    int arriving_count;
} ScreenStack;
