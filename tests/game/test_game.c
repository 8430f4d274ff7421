#include "support/support.h"

#include "formats/classic/reader.h"
#include "game/game.h"
#include "sim/arena.h"
#include "support/kinds.h"

typedef struct {
    const char *name, *text;
} MapFile;

static const MapFile floors[] = {
    {"1.map", "par: 100\nsecret-next: 4\nY>k$X\n"},
    {"2.map", ">mX.W\n"},
    {"3.map", "next: none\n>X\n"},
    {"4.map", "next: 2\nflat-bonus: yes\n>X\n"},
    {"5.map", "next: 2\n>V\n"},
    {"6.map", ">V\n"},
    {"7.map", ">X\n"},
};

static LevelSet *set;

static Game *start(int level, Rules rules)
{
    Error error;
    if (!set) {
        Path folder = scratch_folder();
        for (int i = 0; i < COUNT_OF(floors); i++)
            scratch_file(&folder, floors[i].name, bytes_of_text(floors[i].text));
        require_ok(set = level_set_open(folder.text, &error), error);
    }
    Game *game =
        game_start(set, level, (Setup){.rules = rules, .difficulty = 3, .step_tics = 1}, &error);
    require_ok(game, error);
    return game;
}

static void run_to_switch(Game *game)
{
    for (int i = 0; i < 200 && game->state == GAME_PLAYING; i++)
        game_step(game, i % 2 ? USE : RUN, NULL);
}

static void go_on(Game *game)
{
    Error error;
    require_ok(game_continue(game, &error), error);
}

static void die(Game *game)
{
    for (int i = 0; i < 10; i++)
        game_step(game, RUN, NULL);
    stand_at(game->world, 3.5, 0.5, 0);
    for (int i = 0; i < 5000 && game->state == GAME_PLAYING; i++)
        game_step(game, IDLE, NULL);
}

TEST(an_exit_pays_its_bonus_takes_the_keys_and_keeps_the_rest)
{
    Game *game = start(1, RULES_CLASSIC);
    run_to_switch(game);
    assert_int_equal(game->state, GAME_LEVEL_DONE);
    assert_int_equal(game->world->player.inventory.keys, 1);
    assert_int_equal(game->results[1].bonus,
                     100 * 500 + 10000); // all the treasure, of which there is some
    go_on(game);

    const Inventory *inventory = &game->world->player.inventory;
    assert_int_equal(game->level_number, 2);
    assert_int_equal(inventory->keys, 0);
    assert_int_equal(inventory->score, 61000);
    assert_int_equal(inventory->lives, 4);
    game_free(game);
}

TEST(a_secret_exit_leads_aside_and_back_and_the_last_exit_wins)
{
    static const int route[] = {4, 2, 3};
    Game *game = start(1, RULES_CLASSIC);
    game_step(game, (Command){.turn = HALF_TURN}, NULL);
    for (int i = 0; i < COUNT_OF(route); i++) {
        run_to_switch(game);
        go_on(game);
        assert_int_equal(game->level_number, route[i]);
    }
    run_to_switch(game);
    assert_int_equal(game->state, GAME_WON);
    assert_int_equal(game->results[4].bonus, 15000);
    game_free(game);
}

TEST(a_victory_leads_on_only_where_the_map_says_so_and_the_rules_are_mended)
{
    static const struct {
        int level;
        bool mended, classic_data;
        int next;
    } cases[] = {
        {5, true, false, 2}, {5, false, false, 0}, {5, true, true, 0}, {6, true, false, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game =
            start(cases[i].level, cases[i].mended ? only(MEND_NEXT_AFTER_VICTORY) : RULES_CLASSIC);
        game->levels->origin.classic = cases[i].classic_data;
        run_to_switch(game);
        assert_int_equal(game->world->outcome, OUTCOME_VICTORY);
        assert_int_equal(game->state, cases[i].next ? GAME_LEVEL_DONE : GAME_WON);
        if (cases[i].next) {
            go_on(game);
            assert_int_equal(game->level_number, cases[i].next);
        }
        game_free(game);
    }
}

TEST(death_costs_a_life_and_the_level_but_what_else_depends_on_the_rules)
{
    for (int mended = 0; mended < 2; mended++) {
        Game *game = start(1, mended ? only(MEND_KEEP_INVENTORY) : RULES_CLASSIC);
        game->world->player.inventory.rounds[RANKED_AMMUNITION] = 40;
        run_to_switch(game);
        go_on(game);
        inventory_add_points(&game->world->player.inventory, 20000);
        die(game);
        assert_int_equal(game->world->player.inventory.best_weapon, WEAPON("machine-gun"));
        go_on(game);

        const Inventory *inventory = &game->world->player.inventory;
        assert_int_equal(inventory->rounds[RANKED_AMMUNITION], mended ? 40 : 8);
        assert_int_equal(inventory->best_weapon, WEAPON("pistol"));
        assert_int_equal(inventory->score, 61000);
        assert_int_equal(inventory->next_life_score, 120000);
        assert_int_equal(inventory->lives, 4);
        assert_int_equal(game->world->clock_tics, 0);
        game_free(game);
    }
}

TEST(a_retry_is_at_full_health_unless_the_rules_are_older_than_that_mend)
{
    for (int mended = 0; mended < 2; mended++) {
        Game *game = start(1, only(MEND_KEEP_INVENTORY) | (mended ? only(MEND_HEALED_RETRY) : 0));
        game->world->player.inventory.health = 10;
        run_to_switch(game);
        go_on(game);
        assert_int_equal(game->world->player.inventory.health, 10);
        die(game);
        go_on(game);
        assert_int_equal(game->world->player.inventory.health, mended ? 100 : 10);
        game_free(game);
    }
}

TEST(replaying_a_level_neither_costs_a_life_nor_gives_one_back)
{
    Error error;
    Game *game = start(1, RULES_MODERN);
    run_to_switch(game);
    go_on(game);
    die(game);
    go_on(game);
    Inventory before = game->world->player.inventory;
    require_ok(game_replay_level(game, 3, &error), error);
    assert_int_equal(game->world->player.inventory.lives, before.lives);
    inventory_add_points(&game->world->player.inventory, 80000);
    require_ok(game_replay_level(game, 3, &error), error);
    assert_int_equal(game->world->player.inventory.lives, before.lives);
    assert_int_equal(game->world->player.inventory.score, before.score);
    assert_int_equal(game->aids, AID_RESTART);

    static const int difficulties[] = {2, 3, 0, 1};
    static const int easiest[] = {2, 2, 0, 0};
    for (int i = 0; i < COUNT_OF(difficulties); i++) {
        require_ok(game_replay_level(game, difficulties[i], &error), error);
        assert_int_equal(game->world->difficulty, difficulties[i]);
        assert_int_equal(game_easiest_difficulty(game), easiest[i]);
    }
    game_free(game);
}

TEST(the_game_is_over_when_there_is_no_life_to_pay_with)
{
    Game *game = start(2, RULES_CLASSIC);
    for (die(game); game->state == GAME_DIED; die(game))
        go_on(game);
    assert_int_equal(game->state, GAME_OVER);
    assert_int_equal(game->deaths, 4);
    game_free(game);
}

TEST(lives_stop_at_nine)
{
    Inventory inventory = inventory_of_new_game(content_base());
    assert_int_equal(inventory_add_points(&inventory, POINTS_PER_LIFE - 1), 0);
    assert_int_equal(inventory_add_points(&inventory, 1), 1);
    inventory_add_points(&inventory, 10 * POINTS_PER_LIFE);
    assert_int_equal(inventory.lives, 9);
    assert_int_equal(inventory.next_life_score, 12 * POINTS_PER_LIFE);
}

TEST(a_tally_rounds_down_and_a_victory_has_no_bonus)
{
    World world = {.clock_tics = 89 * 70 + 69,
                   .outcome = OUTCOME_EXIT,
                   .found = {2, 0, 5},
                   .total = {3, 0, 4}};
    Progression progression = {.par_seconds = 90};
    LevelResult result = tally_level(&world, &progression);
    assert_memory_equal(&result.ratios, (&(Ratios){66, 0, 125}), sizeof(Ratios));
    assert_int_equal(result.bonus, 500 + 10000);

    const LevelResult results[] = {result, result, {.seconds = 50, .ratios.kills = 100}};
    Summary summary = tally_summary(results, COUNT_OF(results), 8);
    assert_int_equal(summary.seconds, 178);
    assert_int_equal(summary.ratios.kills, 16);

    world.clock_tics = 10000 * 70;
    world.outcome = OUTCOME_VICTORY;
    assert_int_equal(tally_level(&world, &progression).seconds, 5940);
    assert_int_equal(tally_level(&world, &progression).bonus, 0);
}

TEST(a_classic_slot_knows_its_par_and_where_it_leads)
{
    // Level number, par, next, secret next.
    static const int rows[][4] = {{1, 90, 0, 10},   {9, 0, 0, 10},   {10, 0, 2, 2},
                                  {16, 360, 0, 20}, {30, 0, 28, 28}, {40, 0, 34, 34},
                                  {50, 0, 46, 46},  {58, 510, 0, 60}};
    uint16_t floor = 108;
    uint16_t nothing = 0;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Level level;
        Error error;
        require_ok(classic_level_build(&level, &(ClassicPlanes){1, 1, &floor, &nothing}, rows[i][0],
                                       &(ClassicReading){&classic_wolfenstein, .registered = true},
                                       &error),
                   error);
        assert_int_equal(level.progression.par_seconds, rows[i][1]);
        assert_int_equal(level.progression.next, rows[i][2]);
        assert_int_equal(level.progression.secret_next, rows[i][3]);
        assert_int_equal(level.progression.flat_bonus, rows[i][1] == 0);
        assert_int_equal(level.progression.rare_cries, rows[i][0] % 10 == 0);
        level_free(&level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exit_pays_its_bonus_takes_the_keys_and_keeps_the_rest),
        cmocka_unit_test(a_secret_exit_leads_aside_and_back_and_the_last_exit_wins),
        cmocka_unit_test(a_victory_leads_on_only_where_the_map_says_so_and_the_rules_are_mended),
        cmocka_unit_test(death_costs_a_life_and_the_level_but_what_else_depends_on_the_rules),
        cmocka_unit_test(a_retry_is_at_full_health_unless_the_rules_are_older_than_that_mend),
        cmocka_unit_test(replaying_a_level_neither_costs_a_life_nor_gives_one_back),
        cmocka_unit_test(the_game_is_over_when_there_is_no_life_to_pay_with),
        cmocka_unit_test(lives_stop_at_nine),
        cmocka_unit_test(a_tally_rounds_down_and_a_victory_has_no_bonus),
        cmocka_unit_test(a_classic_slot_knows_its_par_and_where_it_leads),
    };
    return RUN_TESTS(tests);
}
