// The files in tests/data/format-1 were written by the first release, from a bot's run of the trial
// campaign. Every later release must open them, so they are never made again.
#include "sim/world_fields.h"
#include "store/play.h"
#include "store/playback.h"
#include "store/records.h"
#include "store/save.h"

// The save was made during the replay, and must come to the same end from there.
TEST(the_first_releases_replay_save_and_records_still_agree)
{
    Error error;
    Playback playback;
    Buffer file = contents_of(source_path("tests/data/format-1/trial.ikrun").text);
    require_ok(playback_open(&playback, buffer_bytes(&file), NULL, 0, &error) &&
                   playback_check(&playback, &error),
               error);
    assert_true(playback.card.finished && playback.game->deaths > 0);

    Game *game = save_load(source_path("tests/data/format-1/trial.iksave").text, NULL, &error);
    require_ok(game, error);
    for (int i = game->run_tics; i < playback.timeline.count && ready_to_step(game); i++)
        game_step(game, playback.timeline.commands[i], NULL);
    assert_int_equal(game->state, GAME_WON);
    assert_int_equal(world_hash(game->world, 1), world_hash(playback.game->world, 1));

    static Records records;
    require_ok(records_read(&records, source_path("tests/data/format-1/trial.ikrec").text, &error),
               error);
    assert_int_equal(records.bests[CATEGORY_ANY].tics, game->run_tics);
    require_ok(timeline_seek(&playback.timeline, playback.game, 0, &error), error);
    assert_int_equal(records.course.content, course_of(playback.game, GOAL_CAMPAIGN).content);
    game_free(game);
    playback_close(&playback);
    buffer_free(&file);
}

typedef struct {
    int32_t health;
} Early;

typedef struct {
    uint8_t focus, mood;
    int16_t health;
} Later;

TEST(a_struct_can_gain_and_move_members_and_keep_its_files_and_hashes)
{
    static const Field early_fields[] = {RANGE_FIELD(Early, health, -5, 100)};
    static const Field later_fields[] = {RANGE_FIELD(Later, focus, 0, 255),
                                         FIELD(Later, mood, 0, 255, .edition = 2),
                                         RANGE_FIELD(Later, health, -5, 200)};
    const Layout early_layout = LAYOUT("hero", Early, early_fields);
    const Layout later_layout = LAYOUT("hero", Later, later_fields);
    Error error;
    Buffer tables = {0};
    Early early = {-3};
    Later later = {.mood = 7};
    table_write(&tables, &early_layout, &early, 1);
    require_ok(record_read(&later, buffer_bytes(&tables), &later_layout, &error), error);
    assert_true(later.health == -3 && later.mood == 7);
    uint64_t hash = table_hash(&early_layout, &early, 1, 1);
    assert_int_equal(table_hash(&later_layout, &later, 1, 1), hash);
    assert_int_not_equal(table_hash(&later_layout, &later, 1, 2), hash);

    tables.size = 0;
    table_write(&tables, &later_layout, &later, 1);
    assert_false(record_read(&early, buffer_bytes(&tables), &early_layout, &error));
    assert_mentions(error.text, "\"focus\" is unknown to this release");
    buffer_free(&tables);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_releases_replay_save_and_records_still_agree),
        cmocka_unit_test(a_struct_can_gain_and_move_members_and_keep_its_files_and_hashes),
    };
    return RUN_TESTS(tests);
}
