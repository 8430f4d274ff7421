// Text maps as newcomers type them: each gives the level of its clean form, or a message that asks.
#include "levels.h"

#include <string.h>

#include "formats/phrases/map_keys.h"
#include "formats/phrases/spec_reader.h"
#include "formats/phrases/synonyms.h"
#include "formats/text/reader.h"

#define GRID "#######\n#>.g..X\n#.....#\n#######\n"

static Level read_map(const char *text, LevelNotes *notes)
{
    Level level;
    Error error;
    *notes = (LevelNotes){0};
    if (!text_map_parse(&level, bytes_of_text(text), "m.map", notes, &error))
        fail_msg("%s, in:\n%s", error.text, text);
    return level;
}

static void assert_reads_as(const char *typed, const char *clean)
{
    LevelNotes notes;
    Level expected = read_map(clean, &notes);
    notes_free(&notes);
    Level found = read_map(typed, &notes);
    if (notes.warning_count > 0)
        fail_msg("%s, in:\n%s", notes.warnings[0].text, typed);
    assert_same_level(&expected, &found);
    notes_free(&notes);
    level_free(&expected);
    level_free(&found);
}

// Each text of a pair follows `before`.
static void assert_pairs(const char *before, const char *const (*pairs)[2], int count)
{
    for (int i = 0; i < count; i++) {
        Buffer texts[2] = {{0}};
        for (int side = 0; side < 2; side++)
            buffer_print(&texts[side], "%s%s\n", before, pairs[i][side]);
        assert_reads_as((char *)texts[0].data, (char *)texts[1].data);
        buffer_free(&texts[0]);
        buffer_free(&texts[1]);
    }
}

TEST(ornaments_and_remarks_around_the_grid_are_no_rows)
{
    static const char *const typed[] = {
        "name: Vault\n-----------\n" GRID,
        "name: Vault\n-------\n" GRID,
        "name: Vault\n===========\n\n" GRID,
        "name: Vault\n\n~~~~~~~~~~~~\n\n" GRID "\n____________\n",
        "---\nname: Vault\n---\n" GRID,
        "Vault\n=====\n" GRID,
        "Vault\n-------\n\n" GRID "----------\n",
        "```text\nname: Vault\n" GRID "```\n",
        "name: Vault\n~~~\n" GRID "~~~\n",
        "### The vault\n#draft\n\nname: Vault\n" GRID "\n# the treasure room\n",
        "name: Vault\n" GRID "# par: 90\n[places]\n# a hoard\n",
        "Name = \u201CVault\u201D\nMap:\n" GRID "Places:\n",
        "name: Vault\t; why\n#######\n#>.g..X\n#\u2026..#\n#######\n",
    };
    for (int i = 0; i < COUNT_OF(typed); i++) {
        Buffer text = {0};
        buffer_print(&text, "%s2,2 = chest\n", typed[i]);
        assert_reads_as((char *)text.data, "name: Vault\n" GRID "2,2 = chest\n");
        buffer_free(&text);
    }
}

TEST(rows_that_only_look_like_ornaments_or_words_are_kept)
{
    static const struct {
        const char *text;
        int height;
    } cases[] = {
        {"name: Pen\n-----\n|>.X|\n-----\n", 3},
        {"name: Pen\n\n-------\n" GRID, 5},
        {"- = wall wood\nname: Pen\n---------\n" GRID, 5},
        {"#####\n#>..X\n\n-----\n\n#...#\n#####\n", 5},
        {"#######\n\n#> gate#\n\n# rat X\n\n#######\n", 4},
        {"[map]\ncrate\n#####\n#>..X\n", 3},
        {">....X\ncrates\n......\n", 3},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        LevelNotes notes;
        Level level = read_map(cases[i].text, &notes);
        assert_int_equal(level.height, cases[i].height);
        assert_int_equal(notes.warning_count, 0);
        notes_free(&notes);
        level_free(&level);
    }
}

TEST(values_take_units_and_other_spellings)
{
    static const char *const pairs[][2] = {
        {"par: 90 seconds", "par: 90"},
        {"Par time = 1m30s", "par: 90"},
        {"par: 1 min 30", "par: 90"},
        {"par: 1,5 minutes", "par: 90"},
        {"par: 1:30 min", "par: 90"},
        {"par: 1'30\"", "par: 90"},
        {"par: 90.00", "par: 90"},
        {"par: 2.25 s", "par: 2"},
        {"fog-distance: 9 tiles", "fog-distance: 9"},
        {"name:", ""},
        {"music: forge.mp3", "music: forge"},
        {"fog: none", "fog-distance: none"},
        {"wind: 0.5 tiles a second north east", "wind: 0.5 north-east"},
        {"wind: E 0.5", "wind: 0.5 east"},
        {"wind: 0.5 from the west", "wind: 0.5 east"},
        {"(1, 2) to (3, 2) = sky", "1,2..3,2 = sky"},
        {"1,2\u20133,2 = sky", "1,2..3,2 = sky"},
        {"1,2\u20263,2 = sky", "1,2..3,2 = sky"},
    };
    assert_pairs(GRID, pairs, COUNT_OF(pairs));
}

TEST(phrases_take_the_communitys_words)
{
    static const char *const pairs[][2] = {
        {"SS ambush", "trooper deaf"},
        {"Hans Grosse, ammo", "warden, clip"},
        {"guard, north, ambush, chest", "guard north deaf, chest"},
        {"guard south\u2013east", "guard south-east"},
        {"mecha hitler", "juggernaut"},
        {"guards north east standing", "guard north-east"},
        {"dog moving facing left", "dog patrol west"},
        {"first aid kit, medkits, grenade", "first-aid, first-aid, grenades"},
        {"secret wall brick", "pushwall brick"},
        {"secret exit", "secret-exit"},
        {"gold door north south", "door gold north-south"},
        {"door silver key", "door silver"},
        {"light red radius 3 tiles flickering", "light red radius 3 flicker"},
        {"turn south west", "turn south-west"},
        {"placard \u201CGo; now\u201D, sky", "placard \"Go; now\", sky"},
        {"placard \u201EGo\u201C", "placard \"Go\""},
        {"placard \"Go\u201D, sky", "placard \"Go\", sky"},
    };
    assert_pairs(GRID "2,2 = ", pairs, COUNT_OF(pairs));
    Level level = level_from_text(GRID "2,2 = placard \"Say \u201Cgo\u201D, twice\"");
    assert_string_equal(level.placards[0].text, "Say \u201Cgo\u201D, twice");
    level_free(&level);
}

TEST(every_synonym_means_what_its_row_says_and_is_in_the_reference)
{
    Buffer page;
    Error error;
    require_ok(file_read(&page, source_path("docs/map-format.md").text, &error), error);
    for (int i = 0; i < noun_synonyms.count; i++) {
        const Synonym *row = &noun_synonyms.rows[i];
        assert_false(spec_has_noun(content_base(), row->typed));
        bool needs_direction = strcmp(row->meaning, "turn") == 0;
        Buffer texts[2] = {{0}};
        buffer_print(&texts[0], GRID "2,2 = %s%s", row->typed, needs_direction ? " east" : "");
        buffer_print(&texts[1], "2,2 = %s%s\n" GRID, row->meaning, needs_direction ? " east" : "");
        if (strcmp(row->meaning, "start") != 0) // which would warn of the grid's own
            assert_reads_as((char *)texts[0].data, (char *)texts[1].data);
        buffer_free(&texts[0]);
        buffer_free(&texts[1]);
    }
    const Synonyms *tables[] = {&noun_synonyms, &thing_word_synonyms, &direction_synonyms,
                                &key_synonyms};
    for (int table = 0; table < COUNT_OF(tables); table++) {
        for (int i = 0; i < tables[table]->count; i++) {
            Buffer quoted = {0};
            buffer_print(&quoted, "`%s`", tables[table]->rows[i].typed);
            assert_mentions((char *)page.data, (char *)quoted.data);
            buffer_free(&quoted);
        }
    }
    buffer_free(&page);
}

TEST(lines_for_people_to_read_are_kept_in_the_notes)
{
    LevelNotes notes;
    Level level =
        read_map("Made by: A. Mapper, and \"friends\" ; us\nURL: https://example.org/a;b\n"
                 "description: One\ndescription: two.\nversion:\n" GRID,
                 &notes);
    assert_string_equal(notes_key_text(&notes, map_key_find("author")),
                        "A. Mapper, and \"friends\"");
    assert_string_equal(notes_key_text(&notes, map_key_find("website")), "https://example.org/a;b");
    assert_string_equal(notes_key_text(&notes, map_key_find("description")), "One two.");
    assert_null(notes_key_text(&notes, map_key_find("version")));
    assert_int_equal(notes.warning_count, 0);
    notes_free(&notes);
    level_free(&level);
}

TEST(what_could_be_meant_two_ways_is_asked_about)
{
    static const char *const cases[][3] = {
        {"par: 2.15\n" GRID, "m.map:1:6:", "did you mean 2:15?"},
        {"par: 1,5\n" GRID, "m.map:1:6:", "did you mean 1:30?"},
        {"par: 30 s 1 min\n" GRID, "m.map:1:6:", "like 90 or 1:30"},
        {"The Cellar\n" GRID, "m.map:1:1:", "\"name:\" before a title"},
        {"THE LOCKER\n\n" GRID, "m.map:1:1:", "\"name:\" before a title"},
        {GRID "made on a train\n", "m.map:5:1:", "';' before a remark"},
        {"#####\n#>..X  start room\n#####\n", "m.map:2:8:", "put a ';'"},
        {"#####\n#>..X <- the door\n#####\n", "m.map:2:10:", "put a ';'"},
        {GRID "# the end\n", "m.map:5:3:", "put a ';'"},
        {"1 #####\n2 #>..X\n3 #####\n", "m.map:1:1:", "numbered"},
        {"0: #####\n1: #>..X\n2: #####\n", "m.map:1:1:", "numbered"},
        {" 1\tname: A\n 2\t#####\n 3\t#>..X\n", "m.map:1:2:", "numbered"},
        {"0123456\n" GRID, "m.map:1:1:", "count the columns"},
        {GRID "3,2 guard\n", "m.map:5:4:", "'=' is missing"},
        {GRID "3,2; 4,2 = guard\n", "m.map:5:4:", "'=' is missing"},
        {GRID "Legend\n------\n", "m.map:5:1:", "';' before a remark"},
        {"#;#;#;#\n#;>;.;X\n", "m.map:1:1:", "nothing between"},
        {"{\\rtf1\\ansi #>X}", "m.map:1:1:", "plain text"},
        {GRID "2,2 = key", "m.map:5:7:", "\"gold-key\" or \"silver-key\""},
        {"G - guard\n" GRID, "m.map:1:2:", "'=' is missing"},
        {"author Me\n" GRID, "m.map:1:1:", "':' is missing"},
        {"'w' = wall wood\n" GRID, "m.map:1:1:", "one bare character"},
        {"theme: castle\n" GRID, "m.map:1:1:", "start it with ';'"},
        {"[map] #######\n#>..X\n", "m.map:1:1:", "line of its own"},
        {GRID "2,2 = guard north west south", "m.map:5:24:", "both north-west and south"},
        {GRID "2,2 = door gold silver", "m.map:5:17:", "one lock"},
        {GRID "2,2 = 3 guards", "m.map:5:7:", "no count"},
        {GRID "2,2 = mossy wall", "m.map:5:7:", "comes first"},
        {GRID "2,2 = guard sleepy", "m.map:5:13:", "\"deaf\""},
        {"#>\u2014X\n", "m.map:1:3:", "word processor"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level level;
        Error error;
        if (text_map_parse(&level, bytes_of_text(cases[i][0]), "m.map", NULL, &error))
            fail_msg("accepted:\n%s", cases[i][0]);
        assert_mentions(error.text, cases[i][1]);
        assert_mentions(error.text, cases[i][2]);
    }
}

TEST(what_is_valid_but_unlikely_is_a_warning)
{
    static const char *const cases[][2] = {
        {"par: 12.30\n" GRID, "did you mean 12:30?"},
        {"# # # #\n# > . X\n# # # #\n", "every other column is a space"},
        {"#,#,#,#\n#,>,.,X\n#,#,#,#\n", "every other column is a comma"},
        {"\t#####\n    #>..X\n\t#####\n", "tabs and some by spaces"},
        {GRID "2,2 = placard \"Go, sky", "never closed"},
        {GRID "2,2 = light # FF0000", "take out the space"},
        {GRID "2,2 = exit secret", "did you mean \"secret-exit\""},
        {"fog: #102030FF\n" GRID, "write six digits"},
        {"name: Pen\n---------\n#>..X\n", "rule under a title"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        LevelNotes notes;
        Level level = read_map(cases[i][0], &notes);
        require(notes.warning_count == 1);
        assert_mentions(notes.warnings[0].text, cases[i][1]);
        assert_int_not_equal(notes.warnings[0].place.line, 0);
        notes_free(&notes);
        level_free(&level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ornaments_and_remarks_around_the_grid_are_no_rows),
        cmocka_unit_test(rows_that_only_look_like_ornaments_or_words_are_kept),
        cmocka_unit_test(values_take_units_and_other_spellings),
        cmocka_unit_test(phrases_take_the_communitys_words),
        cmocka_unit_test(every_synonym_means_what_its_row_says_and_is_in_the_reference),
        cmocka_unit_test(lines_for_people_to_read_are_kept_in_the_notes),
        cmocka_unit_test(what_could_be_meant_two_ways_is_asked_about),
        cmocka_unit_test(what_is_valid_but_unlikely_is_a_warning),
    };
    return RUN_TESTS(tests);
}
