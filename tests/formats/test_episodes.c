// Episodes, pages and kits in pack.txt, and what they do to a game.
#include "check/check.h"
#include "game/course.h"
#include "game/level_hashes.h"
#include "store/save.h"
#include "store/scores.h"
#include "support/kinds.h"

#define TWO_EPISODES                                                                               \
    "title: Trial\n"                                                                               \
    "[episode The Moat]\n"                                                                         \
    "[episode 2: The Keep]\n"                                                                      \
    "first-level: 3-hall\n"

static Path pack_with(const char *text)
{
    static const char *const names[] = {"1-gate.map", "2-moat.map", "3-hall.map", "4-roof.map"};
    Path folder = scratch_folder();
    for (int i = 0; i < COUNT_OF(names); i++)
        scratch_file(&folder, names[i], bytes_of_text("1,1 = shotgun\n#####\n#.<X#\n#####\n"));
    if (text)
        scratch_file(&folder, "pack.txt", bytes_of_text(text));
    return folder;
}

static LevelSet *open_set(const char *path)
{
    Error error;
    LevelSet *set = level_set_open(path, &error);
    require_ok(set, error);
    return set;
}

static Game *start(const LevelSet *set, int number)
{
    Error error;
    Game *game = game_start(set, number, (Setup){RULES_MODERN, .step_tics = 1}, &error);
    require_ok(game, error);
    return game;
}

// Takes the shotgun, turns round and throws the switch.
static void finish_level(Game *game)
{
    for (int i = 0; i < 400 && game->state == GAME_PLAYING; i++) {
        Error error;
        if (i == 0 || i == 5)
            require_ok(world_place_player(game->world, centre_of((Point){1 + i / 5, 1}), 0, &error),
                       error);
        game_step(game, (Command){.buttons = i > 5 && i % 2 ? BUTTON_USE : 0}, NULL);
    }
    assert_int_not_equal(game->state, GAME_PLAYING);
}

static void go_on(Game *game)
{
    Error error;
    assert_int_equal(game->state, GAME_LEVEL_DONE);
    require_ok(game_continue(game, &error), error);
}

static bool has_shotgun(const Game *game)
{
    return inventory_owns(&game->world->player.inventory, WEAPON("shotgun"));
}

static uint64_t hash_of(const LevelSet *set, int number)
{
    Game *game = start(set, number);
    uint64_t hash = level_hash(&game->level);
    game_free(game);
    return hash;
}

TEST(an_episode_ends_at_its_last_level_and_changes_no_other)
{
    LevelSet *set = open_set(pack_with(TWO_EPISODES).text);
    LevelSet *plain = open_set(pack_with(NULL).text);
    const Pack *pack = level_set_pack(set);
    assert_int_equal(pack->episode_count, 2);
    assert_string_equal(pack_episode(pack, 2)->name.text, "The Keep");
    assert_int_equal(level_set_pack(plain)->episode_count, 1);
    for (int number = 1; number <= 4; number++) {
        assert_int_equal(episode_of_level(pack, number), (number + 1) / 2);
        assert_int_equal(hash_of(set, number) == hash_of(plain, number), number != 2);
    }
    Game *game = start(set, 1);
    static CourseMap map;
    course_map_of(&map, game, GOAL_CAMPAIGN);
    assert_string_equal(map.course.name.text, "The Moat");
    assert_false(map.levels[3].reached);
    finish_level(game);
    go_on(game);
    assert_true(has_shotgun(game));
    finish_level(game);
    assert_int_equal(game->state, GAME_WON);
    game_free(game);
    level_set_close(set);
    level_set_close(plain);
}

TEST(whatever_leads_to_another_episodes_start_ends_the_game)
{
    static const char *const links[] = {"next: 3-hall", "1,1 = when started end 3"};
    for (int i = 0; i < COUNT_OF(links); i++) {
        Path folder = pack_with(TWO_EPISODES);
        Buffer map = {0};
        buffer_print(&map, "%s\n#####\n#.<X#\n#####\n", links[i]);
        scratch_file(&folder, "1-gate.map", buffer_bytes(&map));
        LevelSet *set = open_set(folder.text);
        Game *game = start(set, 1);
        finish_level(game);
        assert_int_equal(game->state, GAME_WON);
        game_free(game);
        level_set_close(set);
        buffer_free(&map);
    }
}

TEST(a_save_keeps_the_kit_the_pistol_starts_and_the_ending_without_the_pack)
{
    LevelSet *set = open_set(pack_with("[episode One]\nstarts-with: chaingun, 50 bullets\n"
                                       "lives: 1\npistol-start: yes\n"
                                       "[episode Two]\nfirst-level: 3\n")
                                 .text);
    Game *game = start(set, 3);
    assert_int_equal(game->entry.weapon, WEAPON("pistol"));
    game_free(game);
    game = start(set, 1);
    Error error;
    Path save = path_join(scratch_folder().text, "a.iksave");
    require_ok(save_write(save.text, game, (SaveLabel){.name = "a"}, &error), error);
    game_free(game);
    level_set_close(set);

    game = save_load(save.text, NULL, &error);
    require_ok(game, error);
    finish_level(game);
    assert_true(has_shotgun(game));
    game->world->player.inventory.score = 700;
    game->world->player.inventory.lives = 4;
    go_on(game);
    assert_false(has_shotgun(game));
    assert_int_equal(game->entry.weapon, WEAPON("chaingun"));
    assert_int_equal(game->entry.rounds[AMMUNITION("bullets")], 50);
    assert_int_equal(game->entry.score, 700);
    assert_int_equal(game->entry.lives, 4);
    finish_level(game);
    assert_int_equal(game->state, GAME_WON);
    game_free(game);
}

TEST(a_map_played_alone_has_its_episodes_kit_and_its_own_pages)
{
    Path folder = pack_with(TWO_EPISODES "health: 40\n[before 1]\nFirst\n[before 4-roof]\nLast\n");
    LevelSet *set = open_set(path_join(folder.text, "4-roof.map").text);
    Game *game = start(set, 1);
    const Pack *pack = level_set_pack(set);
    assert_int_equal(game->entry.health, 40);
    assert_int_equal(pack->page_count, 1);
    assert_string_equal(pack->pages[pack_find_page(pack, PAGE_BEFORE, 1, 0)].words.data, "Last");
    game_free(game);
    level_set_close(set);
}

TEST(pages_keep_their_words_and_fall_where_they_are_meant_to)
{
    static const struct {
        const char *text;
        PageTime time;
        int number;
        const char *words;
    } rows[] = {
        {"[opening]\nOne\ntwo.\n\n\nThree; four.", PAGE_OPENING, 1, "One two.\n\nThree; four."},
        {"[ending]\nHe said: 100%s\n; a remark\n#1", PAGE_ENDING, 1, "He said: 100%s #1"},
        {TWO_EPISODES "[ending]\ntext: a\\\nb", PAGE_ENDING, 2, "a\nb"},
        {TWO_EPISODES "[Ending the moat]\na\x1B[2J", PAGE_ENDING, 1, "a?[2J"},
        {"[ending]\na\n" TWO_EPISODES, PAGE_ENDING, 0, NULL}, // "title:" follows its words
        {"[page after level 2]\ntitle: T\na\n[item cup]\nheals: 1", PAGE_AFTER, 2, "a"},
        {"[story before 3-hall.map] ; x\nimage = a.png\na", PAGE_BEFORE, 3, "a"},
        {"[credits]\ntext:\nMusic: A B\nMaps: C", PAGE_CREDITS, 0, "Music: A B\nMaps: C"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Error error;
        LevelSet *set = level_set_open(pack_with(rows[i].text).text, &error);
        if (!rows[i].words) {
            assert_null(set);
            continue;
        }
        require_ok(set, error);
        const Pack *pack = level_set_pack(set);
        assert_int_equal(pack_find_page(pack, rows[i].time, rows[i].number, 0), 0);
        assert_string_equal(pack->pages[0].words.data, rows[i].words);
        level_set_close(set);
    }
}

TEST(a_mistake_is_named_with_its_line_and_column)
{
    static const char *const rows[][2] = {
        {"[episode A]\n[episode B]", ":2:1: this episode needs a \"first-level:\""},
        {"[episode A]\nfirst-level: 3-hal", ":2:14: \"3-hal\" is not a level's number"},
        {"[episode A]\nfirst: 3\n[episode B]\nfirst: 2", ":4:8: this is level 2, and the"},
        {"[episode A]\n\n  starts-with: pistl", ":3:16: starts-with: "},
        {"[episode A]\nauthor: B", ":2:1: \"author\" is a key of the whole pack"},
        {"starts-with: knife", ":1:1: \"starts-with\" belongs under [player]"},
        {"[episod A]", ":1:1: \"episod\" is not a heading; did you mean \"episode\"?"},
        {"[page intro-1]", ":1:1: a page's heading says when it is shown"},
        {"[before]", ":1:1: the heading needs a level"},
        {"[after 9]", ":1:8: there is no level 9"},
        {"[ending 2]", ":1:9: there is no episode 2"},
        {"[ending]\npictur: a", ":2:1: \"pictur\" is not a key of a page; did you mean"},
        {"[ending]\npicture: ../a", ":2:10: picture: \"../a\" leads outside"},
        {"[ending]\nWords\npicture: a", ":3:1: \"picture\" would be shown as part of the story"},
        {"[credits]\nMusic: A B", ":2:8: music: it takes one name"},
        {"title: A\ntitle: B", ":2:1: \"title\" was given on line 1 already"},
        {"secret-levels: 2, cellar", ":1:19: \"cellar\" is not a level's number"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Error error;
        LevelNotes notes = {0};
        assert_null(level_set_open_noted(pack_with(rows[i][0]).text, &notes, &error));
        assert_mentions(error.text, rows[i][1]);
        assert_int_equal(notes.fault.place.line, rows[i][1][1] - '0');
    }
}

TEST(check_reaches_every_episode_and_counts_its_tiles)
{
    LevelSet *set = open_set(pack_with(TWO_EPISODES).text);
    Error error;
    Campaign *campaign = campaign_open(set, RULES_MODERN, &error);
    for (int number = 1; number <= 4; number++) {
        CheckedLevel checked;
        require_ok(check_next_level(&checked, campaign, number, NULL, &error), error);
        assert_int_equal(checked.report.problem_count, 0);
        assert_int_equal(checked.report.reachable_tiles, 2);
        checked_level_free(&checked);
    }
    campaign_close(campaign);
    level_set_close(set);
}

TEST(each_episode_has_its_own_ten_scores)
{
    static Scores scores;
    LevelSet *set = open_set(pack_with(TWO_EPISODES).text);
    Identity maps = {.origin = origin_of(set)};
    ScoreTable first = score_table_of(&maps, level_set_pack(set), 1);
    ScoreTable second = score_table_of(&maps, level_set_pack(set), 2);
    scores_add(&scores, &second, &(Score){.maps = maps.origin, .points = 1, .level_number = 3});
    for (int i = 0; i < 12; i++)
        scores_add(&scores, &first,
                   &(Score){.maps = maps.origin, .points = 9 + i, .level_number = 2});
    assert_int_equal(scores.count, SCORES_PER_SET + 1);
    assert_int_equal(scores_place(&scores, &first, 5), 0);
    assert_int_equal(scores_place(&scores, &second, 5), 1);
    ScoreTable without_maps = score_table_of(&maps, NULL, 0);
    scores_add(&scores, &without_maps,
               &(Score){.maps = maps.origin, .points = 99, .level_number = 2});
    assert_int_equal(scores.count, SCORES_PER_SET + 2);
    level_set_close(set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_episode_ends_at_its_last_level_and_changes_no_other),
        cmocka_unit_test(whatever_leads_to_another_episodes_start_ends_the_game),
        cmocka_unit_test(a_save_keeps_the_kit_the_pistol_starts_and_the_ending_without_the_pack),
        cmocka_unit_test(a_map_played_alone_has_its_episodes_kit_and_its_own_pages),
        cmocka_unit_test(pages_keep_their_words_and_fall_where_they_are_meant_to),
        cmocka_unit_test(a_mistake_is_named_with_its_line_and_column),
        cmocka_unit_test(check_reaches_every_episode_and_counts_its_tiles),
        cmocka_unit_test(each_episode_has_its_own_ten_scores),
    };
    return RUN_TESTS(tests);
}
