// The bestiary's names work in any map, cost nothing to one that uses none, and give way to its
// own.
#include <string.h>

#include "content/bestiary.h"
#include "content/typed.h"
#include "content/writer.h"
#include "formats/levels.h"
#include "formats/text/reader.h"
#include "formats/tiled/reader.h"

static const ActorDef *enemy_named(const Content *content, const char *name)
{
    int kind = content_find(content, DEF_ENEMY, name);
    return kind == NO_KIND ? NULL : actor_def(content, kind);
}

TEST(a_map_that_only_mentions_a_name_keeps_the_base)
{
    Level level =
        level_from_text("name: ram\n; a shieldman\n#>gX\n1,0 = named throne, placard \"lobber\"\n");
    assert_ptr_equal(level.content, content_base());
    level_free(&level);
}

TEST(a_map_gets_what_it_places_and_what_that_needs_and_no_more)
{
    Level level = level_from_text("#>..X\n2,0 = lobber west\n");
    assert_non_null(enemy_named(level.content, "lobber"));
    assert_int_not_equal(content_find(level.content, DEF_PROJECTILE, "embers"), NO_KIND);
    assert_int_equal(level.content->added, 3);
    level_free(&level);
}

TEST(a_class_in_tiled_places_one_too)
{
    static const char map[] =
        "{\"width\":4,\"height\":1,\"tilewidth\":32,\"tileheight\":32,\"orientation\":"
        "\"orthogonal\","
        "\"tilesets\":[],\"layers\":[{\"type\":\"objectgroup\",\"name\":\"o\",\"objects\":["
        "{\"id\":1,\"type\":\"start east\",\"x\":16,\"y\":16,\"point\":true},"
        "{\"id\":2,\"type\":\"shieldman west\",\"x\":80,\"y\":16,\"point\":true}]}]}";
    Level level;
    Error error;
    require_ok(tiled_level_parse(&level, bytes_of_text(map), "a.tmj", NULL, &error), error);
    assert_int_equal(level.thing_count, 1);
    assert_string_equal(content_name(level.content, DEF_ENEMY, level.things[0].kind), "shieldman");
    assert_int_equal(level.content->added, 1);
    level_free(&level);
}

TEST(a_maps_own_definition_of_a_name_wins)
{
    Level level = level_from_text("#>...X\n2,0 = ram\n3,0 = effigy\n4,0 = throne\n"
                                  "[enemy ram]\nlike: dog\n[item effigy]\n");
    assert_int_equal(enemy_named(level.content, "ram")->charge_speed, 0);
    assert_null(enemy_named(level.content, "effigy"));
    assert_int_not_equal(content_find(level.content, DEF_ITEM, "throne"), NO_KIND);
    level_free(&level);
}

TEST(a_paragraph_that_is_like_its_own_name_changes_ours)
{
    const Content *content = content_of("[enemy ram]\nlike: ram\nhealth: 7\n");
    assert_int_equal(enemy_named(content, "ram")->health[0], 7);
    assert_true(enemy_named(content, "ram")->charge_speed > 0);
    content_release(content);
}

TEST(a_slip_in_a_name_is_answered_with_the_name)
{
    Level level;
    Error error;
    assert_false(
        text_map_parse(&level, bytes_of_text("#>..X\n2,0 = shieldmann\n"), "a.map", NULL, &error));
    assert_non_null(strstr(error.text, "\"shieldman\""));
    assert_null(try_content("[use boss-atacks]\n", &error));
    assert_non_null(strstr(error.text, "boss-attacks"));
}

TEST(one_line_gives_the_lesser_bosses_their_attacks_under_a_maps_own_changes)
{
    Level level = level_from_text("[use boss-attacks]\n#>.WX\n[enemy warden]\nhealth: 7\n");
    const ActorDef *warden = enemy_named(level.content, "warden");
    assert_true(actor_has_sequence(warden, SEQUENCE_SECOND_ATTACK));
    assert_int_equal(warden->health[0], 7);
    level_free(&level);
}

// Until the first cue that can do harm.
static int warning_tics(const Phase *phases)
{
    int tics = 0;
    for (const Phase *phase = phases; phase->tics; phase++) {
        tics += phase->tics;
        if (phase->cue != CUE_NONE && phase->cue != CUE_AIM)
            break;
    }
    return tics;
}

TEST(every_attack_is_announced_half_a_second_ahead)
{
    Error error;
    const Content *content = bestiary_add_boss_attacks(content_bestiary(), &error);
    require_ok(content, error);
    int count = 0;
    for (int kind = 0; kind < content_count(content, DEF_ENEMY); kind++) {
        const ActorDef *def = actor_def(content, kind);
        if (!content_has(content, DEF_ENEMY, kind) ||
            (kind_is_in_base(DEF_ENEMY, kind) && !def->warns))
            continue;
        count++;
        assert_true(def->warns);
        for (Sequence attack = 0; attack < SEQUENCE_COUNT; attack++)
            if (sequence_is_attack(attack) && actor_has_sequence(def, attack))
                assert_true(warning_tics(def->sequences[attack]) >= TICS_PER_SECOND / 2);
    }
    assert_int_equal(count, 8 + 10 + 6);
    content_release(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_that_only_mentions_a_name_keeps_the_base),
        cmocka_unit_test(a_map_gets_what_it_places_and_what_that_needs_and_no_more),
        cmocka_unit_test(a_class_in_tiled_places_one_too),
        cmocka_unit_test(a_maps_own_definition_of_a_name_wins),
        cmocka_unit_test(a_paragraph_that_is_like_its_own_name_changes_ours),
        cmocka_unit_test(a_slip_in_a_name_is_answered_with_the_name),
        cmocka_unit_test(one_line_gives_the_lesser_bosses_their_attacks_under_a_maps_own_changes),
        cmocka_unit_test(every_attack_is_announced_half_a_second_ahead),
    };
    return RUN_TESTS(tests);
}
