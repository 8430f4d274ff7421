#include "cli/bench.h"
#include "cli/commands.h"
#include "platform/workers.h"

#define BENCH_FOV_DEGREES 72.4F

bool rig_draw(Rig *rig, float lag, Error *error)
{
    ViewOptions options = {.lag = lag, .fov_degrees = rig->fov_degrees};
    return view_draw(rig->still.view, rig->renderer, rig->still.game->world, options, rig->frame) ||
           error_no_memory(error);
}

static bool rig_open(Rig *rig, const Options *options, Error *error)
{
    rig->fov_degrees = options_fov(options, BENCH_FOV_DEGREES);
    if (!still_open(&rig->still, options, BENCH_DIFFICULTY, error) ||
        !options_create_image(&rig->frame, options, 1920, 1080, error))
        return false;
    rig->workers = workers_start(option_int(options, OPTION_THREADS, 1));
    rig->renderer = renderer_create(&rig->workers);
    if (!rig->renderer)
        return error_no_memory(error);
    return !option_given(options, OPTION_KERNEL) ||
           renderer_use_kernel(rig->renderer, (Kernel)option_int(options, OPTION_KERNEL, 0)) ||
           error_set(error, "this machine cannot run the %s kernel",
                     option_text(options, OPTION_KERNEL));
}

Status command_bench(const Options *options, Error *error)
{
    bool plays = option_given(options, OPTION_PLAY);
    if (option_given(options, OPTION_SIM))
        return plays ? usage_error(error, "bench takes --sim or --play, but not both")
                     : status_of(bench_simulation(options, error));

    Rig rig = {0};
    bool done = rig_open(&rig, options, error) &&
                (plays ? bench_play : bench_tour)(&rig, option_given(options, OPTION_JSON), error);
    renderer_free(rig.renderer);
    workers_stop(&rig.workers);
    image_free(&rig.frame);
    still_close(&rig.still);
    return status_of(done);
}
