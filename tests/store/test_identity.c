// Whose the first release's saves and scores are, which give only a name; and huge sets in a save.
#include <string.h>

#include "store/identity.h"
#include "store/save.h"
#include "support/support.h"

static Origin origin_at(const Path *folder)
{
    Error error;
    scratch_file(folder, "1.map", bytes_of_text("#>X\n"));
    LevelSet *set = level_set_open(folder->text, &error);
    require_ok(set, error);
    Origin origin = origin_of(set);
    level_set_close(set);
    return origin;
}

static void list_as_first_release(const Path *home, const Path *played, int count)
{
    Buffer list = {0};
    for (int i = 0; i < count; i++)
        buffer_print(&list, "%s\n", path_resolved(played[i].text).text);
    scratch_file(home, "known-maps.txt", buffer_bytes(&list));
    buffer_free(&list);
}

static Claim claim(const Path *home, const Origin *present, const char *name, uint32_t place)
{
    Identity identity = identity_of(home->text, present);
    return identity_claims(&identity, &(Origin){.name = name_of(name), .place = place});
}

TEST(a_name_goes_to_the_sets_that_the_first_release_played)
{
    Path home = scratch_folder();
    const Path folders[] = {path_join(home.text, "pack-v1.1"), path_join(home.text, "pack-v1.2")};
    Origin old = origin_at(&folders[0]);
    Origin new = origin_at(&folders[1]);
    list_as_first_release(&home, folders, 1);
    assert_int_equal(claim(&home, &old, "pack-v1", 0), CLAIM_SURE);
    assert_int_equal(claim(&home, &old, "other", 0), CLAIM_NONE);
    assert_int_equal(claim(&home, &new, "pack-v1", 0), CLAIM_NONE);
    assert_int_equal(claim(&home, &new, "pack-v1", old.place), CLAIM_NONE);

    list_as_first_release(&home, folders, 2);
    assert_int_equal(claim(&home, &old, "pack-v1", 0), CLAIM_BY_NAME);
    assert_int_equal(claim(&home, &old, "pack-v1", old.place), CLAIM_SURE);
    require(file_rename(folders[1].text, path_join(home.text, "gone").text));
    assert_int_equal(claim(&home, &old, "pack-v1", new.place), CLAIM_NONE);
}

TEST(a_name_follows_a_set_that_has_moved)
{
    Path home = scratch_folder();
    Path before = path_join(home.text, "before/cellars");
    Path after = path_join(home.text, "after/cellars");
    Origin old = origin_at(&before);
    list_as_first_release(&home, &before, 1);
    require(file_rename(path_folder(before.text).text, path_folder(after.text).text));
    Origin moved = origin_at(&after);
    assert_int_equal(claim(&home, &moved, "cellars", 0), CLAIM_BY_NAME);
    assert_int_equal(claim(&home, &moved, "cellars", old.place), CLAIM_BY_NAME);
}

TEST(the_name_campaign_means_the_bundled_one_unless_a_namesake_was_played)
{
    Path home = scratch_folder();
    const Path folders[] = {path_join(home.text, "usr/maps/campaign"),
                            path_join(home.text, "campaign")};
    Origin bundled = origin_at(&folders[0]);
    Origin own = origin_at(&folders[1]);
    bundled.place = PLACE_CAMPAIGN;
    assert_int_equal(claim(&home, &own, "campaign", 0), CLAIM_NONE);
    list_as_first_release(&home, folders, 1);
    assert_int_equal(claim(&home, &bundled, "campaign", 0), CLAIM_SURE);
    list_as_first_release(&home, folders, 2);
    assert_int_equal(claim(&home, &own, "campaign", 0), CLAIM_BY_NAME);
    assert_int_equal(claim(&home, &own, "campaign", PLACE_CAMPAIGN), CLAIM_NONE);
}

TEST(a_save_holds_the_floors_that_follow_two_of_the_largest)
{
    Path folder = scratch_folder();
    Buffer huge = {0};
    for (int i = 0; i < LEVEL_MAX_SIDE * LEVEL_MAX_SIDE; i++)
        buffer_print(&huge, "%c%s", i == LEVEL_MAX_SIDE + 1 ? '>' : '#',
                     (i + 1) % LEVEL_MAX_SIDE ? "" : "\n");
    scratch_file(&folder, "1.map", bytes_of_text("#>X\n"));
    scratch_file(&folder, "2.map", buffer_bytes(&huge));
    scratch_file(&folder, "3.map", buffer_bytes(&huge));
    scratch_file(&folder, "4.map", bytes_of_text("name: Last\n#>X\n"));
    buffer_free(&huge);

    Error error;
    Path path = path_join(folder.text, "first.iksave");
    LevelSet *set = level_set_open(folder.text, &error);
    Game *game = set ? game_start(set, 1, (Setup){RULES_MODERN, .step_tics = 1}, &error) : NULL;
    require_ok(game && save_write(path.text, game, (SaveLabel){.name = "First"}, &error), error);
    game_free(game);
    level_set_close(set);

    Level last;
    game = save_load(path.text, NULL, &error);
    require_ok(game && level_store_load(&last, game->levels, 4, &error), error);
    assert_string_equal(last.name.text, "Last");
    level_free(&last);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_goes_to_the_sets_that_the_first_release_played),
        cmocka_unit_test(a_name_follows_a_set_that_has_moved),
        cmocka_unit_test(the_name_campaign_means_the_bundled_one_unless_a_namesake_was_played),
        cmocka_unit_test(a_save_holds_the_floors_that_follow_two_of_the_largest),
    };
    return RUN_TESTS(tests);
}
