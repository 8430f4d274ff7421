// Names and triggers as they are typed, converted, stored and hashed.
#include "levels.h"

#include <string.h>

#include "formats/text/reader.h"
#include "formats/text/writer.h"
#include "formats/tiled/reader.h"
#include "formats/tiled/writer.h"
#include "game/course.h"
#include "game/level_fields.h"
#include "game/level_hashes.h"
#include "random_script.h"

#define ROOM "##########\n#>......g#\n##########\n"

static Level level_with(const char *places)
{
    Buffer map = {0};
    buffer_print(&map, ROOM "%s\n", places);
    Level level = level_from_text((char *)map.data);
    buffer_free(&map);
    return level;
}

TEST(a_name_belongs_to_the_thing_of_its_own_phrase_or_else_to_the_tile)
{
    Level level = level_with("8,1 = named post\n7,1 = dog, named Post\n"
                             "5,1 = door, clip, named both, when used open both, when taken end");
    const Script *script = &level.script;
    Labels post = script_labels(script, word_list_find(&script->names, "POST", MATCH_AS_TYPED));
    assert_int_equal(post.end - post.first, 2);
    assert_true(!post.first[0].of_thing && post.first[0].index == 18);
    assert_true(post.first[1].of_thing && level.things[post.first[1].index].tile.x == 7);
    Labels both = script_labels(script, script->triggers[0].target);
    assert_int_equal(both.end - both.first, 2);
    assert_true(!script->triggers[0].of_things && script->triggers[1].of_things);
    assert_int_equal(script->triggers[1].place.line, 6);
    assert_int_equal(script->triggers[1].place.column, 52);
    level_free(&level);
}

TEST(each_way_of_typing_a_trigger_gives_the_same_level)
{
    static const char *const pairs[][2] = {
        {"switch, when used open gate", "Lever when pulled, then OPEN \"gate\""},
        {"door barred, named gate", "barred door named gate"},
        {"door barred, named gate", "door, named: gate, barred"},
        {"dog, named a, absent", "dog absent named a"},
        {"dog, named a, absent", "dog, named a absent"},
        {"dog, when hurt below 50% wake a", "dog when hurt under 50 percent wake up a"},
        {"when entered close a after 1.5 seconds every time",
         "when stepped on shut a, every time, after 1,5s"},
        {"when entered teleport a", "when entered teleport to a every time"},
        {"when all a killed turn-on a after 70 tics",
         "when all a are dead switch on A after 1 sec"},
        {"when started say \"Hi\"", "when started say \u201CHi\u201D ; a greeting"},
        {"when started music depths", "when started music depths.ogg"},
        {"juggernaut, when stage 2 stun a", "juggernaut when Stage 2, then STUN a"},
        {"light red, off", "light red off"},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Level levels[2];
        for (int way = 0; way < 2; way++) {
            Buffer place = {0};
            buffer_print(&place, "4,1 = %s", pairs[i][way]);
            levels[way] = level_with((char *)place.data);
            buffer_free(&place);
        }
        assert_same_level(&levels[0], &levels[1]);
        level_free(&levels[0]);
        level_free(&levels[1]);
    }
}

TEST(a_mistake_gets_its_place_and_the_nearest_word)
{
    static const char *const mistakes[][3] = {
        {"wehn used open a", ":4:7:", "did you mean \"when\""},
        {"swich", ":4:7:", "did you mean \"switch\""},
        {"when usde open a", ":4:12:", "did you mean \"used\""},
        {"when used opne a", ":4:17:", "did you mean \"open\""},
        {"when al a used open b", ":4:12:", "did you mean \"all\""},
        {"when all a entered open b", ":4:18:", "can follow \"all\""},
        {"when used", ":4:16:", "an action is missing"},
        {"when used open", ":4:21:", "a name is missing"},
        {"when used open after 2 seconds", ":4:22:", "a name is missing"},
        {"when used open north gate", ":4:28:", "no spaces"},
        {"when used open a and say \"b\"", ":4:24:", "one action"},
        {"when used open a afer 2 seconds", ":4:24:", "did you mean \"after\""},
        {"when used open a after 2 secnds", ":4:32:", "did you mean \"seconds\""},
        {"when used open a after 2", ":4:31:", "a unit of time is missing"},
        {"when used open a after -1 s", ":4:30:", "from 0 to 3600 seconds"},
        {"when used open a every tim", ":4:24:", "followed by \"time\""},
        {"when used say Hello", ":4:21:", "double quotes"},
        {"when hurt 50% end", ":4:17:", "\"below\""},
        {"when hurt below 0% end", ":4:23:", "from 1 to 100"},
        {"when used end 0", ":4:21:", "from 1 to 1000"},
        {"guard absnt", ":4:13:", "did you mean \"absent\""},
        {"named a, absent", ":4:16:", "must follow an enemy or item"},
        {"named north gate", ":4:19:", "no spaces"},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        Buffer map = {0};
        Level level;
        Error error = {"nothing was refused"};
        buffer_print(&map, ROOM "4,1 = %s\n", mistakes[i][0]);
        text_map_parse(&level, buffer_bytes(&map), "a.map", NULL, &error);
        assert_mentions(error.text, mistakes[i][2]);
        assert_mentions(error.text, mistakes[i][1]);
        buffer_free(&map);
    }
}

TEST(the_limit_of_triggers_is_exact)
{
    Buffer map = {0};
    buffer_print(&map, "x = when entered end\n");
    for (int i = 0; i < SCRIPT_MAX_TRIGGERS; i++)
        buffer_print(&map, "x%s", (i + 1) % 1000 ? "" : "\n");
    Level level = level_from_text((char *)map.data);
    assert_int_equal(level.script.trigger_count, SCRIPT_MAX_TRIGGERS);
    level_free(&level);
    Error error;
    buffer_print(&map, "0,0 = when started end\n");
    assert_false(text_map_parse(&level, buffer_bytes(&map), "a.map", NULL, &error));
    assert_mentions(error.text, "more triggers than the limit of 65000");
    buffer_free(&map);
}

static void assert_plays_alike(const Level *level, Level *again)
{
    assert_same_level(level, again);
    assert_true(level_plays_like(level, again));
    assert_int_equal(level_course_hash(level, 2).layout, level_course_hash(again, 2).layout);
    level_free(again);
}

TEST(any_script_survives_being_stored_and_converted)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        Buffer map = random_scripted_map(&(Random){seed}, 9);
        Level level = level_from_text((char *)map.data);
        Level again;
        Error error;
        Buffer file = {0};
        level_pack(&file, &level);
        require_ok(level_unpack(&again, buffer_bytes(&file), &error), error);
        assert_plays_alike(&level, &again);
        file.size = 0;
        require_ok(text_map_write(&file, &level, &error), error);
        again = level_from_text((char *)file.data);
        assert_plays_alike(&level, &again);
        PhraseTable palette = {0};
        TiledForm form = {.palette = &palette, .sheet = "a.png", .as_json = seed % 2};
        file.size = 0;
        require_ok(tiled_map_write(&file, &level, form, &error) &&
                       tiled_level_parse(&again, buffer_bytes(&file), "a.tmx", NULL, &error),
                   error);
        assert_plays_alike(&level, &again);
        phrase_table_free(&palette);
        buffer_free(&file);
        buffer_free(&map);
        level_free(&level);
    }
}

TEST(in_tiled_a_reference_means_one_object_and_a_name_all_that_have_it)
{
    static const char map[] =
        "<map orientation='orthogonal' width='6' height='1' tilewidth='8' tileheight='8'>"
        "<objectgroup><object id='1' type='start east' x='4' y='4'/>"
        "<object id='2' type='switch' x='12' y='4'><properties>"
        "<property name='when 10' value='used wake foe'/>"
        "<property name='when 2 used spawn after 1 second' type='object' value='4'/>"
        "<property name='when 3 used say' value='Up; now'/>"
        "<property name='when 4 used teleport' type='object' value='5'/></properties></object>"
        "<object id='3' name='foe' type='dog east' x='20' y='4'/>"
        "<object id='4' name='foe' type='dog east' x='28' y='4'><properties>"
        "<property name='absent' type='bool' value='true'/></properties></object>"
        "<object id='5' name='roof' x='44' y='4'><point/></object></objectgroup></map>";
    Level typed = level_from_text(
        "name: a\n[map]\n>.....\n1,0 = switch, when used spawn object-4 after 1 second, "
        "when used say \"Up; now\", when used teleport roof, when used wake foe\n"
        "2,0 = dog east, named foe\n3,0 = dog east absent, named foe, named object-4\n"
        "5,0 = named roof\n");
    Level drawn;
    LevelNotes notes = {0};
    Error error;
    require_ok(tiled_level_parse(&drawn, bytes_of_text(map), "a.tmx", &notes, &error), error);
    assert_int_equal(notes.warning_count, 0);
    assert_plays_alike(&typed, &drawn);
    notes_free(&notes);
    level_free(&typed);
}

// Each block between fences is a whole map.
TEST(the_examples_of_the_manual_load_and_have_all_that_they_name)
{
    Buffer page;
    Error error;
    int examples = 0;
    require_ok(file_read(&page, source_path("docs/triggers.md").text, &error), error);
    for (char *start = (char *)page.data; (start = strstr(start, "```\n")); examples++) {
        start += strlen("```\n");
        char *end = strstr(start, "```\n");
        require(end);
        *end = '\0';
        Level level = level_from_text(start);
        assert_true(level.has_start && level.script.trigger_count > 0);
        for (int32_t name = 1; name <= level.script.names.count; name++)
            assert_true(script_labels(&level.script, name).first !=
                        script_labels(&level.script, name).end);
        level_free(&level);
        start = end + strlen("```\n");
    }
    assert_true(examples >= 4);
    buffer_free(&page);
}

TEST(rules_are_part_of_a_hash_and_a_course_and_words_are_not)
{
    enum { SAME, SAME_COURSE, OTHER };
    static const struct {
        const char *a, *b;
        int likeness;
    } pairs[] = {
        {"", "3,1 = named unused", SAME},
        {"3,1 = when entered say \"a\"", "3,1 = when entered say \"b\"", SAME},
        {"3,1 = when entered sound a", "3,1 = when entered sound b", SAME},
        {"3,1 = when entered music a", "3,1 = when entered music none", SAME},
        {"3,1 = door, named a, when used close a", "3,1 = door, named b, when used close b", SAME},
        {"", "3,1 = when entered say \"a\"", SAME_COURSE},
        {"", "3,1 = dog difficulty 0, when killed end", SAME_COURSE},
        {"3,1 = when entered end 2", "3,1 = when entered end 3", SAME_COURSE},
        {"", "3,1 = when entered end", OTHER},
        {"", "3,1 = hurts", OTHER},
        {"3,1 = door", "3,1 = door barred", OTHER},
        {"3,1 = dog", "3,1 = dog absent", OTHER},
        {"3,1 = when entered end", "3,1 = when entered end after 1 tic", OTHER},
        {"3,1 = when entered teleport a\n5,1 = named a",
         "3,1 = when entered teleport a\n6,1 = named a", OTHER},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Level a = level_with(pairs[i].a);
        Level b = level_with(pairs[i].b);
        assert_int_equal(level_hash(&a) == level_hash(&b), pairs[i].likeness == SAME);
        assert_int_equal(level_plays_like(&a, &b), pairs[i].likeness == SAME);
        assert_int_equal(level_course_hash(&a, 3).layout == level_course_hash(&b, 3).layout,
                         pairs[i].likeness != OTHER);
        level_free(&a);
        level_free(&b);
    }
}

TEST(end_leads_to_a_level_by_name_or_number_and_is_an_exit_of_the_course)
{
    static CourseMap course;
    Path folder = scratch_folder();
    scratch_file(&folder, "1-gate.map", bytes_of_text(">.\n0,0 = when started end 3-crypt\n"));
    scratch_file(&folder, "2-keep.map", bytes_of_text("next: none\n>.\n0,0 = when started end\n"));
    scratch_file(&folder, "3-crypt.map", bytes_of_text(">.\n0,0 = when started end 2\n"));
    Error error;
    LevelSet *set = level_set_open(folder.text, &error);
    Game *game = set ? game_start(set, 1, (Setup){RULES_MODERN, .step_tics = 1}, &error) : NULL;
    Scorecard card;
    require_ok(game && scorecard_start(&card, game, GOAL_CAMPAIGN, &error), error);
    course_map_of(&course, game, GOAL_CAMPAIGN);
    const int route[] = {1, 3, 2};
    for (int i = 0; i < COUNT_OF(route); i++) {
        require_ok(i == 0 || game_continue(game, &error), error);
        assert_int_equal(game->level_number, route[i]);
        game_step(game, (Command){0}, NULL);
        require_ok(scorecard_follow(&card, game, NULL, &error), error);
        assert_int_equal(scorecard_leg(&card)->exit, OUTCOME_EXIT);
        assert_int_equal(course_usual_next(&course.levels[route[i]]), i < 2 ? route[i + 1] : 0);
    }
    assert_int_equal(game->state, GAME_WON);
    assert_true(course_admits(&course, &card));
    assert_true(course.end_count == 1 && course.ends[0].level_number == 2);
    scorecard_free(&card);
    game_free(game);
    level_set_close(set);

    scratch_file(&folder, "1-gate.map", bytes_of_text(">.\n0,0 = when started end 3-crpyt\n"));
    assert_refused(folder.text, "1-gate.map:2:7:", "did you mean \"3-crypt\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_belongs_to_the_thing_of_its_own_phrase_or_else_to_the_tile),
        cmocka_unit_test(each_way_of_typing_a_trigger_gives_the_same_level),
        cmocka_unit_test(a_mistake_gets_its_place_and_the_nearest_word),
        cmocka_unit_test(the_limit_of_triggers_is_exact),
        cmocka_unit_test(any_script_survives_being_stored_and_converted),
        cmocka_unit_test(in_tiled_a_reference_means_one_object_and_a_name_all_that_have_it),
        cmocka_unit_test(the_examples_of_the_manual_load_and_have_all_that_they_name),
        cmocka_unit_test(rules_are_part_of_a_hash_and_a_course_and_words_are_not),
        cmocka_unit_test(end_leads_to_a_level_by_name_or_number_and_is_an_exit_of_the_course),
    };
    return RUN_TESTS(tests);
}
