#include "screens/story.h"

#include <string.h>

#include "assets/illustration.h"
#include "shell/menu_input.h"
#include "shell/screen_stack.h"
#include "ui/menu_paint.h"
#include "ui/story_page.h"

enum { MOMENT_COUNT = 5 };

typedef struct {
    int moment, page; // there is no such page once `moment` is MOMENT_COUNT
} Bookmark;

typedef struct {
    Story story;
    Bookmark at;
    StoryArt art;
    size_t start, end; // of this sheet, among the page's words; its end is known once it is drawn
    bool is_drawn;
    double seconds;
} Reading;

static const Pack *pack_of(const App *app)
{
    return level_set_pack(app->play.maps.set);
}

static Bookmark page_after(const App *app, const Story *story, Bookmark at)
{
    const struct {
        PageTime time;
        int number;
    } moments[MOMENT_COUNT] = {{PAGE_AFTER, story->after_level},
                               {PAGE_ENDING, story->ending_of_episode},
                               {PAGE_OPENING, story->opening_of_episode},
                               {PAGE_BEFORE, story->before_level},
                               {PAGE_CREDITS, story->credits ? 0 : -1}};
    for (; at.moment < MOMENT_COUNT; at.moment++) {
        at.page = pack_find_page(pack_of(app), moments[at.moment].time, moments[at.moment].number,
                                 at.page + 1);
        if (at.page >= 0)
            break;
    }
    return at;
}

// A dropped file can change the pack before this screen has gone.
static const StoryPage *page_of(const App *app, const Reading *reading)
{
    static const StoryPage blank;
    const Pack *pack = pack_of(app);
    return reading->at.page < pack->page_count ? &pack->pages[reading->at.page] : &blank;
}

static void turn_to(Reading *reading, size_t start)
{
    reading->start = start;
    reading->is_drawn = false;
    reading->seconds = 0;
}

static void open_page(App *app, Reading *reading, Bookmark at)
{
    reading->at = at;
    const StoryPage *page = page_of(app, reading);
    story_art_free(&reading->art);
    assets_illustration(app->assets, page->picture.text, &reading->art.picture);
    if (page->music.text[0])
        audio_player_play_music(&app->audio, page->music.text);
    turn_to(reading, 0);
}

static void go_on(App *app, const Story *story)
{
    if (story->then)
        story->then(app, story->level_number, story->difficulty);
}

static void finish(App *app, const Reading *reading)
{
    screen_pop(app);
    go_on(app, &reading->story);
}

static bool has_more_words(const App *app, const Reading *reading)
{
    return reading->is_drawn && reading->end < page_of(app, reading)->words.size;
}

static void turn(App *app, Reading *reading)
{
    Bookmark next = page_after(app, &reading->story, reading->at);
    if (!reading->is_drawn)
        return;
    if (has_more_words(app, reading))
        turn_to(reading, reading->end);
    else if (next.moment < MOMENT_COUNT)
        open_page(app, reading, next);
    else
        finish(app, reading);
}

static void list(App *app, void *state, Menu *menu)
{
    Reading *reading = state;
    bool is_last = page_after(app, &reading->story, reading->at).moment == MOMENT_COUNT;
    menu_title(menu, "%s", page_of(app, reading)->title.text);
    menu->page.bare = menu->page.centred = menu->page.no_back = true;
    menu->page.width = 170;
    if (menu_button(menu, has_more_words(app, reading) ? "Read on"
                          : is_last                    ? reading->story.last_label
                                                       : "Turn the page"))
        turn(app, reading);
}

static bool handle_event(App *app, void *state, const InputEvent *event, Action action)
{
    if (event->type != INPUT_PRESSED)
        return false;
    bool skips = menu_move_of(event->input) == MOVE_BACK || action == ACTION_MENU;
    if (skips)
        finish(app, state);
    else if (event->input == MOUSE_LEFT)
        turn(app, state);
    return skips || event->input == MOUSE_LEFT;
}

static bool update(App *app, void *state, double seconds)
{
    (void)app;
    Reading *reading = state;
    bool fades = reading->seconds < STORY_FADE_SECONDS;
    reading->seconds += reading->is_drawn ? seconds : 0;
    return fades;
}

static void draw(App *app, void *state, const Menu *menu, Image target)
{
    (void)menu;
    Reading *reading = state;
    const StoryPage *page = page_of(app, reading);
    const char *words =
        reading->start < page->words.size ? (const char *)page->words.data + reading->start : "";
    StorySheet sheet = {page->title.text, words, page->time == PAGE_CREDITS, reading->seconds};
    reading->end = reading->start + story_draw(target, &app->hud.font, &sheet, &reading->art,
                                               app_title_picture(app));
    reading->is_drawn = true;
    int scale = menu_scale(target);
    paint_text(target, text_style(&app->hud.font, scale, INK_DIM, ALIGN_RIGHT),
               target.width - 18 * scale, target.height - 38 * scale, "%s skips",
               app->pad_in_use ? "B" : "Esc");
}

static void close_story(App *app, void *state)
{
    (void)app;
    story_art_free(&((Reading *)state)->art);
}

void show_story(App *app, Story story)
{
    static const ScreenKind kind = {sizeof(Reading),     .is_scene = true, .event = handle_event,
                                    .update = update,    .menu = list,     .draw = draw,
                                    .close = close_story};
    Bookmark first = page_after(app, &story, (Bookmark){0, -1});
    Screen *screen = first.moment < MOMENT_COUNT ? screen_push(app, &kind) : NULL;
    if (!screen) {
        go_on(app, &story);
        return;
    }
    ((Reading *)screen->state)->story = story;
    open_page(app, screen->state, first);
}
