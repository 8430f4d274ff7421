// Times what a runner waits for, on a bot's hour in the bundled campaign. The bot does not seek
// exits, so a run of the trial campaign gives the changes of level.
#include <math.h>
#include <stdio.h>

#include "platform/system.h"
#include "screens/replay_viewer.h"
#include "screens/runner.h"
#include "screens/speedrun_keys.h"
#include "store/play.h"

enum { MINUTES = 60, TRIES = 100, WIDTH = 1280, HEIGHT = 720 };

static uint32_t pixels[WIDTH * HEIGHT];
static const Image frame = {pixels, WIDTH, HEIGHT, WIDTH};

// As with a mouse, the turn differs in every step.
static Buffer record_an_hour(App *app)
{
    Wander bot = {.random = {1}};
    runner_begin(app, GOAL_CAMPAIGN, (Setup){RULES_MODERN, 3, 1, .god_mode = true});
    for (int step = 0; step < MINUTES * 60 * TICS_PER_SECOND; step++) {
        Command command = wander_command(&bot, app->play.game->world);
        command.turn += random_between(&bot.random, -DEGREE, DEGREE);
        runner_step(app, command, 1);
    }
    attempt_flush(app->play.run.attempt, (RealTime){0});
    return contents_of(app->play.run.attempt->file.path.text);
}

static void time_verifying(Bytes file)
{
    Error error;
    Playback playback;
    double start = system_seconds();
    require_ok(playback_open(&playback, file, NULL, 0, &error) && playback_check(&playback, &error),
               error);
    printf("verify: %.0f times real time\n", MINUTES * 60 / (system_seconds() - start));
    playback_close(&playback);
}

static void time_seeking(const char *label, App *app, Bytes file)
{
    Error error;
    ReplayViewer viewer;
    LevelSet *set = maps_open_for_replay(file, NULL, app->home.text, app->data.text, &error);
    require_ok(set && replay_viewer_open(&viewer, file, set, -1, true, &error), error);
    Random random = {2};
    double worst = 0;
    for (int i = 0; i < TRIES; i++) {
        double start = system_seconds();
        int position = random_between(&random, 0, viewer.playback.timeline.count);
        require_ok(replay_viewer_seek(&viewer, position, &error), error);
        replay_viewer_draw(&viewer, app->renderer, (ViewOptions){0}, frame);
        worst = fmax(worst, system_seconds() - start);
    }
    printf("seek and draw, %s: %.1f ms at worst\n", label, 1000 * worst);
    replay_viewer_close(&viewer);
}

static void time_action(const char *label, App *app, Action action, int steps_before)
{
    double worst = 0;
    for (int i = 0; i < TRIES; i++) {
        runner_step(app, (Command){.forward = PACE_RUN}, steps_before);
        double start = system_seconds();
        speedrun_keys_act(app, 0, action);
        runner_draw(app, frame);
        worst = fmax(worst, system_seconds() - start);
    }
    printf("%s and draw: %.1f ms at worst\n", label, 1000 * worst);
}

int main(void)
{
    Path home = scratch_folder();
    App *app = runner_open(source_path("maps/campaign").text, &home);
    Buffer hour = record_an_hour(app);
    printf("replay: %.1f KB a minute\n", (double)hour.size / 1000 / MINUTES);
    time_action("rewind", app, ACTION_REWIND, 0);
    runner_begin(app, GOAL_CAMPAIGN, (Setup){RULES_MODERN, 3, .step_tics = 1});
    time_action("restart", app, ACTION_RESTART, 50);
    time_verifying(buffer_bytes(&hour));
    time_seeking("in an hour", app, buffer_bytes(&hour));
    BotRun run = winning_bot_run();
    time_seeking("across levels", app, buffer_bytes(&run.file));
    bot_run_free(&run);
    buffer_free(&hour);
    app_close(app);
    return 0;
}
