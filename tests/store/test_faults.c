// A disk that fills, copies of the game that write at once, and a kill at any moment.
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "store/scores.h"
#include "store/slots.h"
#include "store/track.h"
#include "support/disk.h"

enum { COPIES = 2, RUNS_EACH = 12, KILLS = 15, FIRST_IDLE_STEPS = 60 };

// As a new attempt finds them.
static const Records *stored_records(Track *track)
{
    track_begin(track, GOAL_CAMPAIGN, trial_setup(4));
    assert_string_equal(track->attempt->problem.text, "");
    return &track->attempt->before;
}

static void verify_best(const Track *track, const Best *best)
{
    Playback playback;
    Path path = path_join(replays_folder(track->home.text).text, best->replay.text);
    verify_replay(&playback, &path);
    assert_true(playback.card.finished);
    assert_int_equal(playback.game->run_tics, best->tics);
    playback_close(&playback);
}

TEST(a_replay_that_met_a_full_disk_is_whole_once_there_is_room)
{
    Track track = track_open();
    track_begin(&track, GOAL_CAMPAIGN, trial_setup(4));
    disk_fill(300);
    track_play(&track, (Command){0}, 1);
    Error first = track.attempt->problem;
    track.attempt->problem.text[0] = '\0';
    track_play(&track, (Command){0}, 3 * RECORDER_BATCH);
    disk_free_space();
    assert_mentions(first.text, "The replay is not being saved");
    assert_string_equal(track.attempt->problem.text, ""); // it is said only once

    track_finish_level(&track, 0);
    track_finish_level(&track, 0);
    assert_true(track.attempt->beaten);
    verify_best(&track, &stored_records(&track)->bests[CATEGORY_ANY]);
    track_close(&track);
}

TEST(a_best_that_met_a_full_disk_is_not_announced_but_is_kept_if_room_is_made)
{
    Track track = track_open();
    track_run_campaign(&track, 9, 0);
    track_stop(&track);
    disk_fill(0);
    track_run_campaign(&track, 2, 0);
    disk_free_space();
    assert_mentions(track.attempt->problem.text, "The records are not saved yet");
    assert_int_equal(track.attempt->beaten, 0);

    const Records *records = stored_records(&track);
    assert_int_equal(records->bests[CATEGORY_ANY].tics, 2 + 2 * WALK_STEPS);
    assert_int_equal(records->attempts, 2);
    assert_int_equal(records->finishes, 2);
    verify_best(&track, &records->bests[CATEGORY_ANY]);
    track_close(&track);
}

TEST(a_full_disk_at_the_end_of_a_run_leaves_no_litter)
{
    Error error;
    Track track = track_open();
    track_begin(&track, GOAL_LEVEL, trial_setup(4));
    track_play(&track, (Command){0}, RECORDER_BATCH);
    disk_fill(0);
    track_finish_level(&track, 0);
    bool kept = attempt_end(track.attempt, track.game, &error);
    disk_free_space();
    assert_false(kept);
    track.attempt = NULL;
    assert_int_equal(count_files(replays_folder(track.home.text)), 0);
    assert_int_equal(count_files(records_folder(track.home.text)), 0);
    assert_int_equal(count_files(attempts_folder(track.home.text)), 1);
    track_close(&track);
}

static pid_t start_copy(void)
{
    fflush(NULL);
    pid_t child = fork();
    require(child >= 0);
    return child;
}

static void run_and_score(Track *track, int copy, const char *scores_path)
{
    static Scores scores;
    for (int run = 0; run < RUNS_EACH; run++) {
        Error error;
        int place = 0;
        Score score = {.maps.place = 100 + COPIES * run + copy,
                       .maps.content = 1 + COPIES * run + copy,
                       .points = 1};
        track_run_campaign(track, COPIES * run + copy, 0);
        require_ok(scores_enter(&scores, &place, &(ScoreTable){.maps.origin = score.maps}, &score,
                                scores_path, &error),
                   error);
    }
    track_stop(track);
}

TEST(copies_that_write_at_once_lose_no_run_count_or_score)
{
    Track track = track_open();
    Path scores_path = path_join(track.home.text, "scores");
    for (int copy = 0; copy < COPIES; copy++) {
        if (start_copy() == 0) {
            run_and_score(&track, copy, scores_path.text);
            _exit(0);
        }
    }
    for (int copy = 0, status = 0; copy < COPIES; copy++)
        require(wait(&status) > 0 && status == 0);

    const Records *records = stored_records(&track);
    assert_int_equal(records->attempts, COPIES * RUNS_EACH);
    assert_int_equal(records->finishes, COPIES * RUNS_EACH);
    assert_int_equal(records->bests[CATEGORY_ANY].tics, 2 * WALK_STEPS);
    assert_int_equal(count_files(replays_folder(track.home.text)), COPIES * RUNS_EACH);
    static Scores scores;
    Error error;
    require_ok(scores_read(&scores, scores_path.text, &error), error);
    assert_int_equal(scores.count, COPIES * RUNS_EACH);
    track_close(&track);
}

// Each run is faster than the last, and is saved with its time. The pipe is told once both are
// kept.
static void improve_until_killed(Track *track, const char *save, int news)
{
    for (int idle_steps = FIRST_IDLE_STEPS;; idle_steps = max_int(idle_steps - 1, 0)) {
        Error error;
        track_run_campaign(track, idle_steps, 0);
        int32_t tics = track->game->run_tics;
        if (!slot_write(save, track->game, (SaveLabel){.name = "kept"}, &error) ||
            write(news, &tics, sizeof tics) != sizeof tics)
            _exit(1);
    }
}

// Returns the last time that the copy had announced.
static int32_t kill_a_copy(Track *track, const char *save, Random *random)
{
    int news[2];
    require(pipe(news) == 0);
    pid_t child = start_copy();
    if (child == 0)
        improve_until_killed(track, save, news[1]);
    close(news[1]);
    int32_t tics = 0;
    int status = 0;
    require(read(news[0], &tics, sizeof tics) == sizeof tics);
    nanosleep(&(struct timespec){.tv_nsec = random_between(random, 0, 20000000)}, NULL);
    require(kill(child, SIGKILL) == 0 && waitpid(child, &status, 0) == child &&
            WIFSIGNALED(status));
    while (read(news[0], &tics, sizeof tics) == sizeof tics)
        continue;
    close(news[0]);
    return tics;
}

TEST(a_kill_at_any_moment_loses_nothing_that_had_been_announced)
{
    Random random = {1};
    for (int round = 0; round < KILLS; round++) {
        Error error;
        Track track = track_open();
        Path save = path_join(track.home.text, "saves/quick.iksave");
        int32_t announced = kill_a_copy(&track, save.text, &random);
        Game *game = save_load(save.text, NULL, &error);
        require_ok(game, error);
        assert_in_range(game->run_tics, announced - 1, announced);
        const Best *best = &stored_records(&track)->bests[CATEGORY_ANY];
        assert_in_range(best->tics, announced - 1, announced);
        verify_best(&track, best);
        game_free(game);
        track_close(&track);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_that_met_a_full_disk_is_whole_once_there_is_room),
        cmocka_unit_test(a_best_that_met_a_full_disk_is_not_announced_but_is_kept_if_room_is_made),
        cmocka_unit_test(a_full_disk_at_the_end_of_a_run_leaves_no_litter),
        cmocka_unit_test(copies_that_write_at_once_lose_no_run_count_or_score),
        cmocka_unit_test(a_kill_at_any_moment_loses_nothing_that_had_been_announced),
    };
    return RUN_TESTS(tests);
}
