// The game in its window: fixed steps at 70 a second, and frames drawn between them.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "app/commands.h"
#include "app/controls.h"
#include "app/map_messages.h"
#include "app/reload.h"
#include "app/startup.h"
#include "platform/speaker.h"
#include "platform/system.h"
#include "platform/window.h"
#include "platform/workers.h"
#include "ui/card.h"
#include "view/soundscape.h"

#define LONGEST_FRAME_SECONDS 0.25 // after a longer stall, the game slows rather than leaps

enum { CARD_DELAY_STEPS = 45, PAUSED_HERTZ = 15, MOST_THREADS = 4 };

typedef struct {
    const Options *options;
    LevelSet *set;
    Assets *assets;
    Game *game;
    View *view;
    Hud hud;
    Window *window;
    Speaker *speaker;
    Soundscape soundscape;
    Name music;
    Workers workers;
    Renderer *renderer;
    Controls controls;
    Reload reload;
    double steps_owed;
    int steps_since_end;
    bool paused, quitting;
} Play;

static void play_music(Play *play, Name name)
{
    if (!play->speaker || strcmp(name.text, play->music.text) == 0)
        return;
    Path path = path_join("music", name.text);
    Buffer file = {0};
    Error error;
    play->music = name;
    if (name.text[0] && !assets_sound(play->assets, path.text, &file))
        assets_warn(play->assets, "there is no music named \"%s\"", name.text);
    if (!speaker_play_music(play->speaker, file, &error))
        assets_warn(play->assets, "%s cannot be played: %s", path.text, error.text);
}

static bool show_level(Play *play, Error *error)
{
    const Level *level = &play->game->level;
    view_free(play->view);
    play->view = view_create(play->assets, level, play->game->world,
                             startup_look(play->options, play->assets), error);
    if (play->speaker)
        soundscape_load_level(&play->soundscape, level);
    play_music(play, level->atmosphere.music);
    print_map_warnings(play->set, play->game->level_number);
    print_asset_warnings(play->assets);
    hud_clear(&play->hud);
    hud_say(&play->hud, "%s", level->name.text);
    return play->view != NULL;
}

static Game *new_game(const Play *play, Error *error)
{
    int seed = (int)fmod(system_seconds() * 1e6, 256);
    return startup_game(play->set, play->options, DEFAULT_DIFFICULTY, seed, error);
}

static bool go_on(Play *play, Error *error)
{
    GameState state = play->game->state;
    play->steps_since_end = 0;
    controls_discard(&play->controls);
    if (state == GAME_OVER || state == GAME_WON) {
        Game *game = new_game(play, error);
        if (!game)
            return false;
        game_free(play->game);
        play->game = game;
    } else if (!game_continue(play->game, error)) {
        return false;
    }
    if (state != GAME_DIED)
        return show_level(play, error);
    view_reset(play->view, play->game->world);
    hud_clear(&play->hud);
    return true;
}

static bool take_action(Play *play, Action action, Error *error)
{
    bool confirms = action == ACTION_FIRE || action == ACTION_USE;
    if (play->paused) {
        play->quitting |= action == ACTION_QUIT;
        play->paused = !confirms && action != ACTION_PAUSE;
    } else if (action == ACTION_PAUSE) {
        play->paused = true;
    } else if (confirms && play->steps_since_end > CARD_DELAY_STEPS) {
        return go_on(play, error);
    }
    return true;
}

static bool read_input(Play *play, Error *error)
{
    for (InputEvent event; input_poll(&event);) {
        play->quitting |= event.type == INPUT_QUIT_ASKED;
        play->paused |= event.type == INPUT_FOCUS_LOST;
        if (event.type == INPUT_FULLSCREEN_ASKED)
            window_toggle_fullscreen(play->window);
        if (!take_action(play, controls_handle(&play->controls, &event), error))
            return false;
    }
    window_capture_mouse(play->window, !play->paused);
    return true;
}

static void step(Play *play)
{
    const World *world = play->game->world;
    Events events;
    game_step(play->game, controls_take_command(&play->controls, &world->player.inventory),
              &events);
    play->steps_since_end += play->game->state != GAME_PLAYING;
    view_step(play->view, world, &events);
    hud_step(&play->hud, world, &events);
    Mixer *mixer = speaker_lock(play->speaker);
    if (mixer)
        soundscape_step(&play->soundscape, mixer, &world->player, &events);
    speaker_unlock(play->speaker);
}

static void pass_time(Play *play, double seconds)
{
    if (play->paused || play->game->state != GAME_PLAYING)
        controls_discard(&play->controls);
    if (play->paused)
        return;
    controls_pass_time(&play->controls, seconds);
    play->steps_owed += seconds * TICS_PER_SECOND;
    while (play->steps_owed >= 1) {
        step(play);
        play->steps_owed--;
    }
}

static Card pause_card(void)
{
    static const char *const rows[][2] = {
        {"Move", "W A S D"},
        {"Turn", "Mouse or arrows"},
        {"Fire", "Left click or Ctrl"},
        {"Open, push, switch", "E or Space"},
        {"Weapons", "1 to 4, or the wheel"},
        {"Walk", "Shift"},
        {"Fullscreen", "Alt+Enter"},
    };
    Card card = {name_of("Paused"), .prompt = "Escape to play, Q to quit"};
    for (int i = 0; i < COUNT_OF(rows); i++)
        card_add(&card, rows[i][0], false, "%s", rows[i][1]);
    return card;
}

static bool draw(Play *play, Error *error)
{
    Image frame;
    if (!window_begin_frame(play->window, option_int(play->options, OPTION_SCALE, 100), &frame,
                            error))
        return false;
    ViewOptions options = {
        .lag = (float)(1 - play->steps_owed),
        .steered = play->game->state == GAME_PLAYING,
        .pending_turn = play->controls.pending_turn,
        .fov_degrees = startup_fov(play->options, 0),
    };
    bool drawn = view_draw(play->view, play->renderer, play->game->world, options, frame);
    hud_draw(&play->hud, play->game->world, frame);
    if (play->paused || play->steps_since_end > CARD_DELAY_STEPS) {
        Card card = play->paused ? pause_card() : card_of_game(play->game);
        card_draw(&card, &play->hud.font, frame);
    }
    reload_draw(&play->reload, &play->hud.font, frame);
    window_present(play->window);
    return drawn || error_no_memory(error);
}

static bool run(Play *play, Error *error)
{
    for (double last = system_seconds(); !play->quitting;) {
        double now = system_seconds();
        if (!read_input(play, error))
            return false;
        if (option_given(play->options, OPTION_RELOAD) &&
            reload_poll(&play->reload, play->game, play->set, play->assets, now) &&
            !show_level(play, error))
            return false;
        pass_time(play, fmin(now - last, LONGEST_FRAME_SECONDS));
        last = now;
        if (!draw(play, error))
            return false;
        // Where vsync works it is the slower of the two, and this returns at once.
        system_sleep_until(
            now + 0.8 / (play->paused ? PAUSED_HERTZ : window_refresh_hertz(play->window)));
    }
    return true;
}

static bool open_devices(Play *play, Error *error)
{
    Image icon;
    assets_picture(play->assets, "ui/icon", &icon);
    play->window = window_open("Ironkeep", 1280, 720, icon, error);
    image_free(&icon);
    if (!play->window)
        return false;
    Error silence;
    play->speaker = speaker_open(&silence);
    if (!play->speaker)
        fprintf(stderr, "ironkeep: %s; playing in silence\n", silence.text);
    play->soundscape = (Soundscape){.assets = play->assets, .decode = speaker_decode};
    play->workers = workers_start(
        option_int(play->options, OPTION_THREADS, min_int(system_core_count(), MOST_THREADS)));
    play->renderer = renderer_create(&play->workers);
    controls_start(&play->controls);
    return play->renderer || error_no_memory(error);
}

Status command_play(const Options *options, Error *error)
{
    Play play = {.options = options, .set = startup_open_set(options, error)};
    play.assets = play.set ? startup_open_assets(play.set, error) : NULL;
    play.game = play.assets ? new_game(&play, error) : NULL;
    bool done = play.game && hud_load(&play.hud, play.assets, error) &&
                open_devices(&play, error) && show_level(&play, error) && run(&play, error);

    reload_free(&play.reload);
    renderer_free(play.renderer);
    workers_stop(&play.workers);
    speaker_close(play.speaker);
    soundscape_free(&play.soundscape);
    window_close(play.window);
    hud_free(&play.hud);
    view_free(play.view);
    game_free(play.game);
    assets_close(play.assets);
    level_set_close(play.set);
    return status_of(done);
}
