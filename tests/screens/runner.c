#include "screens/runner.h"

#include <stdlib.h>

#include "screens/play_screen.h"

App *runner_open(const char *maps, const Path *home)
{
    setenv("IRONKEEP_DATA", source_path(".").text, true);
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    Error error;
    Launch launch = {.home = home->text};
    LevelSet *set = level_set_open(maps, &error);
    App *app = set ? app_open(&launch, &screen_hooks, set, &error) : NULL;
    require_ok(app, error);
    return app;
}

void runner_begin(App *app, RunGoal goal, Setup setup)
{
    Error error;
    Game *game = game_start(app->play.maps.set, 1, setup, &error);
    require_ok(game && start_speedrun(app, game, &(Speedrun){goal, .set_seed = true}, &error),
               error);
    screens_settle(app);
}

void runner_step(App *app, Command command, int steps)
{
    for (int i = 0; i < steps; i++) {
        Error error;
        require_ok(app->play.game->state == GAME_PLAYING || continue_game(app, &error), error);
        screens_settle(app);
        play_screen_step(app, command);
        app_tick(app);
    }
}

void runner_draw(App *app, Image target)
{
    screens_settle(app);
    screens_draw(app, target);
}
