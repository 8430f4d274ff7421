// What is odd about Windows' paths and files.
#include <string.h>

#include "core/staged_file.h"
#include "core/windows/wide.h"
#include "formats/tiled/map.h"
#include "formats/tiled/paths.h"
#include "support/support.h"

TEST(drives_shares_and_backslashes_take_our_form)
{
    static const char *const rows[][2] = {{"C:\\maps\\a.map", "C:/maps"},
                                          {"C:\\a.map", "C:/"},
                                          {"c:/", "c:/"},
                                          {"\\\\host\\share\\a.map", "//host/share/"},
                                          {"//host/share/", "//host/share/"},
                                          {"maps\\a.map", "maps"}};
    for (int i = 0; i < COUNT_OF(rows); i++)
        assert_string_equal(path_folder(rows[i][0]).text, rows[i][1]);
    assert_string_equal(path_join("C:\\home\\", "saves\\a").text, "C:/home/saves/a");
    Path folder = scratch_folder();
    assert_int_equal(path_root_length(path_resolved(folder.text).text), strlen("C:/"));
}

TEST(a_path_may_be_longer_than_260_characters)
{
    Path folder = scratch_folder();
    for (int i = 0; i < 12; i++)
        folder = path_join(folder.text, "папка с довольно длинным именем");
    Path path = scratch_file(&folder, "a.map", bytes_of_text("old"));
    scratch_file(&folder, "a.map", bytes_of_text("new"));
    Listing listing;
    Error error;
    require_ok(folder_list(&listing, folder.text, &error), error);
    assert_int_equal(listing.count, 1);
    assert_string_equal(path_name(path_resolved(path.text).text), "a.map");
    listing_free(&listing);
}

TEST(a_device_is_no_file_and_a_forbidden_name_is_explained)
{
    Buffer content;
    Error error;
    Path folder = scratch_folder();
    assert_false(file_read(&content, "NUL", &error));
    assert_mentions(error.text, "not a regular file");
    require_ok(file_write("NUL", bytes_of_text("x"), &error), error);
    assert_false(file_write(path_join(folder.text, "what?.png").text, bytes_of_text("x"), &error));
    assert_mentions(error.text, "Windows does not allow that name");
}

static DWORD WINAPI close_soon(HANDLE file)
{
    Sleep(50);
    return CloseHandle(file);
}

TEST(a_file_that_another_program_holds_is_waited_for_and_never_lost)
{
    Error error;
    Path folder = scratch_folder();
    Path path = scratch_file(&folder, "save", bytes_of_text("old"));
    HANDLE held = CreateFileW(wide_path(path.text).text, GENERIC_READ, FILE_SHARE_READ, NULL,
                              OPEN_EXISTING, 0, NULL);
    assert_false(file_write(path.text, bytes_of_text("newer"), &error));
    assert_mentions(error.text, "another program is using it");
    FileStatus status;
    assert_true(file_status(&status, path.text) && status.size == 3);
    CloseHandle(CreateThread(NULL, 0, close_soon, held, 0, NULL));
    require_ok(file_write(path.text, bytes_of_text("newer"), &error), error);
}

TEST(a_tiled_map_may_name_a_drive_but_no_other_host)
{
    Path folder = scratch_folder();
    Path tileset = scratch_file(&folder, "a.tsx", bytes_of_text("x"));
    TiledFiles files = {.folders = folder_index_open()};
    TiledMap map = {.files = &files};
    assert_true(paths_lead_alike(tiled_path(&map, "maps/a.tmx", tileset.text).text, tileset.text));
    assert_string_equal(tiled_path(&map, "C:/a.tmx", "\\\\localhost\\share\\a.tsx").text,
                        "/localhost/share/a.tsx");
    folder_index_close(files.folders);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drives_shares_and_backslashes_take_our_form),
        cmocka_unit_test(a_path_may_be_longer_than_260_characters),
        cmocka_unit_test(a_device_is_no_file_and_a_forbidden_name_is_explained),
        cmocka_unit_test(a_file_that_another_program_holds_is_waited_for_and_never_lost),
        cmocka_unit_test(a_tiled_map_may_name_a_drive_but_no_other_host),
    };
    return RUN_TESTS(tests);
}
