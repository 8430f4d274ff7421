#include "support/support.h"

#include <math.h>
#include <string.h>

#include "formats/levels.h"
#include "sim/arena.h"
#include "support/kinds.h"
#include "view/viewing.h"

enum { RATE = 44100, SECONDS = 3 };

#define HALL_ROW "...................\n"
#define HALF_A_HALL HALL_ROW HALL_ROW HALL_ROW HALL_ROW HALL_ROW HALL_ROW HALL_ROW
#define HALL HALF_A_HALL ".........>.........\n" HALF_A_HALL

static int16_t stereo[2 * SECONDS * RATE];

// Until a short loud noise is last heard.
static double ring_seconds(const char *map)
{
    static int16_t noise[RATE / 20];
    Random random = {1};
    for (int i = 0; i < COUNT_OF(noise); i++)
        noise[i] = (int16_t)random_between(&random, -30000, 30000);
    World *world = world_of(map, RULES_MODERN);
    Mixer mixer = mixer_of_rate(RATE);
    mixer.echo.room = room_around_player(world);
    world_free(world);
    mixer_add_to(&mixer, stereo, RATE / 2);
    memset(stereo, 0, sizeof stereo);
    mixer_play(&mixer, (Sound){.samples = noise, .count = COUNT_OF(noise), .rate = RATE}, 1,
               HEARING_CLOSE);
    mixer_add_to(&mixer, stereo, SECONDS * RATE);
    int last = COUNT_OF(stereo) - 1;
    while (last > 0 && stereo[last] > -30 && stereo[last] < 30)
        last--;
    return last / 2.0 / RATE;
}

TEST(a_hall_rings_longer_than_a_cell_and_the_open_air_not_at_all)
{
    double cell = ring_seconds("...\n.>.\n...\n");
    double hall = ring_seconds(HALL);
    assert_true(ring_seconds("ceiling: sky\n" HALL) < 0.06);
    assert_true(cell > 0.1 && hall > 2 * cell && hall < 2.2);
}

TEST(a_hush_takes_the_music_down_and_gives_it_back)
{
    Mixer mixer = mixer_of_rate(RATE);
    mixer.hush_seconds = 1;
    for (int i = 0; i < COUNT_OF(stereo); i++)
        stereo[i] = 10000;
    mixer_add_to(&mixer, stereo, SECONDS * RATE);
    assert_in_range(stereo[RATE], 900, 1100);
    assert_int_equal(stereo[COUNT_OF(stereo) - 1], 10000);
}

static int times_heard(const char *map, Command command, const char *name, bool no_ambience)
{
    Level level = level_from_text(map);
    Soundscape soundscape = bundled_soundscape(&level);
    soundscape.no_ambience = no_ambience;
    World *world = world_of_level(&level, (Setup){.step_tics = 1, .god_mode = true});
    const int16_t *samples = NULL;
    for (int i = 0; i < soundscape.sound_count; i++)
        if (strcmp(soundscape.sounds[i].name.text, name) == 0)
            samples = soundscape.sounds[i].sound.samples;
    assert_non_null(samples);
    int count = 0;
    Mixer mixer = mixer_of_rate(RATE);
    for (int step = 0; step < 2 * TICS_PER_SECOND; step++) {
        play(world, command, 1);
        soundscape_step(&soundscape, &mixer, world, &(Events){0});
        for (int voice = 0; voice < MIXER_VOICES; voice++)
            count += mixer.voices[voice].sound.samples == samples;
        mixer_stop_all(&mixer);
    }
    world_free(world);
    soundscape_free(&soundscape);
    assets_close(soundscape.assets);
    level_free(&level);
    return count;
}

TEST(footsteps_go_by_the_floor_and_ambience_by_the_place)
{
    const char *yard = "floor: floor-planks\nceiling: sky\n" HALL;
    assert_in_range(times_heard(yard, RUN, "step-wood", false), 3, 4);
    assert_int_equal(times_heard(yard, RUN, "step-stone", false), 0);
    assert_int_equal(times_heard(yard, IDLE, "step-wood", false), 0);
    assert_int_equal(times_heard(yard, RUN, "step-wood", true), 0);
    assert_true(times_heard(yard, IDLE, "ambience-wind", false) > 0);
    assert_int_equal(times_heard(HALL, IDLE, "ambience-wind", false), 0);
    assert_true(times_heard("S = shieldman west\n>......S\n", IDLE, "step-stone", false) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hall_rings_longer_than_a_cell_and_the_open_air_not_at_all),
        cmocka_unit_test(a_hush_takes_the_music_down_and_gives_it_back),
        cmocka_unit_test(footsteps_go_by_the_floor_and_ambience_by_the_place),
    };
    return RUN_TESTS(tests);
}
