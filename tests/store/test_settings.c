#include <string.h>

#include "core/random.h"
#include "shell/controls.h"
#include "store/scores.h"
#include "support/support.h"

static Path file_with(const char *text)
{
    Path folder = scratch_folder();
    return scratch_file(&folder, "settings.ini", bytes_of_text(text));
}

static void read_cleanly(Settings *out, const Path *path)
{
    Buffer warnings = {0};
    settings_read(out, path->text, &platform_input_names, &warnings);
    assert_string_equal(warnings.size ? (char *)warnings.data : "", "");
}

static void write_settings(Settings *settings, const Path *path)
{
    Error error;
    require_ok(settings_write(settings, path->text, &platform_input_names, &error), error);
}

TEST(any_settings_come_back_as_they_were_written)
{
    Path path = file_with("");
    Random random = {0};
    Settings settings;
    Settings read;
    settings_reset(&settings, &platform_input_names);
    for (int round = 0; round < 40; round++) {
        write_settings(&settings, &path);
        read_cleanly(&read, &path);
        assert_memory_equal(read.values, settings.values, sizeof read.values);
        assert_memory_equal(read.bindings, settings.bindings, sizeof read.bindings);
        for (Setting setting = 0; setting < SETTING_COUNT; setting++)
            settings.values[setting] = setting_value_at(
                setting, random_between(&random, 0, setting_last_position(setting)));
        for (int i = 0; i < 8; i++)
            settings.bindings[random_between(&random, 1, INPUT_COUNT - 1)] ^=
                action_bit(random_between(&random, 1, ACTION_COUNT - 1));
    }
}

TEST(a_very_long_list_of_bindings_comes_back_too)
{
    Path path = file_with("");
    Settings settings;
    Settings read;
    settings_reset(&settings, &platform_input_names);
    for (int round = 0; round < 2; round++) {
        for (Input input = 1; input < INPUT_COUNT; input++)
            settings.bindings[input] = action_bit(round ? ACTION_USE : ACTION_FIRE);
        write_settings(&settings, &path);
        read_cleanly(&read, &path);
        assert_memory_equal(read.bindings, settings.bindings, sizeof settings.bindings);
    }
}

TEST(a_bad_line_gets_a_warning_and_its_default_and_nothing_is_lost)
{
    Path path = file_with("; mine\n[sound]\nmusic = loud\neffects = 40 ; at night\nwhat is this\n"
                          "reverb = 3\n[bindings]\nfire = Mouse 99\n[later]\nkey = value\n");
    Settings settings;
    Buffer text = {0};
    settings_read(&settings, path.text, &platform_input_names, &text);
    assert_mentions((char *)text.data, "settings.ini:3: music is \"loud\"");
    assert_mentions((char *)text.data, "from 0 to 100");
    assert_mentions((char *)text.data, "settings.ini:5: expected");
    assert_mentions((char *)text.data, "settings.ini:8: fire");
    assert_int_equal(settings.values[SETTING_MUSIC_VOLUME], 80);
    assert_int_equal(settings.values[SETTING_EFFECTS_VOLUME], 40);
    assert_int_equal(settings.bindings[MOUSE_LEFT], action_bit(ACTION_FIRE));
    buffer_free(&text);

    Error error;
    settings.values[SETTING_EFFECTS_VOLUME] = 55;
    write_settings(&settings, &path);
    require_ok(file_read(&text, path.text, &error), error);
    assert_mentions((char *)text.data,
                    "; mine\n[sound]\nmusic = loud\neffects = 55 ; at night\nwhat is this\n"
                    "reverb = 3\n[bindings]\nfire = Mouse 99\n[later]\nkey = value\n");
    buffer_free(&text);
}

TEST(an_input_that_two_lines_name_does_both_and_can_lose_either)
{
    Path path = file_with("[bindings]\nfire = G\nuse = G, W\n");
    Input key = input_named("G");
    Settings settings;
    read_cleanly(&settings, &path);
    assert_int_equal(settings.bindings[key], action_bit(ACTION_FIRE) | action_bit(ACTION_USE));
    assert_int_equal(settings.bindings[input_named("W")], action_bit(ACTION_USE)); // no default
    settings.bindings[key] = action_bit(ACTION_FIRE);
    write_settings(&settings, &path);
    read_cleanly(&settings, &path);
    assert_int_equal(settings.bindings[key], action_bit(ACTION_FIRE));
}

TEST(each_copy_of_the_game_writes_only_what_it_changed)
{
    Path path = file_with("[sound]\nmusic = 10\n");
    Settings first;
    Settings second;
    read_cleanly(&first, &path);
    read_cleanly(&second, &path);
    first.values[SETTING_VOLUME] = 50;
    first.bindings[input_named("G")] = action_bit(ACTION_USE);
    write_settings(&first, &path);
    second.values[SETTING_VOLUME] = 30;
    second.values[SETTING_MUSIC_VOLUME] = 20;
    second.bindings[input_named("H")] = action_bit(ACTION_USE);
    second.bindings[input_named("E")] = 0;
    write_settings(&second, &path);
    first.values[SETTING_BOB] = false;
    write_settings(&first, &path);

    read_cleanly(&first, &path);
    assert_int_equal(first.values[SETTING_VOLUME], 30);
    assert_int_equal(first.values[SETTING_MUSIC_VOLUME], 20);
    assert_int_equal(first.values[SETTING_BOB], false);
    assert_int_equal(first.bindings[input_named("G")], action_bit(ACTION_USE));
    assert_int_equal(first.bindings[input_named("H")], action_bit(ACTION_USE));
    assert_int_equal(first.bindings[input_named("E")], 0);
}

TEST(a_copy_that_changed_nothing_leaves_an_edited_file_alone)
{
    static const char edited[] = "[sound]\r\nmusic = 35\r\n";
    Path path = file_with("[sound]\nmusic = 10\n");
    Settings settings;
    Buffer text;
    Error error;
    read_cleanly(&settings, &path);
    require_ok(file_write(path.text, bytes_of_text(edited), &error), error);
    write_settings(&settings, &path);
    require_ok(file_read(&text, path.text, &error), error);
    assert_string_equal((char *)text.data, edited);
    buffer_free(&text);
}

TEST(a_folder_is_kept_as_typed_or_refused_aloud)
{
    static char name[5000];
    static const int lengths[] = {1, 190, 4000, 4999};
    memset(name, 'a', sizeof name - 1);
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        Buffer text = {0};
        Buffer warnings = {0};
        Settings settings;
        buffer_print(&text, "[folders]\nsaves = ~/C#;b=c:%.*s ; mine\n", lengths[i], name);
        Path path = file_with((char *)text.data);
        settings_read(&settings, path.text, &platform_input_names, &warnings);
        *strstr((char *)text.data, " ; mine") = '\0';
        if (lengths[i] < (int)sizeof(Path))
            assert_string_equal(settings.saves_folder.text, strchr((char *)text.data, '~'));
        else
            assert_mentions((char *)warnings.data, "at most 4095 bytes");
        buffer_free(&text);
        buffer_free(&warnings);
    }
}

TEST(a_setting_under_the_wrong_heading_is_told_the_right_one)
{
    Path path = file_with("[folders]\nmusic = 10\n[sound] volume = 5\n");
    Settings settings;
    Buffer warnings = {0};
    settings_read(&settings, path.text, &platform_input_names, &warnings);
    assert_mentions((char *)warnings.data, ":2: music counts only under [sound]");
    assert_mentions((char *)warnings.data, ":3: expected");
    buffer_free(&warnings);
}

TEST(a_file_as_people_type_it_reads_like_a_clean_one)
{
    Path path =
        file_with("\xEF\xBB\xBF[ Mouse ]\r\n  Sensitivity: 2,35 # fast\r\n\talways run=NO\r\n"
                  "[SOUND]\r\nmusic = \"35 %\"\r\n[bindings]\r\nuse = f , wheel up,");
    Settings settings;
    read_cleanly(&settings, &path);
    assert_int_equal(settings.values[SETTING_MOUSE_SENSITIVITY], 235);
    assert_int_equal(settings.values[SETTING_ALWAYS_RUN], false);
    assert_int_equal(settings.values[SETTING_MUSIC_VOLUME], 35);
    assert_int_equal(settings.bindings[WHEEL_UP], action_bit(ACTION_USE));
    assert_int_equal(settings.bindings[input_named("E")], 0);
}

TEST(files_of_the_first_format_still_read)
{
    Path path = source_path("tests/data/format-1/settings.ini");
    Settings settings;
    read_cleanly(&settings, &path);
    assert_int_equal(settings.values[SETTING_FRAME_LIMIT], 144);
    assert_int_equal(settings.values[SETTING_MOUSE_SENSITIVITY], 175);
    assert_int_equal(settings.values[SETTING_DIFFICULTY], 2);
    assert_int_equal(settings.bindings[input_named("Semicolon")], action_bit(ACTION_MAP));
    assert_string_equal(settings.saves_folder.text, "Sync/Zoë's saves");

    static Scores scores;
    Error error;
    require_ok(
        scores_read(&scores, source_path("tests/data/format-1/high-scores.ikscore").text, &error),
        error);
    assert_int_equal(scores.count, 1);
    assert_string_equal(scores.list[0].player.text, "Ada");
    assert_true(scores.list[0].won);
}

TEST(each_set_of_maps_keeps_its_own_best_ten)
{
    static Scores scores;
    static const Identity ours = {.origin = {{"maps"}, .place = 11, .content = 1}};
    static const Identity other = {.origin = {{"maps"}, .place = 12, .content = 2}};
    scores_add(&scores, &(ScoreTable){.maps = other}, &(Score){.maps = other.origin, .points = 1});
    for (int i = 1; i <= 30; i++)
        scores_add(&scores, &(ScoreTable){.maps = ours},
                   &(Score){.maps = ours.origin, .points = i * 7 % 31});
    assert_int_equal(scores.count, SCORES_PER_SET + 1);
    for (int i = 0; i < SCORES_PER_SET; i++)
        assert_int_equal(scores.list[i].points, 30 - i);
    assert_int_equal(scores_place(&scores, &(ScoreTable){.maps = ours}, 21), 0);
    assert_int_equal(scores_place(&scores, &(ScoreTable){.maps = other}, 21), 1);
}

TEST(switches_that_became_strengths_or_styles_keep_their_meaning)
{
    static const char *const words[] = {"off", "on", "No", "YES", "false", "true", "0", "1"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        Buffer text = {0};
        buffer_print(&text, "[interface]\nflashes = %s\nshake = %s\ncrosshair = %s\n", words[i],
                     words[i], words[i]);
        Path path = file_with((char *)text.data);
        Settings settings;
        read_cleanly(&settings, &path);
        assert_int_equal(settings.values[SETTING_FLASHES], i % 2 * 100);
        assert_int_equal(settings.values[SETTING_SHAKE], i % 2 * 100);
        assert_string_equal(
            setting_text(SETTING_CROSSHAIR, settings.values[SETTING_CROSSHAIR]).text,
            i % 2 ? "cross" : "off");
        buffer_free(&text);
    }
    int value = 0;
    Error error;
    assert_false(setting_parse(SETTING_SHAKE, "0.5", &value, &error)); // half, or next to none?
    assert_mentions(error.text, "from 10 to 100, or off");
}

TEST(a_new_action_leaves_alone_a_key_that_the_player_has_bound)
{
    Path path = file_with("[bindings]\nuse = X, Left Alt\nmap = CapsLock\n");
    for (int round = 0; round < 2; round++) {
        Settings settings;
        read_cleanly(&settings, &path);
        assert_int_equal(settings.bindings[input_named("X")], action_bit(ACTION_USE));
        assert_int_equal(settings.bindings[input_named("Left Alt")], action_bit(ACTION_USE));
        assert_int_equal(settings.bindings[input_named("CapsLock")], action_bit(ACTION_MAP));
        assert_int_equal(settings.bindings[input_named("Pad Right")],
                         action_bit(ACTION_LAST_WEAPON));
        settings.values[SETTING_VOLUME] = 50;
        write_settings(&settings, &path);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_settings_come_back_as_they_were_written),
        cmocka_unit_test(a_very_long_list_of_bindings_comes_back_too),
        cmocka_unit_test(a_bad_line_gets_a_warning_and_its_default_and_nothing_is_lost),
        cmocka_unit_test(an_input_that_two_lines_name_does_both_and_can_lose_either),
        cmocka_unit_test(each_copy_of_the_game_writes_only_what_it_changed),
        cmocka_unit_test(a_copy_that_changed_nothing_leaves_an_edited_file_alone),
        cmocka_unit_test(a_folder_is_kept_as_typed_or_refused_aloud),
        cmocka_unit_test(a_setting_under_the_wrong_heading_is_told_the_right_one),
        cmocka_unit_test(a_file_as_people_type_it_reads_like_a_clean_one),
        cmocka_unit_test(files_of_the_first_format_still_read),
        cmocka_unit_test(each_set_of_maps_keeps_its_own_best_ten),
        cmocka_unit_test(switches_that_became_strengths_or_styles_keep_their_meaning),
        cmocka_unit_test(a_new_action_leaves_alone_a_key_that_the_player_has_bound),
    };
    return RUN_TESTS(tests);
}
