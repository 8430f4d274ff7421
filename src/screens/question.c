// Asks before something that cannot be undone.
#include "core/text/text.h"
#include "screens/screens.h"

typedef struct {
    Question question;
    char words[256];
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
        asking->question.accept(app, asking->subject.text);
    }
}

void show_question(App *app, Question question, const char *words, const char *subject)
{
    static const ScreenKind kind = {sizeof(Asking), .menu = list};
    Screen *screen = screen_push(app, &kind);
    if (!screen)
        return;
    Asking *asking = screen->state;
    *asking = (Asking){question, .subject = path_of(subject)};
    text_copy(asking->words, sizeof asking->words, words);
}
