// Several processes at once, on any system: this program starts copies of itself, each with a job.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/portable.h"
#include "core/program.h"
#include "core/staged_file.h"
#include "platform/subprocess.h"
#include "platform/system.h"
#include "support/support.h"

enum { COPIES = 3, COUNTS_EACH = 25, KILLS = 5, BIG_BYTES = 200000, PATIENCE_SECONDS = 60 };

static const char *self;

static const char *const odd_words[] = {"two words", "", "Замок", "\"a\" \"b", "%PATH% & $x"};
static const char odd_bytes[] = "\r\n\n\x1A\0\xFF";

static bool hear_words(char **words, int count)
{
    char input[2 * sizeof odd_bytes];
    bool same = count == COUNT_OF(odd_words);
    for (int i = 0; same && i < count; i++)
        same = strcmp(words[i], odd_words[i]) == 0;
    return same && fread(input, 1, sizeof input, stdin) == sizeof odd_bytes &&
           memcmp(input, odd_bytes, sizeof odd_bytes) == 0;
}

static bool count_up(const char *path)
{
    bool done = true;
    for (int i = 0; done && i < COUNTS_EACH; i++) {
        Buffer tally;
        Error error;
        FolderLock lock = folder_lock(path_folder(path).text);
        done = file_read(&tally, path, &error);
        buffer_u8(&tally, '|');
        done = done && file_write(path, buffer_bytes(&tally), &error);
        folder_unlock(lock);
        buffer_free(&tally);
    }
    return done;
}

// Holding the folder's lock, and with a file half written, for the test to kill it.
static bool write_for_ever(const char *path)
{
    static uint8_t content[BIG_BYTES];
    Error error;
    StagedFile unfinished;
    folder_lock(path_folder(path).text);
    for (bool done = staged_file_open(&unfinished, path, &error); done;) {
        memset(content, content[0] + 1, sizeof content);
        done = file_write(path, (Bytes){content, sizeof content}, &error);
    }
    return false;
}

static Process start_copy(const char *job, const Path *path)
{
    Process copy;
    Error error;
    require_ok(process_start(&copy, (const char *[]){self, job, path->text, NULL}, &error), error);
    return copy;
}

TEST(arguments_and_input_reach_another_program_unchanged)
{
    for (int damaged = 0; damaged < 2; damaged++) {
        const char *arguments[COUNT_OF(odd_words) + 3] = {self, "hear"};
        memcpy(arguments + 2, odd_words, sizeof odd_words);
        Process copy;
        Error error;
        require_ok(process_start(&copy, arguments, &error), error);
        fwrite(odd_bytes, 1, sizeof odd_bytes - (size_t)damaged, copy.input);
        assert_int_equal(process_finish(&copy), !damaged);
    }
}

TEST(a_program_that_is_not_there_is_named)
{
    Process copy;
    Path found;
    Error error;
    assert_false(process_find(&found, "no-such-program"));
    assert_false(process_start(&copy, (const char *[]){"/no/such/program", NULL}, &error));
    assert_mentions(error.text, "/no/such/program cannot be run: No such file");
}

TEST(copies_that_lock_the_folder_lose_no_change)
{
    Path folder = scratch_folder();
    Path path = scratch_file(&folder, "Мои игры/tally", bytes_of_text(""));
    Process copies[COPIES];
    for (int i = 0; i < COPIES; i++)
        copies[i] = start_copy("count", &path);
    for (int i = 0; i < COPIES; i++)
        assert_true(process_finish(&copies[i]));
    FileStatus status;
    require(file_status(&status, path.text));
    assert_int_equal(status.size, COPIES * COUNTS_EACH);
}

static void kill_a_writer(const Path *path, double seconds_after_its_first)
{
    Process copy = start_copy("write", path);
    double give_up = system_seconds() + PATIENCE_SECONDS;
    while (!path_is_file(path->text) && system_seconds() < give_up)
        system_sleep_until(system_seconds() + 0.002);
    system_sleep_until(system_seconds() + seconds_after_its_first);
    process_kill(&copy);
    assert_false(process_finish(&copy));
}

TEST(a_killed_writer_leaves_a_whole_file_and_only_its_own_litter_is_swept)
{
    Error error;
    Path folder = scratch_folder();
    Path path = path_join(folder.text, "save");
    StagedFile live;
    require_ok(staged_file_open(&live, path.text, &error), error);
    for (int round = 0; round < KILLS; round++) {
        Buffer content;
        kill_a_writer(&path, 0.003 * round);
        require_ok(file_read(&content, path.text, &error), error);
        assert_int_equal(content.size, BIG_BYTES);
        assert_memory_equal(content.data, content.data + 1, BIG_BYTES - 1);
        buffer_free(&content);
        require_ok(file_remove(path.text, &error), error);
    }
    require_ok(staged_file_commit(&live, &error), error);
    require_ok(file_write(path.text, bytes_of_text("x"), &error), error);
    require_ok(file_remove(path.text, &error), error);
    assert_int_equal(rmdir(folder.text), 0); // only an empty one can be removed
}

int main(int count, char **arguments)
{
    program_start(&count, &arguments);
    if (count > 2 && strcmp(arguments[1], "hear") == 0)
        return !hear_words(arguments + 2, count - 2);
    if (count > 2)
        return !(strcmp(arguments[1], "count") == 0 ? count_up : write_for_ever)(arguments[2]);
    self = arguments[0];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arguments_and_input_reach_another_program_unchanged),
        cmocka_unit_test(a_program_that_is_not_there_is_named),
        cmocka_unit_test(copies_that_lock_the_folder_lose_no_change),
        cmocka_unit_test(a_killed_writer_leaves_a_whole_file_and_only_its_own_litter_is_swept),
    };
    return RUN_TESTS(tests);
}
