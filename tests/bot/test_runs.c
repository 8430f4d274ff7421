// The runs that the bot recorded: each must be in sync, finished, unaided, and on today's maps.
#include <stdio.h>

#include "game/run_text.h"
#include "store/medals.h"
#include "support/support.h"

enum { RANGE_RUNS = 2, ARENAS = 11, FIRST_BOSS_ARENA = 9 };

typedef struct {
    int difficulty;
    RunGoal goal;
    int first_floor;
    int floors;
    unsigned categories;
    int tics;
} Verdict;

static void open_run(Playback *out, const Path *path)
{
    Buffer file;
    Error error;
    require_ok(file_read(&file, path->text, &error), error);
    require_ok(playback_open(out, buffer_bytes(&file), NULL, 0, &error), error);
    buffer_free(&file);
}

static Verdict verify(const Path *path, const char *maps)
{
    Error error;
    Playback playback;
    LevelSet *set = level_set_open(source_path(maps).text, &error);
    require_ok(set, error);
    open_run(&playback, path);
    require_ok(playback_check(&playback, &error), error);
    if (!playback_is_of_set(&playback, set))
        fail_msg("%s has changed since %s was recorded: run tools/record-runs", maps, path->text);
    assert_true(playback.card.finished);
    assert_int_equal(playback.game->aids | playback.replay.claim.aids, 0);
    assert_string_equal(rules_name(playback.game->setup.rules), "modern");

    Verdict verdict = {playback.game->setup.difficulty,      playback.card.goal,
                       playback.card.legs[0].level_number,   playback.card.leg_count,
                       scorecard_categories(&playback.card), playback.game->run_tics};
    playback_close(&playback);
    level_set_close(set);
    return verdict;
}

static Path numbered_run(const char *name, int number)
{
    char relative[64];
    snprintf(relative, sizeof relative, "tests/runs/%s%d" REPLAY_EXTENSION, name, number);
    return source_path(relative);
}

TEST(each_episode_has_been_won_on_each_difficulty_and_on_one_with_everything)
{
    enum { DIRECT = 1, THOROUGH = 2 };
    static const struct {
        const char *name;
        int first_floor, floors; // with the secret one
    } episodes[] = {{"episode1-", 1, 10}, {"episode2-", 11, 9}, {"episode3-", 20, 9}};
    int tics[DIFFICULTY_COUNT] = {0};
    for (int i = 0; i < COUNT_OF(episodes); i++) {
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            Path path = numbered_run(episodes[i].name, difficulty);
            Verdict verdict = verify(&path, "maps/campaign");
            assert_int_equal(verdict.difficulty, difficulty);
            assert_int_equal(verdict.goal, GOAL_CAMPAIGN);
            assert_int_equal(verdict.first_floor, episodes[i].first_floor);
            assert_int_equal(verdict.floors, episodes[i].floors - (difficulty != THOROUGH));
            assert_true(difficulty != THOROUGH || verdict.categories >> CATEGORY_EVERYTHING & 1);
            tics[difficulty] += verdict.tics;
        }
    }
    assert_true(tics[THOROUGH] >= 70 * 60 * TICS_PER_SECOND);
    assert_true(tics[THOROUGH] >= 2 * tics[DIRECT]);
}

TEST(the_range_has_been_played_to_its_exit_with_the_whole_arsenal)
{
    for (int number = 0; number < RANGE_RUNS; number++) {
        Path path = numbered_run("range", number);
        verify(&path, "maps/range.map");
        Playback playback;
        open_run(&playback, &path);
        unsigned fired = 0;
        bool broke_a_wall = false;
        while (!playback_at_end(&playback)) {
            Events events;
            Error error;
            require_ok(timeline_advance(&playback.timeline, playback.game, &events, &error), error);
            for (const Event *event = events.list; event < events.list + events.count; event++) {
                fired |= event->type == EVENT_PLAYER_ATTACKS ? 1U << event->subject : 0;
                broke_a_wall |= event->type == EVENT_WALL_BREAKS;
            }
        }
        int arsenal = content_count(content_base(), DEF_WEAPON) - RANKED_WEAPONS;
        assert_int_equal(fired >> RANKED_WEAPONS, (1U << arsenal) - 1);
        assert_true(broke_a_wall);
        playback_close(&playback);
    }
}

TEST(every_arena_has_been_won_and_each_boss_took_a_minute)
{
    for (int number = 1; number <= ARENAS; number++) {
        Path path = numbered_run("arena", number);
        Verdict verdict = verify(&path, "maps/arenas");
        assert_int_equal(verdict.difficulty, 2);
        assert_int_equal(verdict.first_floor, number);
        assert_true(number < FIRST_BOSS_ARENA || verdict.tics >= 60 * TICS_PER_SECOND);
    }
}

TEST(the_runs_behind_the_title_are_of_the_campaign)
{
    Path folder = source_path("assets/attract");
    Listing runs;
    Error error;
    require_ok(folder_list(&runs, folder.text, &error), error);
    assert_true(runs.count > 1);
    for (int i = 0; i < runs.count; i++) {
        Path path = path_join(folder.text, runs.names[i]);
        assert_int_equal(verify(&path, "maps/campaign").goal, GOAL_LEVEL);
    }
    listing_free(&runs);
}

TEST(every_floor_has_medals_on_each_difficulty)
{
    static CourseMap map;
    Medals medals;
    Error error;
    LevelSet *set = level_set_open(source_path("maps/campaign").text, &error);
    require_ok(set && medals_read(&medals, source_path(MEDALS_FILE).text, &error), error);
    for (int number = 0; (number = level_set_after(set, number));) {
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            Game *game =
                game_start(set, number, (Setup){RULES_MODERN, difficulty, .step_tics = 1}, &error);
            require_ok(game, error);
            course_map_of(&map, game, GOAL_LEVEL);
            const MedalSet *found = medals_find(&medals, &map.course);
            if (!found)
                fail_msg("floor %d or the rules have changed: run tools/record-runs", number);
            assert_true(found && found->tics[MEDAL_GOLD] <= found->tics[MEDAL_SILVER] &&
                        found->tics[MEDAL_SILVER] <= found->tics[MEDAL_BRONZE]);
            game_free(game);
        }
    }
    medals_free(&medals);
    level_set_close(set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_episode_has_been_won_on_each_difficulty_and_on_one_with_everything),
        cmocka_unit_test(the_range_has_been_played_to_its_exit_with_the_whole_arsenal),
        cmocka_unit_test(every_arena_has_been_won_and_each_boss_took_a_minute),
        cmocka_unit_test(the_runs_behind_the_title_are_of_the_campaign),
        cmocka_unit_test(every_floor_has_medals_on_each_difficulty),
    };
    return RUN_TESTS(tests);
}
