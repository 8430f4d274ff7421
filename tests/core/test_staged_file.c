#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/staged_file.h"
#include "support/disk.h"
#include "support/support.h"

static void assert_holds(const Path *path, const char *text)
{
    Buffer content;
    Error error;
    require_ok(file_read(&content, path->text, &error), error);
    assert_string_equal(content.data, text);
    buffer_free(&content);
}

// Only an empty folder can be removed, so this sees hidden files too.
static void assert_alone(const Path *path)
{
    require(unlink(path->text) == 0);
    assert_int_equal(rmdir(path_folder(path->text).text), 0);
}

TEST(a_replaced_file_keeps_its_mode_and_a_link_stays_a_link)
{
    static const mode_t modes[] = {0600, 0640, 0755};
    Path folder = scratch_folder();
    Path path = scratch_file(&folder, "private", bytes_of_text("old"));
    Path alias = path_join(folder.text, "alias");
    require(symlink(path.text, alias.text) == 0);
    for (int i = 0; i < COUNT_OF(modes); i++) {
        Error error;
        struct stat status;
        require(chmod(path.text, modes[i]) == 0);
        require_ok(file_write(alias.text, bytes_of_text("new"), &error), error);
        require(stat(path.text, &status) == 0);
        assert_int_equal(status.st_mode & 0777, modes[i]);
    }
    assert_holds(&path, "new");
}

TEST(a_read_only_file_is_not_replaced)
{
    Error error;
    Path folder = scratch_folder();
    Path path = scratch_file(&folder, "kept", bytes_of_text("old"));
    disk_protect(path.text, true);
    bool written = file_write(path.text, bytes_of_text("new"), &error);
    disk_protect(path.text, false);
    assert_false(written);
    assert_mentions(error.text, "kept: cannot be written: Permission denied");
    assert_holds(&path, "old");
}

TEST(a_full_disk_leaves_nothing_behind)
{
    Error error;
    Path folder = scratch_folder();
    Path path = scratch_file(&folder, "kept", bytes_of_text("old"));
    disk_fill(4);
    bool written =
        file_write(path.text, bytes_of_text("too long"), &error) ||
        file_create(path_join(folder.text, "new").text, bytes_of_text("too long"), &error) ||
        file_append(path.text, 3, bytes_of_text("too long"), &error);
    disk_free_space();
    assert_false(written);
    assert_holds(&path, "old");
    assert_alone(&path);
}

TEST(what_a_killed_writer_left_is_swept_but_a_live_one_is_let_be)
{
    Error error;
    Path folder = scratch_folder();
    Path slow = path_join(folder.text, "slow");
    Path quick = path_join(folder.text, "quick");
    StagedFile live;
    require_ok(staged_file_open(&live, slow.text, &error), error);
    pid_t child = fork();
    if (child == 0) {
        StagedFile doomed;
        _exit(staged_file_open(&doomed, quick.text, &error) ? 0 : 1);
    }
    int status = 1;
    require(waitpid(child, &status, 0) == child && status == 0);

    require_ok(file_write(quick.text, bytes_of_text("x"), &error), error);
    require_ok(staged_file_commit(&live, &error), error);
    require(unlink(slow.text) == 0);
    assert_alone(&quick);
}

TEST(a_name_that_must_be_new_replaces_nothing)
{
    Error error;
    Path folder = scratch_folder();
    Path first = scratch_file(&folder, "first", bytes_of_text("one"));
    Path second = path_join(folder.text, "second");
    assert_false(file_create(first.text, bytes_of_text("two"), &error));
    require_ok(file_create(second.text, bytes_of_text("two"), &error), error);
    assert_holds(&first, "one");
    assert_holds(&second, "two");
}

TEST(only_the_file_that_was_written_is_added_to)
{
    Error error;
    Path folder = scratch_folder();
    Path path = scratch_file(&folder, "log", bytes_of_text("one"));
    require_ok(file_append(path.text, 3, bytes_of_text("two"), &error), error);
    assert_false(file_append(path.text, 3, bytes_of_text("three"), &error));
    assert_false(file_append(path_join(folder.text, "gone").text, 0, bytes_of_text("x"), &error));
    assert_holds(&path, "onetwo");
    assert_alone(&path);
}

TEST(the_longest_name_can_be_written)
{
    char name[256] = "";
    for (int i = 0; i < 255; i++)
        name[i] = 'n';
    Path folder = scratch_folder();
    Path path = scratch_file(&folder, name, bytes_of_text("x"));
    assert_holds(&path, "x");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replaced_file_keeps_its_mode_and_a_link_stays_a_link),
        cmocka_unit_test(a_read_only_file_is_not_replaced),
        cmocka_unit_test(a_full_disk_leaves_nothing_behind),
        cmocka_unit_test(what_a_killed_writer_left_is_swept_but_a_live_one_is_let_be),
        cmocka_unit_test(a_name_that_must_be_new_replaces_nothing),
        cmocka_unit_test(only_the_file_that_was_written_is_added_to),
        cmocka_unit_test(the_longest_name_can_be_written),
    };
    return RUN_TESTS(tests);
}
