#include <stdio.h>

#include "app/commands.h"
#include "store/demos.h"
#include "store/trace.h"

static void print_text(void *stream, Bytes text)
{
    fwrite(text.data, 1, text.size, stream);
}

static bool trace_inputs(const LevelSet *set, const Inputs *inputs, Error *error)
{
    int number = level_set_is_single_map(set) ? level_set_after(set, 0) : inputs->level_number;
    Level level;
    if (!level_set_load(&level, set, number, error))
        return false;
    bool done = trace_run(inputs, &level, print_text, stdout, error);
    level_free(&level);
    return done || error_prefix(error, "%s: level %d: ", level_set_path(set), number);
}

static bool trace_file(const LevelSet *set, const char *path, Error *error)
{
    Buffer file;
    Inputs inputs = {0};
    bool done = file_read(&file, path, error) &&
                inputs_parse(&inputs, buffer_bytes(&file), path, error) &&
                trace_inputs(set, &inputs, error);
    inputs_free(&inputs);
    buffer_free(&file);
    return done;
}

static bool trace_demo(const LevelSet *set, int number, Error *error)
{
    const ClassicFiles *files = level_set_classic_files(set);
    if (!files)
        return error_set(error, "%s: only classic data has demos", level_set_path(set));
    Demos demos;
    if (!demos_read(&demos, files, error))
        return false;
    bool done = number < demos.count
                    ? trace_inputs(set, &demos.list[number], error)
                    : error_set(error, "%s: there is no demo %d; the file has %d, counted from 0",
                                files->paths[CLASSIC_VGAGRAPH].text, number, demos.count);
    demos_free(&demos);
    return done;
}

Status command_trace(const Options *options, Error *error)
{
    const char *path = option_text(options, OPTION_INPUTS);
    if ((path != NULL) == option_given(options, OPTION_DEMO))
        return usage_error(error, "trace needs either --inputs or --demo");
    LevelSet *set = level_set_open(options->operands[0], error);
    bool done = set && (path ? trace_file(set, path, error)
                             : trace_demo(set, option_int(options, OPTION_DEMO, 0), error));
    level_set_close(set);
    return status_of(done);
}
