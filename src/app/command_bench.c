#include "app/bench.h"
#include "app/commands.h"

Status command_bench(const Options *options, Error *error)
{
    return status_of(
        (option_given(options, OPTION_SIM) ? bench_simulation : bench_renderer)(options, error));
}
