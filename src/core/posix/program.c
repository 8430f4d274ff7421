#include "core/program.h"

#include <signal.h>
#include <stdio.h>

// NOLINTNEXTLINE(readability-non-const-parameter): Windows changes them
void program_start(int *count, char ***arguments)
{
    (void)count, (void)arguments;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void program_report_failure(const char *text)
{
    fprintf(stderr, "ironkeep: %s\n", text);
}
