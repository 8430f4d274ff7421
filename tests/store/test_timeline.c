// Rewinding: that it gives back the very world, for work and memory that do not grow with the game.
#include "support/support.h"

#include <stdlib.h>

#include "core/hash.h"
#include "game/timeline.h"
#include "store/play.h"

enum { TAP = 10, MINUTE = 60 * TICS_PER_SECOND, TIGHT_BUDGET = 512 * 1024 };

typedef struct {
    LevelSet *set;
    Game *game;
    Timeline timeline;
    Wander wander;
} Played;

static Played start(Game *game, size_t budget)
{
    Played played = {.game = game, .wander.random = {7}};
    Error error;
    require_ok(timeline_start(&played.timeline, game, budget, &error), error);
    return played;
}

// With no way out and no end.
static Played start_in_a_hall(size_t budget)
{
    static const char map[] = ">...l...\n..#...W.\n.D....#.\n...W..a.\n";
    Path folder = scratch_folder();
    Error error;
    Path path = scratch_file(&folder, "hall.map", (Bytes){(const uint8_t *)map, sizeof map - 1});
    LevelSet *set = level_set_open(path.text, &error);
    require_ok(set, error);
    Game *game = game_start(set, 1, (Setup){RULES_MODERN, 3, 1, .god_mode = true}, &error);
    require_ok(game, error);
    Played played = start(game, budget);
    played.set = set;
    return played;
}

static void finish(Played *played)
{
    timeline_free(&played->timeline);
    game_free(played->game);
    level_set_close(played->set);
}

static void play_on(Played *played, int steps)
{
    for (Error error; steps > 0 && ready_to_step(played->game); steps--) {
        Command command = wander_command(&played->wander, played->game->world);
        game_step(played->game, command, NULL);
        require_ok(timeline_append(&played->timeline, played->game, command, &error), error);
        require(played->timeline.keyframes.bytes <= played->timeline.budget_bytes);
    }
}

// Returns how many steps it played again.
static int seek(Played *played, int position)
{
    Error error;
    int64_t before = played->timeline.steps_replayed;
    require_ok(timeline_seek(&played->timeline, played->game, position, &error), error);
    require(played->timeline.keyframes.bytes <= played->timeline.budget_bytes);
    return (int)(played->timeline.steps_replayed - before);
}

static uint64_t print_of(const Game *game)
{
    return hash_bytes((Bytes){(const uint8_t *)game->world, world_size(game->world)}) +
           hash_mix((uint64_t)game->run_tics << 16 | (uint64_t)game->level_number << 4 |
                    game->state);
}

TEST(any_mix_of_play_and_seeks_gives_back_the_world_as_it_was)
{
    enum { ROUNDS = 150, LONGEST_PLAY = 200 };
    static uint64_t prints[ROUNDS * LONGEST_PLAY + 1];
    int deaths = 0;
    for (int seed = 0; seed < 6; seed++) {
        Played played = start(trial_game(1, trial_setup(seed)), seed % 2 ? 100000 : TIMELINE_BYTES);
        Random random = {(uint64_t)seed};
        Timeline *timeline = &played.timeline;
        prints[0] = print_of(played.game);
        for (int round = 0; round < ROUNDS; round++) {
            for (int left = random_between(&random, 1, LONGEST_PLAY);
                 left > 0 && ready_to_step(played.game); left--) {
                play_on(&played, 1);
                prints[timeline->position] = print_of(played.game);
            }
            deaths += played.game->deaths;
            int end = timeline->position;
            const int places[] = {end - TAP, random_between(&random, 0, end), end,
                                  end - random_between(&random, 0, LONGEST_PLAY / 2)};
            for (int i = 0; i < COUNT_OF(places); i++) {
                seek(&played, places[i]);
                require(print_of(played.game) == prints[max_int(places[i], 0)]);
            }
        }
        finish(&played);
    }
    assert_true(deaths > 0);
}

static int dearest_of_some_taps(Played *played)
{
    int most = 0;
    for (int tap = 0; tap < 40; tap++) {
        play_on(played, TAP + 1);
        most = max_int(most, seek(played, played->timeline.position - TAP));
    }
    return most;
}

TEST(a_tap_replays_no_more_after_ten_minutes_than_after_ten_seconds)
{
    Played played = start_in_a_hall(TIGHT_BUDGET);
    play_on(&played, 10 * TICS_PER_SECOND);
    int early = dearest_of_some_taps(&played);
    played.timeline.mark = played.timeline.position;
    play_on(&played, 10 * MINUTE);
    assert_in_range(dearest_of_some_taps(&played), 0, early);
    assert_in_range(early, 1, TAP);
    assert_in_range(seek(&played, played.timeline.mark), 0, TICS_PER_SECOND);
    finish(&played);
}

TEST(holding_rewind_never_stalls_on_the_way_back_to_the_start)
{
    Played played = start_in_a_hall(TIGHT_BUDGET);
    play_on(&played, 5 * MINUTE);
    while (played.timeline.position > 0)
        assert_in_range(seek(&played, played.timeline.position - 3), 0, 32);
    finish(&played);
}

TEST(snapshots_share_what_is_unchanged_and_give_back_all_that_they_held)
{
    enum { SIZE = 100000 };
    static uint8_t block[SIZE];
    static uint8_t restored[SIZE];
    size_t held = 0;
    Snapshot first;
    Snapshot second;
    require(snapshot_take(&first, block, SIZE - 7, (Snapshot){0}, &held));
    size_t alone = held;
    block[SIZE / 2] = block[SIZE - 1] = 1;
    require(snapshot_take(&second, block, SIZE, first, &held));
    assert_in_range(held - alone, 1, SIZE / 20);
    snapshot_free(&first, &held);
    snapshot_restore(second, restored);
    assert_memory_equal(restored, block, SIZE);
    snapshot_free(&second, &held);
    assert_int_equal(held, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_mix_of_play_and_seeks_gives_back_the_world_as_it_was),
        cmocka_unit_test(a_tap_replays_no_more_after_ten_minutes_than_after_ten_seconds),
        cmocka_unit_test(holding_rewind_never_stalls_on_the_way_back_to_the_start),
        cmocka_unit_test(snapshots_share_what_is_unchanged_and_give_back_all_that_they_held),
    };
    return RUN_TESTS(tests);
}
