// AUDIOHED and AUDIOT: every song and effect is taken out, and the start of one of each is played.
// An input that is a WAV or Ogg file goes no further than the check of a map's own sounds.
#include "assets/classic_audio.h"
#include "assets/sound_file.h"
#include "audio/adlib.h"
#include "fuzz/classic_seed.h"
#include "fuzz/exercise.h"

enum { RATE = 44100, SAMPLES = 700, MOST_TRIED = 100, STOCK_EFFECTS = 87, SONGS = 27 };

// Frees the score.
static bool play(Buffer *score, AdlibUse use)
{
    int16_t samples[SAMPLES];
    Adlib *adlib = adlib_open(buffer_bytes(score), use, RATE);
    if (adlib)
        adlib_read(adlib, samples, SAMPLES);
    adlib_close(adlib);
    bool heard = score->size > 0;
    buffer_free(score);
    return heard;
}

static bool use_audio(const ClassicAudio *audio, Random *random)
{
    const AudioArchive *archive = &audio->archive;
    Error error;
    Buffer score;
    bool heard = false;
    for (int i = 0; i < 2 * MOST_TRIED; i++) {
        AdlibUse use = i % 2 ? ADLIB_SONG : ADLIB_EFFECT;
        if (!(i % 2 ? audio_archive_song : audio_archive_effect)(&score, archive, i / 2, &error))
            refused(&error);
        else if (i < 2 || random_one_in(random, MOST_TRIED))
            heard |= play(&score, use);
        buffer_free(&score);
    }
    Path song =
        path_join("music", classic_audio_level_music(audio, random_between(random, 1, 100)).text);
    const char *name = random_one_in(random, 2) ? song.text : "sounds/pistol";
    if (!classic_audio_score(&score, audio, name, &error))
        refused(&error);
    buffer_free(&score);
    return heard;
}

static bool run(Bytes input)
{
    static const char *const names[] = {"AUDIOHED.WL5", "AUDIOT.WL5"};
    static LevelSet *set;
    Error error;
    bool is_music = music_file_check(input, &error) || refused(&error);
    if (sound_file_check(input, &error) || refused(&error))
        return sound_file_seconds(input) >= 0;
    if (is_music)
        return true;
    input_files(input, names, COUNT_OF(names));
    if (!set)
        set = classic_seed_open(".WL5");
    ClassicAudio audio;
    Random random = random_of(input);
    bool heard =
        classic_audio_open(&audio, level_set_classic_files(set), &classic_wolfenstein, &error)
            ? use_audio(&audio, &random)
            : refused(&error);
    classic_audio_free(&audio);
    return heard;
}

// Only the first effect and the first song are there.
static void write_archive(Buffer *out, int effects, int songs)
{
    static const uint8_t effect[] = {4, 0, 0, 0, 1, 0, 0x21, 0x21, 0x10, 0,  0xF0, 0xF0, 0x77, 0x77,
                                     0, 0, 0, 0, 0, 0, 0,    0,    4,    90, 0,    120,  150};
    static const uint8_t song[] = {16, 0,    0x63, 0xF0, 0, 0,    0xA0, 0x90, 0,
                                   0,  0xB0, 0x31, 2,    0, 0xB0, 0x11, 0,    3};
    Buffer body = {0};
    for (int chunk = 0; chunk < 3 * effects + songs; chunk++) {
        buffer_u32(out, (uint32_t)body.size);
        if (chunk == effects - 1)
            buffer_print(&body, "!ID!");
        else if (chunk == effects)
            buffer_append(&body, effect, sizeof effect);
        else if (chunk == 3 * effects)
            buffer_append(&body, song, sizeof song);
    }
    buffer_u32(out, (uint32_t)body.size);
    buffer_print(out, NEXT_FILE);
    buffer_append(out, body.data, body.size);
    buffer_free(&body);
}

static void seed(SeedSink *sink)
{
    static const char *const sounds[] = {"assets/sounds/pistol.wav", "assets/music/march.ogg"};
    Buffer input = {0};
    write_archive(&input, 2, 2);
    sink(&input);
    write_archive(&input, STOCK_EFFECTS, SONGS);
    sink(&input);
    for (int i = 0; i < COUNT_OF(sounds); i++) {
        append_source(&input, sounds[i]);
        input.size = 200;
        sink(&input);
    }
}

const Target audio_target = {"audio", run, seed};
