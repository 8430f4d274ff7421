// The bot's skills and its limits, each in a small map.
#include <stdio.h>
#include <stdlib.h>

#include "bot/bot.h"
#include "check/check.h"
#include "check/random_script.h"
#include "formats/text/reader.h"
#include "sim/arena.h"
#include "support/support.h"

enum { MINUTE = 60 * TICS_PER_SECOND };

typedef struct {
    int first_shot_tic; // -1 if it never pressed fire
    int32_t sharpest_turn;
    int health_lost;
    int attacks[MOST_WEAPONS];
} Watched;

static Watched let_play(World *world, Manner manner, int tics)
{
    Watched watched = {.first_shot_tic = -1};
    Bot *bot = bot_create(world, manner, 1);
    require(bot);
    for (int tic = 0; tic < tics && world->outcome == OUTCOME_NONE; tic++) {
        int health = world->player.inventory.health;
        Command command = bot_command(bot, world);
        if (command.buttons & BUTTON_FIRE && watched.first_shot_tic < 0)
            watched.first_shot_tic = tic;
        watched.sharpest_turn = max_int(watched.sharpest_turn, abs(command.turn));
        assert_true(abs(command.forward) <= PACE_RUN && abs(command.sideways) <= PACE_RUN);
        Events events;
        world_step(world, command, &events);
        for (int i = 0; i < events.count; i++)
            if (events.list[i].type == EVENT_PLAYER_ATTACKS)
                watched.attacks[events.list[i].subject]++;
        watched.health_lost += max_int(health - world->player.inventory.health, 0);
    }
    bot_free(bot);
    return watched;
}

TEST(it_walks_round_low_walls_and_shoots_over_them)
{
    World *world = world_of("_ = wall, height 0.3\n"
                            "###########\n"
                            "#>.._.._g_#\n"
                            "#..._..___#\n"
                            "#.........X\n"
                            "###########\n"
                            "8,1 = floor, height 3\n",
                            RULES_MODERN);
    let_play(world, MANNER_THOROUGH, MINUTE);
    assert_int_equal(world->outcome, OUTCOME_EXIT);
    assert_int_equal(world->found.kills, 1);
    world_free(world);
}

TEST(a_thorough_bot_breaks_what_is_in_the_way_of_treasure)
{
    World *world = world_of("[item box]\nbreaks: yes\n\nB = box\n"
                            "#######\n"
                            "#>.B.$#\n"
                            "#X#####\n",
                            RULES_MODERN);
    let_play(world, MANNER_THOROUGH, MINUTE);
    assert_int_equal(world->outcome, OUTCOME_EXIT);
    assert_int_equal(world->found.treasure, 1);
    world_free(world);
}

TEST(it_fetches_keys_in_the_order_that_the_locks_allow)
{
    World *world = world_of("###########\n"
                            "#k.Q.>.L..X\n"
                            "#####D#####\n"
                            "#q....#\n"
                            "#######\n",
                            RULES_MODERN);
    Watched watched = let_play(world, MANNER_DIRECT, MINUTE);
    assert_int_equal(world->outcome, OUTCOME_EXIT);
    assert_in_range(watched.sharpest_turn, DEGREE, BOT_MOST_TURN);
    world_free(world);
}

TEST(it_takes_a_moment_to_react)
{
    World *world = world_of("#>....g.X", RULES_MODERN);
    assert_in_range(let_play(world, MANNER_DIRECT, MINUTE).first_shot_tic, BOT_REACTION_TICS,
                    2 * BOT_REACTION_TICS);
    assert_int_equal(world->found.kills, 1);
    world_free(world);
}

TEST(it_does_not_see_behind_itself)
{
    World *world = world_of("G = guard west\n#G....>......X", RULES_MODERN);
    assert_int_equal(let_play(world, MANNER_DIRECT, MINUTE).first_shot_tic, -1);
    assert_int_equal(world->outcome, OUTCOME_EXIT);
    world_free(world);
}

TEST(it_goes_out_of_its_way_for_first_aid_only_when_hurt)
{
    for (int health = 40; health <= MAX_HEALTH; health += 60) {
        World *world = world_of("#+......>..X", RULES_MODERN);
        world->player.inventory.health = health;
        let_play(world, MANNER_DIRECT, MINUTE);
        assert_int_equal(world->player.inventory.health, min_int(health + 25, MAX_HEALTH));
        assert_int_equal(world->clock_tics > TICS_PER_SECOND, health < MAX_HEALTH);
        world_free(world);
    }
}

TEST(only_a_thorough_bot_takes_secrets_and_the_secret_exit)
{
    for (Manner manner = MANNER_DIRECT; manner <= MANNER_THOROUGH; manner++) {
        World *world = world_of("########\n"
                                "X.>.S..#\n"
                                "#####$.Y\n"
                                "########\n",
                                RULES_MODERN);
        let_play(world, manner, MINUTE);
        bool thorough = manner == MANNER_THOROUGH;
        assert_int_equal(world->outcome, thorough ? OUTCOME_SECRET_EXIT : OUTCOME_EXIT);
        assert_int_equal(world->found.treasure, thorough);
        world_free(world);
    }
}

TEST(it_opens_a_cracked_wall_from_a_safe_distance_with_whatever_it_has)
{
    static const char *const maps[] = {
        "#............###\n"
        "#..........>KZ.X\n"
        "#............###\n",

        "#............###\n"
        "#.........>J.Z.X\n"
        "#............###\n",

        "#............###\n"
        "#.........>N.Z.X\n"
        "#............###\n",

        "#......>K..X",
    };
    for (int i = 0; i < COUNT_OF(maps); i++) {
        World *world = world_of(maps[i], RULES_MODERN);
        assert_int_equal(let_play(world, MANNER_DIRECT, MINUTE).health_lost, 0);
        assert_int_equal(world->outcome, OUTCOME_EXIT);
        world_free(world);
    }
}

TEST(it_fires_a_rocket_only_from_afar)
{
    static const char *const maps[] = {"J = start east, rocket-launcher\nU = dummy\n#J.U#X",
                                       "J = start east, rocket-launcher\nU = dummy\n#J.......U#X"};
    for (int far = 0; far <= 1; far++) {
        World *world = world_of(maps[far], RULES_MODERN);
        Watched watched = let_play(world, MANNER_DIRECT, TICS_PER_SECOND);
        assert_int_equal(watched.first_shot_tic >= 0, far);
        assert_int_equal(watched.health_lost, 0);
        world_free(world);
    }
}

static int attacks_with(const Watched *watched, const World *world, const char *name)
{
    int weapon = content_find(world->content, DEF_WEAPON, name);
    require(weapon != NO_KIND);
    return watched->attacks[weapon];
}

TEST(it_hunts_a_defined_enemy_for_the_key_to_a_defined_lock)
{
    World *world = world_of("[lock red]\ncolour: #FF0000\n\n"
                            "[item red-key]\nunlocks: red\n\n"
                            "[enemy keeper]\nlike: guard\ndrops: red-key\n\n"
                            "R = door red\nV = keeper west\n"
                            "#V....>.R.X\n",
                            RULES_MODERN);
    let_play(world, MANNER_DIRECT, MINUTE);
    assert_int_equal(world->outcome, OUTCOME_EXIT);
    world_free(world);
}

TEST(it_shoots_a_target_whose_death_wins)
{
    World *world = world_of(
        "[enemy heart]\nlike: dummy\nhealth: 20\nwins: yes\n\nV = heart\n#V....>.#", RULES_MODERN);
    let_play(world, MANNER_DIRECT, MINUTE);
    assert_int_equal(world->outcome, OUTCOME_VICTORY);
    world_free(world);
}

TEST(it_shoots_a_target_that_holds_a_key)
{
    World *world =
        world_of("[enemy safe]\nlike: dummy\nhealth: 20\ndrops: gold-key\n\nV = safe\n#V....>.L.X",
                 RULES_MODERN);
    let_play(world, MANNER_DIRECT, MINUTE);
    assert_int_equal(world->outcome, OUTCOME_EXIT);
    world_free(world);
}

// The best of the slot's four is neither the one in hand nor the next.
TEST(it_steps_through_a_slot_to_the_best_weapon)
{
    World *world = world_of("[weapon magnum]\nlike: pistol\ndamage: x4\n\n"
                            "[weapon popgun]\nlike: pistol\ndamage: 1\n\n"
                            "[weapon peashooter]\nlike: popgun\n\n"
                            "#>.....g.X\n",
                            RULES_MODERN);
    Inventory *inventory = &world->player.inventory;
    for (int weapon = content_count(content_base(), DEF_WEAPON);
         weapon < content_count(world->content, DEF_WEAPON); weapon++)
        inventory->arsenal |= 1U << (weapon - RANKED_WEAPONS);
    Watched watched = let_play(world, MANNER_DIRECT, MINUTE);
    assert_int_equal(world->found.kills, 1);
    assert_true(attacks_with(&watched, world, "magnum") > 0);
    assert_int_equal(attacks_with(&watched, world, "pistol") +
                         attacks_with(&watched, world, "popgun") +
                         attacks_with(&watched, world, "peashooter"),
                     0);
    world_free(world);
}

TEST(it_fetches_a_defined_weapon_of_any_sort_with_its_rounds_and_kills_with_it)
{
    static const char *const weapons[] = {
        "like: knife\ndamage: 40 to 60",
        "like: pistol\nautomatic: yes",
        "like: shotgun\nspread: 20 degrees\nrange: 3 tiles",
        "like: rifle",
        "like: rocket-launcher",
        "like: rocket-launcher\nprojectile: needle",
    };
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        char map[512];
        snprintf(map, sizeof map,
                 "[ammunition bolts]\nmost: 30\n\n"
                 "[weapon novelty]\n%s\nammunition: bolts\n\n"
                 "[item novelty]\ngives: novelty\n\n"
                 "[item quiver]\nammunition: 20 bolts\n\n"
                 "V = novelty\nI = quiver\nG = guard east\n"
                 "##################\n"
                 "#I.V.>D..........#\n"
                 "#######.......G..X\n"
                 "#######..........#\n"
                 "##################\n",
                 weapons[i]);
        World *world = world_of(map, RULES_MODERN);
        world->player.inventory.rounds[RANKED_AMMUNITION] = 0;
        Watched watched = let_play(world, MANNER_THOROUGH, MINUTE);
        if (world->outcome != OUTCOME_EXIT || world->found.kills != 1 ||
            attacks_with(&watched, world, "novelty") == 0)
            fail_msg("it did not win with a weapon that is %s", weapons[i]);
        world_free(world);
    }
}

TEST(it_opens_a_cracked_wall_with_a_defined_explosive)
{
    static const char *const definitions[] = {
        "[item bomb]\nlike: drum\nexplodes: keg\n\n",

        "[projectile shell]\nlike: grenade\nspeed: 6 tiles a second\n\n"
        "[weapon mortar]\nlike: grenade-launcher\nprojectile: shell\n\n"
        "[item bomb]\ngives: mortar\nammunition: 1 grenades\n\n",
    };
    for (int i = 0; i < COUNT_OF(definitions); i++) {
        char map[512];
        snprintf(map, sizeof map,
                 "%sV = bomb\n"
                 "#............###\n"
                 "#..........>VZ.X\n"
                 "#............###\n",
                 definitions[i]);
        World *world = world_of(map, RULES_MODERN);
        assert_int_equal(let_play(world, MANNER_DIRECT, MINUTE).health_lost, 0);
        assert_int_equal(world->outcome, OUTCOME_EXIT);
        world_free(world);
    }
}

TEST(it_leaves_a_cure_that_it_is_too_healthy_to_take)
{
    for (int health = 20; health <= 50; health += 30) {
        World *world = world_of(
            "[item tonic]\nheals: 40\nonly-below: 30\n\nV = tonic\n#V......>..X", RULES_MODERN);
        world->player.inventory.health = health;
        let_play(world, MANNER_DIRECT, MINUTE);
        assert_int_equal(world->player.inventory.health, health < 30 ? health + 40 : health);
        assert_int_equal(world->clock_tics > TICS_PER_SECOND, health < 30);
        world_free(world);
    }
}

TEST(it_keeps_going_in_any_world)
{
    Random random = {9};
    for (int i = 0; i < 40; i++) {
        Level level = random_level(&random, 24);
        World *world = world_of_level(
            &level, (Setup){.rules = i % 2 ? RULES_MODERN : RULES_CLASSIC, .step_tics = 1});
        assert_true(let_play(world, i / 2 % 2, 500).sharpest_turn <= BOT_MOST_TURN);
        world_free(world);
        level_free(&level);
    }
}

// Returns whether it finished; and if thorough, with as much as the checker says that it can.
static bool wins_scripted(const Level *level, const Prospects *prospects, Manner manner)
{
    Error error;
    Setup setup = {.rules = RULES_MODERN, .difficulty = 1, .step_tics = 1};
    World *world = world_create(level, setup, inventory_of_new_game(level->content), &error);
    require_ok(world, error);
    Bot *bot = bot_create(world, manner, 1);
    require(bot && bot_study(bot, level, world));
    while (world->clock_tics < MINUTE && world->outcome == OUTCOME_NONE)
        world_step(world, bot_command(bot, world), NULL);
    bool wins = world->outcome == OUTCOME_EXIT &&
                (manner != MANNER_THOROUGH ||
                 world->found.kills + world->found.treasure >=
                     max_int(prospects->most[GOAL_KILLS], prospects->most[GOAL_TREASURE]));
    bot_free(bot);
    world_free(world);
    return wins;
}

// It loses a few, as it has none of the checker's tricks with kegs, pushwalls and doorways.
TEST(it_follows_the_checker_through_triggers)
{
    const char *asked = getenv("IRONKEEP_BOT_MAPS");
    int maps = asked ? (int)strtol(asked, NULL, 10) : 24;
    int games = 0;
    int won = 0;
    for (int seed = 0; seed < maps; seed++) {
        Random random = {(uint64_t)seed};
        Buffer text = random_gated_map(&random, SCRIPT_EVERYTHING);
        Level level;
        Report report = {0};
        Error error;
        require_ok(text_map_parse(&level, buffer_bytes(&text), "random", NULL, &error) &&
                       check_level(&report, &level, RULES_MODERN, &error),
                   error);
        for (int i = 0; i < 2 && report.prospects[1].finishes == VERDICT_YES; i++, games++) {
            bool wins =
                wins_scripted(&level, &report.prospects[1], i ? MANNER_THOROUGH : MANNER_DIRECT);
            won += wins;
            if (!wins)
                printf("seed %d is lost by the %s bot\n%s", seed, i ? "thorough" : "direct",
                       (char *)text.data);
        }
        report_free(&report);
        level_free(&level);
        buffer_free(&text);
    }
    print_message("it won %d of %d games\n", won, games);
    assert_true(games > maps / 2 && won >= games * 9 / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_follows_the_checker_through_triggers),
        cmocka_unit_test(it_walks_round_low_walls_and_shoots_over_them),
        cmocka_unit_test(a_thorough_bot_breaks_what_is_in_the_way_of_treasure),
        cmocka_unit_test(it_fetches_keys_in_the_order_that_the_locks_allow),
        cmocka_unit_test(it_takes_a_moment_to_react),
        cmocka_unit_test(it_does_not_see_behind_itself),
        cmocka_unit_test(it_goes_out_of_its_way_for_first_aid_only_when_hurt),
        cmocka_unit_test(only_a_thorough_bot_takes_secrets_and_the_secret_exit),
        cmocka_unit_test(it_opens_a_cracked_wall_from_a_safe_distance_with_whatever_it_has),
        cmocka_unit_test(it_fires_a_rocket_only_from_afar),
        cmocka_unit_test(it_hunts_a_defined_enemy_for_the_key_to_a_defined_lock),
        cmocka_unit_test(it_shoots_a_target_whose_death_wins),
        cmocka_unit_test(it_shoots_a_target_that_holds_a_key),
        cmocka_unit_test(it_steps_through_a_slot_to_the_best_weapon),
        cmocka_unit_test(it_fetches_a_defined_weapon_of_any_sort_with_its_rounds_and_kills_with_it),
        cmocka_unit_test(it_opens_a_cracked_wall_with_a_defined_explosive),
        cmocka_unit_test(it_leaves_a_cure_that_it_is_too_healthy_to_take),
        cmocka_unit_test(it_keeps_going_in_any_world),
    };
    return RUN_TESTS(tests);
}
