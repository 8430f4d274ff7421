#include "store/play.h"

#include "store/recorder.h"

const LevelSet *trial_set(void)
{
    static LevelSet *set;
    Error error;
    if (!set)
        require_ok(set = level_set_open(source_path("tests/data/trial").text, &error), error);
    return set;
}

Setup trial_setup(int seed)
{
    return (Setup){.rules = seed % 3 ? RULES_MODERN : RULES_CLASSIC,
                   .difficulty = seed % DIFFICULTY_COUNT,
                   .step_tics = 1,
                   .seed = seed % 256};
}

Game *trial_game(int level_number, Setup setup)
{
    Error error;
    Game *game = game_start(trial_set(), level_number, setup, &error);
    require_ok(game, error);
    return game;
}

bool ready_to_step(Game *game)
{
    Error error;
    if (game->state == GAME_DIED || game->state == GAME_LEVEL_DONE)
        require_ok(game_continue(game, &error), error);
    return game->state == GAME_PLAYING;
}

void assert_same_game(const Game *a, const Game *b)
{
    assert_int_equal(a->state, b->state);
    assert_int_equal(a->level_number, b->level_number);
    assert_int_equal(a->deaths, b->deaths);
    assert_int_equal(a->run_tics, b->run_tics);
    assert_memory_equal(&a->entry, &b->entry, sizeof a->entry);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(a->results[i].tics, b->results[i].tics);
        assert_int_equal(a->results[i].bonus, b->results[i].bonus);
        assert_memory_equal(&a->results[i].ratios, &b->results[i].ratios, sizeof(Ratios));
    }
    assert_int_equal(world_size(a->world), world_size(b->world));
    assert_memory_equal(a->world, b->world, world_size(a->world));
}

Buffer contents_of(const char *path)
{
    Buffer file;
    Error error;
    require_ok(file_read(&file, path, &error), error);
    return file;
}

BotRun bot_run(int seed, int most_steps)
{
    Error error;
    Recorder recorder;
    Wander bot = {.random = {seed}};
    Game *game = trial_game(1, trial_setup(seed));
    require_ok(recorder_start(&recorder, game, GOAL_CAMPAIGN, 0, &error), error);
    for (int step = 0; step < most_steps && ready_to_step(game); step++) {
        Command command = wander_command(&bot, game->world);
        game_step(game, command, NULL);
        require_ok(recorder_step(&recorder, game, command, &error), error);
    }
    recorder_close(&recorder, game);
    return (BotRun){recorder.out.bytes, game};
}

void bot_run_free(BotRun *run)
{
    buffer_free(&run->file);
    game_free(run->game);
}

BotRun winning_bot_run(void)
{
    static int seed;
    for (;; seed++) {
        require(seed < 1000);
        BotRun run = bot_run(seed, 3000);
        if (run.game->state == GAME_WON && run.game->deaths > 0)
            return run;
        bot_run_free(&run);
    }
}
