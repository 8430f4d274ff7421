#include "screens/practice.h"

#include "core/text/text.h"
#include "screens/play_screen.h"
#include "screens/screens.h"

static void show_level(App *app)
{
    Error error;
    if (!show_play(app, &error))
        app_report(app, error.text);
}

void practice_return_to_mark(App *app)
{
    if (app->play.run.attempt->timeline.mark < 0)
        app_tell(app, "No mark is set on this floor");
    else if (play_return_to_mark(&app->play))
        show_level(app);
}

Name practice_lap_text(const Loop *loop)
{
    Name out = name_of(clock_text(loop->last_tics).text);
    if (loop->beaten_tics)
        text_format(out.text, sizeof out.text, "%s, %s on %s", clock_text(loop->last_tics).text,
                    clock_difference_text(loop->last_tics, loop->beaten_tics).text,
                    clock_text(loop->beaten_tics).text);
    return out;
}

void practice_finish_lap(App *app)
{
    Practice *practice = &app->play.run.practice;
    practice->must_return = false;
    practice_return_to_mark(app);
    hud_say(&app->hud, "Lap %d: %s", practice->loop.laps, practice_lap_text(&practice->loop).text);
}

static void loop_from_mark(App *app)
{
    Run *run = &app->play.run;
    if (!practice_set_end(&run->practice, run->attempt, app->play.game)) {
        app_tell(app, "Set a mark first, and then go to where the stretch should end");
        return;
    }
    practice_return_to_mark(app);
    hud_say(&app->hud, "The stretch ends at %d,%d", run->practice.loop.end.x,
            run->practice.loop.end.y);
}

// The keys that are down now make the step.
static void step_one_tic(App *app, bool onward)
{
    Play *play = &app->play;
    practice_set_slowness(&play->run.practice, play->game, PRACTICE_STOPPED);
    if (onward && play->game->state == GAME_PLAYING) {
        controls_pass_time(&app->controls, 1.0 / TICS_PER_SECOND);
        play_screen_step(app, controls_take_command(&app->controls, play->game->world));
    } else if (!onward && play_rewind(play, 1)) {
        show_level(app);
    }
}

void practice_act(App *app, Action action)
{
    Game *game = app->play.game;
    Run *run = &app->play.run;
    Practice *practice = &run->practice;
    if (action == ACTION_RETURN_TO_MARK)
        practice_return_to_mark(app);
    if (action == ACTION_TIC_BACK)
        step_one_tic(app, false);
    if (!app->play.game || game->state != GAME_PLAYING)
        return;
    if (action == ACTION_SET_MARK) {
        practice_set_mark(practice, run->attempt, game);
        hud_say(&app->hud, "Mark set at %s", clock_text(game->run_tics).text);
    } else if (action == ACTION_LOOP) {
        loop_from_mark(app);
    } else if (action == ACTION_SLOWER || action == ACTION_FASTER) {
        practice_set_slowness(practice, game,
                              practice->slowness + (action == ACTION_SLOWER ? 1 : -1));
    } else if (action == ACTION_TIC_ON) {
        step_one_tic(app, true);
    } else if (action == ACTION_OVERLAY) {
        practice_toggle_overlay(practice, game);
    }
}

static const char *key_of(const App *app, Action action, InputName *room)
{
    *room = controls_label(&app->controls, action, app->pad_in_use);
    return room->text;
}

static void list_marks(App *app, Menu *menu)
{
    static const struct {
        Action action;
        const char *label, *help;
    } rows[] = {
        {ACTION_SET_MARK, "Set the mark here", "A stretch is timed from the mark."},
        {ACTION_RETURN_TO_MARK, "Return to the mark", "It works after the exit or a death too."},
        {ACTION_LOOP, "Loop from the mark to here",
         "Each time you get here, you are timed and put back."},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        InputName key;
        bool chosen = menu_entry(menu, rows[i].label, key_of(app, rows[i].action, &key));
        menu_help(menu, "%s", rows[i].help);
        if (chosen) {
            screen_pop(app);
            screen_pop(app); // the pause menu
            practice_act(app, rows[i].action);
        }
    }
}

static void list(App *app, void *state, Menu *menu)
{
    (void)state;
    Practice *practice = &app->play.run.practice;
    InputName keys[4];
    char speed[16];
    menu_title(menu, "Practice");
    menu->page.width = 440;
    menu->page.words = "All but the first are aids: the run is marked, and sets no record.";
    list_marks(app, menu);
    if (screens_are_changing(app))
        return;
    text_format(speed, sizeof speed, "%d%%", practice_percents[practice->slowness]);
    int place =
        menu_slider(menu, "Speed", speed, PRACTICE_STOPPED - practice->slowness, PRACTICE_STOPPED);
    practice_set_slowness(practice, app->play.game, PRACTICE_STOPPED - place);
    if (!app->pad_in_use)
        menu_help(menu, "In play, %s and %s change it, and %s and %s go a tic back or on.",
                  key_of(app, ACTION_SLOWER, &keys[0]), key_of(app, ACTION_FASTER, &keys[1]),
                  key_of(app, ACTION_TIC_BACK, &keys[2]), key_of(app, ACTION_TIC_ON, &keys[3]));
    if (menu_choice(menu, "Overlay", practice->has_overlay ? "On" : "Off", 0, 1))
        practice_toggle_overlay(practice, app->play.game);
    menu_help(menu, "Your speed and place, the doors' timers, and what is left for 100%%.   %s",
              key_of(app, ACTION_OVERLAY, &keys[0]));
}

void show_practice(App *app)
{
    static const ScreenKind kind = {.menu = list};
    screen_push(app, &kind);
}
