// The 1992 screens: against the reference pictures, and played through.
#include <stdlib.h>

#include "cli/commands.h"
#include "screens/classic/copies.h"
#include "screens/driver.h"
#include "ui/classic/article.h"
#include "ui/classic/fizzle.h"
#include "ui/classic/pages.h"
#include "ui/hud_bar.h"
#include "view/finale.h"

#define SHAREWARE "classic/shareware"

static App *open_level(const Path *home, int level, Point tile, int degrees)
{
    Path maps = shared_path(SHAREWARE);
    StartPlace at = {tile.x ? "here" : NULL, centre_of(tile), .angle = degrees * DEGREE};
    App *app = driver_launch(&(Launch){.home = home->text, .game.at = at}, &maps);
    Error error;
    require_ok(start_new_game(app, level, 3, &error), error);
    screens_settle(app);
    return app;
}

static void assert_matches_from_row(Image drawn, const char *reference, int top)
{
    Buffer file;
    Image wanted;
    Error error;
    require_ok(file_read(&file, shared_path(reference).text, &error) &&
                   image_decode_png(&wanted, buffer_bytes(&file), &error),
               error);
    for (int y = top; y < CLASSIC_HEIGHT; y++)
        for (int x = 0; x < CLASSIC_WIDTH; x++)
            if ((image_row(drawn, y)[x] ^ image_row(wanted, y)[x]) & 0xFFFFFF)
                fail_msg("%s differs at %d,%d", reference, x, y);
    image_free(&wanted);
    buffer_free(&file);
}

static void take_classic_shot(Image *out, const Path *folder)
{
    Path maps = shared_path(SHAREWARE);
    Path picture = path_join(folder->text, "shot.png");
    char flags[][24] = {"--hud=classic", "--size=320x200", "--difficulty=3", "-o"};
    char *arguments[] = {maps.text, flags[0], flags[1], flags[2], flags[3], picture.text};
    Options options;
    Buffer file;
    Error error;
    require_ok(options_parse(&options, arguments, COUNT_OF(arguments), ~(OptionSet)0, &error) &&
                   command_shot(&options, &error) == STATUS_DONE &&
                   file_read(&file, picture.text, &error) &&
                   image_decode_png(out, buffer_bytes(&file), &error),
               error);
    buffer_free(&file);
}

TEST(the_status_bar_and_the_tally_match_their_pictures)
{
    Path home = scratch_folder();
    App *app = open_level(&home, 1, (Point){0, 0}, 0);
    const World *world = app->play.game->world;
    Image frame;
    app_change_setting(app, SETTING_TALL_ART, false);
    take_classic_shot(&frame, &home);
    assert_matches_from_row(frame, "mods/views/status-bar.png", CLASSIC_BAR_TOP);

    LevelResult result = {
        .seconds = 75, .par_seconds = 90, {100, 40, 0}, 17500, .in_summary = true};
    Canvas canvas = {.screens = app->hud.screens};
    page_draw_tally(&canvas,
                    &(TallyPage){&result, 1, .count = tally_count(&result, TALLY_END_TICS)});
    hud_draw_page(&app->hud, &canvas, world, result.bonus, frame);
    assert_matches_from_row(frame, "mods/views/tally.png", 0);
    assert_int_equal(article_page_count(buffer_bytes(&app->hud.screens->endings[0])), 2);
    assert_string_equal(pack_episode(level_set_pack(app->play.maps.set), 1)->name.text,
                        "Escape from Wolfenstein");
    image_free(&frame);
    driver_close(app);
}

static void skip_scene(App *app)
{
    driver_play(app, 25);
    driver_tap(app, "Return");
    driver_play(app, 1);
}

TEST(the_victory_run_and_the_ending_are_off_the_clock_and_can_be_skipped)
{
    Path home = scratch_folder();
    App *app = open_level(&home, 9, (Point){34, 8}, 90);
    const Game *game = app->play.game;
    driver_play(app, 30);
    assert_int_equal(game->run_tics, 0); // "Get Psyched"
    driver_hold(app, "W", true);
    driver_play(app, 40);
    driver_hold(app, "W", false);
    assert_int_equal(game->state, GAME_WON);
    int32_t tics = game->run_tics;

    Finale run;
    require(finale_create(&run, game->world, app->assets, (Point){0, 0}));
    Cutaway last = finale_pose(&run, (float)run.tics);
    assert_int_equal(run.tics, 526);
    assert_in_range(last.position.y, 1.80 * TILE_UNITS, 1.82 * TILE_UNITS);
    assert_in_range(last.figure_position.y, 3.05 * TILE_UNITS, 3.08 * TILE_UNITS);
    assert_int_equal(last.angle % HALF_TURN, last.angle < 0 ? -QUARTER_TURN : QUARTER_TURN);
    finale_free(&run);

    for (int scene = 0; scene < 3; scene++) // the run, the summary and the first page
        skip_scene(app);
    assert_int_equal(app->play.game->run_tics, tics);
    skip_scene(app);
    assert_null(app->play.game);
    driver_close(app);
}

TEST(a_fizzle_gives_every_pixel_one_turn)
{
    Fizzle *fizzle = calloc(1, sizeof *fizzle);
    require(fizzle);
    for (int steps = 1000; steps < 2 * FIZZLE_STEPS; steps *= 2) {
        int turned = 0;
        fizzle_advance(fizzle, steps);
        for (int i = 0; i < 256 * 512; i++)
            turned += fizzle->turned[i / 512][i % 512];
        assert_int_equal(turned, min_int(steps, 256 * 512));
    }
    free(fizzle);
}

TEST(a_tally_only_rises_and_ends_at_its_bonus)
{
    LevelResult result = {.ratios = {100, 0, 120}, .bonus = 64000, .in_summary = true};
    TallyCount count = tally_count(&result, 0);
    for (int tics = 1; !count.is_done; tics++) {
        int before = count.bonus;
        count = tally_count(&result, tics);
        assert_in_range(count.bonus, before, result.bonus);
        assert_in_range(tics, 1, 5 * TICS_PER_SECOND);
    }
    assert_int_equal(count.bonus, result.bonus);
    assert_int_equal(count.ratios[2], 120);
}

TEST(a_boss_dies_again_before_the_camera)
{
    Path home = scratch_folder();
    App *app =
        driver_open_playing(&home, "[map]\n########\n#>..Q..#\n########\n[legend]\nQ = frail\n"
                                   "[enemy frail]\nlike: surgeon\nhealth: 1\n");
    Game *game = app->play.game;
    game->world->god_mode = true;
    for (int step = 0; step < 2000 && game->state == GAME_PLAYING; step++)
        game_step(game, (Command){.buttons = step % 40 ? 0 : BUTTON_FIRE}, NULL);
    Finale replay;
    require(finale_create(&replay, game->world, app->assets, game->world->player.position));
    const Actor *boss = &world_actors(replay.world)[replay.boss];
    Cutaway first = finale_pose(&replay, 0);
    assert_int_equal(boss->phase, 0);
    assert_in_range(point_distance(first.position, boss->position), TILE_UNITS / 2, 2 * TILE_UNITS);
    finale_pose(&replay, (float)replay.tics);
    assert_int_equal(boss->phase, world_actors(game->world)[replay.boss].phase);
    assert_int_equal(replay.tics, 150 + 30 + 120);
    finale_free(&replay);
    driver_close(app);
}

TEST(a_bought_copy_is_found_in_any_case_and_only_where_shops_put_it)
{
    static const char *const names[] = {"MAPHEAD.WL1", "GAMEMAPS.WL1"};
    static const char *const places[] = {"Base", "BASE/M1", "elsewhere"};
    for (int place = 0; place < COUNT_OF(places); place++) {
        Path game = scratch_folder();
        for (int i = 0; i < COUNT_OF(names); i++) {
            Buffer file;
            Error error;
            require_ok(
                file_read(&file, path_join(shared_path(SHAREWARE).text, names[i]).text, &error),
                error);
            scratch_file(&game, path_join(places[place], names[i]).text, buffer_bytes(&file));
            buffer_free(&file);
        }
        Copies copies;
        copies_find(&copies, &(Listing){(char *[]){game.text, game.text}, 2});
        assert_int_equal(copies.count, place < 2);
        if (copies.count)
            assert_string_equal(copies.list[0].title.text, "Wolfenstein 3D");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_status_bar_and_the_tally_match_their_pictures),
        cmocka_unit_test(the_victory_run_and_the_ending_are_off_the_clock_and_can_be_skipped),
        cmocka_unit_test(a_fizzle_gives_every_pixel_one_turn),
        cmocka_unit_test(a_tally_only_rises_and_ends_at_its_bonus),
        cmocka_unit_test(a_boss_dies_again_before_the_camera),
        cmocka_unit_test(a_bought_copy_is_found_in_any_case_and_only_where_shops_put_it),
    };
    return RUN_TESTS(tests);
}
