#include "store/replay.h"

#include <stdlib.h>

#include "game/game_fields.h"
#include "sim/world_fields.h"
#include "store/level_chunks.h"

const FileKind replay_kind = {{'I', 'K', 'R', 'U', 'N', 0, '\r', '\n'}, 2, "replay"};

static const Field start_fields[] = {
    RANGE_FIELD(RunStart, level_number, 1, LEVEL_SET_MAX_LEVELS),
    RANGE_FIELD(RunStart, goal, 0, GOAL_LEVEL),
    RANGE_FIELD(RunStart, edition, 1, INT32_MAX),
    RANGE_FIELD(RunStart, time, 0, MOST_STORED_TIME),
    TEXT_FIELD(RunStart, runner.text),
    TEXT_FIELD(RunStart, version.text),
};

static const Field checkpoint_fields[] = {
    RANGE_FIELD(Checkpoint, position, 0, REPLAY_MOST_TICS),
    RANGE_FIELD(Checkpoint, hash, 0, UINT32_MAX),
};

static const Field progress_fields[] = {
    RANGE_FIELD(RunProgress, first, 0, REPLAY_MOST_TICS),
    RANGE_FIELD(RunProgress, tics, 0, MOST_STORED_COUNT),
    RANGE_FIELD(RunProgress, aids, 0, UINT32_MAX),
    RANGE_FIELD(RunProgress, real.real_ms, 0, MOST_STORED_TIME),
    RANGE_FIELD(RunProgress, real.paused_ms, 0, MOST_STORED_TIME),
    RANGE_FIELD(RunProgress, real.pauses, 0, INT32_MAX),
    FLAG_FIELD(RunProgress, last),
};

const Layout run_start_layout = LAYOUT("run", RunStart, start_fields);
const Layout checkpoint_layout = LAYOUT("check", Checkpoint, checkpoint_fields);
const Layout run_progress_layout = LAYOUT("progress", RunProgress, progress_fields);

// The arrays grow as buffers, and are handed to the replay at the end.
typedef struct {
    Replay *replay;
    Buffer commands, checkpoints;
    int steps_left; // of the limit, which counts those that a rewind took back
} Parser;

static bool append_table(Buffer *array, Table table, Error *error)
{
    size_t size = (size_t)table.count * table.layout->size;
    uint8_t *records = buffer_extend(array, size);
    for (size_t i = 0; records && i < size; i++)
        records[i] = 0;
    return records ? table_read(table, records, error) : error_no_memory(error);
}

static void go_back(Parser *parser, int position)
{
    Replay *replay = parser->replay;
    const Checkpoint *checkpoints = (const Checkpoint *)parser->checkpoints.data;
    while (checkpoints && replay->checkpoint_count > 0 &&
           checkpoints[replay->checkpoint_count - 1].position > position)
        replay->checkpoint_count--;
    replay->count = position;
    replay->claim.aids |= AID_REWIND;
    parser->commands.size = (size_t)position * sizeof(Command);
    parser->checkpoints.size = (size_t)replay->checkpoint_count * sizeof(Checkpoint);
}

static bool read_steps(Parser *parser, Bytes tables, Error *error)
{
    Replay *replay = parser->replay;
    RunProgress progress = {0};
    Table commands;
    Table checkpoints;
    if (!record_read(&progress, tables, &run_progress_layout, error) ||
        !table_find(&commands, tables, &command_layout, INT32_MAX, error) ||
        !table_find(&checkpoints, tables, &checkpoint_layout, INT32_MAX, error))
        return false;
    if (commands.count > parser->steps_left)
        return error_set(error, "the run is longer than the limit of 24 hours");
    if (progress.first > replay->count || checkpoints.count > commands.count + progress.last)
        return error_set(error, "the file is damaged: steps are missing after %d", replay->count);

    progress.aids |= replay->claim.aids;
    replay->claim = progress;
    if (progress.first < replay->count)
        go_back(parser, progress.first);
    if (!append_table(&parser->commands, commands, error) ||
        !append_table(&parser->checkpoints, checkpoints, error))
        return false;
    parser->steps_left -= commands.count;
    replay->count += commands.count;
    replay->checkpoint_count += checkpoints.count;
    return true;
}

static bool read_chunk(Parser *parser, const Chunk *chunk, Error *error)
{
    Replay *replay = parser->replay;
    if (chunk_is_for_level_store(chunk))
        return level_store_read_chunk(replay->levels, chunk, error);
    if (chunk_is(chunk, "GAME") && !replay->state.data)
        return bytes_inflate(&replay->state, chunk->content, FILE_MAX_BYTES, error);
    return chunk_is(chunk, "STEP") ? read_steps(parser, chunk->content, error)
                                   : chunk_skip(chunk, error);
}

static bool read_head(Replay *replay, ChunkReader *in, Bytes file, Error *error)
{
    Chunk chunk;
    Table course;
    replay->start.version = name_of("0.1.0"); // the first release, which did not say
    return chunks_open(in, file, &replay_kind, error) && chunk_read(&chunk, in, error) &&
           record_read(&replay->start, chunk.content, &run_start_layout, error) &&
           setup_read(&replay->setup, chunk.content, error) &&
           table_find(&course, chunk.content, &course_layout, 1, error) &&
           table_read(course, &replay->course, error);
}

static bool read_chunks(Parser *parser, Bytes file, Error *error)
{
    Replay *replay = parser->replay;
    ChunkReader in;
    Chunk chunk;
    if (!read_head(replay, &in, file, error))
        return false;
    if (replay->start.edition > WORLD_EDITION)
        return error_set(error, "it was recorded by a later release");
    parser->steps_left = REPLAY_MOST_TICS / replay->setup.step_tics;

    while (chunks_remain(&in) && !replay->claim.last) {
        if (!chunk_read(&chunk, &in, error)) {
            replay->torn = in.torn && replay->count > 0;
            return replay->torn;
        }
        if (!read_chunk(parser, &chunk, error))
            return false;
    }
    if (!replay->levels->slots[replay->start.level_number].held)
        return error_set(error, "the file is damaged: it ends before its first level");
    return !chunks_remain(&in) || error_set(error, "the file is damaged: it goes on past its end");
}

bool replay_parse(Replay *out, Bytes file, const LevelSet *set, Error *error)
{
    *out = (Replay){.levels = level_store_create(set)};
    Parser parser = {.replay = out};
    bool done = out->levels ? read_chunks(&parser, file, error) : error_no_memory(error);
    out->commands = (Command *)parser.commands.data;
    out->checkpoints = (Checkpoint *)parser.checkpoints.data;
    return done;
}

bool replay_load(Replay *out, const char *path, const LevelSet *set, Error *error)
{
    *out = (Replay){0};
    Buffer file;
    bool done =
        file_read(&file, path, error) &&
        (replay_parse(out, buffer_bytes(&file), set, error) || error_prefix(error, "%s: ", path));
    buffer_free(&file);
    return done;
}

bool replay_peek(Replay *out, const char *path, Error *error)
{
    enum { MOST_HEAD_BYTES = 4096 };
    *out = (Replay){0};
    Buffer file;
    ChunkReader in;
    bool done =
        file_read_start(&file, path, MOST_HEAD_BYTES, error) &&
        (read_head(out, &in, buffer_bytes(&file), error) || error_prefix(error, "%s: ", path));
    buffer_free(&file);
    return done;
}

void replay_free(Replay *replay)
{
    level_store_free(replay->levels);
    buffer_free(&replay->state);
    free(replay->commands);
    free(replay->checkpoints);
    *replay = (Replay){0};
}
