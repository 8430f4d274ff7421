// The files in tests/data/format-1 were written by the first release, from a bot's runs of the
// trial campaign and the range. Every later release must open them, so they are never made again.
#include "sim/world_fields.h"
#include "store/play.h"
#include "store/playback.h"
#include "store/records.h"
#include "store/save.h"

static Path old_file(const char *name)
{
    return path_join(source_path("tests/data/format-1").text, name);
}

static void play_old_replay(Playback *out, const char *name)
{
    Error error;
    Buffer file = contents_of(old_file(name).text);
    require_ok(playback_open(out, buffer_bytes(&file), NULL, 0, &error), error);
    require_ok(playback_check(out, &error), error);
    assert_true(out->card.finished);
    buffer_free(&file);
}

static Game *load_old_save(const char *name)
{
    Error error;
    Game *game = save_load(old_file(name).text, NULL, &error);
    require_ok(game, error);
    return game;
}

// Each save was made during its replay, and must come to the same end from there.
static void finish_as_replayed(Game *game, const Playback *playback)
{
    for (int i = game->run_tics; i < playback->timeline.count && ready_to_step(game); i++)
        game_step(game, playback->timeline.commands[i], NULL);
    assert_int_equal(game->state, GAME_WON);
    assert_int_equal(world_hash(game->world, 1), world_hash(playback->game->world, 1));
}

TEST(the_first_releases_replay_save_and_records_still_agree)
{
    Error error;
    Playback playback;
    play_old_replay(&playback, "trial.ikrun");
    assert_true(playback.game->deaths > 0);
    Game *game = load_old_save("trial.iksave");
    finish_as_replayed(game, &playback);

    static Records records;
    require_ok(records_read(&records, old_file("trial.ikrec").text, &error), error);
    assert_int_equal(records.bests[CATEGORY_ANY].tics, game->run_tics);
    game_free(game);
    playback_close(&playback);
}

TEST(the_first_releases_projectiles_fly_on_from_its_save)
{
    Playback playback;
    play_old_replay(&playback, "range.ikrun");
    Game *game = load_old_save("range.iksave");
    assert_true(game->world->projectiles.count > 0);
    finish_as_replayed(game, &playback);
    game_free(game);
    playback_close(&playback);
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
        cmocka_unit_test(the_first_releases_projectiles_fly_on_from_its_save),
        cmocka_unit_test(a_struct_can_gain_and_move_members_and_keep_its_files_and_hashes),
    };
    return RUN_TESTS(tests);
}
