#include <expat.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/text/text.h"
#include "game/run_text.h"
#include "store/lss.h"
#include "store/track.h"
#include "support/kinds.h"

TEST(two_windows_on_one_course_keep_each_others_records)
{
    Track first = track_open();
    Track second = first;
    track_begin(&second, GOAL_CAMPAIGN, trial_setup(4));
    track_finish_level(&second, 2);
    track_run_campaign(&first, 10, 20);
    track_finish_level(&second, 90);
    track_stop(&second);

    track_begin(&first, GOAL_CAMPAIGN, trial_setup(4));
    const Records *records = &first.attempt->before;
    assert_int_equal(records->bests[CATEGORY_ANY].tics, 30 + 2 * WALK_STEPS);
    assert_int_equal(best_possible_tics(&records->bests[CATEGORY_ANY]), 22 + 2 * WALK_STEPS);
    assert_int_equal(records->attempts, 2);
    assert_int_equal(records->finishes, 2);
    track_close(&first);
}

TEST(records_keep_the_best_run_and_the_best_of_each_level)
{
    Track track = track_open();
    track_run_campaign(&track, 10, 20);
    assert_true(track.attempt->beaten & 1U << CATEGORY_ANY);
    track_run_campaign(&track, 30, 5);
    assert_int_equal(track.attempt->beaten, 0);
    track_begin(&track, GOAL_CAMPAIGN, trial_setup(4));
    track_finish_level(&track, 2);
    track_begin(&track, GOAL_CAMPAIGN, trial_setup(4));

    const Records *records = &track.attempt->before;
    const Best *best = &records->bests[CATEGORY_ANY];
    assert_int_equal(records->attempts, 3);
    assert_int_equal(records->finishes, 2);
    assert_int_equal(best->tics, 2 * WALK_STEPS + 30);
    assert_int_equal(best->splits[0].tics, WALK_STEPS + 10);
    assert_int_equal(best_possible_tics(best), 2 * WALK_STEPS + 7);
    assert_int_equal(records->bests[CATEGORY_EVERYTHING].tics, 0);

    Playback playback;
    Path path = path_join(replays_folder(track.home.text).text, best->replay.text);
    verify_replay(&playback, &path);
    assert_int_equal(playback.game->run_tics, best->tics);
    playback_close(&playback);

    track_begin(&track, GOAL_LEVEL, trial_setup(4));
    assert_int_equal(track.attempt->before.attempts, 0);
    track_begin(&track, GOAL_CAMPAIGN, trial_setup(5));
    assert_int_equal(track.attempt->before.attempts, 0);
    track_close(&track);
}

static void assert_categories(Track *track, const char *names)
{
    Playback playback;
    verify_replay(&playback, &track->attempt->file.path);
    assert_string_equal(
        names_of_bits(scorecard_categories(&playback.card), category_names, CATEGORY_COUNT).text,
        names);
    playback_close(&playback);
}

static void kill_guard(Track *track, int weapon)
{
    track_play(track, (Command){.turn = HALF_TURN, .weapons = 1U << weapon}, 1);
    for (int step = 0; track->game->world->found.kills == 0; step++) {
        require(step < 2000);
        track_play(track, (Command){.forward = PACE_RUN, .buttons = step % 30 ? 0 : BUTTON_FIRE},
                   1);
    }
    track_play(track, (Command){.turn = HALF_TURN}, 1);
    track_play(track, (Command){.forward = PACE_RUN}, 60);
}

TEST(categories_are_worked_out_from_the_replay)
{
    Track track = track_open();
    track_begin(&track, GOAL_LEVEL, trial_setup(4));
    track_finish_level(&track, 0);
    assert_categories(&track, "any%, pacifist, knife only");

    track_begin(&track, GOAL_LEVEL, trial_setup(4));
    track_play(&track, (Command){.buttons = BUTTON_FIRE}, 1); // at the wall
    track_finish_level(&track, 0);
    assert_categories(&track, "any%, pacifist");

    track_begin(&track, GOAL_LEVEL, trial_setup(4));
    kill_guard(&track, WEAPON("knife"));
    track_finish_level(&track, 0);
    assert_categories(&track, "any%, 100%, knife only");

    track_begin(&track, GOAL_LEVEL, trial_setup(4));
    kill_guard(&track, WEAPON("pistol"));
    track_finish_level(&track, 0);
    assert_categories(&track, "any%, 100%");
    track_close(&track);
}

static void assert_aided(Track *track, uint32_t aids)
{
    Playback playback;
    track_finish_level(track, 0);
    verify_replay(&playback, &track->attempt->file.path);
    assert_same_game(playback.game, track->game);
    assert_int_equal(playback.game->aids, aids);
    assert_int_equal(track->attempt->records.bests[CATEGORY_ANY].tics, 0);
    assert_int_equal(track->attempt->records.bests[CATEGORY_ANY].segment_count, 0);
    playback_close(&playback);
}

TEST(a_run_with_an_aid_verifies_lists_it_and_sets_no_record)
{
    Error error;
    Track track = track_open();
    Setup setup = trial_setup(4);
    setup.god_mode = true;
    track_begin(&track, GOAL_LEVEL, setup);
    assert_aided(&track, AID_GOD);

    track_begin(&track, GOAL_LEVEL, trial_setup(4));
    track_play(&track, (Command){0}, 200);
    require(attempt_rewind(track.attempt, track.game, 150));
    assert_aided(&track, AID_REWIND);

    track_begin(&track, GOAL_LEVEL, trial_setup(4));
    track.game->aids |= AID_INSPECT;
    assert_aided(&track, AID_INSPECT);

    track_begin(&track, GOAL_LEVEL, trial_setup(4));
    require_ok(attempt_end(track.attempt, track.game, &error), error);
    require_ok(world_place_player(track.game->world, centre_of((Point){5, 0}), 0, &error), error);
    track.game->aids |= AID_AT;
    track.attempt = attempt_start(track.game, (RunLabel){GOAL_LEVEL, .time = SOME_TIME}, NULL,
                                  track.home.text, &error);
    require_ok(track.attempt, error);
    assert_aided(&track, AID_AT);
    track_close(&track);
}

TEST(rewinding_and_the_mark_give_back_the_world_as_it_was)
{
    enum { STEPS = 300 };
    Track track = {.home = scratch_folder()};
    Error error;
    track.game = trial_game(2, (Setup){RULES_MODERN, 3, 1, 7, .god_mode = true});
    track.attempt = attempt_start(track.game, (RunLabel){GOAL_LEVEL, .time = SOME_TIME}, NULL,
                                  track.home.text, &error);
    require_ok(track.attempt, error);
    World *worlds[STEPS];
    Wander bot = {.random = {1}};
    for (int i = 0; i < STEPS; i++) {
        track_play(&track, wander_command(&bot, track.game->world), 1);
        worlds[i] = world_clone(track.game->world);
        if (i == 9)
            attempt_set_mark(track.attempt);
    }
    for (int i = STEPS - 2; i >= 20; i--) {
        require(attempt_rewind(track.attempt, track.game, 1));
        assert_memory_equal(track.game->world, worlds[i], world_size(worlds[i]));
    }
    track_play(&track, (Command){.turn = DEGREE}, 100);
    require(attempt_return_to_mark(track.attempt, track.game));
    assert_memory_equal(track.game->world, worlds[9], world_size(worlds[9]));

    Path path = track.attempt->file.path;
    Playback playback;
    track_close(&track);
    verify_replay(&playback, &path);
    assert_memory_equal(playback.game->world, worlds[9], world_size(worlds[9]));
    playback_close(&playback);
    for (int i = 0; i < STEPS; i++)
        world_free(worlds[i]);
}

TEST(the_file_of_a_run_in_progress_plays_to_within_two_seconds)
{
    Track track = track_open();
    Playback playback;
    track_begin(&track, GOAL_CAMPAIGN, trial_setup(4));
    track_play(&track, (Command){0}, 500);
    verify_replay(&playback, &track.attempt->file.path);
    assert_in_range(playback.game->run_tics, 500 - 2 * TICS_PER_SECOND, 500);
    assert_false(playback.replay.claim.last || playback.card.finished);
    playback_close(&playback);
    track_close(&track);
}

TEST(no_run_is_overwritten_and_only_abandoned_ones_are_pruned)
{
    Track track = track_open();
    for (int i = 0; i < 3; i++) { // all in the same second, with the same time
        track_run_campaign(&track, 0, 0);
        track_begin(&track, GOAL_LEVEL, trial_setup(4));
        track_play(&track, (Command){0}, 1);
    }
    attempt_flush(track.attempt, (RealTime){0});
    Path newest = track.attempt->file.path;
    track_close(&track);
    Path attempts = attempts_folder(track.home.text);
    scratch_file(&attempts, "keep-me.ikrun", bytes_of_text("renamed by the player"));
    assert_int_equal(count_files(attempts), 4);
    attempts_prune(track.home.text, ATTEMPTS_MOST_BYTES, 1);
    assert_true(count_files(attempts) == 2 && path_is_file(newest.text));
    attempts_prune(track.home.text, 0, ATTEMPTS_MOST_FILES);
    assert_int_equal(count_files(attempts), 1);
    assert_int_equal(count_files(replays_folder(track.home.text)), 3);
}

TEST(a_folder_that_cannot_be_written_is_reported_and_the_game_goes_on)
{
    Track track = track_open();
    scratch_file(&track.home, "replays", bytes_of_text("a file in the way"));
    track_begin(&track, GOAL_LEVEL, trial_setup(4));
    track_finish_level(&track, 0);
    assert_mentions(track.attempt->problem.text, "replays");
    assert_int_equal(track.attempt->records.bests[CATEGORY_ANY].tics, WALK_STEPS);

    require(remove(replays_folder(track.home.text).text) == 0);
    track_begin(&track, GOAL_LEVEL, trial_setup(4));
    assert_mentions(track.attempt->before.bests[CATEGORY_ANY].replay.text, "r-d-1-0m00.57s");
    track_close(&track);
}

TEST(a_run_whose_folder_is_deleted_under_it_is_written_from_memory)
{
    for (int steps_after = 0; steps_after <= RECORDER_BATCH; steps_after += RECORDER_BATCH) {
        Track track = track_open();
        Playback playback;
        track_begin(&track, GOAL_LEVEL, trial_setup(4));
        track_play(&track, (Command){0}, RECORDER_BATCH + 1);
        Path attempts = attempts_folder(track.home.text);
        require(remove(track.attempt->file.path.text) == 0 && rmdir(attempts.text) == 0);
        track_play(&track, (Command){0}, steps_after);
        assert_int_equal(path_is_file(track.attempt->file.path.text), steps_after > 0);
        track_finish_level(&track, 0);
        assert_string_equal(track.attempt->problem.text, "");
        verify_replay(&playback, &track.attempt->file.path);
        assert_true(playback.card.finished && track.attempt->beaten);
        assert_true(!path_is_folder(attempts.text) || count_files(attempts) == 0);
        playback_close(&playback);
        track_close(&track);
    }
}

TEST(only_attempts_with_the_names_that_the_game_gave_them_are_pruned)
{
    static const char *const endings[] = {" KEEP.ikrun", "-keep.ikrun", "_2.ikrun",   " (1).ikrun",
                                          "-1.IKRUN",    ".ikrun.bak",  "_002.ikrun", ".ikrun"};
    Track track = track_open();
    track_begin(&track, GOAL_LEVEL, trial_setup(4));
    track_play(&track, (Command){0}, 1);
    const Path files[] = {
        track.attempt->file.path,
        source_path("tests/data/format-1/home/replays/attempts/2026-12-30-011917-cellars.ikrun"),
        source_path(
            "tests/data/format-1/home/replays/attempts/2026-12-30-011626-the-gatehouse.ikrun")};
    track_close(&track);
    Path attempts = attempts_folder(track.home.text);
    for (int i = 0; i < COUNT_OF(files); i++) {
        Buffer file = contents_of(files[i].text);
        for (int ending = 0; ending < COUNT_OF(endings); ending++) {
            char name[256];
            text_format(name, sizeof name, "%s%s", name_of_file(files[i].text).text,
                        endings[ending]);
            scratch_file(&attempts, name, buffer_bytes(&file));
        }
        buffer_free(&file);
    }
    attempts_prune(track.home.text, 0, 0);
    assert_int_equal(count_files(attempts), COUNT_OF(files) * (COUNT_OF(endings) - 2));
}

// The path of each element of an XML file, a line each, as "/Run/Segments".
typedef struct {
    Buffer path, paths;
} Outline;

static void element_opens(void *context, const char *name, const char **attributes)
{
    (void)attributes;
    Outline *outline = context;
    buffer_print(&outline->path, "/%s", name);
    buffer_print(&outline->paths, "%s\n", (char *)outline->path.data);
}

static void element_closes(void *context, const char *name)
{
    Outline *outline = context;
    outline->path.size -= strlen(name) + 1;
}

static Buffer outline_of(const Buffer *xml)
{
    Outline outline = {0};
    XML_Parser parser = XML_ParserCreate(NULL);
    XML_SetUserData(parser, &outline);
    XML_SetElementHandler(parser, element_opens, element_closes);
    require(XML_Parse(parser, (char *)xml->data, (int)xml->size, true) == XML_STATUS_OK);
    XML_ParserFree(parser);
    buffer_free(&outline.path);
    return outline.paths;
}

TEST(exported_splits_have_the_structure_of_livesplits_own)
{
    Buffer sample = contents_of(shared_path("samples/lss/v1.6-golf/livesplit1.6.lss").text);
    Buffer other = contents_of(shared_path("samples/lss/v1.8-sm64/clean_sum_of_best.lss").text);
    Track track = track_open();
    track_run_campaign(&track, 10, 20);
    track_run_campaign(&track, 30, 5);
    Buffer lss = {0};
    lss_write(&lss, &track.attempt->records, &(History){0}, CATEGORY_ANY);
    assert_mentions((char *)lss.data, "<Name>R&amp;D &lt;1&gt;</Name>");
    assert_mentions((char *)lss.data, "<GameTime>00:00:01.5714286</GameTime>"); // 110 tics
    assert_mentions((char *)lss.data, "<GameTime>00:00:00.6428572</GameTime>"); // 45
    assert_mentions((char *)lss.data, "<AttemptCount>2</AttemptCount>");

    Buffer ours = outline_of(&lss);
    Buffer theirs = outline_of(&sample);
    Buffer more = outline_of(&other);
    buffer_append(&theirs, more.data, more.size);
    static const char *const required[] = {"GameIcon\n/Run/GameName\n/Run/CategoryName",
                                           "Offset\n/Run/AttemptCount", "Segments/Segment/Icon"};
    for (int i = 0; i < COUNT_OF(required); i++)
        assert_mentions((char *)ours.data, required[i]);
    char *rest = NULL;
    for (char *line = strtok_r((char *)ours.data, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest))
        require(strstr((char *)theirs.data, line));
    Buffer *buffers[] = {&sample, &other, &lss, &ours, &theirs, &more};
    for (int i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
    track_close(&track);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_windows_on_one_course_keep_each_others_records),
        cmocka_unit_test(records_keep_the_best_run_and_the_best_of_each_level),
        cmocka_unit_test(categories_are_worked_out_from_the_replay),
        cmocka_unit_test(a_run_with_an_aid_verifies_lists_it_and_sets_no_record),
        cmocka_unit_test(rewinding_and_the_mark_give_back_the_world_as_it_was),
        cmocka_unit_test(the_file_of_a_run_in_progress_plays_to_within_two_seconds),
        cmocka_unit_test(no_run_is_overwritten_and_only_abandoned_ones_are_pruned),
        cmocka_unit_test(a_folder_that_cannot_be_written_is_reported_and_the_game_goes_on),
        cmocka_unit_test(a_run_whose_folder_is_deleted_under_it_is_written_from_memory),
        cmocka_unit_test(only_attempts_with_the_names_that_the_game_gave_them_are_pruned),
        cmocka_unit_test(exported_splits_have_the_structure_of_livesplits_own),
    };
    return RUN_TESTS(tests);
}
