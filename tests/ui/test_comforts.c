// What the options change in the picture, and what the HUD keeps out of the way.
#include <string.h>

#include "render/brightness.h"
#include "screens/driver.h"
#include "screens/play_screen.h"
#include "support/kinds.h"
#include "ui/automap.h"
#include "ui/run_report.h"
#include "ui/splits.h"

enum { WIDTH = 960, HEIGHT = 720 };

static uint32_t pixels[WIDTH * HEIGHT], before[WIDTH * HEIGHT];
static const Image frame = {pixels, WIDTH, HEIGHT, WIDTH};

static void keep_frame(void)
{
    memcpy(before, pixels, sizeof pixels);
}

static int changed_in(Rect rect)
{
    int count = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            count += ((pixels[y * WIDTH + x] ^ before[y * WIDTH + x]) & 0xFFFFFF) != 0;
    return count;
}

// The box round every pixel of that colour; empty if there is none.
static Rect extent_of(uint32_t colour)
{
    Point low = {WIDTH, HEIGHT};
    Point high = {0, 0};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        if ((pixels[i] & 0xFFFFFF) != colour)
            continue;
        low = (Point){min_int(low.x, i % WIDTH), min_int(low.y, i / WIDTH)};
        high = (Point){max_int(high.x, i % WIDTH + 1), max_int(high.y, i / WIDTH + 1)};
    }
    return (Rect){low.x, low.y, max_int(high.x - low.x, 0), max_int(high.y - low.y, 0)};
}

static void draw_hud_alone(App *app)
{
    memset(pixels, 0, sizeof pixels);
    hud_draw(&app->hud, app->play.game->world, frame);
}

TEST(brightness_keeps_black_white_and_the_order_of_all_between)
{
    for (int percent = 50; percent <= BRIGHTNESS_MOST; percent += 10) {
        uint32_t greys[257] = {[256] = 0x101010};
        for (uint32_t level = 0; level < 256; level++)
            greys[level] = level * 0x010101;
        brightness_apply((Image){greys, COUNT_OF(greys), 1, COUNT_OF(greys)}, -1, 3, percent);
        assert_true(greys[0] == 0 && greys[255] == 0xFFFFFF && greys[256] == greys[16]);
        assert_in_range(greys[16] & 255, 16 * percent / 100 - 2, 16 * percent / 100 + 1);
        for (int level = 1; level < 256; level++)
            assert_true(greys[level] >= greys[level - 1] && greys[level] % 0x010101 == 0);
    }
}

TEST(brightness_reaches_every_row_of_the_view_once_and_is_remembered)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    Image odd = image_window(frame, 0, 0, 333, 201);
    view_draw(app->view, app->renderer, app->play.game->world, (ViewOptions){0}, odd);
    brightness_apply(odd, 0, odd.height, 170);
    keep_frame();
    app_change_setting(app, SETTING_BRIGHTNESS, 170);
    driver_close(app);
    app = driver_open_playing(&home, CORRIDOR_MAP);
    view_draw(app->view, app->renderer, app->play.game->world, (ViewOptions){0}, odd);
    assert_int_equal(changed_in(rect_of_image(odd)), 0);
    driver_close(app);
}

TEST(each_crosshair_and_each_size_of_hud_looks_different)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    static const Setting settings[] = {SETTING_CROSSHAIR, SETTING_HUD_SIZE};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        for (int value = 0; value <= setting_last_position(settings[i]); value++) {
            keep_frame();
            app_change_setting(app, settings[i], value);
            draw_hud_alone(app);
            assert_true(changed_in(rect_of_image(frame)) > 0);
        }
    }
    assert_int_equal(hud_scale(&app->hud, frame), 3);
    assert_int_equal(hud_scale(&app->hud, image_window(frame, 0, 0, 640, 360)), 1); // no room
    driver_close(app);
}

TEST(the_map_shows_the_view_through_it_turns_and_hides_its_counters)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    Rect beside = {0, 200, 200, 200};
    driver_play(app, 2);
    app_change_setting(app, SETTING_FLASHES, 0); // so that no flame flickers
    screens_draw(app, frame);
    paint_halve(frame);
    keep_frame();
    app->map_is_open = true;
    screens_draw(app, frame);
    assert_int_equal(changed_in(beside), 0);
    assert_true(extent_of(MAP_EXIT).x > WIDTH / 2 + 100); // to the east, and straight ahead
    app_change_setting(app, SETTING_MAP_STYLE, 1);
    app_change_setting(app, SETTING_MAP_TURNS, true);
    screens_draw(app, frame);
    assert_true(changed_in(beside) > beside.width * beside.height / 2);
    Rect exit = extent_of(MAP_EXIT);
    assert_true(rect_contains(exit, WIDTH / 2, exit.y) && exit.y < HEIGHT / 2 - 100);

    app_change_setting(app, SETTING_MAP_COUNTERS, false);
    screens_draw(app, frame);
    keep_frame();
    app->play.game->world->total.secrets = 7;
    screens_draw(app, frame);
    assert_int_equal(changed_in(rect_of_image(frame)), 0);
    app_change_setting(app, SETTING_MAP_COUNTERS, true);
    screens_draw(app, frame);
    assert_true(changed_in(rect_of_image(frame)) > 0);
    driver_close(app);
}

TEST(a_locked_door_stops_complaining_once_the_player_turns_away_or_fires)
{
    static const char *const keys[] = {"Left", "Left Ctrl", "Z"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Path home = scratch_folder();
        App *app = driver_open_playing(&home, "######\n#k>L.X\n######\n");
        driver_tap(app, "E");
        driver_play(app, 2);
        assert_true(app->hud.lock_tics > 0);
        driver_hold(app, keys[i], true);
        driver_play(app, 20);
        assert_int_equal(app->hud.lock_tics > 0, i == 2);
        driver_close(app);
    }
}

TEST(a_boss_bar_has_a_part_for_each_form_and_keeps_clear_of_messages)
{
    Path home = scratch_folder();
    App *app =
        driver_open_playing(&home, "[enemy third]\nlike: warden\n"
                                   "[enemy second]\nlike: juggernaut\nbecomes: third\n"
                                   "[enemy first]\nlike: juggernaut\nhealth: 1\nbecomes: second\n\n"
                                   "1 = first west\n#######\n#>.1..X\n#######\n");
    const BossBar *bar = &app->hud.boss;
    app->play.game->world->god_mode = true;
    driver_hold(app, "Left Ctrl", true);
    for (int i = 0; i < 1000 && !bar->stages; i++)
        driver_play(app, 1);
    assert_true(bar->stages == 3 && bar->stage == 0);
    for (int i = 0; i < 1000 && bar->stage == 0; i++) {
        driver_play(app, 1);
        assert_int_equal(bar->stages, 3); // through the change too
    }
    assert_int_equal(bar->stage, 1);

    memset(app->hud.messages, 0, sizeof app->hud.messages);
    draw_hud_alone(app);
    keep_frame();
    hud_say(&app->hud, "A message that is long enough to reach well past the middle");
    draw_hud_alone(app);
    Rect health = extent_of(BOSS_INK);
    assert_true(health.width > 0 && changed_in(rect_of_image(frame)) > 0);
    assert_int_equal(changed_in((Rect){0, 0, WIDTH, BOSS_BAR_BOTTOM * ui_scale(frame)}), 0);
    driver_close(app);
}

TEST(the_damage_to_a_dummy_adds_up_over_its_head)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, "########\n#......#\n#>.....X\n########\n");
    const World *world = app->play.game->world;
    Event hit = {EVENT_ENEMY_HIT, centre_of((Point){5, 1}), ENEMY("dummy"), .amount = 9};
    hud_step(&app->hud, world, &(Events){{hit, hit}, 2});
    assert_int_equal(app->hud.feedback.damages[0].amount, 18);
    screens_draw(app, frame);
    Rect number = extent_of(DAMAGE_INK);
    assert_in_range(number.x, WIDTH / 4, WIDTH / 2 - 100);
    assert_in_range(number.y + number.height, HEIGHT / 4, HEIGHT / 2 - 40);
    driver_close(app);
}

TEST(the_page_after_a_death_names_the_killer_and_leaves_him_in_sight)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, "1 = officer west\n#######\n#>..1.X\n#######\n");
    app->play.game->world->player.inventory.health = 1;
    for (int i = 0; i < 3000 && !screen_top(app)->kind->menu; i++)
        driver_play(app, 1);
    assert_string_equal(screen_top(app)->menu.page.words, "Killed by an officer");
    driver_play(app, 5 * TICS_PER_SECOND);
    Screen *scene = app->screens.open[0];
    scene->kind->draw(app, scene->state, &scene->menu, frame);
    keep_frame();
    screens_draw(app, frame);
    assert_int_equal(changed_in((Rect){WIDTH / 3, HEIGHT / 3, WIDTH / 3, HEIGHT / 3}), 0);
    assert_true(changed_in(rect_of_image(frame)) > 0);
    driver_close(app);
}

TEST(shake_is_in_proportion_to_its_setting)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    app->hud.feedback.shake = 1;
    float full = play_screen_view_options(app).pending_turn;
    assert_true(full != 0);
    for (int percent = 0; percent < 100; percent += 50) {
        app_change_setting(app, SETTING_SHAKE, percent);
        assert_float_equal(play_screen_view_options(app).pending_turn, full * (float)percent / 100,
                           0.01);
    }
    driver_close(app);
}

TEST(the_splits_widen_for_a_long_name_but_leave_the_middle_clear)
{
    Path home = scratch_folder();
    App *app = driver_open(&home, CORRIDOR_MAP);
    static const char *const names[] = {
        "Short", "The Gallery of the Bellfounders",
        "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"};
    static const Best best;
    int edge = 0;
    for (int i = 0; i < COUNT_OF(names); i++) {
        Leg leg = {1, .name = name_of(names[i])};
        SplitsView view = {&(Scorecard){GOAL_CAMPAIGN, &leg, .leg_count = 1}, .best = &best};
        int wider = splits_draw(&view, &app->hud, frame);
        assert_in_range(wider, edge + 1, WIDTH / 2 - 40);
        edge = wider;
    }
    driver_close(app);
}

TEST(a_wound_reddens_the_view_by_the_strength_of_flashes)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    const World *world = app->play.game->world;
    view_step(app->view, world, &(Events){{{EVENT_PLAYER_HURT, .amount = 40}}, 1});
    Image small = image_window(frame, 0, 0, 160, 100);
    int redness = -256;
    for (int percent = 0; percent <= 100; percent += 50) {
        app_change_setting(app, SETTING_FLASHES, percent);
        play_screen_draw_view(app, small);
        uint32_t wall = image_row(small, 50)[10];
        int redder = (int)(wall >> 16 & 255) - (int)(wall >> 8 & 255);
        assert_true(redder > redness + 5);
        redness = redder;
    }
    driver_close(app);
}

TEST(a_result_is_whole_in_a_frame_of_any_size)
{
    static const Point sizes[] = {{400, 300}, {320, 180}, {640, 120}, {960, 720}};
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    driver_play(app, 5);
    RunReport report = {&app->play.run.attempt->card, .game = app->play.game};
    Point shape = {0, 0};
    for (int i = COUNT_OF(sizes) - 1; i >= 0; i--) {
        memset(pixels, 0, sizeof pixels);
        keep_frame();
        run_report_draw(&report, "", &app->hud.font,
                        image_window(frame, 0, 0, sizes[i].x, sizes[i].y));
        Point drawn = {changed_in((Rect){0, sizes[i].y / 2, WIDTH, 1}),
                       changed_in((Rect){sizes[i].x / 2, 0, 1, HEIGHT})};
        shape = shape.x ? shape : drawn;
        assert_float_equal((float)drawn.x / (float)drawn.y, (float)shape.x / (float)shape.y, 0.1);
    }
    driver_close(app);
}

TEST(speech_keeps_clear_of_the_hourglass)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(
        &home, "1 = when started say \"Words enough to run from one side of the view to the other, "
               "and on to a second line.\"\n#####\n#>1.X\n#####\n");
    driver_play(app, 5);
    app->play.game->world->player.inventory.slows_time = true;
    assert_int_equal(app->hud.speech.count, 1);
    draw_hud_alone(app);
    keep_frame();
    app->hud.speech.count = 0;
    draw_hud_alone(app);
    int gauges = 2 * (HUD_MARGIN + 2 * ICON_SIDE + 2);
    assert_true(changed_in(rect_of_image(frame)) > 0);
    assert_int_equal(changed_in((Rect){0, HEIGHT - gauges, WIDTH, gauges}), 0);
    driver_close(app);
}

TEST(the_score_has_a_dark_ground_against_snow)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    memset(pixels, 0xFF, sizeof pixels);
    hud_draw(&app->hud, app->play.game->world, frame);
    assert_in_range(image_row(frame, 4 * HUD_MARGIN)[WIDTH - 2 * HUD_MARGIN + 4] & 0xFF, 0, 0xA0);
    driver_close(app);
}

TEST(floors_whose_names_begin_alike_are_told_apart_in_a_narrow_table)
{
    Leg leg = {0};
    Scorecard card = {.legs = &leg, .leg_count = 1};
    Path home = scratch_folder();
    App *app = driver_open(&home, CORRIDOR_MAP);
    RunReport report = {.card = &card};
    for (int number = 8; number <= 9; number++) {
        leg.level_number = number;
        leg.name = name_of(number == 8 ? "The Iron Minster" : "The Iron Throne");
        keep_frame();
        memset(pixels, 0, sizeof pixels);
        run_report_draw_floors(&report, &app->hud.font, 1, (Rect){0, 0, 290, 40}, frame);
    }
    assert_true(changed_in(rect_of_image(frame)) > 0);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(brightness_keeps_black_white_and_the_order_of_all_between),
        cmocka_unit_test(brightness_reaches_every_row_of_the_view_once_and_is_remembered),
        cmocka_unit_test(each_crosshair_and_each_size_of_hud_looks_different),
        cmocka_unit_test(the_map_shows_the_view_through_it_turns_and_hides_its_counters),
        cmocka_unit_test(a_locked_door_stops_complaining_once_the_player_turns_away_or_fires),
        cmocka_unit_test(a_boss_bar_has_a_part_for_each_form_and_keeps_clear_of_messages),
        cmocka_unit_test(the_damage_to_a_dummy_adds_up_over_its_head),
        cmocka_unit_test(the_page_after_a_death_names_the_killer_and_leaves_him_in_sight),
        cmocka_unit_test(shake_is_in_proportion_to_its_setting),
        cmocka_unit_test(the_splits_widen_for_a_long_name_but_leave_the_middle_clear),
        cmocka_unit_test(a_wound_reddens_the_view_by_the_strength_of_flashes),
        cmocka_unit_test(a_result_is_whole_in_a_frame_of_any_size),
        cmocka_unit_test(speech_keeps_clear_of_the_hourglass),
        cmocka_unit_test(the_score_has_a_dark_ground_against_snow),
        cmocka_unit_test(floors_whose_names_begin_alike_are_told_apart_in_a_narrow_table),
    };
    return RUN_TESTS(tests);
}
