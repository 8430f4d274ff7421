#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "sim/world_fields.h"
#include "store/demos.h"
#include "store/ghost.h"
#include "store/play.h"
#include "store/recorder.h"

static bool verifies(Playback *playback, Bytes file, const LevelSet *set, Error *error)
{
    return playback_open(playback, file, set, 0, error) && playback_check(playback, error);
}

// Returns the first tic that disagrees, or -1.
static int32_t assert_rejected(Bytes file, const LevelSet *set, const char *cause)
{
    Playback playback;
    Error error;
    assert_false(verifies(&playback, file, set, &error));
    assert_mentions(error.text, cause);
    int32_t tic = playback.mismatch_tic;
    playback_close(&playback);
    return tic;
}

TEST(a_run_through_a_death_and_a_level_change_verifies_without_its_maps)
{
    Error error;
    Playback playback;
    BotRun run = winning_bot_run();
    require_ok(verifies(&playback, buffer_bytes(&run.file), NULL, &error), error);
    assert_same_game(playback.game, run.game);
    require(playback.card.finished && playback.card.leg_count == 2);
    const Leg *legs = playback.card.legs;
    assert_int_equal(legs[0].deaths + legs[1].deaths, run.game->deaths);
    assert_int_equal(legs[0].end_tics, legs[1].start_tics);
    assert_int_equal(legs[1].end_tics, run.game->run_tics);
    assert_true(playback_is_of_set(&playback, trial_set()));

    Path folder = scratch_folder();
    Buffer first = contents_of(level_set_file(trial_set(), 1).text);
    scratch_file(&folder, "1.map", buffer_bytes(&first));
    scratch_file(&folder, "2.map", bytes_of_text("#>X\n"));
    LevelSet *edited = level_set_open(folder.text, &error);
    assert_false(playback_is_of_set(&playback, edited));
    level_set_close(edited);
    buffer_free(&first);
    playback_close(&playback);
    bot_run_free(&run);
}

TEST(any_changed_byte_is_rejected_as_damage)
{
    BotRun run = bot_run(1, 400);
    for (size_t i = 0; i < 2 * run.file.size; i++) {
        uint8_t change = i % 2 ? 0xFF : 1 << i / 2 % 8;
        run.file.data[i / 2] ^= change;
        assert_rejected(buffer_bytes(&run.file), NULL, "damaged");
        run.file.data[i / 2] ^= change;
    }
    buffer_u8(&run.file, 0);
    assert_rejected(buffer_bytes(&run.file), NULL, "past its end");
    bot_run_free(&run);
}

TEST(a_file_cut_anywhere_plays_up_to_its_last_whole_chunk)
{
    BotRun run = winning_bot_run();
    int steps_before = 0;
    for (size_t size = 0; size < run.file.size; size += 11) {
        Error error;
        Playback playback;
        bool opens = playback_open(&playback, (Bytes){run.file.data, size}, NULL, 0, &error);
        if (steps_before > 0) {
            require_ok(opens, error);
            assert_int_equal(playback_check(&playback, &error), !playback.replay.torn);
            assert_int_equal(playback.mismatch_tic, -1);
            assert_in_range(playback.timeline.count, steps_before, steps_before + RECORDER_BATCH);
        }
        steps_before = playback.timeline.count;
        playback_close(&playback);
    }
    assert_int_equal(steps_before, run.game->run_tics);
    bot_run_free(&run);
}

typedef enum { FORGE_NOTHING, FORGE_TURN, FORGE_TIME, FORGE_HASHES } Forgery;
enum { FORGED_STEP = 100 };

// As a forger with this source could: every checksum is right.
static Buffer forged_run(Forgery forgery)
{
    Error error;
    Recorder recorder;
    Game *game = trial_game(1, trial_setup(1));
    require_ok(recorder_start(&recorder, game, GOAL_CAMPAIGN, 0, &error), error);
    for (int step = 0; step < 200; step++) {
        Command command = {.turn = 100};
        game_step(game, command, NULL);
        command.turn += forgery == FORGE_TURN && step == FORGED_STEP;
        require_ok(recorder_step(&recorder, game, command, &error), error);
        if (forgery == FORGE_HASHES)
            recorder.checkpoint_count = 0;
    }
    recorder.progress.tics -= forgery == FORGE_TIME;
    recorder_close(&recorder, game);
    game_free(game);
    return recorder.out.bytes;
}

TEST(forged_inputs_and_claims_are_rejected)
{
    Error error;
    Playback playback;
    Buffer files[] = {forged_run(FORGE_NOTHING), forged_run(FORGE_TURN), forged_run(FORGE_TIME),
                      forged_run(FORGE_HASHES)};
    require_ok(verifies(&playback, buffer_bytes(&files[FORGE_NOTHING]), NULL, &error), error);
    assert_int_equal(assert_rejected(buffer_bytes(&files[FORGE_TURN]), NULL, "out of sync"),
                     2 * TICS_PER_SECOND);
    assert_rejected(buffer_bytes(&files[FORGE_TIME]), NULL,
                    "claims a time of 0:02.84, but its commands take 0:02.85");
    assert_rejected(buffer_bytes(&files[FORGE_HASHES]), NULL, "no hash");
    for (int i = 0; i < COUNT_OF(files); i++)
        buffer_free(&files[i]);
    playback_close(&playback);
}

// One byte of one chunk is changed, and the checksums are made right again.
static Buffer with_forged_byte(Bytes file, size_t place, uint8_t change)
{
    Error error;
    ChunkReader in;
    ChunkWriter out = chunks_begin(&replay_kind);
    require_ok(chunks_open(&in, file, &replay_kind, &error), error);
    for (Chunk chunk; chunks_remain(&in);) {
        require_ok(chunk_read(&chunk, &in, &error), error);
        Buffer content = {0};
        buffer_append(&content, chunk.content.data, chunk.content.size);
        size_t at = place - (size_t)(chunk.content.data - file.data);
        if (at < content.size)
            content.data[at] ^= change;
        chunk_write_buffer(&out, chunk.tag, &content);
    }
    return out.bytes;
}

TEST(no_forged_byte_gets_another_result_accepted)
{
    BotRun run = bot_run(1, 300);
    Random random = {4};
    int rejected = 0;
    for (size_t place = 0; place < run.file.size; place++) {
        Error error;
        Playback playback;
        Buffer file = with_forged_byte(buffer_bytes(&run.file), place,
                                       (uint8_t)random_between(&random, 1, 255));
        if (verifies(&playback, buffer_bytes(&file), NULL, &error))
            assert_int_equal(world_hash(playback.game->world, WORLD_EDITION),
                             world_hash(run.game->world, WORLD_EDITION));
        else
            rejected++;
        playback_close(&playback);
        buffer_free(&file);
    }
    assert_true(rejected > (int)run.file.size / 2);
    bot_run_free(&run);
}

static uint64_t fingerprint(const Game *game)
{
    return hash_bytes((Bytes){(const uint8_t *)game->world, world_size(game->world)}) +
           (uint64_t)game->run_tics + hash_mix((uint64_t)game->level_number * 8 + game->state);
}

// `seeks` of 0 visits every step, from the last to the first.
static void assert_seeks_match(Bytes file, const LevelSet *set, size_t budget, int seeks)
{
    Error error;
    Playback straight;
    Playback seeker;
    require_ok(playback_open(&straight, file, set, 0, &error), error);
    require_ok(playback_open(&seeker, file, set, budget, &error), error);
    int count = straight.timeline.count;
    Random random = {count};
    int *targets = calloc((size_t)count + 1, sizeof *targets);
    uint64_t *prints = calloc((size_t)count + 1, sizeof *prints);
    require(targets && prints);
    int target_count = seeks ? min_int(seeks, count) : count + 1;
    for (int i = 0; i < target_count; i++) {
        targets[i] = seeks ? random_between(&random, 0, count) : count - i;
        prints[targets[i]] = 1;
    }
    for (int position = 0; position <= count; position++) {
        require_ok(position == 0 || playback_check_step(&straight, &error), error);
        prints[position] = prints[position] ? fingerprint(straight.game) : 0;
    }
    require_ok(playback_check(&straight, &error), error);
    for (int i = 0; i < target_count; i++) {
        require_ok(timeline_seek(&seeker.timeline, seeker.game, targets[i], &error), error);
        require(fingerprint(seeker.game) == prints[targets[i]]);
    }
    require_ok(timeline_seek(&seeker.timeline, seeker.game, count, &error), error);
    assert_same_game(seeker.game, straight.game);
    assert_true(seeker.timeline.keyframes.bytes <= budget);
    free(prints);
    free(targets);
    playback_close(&straight);
    playback_close(&seeker);
}

TEST(seeking_to_any_step_gives_the_world_that_playing_does)
{
    BotRun run = winning_bot_run();
    assert_seeks_match(buffer_bytes(&run.file), NULL, 1 << 20, 0);
    assert_seeks_match(buffer_bytes(&run.file), NULL, 48000, 100);
    bot_run_free(&run);
}

static void assert_records_and_seeks(const LevelSet *set, Inputs *inputs)
{
    Error error;
    Buffer file;
    require_ok(recorder_play_inputs(&file, set, inputs, &error), error);
    assert_seeks_match(buffer_bytes(&file), set, 1 << 20, 8);
    buffer_free(&file);
    inputs_free(inputs);
}

TEST(every_classic_case_records_verifies_and_seeks)
{
    Error error;
    Path cases = shared_path("classic/cases");
    LevelSet *shareware = level_set_open(shared_path("classic/shareware").text, &error);
    LevelSet *arena = level_set_open(shared_path("classic/arena").text, &error);
    Listing names;
    require_ok(shareware && arena && folder_list(&names, cases.text, &error), error);
    int count = 0;
    for (int i = 0; i < names.count; i++) {
        if (!text_ends_any_case(names.names[i], ".inputs"))
            continue;
        Inputs inputs;
        Buffer text = contents_of(path_join(cases.text, names.names[i]).text);
        require_ok(inputs_parse(&inputs, buffer_bytes(&text), names.names[i], &error), error);
        assert_records_and_seeks(strstr((char *)text.data, "maps arena") ? arena : shareware,
                                 &inputs);
        buffer_free(&text);
        count++;
    }
    assert_true(count > 0);
    listing_free(&names);
    level_set_close(arena);
    level_set_close(shareware);
}

TEST(missing_or_different_classic_data_is_named_as_that)
{
    Error error;
    LevelSet *shareware = level_set_open(shared_path("classic/shareware").text, &error);
    LevelSet *arena = level_set_open(shared_path("classic/arena").text, &error);
    Inputs demo = {0};
    Buffer file = {0};
    require_ok(shareware && arena && demo_read(&demo, shareware, 0, &error) &&
                   recorder_play_inputs(&file, shareware, &demo, &error),
               error);
    assert_rejected(buffer_bytes(&file), NULL, "the classic data is missing");
    assert_rejected(buffer_bytes(&file), arena, "the classic data is different");
    assert_records_and_seeks(shareware, &demo);
    buffer_free(&file);
    level_set_close(arena);
    level_set_close(shareware);
}

TEST(a_minute_in_which_every_input_keeps_changing_takes_under_30_kb)
{
    Error error;
    Recorder recorder;
    Random random = {3};
    Path folder = scratch_folder();
    LevelSet *set =
        level_set_open(scratch_file(&folder, "a.map", bytes_of_text(".>.")).text, &error);
    Game *game = game_start(set, 1, trial_setup(1), &error);
    require_ok(game && recorder_start(&recorder, game, GOAL_LEVEL, 0, &error), error);
    Command command = {0};
    for (int step = 0; step < 60 * TICS_PER_SECOND; step++) {
        command.turn = random_between(&random, -20 * DEGREE, 20 * DEGREE);
        if (step % 7 == 0)
            command = (Command){command.turn, (int8_t)random_between(&random, -100, 100),
                                (int8_t)random_between(&random, -100, 100), step / 7 % 4, 0};
        game_step(game, command, NULL);
        require_ok(recorder_step(&recorder, game, command, &error), error);
    }
    print_message("%d bytes\n", (int)recorder.out.bytes.size);
    assert_in_range(recorder.out.bytes.size, 60 * TICS_PER_SECOND, 30000);
    recorder_free(&recorder);
    game_free(game);
    level_set_close(set);
}

TEST(a_ghost_is_level_with_its_own_run_and_ahead_of_a_late_one)
{
    Error error;
    Ghost ghost;
    Playback live;
    BotRun run = winning_bot_run();
    require_ok(ghost_load(&ghost, buffer_bytes(&run.file), NULL, &error), error);
    require_ok(playback_open(&live, buffer_bytes(&run.file), NULL, 0, &error), error);
    while (!playback_at_end(&live)) {
        require_ok(playback_check_step(&live, &error), error);
        const Leg *leg = scorecard_leg(&live.card);
        Point position = live.game->world->player.position;
        const GhostPose *pose = ghost_pose(&ghost, leg, live.game->run_tics);
        require(pose && point_equals(pose->position, position));
        ghost_follow(&ghost, leg, position);
        require(ghost.has_gap && ghost.gap.live_tics == ghost.gap.ghost_tics);
    }
    Leg late = live.card.legs[0];
    for (late.end_tics = 1; late.end_tics < 200; late.end_tics++)
        ghost_follow(&ghost, &late, ghost.poses[max_int(late.end_tics - 1 - 35, 0)].position);
    assert_int_equal(ghost.gap.live_tics - ghost.gap.ghost_tics, 35);
    ghost_free(&ghost);
    playback_close(&live);
    bot_run_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_through_a_death_and_a_level_change_verifies_without_its_maps),
        cmocka_unit_test(any_changed_byte_is_rejected_as_damage),
        cmocka_unit_test(a_file_cut_anywhere_plays_up_to_its_last_whole_chunk),
        cmocka_unit_test(forged_inputs_and_claims_are_rejected),
        cmocka_unit_test(no_forged_byte_gets_another_result_accepted),
        cmocka_unit_test(seeking_to_any_step_gives_the_world_that_playing_does),
        cmocka_unit_test(every_classic_case_records_verifies_and_seeks),
        cmocka_unit_test(missing_or_different_classic_data_is_named_as_that),
        cmocka_unit_test(a_minute_in_which_every_input_keeps_changing_takes_under_30_kb),
        cmocka_unit_test(a_ghost_is_level_with_its_own_run_and_ahead_of_a_late_one),
    };
    return RUN_TESTS(tests);
}
