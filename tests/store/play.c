#include "store/play.h"

#include "sim/world_fields.h"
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

static void spoil_a_field(World *world, Random *random)
{
    const WorldArray *array = &world_arrays[random_between(random, 0, world_array_count - 1)];
    Section section = *(Section *)((uint8_t *)world + array->section_offset);
    const Layout *layout = &array->layout;
    uint8_t *record = (uint8_t *)world + section.offset;
    if (section.count == 0) {
        layout = &world_layout;
        record = (uint8_t *)world;
    } else {
        record += (size_t)random_between(random, 0, section.count - 1) * layout->size;
    }
    const Field *field = &layout->fields[random_between(random, 0, layout->field_count - 1)];
    int64_t near = field_get(field, record) +
                   random_between(random, -9, 9) * (random_one_in(random, 3) ? HALF_TILE : 1);
    const int64_t values[] = {field->low, field->high, near, near, random_between(random, 0, 70)};
    field_set(field, record, values[random_between(random, 0, COUNT_OF(values) - 1)]);
}

World *forged_world(const Game *game, Random *random)
{
    Error error;
    World *forged = world_clone(game->world);
    World *world = world_create(&game->level, game->setup, game->entry, &error);
    require(forged && world);
    spoil_a_field(forged, random);
    Buffer tables = {0};
    world_write(&tables, forged, world);
    if (!world_read(world, buffer_bytes(&tables), &game->level, &error)) {
        world_free(world);
        world = NULL;
    }
    buffer_free(&tables);
    world_free(forged);
    return world;
}
