// Asks before something that cannot be undone.
#include <stdlib.h>
#include <string.h>

#include "screens/screens.h"

typedef struct {
    Question question;
    char *words;
    Path subject;
} Asking;

static void list(App *app, void *state, Menu *menu)
{
    const Asking *asking = state;
    menu_title(menu, "%s", asking->question.title);
    menu->page.words = asking->words;
    menu->page.width = 360;
    menu->page.centred = true;
    if (menu_button(menu, "Cancel"))
        screen_pop(app);
    if (menu_button(menu, asking->question.verb)) {
        screen_pop(app);
        if (asking->question.prepare)
            asking->question.prepare(app);
        asking->question.accept(app, asking->subject.text);
    }
}

static void close_question(App *app, void *state)
{
    (void)app;
    free(((Asking *)state)->words);
}

void show_question(App *app, Question question, const char *words, const char *subject)
{
    static const ScreenKind kind = {sizeof(Asking), .menu = list, .close = close_question};
    Screen *screen = screen_push(app, &kind);
    if (screen)
        *(Asking *)screen->state = (Asking){question, strdup(words), path_of(subject)};
}
