// A map's own effects that would decode to far more than their size.
#include "assets/assets.h"
#include "assets/sound_file.h"
#include "support/support.h"

static Buffer our_file(const char *relative)
{
    Buffer file;
    Error error;
    require_ok(file_read(&file, source_path(relative).text, &error), error);
    return file;
}

TEST(a_wav_of_one_sample_a_second_is_named_and_ours_is_used)
{
    enum { RATE_AT = 24 };
    Error error;
    Path folder = scratch_folder();
    Buffer wav = our_file("assets/sounds/pistol.wav");
    require_ok(sound_file_check(buffer_bytes(&wav), &error), error);
    wav.data[RATE_AT] = 1;
    wav.data[RATE_AT + 1] = 0;
    scratch_file(&folder, "sounds/pistol.wav", buffer_bytes(&wav));
    LevelSet *set =
        level_set_open(scratch_file(&folder, "a.map", bytes_of_text(">X")).text, &error);
    Assets *assets = assets_open(source_path("assets").text, set, &error);
    require_ok(set && assets, error);

    Buffer found;
    require(assets_sound(assets, "sounds/pistol", &found));
    assert_int_not_equal(found.data[RATE_AT + 1], 0);
    const char *warning = assets_new_warnings(assets);
    assert_mentions(warning, "pistol.wav: it may unpack to");
    assert_mentions(warning, "the limit for an effect is 180");
    buffer_free(&found);
    buffer_free(&wav);
    assets_close(assets);
    level_set_close(set);
}

TEST(an_ogg_is_judged_by_its_packets_and_other_kinds_are_refused)
{
    Error error;
    Buffer ogg = our_file("assets/music/march.ogg");
    ogg.size /= 10;
    require_ok(sound_file_check(buffer_bytes(&ogg), &error), error);
    for (int page = 0; page < 20; page++) // each of 255 empty packets, and with no time stated
        buffer_append(&ogg, (uint8_t[27 + 255]){'O', 'g', 'g', 'S', [26] = 255}, 27 + 255);
    assert_false(sound_file_check(buffer_bytes(&ogg), &error));
    assert_mentions(error.text, "the limit for an effect is 180");
    assert_false(sound_file_check(bytes_of_text("fLaC, which the decoder would take"), &error));
    assert_mentions(error.text, "neither a WAV nor");
    buffer_free(&ogg);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wav_of_one_sample_a_second_is_named_and_ours_is_used),
        cmocka_unit_test(an_ogg_is_judged_by_its_packets_and_other_kinds_are_refused),
    };
    return RUN_TESTS(tests);
}
