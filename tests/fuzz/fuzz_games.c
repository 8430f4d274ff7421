// Saves and replays, each as its outline.
#include "fuzz/classic_seed.h"
#include "fuzz/exercise.h"
#include "fuzz/outline.h"
#include "sim/arena.h"
#include "sim/world_fields.h"
#include "store/ghost.h"
#include "store/recorder.h"
#include "store/save.h"

enum { MOST_STEPS = 1000, SEED_STEPS = 300, SEEK_BYTES = 64 * 1024, SEEDS = 8 };

// What a file of classic levels finds at hand.
static const LevelSet *classic_set(void)
{
    static LevelSet *set;
    if (!set)
        set = classic_seed_open(".WL4");
    return set;
}

// Most are on the map with the arsenal; others have classic levels, two, definitions or triggers.
static Game *seed_game(int seed)
{
    static const char *const paths[] = {ARSENAL_MAP, "tests/data/trial", "tests/fuzz/seeds/pack",
                                        "tests/fuzz/seeds/triggers.map"};
    static LevelSet *sets[COUNT_OF(paths)];
    Error error;
    int which = seed < COUNT_OF(paths) ? seed : 0;
    LevelSet **set = &sets[which];
    if (!*set)
        *set = level_set_open(source_path(paths[which]).text, &error);
    require_ok(*set, error);
    Setup setup = {seed == 0 ? RULES_CLASSIC : RULES_MODERN, seed % DIFFICULTY_COUNT,
                   .step_tics = seed == 0 ? 4 : 1};
    Game *game = game_start(seed == 0 ? classic_set() : *set, 1, setup, &error);
    require_ok(game, error);
    return game;
}

// `recorder` may be NULL.
static void wander_on(Game *game, Recorder *recorder, int seed, int steps)
{
    Error error;
    Wander wander = {.random = {(uint64_t)seed}};
    for (int i = 0; i < steps && game->state != GAME_OVER && game->state != GAME_WON; i++) {
        require_ok(game->state == GAME_PLAYING || game_continue(game, &error), error);
        Command command = wander_armed(&wander, game->world);
        game_step(game, command, NULL);
        require_ok(!recorder || recorder_step(recorder, game, command, &error), error);
    }
}

// Takes the file.
static void sink_outline(SeedSink *sink, Buffer *file)
{
    Buffer outline = {0};
    outline_of_file(&outline, buffer_bytes(file));
    buffer_free(file);
    sink(&outline);
}

static bool run_save(Bytes input)
{
    Error error;
    Random random = random_of(input);
    Buffer file = file_of_outline(input);
    Path path = input_file("game" SAVE_EXTENSION, buffer_bytes(&file));
    buffer_free(&file);
    SaveInfo info;
    if (!save_peek(&info, NULL, path.text, &error))
        return refused(&error);
    require_printable(info.name.text);
    Game *game = save_load(path.text, classic_set(), &error);
    if (!game)
        return refused(&error);
    exercise_game(game, NULL, &random);
    game_free(game);
    return true;
}

// A save lists only what play has changed, which would leave most fields with no value to mutate.
// Of two tables of one name the first counts, so this puts the whole world before the state.
static void spell_out_world(Buffer *file, const World *world)
{
    World nothing = {0};
    ChunkReader in = outline_open(buffer_bytes(file));
    ChunkWriter out = {.checksum = in.checksum};
    buffer_append(&out.bytes, file->data, in.in.at);
    Error error;
    for (Chunk chunk; chunks_remain(&in);) {
        require_ok(chunk_read(&chunk, &in, &error), error);
        if (!chunk_is(&chunk, "GAME")) {
            chunk_write(&out, chunk.tag, chunk.content);
            continue;
        }
        Buffer state;
        Buffer tables = {0};
        require_ok(bytes_inflate(&state, chunk.content, FILE_MAX_BYTES, &error), error);
        world_write(&tables, world, &nothing);
        buffer_append(&tables, state.data, state.size);
        state.size = 0;
        buffer_deflate(&state, buffer_bytes(&tables));
        chunk_write_buffer(&out, "GAME", &state);
        buffer_free(&tables);
    }
    buffer_free(file);
    *file = out.bytes;
}

static void seed_saves(SeedSink *sink)
{
    Buffer file = {0};
    append_source(&file, "tests/data/format-1/trial.iksave");
    sink_outline(sink, &file);
    for (int seed = 0; seed < SEEDS; seed++) {
        Error error;
        Game *game = seed_game(seed);
        wander_on(game, NULL, seed, 30 + seed * SEED_STEPS / SEEDS);
        Path path = path_join(input_folder(), "seed" SAVE_EXTENSION);
        require_ok(save_write(path.text, game, (SaveLabel){"Seed", .time = 1}, &error) &&
                       file_read(&file, path.text, &error),
                   error);
        if (seed % 2 == 0)
            spell_out_world(&file, game->world);
        sink_outline(sink, &file);
        game_free(game);
    }
}

static void race_ghost(Bytes file, const Playback *playback)
{
    Error error;
    Ghost ghost;
    const Leg *leg = scorecard_leg(&playback->card);
    if (ghost_load(&ghost, file, classic_set(), &error) || refused(&error)) {
        ghost_pose(&ghost, leg, playback->game->run_tics);
        ghost_follow(&ghost, leg, playback->game->world->player.position);
    }
    ghost_free(&ghost);
}

// A changed command soon fails its hash, so the rest are played unchecked, by seeking.
static bool watch(Playback *playback, Bytes file, Random *random)
{
    Error error;
    Timeline *timeline = &playback->timeline;
    bool whole = timeline->count <= MOST_STEPS;
    timeline->count = min_int(timeline->count, MOST_STEPS);
    bool in_sync = playback_check(playback, &error) || refused(&error);
    playback_is_of_set(playback, classic_set());
    if (whole && random_one_in(random, 4))
        race_ghost(file, playback);
    if (timeline_seek(timeline, playback->game, random_between(random, 0, timeline->count),
                      &error) ||
        refused(&error))
        exercise_game(playback->game, NULL, random);
    return in_sync;
}

static bool run_replay(Bytes input)
{
    Error error;
    Random random = random_of(input);
    Buffer file = file_of_outline(input);
    Playback playback;
    bool in_sync = playback_open(&playback, buffer_bytes(&file), classic_set(), SEEK_BYTES, &error)
                       ? watch(&playback, buffer_bytes(&file), &random)
                       : refused(&error);
    playback_close(&playback);
    buffer_free(&file);
    return in_sync;
}

// The last starts in the middle of a game, as after loading.
static void seed_replays(SeedSink *sink)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        Error error;
        Recorder recorder;
        Game *game = seed_game(seed);
        wander_on(game, NULL, seed, seed == SEEDS - 1 ? SEED_STEPS / 2 : 0);
        require_ok(
            recorder_start(&recorder, game, seed % 2 ? GOAL_CAMPAIGN : GOAL_LEVEL, 0, &error),
            error);
        wander_on(game, &recorder, seed, SEED_STEPS / (1 + seed % 3));
        recorder_close(&recorder, game);
        sink_outline(sink, &recorder.out.bytes);
        game_free(game);
    }
}

const Target save_target = {"save", run_save, seed_saves};
const Target replay_target = {"replay", run_replay, seed_replays};
