#include <stdio.h>

#include "cli/commands.h"
#include "store/demos.h"
#include "store/recorder.h"
#include "store/trace.h"

static void print_text(void *stream, Bytes text)
{
    fwrite(text.data, 1, text.size, stream);
}

static bool record(const LevelSet *set, const Inputs *inputs, const char *path, Error *error)
{
    Buffer replay;
    bool done = recorder_play_inputs(&replay, set, inputs, error) &&
                file_write(path, buffer_bytes(&replay), error);
    buffer_free(&replay);
    return done;
}

// `replay_path` may be NULL.
static bool trace_inputs(const LevelSet *set, const Inputs *inputs, const char *replay_path,
                         Error *error)
{
    int number = level_set_is_single_map(set) ? level_set_after(set, 0) : inputs->level_number;
    Level level;
    if (!level_set_load(&level, set, number, error))
        return false;
    bool done = trace_run(inputs, &level, print_text, stdout, error);
    level_free(&level);
    if (!done)
        return error_prefix(error, "%s: level %d: ", level_set_path(set), number);
    return !replay_path || record(set, inputs, replay_path, error);
}

static bool trace_file(const LevelSet *set, const char *path, const char *replay_path, Error *error)
{
    Buffer file;
    Inputs inputs = {0};
    bool done =
        file_read(&file, path, error) && inputs_parse(&inputs, buffer_bytes(&file), path, error);
    inputs_suit_set(&inputs, set);
    done = done && trace_inputs(set, &inputs, replay_path, error);
    inputs_free(&inputs);
    buffer_free(&file);
    return done;
}

static bool trace_demo(const LevelSet *set, int number, const char *replay_path, Error *error)
{
    Inputs inputs;
    bool done =
        demo_read(&inputs, set, number, error) && trace_inputs(set, &inputs, replay_path, error);
    inputs_free(&inputs);
    return done;
}

Status command_trace(const Options *options, Error *error)
{
    const char *path = option_text(options, OPTION_INPUTS);
    const char *replay_path = option_text(options, OPTION_RECORD);
    if ((path != NULL) == option_given(options, OPTION_DEMO))
        return usage_error(error, "trace needs either --inputs or --demo");
    LevelSet *set = level_set_open(options->operands[0], error);
    bool done =
        set && (path ? trace_file(set, path, replay_path, error)
                     : trace_demo(set, option_int(options, OPTION_DEMO, 0), replay_path, error));
    level_set_close(set);
    return status_of(done);
}
