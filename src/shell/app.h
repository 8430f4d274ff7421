// What every screen shares: the devices, the settings, the game in play and what it is shown with.
// shell/startup.h opens one, and shell/loop.h runs it.
#pragma once
#include "platform/window.h"
#include "play/play.h"
#include "shell/audio_player.h"
#include "shell/controls.h"
#include "shell/launch.h"
#include "shell/pacer.h"
#include "shell/screen.h"
#include "shell/screenshots.h"
#include "shell/split_timer.h"
#include "shell/view_cache.h"
#include "ui/hud.h"

// A line or two over whatever is on the screen.
typedef struct {
    char text[sizeof(Error)];
    bool is_fault;
    double until;
} Notice;

typedef struct {
    Input held; // a direction that repeats, or the button that drags
    double repeat_at;
} MenuInput;

typedef struct {
    Action action;
    Input input;
    double at;
} KeyPress;

// The shell knows no particular screen. These are how it reaches what they do at any time.
typedef struct {
    void (*file_dropped)(App *app, const char *path);

    // Before the top screen sees an action, which it may hold back; and if that screen left it.
    Action (*vet_action)(App *app, const InputEvent *event, Action action);
    void (*spare_action)(App *app, Input input, Action action);

    void (*tick)(App *app);                    // once a frame
    void (*look_changed)(App *app);            // so the view must be made again
    void (*draw_game)(App *app, Image target); // for a save's picture
} AppHooks;

struct App {
    Launch launch;
    const AppHooks *hooks;
    Path home;       // the player's folder, which may not exist yet, or be writable
    Path data;       // the game's own
    Path first_maps; // those that the program was started on
    Settings settings;
    bool changed[SETTING_COUNT]; // since the launch, whose flag for it then counts no longer

    Window *window;
    Workers workers;
    Renderer *renderer;
    AudioPlayer audio;
    SplitTimer split_timer;
    Pacer pacer;

    Controls controls;
    MenuInput menu_input;
    bool pad_in_use;      // the last press was on a gamepad
    KeyPress unconfirmed; // that was held back, as it would cost a speedrun
    Input rewinding;      // the input that is being held for it
    double steps_to_rewind;

    Play play;
    Assets *assets; // of the maps in use, like the next two
    Hud hud;
    Image title_picture;
    View *view;      // of the game in play
    ViewCache views; // which owns it
    bool map_is_open;
    int map_zoom;

    ScreenStack screens;
    Notice notice;
    Screenshots screenshots;
    bool screenshot_wanted;
    bool needs_frame;
};

// Takes the set even if it fails. If it succeeds, the game in play has ended.
bool app_use_maps(App *app, LevelSet *set, Error *error);
void app_close_maps(App *app);

// Reads the pictures of the HUD and the title again. The level must then be shown afresh.
void app_reload_interface(App *app);

// Frees the game and its view, if there is one, unsaved. The caller sees to the screens.
void app_end_game(App *app);

static inline bool app_uses_campaign(const App *app)
{
    return app->play.maps.kind == MAPS_CAMPAIGN;
}

// A file or folder of the player's, such as "replays". Whoever writes there makes the folder.
Path app_home_path(const App *app, const char *name);

static inline int app_setting(const App *app, Setting setting)
{
    return app->settings.values[setting];
}

static inline Crosshair app_crosshair(const App *app)
{
    return (Crosshair)(CROSSHAIR_NONE + app_setting(app, SETTING_CROSSHAIR));
}

// Puts it into effect, in place of any flag that overrode it.
void app_change_setting(App *app, Setting setting, int value);
void app_read_settings(App *app);
void app_store_settings(App *app);

WindowMode app_window_mode(const App *app);
int app_render_percent(const App *app);

// With the settings and flags applied; the caller adds the lag and the steering.
ViewOptions app_view_options(const App *app);

// The look that a flag or the settings ask for, or -1 to suit the art; and what that comes to.
int app_chosen_look(const App *app);
Look app_look(const App *app);

// The pack's own, or else ours.
Image app_title_picture(App *app);
void app_play_title_music(App *app);

// Both show a notice. A report is of something gone wrong, and goes to standard error too.
void app_tell(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
void app_report(App *app, const char *text);
