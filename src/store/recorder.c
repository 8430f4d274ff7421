#include "store/recorder.h"

#include "core/version.h"
#include "game/game_fields.h"
#include "sim/world_fields.h"
#include "store/level_chunks.h"

static bool write_level(Recorder *recorder, const Game *game, Error *error)
{
    if (recorder->level_written[game->level_number])
        return true;
    if (!level_store_hold(game->levels, game->level_number, &game->level, error))
        return false;
    recorder->level_written[game->level_number] = true;
    level_store_write_level(&recorder->out, game->levels, game->level_number);
    return true;
}

static bool write_state(Recorder *recorder, const Game *game, Error *error)
{
    Buffer state = {0};
    Buffer packed = {0};
    bool done = game_pack(&state, game, error);
    buffer_deflate(&packed, buffer_bytes(&state));
    chunk_write_buffer(&recorder->out, "GAME", &packed);
    buffer_free(&state);
    return done;
}

bool recorder_start(Recorder *out, const Game *game, RunGoal goal, int64_t time, Error *error)
{
    return recorder_start_on(out, game, (RunLabel){goal, .time = time}, error);
}

bool recorder_start_on(Recorder *out, const Game *game, RunLabel label, Error *error)
{
    *out = (Recorder){.out = chunks_begin(&replay_kind),
                      .progress = {.tics = game->run_tics, .aids = game->aids}};
    RunStart start = {game->level_number,
                      label.goal,
                      WORLD_EDITION,
                      label.time < 0 ? 0 : label.time,
                      name_of(label.runner ? label.runner : ""),
                      name_of(ironkeep_version)};
    Buffer head = {0};
    table_write(&head, &run_start_layout, &start, 1);
    table_write(&head, &setup_layout, &game->setup, 1);
    table_write(&head, &course_layout, label.course, label.course ? 1 : 0);
    chunk_write_buffer(&out->out, "HEAD", &head);
    level_store_write_list(&out->out, game->levels);

    bool is_new = game->run_tics == 0 && !(game->aids & (AID_SAVES | AID_AT | AID_RELOAD)) &&
                  game->world->god_mode == game->setup.god_mode;
    return write_level(out, game, error) && (is_new || write_state(out, game, error));
}

void recorder_free(Recorder *recorder)
{
    buffer_free(&recorder->out.bytes);
}

static void write_batch(Recorder *recorder)
{
    Buffer content = {0};
    table_write(&content, &run_progress_layout, &recorder->progress, 1);
    table_write(&content, &command_layout, recorder->commands, recorder->count);
    table_write(&content, &checkpoint_layout, recorder->checkpoints, recorder->checkpoint_count);
    chunk_write_buffer(&recorder->out, "STEP", &content);
    recorder->progress.first += recorder->count;
    recorder->count = recorder->checkpoint_count = 0;
}

void recorder_flush(Recorder *recorder)
{
    if (recorder->count > 0)
        write_batch(recorder);
}

static void add_checkpoint(Recorder *recorder, const Game *game)
{
    recorder->checkpoints[recorder->checkpoint_count++] = (Checkpoint){
        recorder->progress.first + recorder->count, world_hash(game->world, WORLD_EDITION)};
}

bool recorder_step(Recorder *recorder, const Game *game, Command command, Error *error)
{
    if (recorder->progress.first + recorder->count >= REPLAY_MOST_TICS / game->setup.step_tics)
        return error_set(error, "the run is longer than the limit of 24 hours");
    if (!write_level(recorder, game, error))
        return false;
    bool new_second = game->run_tics / TICS_PER_SECOND != recorder->progress.tics / TICS_PER_SECOND;
    recorder->commands[recorder->count++] = command;
    recorder->progress.tics = game->run_tics;
    recorder->progress.aids |= game->aids;
    if (new_second || game->state != GAME_PLAYING)
        add_checkpoint(recorder, game);
    if (recorder->count == RECORDER_BATCH || game->state != GAME_PLAYING)
        write_batch(recorder);
    return !recorder->out.bytes.failed || error_no_memory(error);
}

void recorder_go_back(Recorder *recorder, const Game *game, int position)
{
    recorder_flush(recorder);
    recorder->progress.first = position;
    recorder->progress.tics = game->run_tics;
    recorder->progress.aids |= AID_REWIND;
}

void recorder_add_course(Recorder *recorder, const LevelStore *levels, const CourseMap *map)
{
    for (int number = 1; number <= LEVEL_SET_MAX_LEVELS; number++) {
        if (map->levels[number].reached && levels->slots[number].held &&
            !recorder->level_written[number]) {
            recorder->level_written[number] = true;
            level_store_write_level(&recorder->out, levels, number);
        }
    }
}

void recorder_close(Recorder *recorder, const Game *game)
{
    bool gone_on = game && game->world->step == 0; // to a new life or level
    if (game && !gone_on)
        add_checkpoint(recorder, game);
    recorder->progress.aids |= game ? game->aids : 0;
    recorder->progress.last = true;
    write_batch(recorder);
}

bool recorder_play_inputs(Buffer *out, const LevelSet *set, const Inputs *inputs, Error *error)
{
    *out = (Buffer){0};
    int number = level_set_is_single_map(set) ? level_set_after(set, 0) : inputs->level_number;
    Game *game = game_start(set, number, inputs_setup(inputs), error);
    if (!game)
        return false;
    Recorder recorder;
    bool done = recorder_start(&recorder, game, GOAL_LEVEL, 0, error);
    for (int i = 0; done && i < inputs->count && game->state == GAME_PLAYING; i++) {
        game_step(game, inputs->commands[i], NULL);
        done = recorder_step(&recorder, game, inputs->commands[i], error);
    }
    recorder_close(&recorder, game);
    game_free(game);
    if (done && (!recorder.out.bytes.failed || error_no_memory(error))) {
        *out = recorder.out.bytes;
        return true;
    }
    recorder_free(&recorder);
    return false;
}
