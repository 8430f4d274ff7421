// Measures the whole program in a 1920 x 1080 window on the display at hand: the time from launch
// to the first frame, its memory over an hour of game time and the cost of the HUD; then its
// pacing. It reads /proc, so it is for Linux.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/random.h"
#include "platform/data_folder.h"
#include "platform/system.h"
#include "play/saves.h"
#include "screens/games.h"
#include "screens/screens.h"
#include "shell/loop.h"
#include "shell/startup.h"
#include "support/support.h"
#include "ui/automap.h"

enum {
    LAUNCHES = 11,
    WIDTH = 1920,
    HEIGHT = 1080,
    MINUTES = 60,
    HUD_DRAWINGS = 1000,
    PACED_FRAMES = 400
};

static void check(bool done, const Error *error)
{
    if (done)
        return;
    fprintf(stderr, "%s\n", error->text);
    exit(1);
}

static App *open_at_first_frame(const char *home)
{
    Error error;
    LevelSet *set = level_set_open(data_path(CAMPAIGN_FOLDER).text, &error);
    App *app = set ? app_open(&(Launch){.home = home}, &screen_hooks, set, &error) : NULL;
    check(app && start_new_game(app, 0, 1, &error) && app_run_frame(app, &error), &error);
    return app;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Each launch is a new process, which ends as soon as it has shown a frame.
static void time_launches(const char *program, const char *home)
{
    double seconds[LAUNCHES];
    for (int i = 0; i < LAUNCHES; i++) {
        double start = system_seconds();
        if (fork() == 0)
            _exit(execl(program, program, home, NULL));
        int status = -1;
        wait(&status);
        check(status == 0, &(Error){"a launch failed"});
        seconds[i] = system_seconds() - start;
    }
    qsort(seconds, LAUNCHES, sizeof *seconds, compare_doubles);
    printf("launch to first frame: median %.0f ms, slowest %.0f ms\n", 1000 * seconds[LAUNCHES / 2],
           1000 * seconds[LAUNCHES - 1]);
}

static void time_hud(const App *app)
{
    Image frame;
    Error error;
    check(image_create(&frame, WIDTH, HEIGHT, &error), &error);
    double seconds[2][HUD_DRAWINGS];
    for (int i = 0; i < HUD_DRAWINGS; i++) {
        double start = system_seconds();
        hud_draw(&app->hud, app->play.game->world, frame);
        seconds[0][i] = system_seconds() - start;
        automap_draw_corner(&app->hud, app->play.game->world, &app->play.game->level, 0, 0, frame);
        seconds[1][i] = system_seconds() - start - seconds[0][i];
    }
    for (int part = 0; part < 2; part++) {
        qsort(seconds[part], HUD_DRAWINGS, sizeof(double), compare_doubles);
        printf("%s: median %.3f ms\n", part ? "corner map" : "HUD",
               1000 * seconds[part][HUD_DRAWINGS / 2]);
    }
    image_free(&frame);
}

// In the smallest window, so that the limit and not the display's server sets the pace.
static void time_frames(void)
{
    static const int rates[] = {60, 144, 240};
    Path home = scratch_folder();
    scratch_file(
        &home, "settings.ini",
        bytes_of_text("[display]\nwindow_width = 640\nwindow_height = 360\nvsync = off\n"));
    App *app = open_at_first_frame(home.text);
    for (int i = 0; i < COUNT_OF(rates); i++) {
        double seconds[PACED_FRAMES];
        Error error;
        app_change_setting(app, SETTING_FRAME_LIMIT, rates[i]);
        for (int frame = 0; frame < PACED_FRAMES; frame++) {
            double start = system_seconds();
            check(app_run_frame(app, &error), &error);
            seconds[frame] = system_seconds() - start;
        }
        qsort(seconds, PACED_FRAMES, sizeof *seconds, compare_doubles);
        printf("limit %d: median %.3f ms a frame; nine in ten from %.3f to %.3f ms\n", rates[i],
               1000 * seconds[PACED_FRAMES / 2], 1000 * seconds[PACED_FRAMES / 20],
               1000 * seconds[PACED_FRAMES * 19 / 20]);
    }
    app_close(app);
}

static double megabytes(const char *field)
{
    FILE *status = fopen("/proc/self/status", "r");
    char line[256];
    double kilobytes = 0;
    while (status && fgets(line, sizeof line, status))
        if (strncmp(line, field, strlen(field)) == 0)
            kilobytes = strtod(line + strlen(field), NULL);
    if (status)
        fclose(status);
    return kilobytes / 1024;
}

// Keys at random, and a frame for each second.
static void play_a_minute(App *app, Random *random, int level_number)
{
    static const char *const keys[] = {"W", "W", "A", "Left", "Right", "Left Ctrl", "E"};
    Error error;
    for (int second = 0; second < 60; second++) {
        if (second == 0 || app->play.game->state != GAME_PLAYING)
            check(start_new_game(app, level_number, 1, &error), &error);
        if (second == 20)
            saves_quick_save(&app->play);
        if (second == 40)
            quick_load_game(app);
        check(app_run_frame(app, &error), &error);
        for (int step = 0; step < TICS_PER_SECOND && app->play.game->state == GAME_PLAYING;
             step += 7) {
            controls_handle(
                &app->controls,
                &(InputEvent){
                    random_one_in(random, 2) ? INPUT_PRESSED : INPUT_RELEASED,
                    .input = input_named(keys[random_between(random, 0, COUNT_OF(keys) - 1)])});
            screen_top(app)->kind->update(app, screen_top(app)->state, 7.0 / TICS_PER_SECOND);
        }
    }
}

int main(int count, char **arguments)
{
    setenv("IRONKEEP_DATA", source_path(".").text, true);
    if (count > 1)
        _exit(!open_at_first_frame(arguments[1]));
    Path home = scratch_folder();
    scratch_file(
        &home, "settings.ini",
        bytes_of_text("[display]\nwindow_width = 1920\nwindow_height = 1080\nvsync = off\n"));
    time_launches(arguments[0], home.text);
    App *app = open_at_first_frame(home.text);
    Random random = {0};
    for (int minute = 1, level = 0; minute <= MINUTES; minute++) {
        level = level_set_after(app->play.maps.set,
                                level_set_after(app->play.maps.set, level) ? level : 0);
        play_a_minute(app, &random, level);
        if (minute % 10 == 0)
            printf("after %d minutes: %.1f MB resident, at most %.1f MB\n", minute,
                   megabytes("VmRSS:"), megabytes("VmHWM:"));
    }
    time_hud(app);
    app_close(app);
    time_frames();
    return 0;
}
