// The bot's runs behind the title, on a clock of the test's own.
#include "screens/attract.h"
#include "screens/driver.h"

#define FRAME_SECONDS 0.2

typedef struct {
    Path home;
    App *app;
    Attract attract;
    bool focused;
    double now;
} Lobby;

// Returns whether any frame was asked for.
static bool wait_for(Lobby *lobby, double seconds)
{
    bool moved = false;
    for (int frame = 0; frame < seconds / FRAME_SECONDS; frame++) {
        lobby->now += FRAME_SECONDS;
        moved |=
            attract_update(&lobby->attract, lobby->app, lobby->focused, lobby->now, FRAME_SECONDS);
    }
    return moved;
}

static void enter(Lobby *lobby, const char *map)
{
    *lobby = (Lobby){.home = scratch_folder(), .focused = true};
    lobby->app = driver_open(&lobby->home, map);
}

static void leave(Lobby *lobby)
{
    attract_stop(&lobby->attract, 0);
    driver_close(lobby->app);
}

TEST(runs_take_turns_with_the_picture_and_write_nothing)
{
    Lobby lobby;
    enter(&lobby, NULL);
    assert_false(wait_for(&lobby, ATTRACT_WAIT_SECONDS - 1));
    assert_true(wait_for(&lobby, 4));
    require(lobby.attract.playing);
    const Game *game = lobby.attract.viewer.playback.game;
    int first_floor = game->level_number;
    assert_in_range(game->run_tics, TICS_PER_SECOND, 3 * TICS_PER_SECOND);

    while (lobby.attract.playing && lobby.now < 600)
        wait_for(&lobby, 1);
    wait_for(&lobby, 1);
    assert_false(wait_for(&lobby, 1));
    wait_for(&lobby, ATTRACT_WAIT_SECONDS);
    require(lobby.attract.playing);
    assert_int_not_equal(lobby.attract.viewer.playback.game->level_number, first_floor);

    Listing written;
    Error error;
    require_ok(folder_list(&written, lobby.home.text, &error), error);
    assert_int_equal(written.count, 0);
    listing_free(&written);
    leave(&lobby);
}

TEST(a_window_without_the_focus_goes_back_to_the_picture_and_rests)
{
    Lobby lobby;
    enter(&lobby, NULL);
    wait_for(&lobby, ATTRACT_WAIT_SECONDS + 2);
    assert_true(lobby.attract.playing);
    lobby.focused = false;
    assert_true(wait_for(&lobby, FRAME_SECONDS));
    assert_false(wait_for(&lobby, 2 * ATTRACT_WAIT_SECONDS) || lobby.attract.playing);
    leave(&lobby);
}

TEST(no_run_plays_behind_the_title_of_other_maps)
{
    Lobby lobby;
    enter(&lobby, CORRIDOR_MAP);
    assert_false(wait_for(&lobby, 2 * ATTRACT_WAIT_SECONDS));
    leave(&lobby);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_take_turns_with_the_picture_and_write_nothing),
        cmocka_unit_test(a_window_without_the_focus_goes_back_to_the_picture_and_rests),
        cmocka_unit_test(no_run_plays_behind_the_title_of_other_maps),
    };
    return RUN_TESTS(tests);
}
