// A pack through the menus: its title, episodes, pages and secret floors.
#include "bot/bot.h"
#include "formats/pack_writer.h"
#include "screens/driver.h"
#include "screens/play_screen.h"
#include "store/playback.h"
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
    int count = screen_top(app)->menu.page.row_count - 1; // less the row of the episode
    driver_tap(app, "Right");
    count += screen_top(app)->menu.page.row_count - 1;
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

static void let_the_bot_win(App *app)
{
    const Game *game = app->play.game;
    assert_playing(app);
    Bot *bot = bot_create(game->world, MANNER_DIRECT, 1);
    for (int i = 0; i < 120 * TICS_PER_SECOND && game->state == GAME_PLAYING; i++)
        play_screen_step(app, bot_command(bot, game->world));
    bot_free(bot);
    driver_play(app, 300);
    driver_settle(app);
    driver_choose(app, "Onward");
}

static int count_finished_runs(const Path *home)
{
    Error error;
    Listing names;
    Path folder = path_join(home->text, "replays");
    require_ok(folder_list(&names, folder.text, &error), error);
    int count = 0;
    for (int i = 0; i < names.count; i++) {
        Playback playback;
        Path path = path_join(folder.text, names.names[i]);
        if (!path_is_file(path.text))
            continue;
        require_ok(playback_load(&playback, path.text, NULL, &error) &&
                       playback_check(&playback, &error),
                   error);
        count += playback.card.finished;
        playback_close(&playback);
    }
    listing_free(&names);
    return count;
}

TEST(the_example_is_packed_dropped_and_won_and_its_runs_verify_without_it)
{
    Error error;
    Listing files;
    Path home = scratch_folder();
    Path example = source_path("maps/examples/moss-castle");
    Path packed = path_join(scratch_folder().text, "moss.ikpack");
    require_ok(pack_list_files(&files, example.text, &error) &&
                   pack_write_zip(packed.text, example.text, &files, &error),
               error);
    listing_free(&files);
    App *app = driver_open(&home, NULL);
    app->play.next_game.seed = (Optional){true, 1};
    driver_drop(app, packed.text);
    driver_choose(app, "New game");
    driver_choose(app, "The Green Gate");
    driver_choose(app, "Soldier");
    driver_choose(app, "Begin");
    let_the_bot_win(app);
    read_page(app, "Something in the Hall", "Onward");
    driver_tap(app, "F5");
    let_the_bot_win(app);
    read_page(app, "Down", "Onward");
    read_page(app, "Victory", "Onward");
    driver_tap(app, "Return");
    read_page(app, "High scores", "Play the next episode");
    driver_choose(app, "Soldier");
    driver_choose(app, "Begin");
    let_the_bot_win(app);
    assert_page(app, "Fresh Air");
    driver_close(app);

    app = driver_open(&home, NULL);
    driver_choose(app, "Continue");
    assert_string_equal(maps_title(&app->play.maps), "Moss Castle");
    driver_close(app);
    require_ok(file_remove(packed.text, &error), error);
    assert_int_equal(count_finished_runs(&home), 2);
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
        cmocka_unit_test(the_example_is_packed_dropped_and_won_and_its_runs_verify_without_it),
        cmocka_unit_test(every_word_of_a_long_page_is_shown_at_any_size),
    };
    return RUN_TESTS(tests);
}
