#include "core/text/text.h"
#include "store/routes.h"
#include "store/tas.h"

static LevelSet *classic; // which the other runs do not need

static Buffer text_of(Playback *original, Bytes replay)
{
    Buffer text = {0};
    Error error;
    require_ok(playback_open(original, replay, classic, 0, &error) &&
                   tas_write(&text, original, &error),
               error);
    return text;
}

static void play_text(Playback *out, const char *text, const LevelSet *set, Error *warning)
{
    Buffer replay;
    Error error;
    require_ok(tas_to_replay(&replay, bytes_of_text(text), "a.iktas", set, warning, &error) &&
                   playback_open(out, buffer_bytes(&replay), classic, 0, &error) &&
                   playback_check(out, &error),
               error);
    buffer_free(&replay);
}

static void go_round(Bytes replay)
{
    Playback original;
    Playback again;
    Error warning;
    Buffer text = text_of(&original, replay);
    play_text(&again, (char *)text.data, classic, &warning);
    assert_string_equal(warning.text, "");
    assert_int_equal(again.game->aids, original.game->aids | AID_TOOL);
    assert_int_equal(again.game->run_tics, original.game->run_tics);
    assert_int_equal(again.card.finished, original.card.finished);
    assert_int_equal(again.card.open_categories, original.card.open_categories);
    require(again.card.leg_count == original.card.leg_count);
    for (int i = 0; i < again.card.leg_count; i++) {
        assert_int_equal(again.card.legs[i].hash, original.card.legs[i].hash);
        assert_int_equal(again.card.legs[i].end_tics, original.card.legs[i].end_tics);
    }
    assert_memory_equal(&again.game->world->player, &original.game->world->player, sizeof(Player));
    playback_close(&again);
    playback_close(&original);
    buffer_free(&text);
}

// Returns how many went round.
static int go_round_folder(const char *folder)
{
    Listing names;
    Error error;
    int count = 0;
    require_ok(folder_list(&names, folder, &error), error);
    for (int i = 0; i < names.count; i++) {
        Path path = path_join(folder, names.names[i]);
        if (path_is_folder(path.text))
            count += go_round_folder(path.text);
        if (!text_ends_any_case(path.text, REPLAY_EXTENSION))
            continue;
        Buffer file = contents_of(path.text);
        go_round(buffer_bytes(&file));
        buffer_free(&file);
        count++;
    }
    listing_free(&names);
    return count;
}

TEST(every_kept_and_frozen_run_goes_to_text_and_back)
{
    Error error;
    require_ok(classic =
                   level_set_open(source_path("tests/data/format-1/maps/classic").text, &error),
               error);
    assert_true(go_round_folder(source_path("tests/data/format-1").text) >= 82);
    assert_true(go_round_folder(source_path("tests/runs").text) >= 6);
    assert_true(go_round_folder(source_path("assets/attract").text) >= 1);
    level_set_close(classic);
    classic = NULL;
}

TEST(any_command_is_written_so_that_it_reads_back)
{
    Random random = {1};
    for (int i = 0; i < 5000; i++) {
        uint32_t bits = random_next(&random);
        Command command = {i < 2   ? (i ? INT32_MIN : INT32_MAX)
                           : i % 2 ? (int32_t)random_next(&random)
                                   : i - 2500,
                           (int8_t)bits, (int8_t)(bits >> 8), (uint8_t)(bits >> 16),
                           (uint8_t)(bits >> 24)};
        Buffer text = {0};
        Command read;
        Error error;
        tas_write_command(&text, command);
        Phrase phrase = phrase_of((char *)text.data);
        require_ok(tas_read_command(&read, &phrase, &error), error);
        assert_memory_equal(&read, &command, sizeof command);
        buffer_free(&text);
    }
}

TEST(a_run_typed_from_nothing_plays_on_the_maps_given_and_always_has_the_aid)
{
    static const char *const texts[] = {
        "5 wait\n20 forward\n1 use\n",
        ("\xEF\xBB\xBF"
         "Aids = none\r\n# mine\r\n[Inputs]\r\n\t5\r\n0 fire\r\n20 FORWARD 70 ; go\r\n1, use"),
        "modifiers: armor\nrules: modern\n2 turn left 0,5\n3 wait\n20 forward\n9 use\n"};
    Path folder;
    Track track = track_on((const char *[]){"#>.X\n", NULL}, &folder);
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Playback playback;
        Error warning;
        play_text(&playback, texts[i], track.set, &warning);
        assert_true(playback.card.finished);
        assert_int_equal(playback.game->run_tics, 26);
        assert_int_equal(playback.game->aids, AID_TOOL);
        assert_string_equal(playback.game->levels->modifiers.names.text, i == 2 ? "armour" : "");
        assert_string_equal(
            warning.text,
            i < 2 ? "" : "a.iktas:6: warning: the run ends here, so the rest is left out");
        playback_close(&playback);
    }
    track_close(&track);
}

TEST(a_mistake_names_its_line)
{
    static const char *const cases[][2] = {
        {"seed: 1\n\n3 forwrd",
         "a.iktas:3:3: \"forwrd\" is not an input; did you mean \"forward\"?"},
        {"[inputs]\nfire", "a.iktas:2:1: the count that starts a line must be"},
        {"1 wait\n-4 wait", "a.iktas:2:1: the count"},
        {"1 forward back", "a.iktas:1:11: this line already says how it walks"},
        {"1 turn 3", "a.iktas:1:8: say which way"},
        {"1 turn left 99999999999", "a.iktas:1:13: that is too far"},
        {"1 left 300", "a.iktas:1:8: a pace must be"},
        {"1 weapon 9", "a.iktas:1:10: a weapon's key must be"},
        {"sede: 1", "a.iktas:1:1: \"sede\" is not a key of a run; did you mean \"seed\"?"},
        {"seed: 1\nseed: 2", "a.iktas:2:1: \"seed\" was given on line 1"},
        {"difficulty: 4", "a.iktas:1:13: difficulty must be"},
        {"rules: modern 99", "a.iktas:1:15: "},
        {"\nlevel: 77\n1 wait", "a.iktas:2: "},
        {"modifiers: turbo\n1 wait", "a.iktas:1: \"turbo\" is not a modifier"},
        {"6000000 wait\n6000000 wait", "a.iktas:2:13: the run is longer than the limit"},
        {"1 wait\n[levels]\nSUtUQVMA", "a.iktas:2: the levels cannot be read"},
        {"1 wait\n[levels]\n2 forward, use", "a.iktas:2: the levels are damaged"},
        {"; nothing", "a.iktas: it has no inputs"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Buffer replay;
        Error warning;
        Error error;
        assert_false(tas_to_replay(&replay, bytes_of_text(cases[i][0]), "a.iktas", trial_set(),
                                   &warning, &error));
        assert_mentions(error.text, cases[i][1]);
    }
}

TEST(saving_a_tic_changes_one_line)
{
    Track track = track_open();
    Buffer texts[2];
    for (int i = 0; i < 2; i++) {
        Playback playback;
        track_run_campaign(&track, 8 + i, 30);
        texts[i] = text_of(&playback, buffer_bytes(&track.attempt->recorder.out.bytes));
        playback_close(&playback);
    }
    require(texts[0].size == texts[1].size);
    int differences = 0;
    for (size_t i = 0; i < texts[0].size; i++)
        differences += texts[0].data[i] != texts[1].data[i];
    assert_int_equal(differences, 1);
    assert_mentions((char *)texts[0].data, "\n  8 wait\n 39 forward\n  1 use  ; exit\n");
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    track_close(&track);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kept_and_frozen_run_goes_to_text_and_back),
        cmocka_unit_test(any_command_is_written_so_that_it_reads_back),
        cmocka_unit_test(a_run_typed_from_nothing_plays_on_the_maps_given_and_always_has_the_aid),
        cmocka_unit_test(a_mistake_names_its_line),
        cmocka_unit_test(saving_a_tic_changes_one_line),
    };
    return RUN_TESTS(tests);
}
