// Every replay, save, record and score of each release comes to what it did then.
#include <string.h>

#include "frozen/coverage.h"
#include "frozen/describe.h"
#include "store/save.h"

static void check_result(char *line)
{
    Path relative = path_of(line);
    relative.text[strcspn(relative.text, ":")] = '\0';
    Buffer found = describe_frozen_file(relative.text);
    assert_string_equal((const char *)found.data, line);
    buffer_free(&found);
}

static int stored_files;

static void count_stored_file(const char *relative)
{
    stored_files += strstr(relative, ".ik") != NULL;
}

TEST(every_file_comes_to_its_known_result)
{
    for (frozen_format = 1; frozen_format <= NEWEST_FROZEN_FORMAT; frozen_format++) {
        stored_files = 0;
        frozen_walk("", count_stored_file);
        assert_true(stored_files > 50);
        assert_int_equal(frozen_lines("results.txt", check_result), stored_files);
    }
    frozen_format = 1;
}

static Coverage coverages[2]; // under the classic rules, and the modern
static unsigned difficulties[2];

static void follow_fight(const char *relative)
{
    if (!strstr(relative, ".ikrun"))
        return;
    Playback playback;
    open_frozen_replay(&playback, relative);
    Game *game = playback.game;
    bool modern = game->setup.rules != RULES_CLASSIC;
    difficulties[modern] |= 1U << game->setup.difficulty;
    for (int i = 0; i < playback.timeline.count && frozen_game_goes_on(game); i++) {
        Events events;
        game_step(game, playback.timeline.commands[i], &events);
        coverage_follow(&coverages[modern], game->world, &events);
    }
    playback_close(&playback);
}

TEST(the_replays_use_everything_under_each_rule_set)
{
    frozen_walk("fights", follow_fight);
    for (int modern = 0; modern < 2; modern++) {
        Buffer gaps = {0};
        if (coverage_list_gaps(&coverages[modern], &gaps) > 0)
            fail_msg("under the %s rules:\n%s", modern ? "modern" : "classic", gaps.data);
        assert_int_equal(difficulties[modern], 0xF);
    }
}

static struct {
    bool projectile, missile, boss_attacking, door, pushwall;
} in_motion[2];

static void note_motion(const char *relative)
{
    if (!strstr(relative, ".iksave"))
        return;
    Error error;
    Game *game = save_load(frozen_path(relative).text, frozen_set_for(relative), &error);
    require_ok(game, error);
    const World *world = game->world;
    bool modern = world->rules != RULES_CLASSIC;
    in_motion[modern].projectile |= world->projectiles.count > 0;
    in_motion[modern].pushwall |= world->pushwall.progress > 0;
    for (int i = 0; i < world->doors.count; i++) {
        int32_t opening = world_doors(world)[i].opening;
        in_motion[modern].door |= opening > 0 && opening < DOOR_FULLY_OPEN;
    }
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        in_motion[modern].missile |= actor->sequence == SEQUENCE_FLIGHT;
        in_motion[modern].boss_attacking |=
            actor->sequence == SEQUENCE_ATTACK && actor_def(world->content, actor->kind)->boss;
    }
    game_free(game);
}

TEST(the_saves_catch_everything_in_motion_under_each_rule_set)
{
    frozen_walk("fights", note_motion);
    for (int modern = 0; modern < 2; modern++) {
        assert_true(in_motion[modern].projectile);
        assert_true(in_motion[modern].missile);
        assert_true(in_motion[modern].boss_attacking);
        assert_true(in_motion[modern].door);
        assert_true(in_motion[modern].pushwall);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_comes_to_its_known_result),
        cmocka_unit_test(the_replays_use_everything_under_each_rule_set),
        cmocka_unit_test(the_saves_catch_everything_in_motion_under_each_rule_set),
    };
    return RUN_TESTS(tests);
}
