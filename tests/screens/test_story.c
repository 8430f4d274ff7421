// A pack through the menus: its title, episodes, pages and secret floors.
#include "screens/driver.h"
#include "ui/story_page.h"

#define LIFT "####\n#>X#\n####\n"

static Path make_pack(const Path *home)
{
    Path folder = path_join(home->text, "maps/trial");
    scratch_file(&folder, "1.map", bytes_of_text("name: One\n" LIFT));
    scratch_file(&folder, "2.map", bytes_of_text("name: Two\n" LIFT));
    scratch_file(&folder, "3.map", bytes_of_text("name: Three\n" LIFT));
    scratch_file(&folder, "pack.txt",
                 bytes_of_text("title: Trial\nsecret-levels: 3\n"
                               "[episode Alpha]\n[ending]\ntitle: Other ending\n"
                               "[episode Beta]\nfirst-level: 2\n"
                               "[opening]\ntitle: Opening\n[before 2]\ntitle: Before two\n"
                               "[after 2]\ntitle: After two\n[before 3]\ntitle: Before three\n"
                               "[ending]\ntitle: Ending\n[credits]\nSomebody\n"));
    return folder;
}

static void finish_level(App *app)
{
    assert_playing(app);
    driver_play(app, 2);
    driver_tap(app, "E");
    driver_play(app, 300);
    driver_settle(app);
    driver_choose(app, "Onward");
}

static void read_page(App *app, const char *title, const char *button)
{
    assert_page(app, title);
    driver_choose(app, button);
}

static int floors_offered(App *app)
{
    driver_choose(app, "Choose a floor");
    int count = screen_top(app)->menu.page.row_count;
    driver_tap(app, "Escape");
    return count;
}

TEST(a_dropped_pack_tells_its_story_in_order_and_reveals_its_secret_floor)
{
    Path home = scratch_folder();
    App *app = driver_open(&home, NULL);
    driver_drop(app, make_pack(&home).text);
    assert_int_equal(floors_offered(app), 2);
    driver_choose(app, "New game");
    read_page(app, "Choose an episode", "Beta");
    driver_choose(app, "Soldier");
    read_page(app, "Opening", "Turn the page");
    read_page(app, "Before two", "Begin");
    finish_level(app);
    read_page(app, "After two", "Turn the page");
    assert_page(app, "Before three");
    driver_tap(app, "Escape");
    assert_int_equal(app->play.game->level_number, 3);
    finish_level(app);
    read_page(app, "Ending", "Onward");
    read_page(app, "Victory", "The end");
    read_page(app, "Credits", "The end");
    assert_page(app, "High scores");
    assert_string_equal(screen_top(app)->menu.page.rows[0].value, "Beta");
    driver_tap(app, "Escape");
    assert_int_equal(floors_offered(app), 3);
    driver_choose(app, "Leave this pack");
    assert_true(app_uses_campaign(app));
    driver_close(app);
}

TEST(every_word_of_a_long_page_is_shown_at_any_size)
{
    static const Point sizes[] = {{64, 48}, {640, 360}, {500, 900}};
    static const Point pictures[] = {{0, 0}, {64, 64}, {700, 300}};
    Path home = scratch_folder();
    App *app = driver_open(&home, NULL);
    Buffer words = {0};
    for (int i = 0; i < 60; i++)
        buffer_print(&words, i % 20 ? "Слово %d " : "%0150d\n\n", i);
    for (int i = 0; i < COUNT_OF(sizes) * COUNT_OF(pictures); i++) {
        Point size = sizes[i % 3];
        Point picture = pictures[i / 3];
        Image target;
        StoryArt art = {0};
        Error error;
        require_ok(image_create(&target, size.x, size.y, &error), error);
        require_ok(!picture.x || image_create(&art.picture, picture.x, picture.y, &error), error);
        size_t shown = 0;
        while (shown < words.size) {
            StorySheet sheet = {"Title", (const char *)words.data + shown, .seconds = 9};
            size_t more = story_draw(target, &app->hud.font, &sheet, &art, (Image){0});
            require(more > 0);
            shown += more;
        }
        assert_int_equal(shown, words.size);
        story_art_free(&art);
        image_free(&target);
    }
    buffer_free(&words);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_pack_tells_its_story_in_order_and_reveals_its_secret_floor),
        cmocka_unit_test(every_word_of_a_long_page_is_shown_at_any_size),
    };
    return RUN_TESTS(tests);
}
