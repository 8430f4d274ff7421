// What was stored keeps its meaning when definitions are retuned and levels are added.
#include <stdio.h>
#include <string.h>

#include "core/text/text.h"
#include "frozen/frozen.h"
#include "game/level_hashes.h"
#include "sim/world_fields.h"
#include "store/routes.h"
#include "store/save.h"

#define RETUNE "[enemy warden]\nhealth: x2\n[enemy guard]\nspeed: x2\n[weapon pistol]\ndamage: x3\n"

static LevelSet *retuned;
static int files_tried;

static void open_retuned_campaign(void)
{
    Error error;
    Listing maps;
    Path folder = path_join(scratch_folder().text, "campaign");
    Path source = source_path("maps/campaign");
    require_ok(folder_list(&maps, source.text, &error), error);
    for (int i = 0; i < maps.count; i++) {
        if (!text_ends_any_case(maps.names[i], ".map"))
            continue;
        Buffer map = contents_of(path_join(source.text, maps.names[i]).text);
        scratch_file(&folder, maps.names[i], buffer_bytes(&map));
        buffer_free(&map);
    }
    listing_free(&maps);
    scratch_file(&folder, "99-added.map", bytes_of_text(ONE_EXIT));
    scratch_file(&folder, PACK_FILE_NAME, bytes_of_text(RETUNE));
    require_ok(retuned = level_set_open(folder.text, &error), error);
}

static void try_frozen_file(const char *relative)
{
    Error error;
    Path path = frozen_path(relative);
    if (frozen_set_for(relative) || strstr(relative, "/attempts/"))
        return;
    if (strstr(relative, ".ikrun")) {
        Playback playback;
        require_ok(playback_load(&playback, path.text, retuned, &error) &&
                       playback_check(&playback, &error),
                   error);
        assert_ptr_equal(playback.game->world->content, content_base());
        playback_close(&playback);
        files_tried++;
    } else if (strstr(relative, SAVE_EXTENSION)) {
        Game *game = save_load(path.text, retuned, &error);
        require_ok(game, error);
        assert_ptr_equal(game->world->content, content_base());
        game_free(game);
        files_tried++;
    }
}

TEST(the_first_release_s_files_keep_their_own_rules_beside_a_retuned_campaign)
{
    open_retuned_campaign();
    frozen_walk("", try_frozen_file);
    assert_true(files_tried > 100);
    level_set_close(retuned);
}

static void retune(Track *track, const Path *folder, const char *definitions)
{
    scratch_file(folder, PACK_FILE_NAME, bytes_of_text(definitions));
    track_use_maps(track, folder);
}

static RecordTable table_of(const Track *track)
{
    Origin origin = origin_of(track->set);
    Identity identity = identity_of(track->home.text, &origin);
    RecordTable table;
    Error message = {""};
    record_table_open(&table, (RecordFolder){track->home.text, track->set}, &identity, &message);
    assert_string_equal(message.text, "");
    return table;
}

static const char *const boss_last[] = {ONE_EXIT, "#>X#W\n", NULL};

TEST(a_retune_makes_a_new_version_only_of_the_courses_that_use_it)
{
    Path folder;
    Track track = track_on(boss_last, &folder);
    RUN(&track, GOAL_LEVEL, 5);
    RUN(&track, GOAL_CAMPAIGN, 20, 20);
    retune(&track, &folder, "[enemy warden]\nhealth: x2\n[enemy dog]\nhealth: 5\n");
    RecordTable table = table_of(&track);
    require(table.row_count == 2);
    for (int row = 0; row < table.row_count; row++) {
        static Records records;
        bool is_campaign = table.rows[row].versions->tics == 40;
        assert_true(is_campaign || table.rows[row].versions->tics == 5);
        assert_int_equal(record_table_present(&records, &table, &table.rows[row]), !is_campaign);
    }
    record_table_free(&table);

    RUN(&track, GOAL_CAMPAIGN, 30, 30);
    assert_true(track.attempt->beaten);
    track_stop(&track);
    table = table_of(&track);
    assert_true(table.row_count == 2 && table.rows[0].version_count == 2);
    assert_true(table.rows[0].versions[0].tics == 60 && table.rows[0].versions[1].tics == 40);
    record_table_free(&table);
    track_close(&track);
}

#define ELITE "[enemy elite]\nlike: guard\nhealth: 75\ndrops: red-key\n"
#define RED "[lock red]\n[item red-key]\nlike: gold-key\nunlocks: red\n"

static const char *const elite_map[] = {"#>X#..#\n4,0 = elite\n5,0 = door red\n", NULL};

static uint64_t course_with(const char *definitions)
{
    Error error;
    Level level;
    Path folder = scratch_folder();
    write_maps(&folder, elite_map);
    scratch_file(&folder, PACK_FILE_NAME, bytes_of_text(definitions));
    LevelSet *set = level_set_open(folder.text, &error);
    require_ok(set && level_set_load(&level, set, 1, &error), error);
    uint64_t hash = level_course_hash(&level, 1).layout + level_hash(&level);
    level_free(&level);
    level_set_close(set);
    return hash;
}

TEST(a_course_goes_by_the_rules_that_it_uses_and_not_by_their_order_or_looks)
{
    uint64_t plain = course_with(ELITE RED);
    assert_int_equal(course_with("[lock blue]\n[item jar]\n[enemy pup]\nlike: dog\n" RED ELITE),
                     plain);
    assert_int_equal(course_with(RED ELITE "recolour: blue red\nsize: 2\n"), plain);
    assert_int_not_equal(course_with(RED ELITE "points: 5\n"), plain);
    assert_int_not_equal(course_with(ELITE RED "points: 5\n"), plain);
    assert_int_not_equal(course_with(ELITE RED "[weapon pistol]\ndamage: x2\n"), plain);
}

TEST(a_run_verifies_with_its_pack_deleted)
{
    Error error;
    Path folder = path_join(scratch_folder().text, "maps");
    Track track = {.home = scratch_folder()};
    write_maps(&folder, elite_map);
    retune(&track, &folder, ELITE RED);
    RUN(&track, GOAL_CAMPAIGN, 20);
    track_close(&track);
    assert_int_equal(remove(path_join(folder.text, PACK_FILE_NAME).text), 0);

    Listing listing;
    Path replays = path_join(track.home.text, "replays");
    require_ok(folder_list(&listing, replays.text, &error), error);
    int verified = 0;
    for (int i = 0; i < listing.count; i++) {
        Playback playback;
        Path path = path_join(replays.text, listing.names[i]);
        if (!path_is_file(path.text))
            continue;
        verify_replay(&playback, &path);
        assert_int_equal(world_actors(playback.game->world)->hit_points, 75);
        playback_close(&playback);
        verified++;
    }
    assert_int_equal(verified, 1);
    listing_free(&listing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_release_s_files_keep_their_own_rules_beside_a_retuned_campaign),
        cmocka_unit_test(a_retune_makes_a_new_version_only_of_the_courses_that_use_it),
        cmocka_unit_test(a_course_goes_by_the_rules_that_it_uses_and_not_by_their_order_or_looks),
        cmocka_unit_test(a_run_verifies_with_its_pack_deleted),
    };
    return RUN_TESTS(tests);
}
