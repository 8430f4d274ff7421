// The records folder: damage, earlier versions of a course, and the first release's files.
#include <stdio.h>
#include <string.h>

#include "core/text/text.h"
#include "store/finished_runs.h"
#include "store/record_list.h"
#include "store/released_maps.h"
#include "store/routes.h"

static Records records;
static Error message;

static RecordTable table_of(const Track *track)
{
    Origin origin = origin_of(track->set);
    Identity identity = identity_of(track->home.text, &origin);
    RecordTable table;
    message.text[0] = '\0';
    record_table_open(&table, (RecordFolder){track->home.text, track->set}, &identity, &message);
    return table;
}

static int32_t present_tics(const RecordTable *table, int row)
{
    require(row < table->row_count);
    bool found = record_table_present(&records, table, &table->rows[row]);
    return found ? records.bests[CATEGORY_ANY].tics : 0;
}

static void overwrite(const Path *path, Bytes content)
{
    Error error;
    require_ok(file_write(path->text, content, &error), error);
}

// The end of a file's first chunk, where a cut leaves no checksum wrong.
static size_t end_of_first_chunk(const Buffer *file)
{
    Reader in = reader_at(buffer_bytes(file), 20);
    return 32 + read_u32(&in);
}

TEST(damaged_records_are_set_aside_and_rebuilt_from_the_replays)
{
    for (int damage = 0; damage < 4; damage++) {
        Path folder;
        Track track = track_on(secret_route, &folder);
        RUN(&track, GOAL_CAMPAIGN, 50, 40, 30);
        RUN(&track, GOAL_LEVEL, 5); // of another course
        RUN(&track, GOAL_CAMPAIGN, 60, 20, 60);
        Path path = records_path(track.home.text, &track.attempt->records.course);
        track_stop(&track);
        Buffer file = contents_of(path.text);
        const size_t sizes[] = {0, end_of_first_chunk(&file), file.size - 1, file.size};
        file.data[file.size / 2] ^= damage == 3;
        overwrite(&path, (Bytes){file.data, sizes[damage]});

        RUN(&track, GOAL_CAMPAIGN, 45, 45, 45);
        const Records *before = &track.attempt->before;
        assert_mentions(track.attempt->problem.text, "rebuilt from 2 replays");
        assert_true(before->bests[CATEGORY_ANY].tics == 120 && !track.attempt->beaten);
        assert_int_equal(best_possible_tics(&before->bests[CATEGORY_PACIFIST]), 100);
        RUN(&track, GOAL_CAMPAIGN, 10, 10, 10);
        assert_true(track.attempt->beaten && track.attempt->records.finishes == 4);

        Path aside;
        text_format(aside.text, sizeof aside.text, "%s.damaged", path.text);
        FileStatus status;
        assert_true(file_status(&status, aside.text) && status.size == (int64_t)sizes[damage]);
        buffer_free(&file);
        track_close(&track);
    }
}

TEST(records_that_are_damaged_during_a_run_count_it_once)
{
    Path folder;
    Track track = track_on(secret_route, &folder);
    RUN(&track, GOAL_LEVEL, 20);
    track_run(&track, GOAL_LEVEL, (const int[]){0});
    Path path = records_path(track.home.text, &track.attempt->records.course);
    overwrite(&path, (Bytes){0});
    track_leave(&track, 10);
    assert_true(track.attempt->beaten);
    require_ok(records_read(&records, path.text, &message), message);
    assert_true(records.finishes == 2 && records.bests[CATEGORY_ANY].tics == 10);
    track_close(&track);
}

TEST(a_later_releases_records_are_left_as_they_are)
{
    Path folder;
    Track track = track_on(secret_route, &folder);
    RUN(&track, GOAL_LEVEL, 20);
    Path path = records_path(track.home.text, &track.attempt->records.course);
    FileKind kind = {.version = 1000};
    memcpy(kind.signature, "IKREC\0\r\n", sizeof kind.signature);
    ChunkWriter later = chunks_begin(&kind);
    overwrite(&path, buffer_bytes(&later.bytes));
    RUN(&track, GOAL_LEVEL, 10);
    assert_mentions(track.attempt->problem.text, "later release");
    assert_false(track.attempt->beaten || attempt_end(track.attempt, track.game, &message));
    track.attempt = NULL;
    Buffer file = contents_of(path.text);
    assert_int_equal(file.size, later.bytes.size);
    buffer_free(&file);
    buffer_free(&later.bytes);
    track_close(&track);
}

TEST(a_bests_replay_is_found_under_any_name)
{
    Path folder;
    Path found;
    Track track = track_on(secret_route, &folder);
    RUN(&track, GOAL_LEVEL, 20);
    Path best = track.attempt->file.path;
    RUN(&track, GOAL_LEVEL, 30);
    const Records *now = &track.attempt->records;
    Path moved = scratch_file(&track.home, "replays/mine/PB!.IKRUN", (Bytes){0});
    require(file_rename(best.text, moved.text) &&
            file_rename(track.attempt->file.path.text, best.text));
    assert_true(best_find_replay(&found, track.home.text, &now->course, &now->bests[0]));
    assert_string_equal(found.text, moved.text);
    require(remove(moved.text) == 0);
    assert_false(best_find_replay(&found, track.home.text, &now->course, &now->bests[0]));
    track_close(&track);
}

TEST(an_edit_or_a_mend_makes_a_record_an_earlier_version_on_the_same_row)
{
    Path folder;
    Track track = track_on(secret_route, &folder);
    track_begin(&track, GOAL_CAMPAIGN, (Setup){RULES_MODERN >> 1, 1, .step_tics = 1});
    for (int level = 0; level < 3; level++)
        track_leave(&track, 10);
    RecordTable table = table_of(&track);
    assert_true(present_tics(&table, 0) == 0 && table.rows[0].versions->tics == 30);
    record_table_free(&table);

    RUN(&track, GOAL_CAMPAIGN, 20, 20, 20);
    assert_true(track.attempt->beaten);
    scratch_file(&folder, "5.map", bytes_of_text(ONE_EXIT));
    track_use_maps(&track, &folder);
    table = table_of(&track);
    assert_true(table.row_count == 1 && table.rows[0].version_count == 2);
    assert_int_equal(present_tics(&table, 0), 60);
    record_table_free(&table);

    scratch_file(&folder, "2.map", bytes_of_text("#>X.#\n"));
    track_use_maps(&track, &folder);
    table = table_of(&track);
    assert_true(present_tics(&table, 0) == 0 && table.rows[0].versions->tics == 60);
    assert_int_equal(record_table_latest_tics(&table, &records.course, CATEGORY_ANY), 60);
    record_table_free(&table);
    track_close(&track);
}

TEST(two_sets_of_one_name_have_a_row_each)
{
    Path first;
    Track track = track_on(secret_route, &first);
    RUN(&track, GOAL_CAMPAIGN, 20, 20, 20);
    Path second = path_join(scratch_folder().text, "maps");
    write_maps(&second, (const char *[]){secret_route[0], ONE_EXIT, "next: none\n" ONE_EXIT, NULL});
    track_use_maps(&track, &second);
    RUN(&track, GOAL_CAMPAIGN, 10, 10, 10);
    RecordTable table = table_of(&track);
    assert_true(table.row_count == 2 && present_tics(&table, 0) == 30 &&
                present_tics(&table, 1) == 60);
    record_table_free(&table);
    track_close(&track);
}

static void copy_old_folder(const Path *home, const char *name)
{
    Path from = path_join(source_path("tests/data/format-1/home").text, name);
    Path to = path_join(home->text, name);
    Listing names;
    require_ok(folder_list(&names, from.text, &message), message);
    for (int i = 0; i < names.count; i++) {
        Buffer file;
        if (file_read(&file, path_join(from.text, names.names[i]).text, &message))
            scratch_file(&to, names.names[i], buffer_bytes(&file));
        buffer_free(&file);
    }
    listing_free(&names);
}

static Track track_in_old_home(const char *maps)
{
    Track track = {.home = scratch_folder()};
    copy_old_folder(&track.home, "records");
    copy_old_folder(&track.home, "replays");
    Path folder = source_path(maps);
    track_use_maps(&track, &folder);
    return track;
}

// A hash of the courses and times in it, in any order.
static uint64_t sum_of_table(const RecordTable *table)
{
    uint64_t sum = 0;
    for (const RecordRow *row = table->rows; row < table->rows + table->row_count; row++)
        for (const RecordEntry *entry = row->versions; entry < row->versions + row->version_count;
             entry++)
            sum += hash_mix(entry->course.content + (uint64_t)entry->tics);
    return sum;
}

TEST(every_record_of_the_first_release_is_on_the_page)
{
    Track track = track_in_old_home("maps/campaign");
    RecordTable table = table_of(&track);
    assert_string_equal(message.text, "");
    Listing names;
    Path folder = records_folder(track.home.text);
    require_ok(folder_list(&names, folder.text, &message), message);
    uint64_t sum = 0;
    for (int i = 0; i < names.count; i++) {
        require(records_read(&records, path_join(folder.text, names.names[i]).text, &message));
        int32_t tics = records.bests[CATEGORY_ANY].tics;
        sum += tics ? hash_mix(records.course.content + (uint64_t)tics) : 0;
    }
    assert_int_equal(sum_of_table(&table), sum);
    int of_campaign = 0;
    for (int row = 0; row < table.row_count; row++) {
        const RecordEntry *entry = table.rows[row].versions;
        assert_int_not_equal(entry->end.exit, OUTCOME_NONE);
        assert_int_equal(present_tics(&table, row) > 0, entry->course.rules == RULES_CLASSIC);
        of_campaign += entry->origin.place == PLACE_CAMPAIGN;
    }
    assert_int_equal(of_campaign, 3);
    listing_free(&names);
    record_table_free(&table);
    track_close(&track);
}

TEST(the_first_releases_records_are_rebuilt_too)
{
    Track track = track_in_old_home("tests/data/format-1/maps/cellars");
    RecordTable table = table_of(&track);
    uint64_t sum = sum_of_table(&table);
    for (int i = 0; i < table.list.count; i++) {
        Path path = records_path(track.home.text, &table.list.entries[i].course);
        overwrite(&path, (Bytes){0});
    }
    record_table_free(&table);
    // That release hashed a whole campaign, with the floors that no replay has been to.
    table = table_of(&track);
    assert_mentions(message.text, "rebuilt when its maps are open");
    record_table_free(&table);
    Path campaign = source_path("tests/data/format-1/maps/campaign");
    track_use_maps(&track, &campaign);
    table = table_of(&track);
    assert_int_equal(sum_of_table(&table), sum);
    record_table_free(&table);
    track_close(&track);
}

TEST(a_first_release_best_of_an_unchanged_course_is_still_the_one_to_beat)
{
    Track track = track_in_old_home("tests/data/format-1/maps/cellars");
    Path old = path_join(track.home.text, "records/4803a3c2bddd01bf-3-0.ikrec");
    require_ok(records_read(&records, old.text, &message), message);
    Setup setup = {RULES_CLASSIC, records.course.difficulty, .step_tics = 1};
    for (int attempts = 0; attempts < 3; attempts++) {
        track_begin(&track, records.course.goal, setup);
        const Records *before = &track.attempt->before;
        assert_int_equal(before->bests[CATEGORY_ANY].tics, records.bests[CATEGORY_ANY].tics);
        assert_int_equal(before->attempts, records.attempts + attempts);
        track_play(&track, (Command){0}, 1);
    }
    track_close(&track);
}

TEST(runs_on_the_first_releases_maps_are_known_without_those_maps)
{
    static const struct {
        const char *file;
        uint32_t place;
    } runs[] = {{"runs/campaign0.ikrun", PLACE_CAMPAIGN},
                {"runs/range0.ikrun", PLACE_RANGE},
                {"trial.ikrun", PLACE_UNKNOWN}};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        Path path = path_join(source_path("tests/data/format-1").text, runs[i].file);
        Playback playback;
        require_ok(playback_load(&playback, path.text, NULL, &message), message);
        require_ok(playback_check(&playback, &message), message);
        assert_int_equal(released_place(&playback), runs[i].place);
        playback_close(&playback);
    }
}

TEST(a_released_floor_that_retunes_a_carried_weapon_is_no_longer_known)
{
    static const char *const headers[] = {"", "[weapon rocket-launcher]\ndamage: x9\n"};
    Buffer floor;
    Path original = source_path("tests/data/format-1/maps/campaign/01-gatehouse.map");
    require_ok(file_read(&floor, original.text, &message), message);
    for (int i = 0; i < COUNT_OF(headers); i++) {
        Path folder;
        Buffer map = {0};
        buffer_print(&map, "%s\n%s", (const char *)floor.data, headers[i]);
        Track track = track_on((const char *[]){(const char *)map.data, NULL}, &folder);
        track_begin(&track, GOAL_LEVEL, (Setup){RULES_MODERN, 1, .step_tics = 1});
        track_play(&track, (Command){0}, 1);
        Playback playback = {.game = track.game, .card = track.attempt->card};
        assert_int_equal(released_place(&playback), i ? PLACE_UNKNOWN : PLACE_CAMPAIGN);
        track_close(&track);
        buffer_free(&map);
    }
    buffer_free(&floor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaged_records_are_set_aside_and_rebuilt_from_the_replays),
        cmocka_unit_test(records_that_are_damaged_during_a_run_count_it_once),
        cmocka_unit_test(a_later_releases_records_are_left_as_they_are),
        cmocka_unit_test(a_bests_replay_is_found_under_any_name),
        cmocka_unit_test(an_edit_or_a_mend_makes_a_record_an_earlier_version_on_the_same_row),
        cmocka_unit_test(two_sets_of_one_name_have_a_row_each),
        cmocka_unit_test(every_record_of_the_first_release_is_on_the_page),
        cmocka_unit_test(the_first_releases_records_are_rebuilt_too),
        cmocka_unit_test(a_first_release_best_of_an_unchanged_course_is_still_the_one_to_beat),
        cmocka_unit_test(runs_on_the_first_releases_maps_are_known_without_those_maps),
        cmocka_unit_test(a_released_floor_that_retunes_a_carried_weapon_is_no_longer_known),
    };
    return RUN_TESTS(tests);
}
