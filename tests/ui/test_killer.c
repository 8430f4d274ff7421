// The page after a death says what it was of.
#include "screens/driver.h"

#define HALL "#########\n#>.....1X\n#########\n"

// The player has 1 health, and stands still or holds the trigger.
static void assert_death(const char *map, bool fires, const char *words)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, map);
    app->play.game->world->player.inventory.health = 1;
    if (fires) {
        driver_walk(app, 40);
        driver_hold(app, "Left Ctrl", true);
    }
    for (int i = 0; i < 3000 && !screen_top(app)->kind->menu; i++)
        driver_play(app, 1);
    assert_page(app, "You died");
    assert_string_equal(screen_top(app)->menu.page.words, words);
    driver_close(app);
}

TEST(a_projectile_a_missile_or_a_fire_is_laid_at_the_door_of_whoever_sent_it)
{
    assert_death("1 = dart-thrower west\n" HALL, false, "Killed by a dart thrower's dart");
    assert_death("1 = surgeon west\n" HALL, false, "Killed by the surgeon");
    assert_death(
        "[projectile firepot]\nlike: firepot\ndamage: 0\n\n[legend]\n1 = lobber west\n[map]\n" HALL,
        false, "Killed by a lobber's fire");
}

TEST(a_blast_is_an_enemys_the_players_own_or_nobodys)
{
    assert_death("1 = keg-bearer west\n" HALL, false, "Killed by a keg bearer's blast");
    assert_death("1 = rocket-launcher\n#####\n#>1.X\n#####\n", true, "Killed by your own rocket");
    assert_death("1 = powder-keg\n#####\n#>.1X\n#####\n", true, "Killed by a blast");
}

TEST(a_floor_that_hurts_is_named)
{
    assert_death("1 = hurts 10\n#####\n#>11X\n#####\n", true, "Killed by the ground underfoot");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_projectile_a_missile_or_a_fire_is_laid_at_the_door_of_whoever_sent_it),
        cmocka_unit_test(a_blast_is_an_enemys_the_players_own_or_nobodys),
        cmocka_unit_test(a_floor_that_hurts_is_named),
    };
    return RUN_TESTS(tests);
}
