// What every screen shares: the devices, the settings, the maps in use and the game in play.
// A command opens an app, pushes its first screen, runs the loop and closes the app.
#pragma once
#include "cli/options.h"
#include "platform/window.h"
#include "play/play.h"
#include "play/runs.h"
#include "shell/audio_player.h"
#include "shell/controls.h"
#include "shell/menu_input.h"
#include "shell/pacer.h"
#include "shell/screenshots.h"
#include "store/identity.h"
#include "ui/hud.h"

// A line or two over whatever is on the screen.
typedef struct {
    char text[sizeof(Error)];
    bool is_fault;
    double until;
} Notice;

typedef enum { MAPS_CUSTOM, MAPS_CAMPAIGN, MAPS_RANGE } MapsKind;

struct App {
    Options options; // those about the first game are dropped once it has begun
    Path home;       // may not exist yet, or be writable
    Settings settings;

    Window *window;
    Workers workers;
    Renderer *renderer;
    AudioPlayer audio;
    Controls controls;
    MenuInput menu_input;
    bool pad_in_use; // the last press was on a gamepad
    Pacer pacer;

    Path first_maps; // those that the program was started on
    LevelSet *set;
    MapsKind maps_kind;
    Identity identity;
    Assets *assets;
    Hud hud;
    Image title_picture;
    Play play;
    Runs runs;
    int map_zoom;

    ScreenStack screens;
    Notice notice;
    Screenshots screenshots;
    bool screenshot_wanted;
    bool needs_frame;
};

// Opens the window on these maps, which it takes even if it fails. NULL on failure.
App *app_open(const Options *options, LevelSet *set, Error *error);
void app_close(App *app);

// Until the last screen has gone; false if the window fails first.
bool app_run(App *app, Error *error);

// One turn of that loop.
bool app_run_frame(App *app, Error *error);

// Takes the set even if it fails. If it succeeds, the game in play has ended.
bool app_use_maps(App *app, LevelSet *set, Error *error);

// --home, or the usual folder.
Path app_find_home(const Options *options);

bool app_uses_maps(const App *app, const char *path);

static inline bool app_uses_campaign(const App *app)
{
    return app->maps_kind == MAPS_CAMPAIGN;
}

// A file or folder of the player's, such as "replays". Whoever writes there makes the folder.
Path app_home_path(const App *app, const char *name);

static inline int app_setting(const App *app, Setting setting)
{
    return app->settings.values[setting];
}

// Puts it into effect, in place of any flag that overrode it.
void app_change_setting(App *app, Setting setting, int value);
void app_store_settings(App *app);

// With the settings and flags applied; the caller adds the lag and the steering.
ViewOptions app_view_options(const App *app);
Look app_look(const App *app);

Image app_title_picture(App *app);

// Both show a notice. A report is of something gone wrong, and goes to standard error too.
void app_tell(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
void app_report(App *app, const char *text);
