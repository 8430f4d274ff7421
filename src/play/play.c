#include "play/play.h"

#include <math.h>
#include <stdio.h>

#include "cli/startup.h"
#include "core/portable.h"
#include "platform/gamepad.h"
#include "platform/system.h"
#include "play/map_messages.h"
#include "play/saves.h"
#include "screens/screens.h"
#include "shell/app.h"
#include "ui/automap.h"
#include "ui/placard.h"

enum { STEPS_TO_LINGER = 45 }; // on a level that has ended, before its page comes up

static const char waiting_message[] = "Press a key to play on";

static const ScreenKind play_screen;

static bool create_view(App *app, Error *error)
{
    Play *play = &app->play;
    int most = app->runs.timed ? 2 : 1; // a speedrun keeps its first level's, to restart at once
    hud_use_content(&app->hud, app->assets, play->game->level.content);
    play->view = view_cache_get(&play->views, most, app->assets, play->game, app_look(app), error);
    return play->view != NULL;
}

static void tell_key(App *app, Action action, const char *effect)
{
    InputName key = controls_label(&app->controls, action, app->pad_in_use);
    if (key.text[0])
        hud_say(&app->hud, "%s %s", key.text, effect);
}

bool play_start_level(App *app, LevelStart start, Error *error)
{
    Play *play = &app->play;
    const Level *level = &play->game->level;
    if (start == START_MAP_EDITED) {
        view_cache_clear(&play->views);
        audio_player_forget_effects(&app->audio);
    }
    if (start == START_AFTER_DEATH || start == START_REWOUND) {
        view_reset(play->view, play->game->world);
    } else if (!create_view(app, error)) {
        show_title(app);
        return false;
    }
    play->steps_owed = 0;
    play->steps_since_end = 0;
    if (start == START_LOADED)
        play->saved_at_tics = play->game->run_tics;
    play->frames_to_autosave = start == START_NEW_GAME || start == START_NEXT_LEVEL ? 2 : 0;
    play->map_is_open = false;
    audio_player_start_level(&app->audio, level, play->game->level_number);
    runs_level_started(app, start);
    if (start != START_AFTER_DEATH && !app->runs.timed)
        print_map_warnings(play->game->set, play->game->level_number);
    print_asset_warnings(app->assets);
    hud_clear(&app->hud);
    if (start == START_NEW_GAME && app_uses_campaign(app) && !app->runs.timed) {
        tell_key(app, ACTION_MAP, "shows the map");
        tell_key(app, ACTION_USE, "opens doors");
    }
    hud_say(&app->hud, "%s", play->mapper_is_away ? waiting_message : level->name.text);
    screen_pop_all(app);
    screen_push(app, &play_screen);
    return true;
}

static void rumble(const App *app, const Events *events)
{
    float strength = app->hud.feedback.jolt;
    double seconds = strength > 0 ? 0.22 : 0.07;
    for (int i = 0; i < events->count; i++)
        if (events->list[i].type == EVENT_PLAYER_ATTACKS)
            strength = fmaxf(strength, 0.35F);
    strength *= (float)app_setting(app, SETTING_RUMBLE) / 100;
    if (strength > 0 && app->pad_in_use)
        gamepad_rumble(strength, seconds);
}

// Every step of play comes through here.
static void take_step(App *app)
{
    Play *play = &app->play;
    const World *world = play->game->world;
    Command command = controls_take_command(&app->controls, world);
    Events events;
    bool playing = play->game->state == GAME_PLAYING;
    bool had_hourglass = world->player.inventory.slows_time;
    game_step(play->game, command, &events);
    if (playing)
        runs_stepped(app, command, &events);
    play->steps_since_end += play->game->state != GAME_PLAYING;
    view_step(play->view, world, &events);
    hud_step(&app->hud, world, &events);
    if (!had_hourglass && world->player.inventory.slows_time)
        tell_key(app, ACTION_BULLET_TIME, "slows time");
    audio_player_step(&app->audio, world, &events);
    rumble(app, &events);
}

static bool is_on_top(const App *app)
{
    return screen_top(app) && screen_top(app)->kind == &play_screen;
}

ViewOptions play_view_options(const App *app)
{
    const Play *play = &app->play;
    ViewOptions options = app_view_options(app);
    options.lag = (float)(1 - play->steps_owed);
    options.steered = play->game->state == GAME_PLAYING;
    options.ghost = runs_ghost(app);
    options.aim_marker &= is_on_top(app);
    if (is_on_top(app))
        options.pending_turn = app->controls.pending_turn;
    if (app_setting(app, SETTING_SHAKE))
        options.pending_turn += feedback_shake_turn(
            &app->hud.feedback, (float)(play->game->world->clock_tics % 100000) - options.lag);
    return options;
}

void play_draw_view(App *app, Image target)
{
    if (!view_draw(app->play.view, app->renderer, app->play.game->world, play_view_options(app),
                   target))
        paint_backdrop(target, (Image){0});
}

static const Point *ghost_position(const App *app)
{
    const GhostFigure *ghost = runs_ghost(app);
    return ghost ? &ghost->position : NULL;
}

static void draw_full_map(const App *app, Image target)
{
    const Controls *controls = &app->controls;
    char hint[sizeof(InputName) * 4];
    snprintf(hint, sizeof hint, "%s and %s zoom, %s closes",
             controls_label(controls, ACTION_ZOOM_IN, app->pad_in_use).text,
             controls_label(controls, ACTION_ZOOM_OUT, app->pad_in_use).text,
             controls_label(controls, ACTION_MAP, app->pad_in_use).text);
    automap_draw_full(&app->hud, app->play.game->world, &app->play.game->level, ghost_position(app),
                      app->map_zoom, hint, target);
}

// Every frame of play comes through here, those behind a menu too.
static void draw(App *app, void *state, const Menu *menu, Image target)
{
    (void)state, (void)menu;
    const Game *game = app->play.game;
    bool full_map = app->play.map_is_open && game->state == GAME_PLAYING;
    if (full_map)
        draw_full_map(app, target);
    else
        play_draw_view(app, target);
    if (!is_on_top(app))
        return;
    if (!full_map && app_setting(app, SETTING_CORNER_MAP))
        automap_draw_corner(&app->hud, game->world, &game->level, ghost_position(app),
                            app->map_zoom, target);
    app->hud.options.no_crosshair = full_map || !app_setting(app, SETTING_CROSSHAIR);
    hud_draw(&app->hud, app->play.game->world, target);
    int clock_edge = runs_draw(app, target);
    if (!full_map)
        placard_draw(&game->level, game->world, &app->hud.font, clock_edge, target);
    reload_draw(&app->play.reload, &app->hud.font, target);
}

static bool update(App *app, void *state, double seconds)
{
    (void)state;
    Play *play = &app->play;
    Error error;
    if (option_given(&app->options, OPTION_RELOAD) &&
        reload_poll(&play->reload, play->game, app->set, app->assets, system_seconds())) {
        if (!play_start_level(app, START_MAP_EDITED, &error))
            app_report(app, error.text);
        return true;
    }
    if (play->mapper_is_away)
        return true;
    if (runs_rewind(app, seconds))
        return true;
    if (play->frames_to_autosave > 0 && --play->frames_to_autosave == 0)
        saves_autosave(app);
    controls_pass_time(&app->controls, seconds);
    play->steps_owed += seconds * TICS_PER_SECOND;
    while (play->steps_owed >= 1) {
        take_step(app);
        play->steps_owed--;
    }
    if (play->steps_since_end > STEPS_TO_LINGER)
        (runs_speedrun_is_finished(&app->runs) ? show_speedrun_result : show_level_end)(app);
    return true;
}

static void steer_map(App *app, const InputEvent *event, Action action)
{
    int zoom = (action == ACTION_ZOOM_IN) - (action == ACTION_ZOOM_OUT);
    if (app->play.map_is_open && event->momentary && action != ACTION_MAP) {
        int notch = (event->input == WHEEL_UP) - (event->input == WHEEL_DOWN);
        zoom = event->type == INPUT_PRESSED ? notch : 0;
        controls_take_back(&app->controls, action);
    }
    app->map_zoom = clamp_int(app->map_zoom + zoom, AUTOMAP_LEAST_ZOOM, AUTOMAP_MOST_ZOOM);
    app->play.map_is_open ^= action == ACTION_MAP;
}

static bool handle_event(App *app, void *state, const InputEvent *event, Action action)
{
    (void)state;
    app->play.mapper_is_away &= event->type != INPUT_PRESSED;
    if (event->type == INPUT_FOCUS_LOST && option_given(&app->options, OPTION_RELOAD)) {
        app->play.mapper_is_away = true;
        hud_say(&app->hud, "%s", waiting_message);
        return false;
    }
    bool interrupted = event->type == INPUT_FOCUS_LOST || event->type == INPUT_PAD_REMOVED ||
                       event->type == INPUT_FILE_DROPPED;
    if ((controls_ask_for_menu(event, action) || interrupted) &&
        app->play.game->state == GAME_PLAYING)
        show_pause(app);
    else if (action == ACTION_INSPECT && app->play.game->state == GAME_PLAYING &&
             !app->play.map_is_open)
        show_inspection(app);
    else if (action == ACTION_QUICK_SAVE)
        saves_quick_save(app);
    else if (action == ACTION_QUICK_LOAD)
        saves_quick_load(app);
    else
        steer_map(app, event, action);
    return false;
}

static const ScreenKind play_screen = {
    .is_scene = true,
    .captures_mouse = true,
    .event = handle_event,
    .update = update,
    .draw = draw,
};

bool play_begin(App *app, Game *game, LevelStart start, Error *error)
{
    play_end(app);
    app->play.game = game;
    Error ignored; // without the list, a classic replay asks for --maps
    known_maps_add(app->home.text, app->set, &ignored);
    return play_start_level(app, start, error);
}

Game *play_create_game(App *app, int level_number, int difficulty, Error *error)
{
    Options options = app->options;
    if (level_number)
        options.values[OPTION_LEVEL] = (OptionValue){"", {level_number}};
    Game *game = startup_game(app->set, &options, difficulty, startup_random_seed(), error);
    if (game) {
        game->levels->origin.place = app->identity.origin.place;
        game->levels->playthrough = unique_number();
        app->options.values[OPTION_LEVEL].text = NULL;
        app->options.values[OPTION_DIFFICULTY].text = NULL;
        app->options.values[OPTION_AT].text = NULL;
    }
    return game;
}

bool play_new_game(App *app, int level_number, int difficulty, Error *error)
{
    Game *game = play_create_game(app, level_number, difficulty, error);
    return game && play_begin(app, game, START_NEW_GAME, error);
}

bool play_go_on(App *app, Error *error)
{
    LevelStart start = app->play.game->state == GAME_DIED ? START_AFTER_DEATH : START_NEXT_LEVEL;
    return game_continue(app->play.game, error) && play_start_level(app, start, error);
}

void play_end(App *app)
{
    runs_game_ending(app);
    reload_free(&app->play.reload);
    view_cache_clear(&app->play.views);
    game_free(app->play.game);
    app->play = (Play){0};
}

void play_change_look(App *app)
{
    Error error;
    view_cache_clear(&app->play.views);
    if (!app->play.game)
        return;
    if (create_view(app, &error)) {
        runs_view_changed(app);
        return;
    }
    app_report(app, error.text);
    show_title(app);
}
