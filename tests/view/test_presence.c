#include "support/support.h"

#include <stdio.h>
#include <string.h>

#include "formats/levels.h"
#include "sim/arena.h"
#include "view/viewing.h"

enum { RATE = 44100, MINUTE = 60 * TICS_PER_SECOND };

#define WRAITH_LEGEND "w = red-wraith\n"

// With the world held still.
static int sounds_in_a_minute(const World *world)
{
    Presences presences = {0};
    Random random = {1};
    int sounds = 0;
    for (int tic = 0; tic < MINUTE; tic += world->step_tics) {
        presences_step(&presences, world, &random);
        for (int i = 0; i < presences.count; i++)
            sounds += presences.list[i].sounds;
    }
    return sounds;
}

static int sounds_of_map(const char *map)
{
    World *world = world_of(map, RULES_MODERN);
    int sounds = sounds_in_a_minute(world);
    world_free(world);
    return sounds;
}

TEST(a_wraith_moans_every_few_seconds_of_the_worlds_time_until_the_level_ends)
{
    World *world = world_of(WRAITH_LEGEND ">.......w\n", RULES_MODERN);
    assert_in_range(sounds_in_a_minute(world), 11, 17);
    world->step_tics = 4;
    assert_in_range(sounds_in_a_minute(world), 11, 17);
    world->bullet_time.slowness = MOST_SLOWNESS;
    assert_in_range(sounds_in_a_minute(world), 3, 5);
    world->outcome = OUTCOME_DIED;
    assert_int_equal(sounds_in_a_minute(world), 0);
    world_free(world);
}

TEST(each_kind_is_heard_only_within_its_reach_and_a_mutant_only_alive)
{
    assert_int_equal(sounds_of_map(WRAITH_LEGEND ">............w\n"), 0);
    assert_int_equal(sounds_of_map(">....u\n"), 0);
    assert_int_equal(sounds_of_map(">g\n"), 0);

    World *world = world_of(">.u\n", RULES_MODERN);
    assert_in_range(sounds_in_a_minute(world), 16, 27);
    actor_of(world, 0)->sequence = SEQUENCE_DEATH;
    assert_int_equal(sounds_in_a_minute(world), 0);
    world_free(world);
}

TEST(of_a_crowd_only_the_nearest_are_followed)
{
    World *world = world_of(WRAITH_LEGEND "wwwwwwwwww<\n", RULES_MODERN);
    Presences presences = {0};
    presences_step(&presences, world, &(Random){1});
    for (int i = 0; i < world->actors.count; i++)
        assert_int_equal(presences_hearing(&presences, world, actor_of(world, i)->id).loudness > 0,
                         i >= world->actors.count - MOST_PRESENCES);
    world_free(world);
}

TEST(the_juggernaut_is_heard_at_each_full_stride_and_at_no_other_time)
{
    assert_int_equal(sounds_of_map("J = juggernaut\n>...J\n"), 0);

    Level level = level_from_text("J = juggernaut\n>........................J\n");
    for (int step_tics = 1; step_tics <= 4; step_tics += 3) {
        World *world = world_of_level(&level, (Setup){.step_tics = step_tics, .god_mode = true});
        Presences presences = {0};
        int footfalls = 0;
        int stride_before = -1;
        for (int tic = 0; tic < 10 * TICS_PER_SECOND; tic += step_tics) {
            play(world, IDLE, 1);
            presences_step(&presences, world, &(Random){1});
            const Actor *actor = actor_of(world, 0);
            int stride = actor->sequence == SEQUENCE_CHASE
                             ? actor_phase(content_base(), actor)->picture
                             : -1;
            bool lands = stride != stride_before && (stride == 0 || stride == 2);
            if (tic > 0)
                assert_int_equal(presences.list[0].sounds, lands);
            footfalls += presences.list[0].sounds;
            stride_before = stride;
        }
        assert_true(footfalls >= 6);
        world_free(world);
    }
    level_free(&level);
}

typedef struct {
    Soundscape soundscape;
    Mixer mixer;
    World *world;
} Listening;

static Listening listen_until_a_sound(const char *map)
{
    Level level = level_from_text(map);
    Listening listening = {bundled_soundscape(&level), mixer_of_rate(RATE),
                           world_of_level(&level, (Setup){.step_tics = 1, .god_mode = true})};
    level_free(&level);
    for (int tic = 0; tic < MINUTE && !mixer_is_playing(&listening.mixer, 0); tic++) {
        play(listening.world, IDLE, 1);
        soundscape_step(&listening.soundscape, &listening.mixer, listening.world, &(Events){0});
    }
    assert_true(mixer_is_playing(&listening.mixer, 0));
    return listening;
}

static void stop_listening(Listening *listening)
{
    soundscape_free(&listening->soundscape);
    assets_close(listening->soundscape.assets);
    world_free(listening->world);
}

TEST(every_such_sound_is_bundled_and_loaded_ahead)
{
    int kinds = 0;
    for (int kind = 0; content_has(content_base(), DEF_ENEMY, kind); kind++) {
        if (!actor_def(content_base(), kind)->idle_sound[0])
            continue;
        kinds++;
        char map[64];
        snprintf(map, sizeof map, "e = %s\n>..e\n", content_name(content_base(), DEF_ENEMY, kind));
        Listening listening = listen_until_a_sound(map);
        stop_listening(&listening);
    }
    assert_int_equal(kinds, 6);
}

static Hearing hearing_with_maker_at(Listening *listening, Point tile)
{
    actor_of(listening->world, 0)->position = centre_of(tile);
    soundscape_step(&listening->soundscape, &listening->mixer, listening->world, &(Events){0});
    return listening->mixer.voices[0].hearing;
}

TEST(a_moan_follows_its_wraith_and_is_muffled_by_walls)
{
    Listening listening = listen_until_a_sound(WRAITH_LEGEND "...............\n"
                                                             "...............\n"
                                                             ".#>.....w......\n"
                                                             "...............\n"
                                                             "...............\n");
    Hearing left = hearing_with_maker_at(&listening, (Point){2, 0});
    Hearing right = hearing_with_maker_at(&listening, (Point){2, 4});
    Hearing walled = hearing_with_maker_at(&listening, (Point){0, 2});
    assert_true(left.pan < -0.8F && right.pan > 0.8F);
    assert_true(walled.loudness < 0.6F * left.loudness && walled.dullness > left.dullness + 0.5F);
    float fading = hearing_with_maker_at(&listening, (Point){13, 2}).loudness;
    assert_true(fading > 0 && fading < 0.1F);
    assert_float_equal(hearing_with_maker_at(&listening, (Point){14, 0}).loudness, 0, 0);
    stop_listening(&listening);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wraith_moans_every_few_seconds_of_the_worlds_time_until_the_level_ends),
        cmocka_unit_test(each_kind_is_heard_only_within_its_reach_and_a_mutant_only_alive),
        cmocka_unit_test(of_a_crowd_only_the_nearest_are_followed),
        cmocka_unit_test(the_juggernaut_is_heard_at_each_full_stride_and_at_no_other_time),
        cmocka_unit_test(every_such_sound_is_bundled_and_loaded_ahead),
        cmocka_unit_test(a_moan_follows_its_wraith_and_is_muffled_by_walls),
    };
    return RUN_TESTS(tests);
}
