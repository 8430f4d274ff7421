#include "play/saves.h"
#include "screens/driver.h"
#include "screens/replays.h"
#include "screens/screens.h"
#include "store/scores.h"
#include "ui/menu_paint.h"

static Path quick_slot(const App *app)
{
    return saves_slot(&app->play, SLOT_QUICK);
}

static void type(App *app, const char *text)
{
    driver_type(text);
    driver_settle(app);
}

TEST(a_mouse_alone_changes_a_slider_and_starts_a_game)
{
    Path home = scratch_folder();
    Path maps = scratch_folder();
    scratch_file(&maps, "1.map", bytes_of_text(CORRIDOR_MAP));
    scratch_file(&maps, "pack.txt", bytes_of_text("title: Trial\n[opening]\nOnce upon a time.\n"));
    App *app = driver_open_maps(&home, &maps);
    driver_click_row(app, "Options");
    driver_click_row(app, "Sound");
    const MenuLayout *layout = &screen_top(app)->menu.layout;
    Rect row = menu_row_rect(layout, driver_find_row(app, "Music"));
    driver_click(app, menu_track_rect(layout, menu_control_rect(layout, row)));
    assert_int_equal(app_setting(app, SETTING_MUSIC_VOLUME), 50);
    driver_click(app, layout->back);
    driver_click(app, screen_top(app)->menu.layout.back);
    driver_click_row(app, "New game");
    assert_int_equal(screen_top(app)->menu.selected, 1);
    driver_click_row(app, "Ironclad");
    driver_click_row(app, "Begin");
    assert_playing(app);
    assert_int_equal(app->play.game->setup.difficulty, 3);
    driver_play(app, 5);
    assert_int_equal(app->play.game->world->player.stage, STAGE_AT_REST); // no click went through
    driver_close(app);

    app = driver_open(&home, NULL);
    assert_int_equal(app_setting(app, SETTING_MUSIC_VOLUME), 50);
    driver_close(app);
}

TEST(a_named_save_is_listed_with_its_picture_and_loads)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    driver_walk(app, 10);
    driver_tap(app, "Escape");
    Point saved_at = app->play.game->world->player.position;
    driver_choose(app, "Save game");
    driver_choose(app, "New save");
    type(app, "../Zoë's %sé");
    driver_tap(app, "Backspace");
    driver_tap(app, "Return");
    driver_choose(app, "Resume");
    driver_walk(app, 10);
    driver_tap(app, "Escape");
    driver_choose(app, "Load game");
    driver_choose(app, "../Zoë's %s");
    assert_playing(app);
    assert_true(point_equals(app->play.game->world->player.position, saved_at));

    SaveInfo info;
    Buffer file;
    Image picture;
    Error error;
    require_ok(save_peek(&info, &file, path_join(home.text, "saves/slot-1.iksave").text, &error),
               error);
    require_ok(image_decode_png(&picture, buffer_bytes(&file), &error), error);
    assert_int_equal(picture.width, SAVE_PICTURE_WIDTH);
    image_free(&picture);
    buffer_free(&file);
    driver_close(app);
}

TEST(a_damaged_save_is_refused_by_name_and_its_backup_loads)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    driver_tap(app, "F5");
    Point first = app->play.game->world->player.position;
    driver_walk(app, 10);
    driver_tap(app, "F5");
    Path slot = quick_slot(app);
    Error error;
    require_ok(file_write(slot.text, bytes_of_text("ruined"), &error), error);
    const Game *game = app->play.game;
    driver_tap(app, "F9");
    assert_mentions(app->notice.text, path_name(slot.text));
    assert_ptr_equal(app->play.game, game);
    assert_true(path_is_file(slot.text));

    driver_tap(app, "F5"); // which must not put the ruin in the good backup's place
    driver_tap(app, "Escape");
    driver_choose(app, "Load game");
    driver_choose(app, "Earlier versions...");
    driver_choose(app, "Quick save, floor 1");
    assert_true(point_equals(app->play.game->world->player.position, first));
    driver_close(app);
}

TEST(a_home_that_cannot_be_written_is_reported_and_play_goes_on)
{
    Path folder = scratch_folder();
    Path home = scratch_file(&folder, "not-a-folder", bytes_of_text("x"));
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    driver_play(app, 3);
    driver_settle(app);
    app->notice = (Notice){0};
    driver_tap(app, "F5");
    assert_mentions(app->notice.text, "was not saved");
    assert_mentions(app->notice.text, "not-a-folder");
    driver_walk(app, 10);
    assert_true(app->play.game->world->player.position.x > 2 * TILE_UNITS);
    driver_close(app);
}

TEST(leaving_a_custom_map_lets_a_later_launch_continue_it)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    driver_walk(app, 20);
    Point left_at = app->play.game->world->player.position;
    driver_close(app);

    app = driver_open(&home, NULL);
    driver_choose(app, "Continue");
    assert_true(point_equals(app->play.game->world->player.position, left_at));
    driver_tap(app, "Escape");
    driver_choose(app, "Quit to the title");
    assert_true(app_uses_campaign(app));
    driver_close(app);
}

TEST(quitting_asks_first_if_the_game_cannot_be_saved)
{
    Path home = scratch_folder();
    scratch_file(&home, "saves", bytes_of_text("a file, where the folder should be"));
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    driver_walk(app, 5);
    driver_tap(app, "Escape");
    driver_choose(app, "Quit the game");
    assert_page(app, "Not saved");
    driver_choose(app, "Cancel");
    assert_page(app, "Paused");
    driver_close(app);
}

TEST(a_next_floor_that_will_not_load_leaves_a_way_out)
{
    Path home = scratch_folder();
    Path maps = scratch_folder();
    scratch_file(&maps, "1.map", bytes_of_text("#>X\n"));
    scratch_file(&maps, "2.map", bytes_of_text("#.X\n"));
    App *app = driver_open(&home, NULL);
    Error error;
    driver_drop(app, maps.text);
    require_ok(start_new_game(app, 1, 1, &error), error);
    driver_settle(app);
    driver_tap(app, "E");
    driver_play(app, TICS_PER_SECOND);
    driver_play(app, 3 * TICS_PER_SECOND);
    driver_choose(app, "Onward");
    assert_mentions(app->notice.text, "2.map");
    driver_choose(app, "Quit to the title");
    assert_null(app->play.game);
    driver_close(app);
}

TEST(a_dropped_map_opens_and_a_bad_one_changes_nothing)
{
    Path home = scratch_folder();
    Path good = scratch_file(&home, "maps/good.map", bytes_of_text("name: Dropped\n" CORRIDOR_MAP));
    Path bad = scratch_file(&home, "maps/bad.map", bytes_of_text("###\n#.#\n###\n"));
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    driver_drop(app, bad.text);
    assert_mentions(app->notice.text, "bad.map");
    assert_page(app, "Paused");
    driver_drop(app, good.text);
    driver_choose(app, "Soldier");
    assert_string_equal(app->play.game->level.name.text, "Dropped");

    driver_drop(app, source_path("tests/data/format-1/trial.ikrun").text);
    assert_false(app->notice.is_fault);
    assert_true(screen_top(app)->kind->is_scene && !screen_top(app)->kind->captures_mouse);
    driver_drop(app, source_path("tests/data/trial").text);
    assert_page(app, "Choose a floor");
    driver_tap(app, "Escape");
    driver_choose(app, "Custom maps");
    driver_choose(app, "good.map");
    assert_page(app, "Difficulty");
    driver_close(app);
}

TEST(a_victory_leads_through_the_tally_to_the_high_scores)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, "#####\n#>.$X\n#####\n");
    driver_walk(app, 60);
    driver_tap(app, "E");
    driver_play(app, 300);
    driver_settle(app);
    assert_page(app, "Floor 1 cleared");
    int points = app->play.game->world->player.inventory.score;
    driver_choose(app, "Onward");
    driver_choose(app, "The end");
    type(app, "Ada");
    driver_tap(app, "Return");
    assert_page(app, "High scores");
    assert_mentions(screen_top(app)->menu.page.figures[0].label, "Ada");
    driver_close(app);

    static Scores scores;
    Error error;
    require_ok(scores_read(&scores, path_join(home.text, "high-scores.ikscore").text, &error),
               error);
    assert_int_equal(scores.count, 1);
    assert_int_equal(scores.list[0].points, points);
}

TEST(deaths_use_up_the_lives_and_end_the_game)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, "#######\n#.ooo.#\n#o.>.oX\n#.ooo.#\n#######\n");
    for (int lives = 3; lives >= 0; lives--) {
        assert_int_equal(app->play.game->world->player.inventory.lives, lives);
        driver_tap(app, "Left Ctrl");
        driver_play(app, 120 * TICS_PER_SECOND);
        driver_settle(app);
        assert_page(app, lives ? "You died" : "Game over");
        driver_tap(app, "Return");
    }
    assert_playing(app); // the first choice then is the latest save
    assert_int_equal(app->play.game->world->player.inventory.lives, 3);
    driver_close(app);
}

TEST(the_range_has_an_end_of_its_own_and_leaves_continue_to_the_campaign)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, NULL);
    driver_play(app, 5);
    show_title(app);
    driver_settle(app);
    driver_choose(app, "Range and arenas");
    driver_choose(app, "The range");
    driver_walk(app, 10);
    driver_tap(app, "F5");
    assert_mentions(app->notice.text, "no saves");
    driver_tap(app, "Escape");
    driver_choose(app, "Reset the range");
    assert_int_equal(tile_of(app->play.game->world->player.position).x, 2);

    World *world = app->play.game->world;
    Point lift = {world->width - 2, tile_of(world->player.position).y};
    Error error;
    require_ok(world_place_player(world, centre_of(lift), 0, &error), error);
    driver_tap(app, "E");
    driver_play(app, 2 * TICS_PER_SECOND);
    driver_settle(app);
    assert_page(app, "Practice is over");
    driver_choose(app, "Go round again");
    driver_walk(app, 10);
    driver_close(app);

    app = driver_open(&home, NULL);
    driver_choose(app, "Continue");
    assert_true(app_uses_campaign(app));
    driver_close(app);
}

TEST(every_action_and_setting_has_room_for_its_words)
{
    Path home = scratch_folder();
    App *app = driver_open(&home, CORRIDOR_MAP);
    TextStyle style = text_style(&app->hud.font, 1, INK_PLAIN, ALIGN_LEFT);
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        assert_in_range(text_width(style, action_def(action)->label), 1, MENU_KEY_LABEL_WIDTH);
    driver_choose(app, "Options");
    driver_choose(app, "Display");
    const MenuLayout *layout = &screen_top(app)->menu.layout;
    style.scale = layout->scale;
    for (const SettingDef *def = setting_defs; def < setting_defs + SETTING_COUNT; def++)
        if (def->label)
            assert_in_range(paragraph_height(style, layout->help.width, def->help), 1,
                            layout->help.height);
    driver_close(app);
}

TEST(losing_focus_pauses_and_a_screenshot_replaces_none)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    driver_tap(app, "F12");
    driver_tap(app, "F12");
    assert_true(app->screenshots.count > 0); // the frame did not wait for it

    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    driver_settle(app);
    assert_page(app, "Paused");
    assert_false(SDL_GetRelativeMouseMode());
    driver_close(app);

    Listing shots;
    Error error;
    require_ok(folder_list(&shots, path_join(home.text, "screenshots").text, &error), error);
    assert_int_equal(shots.count, 2);
    listing_free(&shots);
}

TEST(a_flag_overrides_a_setting_without_being_saved)
{
    Path home = scratch_folder();
    scratch_file(&home, "settings.ini", bytes_of_text("[display]\nfield_of_view = 80\n"));
    Path map = scratch_file(&home, "a.map", bytes_of_text(CORRIDOR_MAP));
    Launch launch = {.home = home.text, .fov_degrees = 110};
    App *app = driver_launch(&launch, &map);
    assert_int_equal((int)app_view_options(app).fov_degrees, 110);
    driver_close(app);
    app = driver_open(&home, CORRIDOR_MAP);
    assert_int_equal((int)app_view_options(app).fov_degrees, 80);
    driver_close(app);
    app = driver_launch(&launch, &map);
    app_change_setting(app, SETTING_FOV, 90);
    assert_int_equal((int)app_view_options(app).fov_degrees, 90);
    driver_close(app);
}

TEST(replays_that_are_sorted_into_folders_are_listed_and_none_is_compared_with_itself)
{
    static const char *const names[] = {"replays/loose.ikrun", "replays/best/sorted.ikrun",
                                        "replays/attempts/failed.ikrun"};
    Path home = scratch_folder();
    for (int i = 0; i < COUNT_OF(names); i++)
        scratch_file(&home, names[i], bytes_of_text("not read until it is shown"));
    App *app = driver_open(&home, CORRIDOR_MAP);
    Path replays = path_join(home.text, "replays");
    show_replay_folder(app, "Finished runs", &replays);
    driver_settle(app);
    assert_int_equal(screen_top(app)->menu.page.row_count, 2);
    driver_choose(app, "sorted");
    driver_choose(app, "Compare with another run");
    assert_int_equal(screen_top(app)->menu.page.row_count, 1);
    assert_string_equal(screen_top(app)->menu.page.rows[0].label, "loose");
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mouse_alone_changes_a_slider_and_starts_a_game),
        cmocka_unit_test(a_named_save_is_listed_with_its_picture_and_loads),
        cmocka_unit_test(a_damaged_save_is_refused_by_name_and_its_backup_loads),
        cmocka_unit_test(a_home_that_cannot_be_written_is_reported_and_play_goes_on),
        cmocka_unit_test(leaving_a_custom_map_lets_a_later_launch_continue_it),
        cmocka_unit_test(quitting_asks_first_if_the_game_cannot_be_saved),
        cmocka_unit_test(a_next_floor_that_will_not_load_leaves_a_way_out),
        cmocka_unit_test(a_dropped_map_opens_and_a_bad_one_changes_nothing),
        cmocka_unit_test(a_victory_leads_through_the_tally_to_the_high_scores),
        cmocka_unit_test(deaths_use_up_the_lives_and_end_the_game),
        cmocka_unit_test(the_range_has_an_end_of_its_own_and_leaves_continue_to_the_campaign),
        cmocka_unit_test(every_action_and_setting_has_room_for_its_words),
        cmocka_unit_test(losing_focus_pauses_and_a_screenshot_replaces_none),
        cmocka_unit_test(a_flag_overrides_a_setting_without_being_saved),
        cmocka_unit_test(
            replays_that_are_sorted_into_folders_are_listed_and_none_is_compared_with_itself),
    };
    return RUN_TESTS(tests);
}
