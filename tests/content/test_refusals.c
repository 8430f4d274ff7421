// Each mistake in definitions gets its place and its cause, and each limit its name.
#include <string.h>

#include "content/reader.h"
#include "content/typed.h"
#include "core/text/text.h"
#include "formats/levels.h"

#define ELITE "[enemy elite]\nlike: guard\n"
#define GUN "[weapon gun]\nlike: pistol\n"

static const char *const mistakes[][2] = {
    // Headings and lines.
    {"[enemy elite\n", "1:1: this heading has no closing ]"},
    {"[enemy elite] like: guard", "1:1: \"like: guard\" follows the heading"},
    {"[enemy]", "1:1: the heading needs a name, as in [enemy my-enemy]"},
    {"[player one]", "1:1: [player] takes no name"},
    {"\n [enemie elite]", "2:2: \"enemie\" is not a heading; did you mean \"enemy\"?"},
    {"[item 2nd]", "1:1: a name starts with a letter"},
    {"[item a/b]", "1:1: a name has only letters, digits and hyphens"},
    {"[item none]", "1:1: \"none\" cannot be a name"},
    {"[item aaaaaaaaaabbbbbbbbbbccccccccccdddddddddd]",
     "1:1: the name is longer than the limit of 39"},
    {"[item door]", "1:1: \"door\" has a meaning in maps already"},
    {"[item guard]", "1:1: \"guard\" is a kind of enemy already"},
    {"[enemy pistol]", "1:1: \"pistol\" is a kind of weapon already"},
    {"[weapon chest]", "1:1: \"chest\" is a kind of item already"},
    {ELITE "[enemy Elite]", "3:1: \"elite\" was defined on line 1 already"},
    {ELITE " helth: 75", "3:2: \"helth\" is not a key of any enemy; did you mean \"health\"?"},
    {ELITE "health 75", "3:1: a colon is missing after \"health\""},
    {ELITE "health: 75\nhp: 80", "4:1: \"health\" was given on line 3 already"},
    {ELITE "title: Elite\nhealth: 75", "4:1: \"health\" belongs to no definition, as line 3"},
    {"titel: A", "1:1: \"titel\" is not a key of a pack; did you mean \"title\"?"},
    {"My pack", "1:1: this is no \"key: value\""},

    // Names of other definitions.
    {"[enemy a]\nlike: gaurd",
     "2:7: like: \"gaurd\" is not a kind of enemy; did you mean \"guard\"?"},
    {"[enemy a]\nlike: pillar", "2:7: like: \"pillar\" is a kind of item, and a kind of enemy is"},
    {"[enemy a]\nlike: guard, dog", "2:12: like: it can be like only one kind"},
    {"[enemy a]\nlike:", "2:6: like: a name is missing here"},
    {"[enemy a]\nlike: a", "2:1: like: this goes round in a circle, from \"a\" back to \"a\""},
    {"[item a]\nlike: b\n[item b]\nlike: a", "4:1: like: this goes round in a circle, from \"b\""},
    {ELITE "also-called: big, dog", "3:14: \"dog\" is a kind of enemy already"},
    {ELITE "also-called: north", "3:14: \"north\" has a meaning in maps already"},
    {ELITE "letter: E\n[item a]\nletter: E", "5:9: this letter was given on line 3 already"},
    {ELITE "letter: EL", "3:9: letter: it must be one character"},

    // Values.
    {ELITE "health:", "3:8: health: its value is missing; \"none\" clears it"},
    {ELITE "health: lots", "3:9: health: \"lots\" is not a number"},
    {ELITE "health: 30001", "3:9: health: it must be from 0 to 30000"},
    {ELITE "health: 7.5", "3:9: health: 7.5 must be a whole number"},
    {ELITE "health: 1.000", "3:9: health: \"1.000\" must be a whole number; for thousands"},
    {ELITE "health: 1,200", "3:9: health: \"1,200\" could be thousands or a decimal"},
    {ELITE "health: 1,2,3,4", "3:9: health: put a space between the numbers"},
    {ELITE "health: 10 20", "health: give one number, or one for each of the 4 difficulties"},
    {ELITE "health: x9999", "3:9: health: once multiplied, it must be from 0 to 30000"},
    {ELITE "points: 5 each", "3:11: points: \"each\" is more than it takes"},
    {ELITE "speed: 100", "3:8: speed: it must be from 0 to 17.5 tiles a second"},
    {ELITE "speed: 0.0001", "3:8: speed: 0.0001 is so little that it would count as nothing"},
    {ELITE "reaction: 2", "3:11: reaction: is that 2 tics or 2 seconds?"},
    {ELITE "damage: 9 to 3", "3:9: damage: the lower number comes first"},
    {ELITE "damage: x200", "3:9: damage: it must come to between 0.01 and 100 times"},
    {ELITE "boss: maybe", "3:7: boss: it is \"yes\" or \"no\", not \"maybe\""},
    {ELITE "behaviour: gunner", "3:12: behaviour: \"gunner\" is not one of its words"},
    {ELITE "recolour: blue", "recolour: say which colour it becomes"},
    {ELITE "recolour: bleu red", "3:11: recolour: \"bleu\" is not a colour"},
    {ELITE "recolour: red blue, red blue, red blue, red blue, red blue", "at most 4 colours"},
    {ELITE "idle-sound: ../x", "3:13: idle-sound: \"../x\" leads outside"},
    {GUN "ammunition: none",
     "3:13: ammunition: it cannot be \"none\"; give a value such as \"bullets\""},
    {"[item a]\npoints: x2", "2:9: points: it has no value to multiply"},
    {"[item a]\nlight: 1 2", "light: it is a colour, or its red, green and blue"},
    {"[player]\nstarts-with: shotgun, 8", "starts-with: say which ammunition the 8 are"},

    // Sequences.
    {ELITE "attack: shoot", "3:9: attack: a phase starts with a picture"},
    {ELITE "attack: 1 for 5,\n ; then\n  2 for 5 shot",
     "5:11: attack: \"shot\" is not what a phase does"},
    {ELITE "attack: 1 20", "3:11: attack: \"for\" or a comma is missing before \"20\""},
    {ELITE "attack: 1 for 5 shoot 2", "3:23: attack: a comma is missing before \"2\""},
    {ELITE "attack: 1 for 5 cry", "3:17: attack: this sequence cannot have \"cry\""},
    {ELITE "attack: 1 shoot", "3:11: attack: \"shoot\" comes as a phase ends"},
    {ELITE "attack: 1 for 0", "3:15: attack: it must be from 1 to 30000 tics"},
    {ELITE "chase: 1 for 5, 2", "3:17: chase: this phase needs a time"},
    {ELITE "attack: 1 for 5 x1.5", "attack: a phase comes a whole number of times"},
    {ELITE "attack: 1 for 5 x31, 2 for 5", "3:22: attack: a sequence has at most 31 phases"},

    // Keys that would do nothing.
    {"[enemy a]\nlike: dummy\nspeed: 2", "3:1: \"speed\" would have no effect: it stands still"},
    {"[enemy a]\nlike: red-wraith\nhealth: 5", "3:1: \"health\" would have no effect: a drifter"},
    {"[enemy a]\nlike: red-wraith\ndrops: clip", "3:1: \"drops\" would have no effect"},
    {ELITE "attack: 1 for 5 shoot\nmissile: needle", "4:1: \"missile\" would have no effect"},
    {"[enemy dog]\nmarksman: yes", "2:1: \"marksman\" would have no effect"},
    {"[missile smoke]\nspeed: 2", "2:1: \"speed\" would have no effect: it does not fly"},
    {"[projectile keg]\nloft: 2", "2:1: \"loft\" would have no effect: it has no \"speed\""},
    {"[projectile dart]\nblast: 5\ndamage: 5", "3:1: \"damage\" would have no effect"},
    {"[item a]\ncover: 0.5", "2:1: \"cover\" would have no effect: cover must block the way too"},
    {"[item a]\nexplodes: keg", "2:1: \"explodes\" would have no effect: no shot can strike it"},
    {"[item clip]\nonly-below: 5", "2:1: \"only-below\" would have no effect"},
    {"[item a]\nflickers: yes", "2:1: \"flickers\" would have no effect: it gives no light"},
    {GUN "pellets: 5", "3:1: \"pellets\" would have no effect: say \"firing: pellets\""},
    {GUN "spread: 5", "3:1: \"spread\" would have no effect"},

    // What could not be played.
    {"[enemy a]\nhealth: 5", "1:1: enemy \"a\" needs a \"stand\" sequence; the easy way"},
    {ELITE "chase: none", "3:1: enemy \"elite\" needs a \"chase\" sequence"},
    {ELITE "health: 0 5 5 5", "3:1: enemy \"elite\": its health must be above 0"},
    {ELITE "attack: 1 for 5 launch", "enemy \"elite\": a phase says \"launch\", so it needs"},
    {"[enemy dart-thrower]\nprojectile: none",
     "2:1: enemy \"dart-thrower\": a phase says \"fire\""},
    {ELITE "missile: smoke", "3:1: enemy \"elite\": its missile needs a speed"},
    {ELITE "drops: pillar", "3:1: enemy \"elite\": it cannot drop an item that blocks"},
    {"\n[item used-clip]\nlike: urn", "2:1: enemy \"guard\": it cannot drop an item that blocks"},
    {ELITE "drops-first: clip", "3:1: enemy \"elite\": \"drops-first\" must be an item that gives"},
    {ELITE "becomes: dummy", "3:1: enemy \"elite\": it can only become an enemy that fights"},
    {ELITE "becomes: elite", "3:1: enemy \"elite\": \"becomes\" goes round in a circle"},
    {ELITE "death: 4\nbecomes: dog", "4:1: enemy \"elite\": to become another, it must"},
    {ELITE "death: 4\nwins: yes", "4:1: enemy \"elite\": to win by its death, it needs"},
    {"[item urn]\nlooks-like: urn", "2:1: item \"urn\": what it looks like goes round in a circle"},
    {"[missile rocket]\ntrail: none", "missile \"rocket\": a phase says \"trail\", so it needs"},
    {"[missile needle]\nbursts-into: needle",
     "2:1: missile \"needle\": what it leaves behind needs"},
    {"[item urn]\nheals: 5", "item \"urn\": an item that blocks the way could never be picked up"},
    {"[item crate]\nexplodes: dart", "2:1: item \"crate\": what it explodes as needs a \"blast\""},
    {"[weapon knife]\nfiring: formula", "2:1: weapon \"knife\": it comes to hand when all else"},
    {GUN "firing: projectile", "weapon \"gun\": it needs a \"projectile\" to launch"},
    {GUN "firing: pellets", "weapon \"gun\": pellets and bullets need a damage of their own"},
    {"[player]\nghost: dummy", "2:1: player \"player\": its \"ghost\" must be an enemy that walks"},
};

static void assert_text_refused(const char *text, const char *part)
{
    Error error;
    if (try_content(text, &error))
        fail_msg("this was not refused:\n%.200s", text);
    assert_mentions(error.text, "pack.txt:");
    assert_mentions(error.text, part);
}

TEST(each_mistake_has_its_place_and_cause)
{
    for (int i = 0; i < COUNT_OF(mistakes); i++)
        assert_text_refused(mistakes[i][0], mistakes[i][1]);
}

TEST(a_mistake_in_a_map_has_that_file_s_line)
{
    Path folder = scratch_folder();
    Path map = scratch_file(&folder, "1.map", bytes_of_text("#>X\n\n" ELITE "drops: silver-kye\n"));
    assert_refused(map.text, "1.map:5:8: drops:", "did you mean \"silver-key\"?");
    scratch_file(&folder, "1.map", bytes_of_text("#>X\n\n" GUN));
    scratch_file(&folder, "2.map", bytes_of_text("#>X\n"));
    assert_refused(folder.text, "1.map", "[weapon gun] can be carried to other levels");
}

TEST(stored_text_holds_nothing_else_and_is_as_sound_as_any)
{
    static const char *const cases[][2] = {
        {"[spell a]\n", "definitions:1:1: this is no definition; a later release may read it"},
        {"[enemy red-wraith]\nhealth: 5\n", "definitions:2:1: enemy \"red-wraith\": a drifter"},
        {"[item puddle]\ncover: 1\n", "definitions:2:1: item \"puddle\": cover must block"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(content_read_stored(content_base(), cases[i][0], &error));
        assert_mentions(error.text, cases[i][1]);
    }
}

// Each is like the next, and the last is like `last`.
static Buffer chain_of(const char *type, int count, const char *last, int other_names)
{
    Buffer text = {0};
    for (int i = 1; i <= count; i++) {
        buffer_print(&text, "[%s k%d]\n", type, i);
        for (int name = 0; name < other_names; name++)
            buffer_print(&text, "%s n%d-%c,\n", name ? "" : "also-called:", i, 'a' + name);
        if (i < count)
            buffer_print(&text, "like: k%d\n", i + 1);
    }
    buffer_print(&text, "like: %s\n", last);
    require(!text.failed);
    return text;
}

TEST(the_most_definitions_load_in_one_chain_of_like)
{
    Buffer text = chain_of("enemy", MOST_DEFINITIONS, "trooper", 1);
    const Content *content = content_of((char *)text.data);
    int first = content_find(content, DEF_ENEMY, "k1");
    assert_int_equal(actor_def(content, first)->health[0], 100);
    assert_int_equal(content_find_other_name(content, DEF_ENEMY, "N1 A"), first);
    Buffer stored = written(content);
    Error error;
    const Content *again = content_read_stored(content_base(), (char *)stored.data, &error);
    require_ok(again, error);
    assert_same_content(content, again);
    content_release(again);
    content_release(content);
    buffer_free(&stored);
    buffer_free(&text);
}

TEST(past_a_limit_it_is_named)
{
    static const struct {
        const char *type;
        int count;
        const char *last;
        int other_names;
        const char *message;
    } cases[] = {
        {"item", MOST_DEFINITIONS + 1, "urn", 0, "more definitions than the limit of 4096"},
        {"item", 50000, "urn", 0, "more definitions than the limit of 4096"},
        {"item", MOST_DEFINITIONS, "k1", 0, "goes round in a circle"},
        {"item", MOST_DEFINITIONS, "urn", 2, "more names than the limit of 8192"},
        {"weapon", 57, "pistol", 0, "more kinds of weapon than the limit of 64"},
        {"ammunition", 12, "shells", 0, "more kinds of ammunition than the limit of 16"},
        {"lock", 13, "gold", 0, "more kinds of lock than the limit of 15"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Buffer text = chain_of(cases[i].type, cases[i].count, cases[i].last, cases[i].other_names);
        assert_text_refused((char *)text.data, cases[i].message);
        buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_has_its_place_and_cause),
        cmocka_unit_test(a_mistake_in_a_map_has_that_file_s_line),
        cmocka_unit_test(stored_text_holds_nothing_else_and_is_as_sound_as_any),
        cmocka_unit_test(the_most_definitions_load_in_one_chain_of_like),
        cmocka_unit_test(past_a_limit_it_is_named),
    };
    return RUN_TESTS(tests);
}
