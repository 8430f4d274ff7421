#include "screens/play_screen.h"

#include <math.h>
#include <stdio.h>

#include "platform/gamepad.h"
#include "platform/system.h"
#include "play/map_messages.h"
#include "play/saves.h"
#include "screens/classic/arrival.h"
#include "screens/classic/scenes.h"
#include "screens/games.h"
#include "screens/play_overlays.h"
#include "screens/practice.h"
#include "screens/screens.h"
#include "screens/speedrun_keys.h"
#include "ui/automap.h"
#include "ui/hud_bar.h"

enum { STEPS_TO_LINGER = 45 }; // on a level that has ended, before its page comes up
enum { STEPS_BEFORE_JUMP = 150 };

static const char waiting_message[] = "Press a key to play on";

typedef struct {
    int frames_played; // the autosave waits for the second, so that a level appears at once
    Arrival arrival;
} PlayScreen;

static const ScreenKind play_screen;

static void tell_key(App *app, Action action, const char *effect)
{
    InputName key = controls_label(&app->controls, action, app->pad_in_use);
    if (key.text[0])
        hud_say(&app->hud, "%s %s", key.text, effect);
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

void play_screen_step(App *app, Command command)
{
    Play *play = &app->play;
    const World *world = play->game->world;
    bool could_slow_time = world->player.inventory.slows_time;
    Events events;
    split_timer_before_step(&app->split_timer, play);
    play_step(play, command, (StepTime){system_seconds(), pacer_shown_until(&app->pacer)}, &events);
    split_timer_after_step(&app->split_timer, play);
    view_step(app->view, world, &events);
    hud_step(&app->hud, world, &events);
    speech_step(&app->hud.speech, &play->game->level, world, &events);
    if (!could_slow_time && world->player.inventory.slows_time)
        tell_key(app, ACTION_BULLET_TIME, "slows time");
    if (!classic_finale_is_due(app)) // which has the hero's shout in its own time
        audio_player_step(&app->audio, world, &events);
    rumble(app, &events);
}

static bool is_on_top(const App *app)
{
    return screen_top(app) && screen_top(app)->kind == &play_screen;
}

ViewOptions play_screen_view_options(const App *app)
{
    const Play *play = &app->play;
    ViewOptions options = app_view_options(app);
    bool is_held = play->run.practice.slowness == PRACTICE_STOPPED || play->run.practice.waits;
    options.lag = is_held ? 0 : (float)(1 - play->steps_owed);
    options.steered = play->game->state == GAME_PLAYING;
    options.ghost = run_ghost(&app->play.run);
    options.above_bar = hud_has_bar(&app->hud);
    options.aim_marker &= is_on_top(app);
    if (is_on_top(app))
        options.pending_turn = app->controls.pending_turn;
    options.pending_turn +=
        (float)app_setting(app, SETTING_SHAKE) / 100 *
        feedback_shake_turn(&app->hud.feedback,
                            (float)(play->game->world->clock_tics % 100000) - options.lag);
    return options;
}

void play_screen_draw_view(App *app, Image target)
{
    if (!app->view || !view_draw(app->view, app->renderer, app->play.game->world,
                                 play_screen_view_options(app), target))
        paint_backdrop(target, (Image){0});
}

// Every frame of play comes through here, those behind a menu too.
static void draw(App *app, void *state, const Menu *menu, Image target)
{
    (void)menu;
    const World *world = app->play.game->world;
    Image view = hud_view(&app->hud, target);
    if (!play_overlays_have_map(app) || !app->hud.options.solid_map) {
        play_screen_draw_view(app, view);
        if (is_on_top(app))
            feedback_draw_damage(&app->hud.feedback,
                                 view_camera(app->view, play_screen_view_options(app), view),
                                 &app->hud.font, hud_scale(&app->hud, target), view);
    }
    play_overlays_draw_map(app, target);
    if (!is_on_top(app) && !screen_top(app)->menu.page.shows_hud)
        hud_draw_surround(&app->hud, world, target);
    else if (!arrival_draw(&((PlayScreen *)state)->arrival, app, target))
        play_overlays_draw(app, target);
}

// A jump has a pause and no page. False if this is none, or the next level will not load, which
// the page then tries again and reports.
static bool go_on_by_jump(App *app)
{
    const Play *play = &app->play;
    Error error;
    if (play->game->state != GAME_LEVEL_DONE || play->game->world->outcome != OUTCOME_JUMP ||
        run_is_finished_speedrun(&play->run))
        return false;
    if (play->steps_since_end < STEPS_BEFORE_JUMP || continue_game(app, &error))
        return true;
    if (!play->game) // it loaded but could not be shown, and the title has come up
        app_report(app, error.text);
    return !play->game;
}

static bool update(App *app, void *state, double seconds)
{
    PlayScreen *screen = state;
    Play *play = &app->play;
    Error error;
    if (play_reload(play, app->assets, system_seconds())) {
        app_reload_interface(app);
        if (!show_play(app, &error))
            app_report(app, error.text);
        return true;
    }
    if (play->mapper_is_away || arrival_holds_play(&screen->arrival, seconds) ||
        speedrun_keys_hold_play(app, seconds))
        return true;
    if (screen->frames_played < 2 && ++screen->frames_played == 2)
        saves_autosave(play);
    if (play->game->state == GAME_PLAYING)
        seconds *= practice_percents[play->run.practice.slowness] / 100.0;
    controls_pass_time(&app->controls, seconds);
    play_pass_time(play, seconds);
    while (!play->run.practice.must_return && play_claim_step(play))
        play_screen_step(app, controls_take_command(&app->controls, play->game->world));
    if (play->run.practice.must_return)
        practice_finish_lap(app);
    else if (!go_on_by_jump(app) &&
             play->steps_since_end > (classic_finale_is_due(app) ? 0 : STEPS_TO_LINGER) &&
             !show_classic_end(app))
        (run_is_finished_speedrun(&play->run) ? show_speedrun_result : show_level_end)(app);
    return true;
}

static void steer_map(App *app, const InputEvent *event, Action action)
{
    int zoom = (action == ACTION_ZOOM_IN) - (action == ACTION_ZOOM_OUT);
    if (app->map_is_open && event->momentary && action != ACTION_MAP) {
        int notch = (event->input == WHEEL_UP) - (event->input == WHEEL_DOWN);
        zoom = event->type == INPUT_PRESSED ? notch : 0;
        controls_take_back(&app->controls, action);
    }
    app->map_zoom = clamp_int(app->map_zoom + zoom, AUTOMAP_LEAST_ZOOM, AUTOMAP_MOST_ZOOM);
    app->map_is_open ^= action == ACTION_MAP;
}

static void toggle_always_run(App *app)
{
    bool runs = !app_setting(app, SETTING_ALWAYS_RUN);
    app_change_setting(app, SETTING_ALWAYS_RUN, runs);
    hud_say(&app->hud, "Always run is %s", switch_names[runs]);
}

static bool handle_event(App *app, void *state, const InputEvent *event, Action action)
{
    if (event->type == INPUT_PRESSED && action != ACTION_SCREENSHOT)
        arrival_skip(&((PlayScreen *)state)->arrival);
    app->play.mapper_is_away &= event->type != INPUT_PRESSED;
    if (event->type == INPUT_FOCUS_LOST && app->launch.game.reload) {
        app->play.mapper_is_away = true;
        hud_say(&app->hud, "%s", waiting_message);
        return false;
    }
    bool interrupted = event->type == INPUT_FOCUS_LOST || event->type == INPUT_PAD_REMOVED ||
                       event->type == INPUT_FILE_DROPPED;
    if ((controls_ask_for_menu(event, action) || interrupted) &&
        app->play.game->state == GAME_PLAYING)
        show_pause(app);
    else if (action == ACTION_INSPECT && app->play.game->state == GAME_PLAYING && !app->map_is_open)
        show_inspection(app);
    else if (action == ACTION_ALWAYS_RUN)
        toggle_always_run(app);
    else if (action == ACTION_QUICK_SAVE)
        saves_quick_save(&app->play);
    else if (action == ACTION_QUICK_LOAD)
        quick_load_game(app);
    else
        steer_map(app, event, action);
    return false;
}

static const ScreenKind play_screen = {
    .state_size = sizeof(PlayScreen),
    .is_scene = true,
    .captures_mouse = true,
    .event = handle_event,
    .update = update,
    .draw = draw,
};

static bool create_view(App *app, Error *error)
{
    const Run *run = &app->play.run;
    int most = run->timed ? 2 : 1; // a speedrun keeps its first level's, to restart at once
    app->hud.floor = level_set_floor(app->play.maps.set, app->play.game->level_number);
    app->hud.hides_lives = maps_are_training(&app->play.maps) && !run->timed;
    if (!app->play.game->levels->set_is_origin)
        assets_want_stand_ins(app->assets);
    hud_use_content(&app->hud, app->assets, app->play.game->level.content);
    app->view =
        view_cache_get(&app->views, most, app->assets, app->play.game, app_look(app), error);
    if (!app->view) {
        show_title(app);
        return false;
    }
    if (run->timed && run->race.ghost.pose_count > 0)
        view_expect_ghost(app->view, app->assets);
    return true;
}

void play_screen_change_look(App *app)
{
    Error error;
    view_cache_clear(&app->views);
    if (app->play.game && !create_view(app, &error))
        app_report(app, error.text);
}

static void announce_level(App *app)
{
    const Play *play = &app->play;
    if (play->start == START_NEW_GAME)
        print_set_notice(stderr, play->maps.set);
    if (play->start != START_AFTER_DEATH && play->start != START_REPLAYED && !play->run.timed)
        print_map_warnings(play->game->set, play->game->level_number);
    print_asset_warnings(app->assets);
    hud_clear(&app->hud);
    if (play->start == START_NEW_GAME && app_uses_campaign(app) && !play->run.timed) {
        tell_key(app, ACTION_MAP, "shows the map");
        tell_key(app, ACTION_USE, "opens doors");
    }
    const Modifiers *modifiers = &play->game->levels->modifiers;
    if (modifiers->text[0] && (play->start == START_NEW_GAME || play->start == START_LOADED))
        hud_say(&app->hud, "With %s", modifiers->names.text);
    if (play->run.takeover.size > 0 && play->start == START_NEW_GAME)
        tell_key(app, ACTION_RETURN_TO_MARK, "comes back to this moment");
    if (play->start == START_REWOUND)
        return;
    hud_say(&app->hud, "%s",
            play->mapper_is_away ? waiting_message : game_level_title(play->game).text);
}

bool show_play(App *app, Error *error)
{
    const Game *game = app->play.game;
    LevelStart start = app->play.start;
    if (start == START_REPLAYED) // perhaps on another difficulty, with other enemies
        view_cache_clear(&app->views);
    if (start == START_NEW_GAME || start == START_LOADED || start == START_MAP_EDITED) {
        view_cache_clear(&app->views);
        audio_player_forget_effects(&app->audio);
    }
    if (start == START_AFTER_DEATH || start == START_REWOUND)
        view_reset(app->view, game->world);
    else if (!create_view(app, error))
        return false;
    if (start != START_NEXT_LEVEL && start != START_AFTER_DEATH)
        split_timer_reset(&app->split_timer);
    if (!app->play.run.clock.begun) // it was pressed for the last attempt
        app->unconfirmed.action = ACTION_NONE;
    app->map_is_open = false;
    audio_player_start_level(&app->audio, game);
    announce_level(app);
    screen_pop_all(app);
    Screen *screen = screen_push(app, &play_screen);
    if (screen)
        arrival_begin(&((PlayScreen *)screen->state)->arrival, app);
    return true;
}
