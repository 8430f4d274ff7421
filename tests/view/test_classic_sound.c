// Classic music and AdLib effects, from the archive to the mixer: in files that the tests build,
// and in the shareware data.
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

#include "assets/classic_audio.h"
#include "core/random.h"
#include "view/soundscape.h"

enum {
    RATE = 44100,
    EFFECTS = 87,
    KNIFE_EFFECT = 23,
    NOTES = 70, // half a second
    NOTE = 145, // 145 x 49716 / 2^(20 - OCTAVE) is 440 Hz
    OCTAVE = 6,
    FIRST_SONG = 3, // of level 1
    SONG_BYTES = 32,
};

typedef struct {
    Buffer head, body;
} Files;

// A plain sine from the second oscillator, which starts and stops at once.
static const uint8_t instrument[16] = {0x21, 0x21, 0x3F, 0, 0, 0xF0, 0xFF, 0x0F};

// Half a second of the same on the second channel, then as long a rest.
static const uint8_t song[SONG_BYTES / 4][4] = {
    {0x24, 0x21},
    {0x41, 0x3F},
    {0x44, 0},
    {0x64, 0xF0},
    {0x84, 0x0F},
    {0xA1, NOTE},
    {0xB1, 0x20 | OCTAVE << 2, 94, 1},
    {0xB1, OCTAVE << 2, 94, 1},
};

static void add_effect(Buffer *body)
{
    buffer_u32(body, NOTES);
    buffer_u16(body, 50);
    buffer_append(body, instrument, sizeof instrument);
    buffer_u8(body, 8 + OCTAVE);
    memset(buffer_extend(body, NOTES), NOTE, NOTES);
}

static Files build_files(int songs, bool marked)
{
    Files files = {0};
    for (int chunk = 0; chunk < 3 * EFFECTS + songs; chunk++) {
        buffer_u32(&files.head, (uint32_t)files.body.size);
        if (chunk == EFFECTS + KNIFE_EFFECT)
            add_effect(&files.body);
        if (chunk == 3 * EFFECTS + FIRST_SONG) {
            buffer_u16(&files.body, SONG_BYTES);
            buffer_append(&files.body, song, SONG_BYTES);
        }
        if (marked && chunk < 3 * EFFECTS && chunk % EFFECTS == EFFECTS - 1)
            buffer_print(&files.body, "!ID!");
    }
    buffer_u32(&files.head, (uint32_t)files.body.size);
    return files;
}

static void free_files(Files *files)
{
    buffer_free(&files->head);
    buffer_free(&files->body);
}

static AudioArchive archive_of(const Files *files)
{
    AudioArchive archive;
    Error error;
    require_ok(audio_archive_read(&archive, buffer_bytes(&files->head), buffer_bytes(&files->body),
                                  &error),
               error);
    return archive;
}

typedef struct {
    int peak, rises; // through zero, so one for each wave
} Heard;

static Heard listen(Mixer *mixer, int frames)
{
    Heard heard = {0};
    int16_t *stereo = calloc((size_t)frames, 2 * sizeof *stereo);
    require(stereo);
    mixer_add_to(mixer, stereo, frames);
    for (int i = 2; i < 2 * frames; i += 2) {
        heard.peak = max_int(heard.peak, abs(stereo[i]));
        heard.rises += stereo[i - 2] < 0 && stereo[i] >= 0;
    }
    free(stereo);
    return heard;
}

TEST(the_groups_are_told_by_their_marks_or_else_by_the_total)
{
    for (int marked = 0; marked < 2; marked++) {
        int songs = marked ? 40 : 27;
        Files files = build_files(songs, marked);
        AudioArchive archive = archive_of(&files);
        assert_int_equal(archive.effect_count, EFFECTS);
        assert_int_equal(archive.song_count, songs);
        Buffer score;
        Error error;
        for (int number = -1; number <= EFFECTS; number++) {
            require_ok(audio_archive_song(&score, &archive, number, &error), error);
            assert_int_equal(score.size, number == FIRST_SONG ? SONG_BYTES : 0);
            buffer_free(&score);
            require_ok(audio_archive_effect(&score, &archive, number, &error), error);
            assert_int_equal(score.size > 0, number == KNIFE_EFFECT);
            buffer_free(&score);
        }
        free_files(&files);
    }
}

TEST(a_damaged_chunk_is_named_and_spoils_no_other)
{
    Files files = build_files(27, false);
    AudioArchive archive = archive_of(&files);
    uint8_t *song_chunk = files.body.data + files.body.size - SONG_BYTES - 2;
    Buffer score;
    Error error;
    song_chunk[0] = SONG_BYTES + 4;
    assert_false(audio_archive_song(&score, &archive, FIRST_SONG, &error));
    assert_mentions(error.text, "song 3 needs 36 bytes");
    song_chunk[0] = 8; // which would loop for ever without a wait
    assert_false(audio_archive_song(&score, &archive, FIRST_SONG, &error));
    assert_mentions(error.text, "song 3 lasts 0 ms");
    require_ok(audio_archive_effect(&score, &archive, KNIFE_EFFECT, &error), error);
    buffer_free(&score);
    files.body.data[0] = NOTES + 1;
    assert_false(audio_archive_effect(&score, &archive, KNIFE_EFFECT, &error));
    assert_mentions(error.text, "effect 23 has 71 notes");
    free_files(&files);
}

TEST(a_cut_body_is_refused_and_garbled_files_do_no_harm)
{
    Files files = build_files(27, true);
    Bytes head = buffer_bytes(&files.head);
    AudioArchive archive;
    Error error;
    for (size_t size = 0; size < files.body.size; size++)
        assert_false(audio_archive_read(&archive, head, (Bytes){files.body.data, size}, &error));
    assert_mentions(error.text, "chunk 264 ends at byte 139, but there are only 138");

    Random random = {5};
    int refused = 0;
    for (int i = 0; i < 400; i++) {
        Buffer *file = i % 4 ? &files.body : &files.head;
        uint8_t *byte = file->data + random_between(&random, 0, (int)file->size - 1);
        uint8_t was = *byte;
        *byte = (uint8_t)random_next(&random);
        Buffer scores[2] = {{0}};
        refused += !(audio_archive_read(&archive, head, buffer_bytes(&files.body), &error) &&
                     audio_archive_song(&scores[0], &archive, FIRST_SONG, &error) &&
                     audio_archive_effect(&scores[1], &archive, KNIFE_EFFECT, &error));
        for (int which = 0; which < 2; which++) {
            Mixer mixer = mixer_of_rate(RATE);
            mixer.song = adlib_open(buffer_bytes(&scores[which]), ADLIB_SONG, RATE);
            assert_true(listen(&mixer, 200).peak < 30000);
            adlib_close(mixer.song);
            buffer_free(&scores[which]);
        }
        *byte = was;
    }
    assert_in_range(refused, 50, 350);
    free_files(&files);
}

static bool open_folder(ClassicAudio *audio, const Path *folder, Error *error)
{
    ClassicFiles set;
    require_ok(classic_files_find(&set, folder->text, error), *error);
    classic_audio_free(audio);
    return classic_audio_open(audio, &set, &classic_wolfenstein, error);
}

TEST(the_files_are_found_in_any_letter_case_and_errors_name_them)
{
    Files files = build_files(27, true);
    Path folder = scratch_folder();
    ClassicAudio audio = {0};
    Buffer score;
    Error error;
    scratch_file(&folder, "AudioHed.wl6", buffer_bytes(&files.head));
    assert_false(open_folder(&audio, &folder, &error));
    assert_mentions(error.text, "AUDIOT.wl6 is missing");
    scratch_file(&folder, "audiot.WL6", (Bytes){files.body.data, 50});
    assert_false(open_folder(&audio, &folder, &error));
    assert_mentions(error.text, "AudioHed.wl6, the index of audiot.WL6: chunk 110 ends");

    scratch_file(&folder, "audiot.WL6", buffer_bytes(&files.body));
    require_ok(open_folder(&audio, &folder, &error), error);
    for (int level = 1; level <= 2; level++) {
        Path name = path_join("music", classic_audio_level_music(&audio, level).text);
        require_ok(classic_audio_score(&score, &audio, name.text, &error), error);
        assert_int_equal(score.size, level == 1 ? SONG_BYTES : 0);
        buffer_free(&score);
    }
    require_ok(classic_audio_score(&score, &audio, "sounds/knife", &error), error);
    assert_true(score.size > 0);
    buffer_free(&score);
    classic_audio_free(&audio);
    free_files(&files);
}

TEST(an_effect_is_made_only_as_it_plays_and_has_its_pitch_and_length)
{
    Files files = build_files(27, true);
    AudioArchive archive = archive_of(&files);
    Buffer score;
    Error error;
    Sound sound = {0};
    require_ok(audio_archive_effect(&score, &archive, KNIFE_EFFECT, &error), error);
    assert_int_equal(sound_of_score(&sound, buffer_bytes(&score)), adlib_is_built_in());
    for (int playing = 0; playing < 2 && sound.maker; playing++) {
        Mixer mixer = mixer_of_rate(RATE);
        assert_int_equal(adlib_position(sound.maker), playing ? sound.count : 0);
        int voice = mixer_play(&mixer, sound, 1, HEARING_CLOSE);
        Heard note = listen(&mixer, RATE / 2);
        assert_in_range(note.rises, 218, 222);
        assert_in_range(note.peak, 8000, 12000);
        listen(&mixer, RATE / 10);
        assert_in_range(listen(&mixer, RATE / 5).peak, 0, 20);
        assert_false(mixer_is_playing(&mixer, voice));
    }
    sound_free(&sound);
    buffer_free(&score);
    free_files(&files);
}

TEST(a_song_keeps_time_at_any_rate_and_loops)
{
    static const int rates[] = {22050, 48000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Mixer mixer = mixer_of_rate(rates[i]);
        mixer.song = adlib_open((Bytes){(const uint8_t *)song, SONG_BYTES}, ADLIB_SONG, mixer.rate);
        assert_int_equal(mixer.song != NULL, adlib_is_built_in());
        for (int round = 1; round <= 2 && mixer.song; round++) {
            mixer.song_volume = 1.0F / (float)round;
            Heard note = listen(&mixer, mixer.rate / 2);
            assert_in_range(note.rises, 218, 222);
            assert_in_range(note.peak * round, 15000, 18000);
            listen(&mixer, mixer.rate / 10);
            assert_in_range(listen(&mixer, mixer.rate * 4 / 10).peak, 0, 20);
        }
        adlib_close(mixer.song);
    }
}

static bool decode_nothing(Sound *out, Bytes file, Error *error)
{
    *out = (Sound){.count = (int)file.size};
    return file.size > 0 || error_set(error, "empty");
}

TEST(the_shareware_has_its_songs_and_adlib_effects_where_it_has_no_recordings)
{
    Error error;
    Level level;
    LevelSet *set = level_set_open(shared_path("classic/shareware").text, &error);
    require_ok(set && level_set_load(&level, set, 1, &error), error);
    Soundscape soundscape = {.assets = assets_open(source_path("assets").text, set, &error),
                             .decode = decode_nothing};
    require_ok(soundscape.assets, error);
    bool plays = adlib_is_built_in();

    Name music = soundscape_level_music(&soundscape, &level, 1);
    assert_string_equal(music.text, plays ? "classic-3" : "march");
    Adlib *first = soundscape_open_song(&soundscape, music.text, RATE);
    assert_int_equal(first ? adlib_length(first) : 0, plays ? 56026 * (RATE / 700) : 0);
    adlib_close(first);
    assert_string_equal(soundscape_level_music(&soundscape, &level, 11).text, "march");

    static const char *const screens[] = {"title", "tally"};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        Adlib *other = soundscape_open_song(&soundscape, screens[i], RATE);
        assert_int_equal(other != NULL, plays);
        adlib_close(other);
    }

    static const struct {
        const char *name;
        bool synthesised;
    } effects[] = {
        {"pickup-key", true}, {"dog-attack", true}, {"pistol", false}, {"hit-wall", false}};
    for (int i = 0; i < COUNT_OF(effects); i++) {
        soundscape_load(&soundscape, effects[i].name);
        assert_true(soundscape.sounds[i].sound.count > 0);
        assert_int_equal(soundscape.sounds[i].sound.maker != NULL, plays && effects[i].synthesised);
    }
    assert_string_equal(assets_new_warnings(soundscape.assets), "");
    soundscape_free(&soundscape);
    assets_close(soundscape.assets);
    level_free(&level);
    level_set_close(set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_groups_are_told_by_their_marks_or_else_by_the_total),
        cmocka_unit_test(a_damaged_chunk_is_named_and_spoils_no_other),
        cmocka_unit_test(a_cut_body_is_refused_and_garbled_files_do_no_harm),
        cmocka_unit_test(the_files_are_found_in_any_letter_case_and_errors_name_them),
        cmocka_unit_test(an_effect_is_made_only_as_it_plays_and_has_its_pitch_and_length),
        cmocka_unit_test(a_song_keeps_time_at_any_rate_and_loops),
        cmocka_unit_test(the_shareware_has_its_songs_and_adlib_effects_where_it_has_no_recordings),
    };
    return RUN_TESTS(tests);
}
