#include "play/run.h"

#include <time.h>

void run_end_attempt(Run *run, const Host *host, const Game *game)
{
    Error error;
    if (!attempt_end(run->attempt, game, &error))
        host_report(host, error.text);
    run->attempt = NULL;
}

void run_begin_attempt(Run *run, const Host *host, const Game *game)
{
    Error error;
    run_end_attempt(run, host, NULL);
    run->clock = (RunClock){0};
    run->practice = (Practice){0};
    const CourseMap *known = run->timed && run->map.end_count > 0 ? &run->map : NULL;
    RunLabel label = {run->timed ? run->speedrun.goal : GOAL_CAMPAIGN, time(NULL),
                      .runner = host->settings->runner.text};
    run->attempt = attempt_start(game, label, known, host->home, &error);
    if (!run->attempt) {
        host_report(host, error.text);
    } else if (run->timed) {
        run->map = run->attempt->map;
        if (run->speedrun.medal)
            race_begin_for_medal(&run->race, host, run->attempt, run->speedrun.medal);
        else if (!run->speedrun.has_own_ghost)
            race_begin(&run->race, host, run->attempt, &run->speedrun.ghost);
    }
}
