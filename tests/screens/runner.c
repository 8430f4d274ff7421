#include "screens/runner.h"

#include <stdlib.h>

App *runner_open(const char *maps, const Path *home)
{
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    Error error;
    Options options = {.values[OPTION_HOME].text = home->text};
    LevelSet *set = level_set_open(maps, &error);
    App *app = set ? app_open(&options, set, &error) : NULL;
    require_ok(app, error);
    return app;
}

void runner_begin(App *app, RunGoal goal, Setup setup)
{
    Error error;
    Game *game = game_start(app->set, 1, setup, &error);
    require_ok(game && runs_begin_speedrun(app, game, &(Speedrun){goal, .set_seed = true}, &error),
               error);
    screens_settle(app);
}

void runner_step(App *app, Command command, int steps)
{
    for (int i = 0; i < steps; i++) {
        Events events;
        Error error;
        require_ok(app->play.game->state == GAME_PLAYING || play_go_on(app, &error), error);
        screens_settle(app);
        game_step(app->play.game, command, &events);
        runs_stepped(app, command, &events);
        view_step(app->play.view, app->play.game->world, &events);
        runs_tick(app);
    }
}

void runner_draw(App *app, Image target)
{
    screens_settle(app);
    screens_draw(app, target);
}
