// Holds every number of the rules, by behaviour: change one, and some drill plays differently.
#include "frozen/drill.h"

static Path folder;
static int failures;

static void check_drill(char *line)
{
    Error error;
    Drill drill = drill_parse(line);
    Buffer map = drill_map(&drill);
    LevelSet *set =
        level_set_open(scratch_file(&folder, "drill.map", buffer_bytes(&map)).text, &error);
    require_ok(set, error);
    Game *game = drill_start(&drill, set);
    if (drill_play(&drill, game, NULL) != drill.digest) {
        print_error("plays differently: %s\n", line);
        failures++;
    }
    game_free(game);
    level_set_close(set);
    buffer_free(&map);
}

TEST(every_drill_plays_as_in_the_first_release)
{
    folder = scratch_folder();
    assert_true(frozen_lines("drills.txt", check_drill) > 100);
    assert_int_equal(failures, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_drill_plays_as_in_the_first_release)};
    return RUN_TESTS(tests);
}
