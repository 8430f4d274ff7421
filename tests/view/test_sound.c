#include "support/support.h"

#include <math.h>
#include <stdlib.h>

#include "formats/levels.h"
#include "sim/arena.h"
#include "support/kinds.h"
#include "view/viewing.h"

enum { RATE = 44100, FRAMES = RATE / 10 };

typedef struct {
    int peaks[2];
    int largest_jump;
    int frames_heard;
} Levels;

static Sound tone(double hertz)
{
    static int16_t samples[FRAMES];
    for (int i = 0; i < FRAMES; i++)
        samples[i] = (int16_t)(32000 * sin(2 * M_PI * hertz * i / RATE));
    return (Sound){.samples = samples, .count = FRAMES, .rate = RATE};
}

static Levels listen(Mixer *mixer)
{
    int16_t stereo[3 * FRAMES * 2] = {0};
    Levels levels = {0};
    mixer_add_to(mixer, stereo, 3 * FRAMES);
    for (int i = 2; i < COUNT_OF(stereo); i++) {
        levels.peaks[i % 2] = max_int(levels.peaks[i % 2], abs(stereo[i]));
        levels.largest_jump = max_int(levels.largest_jump, abs(stereo[i] - stereo[i - 2]));
        levels.frames_heard = stereo[i] ? i / 2 : levels.frames_heard;
    }
    return levels;
}

static Levels hear_from(Point tile, int degrees, double hertz)
{
    Mixer mixer = mixer_of_rate(RATE);
    Player listener = {.position = centre_of((Point){20, 20}), .angle = degrees * DEGREE};
    mixer_play(&mixer, tone(hertz), 1, sound_hearing(&listener, centre_of(tile)));
    return listen(&mixer);
}

TEST(a_sound_comes_from_its_side_and_fades_and_dulls_with_distance)
{
    Levels right = hear_from((Point){20, 22}, 0, 200);
    Levels left = hear_from((Point){20, 22}, 180, 200);
    assert_true(right.peaks[1] > 3 * right.peaks[0]);
    assert_true(left.peaks[0] > 3 * left.peaks[1]);

    double bass = (double)hear_from((Point){40, 20}, 0, 200).peaks[0] /
                  hear_from((Point){22, 20}, 0, 200).peaks[0];
    double treble = (double)hear_from((Point){40, 20}, 0, 8000).peaks[0] /
                    hear_from((Point){22, 20}, 0, 8000).peaks[0];
    assert_true(bass > 0.1 && bass < 0.3 && treble < bass / 2);
    assert_int_equal(hear_from((Point){90, 20}, 0, 200).frames_heard, 0);
}

TEST(every_voice_at_once_neither_clips_nor_crackles)
{
    Mixer mixer = mixer_of_rate(RATE);
    for (int i = 0; i < MIXER_VOICES; i++)
        assert_int_equal(mixer_play(&mixer, tone(100), 1, HEARING_CLOSE), i);
    assert_int_equal(mixer_play(&mixer, tone(100), 1, (Hearing){.loudness = 0.5F}), -1);
    Levels levels = listen(&mixer);
    assert_in_range(levels.peaks[0], 30000, 31000);
    assert_true(levels.largest_jump < 10000); // a sample that wrapped round would jump by 60000
}

TEST(half_speed_lasts_twice_as_long)
{
    Mixer mixer = mixer_of_rate(RATE);
    mixer.speed = 0.5F;
    int voice = mixer_play(&mixer, tone(333), 1, HEARING_CLOSE);
    assert_in_range(listen(&mixer).frames_heard, 2 * FRAMES - 4, 2 * FRAMES);
    assert_false(mixer_is_playing(&mixer, voice));
}

// Straight lines between its samples would be out by 2%.
TEST(a_tone_of_a_low_rate_stays_pure)
{
    enum { LOW_RATE = 16000, HERTZ = 1000 };
    Sound sound = tone((double)HERTZ * RATE / LOW_RATE);
    sound.rate = LOW_RATE;
    Mixer mixer = mixer_of_rate(RATE);
    mixer_play(&mixer, sound, 1, HEARING_CLOSE);
    int16_t stereo[2 * FRAMES] = {0};
    mixer_add_to(&mixer, stereo, FRAMES);
    int peak = 0;
    for (int i = 0; i < FRAMES; i++)
        peak = max_int(peak, stereo[2 * i]);
    assert_true(peak > 10000);
    for (int i = 3; i < FRAMES; i++)
        assert_true(fabs(stereo[2 * i] - peak * sin(2 * M_PI * HERTZ * i / RATE)) < peak * 0.005);
}

TEST(each_event_of_a_level_finds_a_sound_that_was_loaded_for_it)
{
    const Event events[] = {
        {EVENT_PLAYER_ATTACKS, .subject = WEAPON("chaingun")},
        {EVENT_PICKUP, .subject = ITEM("used-clip")},
        {EVENT_PICKUP, .subject = ITEM("crown")},
        {EVENT_DOOR_LOCKED, .subject = LOCK("gold")},
        {EVENT_ENEMY_CRIES, .subject = ENEMY("guard"), .amount = 77},
        {EVENT_ENEMY_ATTACKS, .subject = ENEMY("tyrant")},
        {EVENT_MISSILE_LAUNCHED, .subject = MISSILE("needle")},
        {EVENT_MISSILE_LANDS, .subject = MISSILE("rocket")},
    };
    Level level = level_from_text("J = juggernaut\nS = surgeon\nR = general\n>.g.JSR&\n");
    Soundscape soundscape = bundled_soundscape(&level);
    World *world = world_of_level(&level, (Setup){.step_tics = 1});
    for (int i = 0; i < COUNT_OF(events); i++) {
        Mixer mixer = mixer_of_rate(RATE);
        soundscape_step(&soundscape, &mixer, world, &(Events){{events[i]}, 1});
        assert_true(mixer_is_playing(&mixer, 0));
    }
    world_free(world);
    soundscape_free(&soundscape);
    assets_close(soundscape.assets);
    level_free(&level);
}

TEST(walls_and_shut_doors_muffle_and_bullet_time_slows)
{
    World *world = world_of("#>.D...\n#.#....\n#..##..\n#......\n", RULES_MODERN);
    Point beyond_door = centre_of((Point){5, 0});
    Hearing open_air = sound_hearing(&world->player, beyond_door);
    Hearing shut = sound_hearing_in(world, beyond_door);
    assert_true(shut.loudness < 0.7F * open_air.loudness &&
                shut.dullness > open_air.dullness + 0.4F);
    Point at_door = centre_of((Point){3, 0});
    assert_float_equal(sound_hearing_in(world, at_door).loudness,
                       sound_hearing(&world->player, at_door).loudness, 1e-6);
    door_of(world, 0)->opening = DOOR_FULLY_OPEN;
    assert_float_equal(sound_hearing_in(world, beyond_door).loudness, open_air.loudness, 1e-6);

    stand_at(world, 1.5, 2.5, 0);
    Point beyond_walls = centre_of((Point){5, 2});
    assert_true(sound_hearing_in(world, beyond_walls).loudness < 0.6F * shut.loudness);

    Mixer mixer = mixer_of_rate(RATE);
    world->bullet_time.slowness = MOST_SLOWNESS;
    soundscape_step(&(Soundscape){0}, &mixer, world, &(Events){0});
    assert_float_equal(mixer.speed, 0.5F, 1e-6);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_comes_from_its_side_and_fades_and_dulls_with_distance),
        cmocka_unit_test(every_voice_at_once_neither_clips_nor_crackles),
        cmocka_unit_test(walls_and_shut_doors_muffle_and_bullet_time_slows),
        cmocka_unit_test(half_speed_lasts_twice_as_long),
        cmocka_unit_test(a_tone_of_a_low_rate_stays_pure),
        cmocka_unit_test(each_event_of_a_level_finds_a_sound_that_was_loaded_for_it),
    };
    return RUN_TESTS(tests);
}
