// Categories and shown times, and what makes two levels the same.
#include "game/level_hashes.h"
#include "game/run_text.h"
#include "game/scorecard.h"
#include "store/play.h"

static LevelSet *set_of(const char *text)
{
    Error error;
    Path folder = scratch_folder();
    LevelSet *set =
        level_set_open(scratch_file(&folder, "a.map", bytes_of_text(text)).text, &error);
    require_ok(set, error);
    return set;
}

typedef struct {
    LevelSet *set;
    Game *game;
    Scorecard card;
} Run;

static Run run_on(const char *text, Rules rules)
{
    Error error;
    Run run = {.set = set_of(text)};
    run.game = game_start(run.set, 1, (Setup){rules, 0, 1, .god_mode = true}, &error);
    require_ok(run.game && scorecard_start(&run.card, run.game, GOAL_LEVEL, &error), error);
    return run;
}

static void step(Run *run, Command command)
{
    Error error;
    Events events;
    require(run->game->run_tics < 20000);
    run->game->world->player.inventory.rounds[RANKED_AMMUNITION] = 99;
    game_step(run->game, command, &events);
    require_ok(scorecard_follow(&run->card, run->game, &events, &error), error);
}

static void shoot(Run *run)
{
    step(run, (Command){.buttons = run->game->run_tics % 2 ? BUTTON_FIRE : 0});
}

// The exit is behind the start.
static unsigned leave(Run *run)
{
    step(run, (Command){.turn = HALF_TURN});
    while (!run->card.finished)
        step(run, (Command){.buttons = run->game->run_tics % 2 ? BUTTON_USE : 0});
    unsigned categories = scorecard_categories(&run->card);
    scorecard_free(&run->card);
    game_free(run->game);
    level_set_close(run->set);
    return categories;
}

TEST(a_full_tally_is_not_100_percent_while_an_enemy_is_left)
{
#define PEN "M = juggernaut west\nX>|M#\n"
    static const struct {
        const char *map;
        int kills, idle_steps;
        bool everything;
    } cases[] = {
        {PEN, 1, 0, false},                  // the second stage has yet to step out
        {PEN, 1, 100, false},                // it has
        {PEN "#####\n#g.##\n", 2, 0, false}, // two kills of two, and the guard is alive
        {PEN, 2, 0, true},
        {"w = red-wraith\nX>|g#\n#####\n#w.U#\n", 2, 0, true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Run run = run_on(cases[i].map, RULES_CLASSIC);
        while (run.game->world->found.kills < cases[i].kills)
            shoot(&run);
        for (int idle = 0; idle < cases[i].idle_steps; idle++)
            step(&run, (Command){0});
        assert_true(run.game->world->found.kills >= run.game->world->total.kills);
        assert_int_equal(leave(&run) >> CATEGORY_EVERYTHING & 1, cases[i].everything);
    }
}

TEST(a_pacifist_may_hit_a_dummy_but_not_a_guard)
{
    for (int guard = 0; guard < 2; guard++) {
        Run run = run_on(guard ? "X>.g#\n" : "X>.U#\n", RULES_MODERN);
        int health = world_actors(run.game->world)->hit_points;
        while (world_actors(run.game->world)->hit_points == health)
            shoot(&run);
        assert_int_equal(leave(&run) >> CATEGORY_PACIFIST & 1, !guard);
    }
}

TEST(a_difference_is_that_of_the_times_shown)
{
    assert_string_equal(clock_text(92).text, "0:01.31");
    assert_string_equal(clock_text(94).text, "0:01.34");
    assert_string_equal(clock_difference_text(92, 94).text, "-0.03");
    assert_string_equal(clock_difference_text(94, 92).text, "+0.03");
    assert_string_equal(clock_difference_text(70 * 63 + 94, 92).text, "+1:03.03");
    assert_string_equal(clock_difference_text(92, 92).text, "+0.00");
}

static Level level_of(const char *lines)
{
    Buffer text = {0};
    buffer_print(&text, "########\n#>..g.DX\n#.....##\n########\n%s\n", lines);
    LevelSet *set = set_of((char *)text.data);
    Level level;
    Error error;
    require_ok(level_set_load(&level, set, 1, &error), error);
    level_set_close(set);
    buffer_free(&text);
    return level;
}

TEST(an_edit_changes_just_the_identities_that_it_should)
{
    static const struct {
        const char *before, *after;
        bool plays_alike, same_layout, same_ballistics;
    } edits[] = {
        {"", "name: Other\nambient: red\n2,1 = light\n3,1 = placard \"Hi\"", true, true, true},
        {"", "wall: stone-rough", true, true, true},
        {"", "par: 30", false, true, true},
        {"", "flat-bonus: yes\nnext: none", false, true, true},
        {"", "2,1 = ceiling-lamp", false, true, true},
        {"2,2 = floor-lamp", "2,2 = brazier", false, true, true},
        {"", "2,2 = dog difficulty 3", false, true, true},
        {"", "wind: 0.5 north", false, true, false},
        {"", "2,1 = sky", false, true, false},
        {"", "3,0 = material steel", false, true, false},
        {"2,2 = pillar", "2,2 = crate", false, true, false},
        {"", "2,2 = floor-lamp", false, false, true},
        {"", "2,2 = clip", false, false, true},
        {"2,2 = clip", "2,2 = meal", false, false, true},
        {"2,2 = dog east", "2,2 = dog west", false, false, true},
        {"", "5,2 = wall", false, false, true},
        {"", "rare-cries: yes", false, false, true},
    };
    for (int i = 0; i < COUNT_OF(edits); i++) {
        Level before = level_of(edits[i].before);
        Level after = level_of(edits[i].after);
        CourseHash first = level_course_hash(&before, 1);
        CourseHash second = level_course_hash(&after, 1);
        if (level_plays_like(&before, &after) != edits[i].plays_alike ||
            (level_exact_hash(&before) == level_exact_hash(&after)) != edits[i].plays_alike ||
            (first.layout == second.layout) != edits[i].same_layout ||
            (first.ballistics == second.ballistics) != edits[i].same_ballistics)
            fail_msg("wrong for %s", edits[i].after);
        level_free(&before);
        level_free(&after);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_tally_is_not_100_percent_while_an_enemy_is_left),
        cmocka_unit_test(a_pacifist_may_hit_a_dummy_but_not_a_guard),
        cmocka_unit_test(a_difference_is_that_of_the_times_shown),
        cmocka_unit_test(an_edit_changes_just_the_identities_that_it_should),
    };
    return RUN_TESTS(tests);
}
