// Plays speedruns in the whole game for livesplit_core.js, then exports the best and prints its
// path. Each RUN is the tics of its floors, as "70,-35,70"; a negative one leaves by the secret
// exit. Usage: livesplit_runs HOME MAPS PORT RUN...
#include <stdio.h>
#include <stdlib.h>

#include "platform/system.h"
#include "screens/runner.h"

enum { PATIENCE_SECONDS = 20 };

static void wait_for_server(App *app)
{
    const LiveSplit *client = &app->split_timer.client;
    const LiveSplitProtocol *protocol = &client->protocol;
    double start = system_seconds();
    for (app_tick(app);
         client->port && (client->socket.state != SOCKET_OPEN || protocol->outbox.size ||
                          protocol->asked_count || protocol->answers_due);
         app_tick(app)) {
        require(system_seconds() < start + PATIENCE_SECONDS);
        system_sleep_until(system_seconds() + 0.001);
    }
}

static void run(App *app, char *floors)
{
    runner_begin(app, GOAL_CAMPAIGN, (Setup){RULES_MODERN, 1, .step_tics = 1});
    for (; *floors; floors += *floors == ',') {
        int tics = (int)strtol(floors, &floors, 10);
        runner_step(app, (Command){.turn = tics < 0 ? HALF_TURN : 0}, 1);
        wait_for_server(app);
        system_sleep_until(system_seconds() + 0.002); // so that each floor has a real time
        runner_step(app, (Command){0}, abs(tics) - 2);
        runner_step(app, (Command){.buttons = BUTTON_USE}, 1);
    }
    wait_for_server(app);
}

int main(int count, char **arguments)
{
    require(count > 4);
    Path home = path_of(arguments[1]);
    App *app = runner_open(arguments[2], &home);
    int port = (int)strtol(arguments[3], NULL, 10);
    app_change_setting(app, SETTING_LIVESPLIT_PORT, port);
    app_change_setting(app, SETTING_LIVESPLIT, port > 0);
    wait_for_server(app);
    for (int i = 4; i < count; i++)
        run(app, arguments[i]);
    Path path;
    Error error;
    require_ok(
        splits_export(&path, home.text, &app->play.run.attempt->records, CATEGORY_ANY, &error),
        error);
    puts(path.text);
    app_close(app);
    return 0;
}
