#include "core/folder_index.h"
#include "support/support.h"

#include <sys/stat.h>
#include <unistd.h>

TEST(a_file_is_replaced_whole_and_found_in_any_case)
{
    Path folder = scratch_folder();
    scratch_file(&folder, "MapHead.wl1", bytes_of_text("a longer first version"));
    scratch_file(&folder, "MapHead.wl1", bytes_of_text("second"));

    Path found;
    Buffer content;
    Listing listing;
    Error error;
    FolderIndex *index = folder_index_open();
    assert_true(folder_index_find(&found, index, folder.text, "MAPHEAD.WL1"));
    require_ok(file_read(&content, found.text, &error), error);
    assert_string_equal(content.data, "second");
    require_ok(folder_list(&listing, folder.text, &error), error);
    assert_int_equal(listing.count, 1);
    assert_false(folder_index_find(&found, index, folder.text, "MAPHEAD.WL6"));

    scratch_file(&folder, "MapHead.wl6", bytes_of_text("newer than the index"));
    assert_true(folder_index_find(&found, index, folder.text, "MapHead.wl6"));
    folder_index_clear(index);
    assert_true(folder_index_find(&found, index, folder.text, "MAPHEAD.WL6"));
    folder_index_close(index);
    listing_free(&listing);
    buffer_free(&content);
}

TEST(pipes_and_huge_files_are_refused_by_name)
{
    Path folder = scratch_folder();
    Path pipe = path_join(folder.text, "pipe.map");
    Path huge = scratch_file(&folder, "huge.map", bytes_of_text("#"));
    require(mkfifo(pipe.text, 0600) == 0 && truncate(huge.text, FILE_MAX_BYTES + 1) == 0);

    Buffer content;
    Error error;
    assert_false(file_read(&content, pipe.text, &error));
    assert_mentions(error.text, "pipe.map: it is not a regular file");
    assert_false(file_read(&content, huge.text, &error));
    assert_mentions(error.text, "the limit is 64 MiB");
}

TEST(a_failed_write_names_the_file)
{
    Path folder = scratch_folder();
    Path path = path_join(folder.text, "missing/shot.png");
    Error error;
    assert_false(file_write(path.text, bytes_of_text("x"), &error));
    assert_mentions(error.text, "missing/shot.png: cannot be written");
}

TEST(a_path_splits_into_folder_and_name)
{
    static const char *const rows[][3] = {
        {"a/b/c.map", "a/b", "c.map"}, {"c.map", ".", "c.map"}, {"/c.map", "/", "c.map"}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Path folder = path_folder(rows[i][0]);
        assert_string_equal(folder.text, rows[i][1]);
        assert_string_equal(path_name(rows[i][0]), rows[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_replaced_whole_and_found_in_any_case),
        cmocka_unit_test(pipes_and_huge_files_are_refused_by_name),
        cmocka_unit_test(a_failed_write_names_the_file),
        cmocka_unit_test(a_path_splits_into_folder_and_name),
    };
    return RUN_TESTS(tests);
}
