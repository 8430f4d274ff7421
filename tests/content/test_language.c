// What definitions mean, however they are typed and wherever they stand.
#include <string.h>

#include "content/typed.h"
#include "formats/levels.h"
#include "formats/text/comments.h"
#include "formats/text/writer.h"
#include "support/kinds.h"

#define ELITE "[enemy elite]\nlike: guard\n"

static const void *named(const Content *content, DefType type, const char *name)
{
    int kind = content_find(content, type, name);
    require(kind != NO_KIND);
    return content_definition(content, type, kind);
}

static void assert_same_meaning(const char *plain, const char *typed)
{
    const Content *expected = content_of(plain);
    const Content *found = content_of(typed);
    Buffer texts[] = {written(expected), written(found)};
    if (strcmp((char *)texts[0].data, (char *)texts[1].data) != 0)
        fail_msg("%s\ngives\n%s\nand not\n%s", typed, texts[1].data, texts[0].data);
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    content_release(expected);
    content_release(found);
}

TEST(the_first_examples_of_the_manual)
{
    const Content *content =
        content_of("title: Moss Castle\nauthor: (your name)\nversion: 1.0\n\n" ELITE
                   "health: 75\nrecolour: blue red\ndrops: silver-key\n\n"
                   "[item statue]\nlike: pillar\n\n"
                   "[weapon magnum]\nlike: pistol\ndamage: x2\n");
    const ActorDef *elite = named(content, DEF_ENEMY, "elite");
    assert_true(elite->health[0] == 75 && elite->health[3] == 75 && elite->points == 100);
    assert_true(elite->drops == ITEM("silver-key") && elite->head.looks_like == ENEMY("guard"));
    assert_true(elite->head.recolour.count == 1 && elite->head.letter == 0);
    const ItemDef *statue = named(content, DEF_ITEM, "statue");
    assert_true(statue->blocks && statue->cover == item_def(content, ITEM("pillar"))->cover);
    const WeaponDef *magnum = named(content, DEF_WEAPON, "magnum");
    assert_true(magnum->slot == 2 && magnum->damage.percent == 200);
    const ItemDef *pickup = named(content, DEF_ITEM, "magnum");
    assert_ptr_equal(weapon_def(content, pickup->gives), magnum);
    assert_true(pickup->rounds.count == 6 && pickup->rounds.ammunition == AMMUNITION("bullets"));
    content_release(content);
}

TEST(however_it_is_typed)
{
    static const char *const ways[] = {
        "[ENEMY Elite]\nLIKE: GUARD\nHealth = 50\nDROPS: Silver Key\n",
        "  [ enemy: elite ]  ; tough\r\n\tlike = guard\r\n\r\n\thealth=x2\r\n drops : silver_key "
        "\r\n",
        "\xEF\xBB\xBF[enemy \u201Celite\u201D]\nlike: \u201Cguard\u201D\nhp: x 2\ndrop: "
        "\"silver-key\"",
        "[enemy \x93"
        "elite\x94]\nlike: soldier\nhealth: \xD7"
        "2\ndrops: silver\x96key\n",
        "[enemy elite]\nhealth: 2x // twice\ndrops: blue-key # the other\nlike: guard\n",
        ELITE
        "; a remark: this\n# and this\n#health: 9\n// health: 8\nhealth: 200%\ndrops: silverkey\n",
        ELITE "health: 50, 50, 50, 50\ndrops: silver-key\n\ntitle: After\n",
        ELITE "hit points: 50/50/50/50\ndrops: silver-key\n",
    };
    for (int i = 0; i < COUNT_OF(ways); i++)
        assert_same_meaning(ELITE "health: 50\ndrops: silver-key\n", ways[i]);
}

TEST(two_ways_to_say_one_thing)
{
    static const char *const pairs[][2] = {
        {ELITE "reaction: 35 to 70 tics", ELITE "reaction: 0.5-1s"},
        {ELITE "reaction: 35 to 70 tics", ELITE "reaction: 35 ticks .. 1 second"},
        {ELITE "speed: 2.5 tiles a second", ELITE "speed: 2,5"},
        {ELITE "damage: 6 to 13", ELITE "damage: 6..13"},
        {ELITE "damage: 0", ELITE "damage: none"},
        {ELITE "points: 0", ELITE "points: none"},
        {ELITE "damage: formula x1.5", ELITE "damage: *1.5"},
        {ELITE "attack: 1 for 10, 2 for 10 shoot, 3 for 10", ELITE "attack: x0.5"},
        {ELITE "attack: 1 for 35, 2 for 5 shoot, 2 for 5 shoot",
         ELITE "attack:\n  picture 1 for 0.5 seconds, ; aims\n  ; and then\n  2 for 5 shoot x2"},
        {ELITE "death: 1 for 5, 1", ELITE "death: 1 for 5"},
        {ELITE "also-called: big-man, 2nd", ELITE "also called: Big Man,\n \"2nd\""},
        {"[enemy guard]\nhealth: 50", "[enemy guard]\nlike: guard\nhealth: x2"},
        {"[player]\nstarts-with: 8 shells, shotgun", "[Player]\nstarts with: shotgun and 8 shells"},
        {"", "[enemy guard]\nhealth: 25\n"},

        // What follows from a key need not be said.
        {ELITE "projectile: dart\nattack: 1 for 20, 2 for 20 fire, 3 for 20",
         ELITE "projectile: dart"},
        {ELITE "missile: needle\nattack: 1 for 20, 2 for 20 launch, 3 for 20",
         ELITE "missile: needle"},
        {"[enemy surgeon]\nmissile: none\nprojectile: dart\nattack: 1 for 30, 2 for 10 fire",
         "[enemy surgeon]\nprojectile: dart"},
        {"[weapon rifle]\nfiring: projectile\nprojectile: dart\nspread: 0\ndamage: formula",
         "[weapon rifle]\nprojectile: dart"},
        {"[projectile rocket]\nblast: 360", "[projectile rocket]\ndamage: x2"},
        {"[item crate]\nblocks: no\ncover: none\nmaterial: stone", "[item crate]\nblocks: no"},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++)
        assert_same_meaning(pairs[i][0], pairs[i][1]);
}

TEST(like_copies_a_kind_as_the_whole_text_leaves_it)
{
    const Content *content = content_of("[enemy last]\nlike: first\nhealth: x2\nwins: no\n"
                                        "[enemy first]\nlike: surgeon\n"
                                        "[enemy surgeon]\nhealth: 10 20 30 40\ndrops: crown\n"
                                        "[weapon carbine]\nlike: rifle\nammunition: shells\n"
                                        "[item rifle]\nammunition: 20\n"
                                        "[weapon sword]\nlike: knife\n[item sword]\nlike: chest\n");
    const ActorDef *last = named(content, DEF_ENEMY, "last");
    const ActorDef *first = named(content, DEF_ENEMY, "first");
    assert_true(last->health[2] == 60 && last->drops == ITEM("crown") && !last->wins &&
                first->wins);
    const ItemDef *carbine = named(content, DEF_ITEM, "carbine");
    assert_true(carbine->rounds.count == 20 && carbine->rounds.ammunition == AMMUNITION("shells"));
    const ItemDef *sword = named(content, DEF_ITEM, "sword");
    assert_true(sword->gives == content_find(content, DEF_WEAPON, "sword") && sword->treasure);
    assert_int_equal(actor_def(content_base(), ENEMY("surgeon"))->health[2], 1550);
    content_release(content);
}

TEST(the_damage_of_a_thrower_goes_to_a_copy_of_what_it_throws)
{
    const Content *content = content_of("[weapon big]\nlike: rocket-launcher\ndamage: x2\n"
                                        "[weapon bigger]\nlike: big\ndamage: x2\n"
                                        "[enemy archer]\nlike: dart-thrower\ndamage: 5 to 9\n"
                                        "[enemy bombardier]\ndamage: x2\n"
                                        "[projectile rocket]\nblast: 100\n");
    const WeaponDef *big = named(content, DEF_WEAPON, "big");
    const WeaponDef *bigger = named(content, DEF_WEAPON, "bigger");
    const ActorDef *archer = named(content, DEF_ENEMY, "archer");
    assert_int_equal(projectile_def(content, big->projectile)->blast, 200);
    assert_int_equal(projectile_def(content, bigger->projectile)->blast, 400);
    assert_int_equal(projectile_def(content, PROJECTILE("rocket"))->blast, 100);
    assert_int_equal(projectile_def(content, archer->projectile)->damage.high, 9);
    int missile = actor_def(content, ENEMY("bombardier"))->missile;
    assert_int_equal(actor_def(content, missile)->damage.roll.high, 122);
    assert_int_equal(actor_def(content, missile)->head.looks_like, MISSILE("rocket"));
    assert_int_equal(actor_def(content, ENEMY("general"))->missile, MISSILE("rocket"));
    content_release(content);
}

#define GRID "#####\n#>..X\n#####\n"

TEST(a_definition_may_stand_anywhere_in_a_map)
{
    static const char *const maps[] = {
        "name: Yard\n" ELITE "health: 75\n\n" GRID "3,1 = elite west\n",
        ELITE "health: 75\nname: Yard\n" GRID "3,1 = Elite west\n",
        "name: Yard\n" GRID ELITE "# tough\nhealth: 75\n3,1 = elites west\n",
        GRID "3,1 = elite west\nname: Yard\n" ELITE "health: 75",
        "name: Yard\n" ELITE "health: 75\nE = elite west\n[map]\n#####\n#>.EX\n#####\n",
        "name: Yard\n" ELITE "health: 75\nletter: g\n#####\n#>.gX\n#####\n",
        "name: Yard\n" ELITE "health: 75\nalso-called: soldier\n" GRID "3,1 = soldier west\n",
    };
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Level level = level_from_text(maps[i]);
        assert_string_equal(level.name.text, "Yard");
        require(level.thing_count == 1 && level.height == 3);
        assert_int_equal(actor_def(level.content, level.things[0].kind)->health[0], 75);
        assert_int_equal(level.things[0].direction, WEST);
        level_free(&level);
    }
}

TEST(a_rewritten_map_keeps_its_definitions_and_their_comments)
{
    static const char map[] =
        "[lock red]\ncolour: #FF0000 ; as blood\n; Its key.\n[item red-key]\n"
        "like: gold-key\nunlocks: red\nsound: sounds/clink\n"
        "[weapon magnum]\nlike: pistol\n[item magnum]\nammunition: none\n" GRID
        "2,1 = red key, magnum\n3,1 = door red\n";
    Level level = level_from_text(map);
    Buffer text = {0};
    Error error;
    require_ok(text_map_write(&text, &level, &error) &&
                   text_comments_carry(&text, bytes_of_text(map), &error),
               error);
    Level again = level_from_text((char *)text.data);
    assert_same_content(level.content, again.content);
    assert_same_level(&level, &again);
    assert_mentions((char *)text.data, "; as blood\n; Its key.\n");
    assert_true(!strstr((char *)text.data, ";FF") && !strstr((char *)text.data, ";clink"));
    buffer_free(&text);
    level_free(&level);
    level_free(&again);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_examples_of_the_manual),
        cmocka_unit_test(however_it_is_typed),
        cmocka_unit_test(two_ways_to_say_one_thing),
        cmocka_unit_test(like_copies_a_kind_as_the_whole_text_leaves_it),
        cmocka_unit_test(the_damage_of_a_thrower_goes_to_a_copy_of_what_it_throws),
        cmocka_unit_test(a_definition_may_stand_anywhere_in_a_map),
        cmocka_unit_test(a_rewritten_map_keeps_its_definitions_and_their_comments),
    };
    return RUN_TESTS(tests);
}
