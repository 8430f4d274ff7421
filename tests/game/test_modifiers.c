#include "content/builder.h"
#include "content/retune.h"
#include "sim/world_fields.h"
#include "store/routes.h"
#include "store/save.h"
#include "store/verification.h"

static const Setup modern = {RULES_MODERN, 2, .step_tics = 1};

static Modifiers named(const char *names)
{
    ModifierSet set = 0;
    Error error;
    require_ok(modifier_set_add(&set, names, &error), error);
    return modifiers_of(set);
}

static void begin_with(Track *track, Modifiers modifiers, Setup setup)
{
    Error error;
    track_stop(track);
    require_ok(track->game = game_start_modified(track->set, 1, setup, &modifiers, &error), error);
    track->attempt = attempt_start(track->game, (RunLabel){GOAL_CAMPAIGN, .time = SOME_TIME}, NULL,
                                   track->home.text, &error);
    require_ok(track->attempt, error);
}

static Track track_of(const char *first, const char *second)
{
    Path folder;
    return track_on((const char *[]){first, second, NULL}, &folder);
}

static const ActorDef *enemy_named(const Content *content, const char *name)
{
    return actor_def(content, content_find(content, DEF_ENEMY, name));
}

TEST(names_are_taken_as_people_type_them_and_a_wrong_one_lists_the_rest)
{
    assert_string_equal(named("Shuffle, fast one_life").names.text,
                        "fast-enemies, one-life, shuffle");
    ModifierSet set = 0;
    Error error;
    assert_false(modifier_set_add(&set, "shuffle turbo", &error));
    assert_mentions(error.text, "\"turbo\" is not a modifier; they are fast-enemies, ");
    assert_mentions(error.text, modifier_def(modifier_count() - 1)->name);
    assert_false(modifier_set_add(&set, "", &error));
}

TEST(a_retune_reaches_a_maps_own_enemies_and_stops_at_the_limits)
{
    Track track =
        track_of("[enemy hare]\nlike: guard\nspeed: 17\n[enemy post]\nlike: guard\nspeed: 0\n"
                 "H = hare\nP = post\n#>.X\n#HPg\n",
                 NULL);
    begin_with(&track, named("fast-enemies"), modern);
    const Content *plain = track.game->level.content;
    const Content *fast = track.game->world->content;
    assert_int_equal(enemy_named(plain, "guard")->speed, 1536);
    assert_int_equal(enemy_named(fast, "guard")->speed, 2304);
    assert_int_equal(enemy_named(fast, "guard")->sequences[SEQUENCE_ATTACK][0].tics, 14);
    assert_int_equal(enemy_named(fast, "hare")->reaction_tics.high, 32);
    assert_int_equal(enemy_named(fast, "hare")->speed, TILE_UNITS / 4);
    assert_int_equal(enemy_named(fast, "post")->speed, 0);
    track_close(&track);

    Content *content = content_copy(content_base());
    Error error;
    assert_false(content_retune(content, "enemy size", "x2", &error));
    assert_false(content_retune(content, "enemy drops", "x2", &error));
    assert_false(content_retune(content, "enemy attack", "1 for 1 shoot", &error));
    content_release(content);
}

TEST(every_choice_of_them_fits_the_base)
{
    Level level;
    Error error;
    require_ok(level_set_load(&level, trial_set(), 1, &error), error);
    for (ModifierSet set = 0; set < 1U << modifier_count(); set++) {
        Modifiers modifiers = modifiers_of(set);
        Modifiers stored;
        Level played;
        require_ok(level_modify(&played, &level, &modifiers, 2, 0, &error) &&
                       modifiers_read(&stored, bytes_of_text(modifiers.text), &error),
                   error);
        assert_string_equal(stored.names.text, modifiers.names.text);
        assert_true(modifiers_are_current(&stored));
        modified_level_free(&played);
    }
    level_free(&level);
}

TEST(classic_data_is_modified_too_and_still_known_by_its_hash)
{
    Error error;
    Track track = {.home = scratch_folder(),
                   .set = level_set_open(shared_path("classic/shareware").text, &error)};
    require_ok(track.set, error);
    begin_with(&track, named("fast-enemies, shuffle"), (Setup){RULES_CLASSIC, 3, .step_tics = 1});
    assert_int_equal(enemy_named(track.game->world->content, "guard")->speed, 2304);
    track_play(&track, (Command){.forward = PACE_RUN, .buttons = BUTTON_FIRE | BUTTON_USE}, 400);
    attempt_flush(track.attempt, (RealTime){0});
    Playback playback;
    require_ok(playback_load(&playback, track.attempt->file.path.text, track.set, &error) &&
                   playback_check(&playback, &error),
               error);
    assert_string_equal(playback.game->levels->modifiers.names.text, "fast-enemies, shuffle");
    playback_close(&playback);
    track_close(&track);
}

TEST(one_life_is_not_added_to_by_points_or_pickups)
{
    Track track = track_of("[item hoard]\npoints: 90000\nlives: 1\nL = hoard\n#>L.X\n", NULL);
    for (int modified = 0; modified < 2; modified++) {
        begin_with(&track, modified ? named("one-life") : (Modifiers){0}, modern);
        track_play(&track, (Command){.forward = PACE_RUN}, 20);
        assert_int_equal(track.game->world->player.inventory.score, 90000);
        assert_int_equal(track.game->world->player.inventory.lives, modified ? 0 : 6);
    }
    track_close(&track);
}

TEST(pistol_starts_take_the_kit_and_armour_halves_each_wound)
{
    Track track = track_of("C = chaingun\n#>C.X\n", "w = red-wraith\n#>w.X\n");
    int lost[2];
    for (int modified = 0; modified < 2; modified++) {
        begin_with(&track, modified ? named("pistol-starts, armour") : (Modifiers){0}, modern);
        track_finish_level(&track, 0);
        while (track.game->level_number == 1 || track.game->world->player.inventory.health == 100)
            track_play(&track, (Command){0}, 1);
        assert_int_equal(track.game->world->player.inventory.best_weapon, modified ? 1 : 3);
        lost[modified] = 100 - track.game->world->player.inventory.health;
    }
    assert_int_equal(lost[0], 2 * lost[1]);
    track_close(&track);
}

TEST(a_shuffle_follows_the_seed_and_moves_nothing_that_the_way_may_need)
{
    Track track = track_of("[enemy jailer]\nlike: guard\ndrops: gold-key\nJ = jailer\nW = warden\n"
                           "K = silver-key\nF = first-aid\nC = clip\nR = rockets\n"
                           "#>.....X\n#gdotuJW\n#KFCFCR.\n",
                           NULL);
    Level level;
    Error error;
    require_ok(level_set_load(&level, track.set, 1, &error), error);
    Modifiers shuffle = named("shuffle");
    int moves[13] = {0};
    require(level.thing_count == COUNT_OF(moves));
    for (int seed = 0; seed < 32; seed++) {
        Level played[2];
        int balance = 0;
        for (int i = 0; i < 2; i++)
            require_ok(level_modify(&played[i], &level, &shuffle, 2, seed, &error), error);
        for (int i = 0; i < level.thing_count; i++) {
            int kind = played[0].things[i].kind;
            assert_int_equal(kind, played[1].things[i].kind);
            moves[i] += kind != level.things[i].kind;
            balance += kind * kind - level.things[i].kind * level.things[i].kind;
        }
        assert_int_equal(balance, 0);
        modified_level_free(&played[0]);
        modified_level_free(&played[1]);
    }
    for (int i = 0; i < level.thing_count; i++)
        assert_int_equal(moves[i] > 0, "yyyyy...yyyy."[i] == 'y');
    level_free(&level);
    track_close(&track);
}

// As if a later release had changed what the name means.
TEST(a_replay_and_a_save_keep_the_meaning_that_a_modifier_had)
{
    Modifiers old;
    Error error;
    require_ok(modifiers_read(&old, bytes_of_text("[fast-enemies]\nenemy speed: x3"), &error),
               error);
    Track track = track_of("#.......\n#g....>X\n", ONE_EXIT);
    begin_with(&track, old, modern);
    track_play(&track, (Command){.buttons = BUTTON_FIRE}, 140);
    Path path = path_join(track.home.text, "a.iksave");
    require_ok(save_write(path.text, track.game, (SaveLabel){.name = "a"}, &error), error);
    Game *loaded = save_load(path.text, track.set, &error);
    require_ok(loaded, error);
    assert_int_equal(enemy_named(loaded->world->content, "guard")->speed, 3 * 1536);
    assert_int_equal(world_hash(loaded->world, WORLD_EDITION),
                     world_hash(track.game->world, WORLD_EDITION));
    game_free(loaded);

    Verification found;
    Buffer warnings = {0};
    verification_run(&found, buffer_bytes(&track.attempt->recorder.out.bytes), &(TrustedMaps){0});
    require_ok(found.in_sync, found.fault);
    assert_int_equal(found.playback.game->run_tics, 140);
    verification_warn(&warnings, &found);
    assert_mentions((char *)warnings.data, "not what this release means");
    buffer_free(&warnings);
    playback_close(&found.playback);
    track_close(&track);
}

TEST(each_choice_has_records_and_a_row_of_its_own)
{
    Track track = track_of(ONE_EXIT, NULL);
    const Modifiers choices[] = {{.text = ""}, named("armour"), named("armour, plenty")};
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < COUNT_OF(choices); i++) {
            begin_with(&track, choices[i], modern);
            assert_int_equal(track.attempt->before.bests[CATEGORY_ANY].tics, round ? 10 + i : 0);
            track_leave(&track, 10 + i);
        }
    }
    RecordTable table;
    Error error = {""};
    Identity identity = identity_of(track.home.text, &track.game->levels->origin);
    record_table_open(&table, (RecordFolder){track.home.text, track.set}, &identity, &error);
    assert_int_equal(table.row_count, COUNT_OF(choices));
    for (int i = 0; i < table.row_count; i++) {
        static Records present;
        assert_true(record_table_present(&present, &table, &table.rows[i]));
        assert_int_equal(present.bests[CATEGORY_ANY].tics, table.rows[i].versions->tics);
    }
    record_table_free(&table);
    track_close(&track);
}

TEST(a_name_that_no_trigger_uses_makes_no_difference_to_a_shuffle)
{
    Track track = track_of("#>.X\n#..g\n1,1 = dog, named bob\n2,1 = officer, named bob\n", NULL);
    Modifiers shuffle = named("shuffle");
    Level level;
    Error error;
    require_ok(level_set_load(&level, track.set, 1, &error), error);
    int moves = 0;
    for (int seed = 0; seed < 8; seed++) {
        Level played;
        require_ok(level_modify(&played, &level, &shuffle, 2, seed, &error), error);
        for (int i = 0; i < played.thing_count; i++)
            moves += played.things[i].kind != level.things[i].kind;
        modified_level_free(&played);
    }
    assert_true(moves > 0);
    level_free(&level);
    track_close(&track);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_taken_as_people_type_them_and_a_wrong_one_lists_the_rest),
        cmocka_unit_test(a_retune_reaches_a_maps_own_enemies_and_stops_at_the_limits),
        cmocka_unit_test(every_choice_of_them_fits_the_base),
        cmocka_unit_test(classic_data_is_modified_too_and_still_known_by_its_hash),
        cmocka_unit_test(one_life_is_not_added_to_by_points_or_pickups),
        cmocka_unit_test(pistol_starts_take_the_kit_and_armour_halves_each_wound),
        cmocka_unit_test(a_shuffle_follows_the_seed_and_moves_nothing_that_the_way_may_need),
        cmocka_unit_test(a_replay_and_a_save_keep_the_meaning_that_a_modifier_had),
        cmocka_unit_test(each_choice_has_records_and_a_row_of_its_own),
        cmocka_unit_test(a_name_that_no_trigger_uses_makes_no_difference_to_a_shuffle),
    };
    return RUN_TESTS(tests);
}
