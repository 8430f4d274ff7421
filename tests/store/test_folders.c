// The lists of records and saves, and files that a later release has written.
#include <string.h>

#include "store/lss.h"
#include "store/slots.h"
#include "store/track.h"

static Path write_record(const Path *home, uint64_t content, int32_t tics, int64_t time)
{
    static Records records;
    Error error;
    records = (Records){.course = {content, .level_number = 1}, .attempts = 1};
    records.bests[CATEGORY_ANY].tics = tics;
    records.bests[CATEGORY_ANY].time = time;
    Path path = records_path(home->text, &records.course);
    require_ok(records_write(&records, path.text, &error), error);
    return path;
}

TEST(finished_courses_are_listed_latest_first_and_a_damaged_file_hides_none)
{
    Error error;
    RecordList list;
    Path home = scratch_folder();
    require_ok(record_list(&list, home.text, &error), error);
    assert_int_equal(list.count, 0);
    record_list_free(&list);

    write_record(&home, 1, 500, 10);
    write_record(&home, 2, 0, 0);
    write_record(&home, 3, 700, 20);
    scratch_file(&home, "records/0-spoilt.ikrec", bytes_of_text("spoilt"));
    scratch_file(&home, "records/notes.txt", bytes_of_text("mine"));
    assert_false(record_list(&list, home.text, &error));
    assert_mentions(error.text, "0-spoilt.ikrec");
    require(list.count == 2);
    assert_int_equal(list.entries[0].tics, 700);
    assert_int_equal(list.entries[1].course.content, 1);
    record_list_free(&list);
}

TEST(splits_hold_no_character_that_xml_forbids)
{
    static Records records = {.course.name = {"a\1b\xEF\xBF\xBE<"}};
    Buffer lss = {0};
    lss_write(&lss, &records, &(History){0}, CATEGORY_ANY);
    assert_mentions((const char *)lss.data, "<CategoryName>a?b?&lt;, ");
    buffer_free(&lss);
}

static void write_save(const Path *path)
{
    Error error;
    Game *game = trial_game(1, trial_setup(1));
    require_ok(save_write(path->text, game, (SaveLabel){"mine", .time = 5}, &error), error);
    game_free(game);
}

TEST(new_saves_take_free_slots_and_an_erased_one_is_used_again)
{
    Error error;
    Path folder = scratch_folder();
    Path first = slot_unused(folder.text);
    write_save(&first);
    Path second = slot_unused(folder.text);
    write_save(&second);
    SaveList list = {0};
    require_ok(save_list_add(&list, folder.text, SAVES_CAREFULLY, &error), error);
    require(list.count == 2);
    assert_string_equal(path_name(list.entries[0].path),
                        "slot-1.iksave"); // of one time, so by name
    save_list_free(&list);

    require_ok(file_remove(first.text, &error), error);
    assert_string_equal(slot_unused(folder.text).text, first.text);
    assert_false(file_remove(first.text, &error));
    assert_mentions(error.text, "slot-1.iksave: cannot be deleted");
}

// Writes the file again with that version, and with an empty chunk after so many of its own.
static void rewrite(const Path *path, uint32_t version, const char *tag, int after)
{
    Error error;
    Buffer file = contents_of(path->text);
    FileKind kind = {.version = UINT32_MAX};
    memcpy(kind.signature, file.data, sizeof kind.signature);
    ChunkReader in;
    require_ok(chunks_open(&in, buffer_bytes(&file), &kind, &error), error);
    kind.version = version;
    ChunkWriter out = chunks_begin(&kind);
    for (Chunk chunk; chunks_remain(&in);) {
        require_ok(chunk_read(&chunk, &in, &error), error);
        chunk_write(&out, chunk.tag, chunk.content);
        if (--after == 0 || (after > 0 && !chunks_remain(&in)))
            chunk_write(&out, tag, (Bytes){0});
    }
    require_ok(chunks_store(&out, path->text, &error), error);
    buffer_free(&file);
}

TEST(a_later_releases_save_loads_only_if_what_it_adds_is_optional)
{
    static const struct {
        uint32_t version;
        const char *tag;
        int after;
        const char *refusal;
    } saves[] = {
        {1, "note", 1, NULL},
        {1, "NEED", 1, "\"NEED\" chunk is out of place, or from a later release"},
        {99, "note", 1, "of format 99, from a later release"},
        {1, "note", INT32_MAX, "goes on past its end"},
    };
    Path path = path_join(scratch_folder().text, "later.iksave");
    for (int i = 0; i < COUNT_OF(saves); i++) {
        Error error;
        write_save(&path);
        rewrite(&path, saves[i].version, saves[i].tag, saves[i].after);
        Game *game = save_load(path.text, NULL, &error);
        assert_int_equal(game == NULL, saves[i].refusal != NULL);
        if (saves[i].refusal)
            assert_mentions(error.text, saves[i].refusal);
        game_free(game);
    }
}

TEST(records_with_more_categories_are_refused_so_that_none_is_dropped)
{
    static Records records;
    Error error;
    Path home = scratch_folder();
    Path path = write_record(&home, 1, 500, 10);
    rewrite(&path, 1, "BEST", 1 + CATEGORY_COUNT);
    assert_false(records_read(&records, path.text, &error));
    assert_mentions(error.text, "categories from a later release");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finished_courses_are_listed_latest_first_and_a_damaged_file_hides_none),
        cmocka_unit_test(splits_hold_no_character_that_xml_forbids),
        cmocka_unit_test(new_saves_take_free_slots_and_an_erased_one_is_used_again),
        cmocka_unit_test(a_later_releases_save_loads_only_if_what_it_adds_is_optional),
        cmocka_unit_test(records_with_more_categories_are_refused_so_that_none_is_dropped),
    };
    return RUN_TESTS(tests);
}
