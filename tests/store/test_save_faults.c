// The linker sends this program's file calls through the functions below, which count them and
// make the chosen one fail, or end the process there.
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/play.h"
#include "store/save.h"

enum { KILLED = 9, SHORT_WRITE = 700 };

static int calls_until_fault = -1;
static bool fault_kills;
static int calls;
static bool folder_is_synced; // since the last rename

static bool faults(void)
{
    calls++;
    if (calls_until_fault < 0 || calls_until_fault-- > 0)
        return false;
    if (fault_kills)
        _exit(KILLED);
    errno = ENOSPC;
    return true;
}

#define WRAP(type, name, parameters)                                                               \
    type real_##name parameters __asm__("__real_" #name);                                          \
    type faulty_##name parameters __asm__("__wrap_" #name);                                        \
    type faulty_##name parameters

WRAP(int, open64, (const char *path, int flags, mode_t mode))
{
    return faults() ? -1 : real_open64(path, flags, mode);
}

WRAP(ssize_t, write, (int file, const void *data, size_t size))
{
    return faults() ? -1 : real_write(file, data, size < SHORT_WRITE ? size : SHORT_WRITE);
}

WRAP(int, fsync, (int file))
{
    struct stat status;
    folder_is_synced |= fstat(file, &status) == 0 && S_ISDIR(status.st_mode);
    return faults() ? -1 : real_fsync(file);
}

WRAP(int, close, (int file))
{
    int result = real_close(file);
    return faults() ? -1 : result;
}

WRAP(int, rename, (const char *from, const char *to))
{
    folder_is_synced = false;
    return faults() ? -1 : real_rename(from, to);
}

static bool saves_despite_fault(const Game *game, const Path *path, int stage, Error *error)
{
    calls_until_fault = stage;
    bool done = save_write(path->text, game, (SaveLabel){"new", .time = 2}, error);
    calls_until_fault = -1;
    return done;
}

static bool saves_despite_kill(const Game *game, const Path *path, int stage, Error *error)
{
    pid_t child = fork();
    if (child == 0) {
        fault_kills = true;
        _exit(saves_despite_fault(game, path, stage, error) ? 0 : 1);
    }
    int status = 0;
    require(waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) != 1);
    return WEXITSTATUS(status) != KILLED;
}

static void try_every_stage(bool kills)
{
    Error error;
    Path folder = scratch_folder();
    Path path = path_join(folder.text, "slot.iksave");
    Game *game = trial_game(1, trial_setup(1));
    require_ok(saves_despite_fault(game, &path, -1, &error), error);
    calls = 0;
    require_ok(saves_despite_fault(game, &path, -1, &error), error);
    assert_true(folder_is_synced);
    int stages = calls;

    int old_kept = 0;
    for (int stage = 0; stage < stages; stage++) {
        require_ok(save_write(path.text, game, (SaveLabel){"old", .time = 1}, &error), error);
        bool done = (kills ? saves_despite_kill : saves_despite_fault)(game, &path, stage, &error);
        if (!done && !kills)
            assert_mentions(error.text, "slot.iksave: cannot be written: No space left");
        SaveInfo info;
        require_ok(save_peek(&info, NULL, path.text, &error), error);
        bool is_old = strcmp(info.name.text, "old") == 0;
        if (done || !kills)
            assert_int_equal(is_old, !done);
        old_kept += is_old;
    }
    assert_true(old_kept >= 5); // open, at least two writes, sync and rename

    // Only an empty folder can be removed.
    require_ok(saves_despite_fault(game, &path, -1, &error), error);
    assert_true(unlink(path.text) == 0 && rmdir(folder.text) == 0);
    game_free(game);
}

TEST(a_full_disk_at_any_stage_is_reported_and_leaves_the_old_save_whole)
{
    try_every_stage(false);
}

TEST(a_kill_at_any_stage_leaves_a_whole_save_and_no_lasting_litter)
{
    try_every_stage(true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_disk_at_any_stage_is_reported_and_leaves_the_old_save_whole),
        cmocka_unit_test(a_kill_at_any_stage_leaves_a_whole_save_and_no_lasting_litter),
    };
    return RUN_TESTS(tests);
}
