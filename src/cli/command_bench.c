#include "cli/bench.h"
#include "cli/commands.h"
#include "platform/workers.h"

#define BENCH_FOV_DEGREES 72.4F

bool bench_draw(Bench *bench, float lag, Error *error)
{
    ViewOptions options = {.lag = lag, .fov_degrees = bench->fov_degrees};
    return view_draw(bench->offscreen.view, bench->renderer, bench->offscreen.game->world, options,
                     bench->frame) ||
           error_no_memory(error);
}

static bool bench_open(Bench *bench, const Options *options, Error *error)
{
    bench->fov_degrees = options_fov(options, BENCH_FOV_DEGREES);
    if (!offscreen_open(&bench->offscreen, options, BENCH_DIFFICULTY, error) ||
        !options_create_image(&bench->frame, options, 1920, 1080, error))
        return false;
    bench->workers = workers_start(option_int(options, OPTION_THREADS, 1));
    bench->renderer = renderer_create(&bench->workers);
    if (!bench->renderer)
        return error_no_memory(error);
    return !option_given(options, OPTION_KERNEL) ||
           renderer_use_kernel(bench->renderer, (Kernel)option_int(options, OPTION_KERNEL, 0)) ||
           error_set(error, "this machine cannot run the %s kernel",
                     option_text(options, OPTION_KERNEL));
}

Status command_bench(const Options *options, Error *error)
{
    bool plays = option_given(options, OPTION_PLAY);
    if (option_given(options, OPTION_SIM))
        return plays ? usage_error(error, "bench takes --sim or --play, but not both")
                     : status_of(bench_simulation(options, error));

    Bench bench = {0};
    bool done =
        bench_open(&bench, options, error) &&
        (plays ? bench_play : bench_tour)(&bench, option_given(options, OPTION_JSON), error);
    renderer_free(bench.renderer);
    workers_stop(&bench.workers);
    image_free(&bench.frame);
    offscreen_close(&bench.offscreen);
    return status_of(done);
}
